//! One way to read a list: its notation, its numbering and its symbols.

use super::boards::{Alphabet, Boards};
use super::moves::{Noted, Scanned, Scanner};
use super::passage::{Feature, Passage};
use super::{Attempt, Convention, Notation, Numbering, Turn, Unreadable};
use crate::puzzle::{Cell, Piece};

#[derive(Clone)]
pub(crate) struct Reading<'a> {
    attempt: &'a Attempt<'a>,
    alphabet: Option<Alphabet>,
    list: Passage,
    /// The list's own, but that two numbers in brackets may be cells, and cells may be taken in pairs.
    notation: Notation,
    numbering: Numbering,
    has_colours_swapped: bool,
    has_targets_first: bool,
}

impl<'a> Reading<'a> {
    /// Whether the list can be read in the notation that was stated, if one was.
    pub(super) fn is_allowed(attempt: &Attempt, list: &Passage) -> bool {
        attempt.allows(list.notation)
            || list.length == 0
            || (list.notation == Notation::Cells && attempt.allows(Notation::Pairs))
    }

    pub(super) fn new(attempt: &'a Attempt, alphabet: Option<&Alphabet>, list: Passage) -> Result<Self, Unreadable> {
        let stated = attempt.conventions.notation;
        let notation =
            stated.unwrap_or(if list.feature == Feature::LoneBracket { Notation::Cells } else { list.notation });
        if (list.notation, notation) == (Notation::Cells, Notation::Pairs) && list.length % 2 == 1 {
            return Err(Unreadable::BreaksOff(list.length / 2 + 1));
        }
        let first_cell =
            attempt.conventions.first_cell.unwrap_or(usize::from(notation != Notation::Triples || list.length == 0));
        let numbering = Numbering::new(attempt.puzzle.start(), first_cell, attempt.conventions.skips_walls);
        let reading = Self {
            attempt,
            alphabet: alphabet.cloned(),
            list,
            notation,
            numbering,
            has_colours_swapped: false,
            has_targets_first: false,
        };
        // As cells, these would have a piece move twice in a row.
        let is_pairs = stated.is_none()
            && reading.list.feature == Feature::InTwos
            && reading.written().nth(1).is_some_and(|second| reading.is_a_gap(second));
        Ok(if is_pairs { Self { notation: Notation::Pairs, ..reading } } else { reading })
    }

    pub(crate) fn numbering(&self) -> &Numbering {
        &self.numbering
    }

    pub(super) fn text(&self) -> &'a str {
        &self.attempt.text[self.list.span.clone()]
    }

    pub(super) fn attempt(&self) -> &'a Attempt<'a> {
        self.attempt
    }

    /// Whether it is bare numbers, and whether they are parted in twos.
    pub(super) fn numbers(&self) -> Option<Feature> {
        (self.notation == Notation::Cells).then_some(self.list.feature)
    }

    /// The moves, parsed as they are asked for.
    pub(crate) fn turns(&self) -> Turns<'a> {
        let mut turns = self.written();
        // Cells that begin with the only gap's are the track of the gap, which goes where each piece came from.
        let is_a_track = self.notation == Notation::Cells
            && self.list.moves() + usize::from(self.list.feature == Feature::LoneBracket) > 1
            && turns.clone().next().is_some_and(|first| self.is_a_gap(first))
            && self.attempt.puzzle.start().count(Cell::Gap) == 1;
        if is_a_track {
            turns.next();
        }
        turns
    }

    fn written(&self) -> Turns<'a> {
        let (attempt, span) = (self.attempt, self.list.span.clone());
        let splits_a_bracket = (self.list.notation, self.notation) == (Notation::Pairs, Notation::Cells);
        let cells_only = splits_a_bracket || attempt.conventions.notation == Some(Notation::Cells);
        // They were noted without regard to boards, and with brackets whole.
        let noted =
            attempt.noted.get().filter(|_| !splits_a_bracket && !self.alphabet.iter().any(Alphabet::has_digits));
        let source = match (&self.alphabet, self.list.notation, noted) {
            (Some(alphabet), Notation::Boards, _) => Source::Boards(Boards::new(attempt, alphabet.clone(), span)),
            (.., Some(noted)) => {
                let before = |place: usize| noted.partition_point(|noted| noted.end <= place);
                Source::Noted(noted[before(span.start)..before(span.end)].iter())
            }
            (alphabet, ..) => Source::Moves(Scanner::new(attempt, alphabet.as_ref(), span, cells_only)),
        };
        Turns {
            source,
            wanted: if splits_a_bracket { Notation::Cells } else { self.list.notation },
            reading: self.clone(),
        }
    }

    fn is_a_gap(&self, turn: Turn) -> bool {
        let Turn::Source(number) = turn else { return false };
        self.numbering.cell(number).is_some_and(|cell| self.attempt.puzzle.start().cells()[cell] == Cell::Gap)
    }

    /// The other common readings of the same list, but for those that the conventions rule out.
    pub(crate) fn others(&self) -> Vec<(Self, Convention)> {
        let (start, stated) = (self.attempt.puzzle.start(), self.attempt.conventions);
        let mut others = vec![(self.clone(), Convention::default())];
        // Each choice is combined with all those before it.
        let mut vary = |change: &dyn Fn(&mut Self, &mut Convention)| {
            for (mut reading, mut convention) in others.clone() {
                change(&mut reading, &mut convention);
                others.push((reading, convention));
            }
        };
        if self.notation == Notation::Boards {
            let alphabets = self.alphabet.iter().filter(|_| stated.symbols.is_none()).flat_map(Alphabet::others);
            let with = |(alphabet, symbols)| {
                (
                    Self { alphabet: Some(alphabet), ..self.clone() },
                    Convention { symbols: Some(symbols), ..Convention::default() },
                )
            };
            return alphabets.map(with).collect();
        }
        if stated.first_cell.is_none() {
            vary(&|reading, convention| {
                let first = 1 - reading.numbering.first();
                (reading.numbering, convention.first_cell) =
                    (Numbering::new(start, first, stated.skips_walls), Some(first));
            });
        }
        if !stated.skips_walls && start.cells().contains(&Cell::Wall) {
            vary(&|reading, convention| {
                (reading.numbering, convention.skips_walls) =
                    (Numbering::new(start, reading.numbering.first(), true), true);
            });
        }
        if stated.notation.is_none() && self.list.notation == Notation::Cells && self.list.length.is_multiple_of(2) {
            let other = if self.notation == Notation::Cells { Notation::Pairs } else { Notation::Cells };
            vary(&|reading, convention| (reading.notation, convention.notation) = (other, Some(other)));
        }
        if self.list.notation == Notation::Pairs && self.notation == Notation::Pairs {
            vary(&|reading, convention| (reading.has_targets_first, convention.has_targets_first) = (true, true));
            if stated.symbols.is_none() {
                vary(&|reading, convention| {
                    (reading.has_colours_swapped, convention.symbols) = (true, Some("B,R,_".into()))
                });
            }
        }
        others.split_off(1)
    }

    /// The first and the last paragraph, if this is cells with empty lines among them, as those of several
    /// solutions are.
    pub(crate) fn outer_paragraphs(&self) -> Option<(Self, Self)> {
        let (text, span) = (self.text(), &self.list.span);
        let is_loose = self.notation == Notation::Cells && !self.list.is_delimited;
        let (first_end, last_start) = is_loose.then(|| text.find("\n\n").zip(text.rfind("\n\n")))??;
        let paragraph = |span| Self { list: Passage { span, ..self.list.clone() }, ..self.clone() };
        Some((paragraph(span.start..span.start + first_end), paragraph(span.start + last_start..span.end)))
    }

    /// Whether `whole` has all of its moves, in their order. Notations may number the cells differently.
    pub(super) fn is_within(&self, whole: &Self) -> bool {
        let shifts: &[i64] = if self.notation == whole.notation { &[0] } else { &[0, 1, -1] };
        shifts.iter().any(|&shift| {
            let mut rest = whole.turns();
            self.turns().all(|turn| rest.any(|other| turn.agrees_with(other, shift)))
        })
    }
}

#[derive(Clone)]
enum Source<'a> {
    Boards(Boards<'a>),
    Moves(Scanner<'a>),
    Noted(std::slice::Iter<'a, Noted>),
}

/// The moves of a reading. A clone goes on from the same place.
#[derive(Clone)]
pub(crate) struct Turns<'a> {
    source: Source<'a>,
    /// Other notations on the same lines are passed over.
    wanted: Notation,
    reading: Reading<'a>,
}

impl Turns<'_> {
    pub(crate) fn numbering(&self) -> &Numbering {
        &self.reading.numbering
    }

    fn next_written(&mut self) -> Option<Turn> {
        let number = |cell| self.reading.numbering.number(cell);
        match &mut self.source {
            Source::Boards(boards) => Some(match boards.find_map(|shown| shown.change)? {
                Ok(change) => {
                    Turn::Between { piece: Some(change.piece), from: number(change.from), to: number(change.to) }
                }
                Err(leap) => Turn::Leap(leap),
            }),
            Source::Moves(scanner) => scanner.find_map(|token| match token {
                Scanned::Move(written) if written.notation == self.wanted => written.turn.ok(),
                _ => None,
            }),
            Source::Noted(noted) => noted.find(|noted| noted.notation == self.wanted).map(|noted| noted.turn),
        }
    }
}

impl Iterator for Turns<'_> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        Some(match self.next_written()? {
            Turn::Source(from) if self.reading.notation == Notation::Pairs => match self.next_written()? {
                Turn::Source(to) => Turn::Between { piece: None, from, to },
                other => other,
            },
            Turn::Between { piece, from, to } => {
                let Reading { has_colours_swapped, has_targets_first, .. } = self.reading;
                let piece = piece.filter(|_| self.reading.list.feature != Feature::ForeignColours);
                let piece =
                    piece.map(|piece| if (piece == Piece::A) != has_colours_swapped { Piece::A } else { Piece::B });
                let (from, to) = if has_targets_first { (to, from) } else { (from, to) };
                Turn::Between { piece, from, to }
            }
            turn => turn,
        })
    }
}
