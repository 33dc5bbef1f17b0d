import Frogswap.ThreeColumns.LeftColumn
import Frogswap.ThreeColumns.Symmetry

/-!
# A solution changes columns only in the middle row, or next to it

`leaves_left` says so of one of the four ways to leave or enter an outer column. The reversals give the other three.
-/

namespace Frogswap.ThreeColumns

/-- The moves that a solution can make. -/
inductive Central (k : Nat) (board : Board) : Move → Prop where
  | withinColumn {source target} : source.column = target.column → Central k board ⟨source, target⟩
  | middleRow {c c'} : Central k board ⟨⟨k, c⟩, ⟨k, c'⟩⟩
  /-- A slide out of the left column or into it, just above a piece of the same colour in the middle row. -/
  | aboveLeft {y c c'} : y + 1 = k → c + c' = 1 → board ⟨k, 0⟩ = board ⟨y, c⟩ → Central k board ⟨⟨y, c⟩, ⟨y, c'⟩⟩
  /-- A slide out of the right column or into it, just below a piece of the same colour in the middle row. -/
  | belowRight {y c c'} : y = k + 1 → c + c' = 3 → board ⟨k, 2⟩ = board ⟨y, c⟩ → Central k board ⟨⟨y, c⟩, ⟨y, c'⟩⟩

variable {k y c c' : Nat} {board : Board} {move : Move}

theorem crosses_left (uses : (puzzle k).Uses board ⟨⟨y, c⟩, ⟨y, c'⟩⟩) (across : c ≠ c') (left : c = 0 ∨ c' = 0) :
    y = k ∨ (y + 1 = k ∧ board ⟨k, 0⟩ = board ⟨y, c⟩) := by
  obtain rfl | rfl := left
  · exact leaves_left uses across.symm
  · have := leaves_left (reversal_recolour.uses uses) across
    grind [recolour, Board.after]

theorem crosses_right (uses : (puzzle k).Uses board ⟨⟨y, c⟩, ⟨y, c'⟩⟩) (across : c ≠ c') (right : c = 2 ∨ c' = 2) :
    y = k ∨ (y = k + 1 ∧ board ⟨k, 2⟩ = board ⟨y, c⟩) := by
  have within := within_of_legal uses.reachable.contains uses.legal
  have := crosses_left (reversal_halfTurn.uses uses) (by grind) (by grind)
  grind [halfTurn, opposite, Board.after]

theorem central_of_uses (uses : (puzzle k).Uses board move) : Central k board move := by
  obtain ⟨⟨y, c⟩, ⟨y', c'⟩⟩ := move
  by_cases across : c = c'
  · exact .withinColumn across
  obtain rfl : y = y' := uses.legal.straight.resolve_right across
  by_cases middle : y = k
  · exact middle ▸ .middleRow
  have within := within_of_legal uses.reachable.contains uses.legal
  have left := crosses_left uses across
  have right := crosses_right uses across
  -- A jump across touches both outer columns, and would have to be both above the middle row and below it.
  obtain slide | slide : c + c' = 1 ∨ c + c' = 3 := by grind
  · exact .aboveLeft (by grind) slide (by grind)
  · exact .belowRight (by grind) slide (by grind)

end Frogswap.ThreeColumns
