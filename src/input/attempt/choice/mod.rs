//! Chooses the list that counts. Legality plays no part in it.
//!
//! 1. Lists on the same lines, such as moves with the board after each, are one: the fuller.
//! 2. The last list that is marked as the answer sets aside all before it.
//! 3. Of the rest, the last of the plainest kind is chosen.
//! 4. Every other must then be a draft before it or a remark after it. Otherwise the two conflict.

mod candidate;
mod standing;

use std::cell::Cell;

use super::boards::Alphabet;
use super::cursor::Cursor;
use super::passage::{Feature, Passage, Passages};
use super::unreadable::excerpt;
use super::{Attempt, Notation, Reading, Unreadable, lookalike};
use candidate::{Candidate, Plainness};
use standing::Standing;

/// Lists are compared until the text has been read so many times over. After that they are taken to differ.
const MAX_PASSES: usize = 16;

pub(super) fn choose<'a>(
    attempt: &'a Attempt,
    alphabet: Option<&Alphabet>,
    lists: Passages,
) -> Result<Reading<'a>, Unreadable> {
    let contest = Contest { attempt, alphabet, bytes_left: Cell::new(MAX_PASSES * attempt.text.len()) };
    let is_incomplete = lists.is_incomplete;
    let candidates = contest.merged(Candidate::all(attempt, lists));
    let marked = candidates.iter().rposition(|candidate| candidate.standing >= Standing::Assigned);
    if let Some([earlier, last]) = marked.and_then(|place| candidates.get(place.checked_sub(1)?..=place))
        && contest.may_describe(last, earlier)
    {
        return Err(contest.conflict(earlier, last));
    }
    let candidates = &candidates[marked.unwrap_or(0)..];

    let no_list = || lookalike::cause(attempt).or(attempt.conventions.notation.map(Unreadable::NoListOf));
    let Some(place) = contest.plainest(candidates) else { return Err(no_list().unwrap_or(Unreadable::NoList)) };
    let chosen = &candidates[place];
    if chosen.standing == Standing::Aside {
        return Err(no_list().unwrap_or_else(|| Unreadable::OnlyAnAside(contest.excerpt(chosen))));
    }
    if let Some(flaw) = chosen.list.flaw.as_ref().or(chosen.merged_conflict.as_ref()) {
        return Err(flaw.clone());
    }
    if is_incomplete && marked.is_none() {
        return Err(Unreadable::Scattered);
    }
    if attempt.is_one_list && !chosen.list.fills(&attempt.text) {
        return Err(Unreadable::LacksItsBeginning);
    }
    if let Some(rival) = contest.later_rival(chosen, &candidates[place + 1..]) {
        return Err(rival.list.flaw.clone().unwrap_or_else(|| contest.conflict(chosen, rival)));
    }
    match candidates[..place].iter().rfind(|earlier| !contest.is_a_draft(earlier, chosen)) {
        Some(rival) => Err(contest.conflict(rival, chosen)),
        None => Reading::new(attempt, alphabet, chosen.list.clone()),
    }
}

/// Whether a list is whole, and so marked that no boards before it have a say. "Final" alone is not enough, as it may
/// name the last of their moves.
pub(super) fn is_plainly_the_answer(attempt: &Attempt, list: &Passage) -> bool {
    let is_only_final = || {
        let lead = Cursor::new(&attempt.text, list.span.start).behind();
        lead.contains("FINAL") && !lead.contains("ANSWER")
    };
    Reading::is_allowed(attempt, list)
        && list.is_delimited
        && list.flaw.is_none()
        && standing::of(attempt, list) >= Some(Standing::Assigned)
        && !is_only_final()
}

struct Contest<'a> {
    attempt: &'a Attempt<'a>,
    alphabet: Option<&'a Alphabet>,
    bytes_left: Cell<usize>,
}

impl Contest<'_> {
    fn merged(&self, candidates: impl Iterator<Item = Candidate>) -> Vec<Candidate> {
        let mut merged: Vec<Candidate> = Vec::new();
        for inner in candidates {
            let outer = merged.pop_if(|outer| inner.list.span.start < outer.list.span.end);
            merged.push(match outer {
                Some(outer) => self.fuller(outer, inner),
                None => inner,
            });
        }
        merged
    }

    /// Of two lists on the same lines. Pairs and boards that are as long must agree, and then the boards count,
    /// as they need no numbering.
    fn fuller(&self, outer: Candidate, inner: Candidate) -> Candidate {
        let fullness = |candidate: &Candidate| {
            let is_boards = candidate.list.notation == Notation::Boards;
            let holds_the_other = candidate.is_whole() && !is_boards;
            let is_more_than_numbers =
                candidate.plainness() > Plainness::Numbers || candidate.standing > Standing::Unmarked;
            (
                holds_the_other,
                candidate.standing > Standing::Aside,
                is_more_than_numbers,
                candidate.list.moves(),
                candidate.plainness(),
                is_boards,
            )
        };
        let are_twins =
            [&outer, &inner].iter().all(|one| one.plainness() == Plainness::Moves && one.standing > Standing::Aside)
                && outer.list.moves() == inner.list.moves();
        let conflict = (are_twins && !self.repeats(&inner, &outer)).then(|| self.conflict(&outer, &inner));
        let (standing, follows_doubt) = (outer.standing.max(inner.standing), outer.follows_doubt);
        let fuller = if fullness(&inner) > fullness(&outer) { inner } else { outer };
        Candidate { standing, follows_doubt, merged_conflict: conflict.or(fuller.merged_conflict.clone()), ..fuller }
    }

    /// Whether a marked list may only be about the one before, as "final moves: 2, 1" may. After "answer" it is not.
    fn may_describe(&self, marked: &Candidate, earlier: &Candidate) -> bool {
        let are_marked_numbers = earlier.standing >= Standing::Assigned && marked.plainness() == Plainness::Numbers;
        let is_described = || match earlier.list.moves() > marked.list.moves() && self.repeats(marked, earlier) {
            true => marked.list.moves() > 0,
            false => are_marked_numbers && !self.repeats(marked, earlier),
        };
        earlier.is_presented() && !earlier.is_tentative && !marked.follows_doubt && is_described()
    }

    /// The place of the last of the plainest lists. One that repeats a marked list does not take its place.
    fn plainest(&self, candidates: &[Candidate]) -> Option<usize> {
        let marked = candidates.first().filter(|first| first.standing >= Standing::Named && first.list.moves() > 0);
        let is_a_repeat = |place: usize| {
            marked.is_some_and(|marked| {
                place > 0 && candidates[place].standing < marked.standing && self.repeats(&candidates[place], marked)
            })
        };
        let mut places: Vec<_> = (0..candidates.len()).collect();
        places.sort_by_key(|&place| candidates[place].weight());
        places.into_iter().rfind(|&place| !is_a_repeat(place))
    }

    /// Whether a list before the chosen one gives way to it.
    fn is_a_draft(&self, earlier: &Candidate, chosen: &Candidate) -> bool {
        let is_shorter = earlier.list.moves() < chosen.list.moves();
        let is_slight = earlier.standing <= Standing::Unmarked
            && (earlier.plainness() == Plainness::Numbers || earlier.list.is_lone());
        let may_be_quoted = || {
            earlier.list.moves() > chosen.list.moves() && (chosen.list.moves() == 1 || self.repeats(chosen, earlier))
        };
        earlier.is_talk_beside(chosen)
            || (chosen.is_presented() && !may_be_quoted())
            || (is_slight && earlier.plainness() < chosen.plainness())
            || (earlier.standing == Standing::Aside && is_shorter)
            || self.repeats(earlier, chosen)
    }

    /// The first list after the chosen one that is no remark on it.
    fn later_rival<'c>(&self, chosen: &Candidate, later: &'c [Candidate]) -> Option<&'c Candidate> {
        let mut is_doubted = chosen.is_tentative;
        // One move that a bracketed list lacks is an example. More may be the answer, told in prose.
        let mut examples_left = usize::from(chosen.is_whole() && chosen.list.notation == Notation::Triples);
        later.iter().find(|later| {
            is_doubted |= later.follows_doubt || (later.runs_on && chosen.plainness() == Plainness::Numbers);
            let may_repeat = !is_doubted || later.list.is_lone() || later.list.moves() == chosen.list.moves();
            let is_a_remark = later.is_talk_beside(chosen)
                || (!is_doubted && later.is_outweighed_by(chosen))
                || (may_repeat && self.repeats(later, chosen));
            let may_be_an_example = later.list.is_lone() && later.list.flaw != Some(Unreadable::LacksItsBeginning);
            let is_an_example = !is_a_remark && may_be_an_example && examples_left > 0;
            examples_left -= usize::from(is_an_example);
            !is_a_remark && !is_an_example
        })
    }

    /// Whether `whole` has all the moves of `part`, in their order.
    fn repeats(&self, part: &Candidate, whole: &Candidate) -> bool {
        let cost = part.list.span.len() + whole.list.span.len() + self.attempt.puzzle.start().cells().len();
        let Some(bytes_left) = self.bytes_left.get().checked_sub(cost) else { return false };
        self.bytes_left.set(bytes_left);
        let read = |candidate: &Candidate| {
            let is_sound = candidate.list.flaw.is_none() && candidate.list.feature != Feature::Statement;
            Reading::new(self.attempt, self.alphabet, is_sound.then(|| candidate.list.clone())?).ok()
        };
        read(part).zip(read(whole)).is_some_and(|(part, whole)| part.is_within(&whole))
    }

    fn conflict(&self, earlier: &Candidate, later: &Candidate) -> Unreadable {
        match earlier.list.is_lone() || later.list.is_lone() {
            true => Unreadable::Scattered,
            false => Unreadable::SeveralLists(self.excerpt(earlier), self.excerpt(later)),
        }
    }

    fn excerpt(&self, candidate: &Candidate) -> String {
        excerpt(&self.attempt.text[candidate.list.span.clone()])
    }
}
