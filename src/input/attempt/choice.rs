//! Chooses the list that counts, by the text alone.

use super::list::List;
use super::moves::{Turn, WrittenMoves};
use super::token::Form;
use super::unreadable::{Unreadable, excerpt};
use crate::input::{Conventions, Notation, Pick};

/// The last list that is marked as the answer; or else the one that is picked; or else the one that all agree on.
pub(super) fn choose(
    lists: &[List],
    text: &str,
    conventions: &Conventions,
    number: impl Fn(&List) -> WrittenMoves,
) -> Result<WrittenMoves, Unreadable> {
    let read = |list: &List| match list.unread.or(list.loose_end) {
        Some(at) => Err(Unreadable::Incomplete(excerpt(text, at))),
        None if list.notation == Notation::Triples && !list.turns.iter().all(Turn::has_a_colour) => {
            Err(Unreadable::UnknownColour(excerpt(text, list.first.at)))
        }
        None => Ok(number(list)),
    };
    let Some((last, others)) = lists.split_last() else {
        return Err(conventions.notation.map_or(Unreadable::NoList, Unreadable::NoListOf));
    };
    let holds = |&marked: &usize| lists.get(marked + 1).is_none_or(|next| is_final(&lists[marked], next));
    match (lists.iter().rposition(|list| list.is_marked).filter(holds), conventions.pick) {
        (Some(marked), _) => return read(&lists[marked]),
        (None, Some(Pick::First)) => return read(&lists[0]),
        (None, Some(Pick::Last)) => return read(last),
        (None, None) => {}
    }
    let moves = read(last)?;
    for other in others {
        if let Some(number) = read(other)?.first_difference(&moves) {
            return Err(Unreadable::SeveralLists { number, last: excerpt(text, last.first.at) });
        }
    }
    Ok(moves)
}

/// A mark does not hold for a list that is taken back, or that the next list may be the rest of.
fn is_final(marked: &List, next: &List) -> bool {
    let are_alike = (marked.notation == Notation::Boards) == (next.notation == Notation::Boards);
    let is_closed = marked.bracket.or(next.bracket).is_some() && next.first.words > marked.last.words;
    let is_introduced = next.has_a_lead_in && next.first.lines > marked.last.lines;
    next.first.retractions <= marked.last.retractions && (!are_alike || is_closed || is_introduced)
}

/// Leaves only the lists that may be the attempt.
pub(super) fn candidates(mut lists: Vec<List>, has_words: bool, stated: Option<Notation>, cells: usize) -> Vec<List> {
    for list in &mut lists {
        let is_open_to_doubt = list.notation == Notation::Pairs && stated.is_none();
        // `2, 4` alone is two cells.
        if let ([Turn::Between { from, to, .. }], Form::Numbers, None) = (&list.turns[..], list.form, list.bracket)
            && is_open_to_doubt
        {
            (list.notation, list.turns, list.items) =
                (Notation::Cells, vec![Turn::Source(*from), Turn::Source(*to)], 2);
        }
        let may_be_steps_and_cells = is_open_to_doubt && list.form <= Form::Dashed && counts_up(&list.turns);
        let has = |test: fn(&Turn) -> bool| list.turns.iter().any(test);
        let mixes_names_and_cells = has(|turn| matches!(turn, Turn::Named(_))) && has(|turn| turn.source().is_some());
        let begins_late = list.items == 1 && list.first.step > Some(1);
        let spans_lines = list.last.lines > list.first.lines && !list.has_steps;
        let may_go_by_columns = list.notation == Notation::Boards && list.has_items_side_by_side && spans_lines;
        let is_in_doubt = may_be_steps_and_cells || mixes_names_and_cells || may_go_by_columns;
        if is_in_doubt || begins_late || has_its_length_at_an_end(&list.turns, cells) {
            list.unread = Some(list.first.at);
        }
    }
    lists.retain(|list| stated.is_none_or(|notation| notation == list.notation));
    if has_words || lists.len() > 1 {
        let mut are_kept = (0..lists.len()).map(|index| holds_moves(&lists, index)).collect::<Vec<_>>().into_iter();
        lists.retain(|_| are_kept.next() == Some(true));
    }
    lists.dedup_by(|later, earlier| {
        if illustrates(earlier, later) {
            later.is_marked |= earlier.is_marked;
            std::mem::swap(earlier, later);
        }
        illustrates(later, earlier)
    });
    lists
}

/// Whether the first or the last of some cells is past the board, and is the number of the others.
fn has_its_length_at_an_end(turns: &[Turn], cells: usize) -> bool {
    let length = turns.len().saturating_sub(1);
    let is_the_length = |turn: &Turn| *turn == Turn::Source(length as i32);
    length > cells && (turns.first().is_some_and(is_the_length) || turns.last().is_some_and(is_the_length))
}

fn counts_up(turns: &[Turn]) -> bool {
    let counts_from = |first| turns.iter().zip(first..).all(|(turn, due)| turn.source() == Some(due));
    turns.len() > 2 && (counts_from(0) || counts_from(1))
}

/// Amid other text, a lone number or board is a move only if it may belong to the list next to it. Numbers that count
/// up are a heading.
fn holds_moves(lists: &[List], index: usize) -> bool {
    let (before, list, next) = (lists[..index].last(), &lists[index], lists.get(index + 1));
    let is_of_its_kind = |other: &List| other.notation == list.notation && other.items > 1;
    let may_follow = before.is_some_and(|before| is_of_its_kind(before) || before.last.is_near(list.first));
    let may_lead = next.is_some_and(|next| is_of_its_kind(next) || list.last.is_near(next.first));
    match (list.notation, list.items) {
        (Notation::Cells, 1) => may_follow || may_lead || list.is_marked,
        (Notation::Cells, _) => !counts_up(&list.turns),
        (Notation::Boards, 1) => {
            let lacks_its_start = |next: &List| is_of_its_kind(next) && next.turns.len() == next.items;
            (before.is_some_and(is_of_its_kind) || next.is_some_and(lacks_its_start))
                && !list.is_marked
                && !list.turns.is_empty()
        }
        _ => true,
    }
}

/// Boards only illustrate the moves that they alternate with, if there is a move for each.
fn illustrates(boards: &List, moves: &List) -> bool {
    let overlap = boards.first.lines <= moves.last.lines && moves.first.lines <= boards.last.lines;
    let are_boards = [boards, moves].map(|list| list.notation == Notation::Boards);
    are_boards == [true, false] && overlap && boards.turns.len() <= moves.turns.len()
}
