//! `model`: its files, and what they ask of a solver. `tests/solvers` gives them to real ones.

use std::fs;

use crate::{names_in, read, run, run_in};

fn pddl(flags: &str) -> [String; 2] {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("model --format pddl --out new/model {flags}"), "").ok();
    assert_eq!(names_in(&folder.path().join("new/model")), ["domain.pddl", "problem.pddl"]);
    ["domain", "problem"].map(|name| read(folder.path().join(format!("new/model/{name}.pddl"))))
}

#[test]
fn only_costs_and_free_gaps_ask_for_more_than_strips_with_types() {
    for flags in ["--n 3", "--grid 3x3 --jump-over any", "--puzzle grasshopper", "--puzzle guarini"] {
        let [domain, problem] = pddl(flags);
        assert!(domain.contains("(:requirements :strips :typing)"), "{flags}");
        assert!(domain.lines().all(|line| !line.contains(":precondition") || !line.contains("(not ")), "{flags}");
        assert!(!(domain + &problem).contains("total-cost"), "{flags}");
    }
    for (flags, cost) in [("--n 2 --costs 3,7", 7), ("--n 2 --gaps-anywhere", 1)] {
        let [domain, problem] = pddl(flags);
        assert!(domain.contains("(:requirements :strips :typing :action-costs)"), "{flags}");
        assert!(domain.split_once("(:action jump2_b").unwrap().1.contains(&format!("(increase (total-cost) {cost})")));
        assert!(problem.contains("(:metric minimize (total-cost))"), "{flags}");
    }
}

#[test]
fn both_models_list_the_actions_that_touch_no_wall() {
    let flags = "--start 'A_B#_' --goal 'B_A#_' --lines ring";
    let [_, problem] = pddl(flags);
    let mut listed: Vec<_> =
        problem.lines().filter_map(|line| line.strip_prefix("    (can_")?.split(')').next()).collect();
    listed.sort_unstable();
    let expected = [
        "jump2_a cell0 cell2 cell1",
        "jump2_a cell4 cell1 cell0",
        "jump2_b cell1 cell4 cell0",
        "jump2_b cell2 cell0 cell1",
        "slide_a cell0 cell1",
        "slide_a cell1 cell2",
        "slide_a cell4 cell0",
        "slide_b cell0 cell4",
        "slide_b cell1 cell0",
        "slide_b cell2 cell1",
    ];
    assert_eq!(listed, expected);

    let promela = run(&format!("model --format promela {flags}")).ok().out;
    assert_eq!(promela.matches("printf").count(), expected.len());
    assert!(promela.contains("HAS_A(4) && cell[1] == GAP && HAS_B(0) -> cell[1] = cell[4]; cell[4] = GAP;"));
}

#[test]
fn a_name_is_in_no_model() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("list.csv");
    fs::write(&list, "name,start\n*/ c_code { odd } (,A_B\n").unwrap();
    let flags = format!("--puzzles '{}'", list.display());
    assert_eq!(pddl(&flags), pddl("--n 1"));
    assert_eq!(run(&format!("model --format promela {flags}")).ok().out, run("model --format promela --n 1").ok().out);
}

#[test]
fn a_model_replaces_an_earlier_one_but_not_one_written_by_hand() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, name) in [("--format pddl --out .", "problem.pddl"), ("--format promela --out m.pml", "m.pml")] {
        let model = |more: &str| run_in(folder.path(), &format!("model {flags} {more}"), "");
        let (file, before) = (folder.path().join(name), names_in(folder.path()).len());
        fs::write(&file, "my own").unwrap();
        model("--n 1").ends(2, "--force");
        assert_eq!((read(&file), names_in(folder.path()).len()), ("my own".into(), before + 1));
        model("--n 1 --force").ok();
        model("--n 2").ok();
        assert!(read(&file).contains("from AA_BB to BB_AA"));
    }
}

#[test]
fn pddl_needs_a_folder_and_one_puzzle() {
    run("model --format pddl").ends(2, "give their folder");
    run("model --format pddl --out -").ends(2, "give their folder");
    run("model --format pddl --out Cargo.toml").ends(2, "create the folder");
    assert_eq!(run("model --format promela --n 1..2").status, 2);
}
