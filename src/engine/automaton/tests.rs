//! The quick ways to count, each against a slower one.

use num_bigint::BigInt;

use super::fractions::Fractions;
use super::lone_piece::LonePiece;
use super::staircase::Staircase;
use super::walk::Walk;
use crate::proof::algebra::{CoefficientTable, GeneratingFunction, Polynomial};
use crate::proof::{self, Proof, Size};
use crate::testing::resources;
use crate::testing::slow_solver::Slow;
use crate::{Column, Counts, Engine, Error, Limit, Puzzle, Resources, Row, Rules, Study};

fn proof_of(rules: Rules) -> Proof {
    proof::prove(rules, &resources()).unwrap().unwrap()
}

fn counted(sides: &[(usize, usize)], rules: Rules) -> Vec<Counts> {
    let puzzles: Vec<_> = sides.iter().map(|&(a, b)| Puzzle::row(a, b, 1, rules).unwrap()).collect();
    let resources = resources();
    Study::new(&puzzles, Column::DEFAULT, Engine::Automaton, &resources)
        .unwrap()
        .map(|row| row.unwrap().counts)
        .collect()
}

fn assert_fractions_give_the_table(function: &GeneratingFunction) {
    let (fractions, mut table) = (Fractions::new(function).unwrap(), CoefficientTable::new(function));
    assert!(fractions.reaches(10));
    for a in 0..45 {
        for (b, expected) in table.next_row(45).iter().enumerate().filter(|&(b, _)| fractions.reaches(b)) {
            assert_eq!(&fractions.coefficient(a, b, &resources()).unwrap(), expected, "({a}, {b})");
        }
    }
}

#[test]
fn partial_fractions_give_the_classic_tables() {
    let proof = proof_of(Rules::CLASSIC);
    for size in Size::ALL {
        assert_fractions_give_the_table(&proof::generating_function(&proof, size).unwrap());
    }
}

fn one_less(monomials: &[(usize, usize)]) -> Polynomial {
    monomials.iter().fold(Polynomial::one(), |sum, &monomial| sum - &Polynomial::monomial(monomial))
}

#[test]
fn partial_fractions_take_powers_of_trinomials_and_no_longer_factor() {
    let trinomial = one_less(&[(1, 0), (0, 1)]);
    let factors = vec![trinomial.clone(), trinomial, one_less(&[(1, 2)])];
    let function = GeneratingFunction { numerator: one_less(&[(3, 7)]), factors };
    assert_fractions_give_the_table(&function);
    assert!(
        Fractions::new(&GeneratingFunction { factors: vec![one_less(&[(1, 0), (0, 1), (1, 1)])], ..function })
            .is_none()
    );
}

#[test]
fn partial_fractions_take_any_two_monomials() {
    for monomials in [[(1, 1), (0, 2)], [(2, 1), (1, 3)], [(0, 1), (3, 2)], [(3, 0), (1, 2)], [(0, 1), (0, 2)]] {
        let factors = vec![one_less(&monomials); 2];
        assert_fractions_give_the_table(&GeneratingFunction { numerator: one_less(&[(1, 6)]), factors });
    }
}

#[test]
fn scattered_rows_have_the_counts_of_the_whole_table() {
    // These go by the recurrence or by fractions, but for the smallest.
    let chosen = [(210, 210), (209, 210), (210, 3), (2, 150), (0, 199), (205, 205), (4, 4), (1, 2), (1, 0)];
    let proof = proof_of(Rules::CLASSIC);
    let tables = Size::ALL.map(|size| {
        let mut table = CoefficientTable::new(&proof::generating_function(&proof, size).unwrap());
        (0..=210).map(|_| table.next_row(211)).collect::<Vec<_>>()
    });
    for ((a, b), counts) in chosen.into_iter().zip(counted(&chosen, Rules::CLASSIC)) {
        let sizes = [counts.states, counts.edges, counts.dead_ends, counts.solvable_states];
        assert_eq!(sizes.map(|size| BigInt::from(size.unwrap())), tables.each_ref().map(|table| table[a][b].clone()));
    }
}

#[test]
fn a_lone_piece_has_the_slow_solvers_paths_under_all_short_moves() {
    for distances in ["1", "2", "3", "1+2", "1+3", "2+3", "1+2+3", "1+2+4"] {
        for jump_over in ["opposite", "any"] {
            let rules: Rules = format!("distances={distances}:jump-over={jump_over}").parse().unwrap();
            for few in [0, 1] {
                let mut lone = LonePiece::new(rules, few);
                for many in (0..10).chain([4, 4]) {
                    let Walk { min_moves, shortest, all } = lone.walk(many, &resources()).unwrap();
                    let slow = Slow::new(&Puzzle::row(many, few, 1, rules).unwrap()).counts();
                    let paths = (slow.min_moves, slow.shortest_solutions, slow.solutions);
                    let own = (min_moves, Some(shortest), Some(crate::Solutions::Finite(all)));
                    assert_eq!(own, paths, "({many}, {few}) under {rules}");
                }
            }
        }
    }
}

#[test]
fn the_solutions_of_a_lone_piece_obey_a_recurrence_within_the_bound() {
    for rules in ["classic", "any-colour", "distances=1+2+3", "distances=1+2+4:jump-over=any"] {
        let mut lone = LonePiece::new(rules.parse().unwrap(), 1);
        let mut solutions = lone.solutions(&resources()).unwrap().expect(rules);
        for many in 0..4 * lone.order_bound() {
            assert_eq!(solutions.term(many), lone.walk(many, &resources()).unwrap().all.into(), "{many} under {rules}");
        }
    }
}

#[test]
fn long_rows_with_a_short_side_have_the_paths_that_a_walk_finds() {
    for rules in ["classic", "distances=1", "distances=1+2+3", "distances=1+2+3:jump-over=any"] {
        let rules = rules.parse().unwrap();
        let (proof, sides) = (proof_of(rules), [(120, 1), (1, 77), (50, 2), (0, 60)]);
        for ((a, b), counts) in sides.into_iter().zip(counted(&sides, rules)) {
            let walk = Walk::over(&proof.solvable, rules, a, b, &resources()).unwrap().unwrap();
            let paths = (walk.min_moves, Some(walk.shortest), Some(crate::Solutions::Finite(walk.all)));
            let own = (counts.min_moves, counts.shortest_solutions, counts.solutions);
            assert_eq!(own, paths, "({a}, {b}) under {rules}");
        }
    }
}

#[test]
fn a_row_too_long_to_walk_has_only_the_length_that_is_proved() {
    for (rules, min_moves) in [("distances=1+2+3", Some(40 * 50 + 40 + 50)), ("distances=1+2+3:jump-over=any", None)] {
        let counts = counted(&[(40, 50)], rules.parse().unwrap()).remove(0);
        assert_eq!((counts.min_moves, counts.shortest_solutions, counts.solutions), (min_moves, None, None), "{rules}");
    }
}

#[test]
fn each_column_can_be_asked_for_alone() {
    let puzzle = Puzzle::row(3, 4, 1, "distances=1+2+3".parse().unwrap()).unwrap();
    let truth = Row { counts: Slow::new(&puzzle).counts(), ..Row::new(&puzzle) };
    for &column in Column::DEFAULT.iter().filter(|column| column.is_counted()) {
        let row = Study::one(&puzzle, &[column], Engine::Automaton, &resources()).unwrap();
        assert_eq!(row.get(column), truth.get(column), "{column}");
    }
}

#[test]
fn a_table_reserves_room_for_the_digits_that_it_keeps() {
    let function = proof::generating_function(&proof_of(Rules::CLASSIC), Size::States).unwrap();
    let (sides, resources) = (Vec::from_iter((0..200).flat_map(|a| (0..200).map(move |b| (a, b)))), resources());
    let mut table = Staircase::new(&function, &sides, &resources).unwrap();
    let mut bytes = |&(a, b): &_| size_of::<BigInt>() as u64 + table.coefficient(a, b, &resources).unwrap().bits() / 8;
    let kept: u64 = sides.iter().map(&mut bytes).sum();
    assert!((2 * kept..4 * kept).contains(&resources.memory_used()), "{} for {kept}", resources.memory_used());
}

#[test]
fn a_row_that_only_too_large_a_table_could_give_is_refused_at_once() {
    let rules = "distances=1+2+3".parse().unwrap();
    let puzzles = [2, 5001].map(|n| Puzzle::row(n, n, 1, rules).unwrap());
    let resources = resources();
    let refusal = Study::new(&puzzles, &[Column::States], Engine::Auto, &resources).err();
    assert!(matches!(refusal, Some(Error::Limit(Limit::CountedTable { a: 5001, b: 5001, .. }))));
}

#[test]
fn rows_come_before_the_table_is_whole_and_a_stop_keeps_them() {
    let rules = "distances=1+2+3".parse().unwrap();
    let puzzles = [1, 5000].map(|n| Puzzle::row(n, n, 1, rules).unwrap());
    let resources = Resources::with_max_memory(1 << 30);
    let mut study = Study::new(&puzzles, &[Column::States], Engine::Automaton, &resources).unwrap();
    assert_eq!(study.next().unwrap().unwrap().counts.states, Some(6u8.into()));
    resources.stop();
    assert!(matches!(study.next(), Some(Err(Error::Interrupted))));
    drop(study);
    assert_eq!(resources.memory_used(), 0);
}
