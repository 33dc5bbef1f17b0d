import Frogswap.Grid.Travel
import Frogswap.ThreeColumns.Central

/-!
# The balance counts the slides

In a row, a slide adds 1 to the number of B's less the number of A's that lie before the gap, and a jump adds nothing.
The same holds of a solution on three columns, with the right meaning of "before". In the gap's own column those squares
are the ones above it. In another column they are the upper half, with the middle row if the column is to the left.

```
x x x      x x x      x x x
_ x x      x x x      x x x
. . .      x x .      x x x
. . .      . _ .      . . x
. . .      . . .      . . _
```

So a move within a column or along the middle row changes the balance as it would in a row. So does a slide across
next to the middle row: there the piece stays on its side of the gap, and one of its colour changes sides instead.
-/

namespace Frogswap.ThreeColumns

variable {k : Nat} {board : Board} {move : Move}

def sign : Cell → Int
  | .A => -1
  | .B => 1
  | _ => 0

/-- So many squares at the top of the column lie before the gap. -/
def depth (k : Nat) (gap : Square) (column : Nat) : Nat :=
  if column < gap.column then k + 1 else if column = gap.column then gap.row else k

/-- The number of B's before the gap, less the number of A's. -/
def balance (k : Nat) (board : Board) (gap : Square) : Int :=
  tally sign board 0 (depth k gap 0) + tally sign board 1 (depth k gap 1) + tally sign board 2 (depth k gap 2)

/-- The balance rises by 2 less the distance that the piece goes: by 1 with a slide, and not at all with a jump. -/
theorem balance_after (uses : (puzzle k).Uses board move) :
    balance k (board.after move) move.source + advance move.target (board move.source)
      = balance k board move.target + advance move.source (board move.source) + 2 := by
  have central := central_of_uses uses
  have within := within_of_legal uses.reachable.contains uses.legal
  simp only [balance, tally_after uses.legal (weight := sign) rfl]
  -- What is left is arithmetic, for each kind of move in each direction from each column.
  cases uses.legal with
  | _ d s =>
    obtain ⟨y, c⟩ := s
    cases d <;> simp only [Square.next] at * <;> subst_vars
    all_goals obtain rfl | rfl | rfl : c = 0 ∨ c = 1 ∨ c = 2 := by grind
    all_goals cases central <;> subst_vars <;> simp_all +arith [depth, tally, sign, advance]

end Frogswap.ThreeColumns
