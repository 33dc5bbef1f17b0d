//! Cuts a text without markup into tokens, by the [grammar](super::grammar).

use std::collections::HashMap;

use super::boards::Boards;
use super::grammar::{GRAMMAR, Rule};
use super::moves::Turn;
use crate::input::{Conventions, Notation};
use crate::{Board, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Item(Notation, Item, Form),
    /// An item that a sentence only mentions.
    Aside(Notation, Item),
    /// It may be a part of a list in this notation, or in any, and cannot be read.
    Unread(Option<Notation>),
    /// The number of a step.
    Label(i32),
    /// The answer follows.
    Mark,
    /// A board that follows is the goal, or is where the moves have led.
    Goal,
    End,
    Prose,
    /// Prose before a colon and an item, as in `Observation:`.
    Heading,
    /// Another list follows, or what came before is taken back.
    Break,
    Retraction,
    Separator,
    Colon,
    Open,
    Close,
    Stop,
    LineBreak,
}

/// One element of a list: a move, or a board by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Turn(Turn),
    Board(u32),
}

/// How surely an item is meant as a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// `3`, or `3, 4`, which may also be two cells.
    #[default]
    Numbers,
    /// `3 - 4`, which may also be a step and its cell.
    Dashed,
    /// `3-4`, `3 to 4` or a board, which prose uses for other things too.
    Likely,
    /// `3→4`, `move(3, 4)` or a triple.
    Sure,
}

impl Token {
    pub(super) fn is_a_word(self) -> bool {
        matches!(self, Self::Prose | Self::Heading | Self::Break | Self::Retraction)
    }

    /// The move from the first of these cells to the last.
    fn moving(notation: Notation, form: Form, piece: Option<Piece>, cells: &[i32]) -> Self {
        match *cells {
            [from, .., to] => Self::Item(notation, Item::Turn(Turn::Between { piece, from, to }), form),
            _ => Self::Unread(None),
        }
    }
}

/// Each token comes with its offset.
pub(super) fn cut(text: &str, boards: &Boards, conventions: &Conventions) -> Vec<(Token, u32)> {
    let mut masked = String::with_capacity(text.len());
    for (span, _) in &boards.spans {
        masked += &text[masked.len()..span.start];
        masked += &"\x01".repeat(span.len());
    }
    masked += &text[masked.len()..];

    let (tokens, names) = (Vec::with_capacity(32), names_of(boards.start));
    let mut cutter = Cutter { boards, conventions, names, tokens, at: 0, step: 0, colour: None, has_a_move: false };
    let is_a_space = |rest: &[u8]| rest[0] == b' ';
    GRAMMAR.scan(&masked, is_a_space, |rule, span| {
        cutter.at = span.start;
        cutter.take(rule, &masked[span])
    });
    cutter.tokens
}

struct Cutter<'a> {
    boards: &'a Boards<'a>,
    conventions: &'a Conventions,
    names: HashMap<(Piece, u32), Option<u32>>,
    tokens: Vec<(Token, u32)>,
    at: usize,
    /// The number of the last step.
    step: i32,
    /// The first colour in the clause, which its pair takes.
    colour: Option<Piece>,
    /// Whether the line has had a move.
    has_a_move: bool,
}

impl Cutter<'_> {
    fn push(&mut self, token: Token) {
        self.has_a_move =
            matches!(token, Token::Item(_, Item::Turn(_), _)) || (self.has_a_move && token != Token::LineBreak);
        self.colour = self.colour.filter(|_| matches!(token, Token::Prose | Token::Colon));
        self.tokens.push((token, self.at as u32));
    }

    /// Gives the length that is used up, which is less than was `found` where a pattern has looked ahead.
    fn take(&mut self, rule: Rule, found: &str) -> usize {
        let (last, numbers) = (self.tokens.last().map_or(Token::Stop, |&(token, _)| token), numbers_in(found));
        let are_cells = self.conventions.notation == Some(Notation::Cells);
        let after_a_number = found.trim_start_matches(|c| !is_a_digit(c)).trim_start_matches(is_a_digit);
        match rule {
            // A mark opens its clause, unlike `a wrong answer`.
            Rule::Is(Token::Mark) if matches!(last, Token::Prose | Token::Break | Token::Item(..)) => {
                self.push(Token::Prose)
            }
            Rule::Is(token) => self.push(token),
            Rule::InnerLabel if found.starts_with(is_a_digit) && !matches!(last, Token::Item(..)) => {
                self.push_cells(&numbers[..1]);
                return found.len() - after_a_number.len();
            }
            Rule::Label | Rule::InnerLabel => {
                // The actions in an agent's log have no numbers, but follow one another.
                self.step = numbers.first().map_or(self.step.saturating_add(1), |number| number.abs());
                self.push(Token::Label(self.step));
                let ahead =
                    if found.ends_with(':') { "" } else { after_a_number.trim_start_matches(['.', ':', ')', ',']) };
                return found.len() - ahead.len();
            }
            Rule::Board => {
                let place = self.boards.spans.binary_search_by_key(&self.at, |(span, _)| span.start);
                self.push(match place.ok().and_then(|place| self.boards.spans[place].1) {
                    Some(board) => Token::Item(Notation::Boards, Item::Board(board), Form::Likely),
                    None => Token::Unread(Some(Notation::Boards)),
                });
                return found.len();
            }
            Rule::Object => self.push(self.object(found)),
            Rule::Triple => {
                let mut words = found.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
                let colour = words.find_map(|word| self.side(word));
                self.push(Token::moving(Notation::Triples, Form::Sure, colour, &numbers[numbers.len() - 2..]));
            }
            Rule::Planned => self.push(planned(found)),
            Rule::Pair(form) if !are_cells => self.push(Token::moving(Notation::Pairs, form, self.colour, &numbers)),
            // A number before a word such as `moves` is a count.
            Rule::Cells if found.ends_with(char::is_alphabetic) => self.push_cells(&numbers[..numbers.len() - 1]),
            Rule::Cells | Rule::Pair(_) => self.push_cells(&numbers),
            Rule::Value if !are_cells => return found.len() - after_a_number.len(),
            // Words in parentheses are a remark, unless they hold the only move of their line.
            Rule::Remark if self.has_a_move || numbers.len() < 2 => {}
            Rule::Value | Rule::Remark => return 1,
            Rule::Word => self.take_word(found.trim_start_matches("A ")),
            Rule::Skip => {}
        }
        found.trim_end_matches('\x01').len()
    }

    /// Numbers with a sign are no cells.
    fn push_cells(&mut self, cells: &[i32]) {
        if cells.iter().any(|&cell| cell < 0) {
            self.push(Token::Unread(Some(Notation::Cells)));
        } else if self.conventions.notation == Some(Notation::Pairs) && cells.len() > 1 {
            for pair in cells.chunks(2) {
                self.push(Token::moving(Notation::Pairs, Form::Likely, None, pair));
            }
        } else {
            for &cell in cells {
                self.push(Token::Item(Notation::Cells, Item::Turn(Turn::Source(cell)), Form::Numbers));
            }
        }
    }

    /// `{"piece": "R", "from": 1, "to": 2}`, in any order and with any other keys.
    fn object(&self, found: &str) -> Token {
        let entries = found.split([',', '{', '}', '(', ')']).filter_map(|entry| entry.split_once([':', '=']));
        let value = |keys: &[&str]| {
            let is_wanted = |key: &str| key.trim().split('_').next().is_some_and(|key| keys.contains(&key));
            entries.clone().find(|(key, _)| is_wanted(key)).map(|(_, value)| value.trim())
        };
        let cells: Vec<_> = ["FROM", "TO"].into_iter().filter_map(|key| value(&[key])?.parse().ok()).collect();
        match value(&["PIECE", "COLOUR", "COLOR", "CHECKER"]) {
            Some(colour) => Token::moving(Notation::Triples, Form::Sure, self.side(colour), &cells),
            None => Token::moving(Notation::Pairs, Form::Sure, None, &cells),
        }
    }

    fn take_word(&mut self, word: &str) {
        let letters = word.trim_end_matches(is_a_digit);
        if letters.len() < word.len() {
            let name = self.side(letters).zip(word[letters.len()..].parse().ok());
            self.push(match name.and_then(|name| *self.names.get(&name)?) {
                Some(cell) => Token::Item(Notation::Cells, Item::Turn(Turn::Named(cell)), Form::Likely),
                None => Token::Unread(None),
            });
        } else if let Some(side) = self.side(word) {
            self.colour = self.colour.or(Some(side));
        } else if word.len() > 1 && word.contains(char::is_alphabetic) {
            self.push(Token::Prose);
        }
    }

    /// The side that a symbol or a colour stands for.
    fn side(&self, word: &str) -> Option<Piece> {
        let initial = if word == "RED" || word == "BLUE" { &word[..1] } else { word };
        let mut in_use = [&self.boards.symbols].into_iter().chain(&self.conventions.symbols);
        match (in_use.find_map(|symbols| symbols.meaning(word).or(symbols.meaning(initial))), initial) {
            (Some(cell), _) => cell.piece(),
            (None, "A" | "R") => Some(Piece::A),
            (None, "B") => Some(Piece::B),
            (None, _) => None,
        }
    }
}

/// The source and the target of a planned move come first. Its side is the model's, whatever symbols are in use.
fn planned(action: &str) -> Token {
    let (name, cells) = action.split_at(action.find("CELL").unwrap_or(0));
    let side = if name.contains("_A") { Piece::A } else { Piece::B };
    Token::moving(Notation::Triples, Form::Sure, Some(side), &numbers_in(cells)[..2])
}

/// The cell of each numbered piece, by its side and its number, unless several have those.
fn names_of(start: &Board) -> HashMap<(Piece, u32), Option<u32>> {
    let mut names = HashMap::new();
    for (cell, content) in start.cells().iter().enumerate().take_while(|_| start.is_numbered()) {
        if let Some(name) = content.piece().zip(start.number(cell)) {
            names.entry(name).and_modify(|own| *own = None).or_insert(Some(cell as u32));
        }
    }
    names
}

/// A minus sign directly after a number is a dash. A number that is too large for any board stays so.
fn numbers_in(text: &str) -> Vec<i32> {
    let number = |digits: &str| {
        let before = &text[..digits.as_ptr().addr() - text.as_ptr().addr()];
        let is_negative =
            before.strip_suffix('-').is_some_and(|before| !before.ends_with(|c| is_a_digit(c) || c == '-'));
        digits.parse().unwrap_or(i32::MAX) * if is_negative { -1 } else { 1 }
    };
    text.split(|c| !is_a_digit(c)).filter(|digits| !digits.is_empty()).map(number).collect()
}

fn is_a_digit(c: char) -> bool {
    c.is_ascii_digit()
}
