//! A place in a text, with the number of each thing before it. Two places then tell what stands between them.

use super::token::Token;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) at: u32,
    /// A sentence counts as a line.
    pub(super) lines: u32,
    pub(super) empty_lines: u32,
    pub(super) separators: u32,
    /// The words that are no part of a move or of a heading.
    pub(super) words: u32,
    /// Those of them that end a list, such as `or` and `wait`.
    pub(super) breaks: u32,
    pub(super) retractions: u32,
    /// The steps that have a number, and that of the last.
    pub(super) steps: u32,
    pub(super) step: Option<i32>,
}

impl Place {
    pub(super) fn pass(&mut self, previous: Token, token: Token, at: u32) {
        self.at = at;
        match (previous, token) {
            (Token::LineBreak, Token::LineBreak) => self.empty_lines += 1,
            (Token::LineBreak | Token::Stop, Token::LineBreak | Token::Stop) => {}
            (_, Token::LineBreak | Token::Stop) => self.lines += 1,
            (_, Token::Separator) => self.separators += 1,
            (_, Token::Label(number)) => (self.steps, self.step) = (self.steps + 1, Some(number)),
            (_, Token::Mark) => self.step = None,
            (_, Token::Prose | Token::Break | Token::Retraction) => {
                self.words += 1;
                self.breaks += u32::from(token != Token::Prose);
                self.retractions += u32::from(token == Token::Retraction);
            }
            _ => {}
        }
    }

    /// Whether a later place is on the next line at most, or has no words before it.
    pub(super) fn is_near(self, later: Self) -> bool {
        (later.lines <= self.lines + 1 && later.empty_lines <= self.empty_lines) || later.words <= self.words
    }
}
