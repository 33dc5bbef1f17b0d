import Lean.Data.Json
import Frogswap.Grid.Tours
import Tests.Data

/-!
# The tours are the solutions in `data/`, and the replay refuses what is no solution
-/

namespace Frogswap.Tests

open Lean

/-- A move is stored as its piece, its source and its target. -/
def readTour (name : String) : IO (List Nat) := do
  let json ← IO.ofExcept (Json.parse (← IO.FS.readFile s!"../data/grid-{name}-solution.json"))
  let moves : List (List Json) ← IO.ofExcept (fromJson? json)
  let squares := (moves.take 1).map (·.getD 2 .null) ++ moves.map (·.getD 1 .null)
  IO.ofExcept (squares.mapM Json.getNat?)

#eval show IO Unit from do
  for (name, tour) in [("7x7", tour7x7), ("9x9", tour9x9), ("11x11", tour11x11)] do
    let stored ← readTour name
    expect (tour = stored) s!"the tour of {name} should be {stored}"

#guard (row 1 1).solvedBy [1, 0, 2, 1]

-- A replay fails if it stops short, moves a piece backward, starts away from the gap, or leaves the board.
#guard !(row 1 1).solvedBy [1, 0, 2]
#guard !(row 1 1).solvedBy [1, 0, 1, 0, 2, 1]
#guard !(row 1 1).solvedBy [2, 0, 2, 1]
#guard !(row 1 1).solvedBy [1, 0, 2, 1, 4]

end Frogswap.Tests
