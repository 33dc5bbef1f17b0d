import Frogswap.Diamond.Walk

/-!
# The price of turning a cell

A turn at (x, y) ends a stretch of the gap's path that led there, and begins one that leads back. So it adds twice x + y
to the distance that the gap goes, with the sign of the cell's colour. With one more for a slide, that is the cell's
*price*. A slide's distance and slide add up to 2, and so does a jump's distance. So the prices of all cells add up to
twice the length of Ball's construction.
-/

namespace Frogswap.Diamond

/-- The sum of f from −n to n. -/
def sum (f : Int → Int) : Nat → Int
  | 0 => f 0
  | n + 1 => sum f n + (f (n + 1) + f (-(n + 1)))

theorem sum_zero {n} : sum (fun _ => 0) n = 0 := by
  induction n <;> simp [sum, *]

theorem sum_change {f g : Int → Int} {n : Nat} (i : Int) (same : ∀ j, j ≠ i → g j = f j) :
    sum g n = sum f n + if -n ≤ i ∧ i ≤ n then g i - f i else 0 := by
  induction n <;> grind [sum]

theorem sum_of_pairs {f : Int → Int} {n : Nat} (c : Int)
    (pairs : ∀ i : Int, 0 < i → i ≤ n → f i + f (-i) = 4 * i + 2 + c) : sum f n = f 0 + 2 * n * (n + 2) + n * c := by
  induction n with
  | zero => simp [sum]
  | succ n ih =>
    rw [sum, ih fun i _ _ => pairs i ‹_› (by lia), pairs (n + 1) (by lia) (by lia)]
    grind

namespace Box

variable (box : Box)

def price (x y : Int) : Int := box.home x y * (2 * (x + y) + box.home x y)

/-- The prices of the cells that have been turned. -/
def paid (c : Colouring) : Int :=
  sum (fun x => sum (fun y => if c x y = box.home x y then 0 else box.price x y) box.k) box.m

/-- The length of Ball's construction: the classic solutions of the middle row and of every column. -/
def ball : Nat := box.m * (box.m + 2) + (2 * box.m + 1) * (box.k * (box.k + 2))

variable {box}

/-- A turn pays the price of its cell. -/
theorem paid_turn {c c' : Colouring} {x y} (piece : box.home x y ≠ 0) (before : c x y = box.home x y)
    (after : c' x y = -box.home x y) (rest : ∀ x' y', ¬(x' = x ∧ y' = y) → c' x' y' = c x' y') :
    box.paid c' = box.paid c + 2 * (c x y * (x + y)) + 1 := by
  have inside : box.Has x y := by grind [home]
  have unit : box.home x y = 1 ∨ box.home x y = -1 := by grind [home]
  let column (c : Colouring) (x : Int) := sum (fun y => if c x y = box.home x y then 0 else box.price x y) box.k
  have others (x') (other : x' ≠ x) : column c' x' = column c x' := by simp [column, rest, other]
  have own : column c' x = column c x + _ := sum_change y fun y' other => by simp [rest, other]
  have whole : box.paid c' = box.paid c + _ := sum_change x others
  rw [whole]
  show _ + ite _ (column c' x - column c x) _ = _
  rw [own, price]
  grind

theorem paid_start {state : State} (start : state.IsStart box) : box.paid state.colour = 0 := by
  have free x y : (if state.colour x y = box.home x y then 0 else box.price x y) = 0 := by
    have := start.colour x y
    grind [price, home]
  simp only [paid, free, sum_zero]

theorem price_eq {x y} (inside : box.Has x y) : box.price x y =
    if 0 < y ∨ y = 0 ∧ 0 < x then 2 * (x + y) + 1 else if y < 0 ∨ y = 0 ∧ x < 0 then 1 - 2 * (x + y) else 0 := by
  rw [price, home, if_neg (not_not_intro inside)]
  repeat' split
  all_goals lia

/-- At the goal every price is paid. Opposite cells of a column pair up, and then opposite columns do. -/
theorem paid_goal {state : State} (start : state.IsStart box) : box.paid state.swapped.colour = 2 * box.ball := by
  have due x y : (if state.swapped.colour x y = box.home x y then 0 else box.price x y) = box.price x y := by
    have := start.colour x y
    grind [price, home, State.swapped]
  have column (x : Int) (_ : -box.m ≤ x ∧ x ≤ box.m) :=
    sum_of_pairs (f := box.price x) (n := box.k) 0 fun y _ _ => by
      rw [price_eq (by lia), price_eq (by lia)]
      lia
  simp only [paid, due]
  rw [sum_of_pairs (2 * (2 * box.k * (box.k + 2))) fun x _ _ => ?_]
  · rw [column 0 (by lia), price_eq (by lia), ball]
    grind
  · rw [column x (by lia), column (-x) (by lia), price_eq (by lia), price_eq (by lia)]
    lia

end Box

end Frogswap.Diamond
