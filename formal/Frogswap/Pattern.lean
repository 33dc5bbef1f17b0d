import Frogswap.Statement

/-!
# Legal moves as data

A pattern is a move with the cells that it needs. A puzzle has finitely many, so programs can run through them.
-/

namespace Frogswap

structure Pattern where
  piece : Cell
  move : Move
  /-- The square that a jump passes, with the piece on it. A slide has none. -/
  jumped : Option (Square × Cell)
  deriving DecidableEq

namespace Pattern

def needs (p : Pattern) : List (Square × Cell) := (p.move.source, p.piece) :: (p.move.target, .gap) :: p.jumped.toList

def Fits (p : Pattern) (board : Board) : Prop := ∀ need ∈ p.needs, board need.1 = need.2

instance {p : Pattern} {board} : Decidable (p.Fits board) := List.decidableBAll ..

/-- The patterns whose first square in reading order is s. -/
def startingAt (s : Square) : List Pattern := [Direction.right, .down].flatMap fun d =>
  let t := s.next d
  let u := t.next d
  [⟨.A, ⟨s, t⟩, none⟩, ⟨.B, ⟨t, s⟩, none⟩, ⟨.A, ⟨s, u⟩, some (t, .B)⟩, ⟨.B, ⟨u, s⟩, some (t, .A)⟩]

theorem needs_no_wall {p : Pattern} {s} (mem : p ∈ startingAt s) : ∀ need ∈ p.needs, need.2 ≠ .wall := by
  revert p
  simp [startingAt, needs]

theorem source_ne_target {p : Pattern} {s} (mem : p ∈ startingAt s) : p.move.source ≠ p.move.target := by
  revert p
  cases s
  simp +arith [startingAt, Square.next]

end Pattern

theorem legal_iff_fits {board move} : Legal board move ↔
    ∃ s ∈ [move.source, move.target], ∃ p ∈ Pattern.startingAt s, p.move = move ∧ p.Fits board := by
  constructor
  · intro legal
    cases legal with | _ d => cases d <;> simp_all [Pattern.startingAt, Pattern.Fits, Pattern.needs]
  · rintro ⟨s, -, p, mem, rfl, fits⟩
    obtain ⟨d, -, mem⟩ := List.mem_flatMap.1 mem
    simp only [List.mem_cons, List.not_mem_nil, or_false] at mem
    rcases mem with rfl | rfl | rfl | rfl <;> simp [Pattern.Fits, Pattern.needs] at fits
    · exact .slideA d _ _ rfl fits.1 fits.2
    · exact .slideB d _ _ rfl fits.2 fits.1
    · exact .jumpA d _ _ _ rfl rfl fits.1 fits.2.2 fits.2.1
    · exact .jumpB d _ _ _ rfl rfl fits.2.1 fits.2.2 fits.1

instance {board move} : Decidable (Legal board move) := decidable_of_iff _ legal_iff_fits.symm

/-! ## The squares and patterns of a puzzle -/

namespace Puzzle

variable {puzzle : Puzzle}

/-- The squares count from 0 in reading order. -/
def square (puzzle : Puzzle) (index : Nat) : Square := ⟨index / puzzle.columns, index % puzzle.columns⟩

theorem index_square {index} :
    (puzzle.square index).row * puzzle.columns + (puzzle.square index).column = index := Nat.div_add_mod' ..

theorem square_index {s : Square} (inside : s.column < puzzle.columns) :
    puzzle.square (s.row * puzzle.columns + s.column) = s := by
  rw [square, Nat.mul_add_mod_of_lt inside, Nat.mul_comm, Nat.mul_add_div (by omega), Nat.div_eq_of_lt inside]
  rfl

def squares (puzzle : Puzzle) : List Square := (List.range puzzle.cells.length).map puzzle.square

theorem squares_nodup : puzzle.squares.Nodup := by
  refine List.nodup_range.map _ fun i j ne eq => ne ?_
  obtain ⟨rows, columns⟩ := Square.mk.inj eq
  rw [← Nat.div_add_mod i puzzle.columns, rows, columns, Nat.div_add_mod]

/-- The board has only wall outside the puzzle's squares. -/
def Contains (puzzle : Puzzle) (board : Board) : Prop := ∀ s, board s ≠ .wall → s ∈ puzzle.squares

theorem contains_layOut {cells : List Cell} (size : cells.length = puzzle.cells.length) :
    puzzle.Contains (layOut puzzle.columns cells) := by
  intro ⟨r, c⟩ filled
  have inside : c < puzzle.columns ∧ r * puzzle.columns + c < cells.length := by grind [layOut]
  exact List.mem_map.2 ⟨r * puzzle.columns + c, by grind, square_index (s := ⟨r, c⟩) inside.1⟩

theorem contains_start : puzzle.Contains puzzle.start := contains_layOut rfl

theorem contains_goal : puzzle.Contains puzzle.goal := contains_layOut List.length_reverse

theorem Contains.after {board move} (inside : puzzle.Contains board) (legal : Legal board move) :
    puzzle.Contains (board.after move) := by
  cases legal <;> grind [Contains, Board.after]

def patterns (puzzle : Puzzle) : List Pattern :=
  (puzzle.squares.flatMap Pattern.startingAt).filter (·.needs.all (·.1 ∈ puzzle.squares))

theorem exists_pattern {board move} (inside : puzzle.Contains board) (legal : Legal board move) :
    ∃ p ∈ puzzle.patterns, p.move = move ∧ p.Fits board := by
  obtain ⟨s, isEnd, p, mem, rfl, fits⟩ := legal_iff_fits.1 legal
  have needs : ∀ need ∈ p.needs, need.1 ∈ puzzle.squares := fun need needed =>
    inside _ (fits need needed ▸ Pattern.needs_no_wall mem need needed)
  have first : s ∈ puzzle.squares := by simp [Pattern.needs] at needs; grind
  exact ⟨p, List.mem_filter.2 ⟨List.mem_flatMap.2 ⟨s, first, mem⟩, by simpa using needs⟩, rfl, fits⟩

/-- `Leads` with a pattern for each move. -/
inductive Plays (puzzle : Puzzle) : Board → List Pattern → Board → Prop where
  | stay {board} : Plays puzzle board [] board
  | move {board p rest last} : p ∈ puzzle.patterns → p.Fits board → Plays puzzle (board.after p.move) rest last →
      Plays puzzle board (p :: rest) last

theorem exists_plays {board moves last} (inside : puzzle.Contains board) (leads : Leads board moves last) :
    ∃ play, puzzle.Plays board play last ∧ play.length = moves.length := by
  induction leads with
  | stay => exact ⟨[], .stay, rfl⟩
  | move legal _ ih =>
    obtain ⟨play, plays, length⟩ := ih (inside.after legal)
    obtain ⟨p, mem, rfl, fits⟩ := exists_pattern inside legal
    exact ⟨p :: play, .move mem fits plays, by simpa⟩

end Puzzle
end Frogswap
