//! The library, as another crate sees it.

mod released_86d1e1a;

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
    assert!(matches!(Proof::from_certificate("{}"), Err(Error::Invalid(_))));
}

#[test]
fn an_attempt_is_judged() {
    let resources = Resources::default();
    let judgement = Judge::new(&resources).check(&Puzzle::classic(3).unwrap(), "3 5 4 6").unwrap();
    assert_eq!((judgement.verdict, judgement.first_fatal.map(|(number, _)| number)), (Verdict::Lost, Some(3)));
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
