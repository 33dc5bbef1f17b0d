import Frogswap.Pattern

/-!
# The grid of three columns, square by square

The grid has 2k + 1 rows, so row k is the middle one.
-/

namespace Frogswap.ThreeColumns

abbrev puzzle (k : Nat) : Puzzle := grid (2 * k + 1) 3

variable {k : Nat}

theorem cells_eq : (puzzle k).cells = sides (3 * k + 1) (3 * k + 1) := by
  have half : (2 * k + 1) * 3 / 2 = 3 * k + 1 := by omega
  rw [puzzle, grid, half]

/-- The board has `first` before the centre in reading order, the gap on the centre, and `second` after it. -/
def camps (k : Nat) (first second : Cell) : Board := fun s =>
  if 2 * k < s.row ∨ 2 < s.column then .wall
  else if s.row < k ∨ (s.row = k ∧ s.column = 0) then first
  else if s.row = k ∧ s.column = 1 then .gap
  else second

theorem getD_camps {n index} {first second : Cell} :
    (List.replicate n first ++ .gap :: List.replicate n second).getD index .wall =
      if index < n then first else if index = n then .gap else if index ≤ 2 * n then second else .wall := by
  grind

theorem layOut_camps {first second} :
    layOut 3 (.replicate (3 * k + 1) first ++ .gap :: .replicate (3 * k + 1) second) = camps k first second := by
  funext s
  rw [layOut, getD_camps, camps]
  grind

theorem start_eq : (puzzle k).start = camps k .A .B := by
  rw [Puzzle.start, cells_eq, ← layOut_camps]
  simp [sides, grid]

theorem goal_eq : (puzzle k).goal = camps k .B .A := by
  rw [Puzzle.goal, cells_eq, ← layOut_camps]
  simp [sides, grid]

theorem within_of_contains {board} (inside : (puzzle k).Contains board) (s : Square) (filled : board s ≠ .wall) :
    s.row ≤ 2 * k ∧ s.column ≤ 2 := by
  obtain ⟨index, small, rfl⟩ := List.mem_map.1 (inside s filled)
  rw [cells_eq] at small
  grind [sides, Puzzle.square, grid]

theorem within_of_legal {board move} (inside : (puzzle k).Contains board) (legal : Legal board move) :
    (move.source.row ≤ 2 * k ∧ move.source.column ≤ 2) ∧ (move.target.row ≤ 2 * k ∧ move.target.column ≤ 2) := by
  constructor <;> apply within_of_contains inside <;> cases legal <;> simp_all

end Frogswap.ThreeColumns
