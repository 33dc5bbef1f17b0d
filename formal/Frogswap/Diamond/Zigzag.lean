import Frogswap.Diamond.Growth

/-!
# The zigzag

The solution ends with a growth that is played backwards, under the opposite plan. That one cannot follow the first
growth at once, since the two land in the same columns in opposite directions. A zigzag from left to right joins them.

Each of its m − 1 teeth slides from a column to its partner, and back. That takes both through their middle sweeps, and
wastes two slides. The jump to the next tooth spares one, as it starts on a cell that has just been turned.
-/

namespace Frogswap.Diamond.Plan

variable (plan : Plan)

/-- Every column has the other stripes. -/
def opposite : Plan where
  toBox := plan.toBox
  lag x := 1 - plan.lag x
  lag_bit x := by have := plan.lag_bit x; lia
  lag_next x x' next := by have := plan.lag_next x x' next; lia

/-- The sweeps where the zigzag begins, after round m − 1. -/
def grown : Sweeps := plan.after (plan.m - 1)

/-- The sweeps where the zigzag ends. They mirror those of the opposite plan after round m − 2. -/
def shrunk : Sweeps := fun x => 2 * plan.k - plan.opposite.after (plan.m - 2) x

/-- The sweeps when the zigzag comes to column x. -/
def upTo (x : Int) : Sweeps := fun x' => if x' < x then plan.shrunk x' else plan.grown x'

/-- The zigzag leaves a column by the row of its door under the opposite plan. -/
def exit (x : Int) : Int := plan.opposite.door (plan.opposite.after (plan.m - 2)) x

/-- A tooth begins in every other column, from 1 − m on. The last column, m − 1, is followed by an untouched one. -/
abbrev IsTooth (x : Int) : Prop := Visits (plan.m - 1) x

/-- The gap may come to a tooth in row y, which holds a B in the upper half of both its zones. -/
abbrev Arrives (x y : Int) : Prop := (y + plan.lag x + plan.m) % 2 = 0 ∧ -(plan.m - 2 + plan.lag x) ≤ y ∧ y ≤ 0

variable {plan} {sweeps sweeps' : Sweeps} {x y way : Int}

/-! ## Backwards -/

@[simp] theorem opposite_k : plan.opposite.k = plan.k := rfl
@[simp] theorem opposite_m : plan.opposite.m = plan.m := rfl
@[simp] theorem opposite_lag : plan.opposite.lag x = 1 - plan.lag x := rfl

theorem opposite_stripe : plan.opposite.stripe x y = -plan.stripe x y := by
  simp only [stripe, opposite_lag, opposite_m]; lia

/-- To exchange the colours is to mirror each column's sweep, and take the opposite plan. -/
theorem swapped_state : (plan.opposite.state sweeps x y).swapped = plan.state (fun x => 2 * plan.k - sweeps x) x y := by
  simp only [state, State.swapped, State.mk.injEq, and_true]
  funext x y
  have home : plan.opposite.home x y = plan.home x y := rfl
  have wall (outside : ¬plan.Has x y) : plan.home x y = 0 := if_pos outside
  simp only [paint, IsColumn, InZone, opposite_stripe, opposite_k, opposite_m, home]
  grind

/-- Backwards, the gap enters a column at its door and advances. So forwards it advances, turns its last cell without a
slide, and stands on the colour that sends it back the way that it came. -/
theorem leave (ready : plan.opposite.Ready x (plan.opposite.after (plan.m - 2) x) way)
    (same : plan.OnlyIn x sweeps sweeps') (here : plan.OnPath (sweeps x) y) (earlier : sweeps x < plan.shrunk x)
    (done : sweeps' x = plan.shrunk x) :
    plan.Walk (plan.state sweeps x y) (plan.state sweeps' x (plan.exit x)) 1 ∧
      plan.paint sweeps' x (plan.exit x) = -way := by
  let mirror (sweeps : Sweeps) : Sweeps := fun x => 2 * plan.k - sweeps x
  have twice (sweeps) : (fun x => 2 * plan.k - mirror sweeps x) = sweeps := by grind
  have sweep : mirror sweeps' x = plan.opposite.after (plan.m - 2) x := by grind [shrunk]
  have door : plan.opposite.door (mirror sweeps') x = plan.exit x := by rw [door, sweep, exit, door]
  rw [← sweep] at ready
  have := ready.room
  have rest := advance (sweeps := mirror sweeps') (sweeps' := mirror sweeps) (y := y) ready.column
    (fun z column other => by have := same z column other; grind) (by grind)
    (by simp only [OnPath, InZone, opposite_k, mirror]; lia)
  constructor
  · have backwards := (ready.enter.append rest).backwards
    rwa [atDoor, swapped_state, swapped_state, twice, twice, door] at backwards
  · have colours := congrArg (·.colour x (plan.exit x))
      (swapped_state (plan := plan) (sweeps := mirror sweeps') (x := x) (y := y))
    rw [← ready.paint_door, door]
    simpa only [twice, state, State.swapped] using colours.symm

/-- The colour and the row of a column's exit. -/
theorem exit_eq (ready : plan.opposite.Ready x (plan.opposite.after (plan.m - 2) x) way) :
    plan.stripe x (plan.exit x) = way ∧ plan.shrunk x ≤ 2 * plan.k + 1 ∧
      (way = 1 ∧ plan.exit x = 2 * plan.k + 1 - plan.shrunk x ∨
        way = -1 ∧ plan.exit x = plan.shrunk x - 2 * plan.k - 1) := by
  have := ready.door_eq
  have := ready.room
  have := opposite_stripe ▸ ready.stripe_door
  unfold exit shrunk
  lia

/-! ## The columns -/

theorem grown_tooth (tooth : plan.IsTooth x) : plan.grown x = plan.m - 1 + plan.lag x := after_visit tooth

theorem grown_partner (partner : Visits (plan.m - 2) x) : plan.grown x = plan.m - 2 + plan.lag x := by
  rw [grown, after_skip (by lia), after_visit (by lia)]
  lia

theorem shrunk_partner (partner : Visits (plan.m - 2) x) : plan.shrunk x = 2 * plan.k - plan.m + 1 + plan.lag x := by
  rw [shrunk, after_visit partner, opposite_lag]
  lia

/-- The two outermost columns on either side are untouched by the growth that is played backwards. -/
theorem ready_outer (fits : plan.Fits) (column : plan.IsColumn x)
    (outer : way = 1 ∧ plan.m - 2 < x ∨ way = -1 ∧ x < -(plan.m - 2)) :
    plan.opposite.Ready x (plan.opposite.after (plan.m - 2) x) way ∧ 2 * plan.k ≤ plan.shrunk x := by
  have := plan.opposite.untouched_eq x
  rw [shrunk, after_untouched (by lia)]
  exact ⟨ready_untouched (by simp; lia) column (by lia), by lia⟩

/-- Backwards, the jumps between the teeth are those of round m − 1. -/
theorem ready_tooth (fits : plan.Fits) (tooth : plan.IsTooth x) (_ : x < plan.m - 1) :
    plan.opposite.Ready x (plan.opposite.after (plan.m - 2) x) (-1) ∧
      2 * plan.k - plan.m + plan.lag x < plan.shrunk x := by
  have left := plan.opposite.way_eq (plan.m - 1)
  rw [opposite_m] at left
  have ready := ready_for_jump (plan := plan.opposite) fits (by simp; lia) tooth (by lia)
  have earlier := (plan.opposite.after_lt tooth).2
  rw [after_visit tooth, opposite_lag] at earlier
  rw [show (plan.m : Int) - 1 - 1 = plan.m - 2 by lia] at ready earlier
  rw [show plan.opposite.way (plan.m - 1) = -1 by lia] at ready
  exact ⟨ready, by unfold shrunk; lia⟩

/-- A tooth's column is striped where the gap arrives, even if its zone has just begun to shrink. -/
theorem paint_tooth (fits : plan.Fits) (tooth : plan.IsTooth x) (grown : sweeps x = plan.grown x)
    (upper : -(plan.m - 2 + plan.lag x) ≤ y ∧ y ≤ 1) : plan.paint sweeps x y = plan.stripe x y := by
  have := plan.lag_bit x
  rw [grown_tooth tooth] at grown
  if zone : plan.InZone (sweeps x) y then exact paint_zone (by lia) zone else
  have := plan.home_off_middle (x := x) (y := y) (by lia)
  rw [paint, if_neg (by lia), if_neg (by lia), stripe]
  lia

theorem paint_arrival (fits : plan.Fits) (tooth : plan.IsTooth x) (grown : sweeps x = plan.grown x)
    (arrives : plan.Arrives x y) : plan.paint sweeps x y = 1 := by
  rw [paint_tooth fits tooth grown (by lia), stripe]
  lia

/-! ## From left to right -/

/-- An outermost column is solved in one visit, with a turn at either end that needs no slide. -/
theorem whole (fits : plan.Fits) (outermost : way = 1 ∧ x = plan.m ∨ way = -1 ∧ x = -plan.m)
    (same : plan.OnlyIn x sweeps sweeps') (untouched : sweeps x = plan.untouched x) (done : sweeps' x = plan.shrunk x) :
    plan.Walk (plan.atDoor sweeps x) (plan.state sweeps' x (plan.exit x)) 2 ∧
      plan.paint sweeps' x (plan.exit x) = -way := by
  have ready : plan.Ready x (sweeps x) way := untouched ▸ ready_untouched (by lia) (by lia) (by lia)
  have ⟨backwards, _⟩ := ready_outer (x := x) (way := way) fits (by lia) (by lia)
  have := plan.untouched_eq x
  have now : sweeps.set x (sweeps x + 1) x = sweeps x + 1 := if_pos rfl
  have ⟨rest, colour⟩ := leave (sweeps := sweeps.set x (sweeps x + 1)) (y := plan.door sweeps x) backwards
    (by grind [OnlyIn, Sweeps.set]) (by rw [now]; exact first_onPath (by lia) (by lia)) (by lia) done
  exact ⟨ready.enter.append rest, colour⟩

/-- The gap solves the first column, and slides to the first tooth. -/
theorem first_column (fits : plan.Fits) : ∃ y, plan.Arrives (1 - plan.m) y ∧
    plan.Walk (plan.atDoor plan.grown (-plan.m)) (plan.state (plan.upTo (1 - plan.m)) (1 - plan.m) y) 1 := by
  have ⟨solve, colour⟩ := whole (x := -plan.m) (way := -1) (sweeps := plan.grown) (sweeps' := plan.upTo (1 - plan.m))
    fits (by lia) (fun _ _ _ => if_neg (by lia)) (after_untouched (by lia)) (if_pos (by lia))
  have arrives : plan.Arrives (1 - plan.m) (plan.exit (-plan.m)) := by
    have ⟨ready, _⟩ := ready_outer (x := -plan.m) (way := -1) fits (by lia) (by lia)
    have exit := exit_eq ready
    have := plan.lag_next (-plan.m) (1 - plan.m) (by lia)
    have := plan.lag_bit (-plan.m)
    unfold stripe at exit
    lia
  exact ⟨_, arrives,
    solve.append (slide_across 1 (by lia) colour (paint_arrival fits (by lia) (if_neg (by lia)) arrives))⟩

/-- The gap slides to the partner, plays it to the top of a shrinking sweep, and slides back. It then plays the tooth's
own column, and jumps to the next tooth. -/
theorem tooth (fits : plan.Fits) (tooth : plan.IsTooth x) (notLast : x < plan.m - 1) (arrives : plan.Arrives x y) :
    plan.Arrives (x + 2) (plan.exit x) ∧
      plan.Walk (plan.state (plan.upTo x) x y) (plan.state (plan.upTo (x + 2)) (x + 2) (plan.exit x)) (-1) := by
  have := plan.lag_bit x
  have alike : plan.lag (x + 1) = plan.lag x := (plan.lag_next x _ rfl).trans (if_pos (by lia))
  have unlike : plan.lag (x + 2) = 1 - plan.lag (x + 1) := (plan.lag_next _ _ (by lia)).trans (if_neg (by lia))
  have ⟨ready, _⟩ := ready_tooth fits tooth notLast
  have ⟨_, _⟩ : plan.Arrives (x + 2) (plan.exit x) ∧ plan.grown x < plan.shrunk x ∧
      1 - plan.m + plan.lag x ≤ plan.exit x := by
    have exit := exit_eq ready
    rw [grown_tooth tooth]
    unfold stripe at exit
    lia
  refine ⟨‹_›, ?_⟩
  let midway := (plan.upTo x).set (x + 1) (plan.shrunk (x + 1))
  let top := 1 - plan.m + plan.lag x
  -- These are the sweeps of the two columns, before, midway and after.
  have _ := grown_tooth tooth
  have _ := plan.shrunk_partner (x := x + 1) (by lia)
  have _ : plan.upTo x (x + 1) = _ := (if_neg (by lia)).trans (grown_partner (by lia))
  have _ : midway (x + 1) = plan.shrunk (x + 1) := if_pos rfl
  have _ : midway x = plan.grown x := (if_neg (by lia)).trans (if_neg (by lia))
  have _ : plan.upTo (x + 2) (x + 1) = plan.shrunk (x + 1) := if_pos (by lia)
  -- These are the five steps.
  have out := slide_across (sweeps := plan.upTo x) (x' := x + 1) 1 (by lia)
    (paint_arrival fits tooth (if_neg (by lia)) arrives) (by rw [paint_zone (by lia) (by lia), stripe]; lia)
  have partner : plan.Walk (plan.state (plan.upTo x) (x + 1) y) (plan.state midway (x + 1) top) 0 :=
    run (by lia) (fun _ _ other => if_neg other) (by lia) (by lia) (.inl (by lia))
  have back : plan.Walk (plan.state midway (x + 1) top) (plan.state midway x top) (-1) := slide_across (-1) (by lia)
    (by rw [paint_zone (by lia) (by lia), stripe]; lia) (by rw [paint_zone (by lia) (by lia), stripe]; lia)
  have ⟨own, colour⟩ := leave (sweeps := midway) (sweeps' := plan.upTo (x + 2)) (y := top) ready
    (fun _ _ _ => by simp only [midway, upTo, Sweeps.set]; grind only) (by lia) (by lia) (if_pos (by lia))
  have jump := jump_across (x' := x + 2) 1 (by lia) colour (by rw [paint_zone (by lia) (by lia), stripe]; lia)
    (paint_arrival fits (by lia) (if_neg (by lia)) ‹_›)
  exact (((out.append partner).append back).append own).append jump

/-- The last tooth has the last column in place of a partner. The gap jumps down to the row of its door. -/
theorem last_tooth (fits : plan.Fits) (last : x = plan.m - 1) (arrives : plan.Arrives x y) :
    plan.Walk (plan.state (plan.upTo x) x y) (plan.state plan.shrunk x (plan.exit x)) 1 := by
  have tooth : plan.IsTooth x := by lia
  have := plan.lag_bit x
  have unlike : plan.lag plan.m = 1 - plan.lag x := (plan.lag_next x _ (by lia)).trans (if_neg (by lia))
  let midway := (plan.upTo x).set plan.m (plan.shrunk plan.m)
  let door := plan.door (plan.upTo x) plan.m
  have _ := grown_tooth tooth
  have grown : plan.upTo x x = plan.grown x := if_neg (by lia)
  have still : midway x = plan.grown x := (if_neg (by lia)).trans grown
  have untouched : plan.upTo x plan.m = plan.untouched plan.m := (if_neg (by lia)).trans (after_untouched (by lia))
  have ready : plan.Ready plan.m (plan.upTo x plan.m) 1 := untouched ▸ ready_untouched (by lia) (by lia) (by lia)
  -- The last column is entered on a row of B's, and left on a row of A's.
  have _ : (door = 0 ∨ door = 1) ∧ (door + plan.lag x + plan.m) % 2 = 0 := by
    have := plan.untouched_eq plan.m
    have := ready.door_eq
    have colour := ready.stripe_door
    unfold stripe at colour
    lia
  have _ : (plan.exit plan.m = 0 ∨ plan.exit plan.m = 1) ∧ (plan.exit plan.m + plan.lag x + plan.m) % 2 = 1 := by
    have ⟨ready, _⟩ := ready_outer (x := plan.m) (way := 1) fits (by lia) (by lia)
    have exit := exit_eq ready
    unfold stripe at exit
    lia
  -- These are the five steps.
  have down : plan.Walk (plan.state (plan.upTo x) x y) (plan.state (plan.upTo x) x door) 0 :=
    jumps (by unfold Ahead stripe; lia) fun _ _ => paint_tooth fits tooth grown (by lia)
  have out := slide_across (x := x) 1 (by lia) (by rw [paint_tooth fits tooth grown (by lia), stripe]; lia)
    ready.paint_door
  have ⟨solve, colour⟩ := whole (way := 1) (sweeps' := midway) fits (by lia) (fun _ _ other => if_neg other) untouched
    (if_pos rfl)
  have back := slide_across (x' := x) (-1) (by lia) colour
    (by rw [paint_tooth fits tooth still (by lia), stripe]; lia)
  have ⟨backwards, _⟩ := ready_outer (x := x) (way := 1) fits (by lia) (by lia)
  have ⟨own, _⟩ := leave (sweeps := midway) (sweeps' := plan.shrunk) (y := plan.exit plan.m) backwards
    (fun _ _ _ => by simp only [midway, upTo, Sweeps.set]; grind only) (by lia) (by lia) rfl
  exact (((down.append out).append solve).append back).append own

/-- The rest of the zigzag, with n teeth before the last. -/
theorem teeth (fits : plan.Fits) (n : Nat) {x y : Int} (_ : x + 2 * n = plan.m - 1) (_ : 1 - plan.m ≤ x)
    (arrives : plan.Arrives x y) :
    plan.Walk (plan.state (plan.upTo x) x y) (plan.state plan.shrunk (plan.m - 1) (plan.exit (plan.m - 1)))
      (1 - n) := by
  induction n generalizing x y with
  | zero =>
    obtain rfl : x = plan.m - 1 := by lia
    exact last_tooth fits rfl arrives
  | succ n ih =>
    have ⟨next, walk⟩ := tooth fits (by lia) (by lia) arrives
    exact (walk.append (ih (by lia) (by lia) next)).sparing

/-- The zigzag leads from the end of round m − 1 to the end of the opposite plan's round m − 2, with the colours
exchanged. -/
theorem zigzag (fits : plan.Fits) : plan.Walk (plan.atDoor (plan.after (plan.m - 1)) (-plan.m))
    (plan.opposite.atDoor (plan.opposite.after (plan.m - 2)) (plan.m - 1)).swapped (3 - plan.m) := by
  have ⟨_, arrives, first⟩ := first_column fits
  rw [atDoor.eq_1 plan.opposite, swapped_state]
  exact (first.append (teeth fits (plan.m - 1) (by lia) (by lia) arrives)).sparing

end Frogswap.Diamond.Plan
