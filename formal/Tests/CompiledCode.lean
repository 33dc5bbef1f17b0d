import Lean.Elab.Command
import Frogswap
import Tests.Audit
import Tests.Forgeries

/-!
# The code that runs is the code that is proved sound
-/

namespace Frogswap.Tests

open Lean

/-- `Frogswap.lean` lists the axioms of these two theorems, and the library may have no others. -/
def listedAxioms : CoreM (Array Name) := #[``fewest_moves_5x5, ``fewest_moves_7x7].flatMapM collectAxioms

run_meta audit `Frogswap (← listedAxioms)

/--
error: Forged.Axiom.lie rests on the axiom Forged.Axiom.lie
Forged.Export.no can take the place of another function when it is linked
Forged.Extern.no is not compiled from its definition
Forged.ImplementedBy.no is not compiled from its definition
Forged.Init.no is not compiled from its definition
Forged.Sorry.lie rests on the axiom sorryAx
Forged.Unsafe.lie is unsafe
Forged.UnsafeRec.no._unsafe_rec is compiled in place of another definition
Tests.Forgeries imports Lean.Data.Name
-/
#guard_msgs in run_meta audit `Tests.Forgeries (← listedAxioms)

end Frogswap.Tests
