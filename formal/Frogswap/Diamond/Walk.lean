/-!
# The puzzle as a walk on a colouring

Give the gap the colour of the piece that is about to move into it. A move then changes no colour at all. The gap just
walks: from a B down or right to a B, or from an A up or left to an A. Between two moves it may *turn* its own cell to
the other colour. To solve the puzzle is to turn every cell but the centre.

The distance to go is fixed, so a solution is short if it has few slides. Ball's construction has one slide for each
turn. A walk counts the slides that it *spares* on that.

Coordinates count from the centre, x to the right and y down. A colour is the way that it sends the gap: B is 1 and A is
−1. A wall is 0.
-/

namespace Frogswap.Diamond

/-- The rows −k to k and the columns −m to m. -/
structure Box where
  k : Nat
  m : Nat

abbrev Box.Has (box : Box) (x y : Int) : Prop := -box.m ≤ x ∧ x ≤ box.m ∧ -box.k ≤ y ∧ y ≤ box.k

abbrev Colouring := Int → Int → Int

/-- The colours at the start. The centre has none. -/
def Box.home (box : Box) : Colouring := fun x y =>
  if ¬box.Has x y then 0
  else if 0 < y ∨ y = 0 ∧ 0 < x then 1
  else if y < 0 ∨ y = 0 ∧ x < 0 then -1
  else 0

theorem Box.home_off_middle (box : Box) {x y : Int} (inside : box.Has x y) :
    (0 < y → box.home x y = 1) ∧ (y < 0 → box.home x y = -1) := by
  grind [home]

theorem Box.home_neg (box : Box) {x y : Int} (_ : y ≠ 0) : box.home x (-y) = -box.home x y := by
  grind [home]

/-- The gap stands in column x and row y. -/
structure State where
  colour : Colouring
  x : Int
  y : Int

/-- The colour sends the gap from (x, y) to its neighbour (x', y'). -/
def Sends (colour x y x' y' : Int) : Prop :=
  (colour = 1 ∨ colour = -1) ∧ (x' = x + colour ∧ y' = y ∨ x' = x ∧ y' = y + colour)

/-- `Walk box first last spared` leads from one state to another, with `spared` more turns than slides. -/
inductive Walk (box : Box) : State → State → Int → Prop where
  | stay {state} : Walk box state state 0
  | append {first middle last a b} : Walk box first middle a → Walk box middle last b → Walk box first last (a + b)
  | turn {c c' x y} : box.home x y ≠ 0 → c x y = box.home x y → c' x y = -box.home x y →
      (∀ x' y', ¬(x' = x ∧ y' = y) → c' x' y' = c x' y') → Walk box ⟨c, x, y⟩ ⟨c', x, y⟩ 1
  | slide {c x y x' y'} : Sends (c x y) x y x' y' → c x' y' = c x y → Walk box ⟨c, x, y⟩ ⟨c, x', y'⟩ (-1)
  | jump {c x y x' y' x'' y''} : Sends (c x y) x y x' y' → x'' - x' = x' - x → y'' - y' = y' - y →
      c x' y' = -c x y → c x'' y'' = c x y → Walk box ⟨c, x, y⟩ ⟨c, x'', y''⟩ 0

variable {box : Box}

theorem Walk.sparing {first last a b} (walk : Walk box first last a) (equal : a = b := by lia) :
    Walk box first last b := equal ▸ walk

def State.swapped (state : State) : State := { state with colour := fun x y => -state.colour x y }

/-- A walk can be played backwards, with the colours exchanged. -/
theorem Walk.backwards {first last spared} (walk : Walk box first last spared) :
    Walk box last.swapped first.swapped spared := by
  induction walk with
  | stay => exact .stay
  | append _ _ early late => exact (late.append early).sparing
  | turn piece before after rest => exact .turn piece (by grind) (by grind) (by grind)
  | slide sends same => exact .slide (by grind [Sends]) (by grind)
  | @jump c x y x' y' x'' y'' sends _ _ over same =>
    exact .jump (x' := x') (y' := y') (by grind [Sends]) (by grind) (by grind) (by grind) (by grind)

/-- The gap is in the centre, and no cell has been turned. -/
structure State.IsStart (box : Box) (state : State) : Prop where
  x : state.x = 0
  y : state.y = 0
  colour : ∀ x y, ¬(x = 0 ∧ y = 0) → state.colour x y = box.home x y

end Frogswap.Diamond
