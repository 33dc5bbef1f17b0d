//! A puzzle as a row of a list or a line of a batch describes it, by the [keys](super::keys) that they share.

use std::borrow::Cow;

use super::board::TypedBoard;
use super::fault::DescriptionFault;
use super::keys::RULE_PARTS;
use super::list::named_puzzle;
use super::symbols::Symbols;
use crate::puzzle::{RuleChoice, is_yes};
use crate::text::shorten;
use crate::{Board, Cell, Puzzle, Result, Rules};

/// A row or a line, as the text under each key.
pub(crate) trait Fields {
    fn text(&self, key: &str) -> Option<Cow<'_, str>>;

    /// A whole number, which may be written `3`, `"3"` or, as data frames and spreadsheets do, `3.0` or `3,00`.
    fn number(&self, key: &'static str) -> Result<Option<usize>> {
        let Some(text) = self.text(key) else { return Ok(None) };
        let digits = match text.trim().split_once(['.', ',']) {
            // Three zeros are left alone, since they may be thousands.
            Some((whole, "0" | "00")) => whole,
            _ => text.trim(),
        };
        let number = digits.parse().map_err(|_| DescriptionFault::NotANumber { key, value: shorten(&text, 30) })?;
        Ok(Some(number))
    }
}

/// One key with its text.
impl Fields for (&str, &str) {
    fn text(&self, key: &str) -> Option<Cow<'_, str>> {
        (key == self.0).then_some(self.1.into())
    }
}

/// What the flags supply to a description that leaves it out.
#[derive(Default)]
pub(crate) struct Defaults {
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) gaps: Option<usize>,
    /// It is kept as typed, since it is read in the symbols of each start.
    pub(crate) goal: Option<String>,
    pub(crate) rules: RuleChoice,
    /// Whether every start is to be numbered.
    pub(crate) is_numbered: bool,
    /// These serve a description that types its own start.
    pub(crate) given_symbols: Option<Symbols>,
    /// These serve any other. They are given, or inferred from the start of `puzzle`.
    pub(crate) symbols_in_use: Option<Symbols>,
}

impl Defaults {
    /// The described puzzle, with these in place of what it leaves out.
    pub(crate) fn complete(&self, description: &Description) -> Result<Puzzle> {
        let rules = description.rules.over(self.rules.fallback.unwrap_or(description.usual_rules))?;
        description.puzzle(description.goal.as_deref().or(self.goal.as_deref()), self.rules.applied_to(Some(rules))?)
    }
}

/// What a description says of its rules.
#[derive(Default)]
pub(crate) struct StatedRules {
    pub(crate) whole: Option<Rules>,
    parts: Vec<(&'static str, String)>,
}

impl StatedRules {
    fn read(fields: &impl Fields) -> Result<Self> {
        let whole = fields.text("rules").map(|rules| rules.parse()).transpose()?;
        let mut parts = Vec::new();
        for part in RULE_PARTS {
            if let Some(value) = fields.text(part) {
                // In a batch the distances and the costs may be an array.
                parts.push((part, value.trim().trim_matches(['[', ']']).replace(['\n', '\r', '\t'], " ")));
            }
        }
        Ok(Self { whole, parts })
    }

    /// The rules that are stated, with `others` for all that is not.
    pub(crate) fn over(&self, others: Rules) -> Result<Rules> {
        self.parts.iter().try_fold(self.whole.unwrap_or(others), |rules, (part, value)| rules.with_part(part, value))
    }
}

/// A puzzle whose goal and rules the flags may yet supply or replace.
pub(crate) struct Description {
    start: TypedBoard,
    /// A later board of the same puzzle, from which play goes on.
    position: Option<TypedBoard>,
    /// It is kept as typed.
    pub(crate) goal: Option<String>,
    pub(crate) rules: StatedRules,
    /// The goal of the puzzle that it names, or the sorted row for a position of no puzzle.
    usual_goal: Option<Board>,
    /// The rules of the puzzle that it names, or else the classic ones.
    pub(crate) usual_rules: Rules,
    /// Whether the start was numbered on request.
    is_numbered: bool,
}

impl Description {
    pub(crate) fn read(fields: &impl Fields, defaults: &Defaults) -> Result<Self> {
        let own_symbols: Option<Symbols> = fields.text("symbols").map(|symbols| symbols.parse()).transpose()?;
        let typed = |text: &str| TypedBoard::read(text, own_symbols.as_ref().or(defaults.given_symbols.as_ref()));
        let untyped = |board| {
            let symbols = own_symbols.clone().or_else(|| defaults.symbols_in_use.clone());
            TypedBoard { board, symbols, remark: None }
        };

        let shape = Shape::read(fields)?;
        let own_start = match fields.text("start") {
            Some(start) => Some(typed(&start)?),
            None => shape.board(defaults.gaps)?.map(untyped),
        };
        let board = fields.text("board");
        let named = match fields.text("puzzle") {
            // Beside a board, a name that we do not know is the writer's label.
            Some(name) if own_start.is_some() || board.is_some() => named_puzzle(&name).ok(),
            Some(name) => Some(named_puzzle(&name)?),
            None => None,
        };
        let base = named.or(defaults.puzzle.as_ref());

        let says_numbered = fields.text("numbered").map(|answer| is_yes(&answer, "numbered")).transpose()?;
        let is_numbered = defaults.is_numbered || says_numbered == Some(true);
        let numbered =
            |typed: TypedBoard| if is_numbered { TypedBoard { board: typed.board.numbered(), ..typed } } else { typed };
        let goal_of = |base: &Puzzle| if is_numbered { base.numbered().goal().clone() } else { base.goal().clone() };

        let (start, position, usual_goal);
        if let Some(known) = own_start.or_else(|| base.map(|base| untyped(base.start().clone()))) {
            usual_goal = base.filter(|base| *base.start() == known.board).map(goal_of);
            start = numbered(known);
            position = board.map(|board| start.position(&board)).transpose()?;
        } else {
            start = numbered(typed(&board.ok_or(DescriptionFault::NoStart)?)?);
            position = None;
            usual_goal = sorted_row(&start.board);
            if usual_goal.is_none() && fields.text("goal").is_none() && defaults.goal.is_none() {
                return Err(DescriptionFault::PositionWithoutGoal.into());
            }
        }
        shape.check(&start.board)?;
        Ok(Self {
            start,
            position,
            goal: fields.text("goal").map(Cow::into_owned),
            rules: StatedRules::read(fields)?,
            usual_goal,
            usual_rules: base.map_or(Rules::CLASSIC, Puzzle::rules),
            is_numbered,
        })
    }

    /// The board that play begins on, and how it was read.
    pub(crate) fn first_board(&self) -> &TypedBoard {
        self.position.as_ref().unwrap_or(&self.start)
    }

    /// A goal such as `reverse` speaks of the start, even where play goes on from a later board.
    pub(crate) fn puzzle(&self, goal: Option<&str>, rules: Rules) -> Result<Puzzle> {
        let goal = match goal {
            Some(goal) => Some(self.start.goal(goal, self.is_numbered)?),
            None => self.usual_goal.clone(),
        };
        let whole = Puzzle::new(self.start.board.clone(), goal, rules)?;
        match &self.position {
            Some(position) => Puzzle::new(position.board.clone(), Some(whole.goal().clone()), rules),
            None => Ok(whole),
        }
    }
}

/// A grid can be sorted by rows or by columns, so only a plain row has a goal that goes without saying.
fn sorted_row(board: &Board) -> Option<Board> {
    (board.is_row() && board.count(Cell::Wall) == 0).then(|| board.sorted())
}

/// The numbers that a description states. They make its start, or else must be true of it.
struct Shape {
    n: Option<usize>,
    a: Option<usize>,
    b: Option<usize>,
    gaps: Option<usize>,
    /// Rows and columns.
    grid: Option<(usize, usize)>,
}

impl Shape {
    fn read(fields: &impl Fields) -> Result<Self> {
        let rows_and_columns = |text: &str| {
            let (rows, columns) = text.split_once(['x', 'X', '×'])?;
            rows.trim().parse().ok().zip(columns.trim().parse().ok())
        };
        let grid =
            |text: Cow<str>| rows_and_columns(&text).ok_or_else(|| DescriptionFault::NotAGrid(shorten(&text, 30)));
        Ok(Self {
            n: fields.number("n")?,
            a: fields.number("a")?,
            b: fields.number("b")?,
            gaps: fields.number("gaps")?,
            grid: fields.text("grid").map(grid).transpose()?.or(fields.number("square")?.map(|side| (side, side))),
        })
    }

    fn board(&self, usual_gaps: Option<usize>) -> Result<Option<Board>> {
        let gaps = self.gaps.or(usual_gaps);
        if let Some((rows, columns)) = self.grid {
            return Ok(Some(Puzzle::grid(rows, columns, gaps, Rules::CLASSIC)?.start().clone()));
        }
        match (self.a.or(self.n), self.b.or(self.n)) {
            (Some(a), Some(b)) => Board::row(a, b, gaps.unwrap_or(1)).map(Some),
            (None, None) => Ok(None),
            _ => Err(DescriptionFault::OneSide.into()),
        }
    }

    fn check(&self, start: &Board) -> Result<(), DescriptionFault> {
        let (a, b) = start.sides();
        let has = |stated: Option<usize>, actual| stated.is_none_or(|stated| stated == actual);
        let claims = [
            ("n", has(self.n, a) && has(self.n, b)),
            ("a", has(self.a, a)),
            ("b", has(self.b, b)),
            ("gaps", self.gaps.is_none_or(|gaps| gaps == start.count(Cell::Gap))),
            ("grid", self.grid.is_none_or(|grid| grid == (start.height(), start.width()))),
        ];
        match claims.into_iter().find(|&(_, holds)| !holds) {
            Some((key, _)) => Err(DescriptionFault::Contradiction { key, start: shorten(&start.to_string(), 60) }),
            None => Ok(()),
        }
    }
}
