//! The errors of the library's entry points, and how results travel.

use frogswap::{Board, Engine, Error, Limit, Puzzle, Resources, Result, Rules, count, solve};

#[test]
fn every_entry_point_refuses_with_a_typed_error() -> Result<()> {
    let resources = Resources::default();
    let grid = Puzzle::new("AAA/A_B/BBB".parse()?, None, Rules::CLASSIC)?;
    for (refusal, naming) in [
        ("AABB".parse::<Board>().err(), "no gap"),
        ("XO.OX".parse::<Board>().err(), "XO.OX"),
        ("chess".parse::<Rules>().err(), "chess"),
        (Puzzle::classic(1 << 20).err(), "limit"),
        (Puzzle::row(1, 1, 0, Rules::BACK_SLIDE).err(), "no gap"),
        (Puzzle::new("A_B".parse()?, Some("A_A".parse()?), Rules::ANY_COLOUR).err(), "the same pieces"),
        (count(&grid, Engine::Automaton, &resources).err(), "automaton"),
    ] {
        assert!(matches!(&refusal, Some(Error::Invalid(why)) if why.to_string().contains(naming)), "{refusal:?}");
    }
    let wide = Puzzle::row(40, 40, 1, Rules::REVERSIBLE)?;
    for refusal in [count(&wide, Engine::Auto, &resources).err(), solve(&wide, &resources).err()] {
        assert!(matches!(&refusal, Some(Error::Limit(Limit::SearchedCells { cells: 81, .. }))), "{refusal:?}");
    }
    Ok(())
}

#[test]
fn a_stopped_search_says_why_and_how_far_it_got() -> Result<()> {
    let (puzzle, resources) = (Puzzle::classic(20)?, Resources::with_max_memory(1 << 20));
    let Err(Error::Stopped { puzzle: name, layer, boards, cause, .. }) = count(&puzzle, Engine::Graph, &resources)
    else {
        panic!("a mebibyte is too little");
    };
    assert!(name == "classic-20" && layer > 0 && boards > 0);
    assert!(matches!(*cause, Error::MemoryLimit { limit: 0x10_0000, .. }));
    resources.clone().stop();
    assert!(matches!(count(&puzzle, Engine::Sweep, &resources), Err(Error::Interrupted)));
    assert!(matches!(Error::from(std::io::Error::other("full")), Error::Output(_)));
    Ok(())
}

#[test]
fn results_can_be_sent_between_threads() -> Result<()> {
    fn shared<T: Send + Sync + std::fmt::Debug + 'static>(value: T) -> T {
        value
    }
    let (puzzle, resources) = shared((Puzzle::classic(1)?, Resources::default()));
    let (census, solution) = shared((count(&puzzle, Engine::Auto, &resources), solve(&puzzle, &resources)));
    assert_eq!((census?.min_moves, solution?.map(Iterator::count)), (Some(3), Some(3)));
    Ok(())
}
