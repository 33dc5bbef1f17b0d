import Frogswap.ThreeColumns.Board
import Frogswap.ThreeColumns.Tally

/-!
# Where an A can leave the left column

The left column begins with k + 1 A's and ends with k, and no A ever comes into it. So just one A leaves. Until then
the column has no gap, and is as it was at the start. If that A left from above the two lowest A's, those would stay for
ever: the gap cannot get past them, and cannot come back into the column by another way.
-/

namespace Frogswap.ThreeColumns

variable {k : Nat} {board : Board} {move : Move}

def countA (cell : Cell) : Int := if cell = .A then 1 else 0

/-- The number of A's in the left column. -/
def stock (k : Nat) (board : Board) : Int := tally countA board 0 (2 * k + 1)

theorem stock_start : stock k (puzzle k).start = k + 1 := by
  have counted n : tally countA (camps k .A .B) 0 n = min n (k + 1) := by
    induction n <;> grind [tally, countA, camps]
  rw [stock, start_eq, counted]
  omega

theorem stock_goal : stock k (puzzle k).goal = k := by
  have counted n : tally countA (camps k .B .A) 0 n = min n (2 * k + 1) - min n (k + 1) := by
    induction n <;> grind [tally, countA, camps]
  rw [stock, goal_eq, counted]
  omega

theorem stock_after_le (legal : Legal board move) : stock k (board.after move) ≤ stock k board := by
  rw [stock, stock, tally_after legal rfl]
  cases legal with | _ d => cases d <;> grind [countA, Square.next]

theorem stock_after_lt (legal : Legal board move) (within : move.source.row ≤ 2 * k) (source : move.source.column = 0)
    (target : move.target.column ≠ 0) : stock k (board.after move) < stock k board := by
  rw [stock, stock, tally_after legal rfl]
  cases legal with | _ d => cases d <;> grind [countA, Square.next]

/-- The left column is as it was at the start, from this row down. -/
def Untouched (k : Nat) (board : Board) (top : Nat) : Prop := ∀ y ≥ top, board ⟨y, 0⟩ = camps k .A .B ⟨y, 0⟩

/--
No move within the column touches such a part of it, if it is the whole column or begins with two A's. So it stays
until an A leaves the column.
-/
theorem Untouched.after {top} (untouched : Untouched k board top) (closed : top = 0 ∨ top < k)
    (legal : Legal board move) : Untouched k (board.after move) top ∨ stock k (board.after move) < stock k board := by
  have leaves := stock_after_lt (k := k) legal
  have cell s (column : s.column = 0) (row : s.row ≥ top) : board s = camps k .A .B s := by
    cases s
    grind [Untouched]
  by_cases touches : move.source.column = 0 ∧ move.source.row ≥ top
  · right
    cases legal with | _ d => cases d <;> grind [camps, Square.next]
  · refine .inl fun y below => ?_
    cases legal <;> grind [camps, Board.after]

/-- What is known of every reachable board: an A has left the column, or nothing in it has moved. -/
def Plausible (k : Nat) (board : Board) : Prop := stock k board ≤ k ∨ (stock k board = k + 1 ∧ Untouched k board 0)

theorem plausible_start : Plausible k (puzzle k).start := .inr ⟨stock_start, fun _ _ => by rw [start_eq]⟩

theorem Plausible.after (legal : Legal board move) : Plausible k board → Plausible k (board.after move) := by
  grind [Plausible, stock_after_le (k := k) legal, Untouched.after]

/-- The left column has too few A's, or it has none to spare and its two lowest A's have yet to move. -/
def Lost (k : Nat) (board : Board) : Prop := stock k board < k ∨ (stock k board = k ∧ ∃ top < k, Untouched k board top)

theorem Lost.after (legal : Legal board move) (lost : Lost k board) : Lost k (board.after move) := by
  have := stock_after_le (k := k) legal
  obtain few | ⟨_, top, high, untouched⟩ := lost
  · grind [Lost]
  · grind [Lost, untouched.after (.inr high) legal]

theorem not_lost_goal : ¬ Lost k (puzzle k).goal := by
  rintro (few | ⟨-, top, high, untouched⟩)
  · simp [stock_goal] at few
  · have middle := untouched k (by omega)
    rw [goal_eq] at middle
    grind [camps]

/-- In a solution, a piece leaves the left column from the middle row, or from just above its own colour in that row. -/
theorem leaves_left {y c} (uses : (puzzle k).Uses board ⟨⟨y, 0⟩, ⟨y, c⟩⟩) (across : c ≠ 0) :
    y = k ∨ (y + 1 = k ∧ board ⟨k, 0⟩ = board ⟨y, 0⟩) := by
  obtain ⟨reachable, legal, _, rest⟩ := uses
  have alive := mt (rest.preserves Lost.after) not_lost_goal
  have piece : board ⟨y, 0⟩ = .A := by cases legal with | _ d => cases d <;> grind [Square.next]
  have fewer := stock_after_lt legal (within_of_legal reachable.contains legal).1.1 rfl across
  obtain ⟨_, opening⟩ := reachable
  obtain ⟨full, untouched⟩ := (opening.preserves Plausible.after plausible_start).resolve_left (by grind [Lost])
  have below : Untouched k (board.after ⟨⟨y, 0⟩, ⟨y, c⟩⟩) (y + 1) := by grind [Untouched, Board.after]
  have low : k ≤ y + 1 := by grind [Lost]
  grind [untouched y, untouched k, camps]

end Frogswap.ThreeColumns
