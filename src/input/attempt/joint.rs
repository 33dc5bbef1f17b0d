//! The text between two moves or boards, which says whether they belong to one list.

use super::cursor::{Cursor, QUOTES, first_line, last_line, words};
use super::vocabulary::{COUNTED, LABELS, PIECES, SECOND_THOUGHTS, tells_a_move};

/// Lines of explanation that may stand between two items of a list.
const MAX_LINES_BETWEEN: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Joint<'a> {
    pub(super) text: &'a str,
    /// The text before the earlier item, whose wording the later one may repeat.
    pub(super) earlier_lead: &'a str,
}

impl<'a> Joint<'a> {
    pub(super) fn new(text: &'a str, earlier: &std::ops::Range<usize>, later: usize) -> Self {
        Self { text: &text[earlier.end..later], earlier_lead: Cursor::new(text, earlier.start).behind() }
    }

    /// The lines after the earlier item's, of which the last leads to the later item. The rest of the earlier
    /// item's own line is a remark on it, and may say anything.
    fn later_lines(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split('\n').skip(usize::from(self.text.contains('\n')))
    }

    /// Whether it is too long, or takes something back.
    pub(super) fn parts_lists(self) -> bool {
        self.later_lines().filter(|line| words(line).next().is_some()).count() > MAX_LINES_BETWEEN
            || has_second_thoughts(self.text)
    }

    pub(super) fn is_elision(self) -> bool {
        self.later_lines().any(begins_with_an_elision)
    }

    /// The numbers that its lines begin with.
    pub(super) fn labels(self) -> impl Iterator<Item = usize> {
        self.later_lines().filter_map(|line| Some(split_label(line)?.0))
    }

    /// Whether it holds only labels, the words of a move, and the wording that led to the earlier item.
    pub(super) fn is_plain(self) -> bool {
        let is_usual = |word: &str| tells_a_move(word) || words(self.earlier_lead).any(|earlier| earlier == word);
        let is_heading = |line: &str| line.trim_end().ends_with(':') && !self.earlier_lead.contains(line);
        let is_plain = |line: &str| words(line).all(|word| tells_a_move(word) && word != "MOVES");
        match self.text.contains('\n') {
            true => self.later_lines().all(|line| is_plain(line) || (words(line).all(is_usual) && !is_heading(line))),
            false => words(self.text).all(tells_a_move),
        }
    }

    /// Whether it carries a list of moves on to the next move.
    pub(super) fn joins_moves(self) -> bool {
        if self.text.len() < 4 && !self.text.contains(char::is_alphanumeric) {
            return true;
        }
        let mut labels = self.labels();
        let (label, has_another) = (labels.next(), labels.next().is_some());
        // A line of numbers in between may be a move that no grammar took.
        let mut between = self.later_lines().take(self.later_lines().count() - 1).map(without_label);
        let mut numbers = self.text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
        let hides_a_move = !self.text.contains(['\n', ')']) && numbers.nth(1).is_some();
        if self.parts_lists()
            || hides_a_move
            || has_another
            || between.any(|line| line.contains(|c: char| c.is_ascii_digit()))
        {
            return false;
        }
        label.map_or_else(|| self.is_plain(), |number| number > 1 || earlier_label(self.earlier_lead) == Some(0))
    }

    /// Whether it carries a list of `length` cells on to a number that `after` follows.
    pub(super) fn joins_cells(self, length: usize, after: &str) -> bool {
        if self.text == " " {
            return true;
        }
        let (earlier_lead, next_word) = (last_line(self.earlier_lead), first_line(after).trim_start());
        let next_word = &next_word[..next_word.find(|c: char| !c.is_alphabetic()).unwrap_or(next_word.len())];
        let is_new_line = self.text.contains('\n');
        // In "8 moves" below a list, and in "N = 2" above it, the number belongs to the words.
        if COUNTED.contains(&next_word) || (is_new_line && !["", "AND", "THEN"].contains(&next_word)) {
            return false;
        }
        if self.text.split(is_separator).all(|word| ["", "AND", "THEN"].contains(&word)) {
            let ends_a_setting = length == 1 && words(earlier_lead).next().is_some() && !self.text.contains(',');
            return !(is_new_line && ends_a_setting);
        }
        // One cell a line, each after a label or the same few words.
        let Some((remark, lead)) = self.text.split_once('\n') else { return false };
        let (lead, is_bare) = (lead.trim_start(), |text: &str| text.chars().all(|c| is_separator(c) || c == '.'));
        let is_remark = is_bare(remark) || (remark.trim_start().starts_with('(') && !remark.contains(char::is_numeric));
        let repeats_the_wording = words(lead).eq(words(earlier_lead))
            && words(lead).all(tells_a_move)
            && words(lead).next_back().is_none_or(|word| !PIECES.contains(&word));
        let counts_on = match (split_label(lead), split_label(earlier_lead)) {
            (Some((label, _)), Some((earlier, _))) => label == earlier + 1,
            (label, earlier) => label.is_none() && earlier.is_none() && words(lead).next().is_some(),
        };
        is_remark && !lead.contains('\n') && repeats_the_wording && counts_on
    }
}

pub(super) fn has_second_thoughts(text: &str) -> bool {
    words(text).any(|word| SECOND_THOUGHTS.contains(&word))
}

/// What may stand between two cells.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || [',', ';', '-', '–', '>', '→', '⇒', '*'].contains(&c) || QUOTES.contains(&c)
}

pub(super) fn begins_with_an_elision(text: &str) -> bool {
    let text = text.trim_start_matches(is_separator);
    text.starts_with("..") || text.starts_with(['⋮', '⋯']) || text.starts_with("ETC") || text.starts_with("AND SO ON")
}

fn earlier_label(lead: &str) -> Option<usize> {
    Some(split_label(last_line(lead))?.0)
}

/// The number of a line such as `3. …`, `3) …`, `- Step 3: …` or `**Move 3:** …`, and the rest of the line.
pub(super) fn split_label(line: &str) -> Option<(usize, &str)> {
    let mut cursor = Cursor::new(line, 0);
    cursor.take_while(|c| c.is_whitespace() || ['-', '*', '#', '•', '(', '|'].contains(&c));
    let word = cursor.take_while(char::is_alphabetic);
    cursor.take_while(|c| c == ' ' || c == '#');
    let number = cursor.take_while(|c| c.is_ascii_digit()).parse::<u32>().ok()?;
    cursor.take_while(|c| c == '*');
    let is_closed = cursor.take_one_of(&[':', ')']) || cursor.take(". ") || cursor.take(".\t") || cursor.take(" |");
    let is_label = if word.is_empty() { is_closed } else { LABELS.contains(&word) && (is_closed || word != "MOVE") };
    is_label.then(|| (number as usize, cursor.rest()))
}

fn without_label(line: &str) -> &str {
    split_label(line).map_or(line, |(_, rest)| rest)
}
