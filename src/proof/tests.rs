//! Proofs against the slow solver, and certificates against tampering.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::*;
use crate::Puzzle;
use crate::puzzle::Cell;
use crate::testing::slow_solver::Slow;

const RULE_SETS: [&str; 6] =
    ["classic", "any-colour", "distances=1+2+3:jump-over=any", "distances=1", "distances=2", "distances=1+2+3"];

fn proof_of(rules: &str) -> Proof {
    prove_within(rules.parse().unwrap(), DEFAULT_BUDGET).unwrap()
}

fn slow(a: usize, b: usize, rules: Rules) -> Slow {
    Slow::new(&Puzzle::row(a, b, 1, rules).unwrap())
}

#[test]
fn the_automaton_accepts_exactly_the_short_words_that_a_search_reaches() {
    for proof in RULE_SETS.map(proof_of) {
        let mut words: Vec<Vec<Cell>> = vec![Vec::new()];
        for pieces in 0..9 {
            words =
                words.iter().flat_map(|word| checker::LETTERS.map(|letter| [&word[..], &[letter]].concat())).collect();
            let searches: Vec<_> = (0..=pieces).map(|a| slow(a, pieces - a, proof.rules)).collect();
            let accepted = |automaton: &checker::Automaton| -> HashSet<_> {
                words
                    .iter()
                    .filter(|word| automaton.value(word.iter().copied()))
                    .map(|word| checker::spell(word))
                    .collect()
            };
            assert_eq!(
                accepted(&proof.reachable),
                searches.iter().flat_map(|slow| slow.depths.keys().cloned()).collect()
            );
            assert_eq!(
                accepted(&proof.solvable),
                searches.iter().flat_map(|slow| slow.moves_left.keys().cloned()).collect()
            );
        }
    }
}

#[test]
fn a_claim_is_proved_if_small_sizes_keep_it_and_refuted_at_the_smallest_that_does_not() {
    for proof in RULE_SETS.map(proof_of) {
        for Ruling { claim, outcome } in &proof.rulings {
            let holds = |a: usize, b: usize| {
                let counts = slow(a, b, proof.rules).counts();
                match claim {
                    Claim::Solvable => counts.min_moves.is_some(),
                    Claim::Length => counts.min_moves.is_none_or(|moves| moves as usize == a * b + a + b),
                    Claim::TwoSolutions | Claim::AlwaysTwoSolutions => counts.solutions == Some(2.into()),
                }
            };
            let mut sizes = (2..=9).flat_map(|pieces| (1..pieces).map(move |a| (a, pieces - a)));
            match (sizes.find(|&(a, b)| claim.covers(a, b) && !holds(a, b)), outcome) {
                (None, Outcome::Proved) => {}
                (Some((a, b)), Outcome::Refuted(example))
                    if a + b == example.a + example.b && !holds(example.a, example.b) => {}
                other => panic!("{claim:?} under {}: {other:?}", proof.rules),
            }
        }
    }
}

#[test]
fn learning_finds_the_smallest_automaton_or_admits_that_it_found_none() {
    assert_eq!([0, 1, 2].map(|index| proof_of(RULE_SETS[index]).reachable.len()), [17, 17, 9]);
    assert!(matches!(prove_within(Rules::CLASSIC, 100), Err(NoProof::OutOfBudget { budget: 100, .. })));
    assert!(matches!(prove_within(Rules::BACK_SLIDE, DEFAULT_BUDGET), Err(NoProof::DoesNotApply(_))));
}

fn is_accepted(certificate: &Value) -> bool {
    Certificate::from_json(&certificate.to_string()).unwrap().verify().unwrap().is_ok()
}

#[test]
fn any_change_to_a_transition_an_accepting_state_or_a_claim_is_refused() {
    let genuine: Value = serde_json::from_str(&Certificate::new(&proof_of("classic")).to_json()).unwrap();
    assert!(is_accepted(&genuine));
    let assert_refused = |path: String, value: Value| {
        let mut changed = genuine.clone();
        *changed.pointer_mut(&path).unwrap() = value;
        assert_eq!(is_accepted(&changed), changed == genuine, "{path}");
    };
    for state in 0..17 {
        for (letter, target) in (0..3).flat_map(|letter| (0..17).map(move |target| (letter, target))) {
            assert_refused(format!("/reachable/next/{state}/{letter}"), json!(target));
        }
        let accepting = genuine["reachable"]["accepting"].as_array().unwrap();
        let toggled: Vec<_> = (0..17).filter(|&other| accepting.contains(&json!(other)) != (other == state)).collect();
        assert_refused("/reachable/accepting".into(), json!(toggled));
        assert_refused("/reachable/start".into(), json!(state));
    }
    for claim in 0..4 {
        for verdict in ["proved", "refuted", "undecided"] {
            assert_refused(format!("/claims/{claim}/verdict"), json!(verdict));
        }
        assert_refused(format!("/claims/{claim}/statement"), json!("There are 3 solutions."));
        assert_refused(format!("/claims/{claim}/name"), json!("three-solutions"));
    }
    assert_refused("/claims/3/counterexample/solutions".into(), json!("4"));
    assert_refused("/rules/distances".into(), json!([1, 2, 3]));
    assert_refused("/rules/backward".into(), json!("slides"));
}
