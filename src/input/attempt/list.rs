//! Joins items into lists. Each notation has lists of its own, so that moves and boards may alternate.

use super::boards::Boards;
use super::moves::Turn;
use super::place::Place;
use super::token::{Form, Item, Token};
use crate::Cell;
use crate::input::{Notation, Numbering};

const NOTATIONS: [Notation; 4] = [Notation::Boards, Notation::Cells, Notation::Pairs, Notation::Triples];

/// `solve` wraps its cells after so many.
const CELLS_A_LINE: usize = 20;

#[derive(Debug, Default)]
pub(super) struct List {
    pub(super) notation: Notation,
    pub(super) turns: Vec<Turn>,
    /// The items that they were written as, of which a start or a repeated board is no move.
    pub(super) items: usize,
    /// The form of the first.
    pub(super) form: Form,
    pub(super) first: Place,
    pub(super) last: Place,
    pub(super) is_marked: bool,
    /// The offset of the bracket that holds it.
    pub(super) bracket: Option<u32>,
    /// Whether words stand before it on its line.
    pub(super) has_a_lead_in: bool,
    /// Whether each item has a line to itself, and whether the last has a numbered step to itself.
    pub(super) is_a_column: bool,
    pub(super) has_steps: bool,
    /// Whether only spaces part two of its items on a line.
    pub(super) has_items_side_by_side: bool,
    /// Where a part of it is missing or cannot be read.
    pub(super) unread: Option<u32>,
    /// The same after its last item, unless a step with the next number shows that nothing was missing.
    pub(super) loose_end: Option<u32>,
    last_board: Option<u32>,
}

/// How an item stands to the list before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    NextStep,
    Next,
    AfterAnOmission,
    Apart,
}

/// The lists of a text, in the order in which they begin. The moves between boards get this numbering.
pub(super) fn gather(tokens: &[(Token, u32)], boards: &Boards, numbering: &Numbering) -> Vec<List> {
    let mut gatherer = Gatherer { boards, numbering, lists: Vec::new(), state: State::default() };
    let mut previous = Token::Stop;
    for &(token, at) in tokens {
        gatherer.state.here.pass(previous, token, at);
        gatherer.take(token);
        previous = token;
    }
    if !gatherer.state.brackets.is_empty() {
        gatherer.take(Token::Unread(None));
    }
    gatherer.lists
}

struct Gatherer<'a> {
    boards: &'a Boards<'a>,
    numbering: &'a Numbering,
    lists: Vec<List>,
    state: State,
}

#[derive(Default)]
struct State {
    here: Place,
    /// For each notation, the list that may go on, and the last unread thing, which may be the head of the next.
    latest: [Option<usize>; 4],
    heads: [Option<Place>; 4],
    /// The offsets of the brackets that are open.
    brackets: Vec<u32>,
    /// What the next item follows on its line or, for a mark, above it.
    is_marked: bool,
    has_a_lead_in: bool,
    is_an_outcome: bool,
    /// Whether a mark or a retraction has come since the last item.
    awaits_an_answer: bool,
}

impl Gatherer<'_> {
    fn take(&mut self, token: Token) {
        let has_no_board_moves = self.latest(Notation::Boards).is_none_or(|list| list.turns.is_empty());
        let state = &mut self.state;
        // These show where a list begins, so nothing before them belongs to it.
        if matches!(token, Token::Label(_) | Token::Mark | Token::Colon | Token::Open) {
            state.heads = [None; 4];
        }
        state.awaits_an_answer |= matches!(token, Token::Mark | Token::Retraction);
        match token {
            // `Start: …` with `Goal: …` or `End: …` is no list.
            Token::Item(_, Item::Board(_), _) | Token::Aside(_, Item::Board(_))
                if state.is_an_outcome && has_no_board_moves =>
            {
                state.is_an_outcome = false;
            }
            Token::Item(notation, item, form) => self.add_item(notation, item, form),
            Token::Aside(notation, item) => self.add_aside(notation, item),
            Token::Unread(own) => self.add_unread(own),
            Token::Label(number) => {
                // The next step is missing from a list, until its move is found.
                for &list in state.latest.iter().flatten() {
                    let list = &mut self.lists[list];
                    if list.has_steps && list.bracket.is_none() && list.last.step == Some(number - 1) {
                        list.loose_end = Some(state.here.at);
                    }
                }
            }
            Token::Mark => (state.is_marked, state.latest) = (true, [None; 4]),
            Token::Goal => state.is_an_outcome = true,
            Token::End => state.is_an_outcome |= state.here.step.is_none(),
            Token::Open => state.brackets.push(state.here.at),
            Token::Close => {
                state.brackets.pop();
                // The mark of `moves = []` has had its answer, so no later number can be that.
                state.awaits_an_answer &= !state.is_marked;
            }
            Token::Stop | Token::LineBreak => (state.has_a_lead_in, state.is_an_outcome) = (false, false),
            _ if token.is_a_word() => (state.is_marked, state.has_a_lead_in) = (false, true),
            _ => {}
        }
    }

    fn latest(&self, notation: Notation) -> Option<&List> {
        Some(&self.lists[self.state.latest[notation as usize]?])
    }

    /// A list of boards that has none yet stands at the start.
    fn cells(&self, board: Option<u32>) -> &[Cell] {
        board.map_or(self.boards.start.cells(), |board| self.boards.get(board))
    }

    fn is_the_board(&self, item: Item, other: Option<u32>) -> bool {
        matches!(item, Item::Board(board) if self.boards.get(board) == self.cells(other))
    }

    /// What prose mentions next to a list may be a move of it. On the list's own line, so may any numbers.
    fn add_aside(&mut self, own: Notation, item: Item) {
        for notation in NOTATIONS {
            let latest = self.latest(notation);
            let is_on_its_line = latest.is_some_and(|list| list.last.lines == self.state.here.lines);
            let are_plain_numbers = own == Notation::Cells && latest.is_some_and(|list| list.form == Form::Numbers);
            let may_belong = notation == own
                || are_plain_numbers
                || (is_on_its_line && ![own, notation].contains(&Notation::Boards));
            let is_known =
                self.is_the_board(item, None) || self.is_the_board(item, latest.and_then(|list| list.last_board));
            if may_belong && !is_known {
                self.note_unread(notation);
            }
        }
        // After a mark or a retraction, they may be the answer that is to replace the lists before.
        if self.state.awaits_an_answer && own != Notation::Boards && !self.lists.is_empty() {
            self.state.awaits_an_answer = false;
            self.lists.push(List { unread: Some(self.state.here.at), items: 2, ..self.new_list(own) });
        }
    }

    fn add_unread(&mut self, own: Option<Notation>) {
        for notation in NOTATIONS.into_iter().filter(|&notation| own.is_none_or(|own| own == notation)) {
            self.note_unread(notation);
            // On the line of a move it is a part of that move, whatever the next step is.
            if let Some(list) = self.state.latest[notation as usize].map(|list| &mut self.lists[list])
                && list.last.lines == self.state.here.lines
            {
                list.unread = list.unread.or(list.loose_end);
            }
        }
        // An answer that cannot be read still sets the lists before it aside.
        if self.state.is_marked {
            self.lists.push(List { unread: Some(self.state.here.at), ..self.new_list(Notation::Cells) });
        }
    }

    /// It may be the head of the next list, or the tail of the last, unless that has been closed.
    fn note_unread(&mut self, notation: Notation) {
        let State { here, latest, heads, brackets, .. } = &mut self.state;
        heads[notation as usize] = Some(*here);
        if let Some(list) = latest[notation as usize].map(|list| &mut self.lists[list])
            && list.bracket.map_or(list.last.is_near(*here), |own| brackets.binary_search(&own).is_ok())
        {
            list.loose_end.get_or_insert(here.at);
        }
    }

    fn new_list(&self, notation: Notation) -> List {
        let State { here, is_marked, has_a_lead_in, ref brackets, .. } = self.state;
        let bracket = brackets.last().copied().filter(|_| notation != Notation::Boards);
        List { notation, first: here, last: here, is_marked, bracket, has_a_lead_in, ..List::default() }
    }

    fn add_item(&mut self, notation: Notation, item: Item, form: Form) {
        let (here, head) = (self.state.here, self.state.heads[notation as usize].take());
        let link = match self.latest(notation).map_or(Link::Apart, |list| self.link(list, item)) {
            // Of several plain numbers in a step, any may be its cell.
            Link::NextStep if notation == Notation::Cells && head.is_some() => Link::AfterAnOmission,
            link => link,
        };
        if link == Link::Apart {
            let head = head.filter(|head| head.is_near(here) && !self.is_the_board(item, None)).map(|head| head.at);
            let row_of_a_table = (notation == Notation::Cells && self.state.brackets.len() > 1).then_some(here.at);
            self.state.latest[notation as usize] = Some(self.lists.len());
            self.lists.push(List { unread: head.or(row_of_a_table), form, ..self.new_list(notation) });
        }
        let index = self.state.latest[notation as usize].expect("the item has joined a list or begun one");
        let turn = match item {
            Item::Turn(turn) => Some(turn),
            Item::Board(board) => {
                let before = self.lists[index].last_board.replace(board);
                match self.boards.renumber_a_piece(before, board) {
                    true => Some(Turn::Leap),
                    false => Turn::between(self.cells(before), self.boards.get(board), self.numbering),
                }
            }
        };
        self.lists[index].extend(turn, link, here);
        self.state.is_marked = false;
        self.state.is_an_outcome = false;
        self.state.awaits_an_answer = false;
    }

    fn link(&self, list: &List, item: Item) -> Link {
        let (last, here) = (list.last, self.state.here);
        if here.steps > last.steps {
            return match here.step.zip(last.step).filter(|_| list.has_steps).map(|(next, own)| next - own) {
                Some(1) => Link::NextStep,
                Some(2..) => Link::AfterAnOmission,
                _ if list.turns.is_empty() => Link::Next,
                _ => Link::Apart,
            };
        }
        if list.notation == Notation::Boards {
            let is_set_off = here.words > last.words || here.empty_lines > last.empty_lines || self.state.has_a_lead_in;
            let is_a_restart = is_set_off && self.is_the_board(item, None);
            let begins_again = (is_a_restart || here.breaks > last.breaks) && !self.is_the_board(item, list.last_board);
            return if begins_again { Link::Apart } else { Link::Next };
        }
        let is_wrapped = list.notation == Notation::Cells && list.items.is_multiple_of(CELLS_A_LINE);
        let is_a_new_line = here.lines > last.lines && here.separators == last.separators && !is_wrapped;
        // Each of its items has a paragraph to itself.
        let is_spread = (last.empty_lines - list.first.empty_lines) as usize + 1 >= list.items && list.is_a_column;
        let is_a_new_paragraph = here.empty_lines > last.empty_lines;
        match list.bracket {
            own if own != self.state.brackets.last().copied() => Link::Apart,
            Some(_) if here.words > last.words => Link::AfterAnOmission,
            Some(_) => Link::Next,
            // Two full lines or paragraphs may be two lists.
            None if here.words > last.words || (is_a_new_line && !list.is_a_column) => Link::Apart,
            None if is_a_new_paragraph && !is_spread => Link::Apart,
            None if list.items > 1 && list.has_steps => Link::AfterAnOmission,
            // What stood alone above a line or a paragraph of moves may be their number, or a false start.
            None if list.items > 1 && is_spread && !is_a_new_paragraph => Link::AfterAnOmission,
            None if list.items > 1 && list.is_a_column && list.form == Form::Numbers && here.lines == last.lines => {
                Link::AfterAnOmission
            }
            None => Link::Next,
        }
    }
}

impl List {
    fn extend(&mut self, turn: Option<Turn>, link: Link, here: Place) {
        let loose_end = self.loose_end.take();
        self.unread = self.unread.or(match link {
            Link::NextStep if self.items == 1 && self.first.step > Some(1) => Some(self.first.at),
            Link::NextStep => None,
            Link::AfterAnOmission => loose_end.or(Some(here.at)),
            Link::Next | Link::Apart => loose_end,
        });
        let (last, is_first) = (self.last, self.items == 0);
        let may_share_a_step = is_first || (self.has_steps && self.notation == Notation::Boards);
        self.has_steps = here.steps > last.steps || (may_share_a_step && here.step.is_some());
        self.is_a_column = is_first || (self.is_a_column && here.lines > last.lines);
        self.has_items_side_by_side |= !is_first && here.lines == last.lines && here.separators == last.separators;
        self.turns.extend(turn);
        self.items += 1;
        self.last = here;
    }
}
