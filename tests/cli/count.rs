//! `count`, and the flags that choose puzzles.

use crate::{column, counted, rows, run, run_in};

#[test]
fn a_row_has_every_column_in_order() {
    assert_eq!(
        run("count --n 3 --format csv").ok().out,
        "name,start,goal,a,b,gaps,rules,arrangements,states,edges,dead_ends,solvable_states,min_moves,predicted_moves,\
         shortest_solutions,solutions,engine\nclassic-3,AAA_BBB,BBB_AAA,3,3,1,classic,140,72,82,13,30,15,15,2,2,graph\n"
    );
}

#[test]
fn json_has_integers_as_strings_and_null_for_what_is_undefined() {
    let json: serde_json::Value = serde_json::from_str(&run("count --n 2 --gaps 20 --format json").ok().out).unwrap();
    assert_eq!(json[0]["solutions"], "741091502177302873360066452641009206720189080");
    assert_eq!(json[0]["predicted_moves"], "84");
    let json: serde_json::Value = serde_json::from_str(&run("count --grid 3x3 --format json").ok().out).unwrap();
    assert!(json[0]["predicted_moves"].is_null());
}

#[test]
fn a_name_never_claims_what_the_puzzle_is_not() {
    for (flags, name) in [
        ("--n 3 --goal AA_ABBB", "AAA_BBB-to-AA_ABBB"),
        ("--n 3 --goal BBB_AAA", "classic-3"),
        ("--puzzle classic-3 --goal AA_ABBB", "AAA_BBB-to-AA_ABBB"),
        ("--puzzle classic-3 --rules reversible", "reversible-3"),
        ("--puzzle no-slides-3 --rules classic", "classic-3"),
        ("--puzzle square-3 --backward slides", "square-3-back-slide"),
        ("--grid 3x3 --distances 1", "grid-3x3-custom"),
    ] {
        assert_eq!(counted(&format!("{flags} --columns name"))[0]["name"], name, "{flags}");
    }
}

#[test]
fn each_puzzle_comes_once_under_each_rule_set() {
    let names = |flags: &str| column(&counted(flags), "name").join(" ");
    assert_eq!(names("--n 1,3 --rules classic --rules reversible"), "classic-1 classic-3 reversible-1 reversible-3");
    assert_eq!(names("--n 2 --rules classic --rules any-colour --jump-over any"), "any-colour-2");
    run("solve --rules classic --rules reversible").ends(2, "takes one puzzle");
    run("check --board A_B --rules classic --rules reversible").ends(2, "one rule set");

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("list.csv"),
        "name,start,rules\nmine,A_B,\nfixed,A_B,back-slide\nclassic-1,A_B,\n",
    )
    .unwrap();
    let found = rows(
        &run_in(folder.path(), "count --puzzles list.csv --rules classic --rules reversible --format csv", "").ok().out,
    );
    assert_eq!(column(&found, "name"), ["mine", "fixed", "classic-1", "mine", "reversible-1"]);
    assert_eq!(column(&found, "rules"), ["classic", "back-slide", "classic", "reversible", "reversible"]);
}

#[test]
fn the_rules_column_can_be_given_back() {
    let first = counted("--n 3 --rules reversible --distances 1,3 --backward slides");
    assert_eq!(counted(&format!("--n 3 --rules {}", first[0]["rules"])), first);
    assert_eq!(counted("--n 3 --jump-over any")[0]["rules"], "any-colour");
    assert_eq!(counted("--puzzle educated-frogs --rules classic")[0]["rules"], "classic");
}

#[test]
fn typed_boards_are_explained_and_may_begin_with_a_hyphen() {
    run("count --start TT.F").ends(0, "as AA_B");
    let found = counted("--start -GBG --goal BGG- --symbols GB-");
    assert_eq!([&found[0]["start"], &found[0]["goal"]], ["_ABA", "BAA_"]);
    run("count --start 'A_B#'").ends(2, "--goal");
}

#[test]
fn the_list_of_named_puzzles_is_a_list_that_count_takes() {
    let folder = tempfile::tempdir().unwrap();
    let list = run("puzzles --format csv").ok().out;
    assert!(rows(&list).iter().all(|row| !row["source"].is_empty()));
    let small: Vec<_> = list
        .lines()
        .filter(|line| ["name", "educated", "square-3"].iter().any(|name| line.starts_with(name)))
        .collect();
    let utf16: Vec<u8> = format!("\u{feff}{}", small.join("\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.path().join("list.csv"), utf16).unwrap();
    let found = rows(&run_in(folder.path(), "count --puzzles list.csv --format csv", "").ok().out);
    assert_eq!(found, counted("--puzzle educated-frogs --puzzle square-3"));
}

#[test]
fn a_row_whose_cells_look_like_headings_is_no_header() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), "name,n,source,group\none,1,a,b\ntwo,2,start,b\n").unwrap();
    let found = rows(&run_in(folder.path(), "count --puzzles list.csv --format csv", "").ok().out);
    assert_eq!(column(&found, "min_moves"), ["3", "8"]);
}

#[test]
fn auto_chooses_by_the_size_of_the_graph() {
    let flags = "--a 2 --b 60 --puzzle classic-15 --puzzle classic-22 --puzzle square-5";
    assert_eq!(column(&counted(flags), "engine"), ["graph", "graph", "automaton", "sweep"]);
}

#[test]
fn one_piece_against_many_gives_a_fibonacci_number() {
    // F(202), from OEIS A000045.
    assert_eq!(counted("--a 1 --b 200")[0]["solutions"], "734544867157818093234908902110449296423351");
}

#[test]
fn threads_and_kernels_change_no_byte() {
    for command in [
        "count --n 12 --puzzle fore-and-aft --engine sweep",
        "graph --puzzle fore-and-aft --format aut",
        "graph --n 3 --format png",
    ] {
        let [one, three] =
            ["--threads 1", "--threads 3 --kernel portable"].map(|flags| run(&format!("{command} {flags}")).ok().bytes);
        assert!(one == three, "{command}");
    }
}

#[test]
fn the_structure_of_a_puzzle_comes_on_request() {
    let columns = "rows,cols,slides,jumps,fatal_moves,longest_lost_play,random_win,symmetry_classes,widest_layer";
    let found = run(&format!("count --n 3 --format csv --columns {columns}")).ok().out;
    assert_eq!(found, format!("{columns}\n1,7,6,9,16,5,1/256,38,8\n"));
    let wide = counted("--n 1000 --columns slides,jumps");
    assert_eq!([&wide[0]["slides"], &wide[0]["jumps"]], ["2000", "1000000"]);
}

#[test]
fn a_range_takes_a_step_wherever_it_stands() {
    for (stepped, listed) in [
        ("--n 3..8..2,4", "--n 3,5,7,4"),
        ("--a 0..=6..3 --b 1..2..5 --gaps 1..3..2", "--a 0,3,6 --b 1 --gaps 1,3"),
        ("--grid 3..7..2x3..5..2", "--grid 3,5,7x3,5"),
    ] {
        assert_eq!(counted(&format!("{stepped} --columns name")), counted(&format!("{listed} --columns name")));
    }
    for (range, saying) in
        [("1..9..0", "at least 1"), ("9..1..2", "write 1..9..2"), ("1..9..", "3..21..2"), ("1..9..2..1", "3..21..2")]
    {
        run(&format!("count --n {range}")).ends(2, saying);
    }
    run("count --n 1..11..2").ends(0, "2 solutions for every odd N from 1 to 11.");
}
