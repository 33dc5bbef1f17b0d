import Frogswap.Reach

/-!
# Replaying a solution

With one gap, a solution is given by its *tour*: the squares that the gap visits, numbered from 0 in reading order.
Each move starts where the gap goes next.

A `Board` is a function, which grows with every move. So the replay keeps the board in the bits of a number, on which
the kernel does arithmetic at once.
-/

namespace Frogswap

/-- A board with one gap and no walls inside it. -/
structure Packed where
  gap : Nat
  /-- Bit i says whether the piece on square i is an A. The gap's bit means nothing. -/
  bits : Nat

namespace Packed

def ofCells (cells : List Cell) : Packed where
  gap := cells.idxOf .gap
  bits := cells.foldr (fun cell bits => 2 * bits + if cell = .A then 1 else 0) 0

def cell (packed : Packed) (index : Nat) : Cell :=
  if index = packed.gap then .gap else if packed.bits.testBit index then .A else .B

def cells (packed : Packed) (puzzle : Puzzle) : List Cell := (List.range puzzle.cells.length).map packed.cell

def board (packed : Packed) (puzzle : Puzzle) : Board := fun s =>
  let index := s.row * puzzle.columns + s.column
  if s.column < puzzle.columns ∧ index < puzzle.cells.length then packed.cell index else .wall

/-- The piece on this square goes to the gap. -/
def move (packed : Packed) (puzzle : Puzzle) (source : Nat) : Move := ⟨puzzle.square source, puzzle.square packed.gap⟩

def after (packed : Packed) (source : Nat) : Packed where
  gap := source
  bits := if packed.bits.testBit source = packed.bits.testBit packed.gap then packed.bits
    else packed.bits ^^^ 2 ^ packed.gap

variable {packed : Packed} {puzzle : Puzzle}

theorem board_eq_layOut : packed.board puzzle = layOut puzzle.columns (packed.cells puzzle) := by
  funext s
  grind [board, layOut, cells]

theorem cell_after {source index} : (packed.after source).cell index =
    if index = packed.gap then packed.cell source else if index = source then .gap else packed.cell index := by
  grind [cell, after]

theorem board_after {source} (legal : Legal (packed.board puzzle) (packed.move puzzle source)) :
    (packed.board puzzle).after (packed.move puzzle source) = (packed.after source).board puzzle := by
  have piece := legal.source_piece
  have empty := legal.target_gap
  funext s
  have := @Puzzle.square_index puzzle s
  simp only [Board.after, move, board, cell_after, Puzzle.index_square] at *
  grind [@Puzzle.index_square puzzle source, @Puzzle.index_square puzzle packed.gap]

end Packed

namespace Puzzle

/-- The gap can visit these squares in turn, and the puzzle is then solved. -/
def replays (puzzle : Puzzle) (packed : Packed) : List Nat → Bool
  | [] => packed.cells puzzle = puzzle.cells.reverse
  | next :: rest => Legal (packed.board puzzle) (packed.move puzzle next) && puzzle.replays (packed.after next) rest

/-- The tour is a solution. A puzzle that cannot be packed has none. -/
def solvedBy (puzzle : Puzzle) (tour : List Nat) : Bool :=
  let packed := Packed.ofCells puzzle.cells
  packed.cells puzzle = puzzle.cells && tour.head? = packed.gap && puzzle.replays packed tour.tail

variable {puzzle : Puzzle}

theorem reachesIn_of_replays {packed tour} (replayed : puzzle.replays packed tour) :
    (packed.board puzzle).ReachesIn tour.length puzzle.goal := by
  induction tour generalizing packed with
  | nil =>
    rw [Packed.board_eq_layOut, of_decide_eq_true replayed]
    exact ⟨[], .stay, rfl⟩
  | cons next rest ih =>
    simp only [replays, Bool.and_eq_true, decide_eq_true_eq] at replayed
    obtain ⟨_, leads, length⟩ := ih replayed.2
    rw [← Packed.board_after replayed.1] at leads
    exact ⟨_, .move replayed.1 leads, by simpa⟩

theorem solvableIn_of_tour {n} (tour : List Nat) (checked : puzzle.solvedBy tour ∧ tour.tail.length = n) :
    puzzle.SolvableIn n := by
  simp only [solvedBy, Bool.and_eq_true, decide_eq_true_eq] at checked
  obtain ⟨⟨⟨start, -⟩, replayed⟩, rfl⟩ := checked
  have solved := reachesIn_of_replays replayed
  rwa [Packed.board_eq_layOut, start] at solved

end Puzzle
end Frogswap
