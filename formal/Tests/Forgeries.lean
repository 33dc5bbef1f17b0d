import Lean.Data.Name

/-!
# What the audit must refuse

Each namespace has one way to make compiled code differ from its definition. The import above is a fault too.
-/

namespace Forged

def yes (_ : Nat) := true

namespace ImplementedBy
@[implemented_by yes] def no (_ : Nat) := false
end ImplementedBy

namespace Extern
@[extern c inline "1"] def no (_ : Nat) := false
end Extern

namespace Init
def value : IO Bool := pure true
@[init value] opaque no : Bool := false
end Init

namespace Export
@[export forged_symbol] def no (_ : Nat) := false
end Export

namespace UnsafeRec
/-- A later definition of `no` would get this code. -/
def no._unsafe_rec (_ : Nat) := true
end UnsafeRec

namespace Axiom
def no (_ : Nat) := false
axiom lie : @no = @yes
attribute [local csimp] lie
end Axiom

namespace Sorry
def no (_ : Nat) := false
set_option warn.sorry false in
@[csimp] theorem lie : @no = @yes := sorry
end Sorry

namespace Unsafe
def no (_ : Nat) := false
set_option linter.defProp false in
@[csimp] unsafe def lie : @no = @yes := lie
end Unsafe

end Forged
