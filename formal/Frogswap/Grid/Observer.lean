import Frogswap.Grid.Automaton
import Frogswap.Grid.Travel
import Frogswap.Reach

/-!
# Three small automata that accept every solution

One follows a square, one the gap, and one charges for slides. All other automata are made of these. A letter is the
index of a pattern in the puzzle's list.
-/

namespace Frogswap

/-- The pattern has squares both in these columns and outside them. -/
def Pattern.crosses (p : Pattern) (columns : List Nat) : Bool :=
  p.needs.any (·.1.column ∈ columns) && p.needs.any (·.1.column ∉ columns)

def Pattern.slidesFrom (p : Pattern) (column : Nat) : Bool := p.isSlide && p.move.source.column = column

namespace Puzzle

variable {State : Type} {puzzle : Puzzle} {play : List Pattern}

def word (puzzle : Puzzle) (play : List Pattern) : List Nat := play.map puzzle.patterns.idxOf

/-- An automaton that is described by patterns in place of letters. -/
structure Observer (State : Type) where
  sees : Pattern → Bool
  /-- Each pattern that it sees costs so much. -/
  fee : Nat := 0
  start : State
  next : State → Pattern → Option State
  mayStop : State → Bool := fun _ => true

def automaton (puzzle : Puzzle) (O : Observer State) : Automaton State :=
  let sees := (puzzle.patterns.map O.sees).toArray
  let seen := puzzle.patterns.zipIdx.filter (O.sees ·.1)
  { sees letter := sees.getD letter false
    start := O.start
    edges s := seen.filterMap fun (p, letter) => (O.next s p).map (⟨letter, O.fee, ·⟩)
    stop s := if O.mayStop s then some 0 else none }

/-- An observer can follow a play if its state keeps some relation to the board. -/
theorem Plays.runs {O : Observer State} (Tracks : State → Board → Prop) {board last s}
    (plays : puzzle.Plays board play last) (first : Tracks s board) (stops : ∀ s, Tracks s last → O.mayStop s)
    (follows : ∀ s board p, Tracks s board → p.Fits board →
      if O.sees p then ∃ t, O.next s p = some t ∧ Tracks t (board.after p.move) else Tracks s (board.after p.move)) :
    (puzzle.automaton O).Runs s (puzzle.word play) (O.fee * play.countP O.sees) := by
  induction plays generalizing s with
  | stay => exact .stop (if_pos (stops s first)) (Nat.zero_le _)
  | @move board p _ _ mem fits _ ih =>
    have letter : puzzle.patterns[puzzle.patterns.idxOf p]? = some p := by grind
    have sees : (puzzle.automaton O).sees (puzzle.patterns.idxOf p) = O.sees p := by simp [automaton, letter]
    have follows := follows s board p first fits
    split at follows
    next seen =>
      obtain ⟨t, next, tracks⟩ := follows
      refine .step O.fee t (sees.trans seen) ?_ (ih tracks stops) (by simp +arith [seen, Nat.mul_add])
      have listed := List.mk_mem_zipIdx_iff_getElem?.2 letter
      exact List.mem_filterMap.2 ⟨_, List.mem_filter.2 ⟨listed, seen⟩, by simp [next]⟩
    next unseen => exact .skip (by grind) ((ih follows stops).mono (by grind))

/-! ## A square -/

/-- The state is what the square holds. -/
def cellWatch (puzzle : Puzzle) (s : Square) : Automaton Cell := puzzle.automaton {
  sees p := p.needs.any (·.1 = s)
  start := puzzle.start s
  next cell p :=
    if (s, cell) ∉ p.needs then none
    else some (if s = p.move.target then p.piece else if s = p.move.source then .gap else cell)
  mayStop cell := cell = puzzle.goal s }

theorem cellWatch_accepts (plays : puzzle.Plays puzzle.start play puzzle.goal) (s) :
    (puzzle.cellWatch s).Accepts (puzzle.word play) 0 := by
  refine (plays.runs (fun cell board => cell = board s) rfl (by simp) ?_).mono (by simp)
  rintro _ board ⟨piece, move, _ | jumped⟩ rfl fits <;>
    simp [Pattern.Fits, Pattern.needs] at fits ⊢ <;> grind [Board.after]

/-! ## The gap -/

/-- The state says whether the gap is in these columns. It must leave them before it can enter again. -/
def gapWatch (puzzle : Puzzle) (gap : Square) (columns : List Nat) : Automaton Bool := puzzle.automaton {
  sees p := p.crosses columns
  start := gap.column ∈ columns
  next inside p :=
    if inside = decide (p.move.target.column ∈ columns) then some (p.move.source.column ∈ columns) else none }

theorem gapWatch_accepts (plays : puzzle.Plays puzzle.start play puzzle.goal) {gap}
    (single : puzzle.start.OnlyGapAt gap) (columns) : (puzzle.gapWatch gap columns).Accepts (puzzle.word play) 0 := by
  refine (plays.runs (fun inside board => ∃ gap, board.OnlyGapAt gap ∧ inside = decide (gap.column ∈ columns))
    ⟨gap, single, rfl⟩ (by simp) ?_).mono (by simp)
  rintro _ board p ⟨gap, single, rfl⟩ fits
  simp [Pattern.Fits, Pattern.needs] at fits
  have moved : (board.after p.move).OnlyGapAt p.move.source := by grind [Board.OnlyGapAt, Board.after]
  obtain rfl := single _ fits.2.1
  split
  · exact ⟨_, if_pos rfl, _, moved, rfl⟩
  · exact ⟨_, moved, by grind [Pattern.crosses, Pattern.needs]⟩

/-! ## The slides -/

/-- It charges 1 for each slide that starts in the column. -/
def toll (puzzle : Puzzle) (column : Nat) : Automaton Unit :=
  puzzle.automaton { sees p := p.slidesFrom column, fee := 1, start := (), next _ _ := some () }

theorem toll_accepts (plays : puzzle.Plays puzzle.start play puzzle.goal) (column) :
    (puzzle.toll column).Accepts (puzzle.word play) (play.countP (·.slidesFrom column)) :=
  (plays.runs (fun _ _ => True) trivial (by simp) (by simp)).mono (by simp)

end Puzzle
end Frogswap
