import Frogswap.Diamond.Column

/-!
# The columns grow together

Round r crosses the columns from −r to r by r jumps, to the right and to the left in turn. It takes each column that it
lands in to sweep r, or to r + 1 if that column's lag is 1.

A column's next sweep begins just outside its zone, at its *door*. On its own the column gets there by a slide. Here the
jump across lands on the door, and so spares that slide. This is why the lags go in pairs: the column that the jump
leaves has the opposite stripes, and the one that it passes has the same. Both have grown as far as the door.
-/

namespace Frogswap.Diamond.Plan

variable (plan : Plan)

/-- Round m − 1 is the last, and goes left. -/
def way (r : Int) : Int := if (r + plan.m) % 2 = 0 then 1 else -1

/-- The column in which round r begins. It ends in the opposite column. -/
def origin (r : Int) : Int := if (r + plan.m) % 2 = 0 then -r else r

/-- An untouched column is in sweep 0 already if its middle cell fits its stripes. -/
def untouched (x : Int) : Int := if plan.stripe x 0 = plan.home x 0 then 0 else -1

/-- The sweeps after round r. -/
def after (r : Int) : Sweeps := fun x =>
  let lastVisit := r - (r - x) % 2
  if -lastVisit ≤ x ∧ x ≤ lastVisit then lastVisit + plan.lag x else plan.untouched x

/-- The sweeps when round r comes to column x. -/
def during (r x : Int) : Sweeps := fun x' =>
  if plan.way r = 1 ∧ x' < x ∨ plan.way r = -1 ∧ x < x' then plan.after r x' else plan.after (r - 1) x'

/-- The row in which a column's next sweep begins. -/
def door (sweeps : Sweeps) (x : Int) : Int := plan.first x (sweeps x + 1)

def atDoor (sweeps : Sweeps) (x : Int) : State := plan.state sweeps x (plan.door sweeps x)

/-- The gap has turned the door, which begins the next sweep. -/
def entered (sweeps : Sweeps) (x : Int) : State := plan.state (sweeps.set x (sweeps x + 1)) x (plan.door sweeps x)

/-- Column x, in sweep t, has a door that the gap can reach when it comes the given way. -/
structure Ready (x t way : Int) : Prop where
  column : plan.IsColumn x
  room : 0 ≤ t + 1 ∧ t + 1 ≤ plan.k
  stripe : plan.stripe x (t + 1) = -way
  middle : t = -1 → plan.home x 0 = way

variable {plan} {sweeps sweeps' : Sweeps} {r x y way : Int}

/-! ## One visit -/

theorem Ready.door_eq (ready : plan.Ready x (sweeps x) way) :
    way = 1 ∧ plan.door sweeps x = sweeps x + 1 ∨ way = -1 ∧ plan.door sweeps x = -(sweeps x + 1) := by
  have := plan.stripe_unit x (sweeps x + 1)
  grind [Ready, door, first]

theorem Ready.stripe_door (ready : plan.Ready x (sweeps x) way) : plan.stripe x (plan.door sweeps x) = -way := by
  have := ready.door_eq
  have := ready.stripe
  unfold Plan.stripe at *
  lia

theorem Ready.home_door (ready : plan.Ready x (sweeps x) way) : plan.home x (plan.door sweeps x) = way := by
  have := ready.door_eq
  grind [Ready, Box.home]

theorem Ready.turns (ready : plan.Ready x (sweeps x) way) : plan.Turns x (sweeps x + 1) (plan.door sweeps x) :=
  have := ready.door_eq
  .inl ⟨ready.room.1, ready.room.2, by lia, by rw [ready.stripe_door, ready.home_door]⟩

theorem Ready.paint_door (ready : plan.Ready x (sweeps x) way) : plan.paint sweeps x (plan.door sweeps x) = way :=
  ready.turns.before.trans ready.home_door

/-- This is the turn that needs no slide. -/
theorem Ready.enter (ready : plan.Ready x (sweeps x) way) :
    plan.Walk (plan.atDoor sweeps x) (plan.entered sweeps x) 1 :=
  turn ready.turns (by grind [OnlyIn, Sweeps.set]) (if_pos rfl)

/-- From its door, a column can be played up to any place in any later sweep. -/
theorem advance (column : plan.IsColumn x) (same : plan.OnlyIn x sweeps sweeps')
    (later : -1 ≤ sweeps x ∧ sweeps x < sweeps' x) (there : plan.OnPath (sweeps' x) y) :
    plan.Walk (plan.entered sweeps x) (plan.state sweeps' x y) 0 := by
  have now : sweeps.set x (sweeps x + 1) x = sweeps x + 1 := if_pos rfl
  refine run column (by grind [OnlyIn, Sweeps.set]) ?_ there ?_ <;> rw [now]
  · exact first_onPath (by lia) (by lia)
  · if next : sweeps x + 1 = sweeps' x then exact .inr ⟨next, first_ahead (next ▸ there)⟩ else lia

/-! ## One round -/

theorem way_eq (r : Int) : (r + plan.m) % 2 = 0 ∧ plan.way r = 1 ∧ plan.origin r = -r ∨
    (r + plan.m) % 2 = 1 ∧ plan.way r = -1 ∧ plan.origin r = r := by
  unfold way origin; lia

/-- Round r lands in column x. -/
abbrev Visits (r x : Int) : Prop := -r ≤ x ∧ x ≤ r ∧ (r - x) % 2 = 0

theorem after_visit (visits : Visits r x) : plan.after r x = r + plan.lag x := by
  grind [after]

theorem after_skip (skips : ¬Visits r x) : plan.after r x = plan.after (r - 1) x := by
  grind [after]

theorem after_untouched (beyond : x < -r ∨ r < x) : plan.after r x = plan.untouched x := by
  grind [after]

theorem untouched_eq (x : Int) : plan.untouched x = 0 ∨ plan.untouched x = -1 := by
  unfold untouched; lia

theorem untouched_centre : plan.untouched 0 = -1 := by
  grind [untouched, stripe, Box.home]

theorem after_lt (visits : Visits r x) : -1 ≤ plan.after (r - 1) x ∧ plan.after (r - 1) x < plan.after r x := by
  have := plan.lag_bit x
  have := plan.untouched_centre
  have := plan.untouched_eq x
  grind [after]

/-- An untouched column is ready for a gap that comes from the centre. -/
theorem ready_untouched (_ : 1 ≤ plan.k) (column : plan.IsColumn x) (outwards : way = 1 ∧ 0 < x ∨ way = -1 ∧ x < 0) :
    plan.Ready x (plan.untouched x) way := by
  have home : plan.home x 0 = way := by grind [Box.home]
  have := plan.untouched_eq x
  exact ⟨column, by lia, by grind [untouched, stripe], fun _ => home⟩

/-- The sizes for which there are enough sweeps. -/
abbrev Fits (plan : Plan) : Prop := 2 ≤ plan.m ∧ 2 ≤ plan.k ∧ plan.m ≤ plan.k + 1

/-- Each column of a round but the first is ready for the jump that lands in it. -/
theorem ready_for_jump (fits : plan.Fits) (_ : r < plan.m) (visits : Visits r x) (_ : x ≠ plan.origin r) :
    plan.Ready x (plan.after (r - 1) x) (plan.way r) := by
  have := plan.way_eq r
  have := plan.lag_bit x
  if last : x = -plan.origin r then
    rw [after_untouched (by lia)]
    exact ready_untouched (by lia) (by lia) (by lia)
  else
    rw [after_skip (by lia), after_visit (by lia)]
    exact ⟨by lia, by lia, by unfold stripe; lia, by lia⟩

/-- The first column of the next round is ready for a slide. -/
theorem ready_for_slide (fits : plan.Fits) (_ : 0 ≤ r ∧ r < plan.m) :
    plan.Ready (plan.origin (r + 1)) (plan.after r (plan.origin (r + 1))) (plan.way r) := by
  have := plan.way_eq r
  have := plan.way_eq (r + 1)
  rw [after_untouched (by lia)]
  exact ready_untouched (by lia) (by lia) (by lia)

/-- A jump leaves one pair of columns, and passes the partner of the column that it lands in. -/
theorem lags_of_jump {x' : Int} (_ : r < plan.m) (_ : Visits r x) (_ : Visits r x') (_ : x' = x + 2 * plan.way r) :
    plan.lag x' = 1 - plan.lag x ∧ plan.lag (x + plan.way r) = plan.lag x' := by
  obtain _ | _ := plan.way_eq r
  · have := plan.lag_next x (x + plan.way r) (by lia)
    have := plan.lag_next (x + plan.way r) x' (by lia)
    lia
  · have := plan.lag_next (x + plan.way r) x (by lia)
    have := plan.lag_next x' (x + plan.way r) (by lia)
    lia

/-- The gap takes a column through its sweeps, and jumps to the door of the next. -/
theorem visit_and_jump {x' : Int} (fits : plan.Fits) (round : r < plan.m) (here : Visits r x) (there : Visits r x')
    (next : x' = x + 2 * plan.way r) :
    plan.Walk (plan.entered (plan.during r x) x) (plan.entered (plan.during r x') x') 1 := by
  have := plan.way_eq r
  have := plan.lag_bit x
  have ⟨_, _⟩ := lags_of_jump round here there next
  -- These are the sweeps of the three columns, before the visit and after it.
  have before : plan.during r x x = plan.after (r - 1) x := if_neg (by lia)
  have left : plan.during r x' x = plan.after r x := if_pos (by lia)
  have passed : plan.during r x' (x + plan.way r) = r - 1 + plan.lag (x + plan.way r) :=
    (if_pos (by lia)).trans (by rw [after_skip (by lia), after_visit (by lia)])
  have ahead : plan.during r x' x' = plan.after (r - 1) x' := if_neg (by lia)
  have same : plan.OnlyIn x (plan.during r x) (plan.during r x') := fun z _ _ => by
    have := plan.after_skip (r := r) (x := z)
    grind [during]
  have ready : plan.Ready x' (plan.during r x' x') (plan.way r) := ahead ▸ ready_for_jump fits round there (by lia)
  have advances := plan.after_lt here
  -- The door lies within the zones of the two other columns.
  have shallow := plan.after_visit there ▸ plan.after_lt there
  have deep := plan.after_visit here
  have row := ready.door_eq
  have colour := ready.stripe_door
  unfold stripe at colour
  have zone : plan.OnPath (plan.during r x' x) (plan.door (plan.during r x') x') := by lia
  have jump := jump_across (x := x) (plan.way r) (by lia)
    (by rw [paint_zone (by lia) zone.1, stripe]; lia)
    (by rw [paint_zone (by lia) (by lia), stripe]; lia) ready.paint_door
  exact ((advance (by lia) same (by lia) zone).append jump).append ready.enter

/-- The gap takes the round's last column through its sweeps, and slides outwards to the door of a new one. -/
theorem visit_and_slide (fits : plan.Fits) (round : 0 ≤ r ∧ r < plan.m) (last : x = -plan.origin r) :
    plan.Walk (plan.entered (plan.during r x) x) (plan.atDoor (plan.after r) (plan.origin (r + 1))) (-1) := by
  have := plan.way_eq r
  have := plan.way_eq (r + 1)
  have := plan.lag_bit x
  have here : Visits r x := by lia
  have _ : plan.lag (plan.origin (r + 1)) = 1 - plan.lag x := by
    have := plan.lag_next x (plan.origin (r + 1))
    have := plan.lag_next (plan.origin (r + 1)) x
    lia
  have before : plan.during r x x = plan.after (r - 1) x := if_neg (by lia)
  have same : plan.OnlyIn x (plan.during r x) (plan.after r) := fun z _ _ => by
    have := plan.after_skip (r := r) (x := z)
    grind [during]
  have ready := ready_for_slide fits round
  have advances := plan.after_lt here
  -- The door is in the middle row or next to it, and so within the zone.
  have new := plan.after_untouched (r := r) (x := plan.origin (r + 1)) (by lia)
  have shallow := plan.untouched_eq (plan.origin (r + 1))
  have deep := plan.after_visit here
  have row := ready.door_eq
  have colour := ready.stripe_door
  unfold stripe at colour
  have zone : plan.OnPath (plan.after r x) (plan.door (plan.after r) (plan.origin (r + 1))) := by lia
  have slide := slide_across (x := x) (plan.way r) (by lia)
    (by rw [paint_zone (by lia) zone.1, stripe]; lia) ready.paint_door
  exact (advance (by lia) same (by lia) zone).append slide

/-- The rest of a round, with n jumps to go. -/
theorem rest_of_round (fits : plan.Fits) (round : r < plan.m) (n : Nat) {x : Int} (here : Visits r x)
    (togo : plan.way r = 1 ∧ x + 2 * n = r ∨ plan.way r = -1 ∧ x - 2 * n = -r) :
    plan.Walk (plan.entered (plan.during r x) x) (plan.atDoor (plan.after r) (plan.origin (r + 1))) (n - 1) := by
  have := plan.way_eq r
  induction n generalizing x with
  | zero => exact visit_and_slide fits (by lia) (by lia)
  | succ n ih =>
    have there : Visits r (x + 2 * plan.way r) := by lia
    exact ((visit_and_jump fits round here there rfl).append (ih there (by lia))).sparing

theorem whole_round (fits : plan.Fits) (r : Nat) (round : r < plan.m) :
    plan.Walk (plan.entered (plan.after (r - 1)) (plan.origin r)) (plan.atDoor (plan.after r) (plan.origin (r + 1)))
      (r - 1) := by
  have := plan.way_eq r
  have begins : plan.during r (plan.origin r) = plan.after (r - 1) := funext fun x => by
    have := plan.after_skip (r := r) (x := x)
    grind [during]
  exact begins ▸ rest_of_round fits (by lia) r (by lia) (by lia)

/-! ## All rounds -/

/-- The centre needs no turn, so the walk begins as if it had entered the middle column. -/
def start (plan : Plan) : State := plan.entered (plan.after (-1)) (plan.origin 0)

theorem isStart_start : plan.start.IsStart plan.toBox := by
  have centre : plan.origin 0 = 0 := by unfold origin; lia
  have all : plan.after (-1) = plan.untouched := funext fun _ => after_untouched (by lia)
  have := plan.untouched_centre
  rw [start, centre, all]
  refine ⟨rfl, by grind [entered, state, door, first], fun x y _ => ?_⟩
  show plan.paint _ x y = _
  have := plan.untouched_eq x
  have fits : plan.untouched x = 0 → plan.stripe x 0 = plan.home x 0 := by unfold untouched; lia
  grind [paint, Sweeps.set]

/-- The rounds up to r spare a slide with each of their r(r + 1)/2 jumps. The last slide has not had its turn yet. -/
theorem growth (fits : plan.Fits) (r : Nat) (round : r < plan.m) : ∃ jumps : Int, 2 * jumps = r * (r + 1) ∧
    plan.Walk plan.start (plan.atDoor (plan.after r) (plan.origin (r + 1))) (jumps - 1) := by
  induction r with
  | zero => exact ⟨0, rfl, whole_round fits 0 round⟩
  | succ r ih =>
    obtain ⟨jumps, _, earlier⟩ := ih (by lia)
    have enter := (ready_for_slide fits (r := r) (by lia)).enter
    have next := whole_round fits (r + 1) round
    rw [show ((r + 1 : Nat) : Int) - 1 = r by lia] at next
    exact ⟨jumps + r + 1, by grind, ((earlier.append enter).append next).sparing⟩

end Frogswap.Diamond.Plan
