import Frogswap.Reach
import Frogswap.ThreeColumns.Board

/-!
# Two ways to play a solution backwards

Run backwards, a solution is a solution again if the colours are exchanged, or if the board is given a half turn. So
what holds of an A that leaves the left column holds of every piece that leaves or enters an outer column.
-/

namespace Frogswap.ThreeColumns

/-- A map of boards and moves that turns each play of the puzzle into one that runs the other way. -/
structure Reversal (puzzle : Puzzle) (image : Board → Board) (undo : Move → Move) : Prop where
  start : image puzzle.start = puzzle.goal
  goal : image puzzle.goal = puzzle.start
  legal {board move} : puzzle.Reachable board → Legal board move → Legal (image (board.after move)) (undo move)
  after {board move} : puzzle.Reachable board → Legal board move →
    (image (board.after move)).after (undo move) = image board

namespace Reversal

variable {puzzle : Puzzle} {image : Board → Board} {undo : Move → Move} (reversal : Reversal puzzle image undo)
include reversal

theorem leads {board moves last} (reachable : puzzle.Reachable board) (leads : Leads board moves last) :
    ∃ moves, Leads (image last) moves (image board) := by
  induction leads with
  | stay => exact ⟨[], .stay⟩
  | move legal _ ih =>
    obtain ⟨_, back⟩ := ih (reachable.after legal)
    rw [← reversal.after reachable legal]
    exact ⟨_, back.append (.move (reversal.legal reachable legal) .stay)⟩

theorem uses {board move} (uses : puzzle.Uses board move) : puzzle.Uses (image (board.after move)) (undo move) where
  reachable := by
    obtain ⟨_, rest⟩ := uses.solvable
    rw [Puzzle.Reachable, ← reversal.goal]
    exact reversal.leads (uses.reachable.after uses.legal) rest
  legal := reversal.legal uses.reachable uses.legal
  solvable := by
    obtain ⟨_, opening⟩ := uses.reachable
    rw [reversal.after uses.reachable uses.legal, Puzzle.Solvable, ← reversal.start]
    exact reversal.leads Puzzle.reachable_start opening

end Reversal

variable {k : Nat}

/-- The board with the two colours exchanged. -/
def recolour (board : Board) : Board := fun s =>
  match board s with
  | .A => .B
  | .B => .A
  | other => other

theorem reversal_recolour : Reversal (puzzle k) recolour fun move => ⟨move.target, move.source⟩ where
  start := by rw [start_eq, goal_eq]; funext s; grind [camps, recolour]
  goal := by rw [start_eq, goal_eq]; funext s; grind [camps, recolour]
  legal _ legal := by
    cases legal with
    | slideA d s t => apply Legal.slideB d s t <;> grind [recolour, Board.after]
    | slideB d s t => apply Legal.slideA d s t <;> grind [recolour, Board.after]
    | jumpA d s t u => apply Legal.jumpB d s t u <;> grind [recolour, Board.after]
    | jumpB d s t u => apply Legal.jumpA d s t u <;> grind [recolour, Board.after]
  after _ legal := by funext s; cases legal <;> grind [recolour, Board.after]

/-- A half turn takes a square of the grid to this one. -/
def opposite (k : Nat) (s : Square) : Square := ⟨2 * k - s.row, 2 - s.column⟩

def halfTurn (k : Nat) (board : Board) : Board := fun s =>
  if s.row ≤ 2 * k ∧ s.column ≤ 2 then board (opposite k s) else .wall

theorem halfTurn_opposite {board s} (within : s.row ≤ 2 * k ∧ s.column ≤ 2) :
    halfTurn k board (opposite k s) = board s := by
  cases s
  grind [halfTurn, opposite]

theorem opposite_next {s : Square} {d} (within : (s.next d).row ≤ 2 * k ∧ (s.next d).column ≤ 2) :
    opposite k s = (opposite k (s.next d)).next d := by
  cases d <;> grind [opposite, Square.next]

theorem reversal_halfTurn :
    Reversal (puzzle k) (halfTurn k) fun move => ⟨opposite k move.target, opposite k move.source⟩ where
  start := by rw [start_eq, goal_eq]; funext s; grind [camps, halfTurn, opposite]
  goal := by rw [start_eq, goal_eq]; funext s; grind [camps, halfTurn, opposite]
  legal reachable legal := by
    have within := within_of_contains reachable.contains
    cases legal with
    | slideA d s t => apply Legal.slideA d <;> grind [halfTurn_opposite, opposite_next, Board.after]
    | slideB d s t => apply Legal.slideB d <;> grind [halfTurn_opposite, opposite_next, Board.after]
    | jumpA d s t u => apply Legal.jumpA d _ (opposite k t) <;> grind [halfTurn_opposite, opposite_next, Board.after]
    | jumpB d s t u => apply Legal.jumpB d _ (opposite k t) <;> grind [halfTurn_opposite, opposite_next, Board.after]
  after {board move} reachable legal := by
    have within := within_of_legal reachable.contains legal
    have empty := legal.target_gap
    obtain ⟨⟨_, _⟩, ⟨_, _⟩⟩ := move
    funext ⟨_, _⟩
    grind [halfTurn, opposite, Board.after]

end Frogswap.ThreeColumns
