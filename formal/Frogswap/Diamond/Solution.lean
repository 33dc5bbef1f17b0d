import Frogswap.Diamond.Price
import Frogswap.Reach

/-!
# A walk is a solution

A walk from the start to the goal gives a solution in the terms of the statement. Each two slides that it spares save
one move on Ball's construction.
-/

namespace Frogswap.Diamond

variable {box : Box}

/-- The piece, or the wall, that has a colour. -/
def cell (colour : Int) : Cell := if colour = 1 then .B else if colour = -1 then .A else .wall

def Box.square (box : Box) (x y : Int) : Square := ⟨(y + box.k).toNat, (x + box.m).toNat⟩

/-- The board of a state. It does not show the colour of the gap. -/
def Box.board (box : Box) (state : State) : Board := fun s =>
  let x : Int := s.column - box.m
  let y : Int := s.row - box.k
  if x = state.x ∧ y = state.y then .gap else cell (state.colour x y)

/-! ## Moves -/

theorem Box.board_square {state x y} (inside : box.Has x y) :
    box.board state (box.square x y) = if x = state.x ∧ y = state.y then .gap else cell (state.colour x y) := by
  have column : ((x + box.m).toNat : Int) - box.m = x := by lia
  have row : ((y + box.k).toNat : Int) - box.k = y := by lia
  simp only [board, square, column, row]

theorem Box.eq_square {s : Square} {x y} (inside : box.Has x y) :
    s = box.square x y ↔ s.column - box.m = x ∧ s.row - box.k = y := by
  cases s
  simp only [square, Square.mk.injEq]
  lia

/-- The gap changes places with a piece of its own colour. -/
theorem Box.leads_of_legal {c x y x' y'} (here : box.Has x y) (there : box.Has x' y') (apart : ¬(x' = x ∧ y' = y))
    (same : c x' y' = c x y) (legal : Legal (box.board ⟨c, x, y⟩) ⟨box.square x' y', box.square x y⟩) :
    ∃ move, Leads (box.board ⟨c, x, y⟩) [move] (box.board ⟨c, x', y'⟩) := by
  have after : (box.board ⟨c, x, y⟩).after ⟨box.square x' y', box.square x y⟩ = box.board ⟨c, x', y'⟩ := by
    funext s
    simp only [Board.after, board_square there, eq_square here, eq_square there]
    grind [board]
  exact ⟨_, .move legal (after ▸ .stay)⟩

theorem Box.legal_slide {c : Colouring} {x y x' y'} (here : box.Has x y) (there : box.Has x' y')
    (sends : Sends (c x y) x y x' y') (same : c x' y' = c x y) :
    Legal (box.board ⟨c, x, y⟩) ⟨box.square x' y', box.square x y⟩ := by
  let d : Direction := if y' = y then .right else .down
  have gap := box.board_square (state := ⟨c, x, y⟩) here
  have piece := box.board_square (state := ⟨c, x, y⟩) there
  obtain ⟨colour | colour, _⟩ := sends
  · exact .slideB d _ _ (by grind [square, Square.next]) (by grind) (by grind [cell])
  · exact .slideA d _ _ (by grind [square, Square.next]) (by grind [cell]) (by grind)

theorem Box.legal_jump {c : Colouring} {x y x' y' x'' y''} (here : box.Has x y) (there : box.Has x'' y'')
    (sends : Sends (c x y) x y x' y') (_ : x'' - x' = x' - x) (_ : y'' - y' = y' - y)
    (over : c x' y' = -c x y) (same : c x'' y'' = c x y) :
    Legal (box.board ⟨c, x, y⟩) ⟨box.square x'' y'', box.square x y⟩ := by
  let d : Direction := if y' = y then .right else .down
  have gap := box.board_square (state := ⟨c, x, y⟩) here
  have passed := box.board_square (state := ⟨c, x, y⟩) (x := x') (y := y') (by lia)
  have piece := box.board_square (state := ⟨c, x, y⟩) there
  obtain ⟨colour | colour, _⟩ := sends
  · exact .jumpB d _ (box.square x' y') _ (by grind [square, Square.next]) (by grind [square, Square.next])
      (by grind) (by grind [cell]) (by grind [cell])
  · exact .jumpA d _ (box.square x' y') _ (by grind [square, Square.next]) (by grind [square, Square.next])
      (by grind [cell]) (by grind [cell]) (by grind)

/-! ## Walks -/

/-- There is only wall beyond the box. -/
def Box.Walled (box : Box) (state : State) : Prop := ∀ x y, state.colour x y ≠ 0 → box.Has x y

theorem Walk.walled {first last spared} (walk : Walk box first last spared) (walled : box.Walled first) :
    box.Walled last := by
  induction walk <;> grind [Box.Walled]

/-- The prices paid, and the distance that the gap has gone towards its next turn. -/
def Box.progress (box : Box) (state : State) : Int :=
  box.paid state.colour + state.colour state.x state.y * (state.x + state.y)

/-- A move makes 2 of progress, less 1 if it is a slide, and a turn makes 1. -/
theorem Walk.leads {first last spared} (walk : Walk box first last spared) (walled : box.Walled first) :
    ∃ moves, Leads (box.board first) moves (box.board last) ∧
      2 * moves.length + spared = box.progress last - box.progress first := by
  induction walk with
  | stay => exact ⟨[], .stay, by simp⟩
  | append walk _ ih₁ ih₂ =>
    obtain ⟨early, before, _⟩ := ih₁ walled
    obtain ⟨late, after, _⟩ := ih₂ (walk.walled walled)
    exact ⟨early ++ late, before.append after, by grind⟩
  | @turn c c' x y piece before after rest =>
    have unseen : box.board ⟨c', x, y⟩ = box.board ⟨c, x, y⟩ := by funext s; grind [Box.board]
    have := Box.paid_turn piece before after rest
    exact ⟨[], unseen ▸ .stay, by grind [Box.progress]⟩
  | @slide c x y x' y' sends same =>
    have here := walled x y (by grind [Sends])
    have there := walled x' y' (by grind [Sends])
    obtain ⟨_, leads⟩ := box.leads_of_legal here there (by grind [Sends]) same (box.legal_slide here there sends same)
    refine ⟨_, leads, ?_⟩
    obtain ⟨colour | colour, _⟩ := sends <;> simp only [Box.progress, same, colour, List.length] <;> lia
  | @jump c x y x' y' x'' y'' sends across down over same =>
    have here := walled x y (by grind [Sends])
    have there := walled x'' y'' (by grind [Sends])
    have legal := box.legal_jump here there sends across down over same
    obtain ⟨_, leads⟩ := box.leads_of_legal here there (by grind [Sends]) same legal
    refine ⟨_, leads, ?_⟩
    obtain ⟨colour | colour, _⟩ := sends <;> simp only [Box.progress, same, colour, List.length] <;> lia

/-! ## The start and the goal -/

abbrev Box.puzzle (box : Box) : Puzzle := grid (2 * box.k + 1) (2 * box.m + 1)

/-- The number of pieces of one colour. -/
def Box.side (box : Box) : Nat := box.k * (2 * box.m + 1) + box.m

theorem Box.cells_eq : box.puzzle.cells = sides box.side box.side := by
  have : (2 * box.k + 1) * (2 * box.m + 1) = 2 * box.side + 1 := by grind [side]
  simp only [grid, this]
  congr <;> lia

/-- Reading order lists the cells of colour −1, the centre, and the cells of colour 1. -/
theorem Box.layOut_eq (early late : Cell) (s : Square) :
    layOut (2 * box.m + 1) (.replicate box.side early ++ .gap :: .replicate box.side late) s =
      let home := box.home (s.column - box.m) (s.row - box.k)
      if s.column = box.m ∧ s.row = box.k then .gap
      else if home = -1 then early else if home = 1 then late else .wall := by
  have above (h : s.row + 1 ≤ box.k) := Nat.mul_le_mul_right (2 * box.m + 1) h
  have below (h : box.k + 1 ≤ s.row) := Nat.mul_le_mul_right (2 * box.m + 1) h
  have inside (h : s.row ≤ box.k + box.k) := Nat.mul_le_mul_right (2 * box.m + 1) h
  have beyond (h : box.k + box.k + 1 ≤ s.row) := Nat.mul_le_mul_right (2 * box.m + 1) h
  have middle (h : s.row = box.k) := congrArg (· * (2 * box.m + 1)) h
  have side : box.side = box.k * (2 * box.m + 1) + box.m := rfl
  simp only [Nat.add_mul] at above below inside beyond middle
  have entry (i n : Nat) : (List.replicate n early ++ .gap :: .replicate n late).getD i .wall =
      if i < n then early else if i = n then .gap else if i ≤ 2 * n then late else .wall := by grind
  simp only [layOut, entry, home]
  generalize s.row * (2 * box.m + 1) = a, box.k * (2 * box.m + 1) = b at *
  grind (splits := 30)

theorem Box.board_start {state : State} (start : state.IsStart box) : box.board state = box.puzzle.start := by
  funext s
  have := start.colour (s.column - box.m) (s.row - box.k)
  rw [Puzzle.start, cells_eq, sides, List.append_assoc]
  refine .trans ?_ (box.layOut_eq .A .B s).symm
  grind [board, cell, start.x, start.y]

theorem Box.board_goal {state : State} (start : state.IsStart box) : box.board state.swapped = box.puzzle.goal := by
  funext s
  have := start.colour (s.column - box.m) (s.row - box.k)
  have reversed : box.puzzle.cells.reverse = .replicate box.side .B ++ .gap :: .replicate box.side .A := by
    simp [cells_eq, sides]
  rw [Puzzle.goal, reversed]
  refine .trans ?_ (box.layOut_eq .B .A s).symm
  simp only [board, cell, State.swapped, start.x, start.y]
  grind

/-- A walk that turns every cell is a solution, which saves half as many moves as it spares slides. -/
theorem Walk.solvable {first last : State} {spared} (walk : Walk box first last.swapped spared)
    (start : first.IsStart box) (goal : last.IsStart box) :
    ∃ n : Nat, box.puzzle.SolvableIn n ∧ 2 * n + spared = 2 * box.ball := by
  obtain ⟨moves, leads, length⟩ := walk.leads fun x y => by
    have := start.colour x y
    grind [Box.home]
  rw [Box.board_start start, Box.board_goal goal] at leads
  rw [Box.progress, Box.progress, Box.paid_start start, Box.paid_goal goal] at length
  exact ⟨_, ⟨moves, leads, rfl⟩, by simpa [State.swapped, start.x, start.y, goal.x, goal.y] using length⟩

end Frogswap.Diamond
