//! What `count` says of its rows: hypotheses, fitted formulas and conjectures.

use crate::{counted, run};

#[test]
fn findings_name_the_first_exception() {
    run("count --n 1..5").ends(0, "[enumerated] There are exactly 2 solutions for every N from 1 to 5.");
    run("count --n 0..5")
        .ends(0, "first counterexample is classic-0 (N = 0), which has 1 solution")
        .ends(0, "equal N(N+2)");
    run("count --a 1..6 --b 1..6").ends(0, "10 of 36").ends(0, "one side has a single piece");
    run("count --n 1..4 --distances 1,2,3 --jump-over any").ends(0, "fewest moves differ from N(N+2)");
    run("count --n 100").ends(0, "[proved] There are exactly 2");
    run("count --puzzle no-slides-3").ends(0, "there is no solution");
}

#[test]
fn a_finding_names_exactly_the_rows_that_it_is_true_of() {
    run("count --n 1..5 --gaps 1..2")
        .ends(0, "There are exactly 2 solutions for every N from 1 to 5 with gaps = 1.")
        .ends(0, "equal N(N+2·gaps) for every N from 1 to 5 with gaps = 1 and 2.");
    run("count --n 2,4,6..9").ends(0, "exactly 2 solutions for N = 2, 4 and 6 to 9.");
    run("count --a 1..4 --b 2..4").ends(0, "2 solutions for every a from 2 to 4 with every b from 2 to 4.");
    run("count --a 1..2 --b 1..2").ends(0, "2 solutions for classic-1 and classic-2.");
    run("count --a 1..3 --b 2..4 --expect '1/(a*b-2) = 1/(a*b-2)'").ends(0, "for each of the 8 tested puzzles.");
    let scattered = run("count --a 1..6 --b 1..6 --distances 2,3 --jump-over any --columns min_moves").ok().err;
    assert!(scattered.lines().all(|line| line.matches("distances=").count() <= 1), "{scattered}");
    run("count --n 1..3 --rules classic --rules reversible")
        .ends(0, "For every N from 1 to 3 under the rules reversible, there are infinitely many solutions.");
    run("count --grid 3,5x3,5 --columns min_moves").ends(0, "grid-5x5 (47 against 48)");
}

#[test]
fn the_lore_of_rows_is_put_only_to_studies_of_rows() {
    for flags in ["--puzzle square-3", "--grid 1..3x3", "--n 2 --puzzle square-3", "--n 3 --goal AA_ABBB"] {
        let said = run(&format!("count {flags}")).ok().err;
        assert!(!said.contains("not 2") && !said.contains("exactly 2") && !said.contains("N(N+"), "{flags}: {said}");
    }
    run("count --start AB_/BA#  --goal _AB/AB#").ends(0, "there is no solution");
    run("count --puzzle square-3 --rules reversible").ends(0, "infinitely many solutions");
}

#[test]
fn a_stopped_row_is_never_worded_as_an_exception() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--a 2..4 --b 2..4 --columns start,goal,rules,solutions,min_moves,engine --format csv";
    let whole = run(&format!("count {flags}")).ok().out;
    let finished = whole.lines().skip(1).take(8).map(|line| format!("{line},\n"));
    let csv = "start,goal,rules,solutions,min_moves,engine,stopped\nAAAA_BBBB,BBBB_AAAA,classic,,,sweep,time\n";
    std::fs::write(folder.path().join("rows.csv"), csv.to_owned() + &String::from_iter(finished)).unwrap();
    let said = crate::run_in(folder.path(), "report --from rows.csv", "")
        .ends(0, "There are exactly 2 solutions for each of the 8 tested puzzles.")
        .ends(0, "equal ab + a + b for each of the 8 tested puzzles.");
    assert!(!said.out.contains(" but "), "{}", said.out);
}

#[test]
fn every_unsolvable_size_is_named() {
    let flags = "--n 1..3,5 --distances 2,3 --jump-over any";
    let unsolvable: Vec<_> =
        counted(flags).into_iter().filter(|row| row["solutions"] == "0").map(|row| row["a"].clone()).collect();
    let (last, others) = unsolvable.split_last().unwrap();
    run(&format!("count {flags}"))
        .ends(0, &format!("For N = {} and {last} under the rules distances=2+3", others.join(", ")));
}

#[test]
fn a_formula_is_fitted_only_if_terms_are_left_to_confirm_it() {
    run("count --n 1..8 --columns fatal_moves")
        .ends(0, "[fitted] fatal_moves(N) = 2·N^2 − 2, for N ≥ 1")
        .ends(0, "Found from N = 1 to 5, and confirmed on 6 to 8");
    run("count --a 1..12 --b 1 --columns solutions")
        .ends(0, "[fitted] solutions(a) = F(a+1) + F(a), for a ≥ 1 with b = 1");
    for too_few in ["--n 1..5", "--n 1..9 --columns states", "--n 1,2,4,5,7,8,10,11 --columns fatal_moves"] {
        assert!(!run(&format!("count {too_few}")).ok().err.contains("fitted"), "{too_few}");
    }
}

#[test]
fn any_evenly_spaced_values_are_fitted() {
    let odd_boards = "[fitted] min_moves(rows) = (3/4)·rows^2 + (3/2)·rows + 3/4, for odd rows ≥ 3 with ";
    run("count --grid 3..13..2x3 --columns min_moves")
        .ends(0, odd_boards)
        .ends(0, "rows = 3 to 7, and confirmed on 9 to 13");
    // The boards with an even number of rows have two gaps, and are too few here for a sequence of their own.
    let mixed = run("count --grid 2..5,7..13..2x3 --columns min_moves").ends(0, odd_boards).err;
    assert_eq!(mixed.matches("[fitted]").count(), 1, "{mixed}");
    run("count --n 1..16..3 --columns fatal_moves").ends(0, "= 2·N^2 − 2, for N = 1, 4, 7 and so on");
    run("count --a 2..20..2 --b 1 --columns solutions").ends(0, "obeys x(a) = 3·x(a−2) − x(a−4), for even a ≥ 6");
    run("count --a 1..25..2 --b 1 --gaps 1 --columns solutions").ends(0, "for odd a ≥ 5");
}

#[test]
fn a_formula_that_has_a_proof_is_not_called_fitted() {
    for sizes in ["1..8", "2..14..2", "100..110"] {
        let run = run(&format!("count --n {sizes} --columns solvable_states"));
        assert!(!run.ends(0, "[proved] solvable_states(N) = 2·N^2 + 4·N, for N ≥ 1").err.contains("fitted"));
    }
    run("count --n 1..9 --gaps 1..2 --columns solvable_states,jumps")
        .ends(0, "[proved] solvable_states(N) = 2·N^2 + 4·N, for N ≥ 1 with ")
        .ends(0, "[fitted] jumps(N) = N^2");
}

#[test]
fn a_conjecture_holds_or_has_a_first_counterexample() {
    run("count --a 1..3 --b 1..3 --gaps 1..3 --columns name --expect 'min_moves = a*b + gaps*(a+b)'")
        .ends(0, "a*b + gaps*(a+b) holds for");
    run("count --n 1..3 --gaps 1..2 --expect 'a = b' --expect 'min_moves = n*(n+2)'")
        .ends(1, "fails for 3 of 6 puzzles. The first counterexample is gaps-2-1 (N = 1, gaps = 2)")
        .ends(1, "the left side is 5 and the right side is 3");
    run("count --a 1 --b 200 --expect 'solutions = fib(b+2)'").ends(0, "[proved] The conjecture");
    run("count --a 1 --b 200 --expect 'solutions = fib(b+2) + 1'").ends(1, "counterexample is sides-1-200");
    run("count --puzzle no-slides-3 --expect 'min_moves = 15'").ends(1, "there is no solution");
    run("count --n 2 --rules reversible --expect 'solutions = 2'").ends(1, "solutions is infinite");
    run("count --grid 3,5x3,5 --columns name --expect 'min_moves >= floor(rows*cols/2) + max(mod(a, 2), 5)'").ok();
    run("count --n 1..4 --expect 'min_moves < 15'")
        .ends(1, "fails for 2 of 4 puzzles. The first counterexample is classic-3");
    run("count --puzzle no-slides-3 --expect 'min_moves >= 1'").ends(1, "there is no solution");
}

#[test]
fn a_conjecture_is_not_said_to_hold_where_it_was_not_tested() {
    run("count --a 2 --b 2..3 --expect 'min_moves = n*(n+2)'")
        .ends(0, "holds for classic-2")
        .ends(0, "not tested on 1 puzzle");
    run("count --n 2 --rules reversible --expect 'random_win = 1'").ends(1, "[undecided] The conjecture");
}

#[test]
fn an_unusable_conjecture_is_refused_before_any_row() {
    for (flags, saying) in [
        ("--n 3 --expect 'states = 2n'", "cannot read the formula"),
        ("--n 1..3 --expect 'states = n^9^9^9'", "20,000 digits"),
        ("--a 2 --b 3 --expect 'states = n'", "equal sides"),
    ] {
        assert!(run(&format!("count --format csv {flags}")).ends(2, saying).out.is_empty(), "{flags}");
    }
    run("count --n 3 --expect 'states = 2^2^states'").ends(2, "20,000 digits for classic-3");
}

#[test]
fn a_power_over_spaced_values_is_written_in_their_index() {
    let folder = tempfile::tempdir().unwrap();
    // The counts are made up, as no small family of puzzles grows by a plain power.
    let row =
        |k: usize| format!("{0}__{1},{1}__{0},classic,{2}\n", "A".repeat(3 * k + 1), "B".repeat(3 * k + 1), 5 << k);
    std::fs::write(
        folder.path().join("rows.csv"),
        "start,goal,rules,states\n".to_owned() + &String::from_iter((1..8).map(row)),
    )
    .unwrap();
    crate::run_in(folder.path(), "report --from rows.csv", "")
        .ends(0, "states(N) = 5·2^k, where N = 3·k + 1, for N = 4, 7, 10 and so on");
}

#[test]
fn a_formula_may_hold_only_from_some_size_on() {
    run("count --grid 3..21..2x3 --columns shortest_solutions")
        .ends(0, "[fitted] shortest_solutions(rows) = (1/2)·rows^2 + 17·rows + 61/2, for odd rows ≥ 9 with cols = 3")
        .ends(0, "Found from rows = 9 to 15, and confirmed on 17 to 21");
}

#[test]
fn one_line_tells_of_all_fits_that_found_nothing() {
    assert_eq!(
        run("count --a 1..6 --b 3 --columns states,edges").ok().err,
        "[undecided] No formula in a was found for states or edges with b = 3.\n"
    );
    run("count --n 1..6 --gaps 2..3 --columns states").ends(0, "for states with gaps = 2 or with gaps = 3.");
    assert_eq!(run("count --a 1..5 --b 3 --columns states").ok().err, "");
}
