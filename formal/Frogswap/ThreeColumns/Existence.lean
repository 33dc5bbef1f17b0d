import Frogswap.Reach
import Frogswap.Row.Solutions
import Frogswap.ThreeColumns.Board

/-!
# A solution of 3(k + 1)² moves

The gap goes along the middle row as in a solution of `A_B`. After each of those three moves, its column is the
row with k pieces a side, stood on end, and is solved as that row is.
-/

namespace Frogswap.ThreeColumns

variable {k : Nat}

/-- The board with a row stood on end in place of column c. -/
def withColumn (board : Board) (c : Nat) (line : Board) : Board := fun s =>
  if s.column = c then line ⟨0, s.row⟩ else board s

/-- The move of a row, as it is made in column c. -/
def upright (c : Nat) (move : Move) : Move := ⟨⟨move.source.column, c⟩, ⟨move.target.column, c⟩⟩

theorem legal_upright {line move} (flat : ∀ s, line s ≠ .wall → s.row = 0) (legal : Legal line move) (board c) :
    Legal (withColumn board c line) (upright c move) := by
  have cell s (filled : line s ≠ .wall) : withColumn board c line ⟨s.column, c⟩ = line s := by
    cases s
    grind [withColumn]
  cases legal with
  | slideA d => apply Legal.slideA .down <;> cases d <;> grind [Square.next]
  | slideB d => apply Legal.slideB .down <;> cases d <;> grind [Square.next]
  | jumpA d _ t => apply Legal.jumpA .down _ ⟨t.column, c⟩ <;> cases d <;> grind [Square.next]
  | jumpB d _ t => apply Legal.jumpB .down _ ⟨t.column, c⟩ <;> cases d <;> grind [Square.next]

theorem leads_upright {x moves y} (plays : Row.Plays x moves y) (board c) :
    Leads (withColumn board c x.board) (moves.map (upright c)) (withColumn board c y.board) := by
  induction plays with
  | stay => exact .stay
  | @move x y _ _ step _ ih =>
    have after : (withColumn board c x.board).after (upright c (x.moveTo y)) = withColumn board c y.board := by
      funext ⟨_, _⟩
      rw [← step.board_after]
      grind [withColumn, upright, Board.after, Row.moveTo, Row.gap]
    exact .move (legal_upright (by grind [Row.board]) step.legal board c) (after ▸ ih)

/-- The board with this middle row, on which the other pieces have changed sides in just the solved columns. -/
def stage (k : Nat) (middle : List Cell) (solved : List Nat) : Board := fun s =>
  if s.row = k then middle.getD s.column .wall
  else if s.column ∈ solved then camps k .B .A s
  else camps k .A .B s

/-- The column with the gap can be solved in k² + 2k moves. -/
theorem solve_column {middle solved} (c : Nat) (ready : c ≤ 2 ∧ middle.getD c .wall = .gap ∧ c ∉ solved) :
    (stage k middle solved).ReachesIn (k * k + k + k) (stage k middle (c :: solved)) := by
  obtain ⟨moves, solution⟩ := @Row.exists_solution k k
  have leads := leads_upright (Row.solution_iff_plays.1 solution) (stage k middle solved) c
  have first : withColumn (stage k middle solved) c (Row.start k k).board = stage k middle solved := by
    funext s
    grind [withColumn, stage, camps, Row.board, Row.start, Row.cellOf_eq]
  have last : withColumn (stage k middle solved) c (Row.goal k k).board = stage k middle (c :: solved) := by
    funext s
    grind [withColumn, stage, camps, Row.board, Row.goal, Row.cellOf_eq]
  rw [first, last] at leads
  exact ⟨_, leads, by rw [List.length_map, Row.length_of_solution solution]⟩

theorem slide_left {solved} : (stage k [.A, .gap, .B] solved).ReachesIn 1 (stage k [.gap, .A, .B] solved) := by
  refine Legal.reachesIn (.slideA .right ⟨k, 0⟩ ⟨k, 1⟩ rfl ?_ ?_) fun ⟨_, _⟩ => ?_
  all_goals simp [stage, Board.after]
  grind

theorem jump_right {solved} : (stage k [.gap, .A, .B] solved).ReachesIn 1 (stage k [.B, .A, .gap] solved) := by
  refine Legal.reachesIn (.jumpB .right ⟨k, 0⟩ ⟨k, 1⟩ ⟨k, 2⟩ rfl rfl ?_ ?_ ?_) fun ⟨_, _⟩ => ?_
  all_goals simp [stage, Board.after]
  grind

theorem slide_home {solved} : (stage k [.B, .A, .gap] solved).ReachesIn 1 (stage k [.B, .gap, .A] solved) := by
  refine Legal.reachesIn (.slideA .right ⟨k, 1⟩ ⟨k, 2⟩ rfl ?_ ?_) fun ⟨_, _⟩ => ?_
  all_goals simp [stage, Board.after]
  grind

theorem solvable : (puzzle k).SolvableIn (3 * (k + 1) ^ 2) := by
  have first : stage k [.A, .gap, .B] [] = (puzzle k).start := by rw [start_eq]; funext s; grind [stage, camps]
  have last : stage k [.B, .gap, .A] [1, 2, 0] = (puzzle k).goal := by rw [goal_eq]; funext s; grind [stage, camps]
  obtain ⟨moves, leads, length⟩ : (stage k [.A, .gap, .B] []).ReachesIn _ (stage k [.B, .gap, .A] [1, 2, 0]) :=
    slide_left.trans (solve_column 0 (by decide))
      |>.trans jump_right |>.trans (solve_column 2 (by decide))
      |>.trans slide_home |>.trans (solve_column 1 (by decide))
  rw [first, last] at leads
  exact ⟨moves, leads, by grind⟩

end Frogswap.ThreeColumns
