//! `index.html`: one page that needs no script and no network.

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::analysis::{Analysis, Origin};
use super::close_up::EXPLORER;
use super::contents::ROWS;
use super::section::{Section, statements};
use super::table::table;
use crate::findings::Design;
use crate::output::statement::{Statement, scope};
use crate::text::{counted, grouped, shorten};
use crate::{Board, Puzzle};

const MAX_ROWS: usize = 1000;
const MAX_RULE_SETS: usize = 12;

const TITLE: &str = "Toads and Frogs, counted exactly";

pub(super) fn render(analysis: &Analysis, findings: &[Statement], sections: &[Section], origin: &Origin) -> String {
    let rows = analysis.rows;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (TITLE) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { main {
                h1 { (TITLE) }
                (introduction(&analysis.findings.design))
                (invitation(analysis, sections))
                @if !origin.sources.is_empty() {
                    p.note {
                        @if origin.rows_read == rows.len() { "The rows of this report" } @else { (grouped(origin.rows_read)) " of these " (grouped(rows.len())) " rows" }
                        " were read from " (shorten(&origin.sources.join(", "), 300)) ", and not counted again."
                    }
                }
                @if origin.in_missing_shards > 0 {
                    p.warning {
                        strong { "This report is incomplete. " }
                        "Its rows are only a part of a study that was split into shards. It lacks "
                        (counted(origin.in_missing_shards, "puzzle")) " of that study."
                    }
                }
                @if let Some(cause) = &origin.stopped {
                    p.warning {
                        strong { "This report is incomplete. " }
                        "It holds " (rows.len()) " of the " (origin.planned) " puzzles, "
                        "and may lack sections: " (cause) "."
                    }
                }
                @if !findings.is_empty() { section #findings {
                    h2 { "Findings" }
                    (statements(findings))
                } }
                @if !findings.is_empty() || sections.iter().any(|section| section.has_statements) {
                    p.note #key {
                        em { "Enumerated" } " means that a search visited every board that could matter, and " em { "proved" } " that a checked "
                        "automaton covers every size. A " em { "fitted" } " formula was guessed from some terms and \
                         confirmed on others, but has no proof. "
                        em { "Stored" } " rows do not say how they were counted. " em { "Undecided" } " claims nothing either way."
                    }
                }
                nav { @for section in sections { a href={ "#" (section.id) } { (section.title) } } a href="#counts" { "All counts" } }
                @for section in sections {
                    section id=(section.id) { h2 { (section.title) } @for block in &section.blocks { (block) } }
                }
                section #counts { h2 { "All counts" } (table(&analysis.findings.design, analysis.columns, ROWS, MAX_ROWS)) }
                footer { "Made by frogswap " (env!("CARGO_PKG_VERSION")) " with " code { (origin.command) } }
            } }
        }
    };
    page.into_string() + "\n"
}

fn distance_from_three_a_side(puzzle: &&Puzzle) -> usize {
    let (a, b) = puzzle.start().sides();
    a.abs_diff(3) + b.abs_diff(3)
}

/// The link to the explorer, unless its section could not be drawn.
fn invitation(analysis: &Analysis, sections: &[Section]) -> Markup {
    let is_written = sections.iter().flat_map(|section| &section.files).any(|(name, _)| name == EXPLORER);
    html! {
        @if let Some(example) = analysis.example.as_ref().filter(|_| is_written) {
            p {
                a href=(EXPLORER) { "Play " (analysis.name_of(example.row)) " in the explorer" }
                ", which shows where each move leads."
            }
        }
    }
}

/// The puzzles and the rules of this study, whichever they are.
fn introduction(design: &Design) -> Markup {
    let example = design.points.iter().map(|point| &point.row.puzzle).min_by_key(distance_from_three_a_side);
    let board = |board: &Board| shorten(&board.to_string(), 60);
    let headings = design.rule_sets.iter().map(|rules| scope::headings(rules.lines()));
    let is_numbered = design.points.iter().any(|point| point.row.puzzle.start().is_numbered());
    html! {
        p.lead {
            @if let [[a, b]] = Vec::from_iter(BTreeSet::from_iter(headings))[..] {
                "The A pieces head " (a) ", and the B pieces " (b)
            } @else {
                "The A pieces head one way along their lines, and the B pieces the other"
            }
            ", always into a gap. "
            @if is_numbered { "A number tells a piece from the others of its side. " }
            "The aim is to turn a start into a goal"
            @if let Some(puzzle) = example { ", such as " code { (board(puzzle.start())) } " into " code { (board(puzzle.goal())) } }
            ". This study has " (counted(design.points.len(), "puzzle")) "."
        }
        ul.design {
            @if let Some(family) = scope::of_family(design) { li { (family) } }
            @for &rules in design.rule_sets.iter().take(MAX_RULE_SETS) { li { (scope::under(rules)) } }
            @if design.rule_sets.len() > MAX_RULE_SETS { li { "Under further rules, which the table names" } }
        }
    }
}
