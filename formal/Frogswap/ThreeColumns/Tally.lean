import Frogswap.Reach

/-!
# Adding up the top of a column
-/

namespace Frogswap.ThreeColumns

/-- The total weight of the first n cells of the column. -/
def tally (weight : Cell → Int) (board : Board) (column : Nat) : (n : Nat) → Int
  | 0 => 0
  | n + 1 => tally weight board column n + weight (board ⟨n, column⟩)

/-- If the gap weighs nothing, a move just takes the weight of its piece from one square to another. -/
theorem tally_after {weight board move} (legal : Legal board move) (gap : weight .gap = 0) (column n) :
    tally weight (board.after move) column n = tally weight board column n
      + (if move.target.column = column ∧ move.target.row < n then weight (board move.source) else 0)
      - (if move.source.column = column ∧ move.source.row < n then weight (board move.source) else 0) := by
  have empty := legal.target_gap
  obtain ⟨⟨_, _⟩, ⟨_, _⟩⟩ := move
  induction n with
  | zero => simp [tally]
  | succ n ih =>
    simp only [tally, ih, Board.after, Square.mk.injEq]
    grind

end Frogswap.ThreeColumns
