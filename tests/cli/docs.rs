//! Keeps the README, the manual and the help true.

use std::fs;

use crate::{project, read, run, run_in};

/// Runs each `$ frogswap …` of a page's `console` blocks, and counts them. The lines below a command
/// are its standard output, then its standard error.
fn replay(page: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let blocks = page.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let arguments =
            ["frogswap ", "cargo run --release -- "].iter().find_map(|program| command.strip_prefix(program)).unwrap();
        let done = run_in(folder.path(), arguments, "").ok();
        assert_eq!(
            (done.out + &done.err).replace('\\', "/").trim_end(),
            shown.replace('\\', "/").trim_end(),
            "{command}"
        );
    }
    examples.len()
}

#[test]
fn the_readme_shows_real_output() {
    assert!(replay(&read("README.md")) >= 3);
}

#[test]
fn the_manual_shows_real_output() {
    let pages = fs::read_dir(project().join("docs")).unwrap().map(|entry| read(entry.unwrap().path()));
    assert!(pages.map(|page| replay(&page)).sum::<usize>() >= 5);
}

#[test]
fn every_command_has_an_example_that_works() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["report", "count", "prove", "solve", "check", "graph", "explore", "model", "puzzles", "completions"]
    {
        let help = run(&format!("{command} --help")).ok().out;
        let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  frogswap ")).collect();
        assert!(!examples.is_empty(), "{command}");
        assert!(help.find("\n  frogswap ") < help.find("\nUsage:"), "the examples of {command} come first");
        // The bare `report` is the default study, which has a test of its own.
        for example in examples.iter().filter(|example| **example != "report") {
            run_in(folder.path(), example, "").ok();
        }
    }
    run("completions bash").ends(0, "--jump-over");
}

#[test]
fn the_help_of_count_explains_every_column() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let help = words(&run("count --help").ok().out);
    for column in frogswap::Column::all() {
        assert!(help.contains(&format!("- {column}: ")), "{column}");
    }
    assert!(help.contains("- min_moves: The fewest moves that solve the puzzle"));
}
