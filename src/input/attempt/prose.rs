//! Tells the items of a list from the numbers and boards that a sentence only mentions.

use super::token::{Form, Token};
use crate::input::Notation;

/// Within prose, a list has so many numbers or boards, one after another.
const FEWEST_IN_PROSE: usize = 4;

/// Makes an aside of each item that is only mentioned, and a heading of the words before a colon and an item.
pub(super) fn sift(tokens: &mut Vec<(Token, u32)>) {
    // A line break after a comma or an opening bracket is only layout.
    tokens.dedup_by(|(later, _), (earlier, _)| {
        *later == Token::LineBreak && matches!(earlier, Token::Separator | Token::Open)
    });
    let mut is_marked = false;
    for sentence in tokens.split_inclusive_mut(|(token, _)| matches!(token, Token::Stop | Token::LineBreak)) {
        let first_item = sentence.iter().position(|(token, _)| matches!(token, Token::Item(..)));
        let colon = sentence[..first_item.unwrap_or(0)].iter().rposition(|(token, _)| *token == Token::Colon);
        let last_word = sentence.iter().rposition(|(token, _)| *token == Token::Prose);
        let (mut has_a_label, mut is_a_goal, mut place) = (false, false, 0);

        let is_one_run = |(x, _): &(Token, u32), (y, _): &(Token, u32)| match (x, y) {
            (Token::Item(x, ..), Token::Item(y, ..)) => x == y,
            (Token::Item(..) | Token::Separator, Token::Separator) | (Token::Separator, Token::Item(..)) => true,
            _ => false,
        };
        for run in sentence.chunk_by_mut(is_one_run) {
            let items = run.iter().filter(|(token, _)| matches!(token, Token::Item(..))).count();
            for (token, _) in run {
                match *token {
                    Token::Item(notation, item, form) => {
                        let is_long = items * if notation == Notation::Pairs { 2 } else { 1 } >= FEWEST_IN_PROSE;
                        let is_introduced = (is_marked && items > 1) || (has_a_label && form > Form::Numbers);
                        // Any words may head a line of moves or boards, but not one of a few plain numbers.
                        let is_bare = last_word.is_none() || (form > Form::Numbers && last_word < colon);
                        let is_meant = (is_introduced || is_bare) && !(is_a_goal && notation == Notation::Boards);
                        if !(is_long || is_meant || form == Form::Sure) {
                            *token = Token::Aside(if form == Form::Numbers { Notation::Cells } else { notation }, item);
                        }
                    }
                    // An ellipsis or a question mark in a sentence without a move stands for none.
                    Token::Unread(None) if first_item.is_none() && last_word.is_some() => *token = Token::Prose,
                    Token::Prose if Some(place) < colon => *token = Token::Heading,
                    Token::Label(_) => has_a_label = true,
                    Token::Goal => is_a_goal = true,
                    _ => {}
                }
                is_marked = *token == Token::Mark || (is_marked && !token.is_a_word());
                place += 1;
            }
            if items > 0 {
                (is_marked, is_a_goal) = (false, false);
            }
        }
    }
}
