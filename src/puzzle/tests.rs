//! The laws of packed boards, and the moves, goals and refusals of the whole family.

use proptest::prelude::*;

use super::packed::open_cells;
use super::*;
use crate::testing::slow_solver::Slow;
use crate::testing::{any_family_puzzle, seeded};

/// Every way to put 3 A's, 5 B's and 2 gaps on this shape, in packed order.
fn arrangements() -> (Board, Vec<Packed>) {
    let shape: Board = "A#AA_B/B_BB#B".parse().unwrap();
    let open = open_cells(&shape);
    let subsets = |within: u64, size| (0..=open).filter(move |bits| bits & !within == 0 && bits.count_ones() == size);
    let all = subsets(open, 2).flat_map(|gaps| subsets(open & !gaps, 5).map(move |colours| Packed { gaps, colours }));
    (shape, all.collect())
}

#[test]
fn packing_undoes_unpacking() {
    let (shape, all) = arrangements();
    assert!(all.iter().all(|&packed| Packed::new(&packed.widen().unpack(&shape)) == packed));
}

#[test]
fn ranks_count_the_arrangements_in_order() {
    let (shape, all) = arrangements();
    let ranking = Ranking::new(&shape);
    let ranks: Vec<_> = all.iter().map(|board| ranking.within(board.gaps)(board.colours)).collect();
    assert_eq!(ranks, (0..2520).collect::<Vec<_>>());
}

#[test]
fn mirroring_twice_changes_nothing() {
    let (shape, all) = arrangements();
    let mirror = Mirror::new(&shape, Grouping::plain(&shape));
    assert_eq!(mirror.of(Packed::new(&shape)).widen().unpack(&shape).to_string(), "A#AA_A/A_BB#B");
    assert!(all.iter().all(|&board| mirror.of(mirror.of(board)) == board));
    assert_eq!(mirror.of(Packed::new(&shape)), Packed::new(&shape.mirrored()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn moves_costs_and_goals_are_those_of_the_slow_solver(puzzle in any_family_puzzle()) {
        let (slow, rules) = (Slow::by_cost(&puzzle), puzzle.rules());
        prop_assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
        for (text, slow_moves) in &slow.moves {
            let board: Board = text.parse().unwrap();
            let moves = rules.moves(&board);
            let spelt: Vec<_> = moves.iter().map(|&step| ((step.from, step.to), board.after(step).to_string())).collect();
            prop_assert_eq!(&spelt, slow_moves);
            prop_assert!(moves.iter().all(|&step| rules.cost(&board, step) == slow.length((step.from, step.to))));
            prop_assert!(moves.iter().all(|&step| step.is_slide(&board, rules) == (step.distance(&board, rules) == 1)));
            prop_assert_eq!(puzzle.is_goal(&board), slow.is_goal(text));
        }
    }
}

fn typed(start: &str, goal: Option<&str>, rules: &str) -> Result<Puzzle> {
    Puzzle::new(start.parse()?, goal.map(str::parse).transpose()?, rules.parse()?)
}

#[test]
fn numbered_starts_have_their_default_goals() {
    for (start, goal) in
        [("_A1A2A3", "A3A2A1_"), ("A1A2_B1B2", "B1B2_A1A2"), ("a12 a _ b", "B_A12A"), ("A1A2/_#/B1B2", "B1B2/_#/A1A2")]
    {
        assert_eq!(typed(start, None, "classic").unwrap().goal().to_string(), goal);
    }
    for (start, goal, numbered) in
        [("AA_BB", None, "B1B2_A1A2"), ("AAA__", None, "__A3A2A1"), ("A7A_B", Some("AB_A7"), "A2B1_A1")]
    {
        assert_eq!(typed(start, goal, "classic").unwrap().numbered().goal().to_string(), numbered);
    }
}

#[test]
fn a_puzzle_that_does_not_hang_together_is_refused_with_the_cause() {
    for (start, goal, rules, cause) in [
        ("AA/_A/BB", Some("BB/_A/AA"), "lines=ring", "has 3 rows"),
        ("AA_B", None, "lines=ring", "need more than 4"),
        ("AA/_A/BB", Some("BB/_A/AA"), "gaps=anywhere", "needs a single row"),
        ("A1A2_", Some("_A1A1"), "classic", "1 of the piece A1, but the goal has 2"),
        ("A1A2_", Some("_AA"), "classic", "piece A1"),
        ("AA_", Some("_AA1"), "classic", "2 of the piece A,"),
        ("A0A1_", None, "classic", "the number 0"),
    ] {
        let refusal = typed(start, goal, rules).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn only_a_plain_puzzle_is_a_plain_grid() {
    assert!(typed("AA_BB", None, "reversible").unwrap().plain_grid().is_some());
    assert!(Puzzle::classic(2).unwrap().numbered().plain_grid().is_none());
    for rules in ["lines=ring", "lines=diagonal", "lines=knight", "costs=1+1", "gaps=anywhere"] {
        let puzzle = Puzzle::row(2, 2, 1, rules.parse().unwrap()).unwrap();
        assert!(puzzle.plain_grid().is_none() && puzzle.name() == "custom-2", "{rules}");
        let declined = crate::prove(puzzle.rules(), &crate::testing::resources()).unwrap();
        assert!(matches!(declined, Err(crate::NoProof::DoesNotApply(_))), "{rules}");
    }
}

#[test]
fn neighbours_on_a_ring_are_drawn_one_cell_apart() {
    let ring: Board = "AAA_BBB".parse().unwrap();
    let (across, down) = Lines::Ring.extent(&ring);
    for cell in 0..7 {
        let [(x, y), (next_x, next_y)] = [cell, (cell + 1) % 7].map(|cell| Lines::Ring.place(&ring, cell));
        assert!(((x - next_x).hypot(y - next_y) - 1.0).abs() < 1e-9);
        assert!(x.min(y) > 0.499 && x < across - 0.499 && y < down - 0.499);
    }
}
