//! Finds the boards in a text.

use std::ops::Range;

use super::alphabet::spellings_of_the_start;
use crate::input::symbols::{SPACE, Symbols};
use crate::{Board, Cell};

/// So many spellings of the start are tried, since a few words may look like one by chance.
const MAX_SPELLINGS: usize = 8;

#[derive(Clone)]
pub(super) struct Boards<'a> {
    pub(super) start: &'a Board,
    pub(super) symbols: Symbols,
    /// Where each stands in the text. One with too few cells or too many has no number.
    pub(super) spans: Vec<(Range<usize>, Option<u32>)>,
    cells: Vec<Cell>,
    /// If the start has numbered pieces, this has the number that is written with each cell.
    numbers: Vec<Option<u32>>,
}

/// The boards in the symbols that spell the most: those in use, those in which the start is written out, or A (or R)
/// and B. Numbered pieces of one side may be written out as their bare numbers.
pub(super) fn find<'a>(text: &str, start: &'a Board, in_use: Option<&Symbols>) -> Boards<'a> {
    let read = |symbols: Symbols| Boards::read(text, start, symbols);
    let usual = ["_", "."].into_iter().filter(|gap| text.contains(gap) && text.contains(['A', 'R', 'B']));
    let usual = usual.map(|gap| read(Symbols::new([("A", Cell::A), ("R", Cell::A), ("B", Cell::B), (gap, Cell::Gap)])));
    let bare_gaps = ["0", "_"].into_iter().filter(|_| start.is_numbered() && start.count(Cell::B) == 0);
    let spellings = spellings_of_the_start(text, start).take(MAX_SPELLINGS).chain(bare_gaps.map(Symbols::of_numbers));
    let mut spelt = spellings.map(read);
    let spelt = spelt.find(|boards| boards.begin_with_the_start(text));
    let mut best = Boards::read(if in_use.is_some() { text } else { "" }, start, in_use.cloned().unwrap_or_default());
    for other in spelt.into_iter().chain(usual) {
        if other.cells.len() > best.cells.len() {
            best = other;
        }
    }
    best
}

impl<'a> Boards<'a> {
    pub(super) fn get(&self, number: u32) -> &[Cell] {
        let size = self.start.cells().len();
        &self.cells[number as usize * size..][..size]
    }

    /// Whether the numbers on these boards, of which the first may be the start, differ by more than one move.
    pub(super) fn renumber_a_piece(&self, before: Option<u32>, after: u32) -> bool {
        let size = if self.start.is_numbered() { self.start.cells().len() } else { 0 };
        let written = |board: u32, cell: usize| self.numbers[board as usize * size + cell];
        let earlier = |cell| before.map_or(self.start.number(cell), |board| written(board, cell));
        let later = |cell| written(after, cell);
        // A board that is written without numbers says nothing about them.
        if (0..size).all(|cell| earlier(cell).is_none()) || (0..size).all(|cell| later(cell).is_none()) {
            return false;
        }
        match Vec::from_iter((0..size).filter(|&cell| earlier(cell) != later(cell)).take(3))[..] {
            [] => false,
            [x, y] => {
                let has_left_a_gap = [x, y].iter().any(|&cell| self.get(after)[cell] == Cell::Gap);
                let was_a_gap =
                    |&cell: &usize| before.map_or(self.start.cells(), |board| self.get(board))[cell] == Cell::Gap;
                !(has_left_a_gap && [x, y].iter().any(was_a_gap) && earlier(x) == later(y) && earlier(y) == later(x))
            }
            _ => true,
        }
    }

    /// One board alone may be any word. A goal may come first, and taken for the start it would turn the sides round.
    fn begin_with_the_start(&self, text: &str) -> bool {
        let is_a_goal = |at: usize| {
            let before = &text[text.floor_char_boundary(at.saturating_sub(24))..at];
            let lead_in = before.trim_end_matches(":\n").rsplit('\n').next().unwrap_or_default();
            ["GOAL", "TARGET", "REACH"].iter().any(|word| lead_in.contains(word))
        };
        let boards = self.spans.iter().filter(|(span, _)| !is_a_goal(span.start)).filter_map(|&(_, board)| board);
        let mut are_the_start =
            boards.map(|board| self.get(board) == self.start.cells() && !self.renumber_a_piece(None, board));
        are_the_start.next() == Some(true) && are_the_start.any(|is_the_start| !is_the_start)
    }

    fn read(text: &str, start: &'a Board, symbols: Symbols) -> Self {
        let none = Self { start, symbols, spans: Vec::new(), cells: Vec::new(), numbers: Vec::new() };
        if none.symbols.meaning(SPACE).is_none() {
            return none.with_runs(text);
        }
        let ways = [none.clone().with_blanks(text, 2), none.clone().with_blanks(text, 1), none.with_runs(text)];
        ways.into_iter().reduce(|x, y| if y.cells.len() >= x.cells.len() { y } else { x }).expect("there are three")
    }

    fn add(&mut self, text: &str, span: Range<usize>, cells: &[Cell]) {
        if self.start.is_numbered() {
            let mut numbers = self.numbers_of_pieces(&text[span.clone()]).into_iter();
            self.numbers.extend(cells.iter().map(|cell| cell.piece().and_then(|_| numbers.next()?)));
        }
        let number = (self.cells.len() / cells.len()) as u32;
        self.spans.push((span, Some(number)));
        self.cells.extend(cells);
    }

    /// The number that is written with each piece of a board, if one is.
    fn numbers_of_pieces(&self, mut board: &str) -> Vec<Option<u32>> {
        let mut numbers = Vec::new();
        while let Some(sign) = board.chars().next() {
            let found = self.symbol(board).zip(self.cell(board));
            if let Some(((Cell::A | Cell::B, symbol), (_, whole))) = found {
                numbers.push(board[symbol..whole].parse().ok());
            }
            board = &board[found.map_or(sign.len_utf8(), |(_, (_, whole))| whole)..];
        }
        numbers
    }

    /// The cell that a text begins with, and the length of its symbol. A piece that is a bare number has none.
    fn symbol(&self, text: &str) -> Option<(Cell, usize)> {
        if self.symbols.are_numbers && self.start.is_numbered() && text.starts_with(|c| matches!(c, '1'..='9')) {
            return Some((Cell::A, 0));
        }
        let symbols = self.symbols.iter().chain([("_", Cell::Gap), ("#", Cell::Wall)]);
        let fitting = symbols.filter(|(symbol, _)| !symbol.is_empty() && text.starts_with(symbol));
        let (symbol, cell) = fitting.min_by_key(|(symbol, _)| std::cmp::Reverse(symbol.len()))?;
        Some((cell, symbol.len()))
    }

    /// It is like [`Self::symbol`], but the length takes in the number of a named piece.
    fn cell(&self, text: &str) -> Option<(Cell, usize)> {
        let (cell, length) = self.symbol(text)?;
        let number = text[length..].bytes().take_while(|c| self.start.is_numbered() && c.is_ascii_digit());
        Some((cell, length + number.count()))
    }

    /// A run is a board if it has the start's number of cells. Otherwise it may be a broken one.
    fn with_runs(mut self, text: &str) -> Self {
        let (size, mut cells, mut resume) = (self.start.cells().len(), Vec::new(), 0);
        let needs_a_piece = self.start.sides() > (0, 0);
        for at in word_starts(text) {
            let Some(end) = (at >= resume).then(|| self.run(text, at, &mut cells)).flatten() else { continue };
            let run = &text[at..end];
            let has_a_piece = cells.iter().any(|cell| cell.piece().is_some());
            // Bare numbers without a gap are a list of cells.
            let is_a_list = self.symbols.are_numbers && !cells.contains(&Cell::Gap);
            let may_be_a_board = (has_a_piece || !needs_a_piece) && !is_a_list && !is_within_a_word(text, end);
            let is_spaced = run.contains(is_layout);
            let lacks_only_its_gap = cells.len() + 1 == size && size > 3 && !run.ends_with(char::is_numeric);
            let is_broken = cells.len() > 1 && (!is_spaced || cells.contains(&Cell::Gap) || lacks_only_its_gap);
            if may_be_a_board && cells.len() == size {
                self.add(text, at..end, &cells);
            } else if is_spaced && !run.starts_with(char::is_alphabetic) && [2, size + 1].contains(&cells.len()) {
                // Its first sign may be a bullet, or the number of a step.
                continue;
            } else if may_be_a_board && is_broken && !run.starts_with(char::is_numeric) {
                self.spans.push((at..end, None));
            }
            resume = end;
        }
        self
    }

    /// Reads cells for as long as those of a row are all parted alike, and gives the end of the last.
    fn run(&self, text: &str, at: usize, cells: &mut Vec<Cell>) -> Option<usize> {
        let (first, length) = self.cell(&text[at..])?;
        cells.clear();
        cells.push(first);
        let (size, mut end, mut usual_joint) = (self.start.cells().len(), at + length, None);
        loop {
            let ends_a_row = cells.len().is_multiple_of(self.start.width()) && cells.len() < size;
            let may_part = |c: char| is_layout(c) || (ends_a_row && matches!(c, '\n' | '/'));
            let is_past_the_joint =
                |&(offset, c): &(usize, char)| !may_part(c) || self.cell(&text[end + offset..]).is_some();
            let Some((offset, _)) = text[end..].char_indices().find(is_past_the_joint) else { return Some(end) };
            let (joint, rest) = text[end..].split_at(offset);
            let Some((cell, length)) = self.cell(rest) else { return Some(end) };
            let kind = (joint.is_empty(), joint.trim());
            let is_apart = *usual_joint.get_or_insert(kind) != kind || (offset > 0 && is_within_a_word(rest, length));
            // A full stop or an arrow may follow a board whose gap is `.` or `-`.
            let is_punctuation = rest.starts_with("->") || (offset == 0 && rest.starts_with(['.', '-']));
            if ends_a_row {
                usual_joint = usual_joint.filter(|_| self.start.width() > 1);
            } else if is_apart || (cells.len() == size && (is_punctuation || self.start.width() == 1)) {
                return Some(end);
            }
            cells.push(cell);
            end += offset + length;
        }
    }

    /// Where the gap is a blank, a board ends its line. A cell takes one column in `WW BB`, and two in `W W   B B`.
    fn with_blanks(mut self, text: &str, columns: usize) -> Self {
        let (size, mut previous) = (self.start.cells().len(), self.start.cells().to_vec());
        let pieces = |cells: &[Cell]| cells.iter().filter(|&&cell| cell != Cell::Gap).count();
        let wanted = pieces(&previous);
        for line in text.lines() {
            let label = line.trim_end_matches(|c| c == '/' || self.cell_or_blank(c).is_some());
            let (tail, drawn) = (&line[label.len()..], line[label.len()..].trim_matches([' ', '/']));
            let at = drawn.as_ptr().addr() - text.as_ptr().addr();
            let inner: Vec<_> = drawn.chars().filter_map(|c| self.cell_or_blank(c)).step_by(columns).collect();
            if inner.len() <= size && pieces(&inner) == wanted && !drawn.is_empty() {
                let indent = tail.chars().take_while(|&c| c == ' ' || c == '/').filter(|&c| c == ' ').count();
                let blanks = indent.saturating_sub(usize::from(!label.is_empty()));
                previous = with_outer_gaps(&inner, blanks / columns, &previous);
                self.add(text, at..at + drawn.len(), &previous);
            } else if pieces(&inner) > 1 && !is_within_a_word(text, at) {
                self.spans.push((at..at + drawn.len(), None));
            }
        }
        self
    }

    fn cell_or_blank(&self, sign: char) -> Option<Cell> {
        if sign == ' ' { Some(Cell::Gap) } else { Some(self.cell(sign.encode_utf8(&mut [0; 4]))?.0) }
    }
}

/// Blanks at the ends of a line are often trimmed, so a single gap goes to the end where it is one exchange away from
/// the board before. Otherwise the blanks in front count.
fn with_outer_gaps(inner: &[Cell], blanks_in_front: usize, previous: &[Cell]) -> Vec<Cell> {
    let missing = previous.len() - inner.len();
    let with_in_front = |gaps| [&vec![Cell::Gap; gaps], inner, &vec![Cell::Gap; missing - gaps]].concat();
    let is_an_exchange = |gaps| with_in_front(gaps).iter().zip(previous).filter(|(x, y)| x != y).count() == 2;
    if missing == 1 && is_an_exchange(0) != is_an_exchange(1) {
        return with_in_front(usize::from(is_an_exchange(1)));
    }
    with_in_front(blanks_in_front.min(missing))
}

/// These may stand between the cells of a row. Between rows, a slash or a line break may too.
pub(super) fn is_layout(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '|' | '│' | '[' | ']' | '(' | ')' | '}')
}

/// The offsets at which no word goes on.
pub(super) fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let follows_a_word = |at: usize| text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
    text.char_indices().filter(move |&(at, c)| c != ' ' && !follows_a_word(at)).map(|(at, _)| at)
}

fn is_within_a_word(text: &str, at: usize) -> bool {
    let is_in_words = |c: char| c.is_ascii_alphanumeric() || c == '_';
    text[..at].ends_with(is_in_words) && text[at..].starts_with(is_in_words)
}
