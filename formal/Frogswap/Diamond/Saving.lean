import Frogswap.Diamond.Solution
import Frogswap.Diamond.Zigzag

/-!
# The diamond construction

`Walk` recasts the puzzle, and `Price` and `Solution` show that two spared slides save a move on Ball's construction.
`Column` follows one column, `Growth` lets them all grow together, and `Zigzag` joins that to a growth played backwards.

There are m(m − 1) jumps across, and each spares a slide. The zigzag wastes 2(m − 1) slides. That leaves (m − 1)(m − 2).
-/

namespace Frogswap.Diamond

/-- The lags are 1, 0, 0, 1, 1, 0, 0 and so on from the left, and the last differs from the one before it. -/
def Box.plan (box : Box) : Plan where
  toBox := box
  lag x := ((x + box.m - 1) / 2 + if box.m ≤ x then 1 else 0) % 2
  lag_bit x := by lia
  lag_next x x' next := by lia

/-- The rounds up to m − 1, the zigzag, and the opposite plan's rounds up to m − 2 played backwards. -/
theorem Plan.solvable (plan : Plan) (fits : plan.Fits) :
    ∃ n : Nat, plan.puzzle.SolvableIn n ∧ 2 * n + (plan.m - 1) * (plan.m - 2) = 2 * plan.ball := by
  obtain ⟨r, _⟩ : ∃ r : Nat, plan.m = r + 2 := ⟨plan.m - 2, by lia⟩
  obtain ⟨_, _, growing⟩ := plan.growth fits (r + 1) (by lia)
  obtain ⟨_, _, shrinking⟩ := plan.opposite.growth fits r (by simp; lia)
  have left := plan.way_eq ((r + 1 : Nat) + 1)
  have right := plan.opposite.way_eq (r + 1)
  rw [opposite_m] at right
  rw [show plan.origin _ = -plan.m by lia, show ((r + 1 : Nat) : Int) = plan.m - 1 by lia] at growing
  rw [show plan.opposite.origin _ = plan.m - 1 by lia, show (r : Int) = plan.m - 2 by lia] at shrinking
  have walk := (growing.append (zigzag fits)).append shrinking.backwards
  obtain ⟨n, solvable, _⟩ := walk.solvable plan.isStart_start plan.opposite.isStart_start
  refine ⟨n, solvable, ?_⟩
  rw [show plan.m - 1 = r + 1 by lia, show plan.m - 2 = r by lia]
  grind

/-- The grid of 2k + 1 rows and 2m + 1 columns has a solution that saves (m − 1)(m − 2)/2 moves on Ball's. -/
theorem solvable_grid {k m : Nat} (columns : 2 ≤ m) (rows : 2 ≤ k) (tall : m ≤ k + 1) :
    (grid (2 * k + 1) (2 * m + 1)).SolvableIn (m * (m + 2) + (2 * m + 1) * (k * (k + 2)) - (m - 1) * (m - 2) / 2) := by
  obtain ⟨n, solvable, length⟩ := (Box.plan ⟨k, m⟩).solvable ⟨columns, rows, tall⟩
  simp only [Box.plan, Box.ball] at length
  rwa [show m * (m + 2) + (2 * m + 1) * (k * (k + 2)) - (m - 1) * (m - 2) / 2 = n by lia]

theorem solvable_square {m : Nat} (large : 2 ≤ m) :
    (grid (2 * m + 1) (2 * m + 1)).SolvableIn (2 * m * (m + 1) * (m + 2) - (m - 1) * (m - 2) / 2) := by
  have ball : 2 * m * (m + 1) * (m + 2) = m * (m + 2) + (2 * m + 1) * (m * (m + 2)) := by grind
  exact ball ▸ solvable_grid large large (by lia)

end Frogswap.Diamond
