//! `prove` and its certificates.

use std::fs;

use crate::{read, run, run_in};

#[test]
fn the_classic_theorem_and_formulas_are_found() {
    run("prove")
        .ends(0, "[proved] For all a, b ≥ 2, and for a = b = 1, there are exactly 2 solutions.")
        .ends(0, "[proved] For all a, b ≥ 1 every solution has ab + a + b moves")
        .ends(0, "a = 1, b = 2 has 3 solutions")
        .ends(0, "Q = (1 − x)^3·(1 − y)^3·(1 − x^2 − x·y)·(1 − x·y − y^2)")
        .ends(0, "[proved] states(N) = 24·2^N − 18·F(N+1) − 12·F(N) − 2·N^2 − 7·N − 3, for N ≥ 1")
        .ends(0, "[proved] solvable_states(N) = 2·N^2 + 4·N, for N ≥ 1");
}

#[test]
fn other_rules_get_their_generating_functions_and_what_formulas_they_have() {
    run("prove --distances 1,2,3").ends(0, "·(1 − x − x·y − x·y^2)").ends(0, "[undecided] No linear recurrence");
    run("prove --distances 3 --jump-over any")
        .ends(0, "[proved] states(N) = states(N−1) + states(N−3) − states(N−4), for N ≥ 4");
}

#[test]
fn a_claim_that_holds_for_want_of_solutions_says_so() {
    run("prove --distances 2,3").ends(0, "a = b = N.\n    This holds only because nothing can move");
    run("count --n 1..3 --distances 2,3").ends(0, "No piece can move at the start.");
    assert!(!run("prove").ok().out.contains("holds only because"));
}

#[test]
fn verifying_shows_the_formulas_and_refuses_a_changed_coefficient() {
    let folder = tempfile::tempdir().unwrap();
    let theorem = run_in(folder.path(), "prove --out proof.json", "").ok().out;
    run_in(folder.path(), "prove --verify proof.json", "").ends(0, &theorem);
    let path = folder.path().join("proof.json");
    fs::write(&path, read(&path).replacen("\"24\"", "\"25\"", 1)).unwrap();
    run_in(folder.path(), "prove --verify proof.json", "").ends(1, "its formula for states is wrong at N = 1");
}

#[test]
fn the_longest_classic_rows_are_counted() {
    let out = run("count --n 499999 --columns solvable_states,min_moves,solutions --format csv").ok().out;
    assert_eq!(out, "solvable_states,min_moves,solutions\n499999999998,249999999999,2\n");
    let out = run("count --a 999998 --b 1 --columns solvable_states,min_moves --format csv").ok().out;
    assert_eq!(out, "solvable_states,min_moves\n3999994,1999997\n");
}

#[test]
fn a_false_claim_is_a_result_and_its_certificate_verifies() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "prove --distances 1,2,3 --jump-over any --out proof.json", "")
        .ends(0, "Smallest counterexample: a = 2, b = 2");
    run_in(folder.path(), "prove --verify proof.json", "").ends(0, "valid");
}

#[test]
fn where_the_method_fails_no_proof_is_claimed() {
    for flags in ["--rules back-slide", "--gaps 2", "--puzzle square-3", "--start AB_AB --goal reverse", "--budget 50"]
    {
        assert!(!run(&format!("prove {flags}")).ends(1, "no proof found").out.contains("[proved]"));
    }
}

#[test]
fn a_certificate_of_format_1_still_verifies() {
    run("prove --verify tests/fixtures/certificate-format-1.json").ends(0, "exactly 2 solutions");
}

#[test]
fn a_wrong_certificate_is_refused_and_a_malformed_one_is_bad_input() {
    let (folder, genuine) = (tempfile::tempdir().unwrap(), read("tests/fixtures/certificate-format-1.json"));
    for (text, status, cause) in [
        (genuine.replace("\"refuted\"", "\"proved\""), 1, "refused"),
        (genuine.replace("\"start\":0", "\"start\":1"), 1, "does not accept exactly"),
        (genuine.replace("\"start\":0", "\"start\":99"), 2, "state 99"),
        (genuine.replace("\"format\": 1", "\"format\": 2"), 2, "format 2"),
        (genuine[..200].to_owned(), 2, "not a certificate"),
        (genuine.clone() + &" ".repeat(1 << 20), 2, "larger than the limit"),
    ] {
        fs::write(folder.path().join("proof.json"), text).unwrap();
        run_in(folder.path(), "prove --verify proof.json", "").ends(status, cause);
    }
}
