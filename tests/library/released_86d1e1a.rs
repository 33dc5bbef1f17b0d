//! A program written against the release 86d1e1a. It must keep compiling and passing as it stands.

use frogswap::{
    BigUint, Board, Census, Engine, Error, Move, Puzzle, Resources, Result, Rules, Solution, Solutions, count, solve,
};

#[test]
fn it_counts_and_solves() -> Result<()> {
    let (puzzle, resources) = (Puzzle::row(3, 3, 1, "classic".parse()?)?.named("mine"), Resources::default());
    for asked in [Engine::default(), Engine::Graph, Engine::Sweep, Engine::Automaton] {
        let Census { puzzle, states, edges, dead_ends, min_moves, shortest_solutions, solutions, engine, .. } =
            count(&puzzle, asked, &resources)?;
        assert_eq!([states, edges, dead_ends], [72u8, 82, 13].map(BigUint::from));
        assert_eq!((puzzle.name(), min_moves, shortest_solutions), ("mine", Some(15), Some(2u8.into())));
        assert_eq!(engine, if asked == Engine::Auto { Engine::Graph } else { asked });
        match solutions {
            Some(Solutions::Finite(count)) => assert_eq!(count, 2u8.into()),
            Some(Solutions::Infinite) | None => panic!("the count is finite"),
        }
    }
    assert_eq!(count(&puzzle, Engine::Auto, &resources)?.solvable_states, Some(30u8.into()));
    let solution: Solution = solve(&puzzle, &resources)?.expect("it is solvable");
    assert_eq!(solution.map(|Move { from, to, .. }| (from, to)).take(2).collect::<Vec<_>>(), [(2, 3), (4, 2)]);
    Ok(())
}

#[test]
fn it_matches_refusals() -> Result<()> {
    let resources = Resources::default();
    let grid = Puzzle::new("AAA/A_B/BBB".parse()?, None, Rules::CLASSIC)?;
    for (refusal, naming) in [
        ("AABB".parse::<Board>().err(), "no gap"),
        ("XO.OX".parse::<Board>().err(), "XO.OX"),
        ("chess".parse::<Rules>().err(), "chess"),
        (Puzzle::classic(1 << 20).err(), "limit"),
        (Puzzle::row(1, 1, 0, Rules::BACK_SLIDE).err(), "no gap"),
        (Puzzle::new("A_B".parse()?, Some("A_A".parse()?), Rules::ANY_COLOUR).err(), "must agree"),
        (count(&grid, Engine::Automaton, &resources).err(), "automaton"),
    ] {
        assert!(matches!(&refusal, Some(Error::Input(message)) if message.contains(naming)), "{refusal:?}");
    }
    let wide = Puzzle::row(40, 40, 1, Rules::REVERSIBLE)?;
    for refusal in [count(&wide, Engine::Auto, &resources).err(), solve(&wide, &resources).err()] {
        assert!(matches!(&refusal, Some(Error::TooLarge(message)) if message.contains("81 cells")), "{refusal:?}");
    }
    Ok(())
}

#[test]
fn it_learns_why_a_search_stopped() -> Result<()> {
    let (puzzle, resources) = (Puzzle::classic(20)?, Resources::with_max_memory(1 << 20));
    let Err(Error::Stopped { puzzle: name, layer, boards, cause, advice, .. }) =
        count(&puzzle, Engine::Graph, &resources)
    else {
        panic!("a mebibyte is too little");
    };
    assert!(name == "classic-20" && layer > 0 && boards > 0 && !advice.is_empty());
    assert!(matches!(*cause, Error::MemoryLimit { limit: 0x10_0000, .. }));
    resources.clone().stop();
    assert!(matches!(count(&puzzle, Engine::Sweep, &resources), Err(Error::Interrupted)));
    assert!(matches!(Error::from(std::io::Error::other("full")), Error::Output(_)));
    Ok(())
}

#[test]
fn it_sends_results_between_threads() -> Result<()> {
    fn shared<T: Send + Sync + std::fmt::Debug + 'static>(value: T) -> T {
        value
    }
    let (puzzle, resources) = shared((Puzzle::classic(1)?, Resources::default()));
    let (census, solution) = shared((count(&puzzle, Engine::Auto, &resources), solve(&puzzle, &resources)));
    assert_eq!((census?.min_moves, solution?.map(Iterator::count)), (Some(3), Some(3)));
    Ok(())
}
