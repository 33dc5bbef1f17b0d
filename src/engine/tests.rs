//! Every engine, thread count and kernel against the slow solver, on whole results.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::graph::PathCounts;
use super::*;
use crate::resources::{Tuning, Vectors};
use crate::testing::slow_solver::Slow;
use crate::testing::{any_family_puzzle, any_larger_puzzle, any_puzzle, resources, seeded};
use crate::{Error, Puzzle, Resources, Rules};

/// Threads, kernel, bitmaps and page size. Tiny pages make small puzzles cross every seam.
const SETTINGS: [(usize, Vectors, bool, usize); 4] = [
    (1, Vectors::Avx512, true, 8192),
    (3, Vectors::Baseline, false, 3),
    (2, Vectors::Avx512, true, 5),
    (2, Vectors::Avx2, false, 64),
];

static POOLS: LazyLock<[ThreadPool; 3]> =
    LazyLock::new(|| [1, 2, 3].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap()));

fn counted(puzzle: &Puzzle, engine: Engine, resources: &Resources) -> Counts {
    Study::one(puzzle, &Column::defaults_for(std::slice::from_ref(puzzle)), engine, resources).unwrap().counts
}

/// The true counts, less those that the manual says the sweep leaves empty.
fn expected_of_sweep(puzzle: &Puzzle, truth: &Counts, has_bitmaps: bool) -> Counts {
    let (rules, mut counts) = (puzzle.rules(), truth.clone());
    let Some(min_moves) = truth.min_moves else { return counts };
    if !rules.is_reversible() && !has_bitmaps {
        counts.solvable_states = None;
    }
    let has_every_path = puzzle.model().is_acyclic && !rules.has_gaps_anywhere();
    if !(has_every_path || min_moves == 0 || (rules.is_reversible() && min_moves > 1)) {
        counts.solutions = None;
    }
    counts
}

fn assert_searches_agree(puzzle: &Puzzle) {
    let truth = Slow::new(puzzle).counts();
    for (threads, vectors, bitmaps, page_size) in SETTINGS {
        let mut resources = resources();
        resources.tuning = Tuning { vectors, bitmaps, page_size, ..resources.tuning };
        let run = |engine| POOLS[threads - 1].install(|| counted(puzzle, engine, &resources));
        assert_eq!(run(Engine::Graph), truth, "{:?}", resources.tuning);
        assert_eq!(run(Engine::Sweep), expected_of_sweep(puzzle, &truth, bitmaps), "{:?}", resources.tuning);
        for column in
            Column::SHORTEST.into_iter().chain(Column::CHEAPEST.into_iter().filter(|_| puzzle.rules().has_costs()))
        {
            let alone =
                POOLS[threads - 1].install(|| Study::one(puzzle, &[column], Engine::Sweep, &resources)).unwrap();
            assert_eq!(alone.counts.get(column), truth.get(column), "{column}, {:?}", resources.tuning);
        }
        for columns in [&[Column::States][..], &Column::SIZES, &[Column::DeadEnds, Column::SolvableStates]] {
            let sizes = POOLS[threads - 1].install(|| Study::one(puzzle, columns, Engine::Sweep, &resources)).unwrap();
            for &column in columns.iter().filter(|&&column| bitmaps || column != Column::SolvableStates) {
                assert_eq!(sizes.counts.get(column), truth.get(column), "{column}, {:?}", resources.tuning);
            }
        }
        assert_eq!(resources.memory_used(), 0, "every reservation is given back");
    }
    if !puzzle.rules().has_gaps_anywhere() {
        let found = Study::one(puzzle, &Column::SHORTEST, Engine::Bidirectional, &resources()).unwrap().counts;
        assert_eq!((found.min_moves, found.shortest_solutions), (truth.min_moves, truth.shortest_solutions));
        assert!(found.solutions.is_none() || found.solutions == truth.solutions);
    }
}

fn typed(start: &str, goal: Option<&str>, rules: &str) -> Puzzle {
    Puzzle::new(start.parse().unwrap(), goal.map(|goal| goal.parse().unwrap()), rules.parse().unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn searches_agree_with_the_slow_solver(puzzle in any_puzzle()) {
        assert_searches_agree(&puzzle);
    }

    #[test]
    fn searches_of_the_whole_family_agree_with_the_slow_solver(puzzle in any_family_puzzle()) {
        assert_searches_agree(&puzzle);
    }

    #[test]
    fn a_view_has_the_true_cost_left_whatever_part_it_shows(puzzle in any_family_puzzle(), part in 0..3usize) {
        let (slow, only) = (Slow::by_cost(&puzzle), [None, Some(Only::SolvableAndFatal), Some(Only::Shortest)][part]);
        let details = View::of(&puzzle, only, u64::MAX, &resources()).unwrap().unwrap().detailed().unwrap();
        for node in details.view.nodes() {
            let truth = slow.moves_left.get(&details.view.graph.board(node).to_string()).copied();
            prop_assert_eq!(details.cost_left(node), truth.filter(|_| puzzle.rules().has_costs()));
        }
    }

    #[test]
    fn an_excerpt_shows_what_the_whole_graph_would(puzzle in crate::testing::any_forward_puzzle(), with_fatal in any::<bool>()) {
        let (only, resources) = (Some(if with_fatal { Only::SolvableAndFatal } else { Only::Solvable }), resources());
        let part = View::of(&puzzle, only, u64::MAX, &resources).unwrap().unwrap().detailed().unwrap();
        let whole = View::new(MoveGraph::build(&puzzle, &resources).unwrap(), only, &resources).unwrap().detailed().unwrap();
        let shown = |details: &DetailedView| {
            let (view, graph) = (&details.view, &details.view.graph);
            let describe = |node| {
                let edges: Vec<_> = view.edges(node).map(|edge| (view.number(edge.target), edge.step, edge.role == Role::Safe)).collect();
                let facts = (graph.moves_left(node), details.paths_to_goal(node), view.is_dead_end(node));
                (view.number(node), graph.board(node), facts, edges)
            };
            view.nodes().map(describe).collect::<Vec<_>>()
        };
        prop_assert_eq!(shown(&part), shown(&whole));
        for (node, in_whole) in part.view.nodes().zip(whole.view.nodes()) {
            let may_lack_it = node != MoveGraph::START && part.view.graph.moves_left(node).is_none() && !puzzle.model().is_graded;
            prop_assert_eq!(part.depth(node), whole.depth(in_whole).filter(|_| !may_lack_it));
        }
    }

    #[test]
    fn the_shortest_part_has_the_moves_of_the_shortest_solutions_and_no_others(puzzle in any_family_puzzle()) {
        let (slow, view) = (Slow::new(&puzzle), View::of(&puzzle, Some(Only::Shortest), u64::MAX, &resources()).unwrap().unwrap());
        let (counts, board) = (slow.counts(), |node| view.graph.board(node).to_string());
        let is_on_one = |(from, to): &(String, String)| slow.moves_left.get(to).is_some_and(|left| Some(slow.depths[from] + 1 + left) == counts.min_moves);
        let moves = slow.moves.iter().flat_map(|(from, moves)| moves.iter().map(|(_, to)| (from.clone(), to.clone())));
        let shown = view.nodes().flat_map(|node| view.edges(node)).map(|edge| (board(edge.source), board(edge.target)));
        prop_assert_eq!(BTreeSet::from_iter(shown), moves.filter(is_on_one).collect());
        prop_assert_eq!(view.detailed().unwrap().paths_to_goal(MoveGraph::START).finite().cloned(), counts.shortest_solutions);
    }

    #[test]
    fn each_engine_that_offers_the_shortest_solutions_has_all_of_their_boards(puzzle in prop_oneof![any_puzzle(), any_family_puzzle()]) {
        let (slow, planner, request) = (Slow::new(&puzzle), plan::Planner::new([]), Request::new(Extent::Shortest));
        let min_moves = slow.counts().min_moves;
        for engine in [Engine::Sweep, Engine::Bidirectional] {
            if planner.method(engine).cost_of_distances(puzzle.model(), request).is_none() {
                continue;
            }
            let found = planner.method(engine).distances(puzzle.model(), request, &resources()).unwrap();
            for (board, depth) in &slow.depths {
                let on_a_shortest = slow.moves_left.get(board).copied().filter(|left| Some(depth + left) == min_moves);
                let left = found.as_ref().and_then(|found| found.moves_left(&puzzle, &board.parse().unwrap()));
                prop_assert_eq!(left, on_a_shortest, "{} by {}", board, engine);
            }
        }
    }

    #[test]
    fn auto_gives_each_column_that_is_asked_for(puzzle in any_family_puzzle(), columns in prop::sample::subsequence(Vec::from_iter(Column::usual_counts().into_iter().chain(Column::CHEAPEST)), 1..6)) {
        let row = Study::one(&puzzle, &columns, Engine::Auto, &resources()).unwrap();
        let truth = Row { counts: Slow::new(&puzzle).counts(), ..Row::new(&puzzle) };
        for column in columns {
            prop_assert_eq!(row.get(column), truth.get(column), "{}", column);
        }
    }

    #[test]
    fn the_columns_of_the_puzzle_are_what_its_text_shows(puzzle in any_puzzle()) {
        let (row, text) = (Row::new(&puzzle), puzzle.start().to_string());
        let [a, b, gaps, rows] = ["A", "B", "_", "/"].map(|symbol| text.matches(symbol).count());
        let factorial = |n: usize| (1..=n).product::<usize>();
        let arrangements = factorial(a + b + gaps) / factorial(a) / factorial(b) / factorial(gaps);
        let found = [Column::A, Column::B, Column::Gaps, Column::Rows, Column::Cols, Column::Arrangements].map(|column| row.text(column));
        prop_assert_eq!(found, [a, b, gaps, rows + 1, text.find('/').unwrap_or(text.len()), arrangements].map(|n| n.to_string()));
    }

    #[test]
    fn every_board_of_the_graph_is_as_the_slow_solver_sees_it(puzzle in any_family_puzzle()) {
        let (slow, resources) = (Slow::new(&puzzle), resources());
        let graph = MoveGraph::build(&puzzle, &resources).unwrap();
        let (depths, paths) = (graph.depths(&resources).unwrap(), PathCounts::from_everywhere(&graph, &resources).unwrap());
        let slow_paths = slow.paths_to_goal(false);
        for node in graph.nodes() {
            let board = graph.board(node).to_string();
            let spelt = |(step, next): (crate::Move, Node)| ((step.from, step.to), graph.board(next).to_string());
            let moves: Vec<_> = graph.moves(node).into_iter().map(spelt).collect();
            prop_assert_eq!(&moves, &slow.moves[&board]);
            prop_assert_eq!(u64::from(depths[node as usize]), slow.depths[&board]);
            prop_assert_eq!(graph.moves_left(node).map(u64::from), slow.moves_left.get(&board).copied());
            prop_assert_eq!(&paths.get(&graph, node), &slow_paths[board.as_str()]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn searches_of_larger_puzzles_agree_with_the_slow_solver(puzzle in any_larger_puzzle()) {
        assert_searches_agree(&puzzle);
    }
}

#[test]
fn larger_puzzles_agree_with_the_slow_solver() {
    for (start, rules) in [
        ("AAAAAAA_BBBBBBB", "classic"),
        ("AAAA___BBBB", "any-colour"),
        ("AAAAA_BBBBB", "back-slide"),
        ("AAAA__BBBB", "reversible"),
        ("AAAAA/AA_BB/BBBBB", "classic"),
        ("AA__________BB", "classic"),
    ] {
        assert_searches_agree(&typed(start, None, rules));
    }
}

/// These have symmetries, a likeness of their ends, and enough headway for the bidirectional engine to use.
#[test]
fn orderly_puzzles_with_backward_moves_agree_with_the_slow_solver() {
    for (start, goal, rules) in [
        ("_A1A2A3A4A5", "_A5A4A3A2A1", "reversible"),
        ("_A1A2A3A4A5", "_A5A4A3A2A1", "reversible:lines=ring"),
        ("A1A2A3__", "__A3A2A1", "reversible:distances=1+2+3"),
        ("A1A2_B1B2", "B1B2_A1A2", "back-slide"),
        ("AAA_BBB", "BBB_AAA", "reversible:jump-over=opposite"),
        ("AAA__BBB", "BBB__AAA", "classic:lines=ring"),
        ("AAA/A_B/BBB", "BBB/B_A/AAA", "reversible:lines=diagonal"),
        ("A_A/___/B_B", "B_B/___/A_A", "reversible:distances=1:lines=knight"),
        ("AA#/A_B/#BB", "BB#/B_A/#AA", "back-slide"),
    ] {
        assert_searches_agree(&typed(start, Some(goal), rules));
    }
}

/// The slow solver cannot reach these. Their matrices have several bands of rows, and their layers several tasks.
#[test]
fn a_flood_and_both_ends_agree_with_the_layers_on_a_million_boards() {
    for (start, goal, rules) in [
        ("AAAAAAAAA_BBBBBBBBB", None, "reversible"),
        ("AAAAAAA__BBBBBBB", None, "back-slide"),
        ("AAA____________BBB", None, "classic"),
        ("AAAAA/AAAA_/BBBBB/BBBBB", Some("BBBBB/BBBBB/_AAAA/AAAAA"), "classic"),
        ("_A1A2A3A4A5A6A7A8", Some("_A8A7A6A5A4A3A2A1"), "reversible:lines=ring"),
    ] {
        let (puzzle, mut without_bitmaps) = (typed(start, goal, rules), resources());
        without_bitmaps.tuning.bitmaps = false;
        let by_layers = counted(&puzzle, Engine::Sweep, &without_bitmaps);
        for (engine, columns) in [(Engine::Sweep, &Column::SIZES[..]), (Engine::Bidirectional, &Column::SHORTEST)] {
            let found = Study::one(&puzzle, columns, engine, &resources()).unwrap().counts;
            for &column in columns {
                assert_eq!(found.get(column), by_layers.get(column), "{column} of {start}");
            }
        }
    }
}

#[test]
fn a_bidirectional_search_that_is_stopped_gives_a_true_bound() {
    let puzzle = typed("_A1A2A3A4A5A6A7A8A9", Some("_A9A8A7A6A5A4A3A2A1"), "reversible");
    let resources = Resources::with_max_memory(50 << 10);
    let error = Study::one(&puzzle, &Column::SHORTEST, Engine::Bidirectional, &resources).unwrap_err();
    // Its 36 pairs must pass each other, and it takes 50 moves.
    assert!(matches!(error, Error::Stopped { min_moves_at_least: Some(37..=50), .. }), "{error}");
    assert_eq!(resources.memory_used(), 0);
}

/// Fifteen numbered pieces fill the word. With ten and five of them, no single mask tells the sides apart.
#[test]
fn many_numbered_pieces_agree_with_the_slow_solver() {
    for (a, b, rules) in
        [(13, 2, "classic"), (1, 14, "distances=1+2+3:costs=1+2+2"), (10, 5, "classic"), (12, 2, "classic")]
    {
        assert_searches_agree(&Puzzle::row(a, b, 1, rules.parse().unwrap()).unwrap().numbered());
    }
}

#[test]
fn too_many_kinds_for_a_word_are_refused_by_every_way_in() {
    let (puzzle, resources) = (Puzzle::classic(8).unwrap().numbered(), resources());
    let refusals = [count(&puzzle, Engine::Auto, &resources).err(), crate::solve(&puzzle, &resources).err()];
    for refusal in refusals.into_iter().chain([MoveGraph::build(&puzzle, &resources).err()]) {
        let is_clear =
            matches!(refusal, Some(Error::Limit(crate::Limit::PackedKinds { kinds: 16, cells: 17, limit: 16, .. })));
        assert!(is_clear, "{refusal:?}");
    }
}

#[test]
fn the_special_engines_decline_what_is_no_plain_grid() {
    for engine in [Engine::Automaton, Engine::Guided, Engine::Crossing] {
        for (start, rules, feature) in [
            ("A1A2_B1B2", "classic", "numbered pieces"),
            ("AA_BB", "lines=ring", "lines other than"),
            ("AA_BB", "costs=1+2", "costs"),
            ("AA_BB", "gaps=anywhere", "gaps anywhere"),
        ] {
            let refusal =
                Study::one(&typed(start, None, rules), &[Column::MinMoves], engine, &resources()).unwrap_err();
            assert!(refusal.to_string().contains(feature), "{refusal}");
        }
    }
}

/// From 60 cells on, a board leaves two bits for its paths, then three, two, one and none.
#[test]
#[ignore = "takes a minute"]
fn boards_that_fill_the_word_agree_with_the_slow_solver() {
    for cells in 59..=64 {
        let walls = "#".repeat(cells - 14);
        for rules in [Rules::CLASSIC, Rules::REVERSIBLE] {
            assert_searches_agree(&Puzzle::row(1, cells - 2, 1, rules).unwrap());
        }
        assert_searches_agree(&typed(
            &format!("AA_B_BB{walls}AA_A_BB"),
            Some(&format!("BB_B_AA{walls}BB_A_AA")),
            "classic",
        ));
        assert_searches_agree(&typed(
            &format!("{walls}#####AAAA_BBBB"),
            Some(&format!("{walls}#####BBBB_AAAA")),
            "back-slide",
        ));
    }
}

/// The half of a solution has over 2^64 paths, or the whole where the goal is no reversal.
#[test]
fn counts_of_several_limbs_agree_between_the_engines() {
    for (start, goal, rules) in [
        ("AA____________________________BB", None, "classic"),
        ("AA____________________________BB", None, "any-colour"),
        ("AAA______________BB", Some("_BB_____________AAA"), "any-colour"),
        ("AA________/__________/________BB", None, "classic"),
    ] {
        let puzzle = typed(start, goal, rules);
        let [sweep, guided] = [Engine::Sweep, Engine::Guided].map(|engine| counted(&puzzle, engine, &resources()));
        assert!(sweep.solutions.as_ref().and_then(Solutions::finite).unwrap().bits() > 64, "{start}");
        let paths = |counts: Counts| (counts.min_moves, counts.shortest_solutions, counts.solutions);
        assert_eq!(paths(sweep), paths(guided), "{start}");
    }
}

#[test]
fn a_loop_beyond_the_goal_is_no_solution() {
    let puzzle = typed("A__", Some("_A_"), "back-slide");
    assert_eq!(count(&puzzle, Engine::Graph, &resources()).unwrap().solutions, Some(1.into()));
    assert_searches_agree(&puzzle);
}

#[test]
fn any_colour_differs_from_classic_only_in_its_edges() {
    for (a, b) in (1..=6).flat_map(|a| (1..=6).map(move |b| (a, b))) {
        let [classic, any] = [Rules::CLASSIC, Rules::ANY_COLOUR]
            .map(|rules| counted(&Puzzle::row(a, b, 1, rules).unwrap(), Engine::Graph, &resources()));
        assert_eq!(any.edges > classic.edges, a + b > 2, "({a}, {b})");
        assert_eq!(Counts { edges: classic.edges.clone(), ..any }, classic);
    }
}

#[test]
fn the_automaton_agrees_with_the_graph_over_a_grid_of_sides() {
    for rules in ["classic", "any-colour", "distances=1+2+3:jump-over=any", "distances=1", "distances=1+2+3"] {
        let sides = (0..=7).flat_map(|a| (0..=7).map(move |b| (a, b)));
        let puzzles: Vec<_> = sides.map(|(a, b)| Puzzle::row(a, b, 1, rules.parse().unwrap()).unwrap()).collect();
        let resources = resources();
        for row in Study::new(&puzzles, Column::DEFAULT, Engine::Automaton, &resources).unwrap().map(Result::unwrap) {
            assert_eq!(row.counts, counted(&row.puzzle, Engine::Graph, &resources), "{}", row.puzzle.name());
        }
    }
}

#[test]
fn a_search_that_is_stopped_gives_no_count() {
    let puzzle = Puzzle::classic(20).unwrap();
    for engine in [Engine::Graph, Engine::Sweep] {
        let resources = Resources::with_max_memory(700 << 10);
        let error = count(&puzzle, engine, &resources).unwrap_err();
        assert!(
            matches!(&error, Error::Stopped { boards: 1.., cause, .. } if matches!(**cause, Error::MemoryLimit { .. })),
            "{error}"
        );
        assert_eq!(resources.memory_used(), 0);
        resources.stop();
        assert!(matches!(count(&puzzle, engine, &resources), Err(Error::Interrupted)));
    }
}

#[test]
fn a_stored_graph_reserves_what_its_boards_and_moves_take() {
    let resources = resources();
    let graph = MoveGraph::build(&Puzzle::row(6, 6, 2, Rules::CLASSIC).unwrap(), &resources).unwrap();
    let stored = 16 * (graph.as_petgraph().node_count() + graph.as_petgraph().edge_count()) as u64;
    assert!((stored..stored + stored / 4).contains(&resources.memory_used()), "{}", resources.memory_used());
}

#[test]
fn the_graph_offers_every_column_that_another_engine_does() {
    let puzzle = Puzzle::classic(3).unwrap();
    let gives = |engine| plan::Planner::new([]).method(engine).gives(puzzle.model());
    for &engine in &Engine::ALL[1..] {
        assert!(!gives(engine).is_empty() && gives(engine).is_subset(&gives(Engine::Graph)), "{engine}");
    }
}
