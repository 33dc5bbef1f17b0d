//! A table of regular expressions, each with its meaning, that are all tried at once by one automaton.

use std::ops::Range;

use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::util::pool::Pool;
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input, nfa::thompson};

pub(super) struct Patterns<T> {
    automaton: DFA,
    /// The automaton builds its states as it needs them, and each thread keeps its own.
    caches: Pool<Option<Cache>>,
    meanings: Vec<T>,
}

impl<T: Copy> Patterns<T> {
    /// A pattern may name `parts`, and a part those after it. Classes and `\b` are ASCII, and `^` begins a line.
    pub(super) fn new(table: &[(T, &str)], parts: &[(&str, &str)]) -> Self {
        let expand = |pattern: &str| {
            parts.iter().fold(pattern.to_owned(), |text, (name, part)| text.replace(name, &format!("(?:{part})")))
        };
        let automaton = DFA::builder()
            .syntax(syntax::Config::new().unicode(false).utf8(false).case_insensitive(true).multi_line(true))
            .thompson(thompson::Config::new().utf8(false))
            .build_many(&table.iter().map(|(_, pattern)| expand(pattern)).collect::<Vec<_>>())
            .expect("the tests use every table");
        Self { automaton, caches: Pool::new(|| None), meanings: table.iter().map(|&(meaning, _)| meaning).collect() }
    }

    /// Calls `take` on each match, and goes on after the length that it gives. Of the patterns that match at one
    /// place, the first in the table wins. None is tried where the rest of the text `is_plain`.
    pub(super) fn scan(&self, text: &str, is_plain: fn(&[u8]) -> bool, mut take: impl FnMut(T, Range<usize>) -> usize) {
        let mut cache = self.caches.get();
        let cache = cache.get_or_insert_with(|| self.automaton.create_cache());
        let mut at = 0;
        while at < text.len() {
            let is_tried = at == 0 || text.as_bytes()[at - 1] == b'\n' || !is_plain(&text.as_bytes()[at..]);
            let input = Input::new(text).range(at..).anchored(Anchored::Yes);
            let found = if is_tried { self.automaton.try_search_fwd(cache, &input) } else { Ok(None) };
            at += match found.expect("by default the automaton never gives up") {
                // A class that is negated matches one byte, which may be a part of a character.
                Some(found) => {
                    take(self.meanings[found.pattern().as_usize()], at..text.ceil_char_boundary(found.offset()))
                }
                None => 1,
            };
        }
    }
}
