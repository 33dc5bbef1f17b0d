//! Guesses the automaton of reachable boards from the rules: Angluin's L*, with the refinement of
//! Rivest and Schapire. A wrong guess is harmless, as the checker has the last word.

mod teacher;

use std::collections::HashMap;

use super::NoProof;
use super::certificate::MAX_STATES;
use super::checker::{Automaton, LETTERS, inexact_word};
use crate::puzzle::Cell;
use crate::{Error, Resources, Result, Rules};
use teacher::Teacher;

type Word = Vec<Cell>;

/// What checking a guess costs in steps, for each pair of its states.
const STEPS_A_PAIR: u64 = 8;

pub(super) fn learn(rules: Rules, budget: u64, resources: &Resources) -> Result<Result<Automaton, NoProof>> {
    let teacher = Teacher::new(rules, budget, resources);
    let mut table = Table { teacher, states: vec![Word::new()], suffixes: vec![Word::new()], answers: HashMap::new() };
    match table.refine() {
        Ok(automaton) => Ok(Ok(automaton)),
        Err(Stop::OutOfSteps) => Ok(Err(NoProof::OutOfBudget { budget, states: table.states.len() })),
        Err(Stop::TooComplex) => Ok(Err(NoProof::TooComplex)),
        Err(Stop::Resources(error)) => Err(error),
    }
}

enum Stop {
    OutOfSteps,
    TooComplex,
    /// They were stopped, or memory ran out.
    Resources(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Resources(error)
    }
}

/// L*'s observation table. Two words are one state until a suffix tells them apart.
struct Table<'r> {
    teacher: Teacher<'r>,
    /// A word that leads to each state.
    states: Vec<Word>,
    suffixes: Vec<Word>,
    answers: HashMap<Word, Vec<bool>>,
}

impl Table<'_> {
    fn refine(&mut self) -> Result<Automaton, Stop> {
        loop {
            let guess = self.guess()?;
            self.teacher.spend(STEPS_A_PAIR * (guess.len() as u64).pow(2))?;
            let Some(word) = inexact_word(&guess, self.teacher.rules).map_err(|_| Stop::TooComplex)? else {
                return Ok(guess);
            };
            let misjudged = self.teacher.misjudged_near(&word, &guess)?;
            self.split(&misjudged, &guess)?;
        }
    }

    /// For each suffix, whether `word` and the suffix make a reachable board.
    fn row(&mut self, word: &[Cell]) -> Result<Vec<bool>, Stop> {
        let answers = self.answers.entry(word.to_vec()).or_default();
        self.teacher.memory.grow(2 * (self.suffixes.len() - answers.len()))?;
        for suffix in &self.suffixes[answers.len()..] {
            answers.push(self.teacher.is_reachable(&[word, suffix].concat())?);
        }
        Ok(answers.clone())
    }

    /// Adds states until every state's successors are states.
    fn guess(&mut self) -> Result<Automaton, Stop> {
        let mut numbers = HashMap::new();
        for (number, word) in self.states.clone().iter().enumerate() {
            numbers.insert(self.row(word)?, number);
        }
        let mut guess = Automaton { next: Vec::new(), values: Vec::new() };
        while let Some(word) = self.states.get(guess.len()).cloned() {
            if guess.len() == MAX_STATES {
                return Err(Stop::TooComplex);
            }
            let mut next = [0; 3];
            for (successor, letter) in next.iter_mut().zip(LETTERS) {
                let longer = [&word[..], &[letter]].concat();
                *successor = *numbers.entry(self.row(&longer)?).or_insert_with(|| {
                    self.states.push(longer);
                    self.states.len() - 1
                });
            }
            guess.next.push(next);
            guess.values.push(self.row(&word)?[0]);
        }
        Ok(guess)
    }

    /// Replaces ever more of a misjudged word by its state's word. Where the truth changes, the rest
    /// tells apart two words that the guess took for one state.
    fn split(&mut self, misjudged: &[Cell], guess: &Automaton) -> Result<(), Stop> {
        let truth = self.teacher.is_reachable(misjudged)?;
        for cut in 1..=misjudged.len() {
            let (read, rest) = misjudged.split_at(cut);
            let stand_in = &self.states[guess.state_after(read.iter().copied())];
            if self.teacher.is_reachable(&[stand_in, rest].concat())? != truth {
                self.suffixes.push(rest.to_vec());
                break;
            }
        }
        Ok(())
    }
}
