//! Proofs and formulas against the slow solver.

use std::collections::HashSet;

use num_bigint::BigInt;

use super::algebra::{CoefficientTable, GeneratingFunction, Polynomial};
use super::formula::Formula;
use super::*;
use crate::puzzle::Cell;
use crate::testing::resources;
use crate::testing::slow_solver::Slow;
use crate::{Error, Puzzle};

const RULE_SETS: [&str; 6] =
    ["classic", "any-colour", "distances=1+2+3:jump-over=any", "distances=1", "distances=2", "distances=1+2+3"];

fn proof_of(rules: &str) -> Proof {
    prove(rules.parse().unwrap(), &resources()).unwrap().unwrap()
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
    assert!(matches!(
        prove_within(Rules::CLASSIC, 100, &resources()),
        Ok(Err(NoProof::OutOfBudget { budget: 100, .. }))
    ));
    assert!(matches!(prove(Rules::BACK_SLIDE, &resources()), Ok(Err(NoProof::DoesNotApply(_)))));
}

#[test]
fn the_learner_keeps_to_the_memory_limit_and_gives_its_share_back() {
    let resources = Resources::with_max_memory(100_000);
    assert!(matches!(prove("distances=1+3".parse().unwrap(), &resources), Err(Error::MemoryLimit { .. })));
    assert_eq!(resources.memory_used(), 0);
}

#[test]
fn generating_functions_give_the_slow_solvers_counts() {
    for proof in RULE_SETS.into_iter().chain(["distances=3:jump-over=any", "distances=1+2+4"]).map(proof_of) {
        let mut tables = Size::ALL.map(|size| CoefficientTable::new(&generating_function(&proof, size).unwrap()));
        for a in 0..=10 {
            let rows = tables.each_mut().map(|table| table.next_row(11 - a));
            for b in 0..11 - a {
                let counts = slow(a, b, proof.rules).counts();
                let sizes = [counts.states, counts.edges, counts.dead_ends, counts.solvable_states];
                let expected = sizes.map(|size| BigInt::from(size.unwrap()));
                assert_eq!(rows.each_ref().map(|row| row[b].clone()), expected, "({a}, {b}) under {}", proof.rules);
            }
        }
    }
}

#[test]
fn formulas_are_proved_where_the_factors_lean_and_absent_where_the_counts_have_none() {
    for (rules, leans) in [("classic", true), ("any-colour", true), ("distances=2", true), ("distances=1+2+3", false)] {
        for Law { size, formula, .. } in Law::of_each_size(&proof_of(rules), &resources()).unwrap() {
            let is_proved = formula.map(|(_, status)| status != FormulaStatus::Fitted);
            assert_eq!(is_proved, leans.then_some(true), "{size:?} under {rules}");
        }
    }
}

fn polynomial(terms: &[(i32, usize, usize)]) -> Polynomial {
    terms.iter().map(|&(coefficient, i, j)| ((i, j), coefficient.into())).collect()
}

#[test]
fn a_guessed_denominator_must_begin_with_1() {
    let weights = Size::States.weights(&proof_of("classic")).unwrap();
    let with_factor = |constant| {
        let mut factors = denominator::guess(&weights).unwrap();
        factors.push(polynomial(&[(constant, 0, 0)]));
        checker::generating_function(&weights, factors).is_ok()
    };
    assert_eq!([1, 0, -1].map(with_factor), [true, false, false]);
}

#[test]
fn a_formula_that_fails_only_long_after_it_was_fitted_is_not_proved() {
    // The diagonal is 1, 1, 1, … but for a 2 at N = 300.
    let numerator = polynomial(&[(1, 0, 0), (1, 300, 300), (-1, 301, 301)]);
    let function = GeneratingFunction { numerator, factors: vec![polynomial(&[(1, 0, 0), (-1, 1, 1)])] };
    let formula = Formula::fit(0, &function.diagonal(250), 100).unwrap();
    assert_eq!(FormulaStatus::of(&formula, &function), Err(300));
}

#[test]
fn a_true_formula_stays_fitted_if_a_factor_does_not_lean() {
    let crooked = polynomial(&[(1, 0, 0), (-1, 1, 0), (-1, 0, 1)]);
    let factors = vec![crooked.clone(), polynomial(&[(1, 0, 0), (-2, 1, 1)])];
    let function = GeneratingFunction { numerator: crooked, factors };
    let formula = Formula::fit(0, &function.diagonal(10), 2).unwrap();
    assert_eq!(FormulaStatus::of(&formula, &function), Ok(FormulaStatus::Fitted));
    assert!(matches!(FormulaStatus::of(&formula, &function.cancelled()), Ok(FormulaStatus::Proved { .. })));
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    /// The lemma itself: the diagonal has a recurrence within the bound, which holds on terms that it was not fitted to.
    #[test]
    fn leaning_factors_bound_the_order_of_the_diagonal(
        steps in proptest::collection::vec((-2..=2i32, 0..=2usize, 0..=1usize), 4),
        (i, j) in (0..3usize, 0..3usize),
    ) {
        let lean = |steps: &[(i32, usize, usize)]| {
            let terms = steps.iter().map(|&(coefficient, excess, both)| (coefficient, both + excess.max(1 - both), both));
            polynomial(&terms.chain([(1, 0, 0)]).collect::<Vec<_>>())
        };
        let factors = vec![lean(&steps[..2]), lean(&steps[2..]).transposed()];
        let function = GeneratingFunction { numerator: Polynomial::monomial((i, j)), factors };
        let formula = Formula::fit(0, &function.diagonal(130), 50).unwrap();
        let Ok(FormulaStatus::Proved { bound, .. }) = FormulaStatus::of(&formula, &function) else { panic!("{function:?}") };
        proptest::prop_assert!(formula.recurrence.from() <= bound);
    }
}

#[test]
fn with_several_gaps_every_classic_solution_has_the_predicted_length() {
    for (a, b, gaps) in [(1, 1, 2), (3, 2, 2), (3, 3, 3), (0, 4, 2), (2, 4, 4)] {
        let puzzle = Puzzle::row(a, b, gaps, Rules::CLASSIC).unwrap();
        let counts = Slow::new(&puzzle).counts();
        assert_eq!(counts.min_moves, Some((a * b + gaps * (a + b)) as u64));
        assert_eq!(counts.solutions.unwrap().finite(), counts.shortest_solutions.as_ref());
        // The report prints the first, and the engines take the goal's layer from the second.
        assert_eq!(puzzle.model().plain_grid().unwrap().predicted_moves(), counts.min_moves);
        assert_eq!(puzzle.model().goal_layer(), counts.min_moves);
    }
}

#[test]
fn the_terms_checked_are_the_lemmas_bound_and_the_formulas_order() {
    // The factors give p = 2 and q = 3, and the highest power of y in Q is 4.
    let leaning = |numerator| GeneratingFunction {
        numerator: polynomial(numerator),
        factors: vec![polynomial(&[(1, 0, 0), (-1, 2, 0)]), polynomial(&[(1, 0, 0), (-1, 1, 4)])],
    };
    let status = |function: &GeneratingFunction| {
        let formula = Formula::fit(0, &function.diagonal(80), 10).unwrap();
        (FormulaStatus::of(&formula, function).unwrap(), formula.order())
    };
    for (numerator, r, s, h) in [(&[(1, 5, 0)][..], 0, 5, 4), (&[(1, 1, 0), (1, 0, 7)], 7, 1, 7)] {
        let ((found, order), bound) = (status(&leaning(numerator)), (2 + 3 + r + s + 1) * h + 1);
        assert_eq!(found, FormulaStatus::Proved { bound, terms: bound + order });
    }
}

#[test]
fn a_fitted_formula_is_held_to_its_last_term() {
    // The factor leans neither way, and cancels. The diagonal is 1, but for one term.
    let crooked = polynomial(&[(1, 0, 0), (-1, 1, 0), (-1, 0, 1)]);
    let with_slip_at = |n| GeneratingFunction {
        numerator: &polynomial(&[(1, 0, 0), (1, n, n), (-1, n + 1, n + 1)]) * &crooked,
        factors: vec![crooked.clone(), polynomial(&[(1, 0, 0), (-1, 1, 1)])],
    };
    let (ones, last) = (Formula::fit(0, &vec![BigInt::from(1); 9], 3).unwrap(), FormulaStatus::LAST_FITTED);
    assert_eq!(
        [last, last + 1].map(|n| FormulaStatus::of(&ones, &with_slip_at(n))),
        [Err(last), Ok(FormulaStatus::Fitted)]
    );
}

#[test]
fn a_proof_tells_which_claims_hold_and_which_rows_lead_to_the_goal() {
    let proof = proof_of("classic");
    assert_eq!([Claim::Length, Claim::AlwaysTwoSolutions].map(|claim| proof.has_proved(claim)), [true, false]);
    assert_eq!(["ABA_B", "_AABB"].map(|row| proof.leads_to_goal(&row.parse().unwrap())), [true, false]);
}
