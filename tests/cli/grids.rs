//! `--grid`, and lists of numbers.

use crate::{column, counted, run};

#[test]
fn a_grid_holds_two_equal_sides_around_its_gaps() {
    let found = counted("--grid 3x3,4 --grid 1X5 --columns name,start");
    assert_eq!(column(&found, "name"), ["grid-3x3", "grid-3x4", "grid-1x5"]);
    assert_eq!(column(&found, "start"), ["AAA/A_B/BBB", "AAAA/A__B/BBBB", "AA_BB"]);
    let found = counted("--grid 3x3 --gaps 3 --rules any-colour --columns name,start");
    assert_eq!([&found[0]["name"], &found[0]["start"]], ["grid-3x3-gaps-3-any-colour", "AAA/___/BBB"]);
    for (flags, cause) in
        [("3x3 --gaps 2", "two equal sides"), ("0x3", "0 cells"), ("3x3,5x5", "repeat --grid"), ("9999x9999", "limit")]
    {
        run(&format!("count --grid {flags}")).ends(2, cause);
    }
}

#[test]
fn squares_of_any_size_have_bounds_from_the_distance_and_the_best_construction() {
    let found = counted("--square 3,13..17..2,999 --columns name,min_moves_at_least,min_moves_at_most,solvable");
    assert_eq!(column(&found, "name")[..2], ["grid-3x3", "grid-13x13"]);
    assert_eq!(column(&found, "min_moves_at_least"), ["12", "588", "896", "1296", "249500000"]);
    assert_eq!(column(&found, "min_moves_at_most"), ["12", "662", "993", "1419", "249875247"]);
    assert_eq!(column(&found, "solvable"), ["yes"; 5]);
    run("count --square 13 --columns min_moves").ends(3, "588 to 662 moves");
}

#[test]
fn a_list_stands_wherever_a_range_does() {
    assert_eq!(column(&counted("--n 4,2,6..8,7 --columns a"), "a"), ["4", "2", "6", "7", "8"]);
    assert_eq!(column(&counted("--a 1 --b 1,3 --gaps 2,1"), "start"), ["A__B", "A_B", "A__BBB", "A_BBB"]);
    run("count --n 1,000").ends(2, "write 1000, not 1,000");
}

#[test]
fn the_longest_solution_is_a_column() {
    let found = counted("--grid 3x5 --puzzle fore-and-aft --puzzle back-slide-3 --n 500 --columns name,max_moves");
    let longest = |name: &str| found.iter().find(|row| row["name"] == name).unwrap()["max_moves"].as_str();
    assert_eq!(
        ["grid-3x5", "fore-and-aft", "back-slide-3", "classic-500"].map(longest),
        ["27", "58", "infinite", "251000"]
    );
}

#[test]
fn every_shortest_solution_is_listed_and_no_other() {
    let lines =
        |flags: &str| Vec::from_iter(run(&format!("solve {flags} --format json")).ok().out.lines().map(String::from));
    let mut all = lines("--grid 3x5 --all");
    all.retain(|line| line.matches('[').count() == 1 + 22);
    assert_eq!((all.len(), &all), (4, &lines("--grid 3x5 --all --shortest")));
    assert_eq!(lines("--n 3 --rules reversible --all --shortest"), lines("--n 3 --rules reversible --all"));
    let nodes = crate::rows(&run("graph --grid 5x5 --only shortest --format nodes").ok().out);
    assert_eq!([&nodes[0]["moves_left"], &nodes[0]["paths_to_goal"]], ["47", "304"]);
}

#[test]
fn the_shortest_solutions_with_backward_moves_need_no_graph() {
    let puzzle = "--n 10 --rules reversible --max-memory 100MiB";
    run(&format!("solve {puzzle} --all")).ends(3, "memory limit");
    run(&format!("solve {puzzle} --all --shortest")).ends(0, "2 solutions, each of 120 moves");
    assert_eq!(crate::rows(&run(&format!("graph {puzzle} --only shortest --format nodes")).ok().out).len(), 240);
}
