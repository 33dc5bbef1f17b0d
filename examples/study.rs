//! Counts two columns of ever wider rows, with progress, until a few seconds are over.

use std::time::Duration;

use frogswap::{Column, Engine, Progress, Puzzle, Resources, Rules, Study};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let resources = Resources::default().observed_by(|progress| {
        if let Progress::Search { layer, boards, .. } = progress {
            eprint!("layer {layer}, {boards} boards\r");
        }
    });
    let timer = resources.clone();
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_secs(3));
        timer.stop();
    });

    let puzzles = (1..=30).map(|n| Puzzle::row(n, n, 2, Rules::CLASSIC)).collect::<Result<Vec<_>, _>>()?;
    let columns = [Column::Name, Column::States, Column::MinMoves];
    for row in Study::new(&puzzles, &columns, Engine::Auto, &resources)? {
        match row {
            Ok(row) => println!("{}", serde_json::to_string(&row.select(&columns))?),
            Err(stopped) => {
                println!("{stopped}");
                break;
            }
        }
    }
    Ok(())
}
