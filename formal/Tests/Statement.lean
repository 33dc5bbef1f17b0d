import Tests.Census
import Tests.Data

/-!
# The statement is about the puzzle that `frogswap` solves
-/

namespace Frogswap.Tests

deriving instance DecidableEq for Puzzle

#guard row 3 2 = parsePuzzle "AAA_BB"
#guard grid 3 5 = parsePuzzle "AAAAA/AA_BB/BBBBB"
#guard grid 7 7 = parsePuzzle "AAAAAAA/AAAAAAA/AAAAAAA/AAA_BBB/BBBBBBB/BBBBBBB/BBBBBBB"

-- The small classic puzzles of `counts.csv` include rows, grids and boards with several gaps.
#eval show IO Unit from do
  let puzzles ← readTable "puzzles"
  let mut compared := 0
  for known in ← readTable "counts" do
    for named in puzzles.filter (·.lookup "name" = known.lookup "name") do
      if (← field named "rules") = "classic" ∧ (← field named "goal") = "" ∧ (← number known "states") ≤ 20000 then
        for (column, count) in census (parsePuzzle (← field named "start")) do
          expect (count = (← number known column)) s!"{known} should have {count} for {column}"
        compared := compared + 1
  expect (compared ≥ 20) s!"only {compared} puzzles were compared"

end Frogswap.Tests
