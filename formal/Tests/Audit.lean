import Lean.Compiler.ExportAttr
import Lean.Compiler.ExternAttr
import Lean.Compiler.ImplementedByAttr
import Lean.Compiler.InitAttr
import Lean.Util.CollectAxioms

/-!
# Finding code that may differ from its definition

`native_decide` trusts compiled code, and the axioms of a theorem do not show what that code was made from.
-/

namespace Frogswap.Tests

open Lean

/-- Says how the constant could give compiled code that differs from a definition, if it could. -/
def fault? (trusted : Array Name) (constant : ConstantInfo) : CoreM (Option String) := do
  let env ← getEnv
  let name := constant.name
  if (Compiler.getImplementedBy? env name).isSome || isExtern env name || hasInitAttr env name then
    return "is not compiled from its definition"
  if (getExportNameFor? env name).isSome then
    return "can take the place of another function when it is linked"
  -- The compiler prefers `f._unsafe_rec` to `f`. Lean marks those that it derives from `f` as partial.
  if (Compiler.isUnsafeRecName? name).isSome && !constant.isPartial then
    return "is compiled in place of another definition"
  -- The compiler rewrites by any `csimp` equation, and a local one leaves no trace. So nothing false may be at hand.
  if constant.isUnsafe then
    return "is unsafe"
  if let some untrusted := (← collectAxioms name).find? (· ∉ trusted) then
    return s!"rests on the axiom {untrusted}"
  return none

/-- Fails with a list of the faults in the modules under `library`, which may use only the trusted axioms. -/
def audit (library : Name) (trusted : Array Name) : CoreM Unit := do
  let header := (← getEnv).header
  let mut faults := #[]
  for module in header.moduleNames, contents in header.moduleData do
    if library.isPrefixOf module then
      -- Other modules go unchecked, and those of `Lean` would let the library change the compiler itself.
      for imported in contents.imports.map (·.module) do
        unless [`Init, `Std, library].any (·.isPrefixOf imported) do
          faults := faults.push s!"{module} imports {imported}"
      for constant in contents.constants do
        if let some fault ← fault? trusted constant then
          faults := faults.push s!"{constant.name} {fault}"
  unless faults.isEmpty do
    throwError String.intercalate "\n" faults.qsort.toList

end Frogswap.Tests
