//! The flags that choose puzzles and rules, which are the same in every command.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;

use super::console::Console;
use super::numbers::{GridSides, Numbers};
use super::variants::Chosen;
use crate::cli::misuse;
use crate::input::{self, Defaults, List, ListedPuzzle, Symbols, Table, TypedBoard, TypedGoal, named_puzzle};
use crate::puzzle::RuleChoice;
use crate::resources::Reservation;
use crate::store::bytes_of_puzzles;
use crate::text::grouped;
use crate::{Board, Puzzle, Resources, Result, Rules};

const MAX_PUZZLES: usize = 100_000;
const MAX_CELLS_IN_ALL: usize = 100_000_000;

#[derive(Args)]
#[command(next_help_heading = "Choosing puzzles")]
pub(super) struct Choice {
    /// A row with N pieces a side: --n 3 is AAA_BBB, and --n 1..20 is twenty puzzles
    ///
    /// A range includes both ends. It may have a step, as in 3..21..2, or be part of a list, as in 2,4,6..8. --a, --b,
    /// --grid, --square and --gaps take ranges and lists too.
    #[arg(long, value_name = "N", conflicts_with_all = ["a", "b"], allow_negative_numbers = true)]
    n: Option<Numbers>,
    /// A row with N pieces that move right (the A's); needs --b
    ///
    /// Ranges give every combination of --a and --b.
    #[arg(long, value_name = "N", requires = "b", allow_negative_numbers = true)]
    a: Option<Numbers>,
    /// A row with N pieces that move left (the B's); needs --a
    #[arg(long, value_name = "N", requires = "a", allow_negative_numbers = true)]
    b: Option<Numbers>,
    /// A grid with R rows and C columns, as in 5x7; may be repeated
    ///
    /// It is filled in reading order with A's, the gaps and as many B's. A moves right or down, and B left or up.
    /// 3x3,5,7 stands for 3x3, 3x5 and 3x7.
    #[arg(long, value_name = "RxC")]
    grid: Vec<GridSides>,
    /// A square grid with N rows and N columns, as in 5 or 3..9..2
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    square: Option<Numbers>,
    /// A named puzzle from the list of `frogswap puzzles`; may be repeated
    #[arg(long, value_name = "NAME")]
    puzzle: Vec<String>,
    /// Your own starting board, as in AAB_B or AAA/A_B/BBB
    ///
    /// A and B are pieces, _ is a gap, # is a wall, and / ends a row. Pieces may have numbers, as in _A1A2A3. Other
    /// symbols work too, as in TTT.FFF, and a remark then says how they were read.
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    pub(super) start: Option<String>,
    /// The board to reach, or one of the words reverse, sorted and reverse-pieces
    ///
    /// `reverse` is the start read backwards. `sorted` is its B's, then its gaps, then its A's. `reverse-pieces`
    /// reverses the order of the pieces, and leaves the gaps where they are.
    ///
    /// A start laid out like AA_BB needs no --goal. It aims at `reverse`, or at `sorted` if it has numbered pieces of
    /// both sides. Any other start needs one.
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    goal: Option<String>,
    /// The number of gaps between the sides [default: 1, or 2 on a grid with an even number of cells]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    gaps: Option<Numbers>,
    /// Read puzzles from a CSV file, one to a row
    ///
    /// The columns are `name` and any of these flags, such as `start`, `goal` and `rules`. `frogswap puzzles --format
    /// csv` prints an example.
    #[arg(long, value_name = "FILE.csv")]
    puzzles: Option<PathBuf>,
    /// Number the pieces of each side from 1, in reading order, so that no two are alike
    #[arg(long)]
    numbered: bool,
    /// The symbols in which you type boards, as in TF_ or 1,-1,0
    ///
    /// Give the symbol for A, then for B, then for the gap. A fourth symbol is the wall.
    #[arg(long, value_name = "LR_", allow_hyphen_values = true)]
    pub(super) symbols: Option<Symbols>,

    /// The rule set: classic, any-colour, back-slide or reversible [default: classic]
    ///
    /// Under `classic`, a piece moves only forward: it slides one cell, or jumps one piece of the other colour.
    /// `any-colour` lets it jump either colour. `back-slide` lets it slide backward too. `reversible` allows jumps over
    /// either colour, and every move backward.
    ///
    /// A value from the column `rules` also works. Repeat the flag to count each puzzle under several rule sets. Each
    /// flag under "Rules" changes one part of the rule set.
    #[arg(long, help_heading = "Rules")]
    rules: Vec<Rules>,
    /// How many cells a move may go: 1 is a slide, and 2 is a jump over one piece [classic: 1,2]
    #[arg(long, value_name = "LIST", help_heading = "Rules")]
    distances: Option<String>,
    /// Whether a piece may jump only the opposite colour, or any [classic: opposite]
    #[arg(long, value_name = "WHICH", value_parser = ["opposite", "any"], ignore_case = true, help_heading = "Rules")]
    jump_over: Option<String>,
    /// Which moves may go backward [classic: none]
    #[arg(long, value_name = "WHICH", value_parser = ["none", "slides", "all"], ignore_case = true, help_heading = "Rules")]
    backward: Option<String>,
    /// The lines along which pieces move [classic: straight]
    ///
    /// `straight` is rows and columns, and `diagonal` adds both diagonals. `ring` is a row whose ends are joined. With
    /// `knight`, a slide is a knight's move, and a jump is several in one direction.
    #[arg(long, value_name = "WHICH", value_parser = ["straight", "ring", "diagonal", "knight"], ignore_case = true, help_heading = "Rules")]
    lines: Option<String>,
    /// What a move of each distance costs, shortest distance first, as in 1,1,2 [classic: none]
    ///
    /// Give one whole number for each of the --distances.
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Rules")]
    costs: Option<String>,
    /// Count a row as solved once its pieces are in the goal's order, wherever the gaps are
    #[arg(long, help_heading = "Rules")]
    gaps_anywhere: bool,
}

impl Choice {
    pub(super) fn list_path(&self) -> Option<&Path> {
        self.puzzles.as_deref()
    }

    fn has_grids(&self) -> bool {
        !self.grid.is_empty() || self.square.is_some()
    }

    /// Whether no flag names a puzzle.
    pub(super) fn is_empty(&self) -> bool {
        let has_sides = self.n.is_some() || self.a.is_some() || self.has_grids();
        !has_sides && self.start.is_none() && self.puzzle.is_empty() && self.puzzles.is_none()
    }

    /// For a row whose sides are given elsewhere, as in a line of a batch.
    fn gaps_of_one_row(&self) -> Result<Option<usize>> {
        match self.gaps.as_deref() {
            None => Ok(None),
            Some(&[gaps]) => Ok(Some(gaps)),
            Some(_) => Err(misuse("--gaps has several values, but an attempt plays one puzzle: give one number")),
        }
    }

    pub(super) fn rule_choice(&self) -> RuleChoice {
        let parts = [
            ("distances", &self.distances),
            ("jump-over", &self.jump_over),
            ("backward", &self.backward),
            ("lines", &self.lines),
            ("costs", &self.costs),
            ("gaps-anywhere", &self.gaps_anywhere.then(|| "yes".into())),
        ];
        let given = parts.into_iter().filter_map(|(part, value)| Some((part, value.clone()?)));
        RuleChoice { fallback: self.rules.first().copied(), parts: given.collect() }
    }

    /// A row's own rules, or else `--rules`; then the flags that override one part each.
    pub(super) fn rules(&self, own: Option<Rules>) -> Result<Rules> {
        if own.is_none() && self.rules.len() > 1 {
            return Err(misuse("this command takes one rule set: give --rules once"));
        }
        self.rule_choice().applied_to(own)
    }

    /// What these flags supply to a position, or to the lines of a batch. A fault in them is not the fault of any line.
    pub(super) fn defaults(&self, puzzle: Option<Puzzle>) -> Result<Defaults> {
        self.rules(None)?;
        Ok(Defaults {
            puzzle,
            gaps: self.gaps_of_one_row()?,
            goal: self.goal.clone(),
            rules: self.rule_choice(),
            is_numbered: self.numbered,
            given_symbols: self.symbols.clone(),
            symbols_in_use: self.symbols_in_use(),
        })
    }

    /// Refuses a `--goal` that is no goal in the symbols of the flags.
    pub(super) fn check_goal(&self) -> Result<()> {
        match &self.goal {
            Some(goal) => TypedGoal::read(goal, self.symbols_in_use().as_ref()).map(drop),
            None => Ok(()),
        }
    }

    /// The symbols in which the user writes, given or inferred from `--start`.
    pub(super) fn symbols_in_use(&self) -> Option<Symbols> {
        self.symbols.clone().or_else(|| TypedBoard::read(self.start.as_ref()?, None).ok()?.symbols)
    }

    /// Every puzzle chosen, under each `--rules` in turn. None is made before its memory is reserved.
    pub(super) fn all(
        &self,
        default_n: RangeInclusive<usize>,
        resources: &Resources,
        console: &Console,
    ) -> Result<Vec<Puzzle>> {
        let mut memory = Reservation::new(resources);
        let chosen = self.chosen(default_n, &mut memory, console)?;
        let (cells, turns) =
            (chosen.iter().map(|one| one.puzzle().start().cells().len()).sum::<usize>(), self.rules.len().max(1));
        if turns > 1 {
            check_size(chosen.len() * turns, cells * turns)?;
        }
        memory.grow(turns * bytes_of_puzzles(chosen.len(), self.weight_of(cells)))?;
        let (choice, mut puzzles) = (self.rule_choice(), Vec::new());
        let rules_in_turn = |one: &Chosen, turn| choice.applied_to(Some(one.rules(self.rules.get(turn).copied())?));
        for turn in 0..turns {
            for one in &chosen {
                let rules = rules_in_turn(one, turn)?;
                let is_repeated =
                    (0..turn).any(|earlier| rules_in_turn(one, earlier).is_ok_and(|other| other == rules));
                if !is_repeated {
                    puzzles.push(one.under(rules)?);
                }
            }
        }
        Ok(puzzles)
    }

    /// Rows, then grids, the typed board, the named puzzles and the list.
    fn chosen(
        &self,
        default_n: RangeInclusive<usize>,
        memory: &mut Reservation,
        console: &Console,
    ) -> Result<Vec<Chosen>> {
        let with_goal = |puzzle: Puzzle| {
            let puzzle = if self.numbered { puzzle.numbered() } else { puzzle };
            let goal = self.goal(puzzle.start(), self.symbols.as_ref())?;
            Chosen::described(puzzle, goal)
        };
        let described = self.rows(default_n, memory)?.into_iter().chain(self.grids(memory)?);
        let mut puzzles = described.map(with_goal).collect::<Result<Vec<_>>>()?;
        if let Some(start) = &self.start {
            let start = TypedBoard::read(start, self.symbols.as_ref())?;
            if let Some(remark) = &start.remark {
                console.remark(remark);
            }
            let board = if self.numbered { start.board.numbered() } else { start.board };
            let goal = self.goal(&board, start.symbols.as_ref())?;
            puzzles.push(Chosen::as_named(Puzzle::new(board, goal, Rules::CLASSIC)?));
        }
        for name in &self.puzzle {
            puzzles.push(with_goal(named_puzzle(name)?.clone())?);
        }
        puzzles.extend(self.listed(memory, console)?);
        Ok(puzzles)
    }

    /// `--goal`, in the symbols of the start that it goes with.
    fn goal(&self, start: &Board, symbols: Option<&Symbols>) -> Result<Option<Board>> {
        let Some(goal) = &self.goal else { return Ok(None) };
        Ok(Some(TypedGoal::read(goal, symbols)?.numbered_if(self.numbered).for_start(start)))
    }

    /// For the commands that take one puzzle.
    pub(super) fn one(&self, console: &Console) -> Result<Puzzle> {
        match <[Puzzle; 1]>::try_from(self.all(3..=3, &Resources::with_max_memory(u64::MAX), console)?) {
            Ok([puzzle]) => {
                console.begin(puzzle.name());
                Ok(puzzle)
            }
            Err(all) => Err(misuse(format!(
                "this command takes one puzzle, and {} were chosen: give one, as in --n 3",
                all.len()
            ))),
        }
    }

    fn rows(&self, default_n: RangeInclusive<usize>, memory: &mut Reservation) -> Result<Vec<Puzzle>> {
        let n = if self.is_empty() { Some(default_n.collect()) } else { self.n.as_deref().map(Vec::from) };
        let sides: Vec<_> = match (n, &self.a, &self.b) {
            (Some(n), ..) => n.into_iter().map(|n| (n, n)).collect(),
            (None, Some(a), Some(b)) => pairs(a, b)?,
            _ if self.gaps.is_some() && !self.has_grids() => {
                return Err(misuse(
                    "--gaps goes with --n, --grid, --square, or --a and --b. With --start, write each gap as _ in \
                     the board",
                ));
            }
            _ => Vec::new(),
        };
        let rows = pairs(&sides, self.gaps.as_deref().unwrap_or(&[1]))?;
        let cells = rows.iter().map(|((a, b), gaps)| a + b + gaps).sum();
        check_size(rows.len(), cells)?;
        memory.grow(bytes_of_puzzles(rows.len(), self.weight_of(cells)))?;
        rows.into_iter().map(|((a, b), gaps)| Puzzle::row(a, b, gaps, Rules::CLASSIC)).collect()
    }

    fn grids(&self, memory: &mut Reservation) -> Result<Vec<Puzzle>> {
        let gaps = self.gaps.as_ref().map_or(vec![None], |gaps| gaps.iter().copied().map(Some).collect());
        let mut shapes = Vec::new();
        for GridSides { rows, columns } in &self.grid {
            shapes.extend(pairs(rows, columns)?);
            check_size(shapes.len(), 0)?;
        }
        shapes.extend(self.square.iter().flat_map(|sides| sides.iter().map(|&side| (side, side))));
        let grids = pairs(&shapes, &gaps)?;
        let cells = grids.iter().map(|((rows, columns), _)| rows * columns).sum();
        check_size(grids.len(), cells)?;
        memory.grow(bytes_of_puzzles(grids.len(), self.weight_of(cells)))?;
        grids.into_iter().map(|((rows, columns), gaps)| Puzzle::grid(rows, columns, gaps, Rules::CLASSIC)).collect()
    }

    fn listed(&self, memory: &mut Reservation, console: &Console) -> Result<Vec<Chosen>> {
        let Some(path) = &self.puzzles else { return Ok(Vec::new()) };
        let (text, file) = (input::read_file(path, List::MAX_BYTES)?, path.display());
        let lines = text.split(['\n', '\r']).count().min(List::MAX_ROWS);
        memory.grow(Table::COPIES_OF_TEXT * text.len() + bytes_of_puzzles(lines, text.len()))?;
        let defaults = Defaults {
            goal: self.goal.clone(),
            given_symbols: self.symbols.clone(),
            symbols_in_use: self.symbols.clone(),
            is_numbered: self.numbered,
            ..Defaults::default()
        };
        let List { entries, ignored } = List::read(&text, &defaults).map_err(|error| error.at(&file))?;
        if !ignored.is_empty() {
            console.remark(format_args!("{file}: the columns {ignored:?} are not used"));
        }
        if entries
            .iter()
            .filter_map(|entry| entry.description.rules.whole)
            .any(|own| self.rules.iter().any(|&given| given != own))
        {
            console.remark(format_args!("{file}: --rules applies only to the rows that have no rules of their own"));
        }
        let has_other_goal =
            |entry: &ListedPuzzle| entry.description.goal.is_some() && entry.description.goal != self.goal;
        if self.goal.is_some() && entries.iter().any(has_other_goal) {
            console.remark(format_args!("{file}: --goal replaces the goals in this file"));
        }
        let mut chosen = Vec::new();
        for entry in entries {
            let place = format!("{file}: line {}", entry.line);
            if let Some(remark) = &entry.description.first_board().remark {
                console.remark(format_args!("{place}: {remark}"));
            }
            chosen.push(Chosen::listed(entry, self.goal.as_deref()).map_err(|error| error.at(place))?);
        }
        Ok(chosen)
    }

    /// So many cells take the memory of this many plain ones, since a number is stored beside each.
    fn weight_of(&self, cells: usize) -> usize {
        if self.numbered { cells * (1 + size_of::<u32>()) } else { cells }
    }

    /// One of the flags given that change puzzles, but choose none.
    pub(super) fn first_modifier(&self) -> Option<&'static str> {
        let flags = [
            ("gaps", self.gaps.is_some()),
            ("goal", self.goal.is_some()),
            ("numbered", self.numbered),
            ("symbols", self.symbols.is_some()),
            ("rules", !self.rules.is_empty()),
        ];
        let given = flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag));
        given.or_else(|| Some(self.rule_choice().parts.first()?.0))
    }
}

/// Every combination, refused before it is made if it is too large for a study.
fn pairs<X: Copy, Y: Copy>(first: &[X], second: &[Y]) -> Result<Vec<(X, Y)>> {
    check_size(first.len().saturating_mul(second.len()), 0)?;
    Ok(first.iter().flat_map(|&x| second.iter().map(move |&y| (x, y))).collect())
}

fn check_size(puzzles: usize, cells: usize) -> Result<()> {
    for (size, limit, what) in [(puzzles, MAX_PUZZLES, "puzzles"), (cells, MAX_CELLS_IN_ALL, "cells in all")] {
        if size > limit {
            let (size, limit) = (grouped(size), grouped(limit));
            return Err(misuse(format!("the study has at least {size} {what}, and the limit is {limit}: split it")));
        }
    }
    Ok(())
}
