//! What the page holds before its script runs. The script finds these parts by their ids.

use maud::{Markup, PreEscaped, html};

use super::Opening;
use super::instructions::instructions;
use crate::engine::View;
use crate::output::picture::{KEY_TO_COSTS, MAX_BOARDS_DRAWN, graph_keys};
use crate::output::statement::scope::optimum;
use crate::text::{counted, grouped, shorten};
use crate::{Lines, Puzzle};

/// The files share one scope, in this order.
pub(super) const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("script/graph.js"),
    include_str!("script/game.js"),
    include_str!("script/elements.js"),
    include_str!("script/address.js"),
    include_str!("script/pointer.js"),
    include_str!("script/drag.js"),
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
            title { "Toads and Frogs: " (shorten(puzzle.name(), MAX_NAME)) }
            style { (PreEscaped(include_str!("page.css"))) }
        }
    }
}

pub(super) fn main(view: &View, moves: usize, drawing: Option<Markup>, opening: Opening) -> Markup {
    let puzzle = view.graph.puzzle();
    html! {
        main {
            header {
                @if let Opening::FromReport(page) = opening { nav { a href=(page) { "Back to the report" } } }
                h1 { "Toads and Frogs " bdi { (shorten(puzzle.name(), MAX_NAME)) } }
                ul #rules { @for instruction in instructions(puzzle) { li { (instruction) } } }
                noscript { p.warning { "This page needs JavaScript to be played." } }
            }
            (play(puzzle, opening))
            div.panels { (analysis(view)) (history(puzzle)) }
            (graph(view, drawing))
            footer {
                p #keys {
                    "On the board, the arrow keys go from cell to cell, and Enter chooses. Anywhere, U undoes, R redoes, "
                    "H hints, and Escape cancels or pauses."
                }
                "This page holds " (counted(view.len(), "board")) " and " (counted(moves, "move")) ": "
                @if view.has_detours() {
                    "the boards of the shortest solutions, and those one move away from them. "
                } @else if view.only.is_some() {
                    "the boards from which the goal can be reached, and those just after a fatal move. "
                } @else {
                    "all that can be reached from the start. "
                }
                "Made by frogswap " (env!("CARGO_PKG_VERSION")) "."
            }
        }
    }
}

fn play(puzzle: &Puzzle, opening: Opening) -> Markup {
    let (start, rules) = (puzzle.start(), puzzle.rules());
    let (columns, rows) = rules.lines().extent(start);
    let shape = match rules.lines() {
        Lines::Ring => "grid ring",
        _ if start.is_row() => "row",
        _ => "grid",
    };
    let goal = if rules.has_gaps_anywhere() { "Goal, with the gaps anywhere" } else { "Goal" };
    html! {
        section #play aria-label="The game" {
            template #animal { (PreEscaped(include_str!("animal.svg"))) }
            div #pond class={ (shape) @if start.is_numbered() { " numbered" } }
                style={ "--columns: " (columns) "; --rows: " (rows) } {
                div #scroller { div #board .cells role="group" aria-label="Board" aria-describedby="keys" {} }
                div.goal { span aria-hidden="true" { (goal) } div #goal .cells role="img" aria-label={ (goal) ": " (puzzle.goal()) } {} }
            }
            div #dock {
                p #status role="status" tabindex="-1" {}
                div.controls {
                    button #undo type="button" { "Undo" }
                    button #redo type="button" { "Redo" }
                    button #restart type="button" { "Restart" }
                    button #hint type="button" { "Hint" }
                    button #solve type="button" { "Play a " (optimum(rules)) " solution" }
                    button #skip type="button" hidden { "Skip to the goal" }
                    label { input #analysed type="checkbox" checked[opening != Opening::WithoutAnalysis]; " Show the analysis" }
                }
            }
        }
    }
}

fn analysis(view: &View) -> Markup {
    html! {
        section #analysis .card.analysis {
            h2 { "Analysis" }
            dl {
                dt { "Fewest moves left" } dd #left {}
                @if view.graph.puzzle().rules().has_costs() { dt { "Least cost left" } dd #cost {} }
                dt { @if view.has_detours() { "Optimal paths to the goal" } @else { "Paths to the goal" } } dd #paths {}
            }
            p #loss .warning hidden { span #blame {} " " button #retry type="button" { "Go back to before it" } }
            ul #moves tabindex="-1" aria-label="Legal moves" {}
            p #doubled .note role="status" {}
            p.note {
                @if view.has_detours() {
                    "After an optimal move you can still win in the fewest moves. After any other, a win takes longer, if there is one."
                } @else {
                    "After a safe move the goal can still be reached. After a fatal one it cannot."
                }
            }
        }
    }
}

fn history(puzzle: &Puzzle) -> Markup {
    html! {
        section.card {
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
                p { "Give them on standard input to:" }
                code #command {
                    "frogswap check --start \"" (puzzle.start()) "\" --goal \"" (puzzle.goal()) "\" --rules "
                    (puzzle.rules()) " --notation pairs --moves -"
                }
            }
        }
    }
}

fn graph(view: &View, drawing: Option<Markup>) -> Markup {
    html! {
        section #map .card.analysis {
            h2 { "Map of the game" }
            @if let Some(svg) = drawing {
                p #guide .note {
                    "Each box is a board, and yours is yellow. Choose one to go there, by pointer or with the arrow keys and Enter."
                    @if view.graph.puzzle().rules().has_costs() { " " (KEY_TO_COSTS) }
                    span #crowding { " There are too many moves to draw, so you see yours, and a best way to the goal." }
                }
                div #drawing role="group" aria-label="Move graph" aria-describedby="guide" { (svg) }
                ul #legend .note {
                    @for (sample, meaning) in graph_keys(view) {
                        li { svg width="28" height="12" aria-hidden="true" { (sample) } " " (meaning) }
                    }
                }
            } @else {
                p.note { "A drawing holds at most " (grouped(MAX_BOARDS_DRAWN)) " boards, so this graph has none." }
            }
        }
    }
}
