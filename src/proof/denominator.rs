//! Guesses the denominator of a machine's generating function. A wrong guess is harmless, as the checker
//! has the last word.

use std::collections::{BTreeMap, HashMap};
use std::iter::repeat_n;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::algebra::{Polynomial, determinant};
use super::checker::{Machine, TooComplex};

/// The largest matrix whose determinant is taken.
const MAX_ROWS: usize = 150;

/// The factors of a denominator, each with its power.
type Powers = BTreeMap<Polynomial, usize>;

/// A word passes through strongly connected parts in turn, and each divides its series by det(I − M). So a
/// determinant is needed as often as one path can meet it. The factors come by rising degree.
pub(super) fn guess(weights: &Machine<usize>) -> Result<Vec<Polynomial>, TooComplex> {
    let steps = weights.next.iter().zip(0..).flat_map(|(next, from)| next.map(|to| (from, to as u32)));
    let mut part_of = vec![usize::MAX; weights.len()];
    let mut needs: Vec<Powers> = Vec::new();
    // A part comes after those that it leads to, so the start's part is the last.
    for part in kosaraju_scc(&DiGraph::<(), ()>::from_edges(steps)) {
        let part: Vec<_> = part.iter().map(|state| state.index()).collect();
        let mut powers = Powers::new();
        let later_parts = part.iter().flat_map(|&state| weights.next[state]).filter_map(|to| needs.get(part_of[to]));
        for (factor, &power) in later_parts.flatten() {
            let most = powers.entry(factor.clone()).or_default();
            *most = power.max(*most);
        }
        if !weights.is_trap(part[0], 0) {
            *powers.entry(determinant_of(&part, weights)?).or_default() += 1;
        }
        powers.remove(&Polynomial::one());
        part.iter().for_each(|&state| part_of[state] = needs.len());
        needs.push(powers);
    }
    let powers = needs.pop().unwrap_or_default();
    Ok(split(powers.into_iter().flat_map(|(factor, power)| repeat_n(factor, power)).collect()))
}

/// det(I − M), where M has x for each step on `A` within the part and y for each on `B`.
fn determinant_of(part: &[usize], weights: &Machine<usize>) -> Result<Polynomial, TooComplex> {
    let place: HashMap<_, _> = part.iter().zip(0..).collect();
    let within = |&state: &usize| [0, 1].map(|letter| place.get(&weights.next[state][letter]).copied());
    let steps = merge_twins(part.iter().map(within).collect());
    if steps.len() > MAX_ROWS {
        return Err(TooComplex);
    }
    let mut matrix = vec![vec![Polynomial::default(); steps.len()]; steps.len()];
    for (from, next) in steps.into_iter().enumerate() {
        matrix[from][from] = Polynomial::one();
        for (to, exponents) in next.into_iter().zip([(1, 0), (0, 1)]) {
            if let Some(to) = to {
                matrix[from][to].add_term(exponents, (-1).into());
            }
        }
    }
    Ok(determinant(matrix))
}

/// Merges states that have the same successors, which keeps det(I − M). A part that only remembers its last
/// d letters shrinks from 2ᵈ states to one.
fn merge_twins(mut steps: Vec<[Option<usize>; 2]>) -> Vec<[Option<usize>; 2]> {
    loop {
        let mut distinct = steps.clone();
        distinct.sort_unstable();
        distinct.dedup();
        if distinct.len() == steps.len() {
            return steps;
        }
        let merged = |state: usize| distinct.partition_point(|other| *other < steps[state]);
        steps = distinct.iter().map(|next| next.map(|to| to.map(merged))).collect();
    }
}

/// Splits each factor that another divides, so that more can be cancelled.
fn split(mut factors: Vec<Polynomial>) -> Vec<Polynomial> {
    loop {
        factors.sort_by_cached_key(|factor| (factor.degree(), factor.degree_in_y(), factor.clone()));
        let divisible = factors.iter().enumerate().find_map(|(index, factor)| {
            let mut smaller = factors.iter().take_while(|other| other.degree() < factor.degree());
            smaller.find_map(|divisor| Some((index, divisor.clone(), factor.divided_by(divisor)?)))
        });
        let Some((index, divisor, quotient)) = divisible else { return factors };
        factors[index] = quotient;
        factors.push(divisor);
    }
}
