//! Cuts a text into the pieces that may be boards.
//!
//! A line is tried whole. If it is no board, it is cut at its strongest kind of [`Parting`], and each piece is
//! treated likewise. So `>->` stays one board, while `Step 1: P_Q->_PQ (slide)` gives up two. There are only
//! a few kinds, so the time is linear.

use std::ops::Range;

use crate::Board;
use crate::input::attempt::joint::split_label;

/// A grid of up to so many rows may have a line for each.
const MAX_ROWS: usize = 32;

const SPACED_ARROWS: [&str; 8] = ["-> ", "--> ", "=> ", "==> ", "<- ", "→ ", "⇒ ", "⟶ "];
/// Without spaces, the `<` of `<-` and the first dash of `-->` may be cells.
const ARROWS: [&str; 6] = ["->", "=>", "==>", "→", "⇒", "⟶"];

/// The strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Parting {
    Line,
    Colon,
    SpacedArrow,
    Bracket,
    Quote,
    Arrow,
    Bar,
    Word,
    Comma,
    Spaces,
    Space,
}

/// The parting at a place in a field, and its length. Most take one space after them along.
fn parting_at(field: &[u8], at: usize) -> Option<(Parting, usize)> {
    let rest = &field[at..];
    let with_space = |length: usize| length + usize::from(rest.get(length) == Some(&b' '));
    let arrow = |rest: &[u8], arrows: &[&str]| {
        arrows.iter().find(|arrow| rest.starts_with(arrow.as_bytes())).map(|arrow| arrow.len())
    };
    Some(match rest {
        [b'-' | b'=' | 0xe2, ..] if let Some(length) = arrow(rest, &ARROWS) => (Parting::Arrow, with_space(length)),
        [b' ', b'-' | b'=' | b'<' | 0xe2, ..] if let Some(length) = arrow(&rest[1..], &SPACED_ARROWS) => {
            (Parting::SpacedArrow, 1 + length)
        }
        [b':' | b'=' | b';', ..] => (Parting::Colon, with_space(1)),
        [b'(' | b')' | b'[' | b']' | b'{' | b'}', ..] => (Parting::Bracket, 1),
        [b'\'' | b'"' | b'`', ..] => (Parting::Quote, 1),
        [b'*', b'*', ..] => (Parting::Quote, 2),
        [0xe2, 0x80, 0x98..=0x9d, ..] => (Parting::Quote, 3),
        [b'|' | b'\t', ..] => (Parting::Bar, with_space(1)),
        [b'A'..=b'Z', ..] if at == 0 || field[at - 1] == b' ' => (Parting::Word, with_space(word_length(rest)?)),
        [b',', ..] => (Parting::Comma, with_space(1)),
        [b' ', b' ', ..] | [b' ', b'#' | b'-', b' ', ..] => (Parting::Spaces, 2),
        [b' ', ..] => (Parting::Space, 1),
        _ => return None,
    })
}

/// The length of a word that is no run of pieces, since it has more than two letters of the alphabet.
fn word_length(rest: &[u8]) -> Option<usize> {
    let word = &rest[..rest.iter().take_while(|byte| byte.is_ascii_uppercase()).count()];
    let letters = word.iter().fold(0u32, |letters, letter| letters | 1 << (letter - b'A'));
    let is_whole = matches!(rest[word.len()..], [] | [b' ' | b',', ..] | [b'.' | b'!'] | [b'.' | b'!', b' ', ..]);
    (is_whole && letters.count_ones() > 2).then_some(word.len())
}

/// Whether some byte other than a space stands so many times in the field.
fn has_repeats(field: &[u8], wanted: usize) -> bool {
    let mut counts = [0u8; 256];
    field.iter().filter(|&&byte| byte != b' ').any(|&byte| {
        let count = &mut counts[usize::from(byte)];
        *count += 1;
        usize::from(*count) >= wanted || *count == u8::MAX
    })
}

/// A field that is being cut.
#[derive(Clone)]
struct Cut {
    field: Range<usize>,
    parting: Parting,
    /// Where its next piece begins.
    next: usize,
    has_board: bool,
}

#[derive(Clone)]
pub(super) struct Fields<'a> {
    text: &'a str,
    cuts: Vec<Cut>,
    height: usize,
    /// No shorter field can be a board, or nearly one.
    min_length: usize,
    /// Nor can one in which no sign stands this often, as that of the larger side does.
    min_repeats: usize,
}

impl<'a> Fields<'a> {
    /// A field that is wanted may lack `slack` of the pieces.
    pub(super) fn new(text: &'a str, span: Range<usize>, start: &Board, slack: usize) -> Self {
        let (a, b) = start.sides();
        let whole = Cut { next: span.start, field: span, parting: Parting::Line, has_board: true };
        Self {
            text,
            cuts: vec![whole],
            height: start.height(),
            min_length: if a + b > 2 { a + b - 1 } else { (a + b).max(1) },
            min_repeats: a.max(b).saturating_sub(slack),
        }
    }

    /// The next field that `read` takes, or that `nearly_read` takes when `read` took no part of it.
    pub(super) fn next<T>(
        &mut self,
        mut read: impl FnMut(&'a str) -> Option<T>,
        mut nearly_read: impl FnMut(&'a str) -> Option<T>,
    ) -> Option<(Range<usize>, T)> {
        loop {
            let cut = self.cuts.last()?.clone();
            let found = if cut.next > cut.field.end {
                self.cuts.pop();
                if cut.has_board {
                    self.cuts.last_mut()?.has_board = true;
                    continue;
                }
                self.variants(cut.field).find_map(|field| self.apply(&mut nearly_read, field))
            } else {
                self.try_next_piece(&cut, &mut read)
            };
            if found.is_some() {
                self.cuts.last_mut()?.has_board = true;
                return found;
            }
        }
    }

    /// Takes the cut's next piece as a board, or else makes it a cut.
    fn try_next_piece<T>(
        &mut self,
        cut: &Cut,
        read: &mut impl FnMut(&'a str) -> Option<T>,
    ) -> Option<(Range<usize>, T)> {
        if cut.parting == Parting::Line
            && let Some(found) =
                self.block(cut).and_then(|block| self.variants(block).find_map(|block| self.apply(read, block)))
        {
            self.cuts.last_mut()?.next = found.0.end + 1;
            return Some(found);
        }
        let (piece, next) = self.next_piece(cut);
        self.cuts.last_mut()?.next = next;
        if piece.len() < self.min_length || !has_repeats(self.text[piece.clone()].as_bytes(), self.min_repeats) {
            return None;
        }
        let found = self.variants(piece.clone()).find_map(|field| self.apply(read, field));
        if found.is_none() {
            let bytes = self.text[piece.clone()].as_bytes();
            let partings = (0..bytes.len()).filter_map(|at| Some(parting_at(bytes, at)?.0));
            let parting = partings.filter(|&parting| parting > cut.parting).min();
            let next = if parting.is_some() { piece.start } else { piece.end + 1 };
            self.cuts.push(Cut { field: piece, parting: parting.unwrap_or(Parting::Space), next, has_board: false });
        }
        found
    }

    /// The cut's next piece, and where the one after it begins.
    fn next_piece(&self, cut: &Cut) -> (Range<usize>, usize) {
        let field = self.text[cut.field.clone()].as_bytes();
        let parting = match cut.parting {
            Parting::Line => self.text[cut.next..cut.field.end].find('\n').map(|length| (cut.next + length, 1)),
            wanted => (cut.next..cut.field.end).find_map(|at| {
                let (_, length) = parting_at(field, at - cut.field.start).filter(|&(parting, _)| parting == wanted)?;
                Some((at, length))
            }),
        };
        let (end, length) = parting.unwrap_or((cut.field.end, 1));
        (cut.next..end, end + length)
    }

    /// For a grid, the next lines up to one for each row, and any rules between them.
    fn block(&self, cut: &Cut) -> Option<Range<usize>> {
        if !(2..=MAX_ROWS).contains(&self.height) {
            return None;
        }
        let (mut rows, mut end) = (0, cut.next);
        for line in self.text[cut.next..cut.field.end].split('\n').take(2 * self.height) {
            if line.is_empty() {
                return None;
            }
            rows += usize::from(!crate::input::spelling::is_a_rule(line));
            end += line.len() + 1;
            if rows == self.height {
                return Some(cut.next..end - 1);
            }
        }
        None
    }

    /// A field as it is, without a label or bullet before it, and without a stop, or the shaft of `-->`, after it.
    fn variants(&self, field: Range<usize>) -> impl Iterator<Item = Range<usize>> + use<> {
        let text = &self.text[field.clone()];
        let unlabelled = match split_label(text) {
            Some((_, rest)) if !text[..text.len() - rest.len()].ends_with(' ') => {
                rest.strip_prefix(' ').unwrap_or(rest)
            }
            Some((_, rest)) => rest,
            None => {
                let unmarked = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit() || "-*•".contains(c));
                unmarked.strip_prefix([' ', '\t']).filter(|_| unmarked.len() < text.trim_start().len()).unwrap_or(text)
            }
        };
        let start = field.end - unlabelled.len();
        let has_stop = unlabelled.ends_with(['.', ',', '!', '-']);
        [Some(field.clone()), (start > field.start).then_some(start..field.end), has_stop.then(|| start..field.end - 1)]
            .into_iter()
            .flatten()
    }

    fn apply<T>(&self, read: &mut impl FnMut(&'a str) -> Option<T>, field: Range<usize>) -> Option<(Range<usize>, T)> {
        read(&self.text[field.clone()]).map(|found| (field, found))
    }
}
