//! The library, as another crate sees it.

mod attempts;
mod results;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use frogswap::petgraph::algo::toposort;
use frogswap::*;

#[test]
fn a_board_is_read_and_played() {
    let (board, rules): (Board, _) = ("A_/B#".parse().unwrap(), Rules::CLASSIC);
    assert_eq!((board.cells(), board.width(), board.height()), (&[Cell::A, Cell::Gap, Cell::B, Cell::Wall][..], 2, 2));
    let moves: Vec<_> = rules.moves(&board).iter().map(|step| (step.piece, step.from, step.to)).collect();
    assert_eq!(moves, [(Piece::A, 0, 1)]);
    assert_eq!(rules.play(&board, 0, 1).unwrap().to_string(), "_A/B#");
    assert_eq!(
        [(2, 1), (0, 4)].map(|(from, to)| rules.play(&board, from, to)),
        [Err(Illegal::NotStraight), Err(Illegal::OffBoard)]
    );
}

#[test]
fn rules_and_boards_are_made_and_read_without_text() {
    let rules = Rules::new(&[3, 1], JumpOver::Any, Backward::Slides).unwrap();
    assert_eq!(rules.to_string(), "distances=1+3:jump-over=any:backward=slides");
    assert_eq!(
        (Vec::from_iter(rules.distances()), rules.jump_over(), rules.backward()),
        (vec![1, 3], JumpOver::Any, Backward::Slides)
    );
    assert!(Rules::new(&[0], JumpOver::Any, Backward::None).is_err());

    let cells = [Cell::A, Cell::Gap, Cell::B, Cell::Wall];
    assert_eq!(Board::from_cells(2, cells).unwrap().to_string(), "A_/B#");
    assert!(
        [0, 3]
            .into_iter()
            .all(|width| Board::from_cells(width, cells).is_err() && Board::from_cells(width, []).is_err())
    );
}

#[test]
fn solutions_are_listed() {
    let (grid, resources) = (Puzzle::grid(3, 5, None, Rules::CLASSIC).unwrap(), Resources::default());
    let all: Vec<_> = SolutionList::all(&grid, &resources).unwrap().collect();
    let mut shortest = SolutionList::shortest(&grid, &resources).unwrap();
    assert!(all.len() == 5944 && all.is_sorted());
    assert!(shortest.by_ref().eq(all.into_iter().filter(|moves| moves.len() == 22)) && shortest.next().is_none());
    assert!(
        SolutionList::all(&Puzzle::row(2, 2, 1, Rules::REVERSIBLE).unwrap(), &resources).unwrap().is_shortest_only()
    );
}

#[test]
fn a_census_by_an_engine_that_counts_no_states_is_refused_at_once() {
    let refused =
        count(&Puzzle::grid(9, 9, None, Rules::CLASSIC).unwrap(), Engine::Guided, &Resources::with_max_memory(0));
    assert!(matches!(refused, Err(Error::Invalid(why)) if why.to_string().contains("does not count states")));
}

#[test]
fn petgraph_runs_on_the_move_graph() {
    let graph = MoveGraph::build(&Puzzle::classic(2).unwrap(), &Resources::default()).unwrap();
    let order = toposort(graph.as_petgraph(), None).unwrap();
    assert_eq!((order.len(), graph.as_petgraph().edge_count(), order[0]), (23, 26, graph.start()));
    assert_eq!(
        (graph.board(graph.goal().unwrap()).to_string(), graph.moves_left(graph.start())),
        ("BB_AA".into(), Some(8))
    );
}

#[test]
fn a_study_counts_only_what_is_asked_for() {
    let (puzzles, no_memory) = ([Puzzle::row(500, 500, 9, Rules::REVERSIBLE).unwrap()], Resources::with_max_memory(0));
    let columns = [Column::Gaps, Column::A];
    let row = Study::new(&puzzles, &columns, Engine::Auto, &no_memory).unwrap().next().unwrap().unwrap();
    assert_eq!(
        serde_json::to_string(&row.select(&[Column::Gaps, Column::States])).unwrap(),
        r#"{"gaps":"9","states":null}"#
    );
    assert_eq!(serde_json::to_value(&row).unwrap()["rules"], "reversible");

    let refused = Study::new(&puzzles, &[Column::States], Engine::Auto, &no_memory).err();
    assert!(matches!(refused, Some(Error::Limit(Limit::SearchedCells { cells: 1009, limit: 64, .. }))), "{refused:?}");
}

#[test]
fn a_proof_survives_its_certificate() {
    let proof = prove(Rules::CLASSIC, &Resources::default()).unwrap().unwrap();
    let checked = Proof::from_certificate(&proof.to_certificate()).unwrap().unwrap();
    assert!(checked.rules() == Rules::CLASSIC && checked.has_proved(Claim::TwoSolutions));
    let always = checked.outcomes().find(|&(claim, _)| claim == Claim::AlwaysTwoSolutions);
    assert!(matches!(always, Some((_, Outcome::Refuted(Counterexample { a: 1, b: 2, .. })))));
}

#[test]
fn invalid_input_gives_its_places_apart_from_its_reason() {
    let Err(Error::Invalid(invalid)) = Proof::from_certificate("{}") else { panic!("it is no certificate") };
    assert_eq!(invalid.places().count(), 0);
    assert_eq!(invalid.reason().to_string(), "not a certificate: missing field `format` at line 1 column 2");

    let Err(Error::Invalid(invalid)) = "AA_/B".parse::<Board>() else { panic!("its rows differ in length") };
    assert_eq!(Vec::from_iter(invalid.places()), [r#"cannot read "AA_/B""#]);
    assert_eq!(invalid.reason().to_string(), "row 2 (B) has 1 cells, but row 1 has 3");
    assert_eq!(invalid.to_string(), r#"cannot read "AA_/B": row 2 (B) has 1 cells, but row 1 has 3"#);
}

#[test]
fn an_attempt_is_judged() {
    let resources = Resources::default();
    let judgement = Judge::new(&resources).check(&Puzzle::classic(3).unwrap(), "3 5 4 6").unwrap();
    assert_eq!((judgement.verdict, judgement.first_fatal.map(|(number, _)| number)), (Verdict::Lost, Some(3)));
}

#[test]
fn a_list_of_moves_is_judged_and_shows_the_safe_ones() {
    let (puzzle, resources) = (Puzzle::classic(2).unwrap(), Resources::default());
    let mut judge = Judge::new(&resources);
    let safe = |judged: &Judgement| {
        let (board, moves) = judged.safe_moves()?;
        Some((board.to_string(), moves.iter().map(|step| (step.from, step.to)).collect::<Vec<_>>()))
    };
    let opening = judge.check_moves(&puzzle, []).unwrap();
    assert_eq!((opening.moves_left, safe(&opening)), (Some(8), Some(("AA_BB".into(), vec![(1, 2), (3, 2)]))));
    let lost = judge.check_moves(&puzzle, [(1, 2), (0, 1)]).unwrap();
    assert_eq!((lost.verdict, safe(&lost)), (Verdict::Lost, Some(("A_ABB".into(), vec![(3, 1)]))));

    // As a text, this would be a solution whose cells count from 1.
    let solution: Vec<_> = solve(&puzzle, &resources).unwrap().unwrap().map(|step| (step.from, step.to)).collect();
    let shifted = judge.check_moves(&puzzle, solution.iter().map(|(from, to)| (from + 1, to + 1))).unwrap();
    assert_eq!((shifted.verdict, shifted.first_illegal), (Verdict::Illegal, Some(1)));
    assert_eq!(judge.check_moves(&puzzle, [(1, 2), (usize::MAX, 1)]).unwrap().first_illegal, Some(2));
    let solved = judge.check_moves(&puzzle, solution).unwrap();
    assert_eq!((solved.verdict, safe(&solved)), (Verdict::Solved, None));
    assert!(format!("{:?}", judge.without_search()).contains("searches: false"));
}

#[test]
fn an_observer_sees_progress_and_can_stop_the_search() {
    let (resources, latest) = (Resources::default(), Arc::new(AtomicU64::new(0)));
    let (stopper, seen) = (resources.clone(), Arc::clone(&latest));
    let resources = resources.observed_by(move |progress| {
        if let Progress::Search { boards: boards @ 1000.., .. } = progress {
            seen.store(boards, Relaxed);
            stopper.stop();
        }
    });
    let stopped = count(&Puzzle::classic(12).unwrap(), Engine::Sweep, &resources);
    assert!(matches!(stopped, Err(Error::Stopped { boards, .. }) if boards == latest.load(Relaxed)), "{stopped:?}");
}
