import Frogswap.Diamond.Saving
import Frogswap.Grid.Soundness
import Frogswap.Grid.Tours
import Frogswap.States.Formula
import Frogswap.States.Reachable
import Frogswap.ThreeColumns.Length

/-!
# The theorems

Each proves a claim of `Frogswap/Statement.lean`. The build fails unless it rests on exactly the axioms listed below it.
-/

namespace Frogswap

theorem two_solutions : TwoSolutions := by
  rintro (_ | a) (_ | b) sizes <;> try omega
  exact Row.exactly_two (by omega)

/-- info: 'Frogswap.two_solutions' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms two_solutions

theorem three_solutions : ThreeSolutions := Row.exactly_three

/-- info: 'Frogswap.three_solutions' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms three_solutions

theorem solution_length : SolutionLength := fun _ _ _ _ => ⟨Row.exists_solution, fun _ => Row.length_of_solution⟩

/-- info: 'Frogswap.solution_length' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms solution_length

theorem states_formula : StatesFormula := fun _ positive => ⟨_, Row.exactly_reachable, States.length_words positive⟩

/-- info: 'Frogswap.states_formula' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms states_formula

theorem three_columns : ThreeColumns := by
  intro r odd
  obtain ⟨k, rfl⟩ : ∃ k, r = 2 * k + 1 := ⟨r / 2, by omega⟩
  rw [show 3 * (2 * k + 1 + 1) ^ 2 / 4 = 3 * (k + 1) ^ 2 by grind]
  exact ⟨ThreeColumns.solvable.imp fun _ => And.left, fun _ => ThreeColumns.length_of_solution⟩

/-- info: 'Frogswap.three_columns' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms three_columns

theorem diamond_saving : DiamondSaving := fun _ large => ⟨_, Diamond.solvable_square large, Nat.le_refl _⟩

/-- info: 'Frogswap.diamond_saving' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms diamond_saving

theorem solution_9x9 : Solution9x9 := solvable_9x9

/-- info: 'Frogswap.solution_9x9' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms solution_9x9

theorem solution_11x11 : Solution11x11 := solvable_11x11

/-- info: 'Frogswap.solution_11x11' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms solution_11x11

/-! `native_decide` runs the checker as compiled code, and records its answer as an axiom. -/

theorem fewest_moves_5x5 : FewestMoves5x5 := ⟨solvable_5x5, Puzzle.needsAtLeast_of_check (by native_decide)⟩

/-- info: 'Frogswap.fewest_moves_5x5' depends on axioms:
[propext, Classical.choice, Quot.sound, fewest_moves_5x5._native.native_decide.ax_1_1] -/
#guard_msgs (whitespace := lax) in #print axioms fewest_moves_5x5

theorem fewest_moves_7x7 : FewestMoves7x7 := ⟨solvable_7x7, Puzzle.needsAtLeast_of_check (by native_decide)⟩

/-- info: 'Frogswap.fewest_moves_7x7' depends on axioms:
[propext, Classical.choice, Quot.sound, fewest_moves_7x7._native.native_decide.ax_1_1] -/
#guard_msgs (whitespace := lax) in #print axioms fewest_moves_7x7

end Frogswap
