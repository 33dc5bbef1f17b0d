//! How the words around a list present it.

use crate::input::attempt::cursor::{Cursor, first_line, integer, last_line, split_last_word, words};
use crate::input::attempt::joint::is_separator;
use crate::input::attempt::passage::{Feature, Passage};
use crate::input::attempt::vocabulary::{
    ANSWER, COSTS, FILLERS, GIVING_UP, INVITATIONS, NAMES, OTHER_THINGS, QUALIFIERS, is_any, tells_a_move,
};
use crate::input::attempt::{Attempt, Notation};
use crate::input::spelling::{CLOSERS, OPENERS};

/// Fewer numbers than this with commas between them, as in "sizes 1, 2, 3", are ordinary prose.
const MIN_CELLS_IN_A_SENTENCE: usize = 6;

/// The weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// Part of a sentence, or said to be something else. It never counts, but it may conflict with another list.
    Aside,
    Unmarked,
    /// After "the moves are", "solution:" or the like.
    Named,
    /// After `moves =` or `cells =`.
    Assigned,
    /// After "answer" or "final", or with no other text around it.
    Answer,
}

/// `None` for what is no list of moves at all, such as two numbers in a sentence.
pub(super) fn of(attempt: &Attempt, list: &Passage) -> Option<Standing> {
    let text = attempt.text.as_str();
    if list.fills(text) {
        return Some(Standing::Answer);
    }
    let setting = Setting {
        list,
        text: &text[list.span.clone()],
        before: Cursor::new(text, list.span.start).behind(),
        after: Cursor::new(text, list.span.end).ahead(),
        cells: attempt.puzzle.start().cells().len(),
    };
    let announced = setting.announced();
    let is_aside = match list.notation {
        _ if list.length == 0 && list.flaw.is_none() => return announced,
        Notation::Boards if list.moves() == 0 || list.is_lone() => true,
        _ if announced.is_some() => return announced,
        _ if setting.is_numbers() && (list.length < 3 || setting.is_a_ruler()) => return None,
        Notation::Cells => setting.is_prose() || setting.is_abandoned(),
        Notation::Pairs => (list.is_lone() && !setting.has_its_own_lines()) || setting.is_abandoned(),
        Notation::Boards => {
            list.feature == Feature::Statement && (setting.is_abandoned() || !setting.text.contains('\n'))
        }
        Notation::Triples => false,
    };
    Some(if is_aside { Standing::Aside } else { Standing::Unmarked })
}

struct Setting<'a> {
    list: &'a Passage,
    text: &'a str,
    before: &'a str,
    after: &'a str,
    /// Those of the board.
    cells: usize,
}

impl Setting<'_> {
    fn is_numbers(&self) -> bool {
        self.list.notation == Notation::Cells || self.list.feature == Feature::LoneBracket
    }

    fn is_followed_by_a_word(&self) -> bool {
        first_line(self.after).trim_start_matches([' ', '*']).starts_with(char::is_alphabetic)
    }

    fn has_its_own_lines(&self) -> bool {
        !self.is_followed_by_a_word()
            && words(last_line(self.before)).all(|word| !self.is_numbers() && tells_a_move(word))
    }

    /// In "my answer: cells 0 and 2 have swapped", the numbers only begin what is announced.
    fn announced(&self) -> Option<Standing> {
        let is_bare = !self.list.is_delimited
            && self.list.feature != Feature::LoneBracket
            && (self.is_numbers() || self.list.is_lone());
        announcement(self.before, !self.is_numbers()).filter(|_| !(is_bare && self.is_followed_by_a_word()))
    }

    /// Whether it stands amid words of giving up.
    fn is_abandoned(&self) -> bool {
        let gives_up = |side: &str| GIVING_UP.iter().any(|phrase| side.contains(phrase));
        let is_plainly_moves = self.list.length >= MIN_CELLS_IN_A_SENTENCE
            || (self.has_its_own_lines() && !self.text.contains(','))
            || self.sentence().any(|word| word == "PLAY");
        !is_plainly_moves && !self.is_near_an_answer() && (gives_up(self.before) || gives_up(self.after))
    }

    fn sentence(&self) -> impl DoubleEndedIterator<Item = &str> {
        words(last_line(self.before).rsplit(". ").next().unwrap_or_default())
    }

    fn is_near_an_answer(&self) -> bool {
        self.sentence().any(|word| word == "ANSWER")
    }

    /// Whether unannounced numbers belong to their sentence, or are said to be something else.
    fn is_prose(&self) -> bool {
        let lead = last_line(self.before).trim_end_matches(|c: char| is_separator(c) || OPENERS.contains(&c));
        let is_invited = self.sentence().rev().take(2).any(|word| INVITATIONS.contains(&word));
        let is_set_apart =
            self.list.is_delimited || is_invited || words(lead).next().is_none() || lead.ends_with([':', '=']);
        let is_an_enumeration = self.text.contains(',') && self.list.length < MIN_CELLS_IN_A_SENTENCE;

        let subject = self.sentence().rev().find(|word| !["IS", "ARE", "WERE"].contains(word)).unwrap_or_default();
        let is_something_else = OTHER_THINGS.contains(&subject) || self.sentence().any(|word| COSTS.contains(&word));
        let mut telling =
            self.numbers().take(if is_an_enumeration && !self.has_its_own_lines() { usize::MAX } else { 1 });
        let is_off_the_board = telling.any(|number| number > Some(self.cells as i64));
        (is_an_enumeration && !is_set_apart) || (!self.is_near_an_answer() && (is_something_else || is_off_the_board))
    }

    /// Whether the numbers only count the cells, as they do above a drawn board.
    fn is_a_ruler(&self) -> bool {
        self.cells > 3 && (0..=1).any(|first| self.numbers().eq((first..first + self.cells as i64).map(Some)))
    }

    fn numbers(&self) -> impl Iterator<Item = Option<i64>> {
        let parts = self.text.split(|c| is_separator(c) || OPENERS.contains(&c) || CLOSERS.contains(&c));
        parts.filter(|part| !part.is_empty()).map(integer)
    }
}

/// The strongest mark among the words that lead directly to a list, read backwards within their sentence.
fn announcement(before: &str, passes_move_words: bool) -> Option<Standing> {
    let (mut rest, mut mark, mut next_word) = (before, None, "");
    loop {
        let up_to_the_word = rest.trim_end_matches(|c: char| !c.is_alphabetic());
        let ((earlier, word), signs) = (split_last_word(up_to_the_word), &rest[up_to_the_word.len()..]);
        // The label of a first move may stand in between.
        let has_a_number = signs.split(|c: char| !c.is_ascii_digit()).any(|number| !["", "0", "1"].contains(&number));
        let ends_a_sentence = signs.starts_with(['.', '!', '?'])
            || (mark.is_some() && signs.contains(['\n', ',']) && !is_any(word, &[ANSWER, FILLERS]));
        if word.is_empty() || has_a_number || ends_a_sentence || earlier.ends_with('_') {
            return mark;
        }
        // "Lengths of the moves", "in this answer" and "no solution" announce none.
        let is_qualified =
            mark.is_some() && QUALIFIERS.contains(&next_word) && !is_any(word, &[NAMES, FILLERS, ANSWER]);
        if is_qualified || (mark.is_some() && (word == "NO" || (word, next_word) == ("IN", "THIS"))) {
            return None;
        }
        let own = match word {
            // Nor does "the final cells".
            "FINAL" if mark.is_none() && signs.trim().is_empty() && !["", "LIST"].contains(&next_word) => return None,
            "MOVES" | "CELLS" if signs.trim_start().starts_with('=') => Some(Standing::Assigned),
            _ if ANSWER.contains(&word) => Some(Standing::Answer),
            _ if NAMES.contains(&word) => Some(Standing::Named),
            _ if FILLERS.contains(&word) || (mark.is_some() && QUALIFIERS.contains(&word)) => None,
            _ if passes_move_words && mark.is_none() && tells_a_move(word) => None,
            _ => return mark,
        };
        (rest, mark, next_word) = (earlier, mark.max(own), word);
    }
}
