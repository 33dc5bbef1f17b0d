//! The puzzle that a line of a batch plays.

use super::line::Line;
use crate::input::board::TypedBoard;
use crate::input::fault::LineFault;
use crate::input::goal::TypedGoal;
use crate::input::symbols::Symbols;
use crate::puzzle::RuleChoice;
use crate::{Board, Puzzle, Result, Rules};

/// What stands in for the keys that a line leaves out.
pub(crate) struct LineDefaults {
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) gaps: usize,
    /// It is kept as typed, since it is read in the symbols of each line's start.
    pub(crate) goal: Option<String>,
    pub(crate) rules: RuleChoice,
    /// These serve the starts that lines give.
    pub(crate) given_symbols: Option<Symbols>,
    /// These serve lines without a start. They are given, or inferred from the start of `puzzle`.
    pub(crate) symbols_in_use: Option<Symbols>,
}

pub(crate) struct LinePuzzle {
    pub(crate) puzzle: Puzzle,
    /// The line is written in these.
    pub(crate) symbols: Option<Symbols>,
    /// How its start was read, if anything was inferred.
    pub(crate) remark: Option<String>,
    /// Whether it gives a start, and nothing gives the goal.
    pub(crate) has_default_goal: bool,
}

impl LineDefaults {
    pub(crate) fn puzzle_of(&self, line: &Line) -> Result<LinePuzzle> {
        let (sides, mut remark) = (line.sides()?, None);
        let (start, symbols, usual_goal) = match (line.text("start"), sides, &self.puzzle) {
            (Some(start), ..) => {
                let typed = TypedBoard::read(&start, self.given_symbols.as_ref())?;
                remark = typed.remark;
                (typed.board, typed.symbols, None)
            }
            (None, Some((a, b)), _) => {
                (Board::row(a, b, line.number("gaps")?.unwrap_or(self.gaps))?, self.symbols_in_use.clone(), None)
            }
            (None, None, Some(chosen)) => {
                (chosen.start().clone(), self.symbols_in_use.clone(), Some(chosen.goal().clone()))
            }
            (None, None, None) => return Err(LineFault::NoPuzzle.into()),
        };
        if sides.is_some_and(|sides| sides != start.sides()) {
            return Err(LineFault::OtherSides.into());
        }
        let goal = match line.text("goal").as_ref().or(self.goal.as_ref()) {
            Some(goal) => Some(TypedGoal::read(goal, symbols.as_ref())?.for_start(&start)?),
            None => usual_goal,
        };
        let own_rules = line.text("rules").map(|rules| rules.parse::<Rules>()).transpose()?;
        let rules = self.rules.applied_to(own_rules.or(self.puzzle.as_ref().map(Puzzle::rules)))?;
        let has_default_goal = goal.is_none() && line.raw("start").is_some();
        Ok(LinePuzzle { puzzle: Puzzle::new(start, goal, rules)?, symbols, remark, has_default_goal })
    }
}
