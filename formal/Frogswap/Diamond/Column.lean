import Frogswap.Diamond.Walk

/-!
# One column

Each column follows a classic solution. In sweep t, from 0 to 2k, the column is striped within its *zone*, the rows from
−h to h where h = min(t, 2k − t). Outside the zone it has the colours of the start while t ≤ k, and those of the goal
afterwards. The gap jumps through the zone along one colour, and a slide and a turn begin the next sweep.

So a board is given by the sweep of each column. An untouched column may be in sweep −1, and a finished one in 2k + 1.
-/

namespace Frogswap.Diamond

/-- A column has one of two patterns of stripes, and its *lag* says which. Neighbours go in pairs with the same lag, and
the next pair has the other. The first and the last column are in no pair. -/
structure Plan extends Box where
  lag : Int → Int
  lag_bit : ∀ x, lag x = 0 ∨ lag x = 1
  lag_next : ∀ x x' : Int, x' = x + 1 → lag x' = if (x + m) % 2 = 1 ∧ x' ≠ m then lag x else 1 - lag x

/-- The sweep that each column is in. -/
abbrev Sweeps := Int → Int

def Sweeps.set (sweeps : Sweeps) (x t : Int) : Sweeps := fun x' => if x' = x then t else sweeps x'

namespace Plan

variable (plan : Plan)

/-- The colour of a cell within its column's zone. The m makes round m − 1 go left, whatever its parity. -/
def stripe (x y : Int) : Int := 1 - 2 * ((y + plan.lag x + plan.m) % 2)

abbrev IsColumn (x : Int) : Prop := -plan.m ≤ x ∧ x ≤ plan.m

abbrev InZone (t y : Int) : Prop := -t ≤ y ∧ y ≤ t ∧ t - 2 * plan.k ≤ y ∧ y ≤ 2 * plan.k - t

/-- The gap comes to row y in sweep t. -/
abbrev OnPath (t y : Int) : Prop := plan.InZone t y ∧ (y - t) % 2 = 0

/-- The colouring in which each column is in the given sweep. -/
def paint (sweeps : Sweeps) : Colouring := fun x y =>
  if plan.IsColumn x ∧ plan.InZone (sweeps x) y then plan.stripe x y
  else if sweeps x ≤ plan.k then plan.home x y
  else -plan.home x y

def state (sweeps : Sweeps) (x y : Int) : State := ⟨plan.paint sweeps, x, y⟩

abbrev Walk := Diamond.Walk plan.toBox

/-- Sweep t of column x differs from the sweep before it in row y, at an end of the larger of their zones. -/
def Turns (x t y : Int) : Prop :=
  0 ≤ t ∧ t ≤ plan.k ∧ (y = t ∨ y = -t) ∧ plan.stripe x y = -plan.home x y ∨
  plan.k < t ∧ t ≤ 2 * plan.k + 1 ∧ (y = 2 * plan.k + 1 - t ∨ y = t - 2 * plan.k - 1) ∧ plan.stripe x y = plan.home x y

/-- Jumps along its stripe take the gap from row y to row y'. -/
def Ahead (x y y' : Int) : Prop :=
  (y' - y) % 2 = 0 ∧ (plan.stripe x y = 1 → y ≤ y') ∧ (plan.stripe x y = -1 → y' ≤ y)

/-- No column but x has changed. -/
def OnlyIn (x : Int) (sweeps sweeps' : Sweeps) : Prop := ∀ x', plan.IsColumn x' → x' ≠ x → sweeps' x' = sweeps x'

variable {plan} {sweeps sweeps' : Sweeps} {x y y' : Int}

theorem stripe_unit (x y) : plan.stripe x y = 1 ∨ plan.stripe x y = -1 := by
  unfold stripe; lia

theorem stripe_congr (x : Int) (even : (y - y') % 2 = 0) : plan.stripe x y = plan.stripe x y' := by
  unfold stripe; lia

theorem paint_zone (column : plan.IsColumn x) (zone : plan.InZone (sweeps x) y) :
    plan.paint sweeps x y = plan.stripe x y := if_pos ⟨column, zone⟩

theorem paint_congr (same : plan.IsColumn x → sweeps' x = sweeps x) : plan.paint sweeps' x = plan.paint sweeps x := by
  funext y
  grind [paint, Box.home]

theorem Turns.inside {t : Int} (turns : plan.Turns x t y) : plan.Has x y ∧ plan.home x y ≠ 0 := by
  have := plan.stripe_unit x y
  have piece : plan.home x y ≠ 0 := by unfold Turns at turns; lia
  exact ⟨Decidable.by_contra fun outside => piece (if_pos outside), piece⟩

theorem Turns.before (turns : plan.Turns x (sweeps x + 1) y) : plan.paint sweeps x y = plan.home x y := by
  have := turns.inside
  unfold Turns at turns
  unfold paint
  lia

theorem Turns.after (turns : plan.Turns x (sweeps x) y) : plan.paint sweeps x y = -plan.home x y := by
  have := turns.inside
  unfold Turns at turns
  unfold paint
  lia

/-- The gap turns the cell in which the next sweep differs. -/
theorem turn (turns : plan.Turns x (sweeps x + 1) y) (same : plan.OnlyIn x sweeps sweeps')
    (next : sweeps' x = sweeps x + 1) : plan.Walk (plan.state sweeps x y) (plan.state sweeps' x y) 1 := by
  refine .turn turns.inside.2 turns.before (Turns.after (next ▸ turns)) fun x' y' other => ?_
  if column : x' = x then
    subst column
    -- The zone changes at its other end too, but there the stripe has the colour of the outside.
    have otherEnd : y' = -y → plan.stripe x' y' = plan.stripe x' y ∧ plan.home x' y' = -plan.home x' y := by
      rintro rfl
      exact ⟨by unfold stripe; lia, plan.home_neg (by lia)⟩
    have wall (outside : ¬plan.Has x' y') : plan.home x' y' = 0 := if_pos outside
    have := turns.inside
    grind (splits := 30) [Turns, paint]
  else
    rw [paint_congr (same x' · column)]

/-- The gap jumps along a stripe. -/
theorem jumps {y : Int} (ahead : plan.Ahead x y y')
    (striped : ∀ z, y ≤ z ∧ z ≤ y' ∨ y' ≤ z ∧ z ≤ y → plan.paint sweeps x z = plan.stripe x z) :
    plan.Walk (plan.state sweeps x y) (plan.state sweeps x y') 0 := by
  if arrived : y = y' then exact arrived ▸ .stay else
  obtain ⟨way, colour⟩ : ∃ way, plan.stripe x y = way := ⟨_, rfl⟩
  have unit := colour ▸ plan.stripe_unit x y
  have over : plan.stripe x (y + way) = -way := by unfold stripe at *; lia
  have onto : plan.stripe x (y + 2 * way) = way := by unfold stripe at colour ⊢; lia
  have _ : way = 1 ∧ y + 2 ≤ y' ∨ way = -1 ∧ y' ≤ y - 2 := by unfold Ahead at ahead; lia
  have start := (striped y (by lia)).trans colour
  have first : plan.Walk (plan.state sweeps x y) (plan.state sweeps x (y + 2 * way)) 0 :=
    .jump (x' := x) (y' := y + way) (by unfold Sends; lia) rfl (by lia)
      (by rw [start, striped _ (by lia), over]) (by rw [start, striped _ (by lia), onto])
  exact first.append (jumps (y := y + 2 * way) (by unfold Ahead at *; lia) fun z _ => striped z (by lia))
termination_by (y' - y).natAbs
decreasing_by lia

/-- The row in which sweep t begins. It ends in the opposite row. -/
def first (plan : Plan) (x t : Int) : Int :=
  if plan.stripe x t = 1 then -min t (2 * plan.k - t) else min t (2 * plan.k - t)

theorem first_eq (x t : Int) :
    plan.stripe x t = 1 ∧ plan.first x t = -min t (2 * plan.k - t) ∨
      plan.stripe x t = -1 ∧ plan.first x t = min t (2 * plan.k - t) := by
  obtain way | way := plan.stripe_unit x t <;> simp [first, way]

theorem first_onPath {t : Int} (_ : 0 ≤ t) (_ : t ≤ 2 * plan.k) : plan.OnPath t (plan.first x t) := by
  have := plan.first_eq x t
  lia

theorem first_ahead {t : Int} (path : plan.OnPath t y) : plan.Ahead x (plan.first x t) y := by
  have := plan.first_eq x t
  have := plan.stripe_congr x (y := plan.first x t) (y' := t) (by lia)
  unfold Ahead
  lia

theorem ahead_last {t : Int} (path : plan.OnPath t y) : plan.Ahead x y (-plan.first x t) := by
  have := plan.first_eq x t
  have := plan.stripe_congr x path.2
  unfold Ahead
  lia

/-- From the end of a sweep to the beginning of the next, a slide pays for a turn. While the zone grows the slide comes
first, and while it shrinks the turn does. -/
theorem next_sweep {t : Int} (column : plan.IsColumn x) (_ : 0 ≤ t) (_ : t < 2 * plan.k) :
    plan.Walk (plan.state (sweeps.set x t) x (-plan.first x t))
      (plan.state (sweeps.set x (t + 1)) x (plan.first x (t + 1))) 0 := by
  have now : sweeps.set x t x = t := if_pos rfl
  have later : sweeps.set x (t + 1) x = t + 1 := if_pos rfl
  have turnAt {y} (turns : plan.Turns x (t + 1) y) :=
    turn (sweeps := sweeps.set x t) (sweeps' := sweeps.set x (t + 1)) (by rwa [now])
      (fun _ _ other => by simp [Sweeps.set, other]) (by rw [now, later])
  have flips : plan.stripe x (t + 1) = -plan.stripe x t := by unfold stripe; lia
  have ends := plan.first_eq x t
  have begins := plan.first_eq x (t + 1)
  generalize plan.first x t = y, plan.first x (t + 1) = y' at *
  have _ : plan.stripe x (-y) = plan.stripe x t := plan.stripe_congr x (by lia)
  have _ : plan.stripe x y' = plan.stripe x (t + 1) := plan.stripe_congr x (by lia)
  if growing : t < plan.k then
    have home := plan.home_off_middle (x := x) (y := y') (by lia)
    have turns : plan.Turns x (t + 1) y' := .inl (by lia)
    have here := paint_zone (sweeps := sweeps.set x t) (y := -y) column (by lia)
    have there := Turns.before (sweeps := sweeps.set x t) (by rwa [now])
    exact Walk.append (.slide (by unfold Sends; lia) (by lia)) (turnAt turns)
  else
    have home := plan.home_off_middle (x := x) (y := -y) (by lia)
    have turns : plan.Turns x (t + 1) (-y) := .inr (by lia)
    have here := Turns.after (sweeps := sweeps.set x (t + 1)) (by rwa [later])
    have there := paint_zone (sweeps := sweeps.set x (t + 1)) (y := y') column (by lia)
    exact Walk.append (turnAt turns) (.slide (by unfold Sends; lia) (by lia))

private theorem run_between {t t' y : Int} (column : plan.IsColumn x) (here : plan.OnPath t y)
    (there : plan.OnPath t' y') (order : t < t' ∨ t = t' ∧ plan.Ahead x y y') :
    plan.Walk (plan.state (sweeps.set x t) x y) (plan.state (sweeps.set x t') x y') 0 := by
  have now : sweeps.set x t x = t := if_pos rfl
  if earlier : t < t' then
    have last : plan.OnPath t (plan.first x t) := first_onPath (by lia) (by lia)
    have finish := jumps (sweeps := sweeps.set x t) (ahead_last (x := x) here) fun _ _ => paint_zone column (by lia)
    have next := next_sweep (sweeps := sweeps) (t := t) column (by lia) (by lia)
    have rest := run_between (t := t + 1) column (first_onPath (x := x) (by lia) (by lia)) there <| by
      if last : t + 1 = t' then exact .inr ⟨last, first_ahead (last ▸ there)⟩ else lia
    exact (finish.append next).append rest
  else
    obtain ⟨rfl, ahead⟩ := order.resolve_left earlier
    exact jumps ahead fun _ _ => paint_zone column (by lia)
termination_by (t' - t).toNat
decreasing_by lia

/-- The gap plays any stretch of its column's solution, and neither spares nor wastes a slide. -/
theorem run (column : plan.IsColumn x) (same : plan.OnlyIn x sweeps sweeps')
    (here : plan.OnPath (sweeps x) y) (there : plan.OnPath (sweeps' x) y')
    (order : sweeps x < sweeps' x ∨ sweeps x = sweeps' x ∧ plan.Ahead x y y') :
    plan.Walk (plan.state sweeps x y) (plan.state sweeps' x y') 0 := by
  have before : sweeps.set x (sweeps x) = sweeps := by grind [Sweeps.set]
  have after : plan.paint (sweeps.set x (sweeps' x)) = plan.paint sweeps' :=
    funext fun _ => paint_congr (by grind [OnlyIn, Sweeps.set])
  simpa only [state, before, after] using run_between (sweeps := sweeps) column here there order

/-! ## Going across -/

theorem slide_across {x' : Int} (way : Int) (next : (way = 1 ∨ way = -1) ∧ x' = x + way)
    (here : plan.paint sweeps x y = way) (there : plan.paint sweeps x' y = way) :
    plan.Walk (plan.state sweeps x y) (plan.state sweeps x' y) (-1) :=
  .slide (by unfold Sends; lia) (by lia)

theorem jump_across {x' : Int} (way : Int) (next : (way = 1 ∨ way = -1) ∧ x' = x + 2 * way)
    (here : plan.paint sweeps x y = way) (over : plan.paint sweeps (x + way) y = -way)
    (there : plan.paint sweeps x' y = way) : plan.Walk (plan.state sweeps x y) (plan.state sweeps x' y) 0 :=
  .jump (x' := x + way) (y' := y) (by unfold Sends; lia) (by lia) rfl (by lia) (by lia)

end Plan

end Frogswap.Diamond
