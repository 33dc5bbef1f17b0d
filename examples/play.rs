//! Plays the first legal move until none is left, and asks which move lost the game.

use frogswap::{Judge, Puzzle, Resources};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Puzzle::classic(3)?;
    let (rules, mut board, mut attempt) = (puzzle.rules(), puzzle.start().clone(), String::new());
    while let Some(&step) = rules.moves(&board).first() {
        board = rules.play(&board, step.from, step.to)?;
        attempt += &format!("{} ", step.from + 1);
        println!("{} goes from cell {} to cell {}: {board}", step.piece, step.from, step.to);
    }

    let resources = Resources::default();
    let judgement = Judge::new(&resources).check(&puzzle, &attempt)?;
    println!("{:?}", judgement.verdict);
    if let Some((number, _)) = judgement.first_fatal {
        println!("Move {number} was the mistake.");
    }
    Ok(())
}
