import Frogswap.Pattern

/-!
# Facts about moves and plays that hold on any board
-/

namespace Frogswap

variable {board middle last : Board} {move : Move} {puzzle : Puzzle}

theorem Legal.target_gap (legal : Legal board move) : board move.target = .gap := by cases legal <;> assumption

theorem Legal.source_piece (legal : Legal board move) : board move.source = .A ∨ board move.source = .B := by
  cases legal <;> simp_all

theorem Legal.straight (legal : Legal board move) :
    move.source.row = move.target.row ∨ move.source.column = move.target.column := by
  cases legal with | _ d => cases d <;> simp_all [Square.next]

def Board.OnlyGapAt (board : Board) (gap : Square) : Prop := ∀ s, board s = .gap → s = gap

theorem Board.OnlyGapAt.after {gap} (single : board.OnlyGapAt gap) (legal : Legal board move) :
    (board.after move).OnlyGapAt move.source := by
  grind [OnlyGapAt, Board.after, legal.target_gap]

theorem Leads.append {first second} (leads : Leads board first middle) (leads' : Leads middle second last) :
    Leads board (first ++ second) last := by
  induction leads with
  | stay => exact leads'
  | move legal _ ih => exact .move legal (ih leads')

/-- What every move keeps, a whole play keeps. -/
theorem Leads.preserves {P : Board → Prop} (step : ∀ {board move}, Legal board move → P board → P (board.after move))
    {moves} (leads : Leads board moves last) (first : P board) : P last := by
  induction leads with
  | stay => exact first
  | move legal _ ih => exact ih (step legal first)

/-- Some play of n moves takes the board to `last`. -/
def Board.ReachesIn (n : Nat) (board last : Board) : Prop := ∃ moves, Leads board moves last ∧ moves.length = n

theorem Board.ReachesIn.trans {m n} : board.ReachesIn m middle → middle.ReachesIn n last → board.ReachesIn (m + n) last
  | ⟨_, first, length⟩, ⟨_, second, length'⟩ => ⟨_, first.append second, by simp [*]⟩

theorem Legal.reachesIn (legal : Legal board move) (arrives : ∀ s, board.after move s = last s) :
    board.ReachesIn 1 last := ⟨[move], .move legal (funext arrives ▸ .stay), rfl⟩

namespace Puzzle

def Solvable (puzzle : Puzzle) (board : Board) : Prop := ∃ moves, Leads board moves puzzle.goal

/-- Some solution makes this move on this board. -/
structure Uses (puzzle : Puzzle) (board : Board) (move : Move) : Prop where
  reachable : puzzle.Reachable board
  legal : Legal board move
  solvable : puzzle.Solvable (board.after move)

theorem reachable_start : puzzle.Reachable puzzle.start := ⟨[], .stay⟩

theorem Reachable.after (legal : Legal board move) : puzzle.Reachable board → puzzle.Reachable (board.after move)
  | ⟨_, leads⟩ => ⟨_, leads.append (.move legal .stay)⟩

theorem Solvable.before (legal : Legal board move) : puzzle.Solvable (board.after move) → puzzle.Solvable board
  | ⟨_, leads⟩ => ⟨_, .move legal leads⟩

theorem Reachable.contains : puzzle.Reachable board → puzzle.Contains board
  | ⟨_, leads⟩ => leads.preserves (fun legal inside => inside.after legal) contains_start

end Puzzle
end Frogswap
