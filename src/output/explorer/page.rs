//! What the page holds before its script runs. The script finds these parts by their ids.

use maud::{Markup, PreEscaped, html};

use super::Opening;
use crate::Puzzle;
use crate::engine::View;
use crate::output::picture::MAX_BOARDS_DRAWN;
use crate::output::statement::scope;
use crate::text::{counted, grouped, shorten};

/// The files share one scope, in this order.
pub(super) const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("script/graph.js"),
    include_str!("script/game.js"),
    include_str!("script/elements.js"),
    include_str!("script/board.js"),
    include_str!("script/panels.js"),
    include_str!("script/drawing.js"),
    include_str!("script/main.js"),
);

const MAX_NAME: usize = 80;

pub(super) fn head(puzzle: &Puzzle) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { "Explore " (shorten(puzzle.name(), MAX_NAME)) }
            style { (PreEscaped(include_str!("page.css"))) }
        }
    }
}

pub(super) fn main(view: &View, moves: usize, drawing: Option<&str>, opening: Opening) -> Markup {
    let puzzle = view.graph.puzzle();
    html! {
        main {
            h1 { "Explore " bdi { (shorten(puzzle.name(), MAX_NAME)) } }
            p { (introduction(puzzle)) }
            noscript { p.warning { "This page needs JavaScript to be played." } }
            div.columns {
                (play(puzzle, opening))
                div.beside { (analysis()) (history(puzzle)) }
                (graph(drawing))
            }
            footer {
                "This page holds " (counted(view.len(), "board")) " and " (counted(moves, "move")) ": "
                @if view.only.is_some() {
                    "the boards from which the goal can be reached, and those one fatal move on. "
                } @else {
                    "all that can be reached from the start. "
                }
                "Made by frogswap " (env!("CARGO_PKG_VERSION")) "."
            }
        }
    }
}

fn introduction(puzzle: &Puzzle) -> Markup {
    let (shape, a, b) = if puzzle.start().is_row() {
        (format!("row of {}", counted(puzzle.start().cells().len(), "cell")), "right", "left")
    } else {
        ("board".to_owned(), "right or down", "left or up")
    };
    html! {
        "Move pieces into gaps until the " (shape) " matches the goal. Forward is " (a) " for A, and " (b) " for B. "
        "The rules allow " (scope::of_rules(puzzle.rules())) "."
    }
}

fn play(puzzle: &Puzzle, opening: Opening) -> Markup {
    html! {
        section #play {
            h2 { "Board" }
            div.scroll { div #board .cells role="group" aria-label="Board" aria-describedby="keys" {} }
            p #status role="status" {}
            div.controls {
                button #undo type="button" { "Undo" }
                button #restart type="button" { "Restart" }
                button #hint type="button" { "Hint" }
                button #solve type="button" { "Play a shortest solution" }
                button #skip type="button" hidden { "Skip to the goal" }
            }
            label { input #analysed type="checkbox" checked[opening == Opening::WithAnalysis]; " Show the analysis" }
            div.goal { span aria-hidden="true" { "Goal" } div #goal .cells role="img" aria-label={ "Goal: " (puzzle.goal()) } {} }
            p #keys .note {
                "Choose an underlined piece, and then a gap if it has several. On the board, the arrow keys go from "
                "cell to cell, Enter chooses, Escape cancels, U undoes and H hints."
            }
        }
    }
}

fn analysis() -> Markup {
    html! {
        section #analysis .analysis {
            h2 { "Analysis" }
            dl {
                dt { "Fewest moves left" } dd #left {}
                dt { "Paths to the goal" } dd #paths {}
            }
            p #loss .warning hidden { span #blame {} " " button #retry type="button" { "Go back to before it" } }
            ul #moves aria-label="Legal moves" {}
            p.note { "After a safe move the goal can still be reached. After a fatal one it cannot." }
        }
    }
}

fn history(puzzle: &Puzzle) -> Markup {
    html! {
        section {
            h2 { "History" }
            p #unplayed .note { "No moves yet." }
            ol #history tabindex="0" aria-label="Moves played" {}
            div.controls {
                input #attempt type="text" readonly aria-label="The moves, as frogswap check reads them";
                button #copy type="button" { "Copy the moves" }
            }
            p #copied .note role="status" {}
            details.note {
                summary { "Checking the copied moves" }
                p { "They count cells from 0, where this page counts from 1. Give them on standard input to:" }
                code #command {
                    "frogswap check --start \"" (puzzle.start()) "\" --goal \"" (puzzle.goal()) "\" --rules "
                    (puzzle.rules()) " --moves -"
                }
            }
        }
    }
}

fn graph(drawing: Option<&str>) -> Markup {
    html! {
        section #map .analysis {
            h2 { "Graph" }
            @if let Some(svg) = drawing {
                p #legend .note {
                    "The present board has a heavy black frame, and a broad band follows the path taken. Choose a "
                    "board to go there, by pointer or with the arrow keys and Enter."
                }
                div #drawing role="group" aria-label="Move graph" aria-describedby="legend" { (PreEscaped(svg)) }
            } @else {
                p.note { "A drawing holds at most " (grouped(MAX_BOARDS_DRAWN)) " boards, so this graph has none." }
            }
        }
    }
}
