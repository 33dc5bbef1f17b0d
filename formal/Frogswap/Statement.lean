/-!
# The puzzle, and what is claimed of it

This file is all that a reader must check. `Frogswap.lean` proves each of the claims with which it ends.

A's and B's stand on a board with a gap, and must change sides: `AAA_BBB` is to become `BBB_AAA`. An A moves right or
down, and a B left or up. A piece slides into the gap next to it, or jumps one piece of the other colour into the gap.

To read Lean: `f x` is f(x), and `x.f` is too. `⟨x, y⟩` is a pair, `[]` the empty list, `x :: rest` a list that begins
with x, and `++` joins lists. A `Prop` is a statement. An `inductive` one holds in the cases listed and in no other,
where `p → q → r` says that p and q give r.
-/

namespace Frogswap

/-! ## Boards -/

/-- Rows count down from 0, and columns count to the right from 0. -/
structure Square where
  row : Nat
  column : Nat
  deriving DecidableEq

inductive Cell where
  | A | B | gap | wall
  deriving DecidableEq

/-- A board says what each square holds. Beyond its edge there is only wall. -/
abbrev Board := Square → Cell

/-- The board that has these cells in reading order, so many to a row. -/
def layOut (columns : Nat) (cells : List Cell) : Board := fun s =>
  if s.column < columns then cells.getD (s.row * columns + s.column) .wall else .wall

/-! ## Moves -/

inductive Direction where
  | right | down

def Square.next (s : Square) : Direction → Square
  | .right => ⟨s.row, s.column + 1⟩
  | .down => ⟨s.row + 1, s.column⟩

structure Move where
  source : Square
  target : Square
  deriving DecidableEq

/-- The four kinds of move. The squares s, t and u follow one another in the direction d. -/
inductive Legal (board : Board) : Move → Prop where
  /-- `A_` becomes `_A`. -/
  | slideA (d s t) : t = s.next d → board s = .A → board t = .gap → Legal board ⟨s, t⟩
  /-- `_B` becomes `B_`. -/
  | slideB (d s t) : t = s.next d → board s = .gap → board t = .B → Legal board ⟨t, s⟩
  /-- `AB_` becomes `_BA`. -/
  | jumpA (d s t u) : t = s.next d → u = t.next d → board s = .A → board t = .B → board u = .gap → Legal board ⟨s, u⟩
  /-- `_AB` becomes `BA_`. -/
  | jumpB (d s t u) : t = s.next d → u = t.next d → board s = .gap → board t = .A → board u = .B → Legal board ⟨u, s⟩

/-- A move takes the piece to its target, and leaves a gap behind. -/
def Board.after (board : Board) (move : Move) : Board := fun s =>
  if s = move.target then board move.source else if s = move.source then .gap else board s

/-- `Leads board moves last` says that the moves are legal in turn, and take `board` to `last`. -/
inductive Leads : Board → List Move → Board → Prop where
  | stay {board} : Leads board [] board
  | move {board move rest last} :
      Legal board move → Leads (board.after move) rest last → Leads board (move :: rest) last

/-! ## Puzzles -/

structure Puzzle where
  columns : Nat
  cells : List Cell

def Puzzle.start (puzzle : Puzzle) : Board := layOut puzzle.columns puzzle.cells

/-- The goal is the start read backwards. -/
def Puzzle.goal (puzzle : Puzzle) : Board := layOut puzzle.columns puzzle.cells.reverse

def Puzzle.Solution (puzzle : Puzzle) (moves : List Move) : Prop := Leads puzzle.start moves puzzle.goal

def Puzzle.Reachable (puzzle : Puzzle) (board : Board) : Prop := ∃ moves, Leads puzzle.start moves board

/-- The cells `A…A_B…B`, with a A's and b B's. -/
def sides (a b : Nat) : List Cell := List.replicate a .A ++ [.gap] ++ List.replicate b .B

def row (a b : Nat) : Puzzle := { columns := a + 1 + b, cells := sides a b }

/-- For odd sides, the gap is in the centre: `grid 3 3` is `AAA`, `A_B` and `BBB`. The division rounds down. -/
def grid (rows columns : Nat) : Puzzle := { columns, cells := sides (rows * columns / 2) (rows * columns / 2) }

/-! ## The claims -/

/-- Exactly n things have the property: they make a list of length n without duplicates. -/
def Exactly {Thing : Type} (n : Nat) (property : Thing → Prop) : Prop :=
  ∃ things : List Thing, things.length = n ∧ things.Nodup ∧ ∀ thing, thing ∈ things ↔ property thing

def Puzzle.SolvableIn (puzzle : Puzzle) (n : Nat) : Prop := ∃ moves, puzzle.Solution moves ∧ moves.length = n

def Puzzle.NeedsAtLeast (puzzle : Puzzle) (n : Nat) : Prop := ∀ moves, puzzle.Solution moves → moves.length ≥ n

def TwoSolutions : Prop := ∀ a b, (a ≥ 2 ∧ b ≥ 2) ∨ (a = 1 ∧ b = 1) → Exactly 2 (row a b).Solution

def ThreeSolutions : Prop := Exactly 3 (row 1 2).Solution

def SolutionLength : Prop := ∀ a b, a ≥ 1 → b ≥ 1 →
  (∃ moves, (row a b).Solution moves) ∧ ∀ moves, (row a b).Solution moves → moves.length = a * b + a + b

def FewestMoves5x5 : Prop := (grid 5 5).SolvableIn 47 ∧ (grid 5 5).NeedsAtLeast 47

def FewestMoves7x7 : Prop := (grid 7 7).SolvableIn 117 ∧ (grid 7 7).NeedsAtLeast 117

def Solution9x9 : Prop := (grid 9 9).SolvableIn 234

def Solution11x11 : Prop := (grid 11 11).SolvableIn 410

def ThreeColumns : Prop := ∀ r, r % 2 = 1 →
  (∃ moves, (grid r 3).Solution moves) ∧ ∀ moves, (grid r 3).Solution moves → moves.length = 3 * (r + 1) ^ 2 / 4

/-- The first term is the length of the construction in Rouse Ball's book. -/
def DiamondSaving : Prop := ∀ m, m ≥ 2 → ∃ n,
  (grid (2 * m + 1) (2 * m + 1)).SolvableIn n ∧ n ≤ 2 * m * (m + 1) * (m + 2) - (m - 1) * (m - 2) / 2

def fibonacci : Nat → Int
  | 0 => 0
  | 1 => 1
  | n + 2 => fibonacci (n + 1) + fibonacci n

def StatesFormula : Prop := ∀ n : Nat, n ≥ 1 → ∃ states, Exactly states (row n n).Reachable ∧
  states = 24 * 2 ^ n - 18 * fibonacci (n + 1) - 12 * fibonacci n - 2 * n ^ 2 - 7 * n - 3

end Frogswap
