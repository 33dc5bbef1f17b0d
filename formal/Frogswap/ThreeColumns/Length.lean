import Frogswap.ThreeColumns.Balance
import Frogswap.ThreeColumns.Existence

/-!
# Every solution on three columns has 3(k + 1)² moves

The distance that the pieces have gone and the balance together rise by 2 with each move of a solution. So all
solutions are equally long, and one of them is known.
-/

namespace Frogswap.ThreeColumns

variable {k : Nat} {board : Board} {move : Move} {moves : List Move}

def centre (k : Nat) : Square := ⟨k, 1⟩

/-- This rises by 2 with each move of a solution, be it a slide or a jump. -/
def progress (k : Nat) (board : Board) (gap : Square) : Int :=
  totalAdvance (puzzle k).squares board + balance k board gap

theorem progress_after (uses : (puzzle k).Uses board move) :
    progress k (board.after move) move.source = progress k board move.target + 2 := by
  have empty := uses.legal.target_gap
  have piece := uses.legal.source_piece
  have source := uses.reachable.contains move.source (by grind)
  have target := uses.reachable.contains move.target (by grind)
  have travelled := totalAdvance_after (puzzle k).squares_nodup empty (by grind)
  rw [if_pos source, if_pos target] at travelled
  have balanced := balance_after uses
  simp only [progress]
  omega

/-- The rest of a solution takes half as many moves as there is progress left to make. -/
theorem progress_goal {gap} (reachable : (puzzle k).Reachable board) (single : board.OnlyGapAt gap)
    (leads : Leads board moves (puzzle k).goal) :
    progress k (puzzle k).goal (centre k) = progress k board gap + 2 * moves.length := by
  induction moves generalizing board gap with
  | nil =>
    obtain ⟨⟩ := leads
    obtain rfl := single (centre k) (by rw [goal_eq]; grind [camps, centre])
    simp
  | cons move _ ih =>
    obtain _ | ⟨legal, rest⟩ := leads
    obtain rfl := single move.target legal.target_gap
    rw [ih (reachable.after legal) (single.after legal) rest, progress_after ⟨reachable, legal, _, rest⟩]
    grind

theorem length_of_solution (solution : (puzzle k).Solution moves) : moves.length = 3 * (k + 1) ^ 2 := by
  obtain ⟨known, solution', length⟩ := @solvable k
  have single : (puzzle k).start.OnlyGapAt (centre k) := by
    rw [start_eq]
    intro ⟨_, _⟩
    grind [camps, centre]
  have := progress_goal Puzzle.reachable_start single solution
  have := progress_goal Puzzle.reachable_start single solution'
  omega

end Frogswap.ThreeColumns
