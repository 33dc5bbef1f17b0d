//! Guesses the automaton of reachable boards from the rules: Angluin's L*, with the refinement of
//! Rivest and Schapire. A wrong guess is harmless, as the checker has the last word.

use std::collections::HashMap;

use super::NoProof;
use super::certificate::MAX_STATES;
use super::checker::{Automaton, LETTERS, inexact_word};
use crate::puzzle::{Cell, MoveTable, Packed};
use crate::{Board, Rules};

type Word = Vec<Cell>;

/// What checking a guess costs in steps, for each pair of its states.
const STEPS_A_PAIR: u64 = 8;

pub(super) fn learn(rules: Rules, budget: u64) -> Result<Automaton, NoProof> {
    let teacher = Teacher { rules, rows: HashMap::new(), steps_left: budget };
    let mut table = Table { teacher, states: vec![Word::new()], suffixes: vec![Word::new()], answers: HashMap::new() };
    table.refine().map_err(|stop| match stop {
        Stop::OutOfSteps => NoProof::OutOfBudget { budget, states: table.states.len() },
        Stop::TooComplex => NoProof::TooComplex,
    })
}

enum Stop {
    OutOfSteps,
    TooComplex,
}

/// L*'s observation table. Two words are one state until a suffix tells them apart.
struct Table {
    teacher: Teacher,
    /// A word that leads to each state.
    states: Vec<Word>,
    suffixes: Vec<Word>,
    answers: HashMap<Word, Vec<bool>>,
}

impl Table {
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

/// Answers whether one board is reachable, by search.
struct Teacher {
    rules: Rules,
    /// For each width: the moves, and which boards are known to lead to their goal or not.
    rows: HashMap<usize, (MoveTable, HashMap<Packed, bool>)>,
    steps_left: u64,
}

impl Teacher {
    fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Stop::OutOfSteps)?;
        Ok(())
    }

    /// Searches back towards the start, which is forward from the reversed board to the goal.
    fn is_reachable(&mut self, word: &[Cell]) -> Result<bool, Stop> {
        self.spend(1)?;
        let Some(reversed) = reversed_row(word) else { return Ok(false) };
        if word.len() > Packed::MAX_CELLS {
            return Err(Stop::TooComplex);
        }
        let (table, known) =
            self.rows.entry(word.len()).or_insert_with(|| (MoveTable::new(&reversed, self.rules), HashMap::new()));
        let (a, b) = reversed.sides();
        known.insert(Packed::new(&Board::row(a, b, 1).map_err(|_| Stop::TooComplex)?.reversed()), true);

        let mut path = vec![Packed::new(&reversed)];
        while let Some(&board) = path.last() {
            if known.get(&board) == Some(&true) {
                known.extend(path.into_iter().map(|board| (board, true)));
                return Ok(true);
            }
            if let Some(next) = table.successors(board).find(|next| known.get(next) != Some(&false)) {
                self.steps_left = self.steps_left.checked_sub(1).ok_or(Stop::OutOfSteps)?;
                path.push(next);
            } else {
                known.insert(board, false);
                path.pop();
            }
        }
        Ok(false)
    }

    /// The equation fails on `word`, so the guess is wrong about it or about a board one move back.
    fn misjudged_near(&mut self, word: &[Cell], guess: &Automaton) -> Result<Word, Stop> {
        let mut suspects = vec![word.to_vec()];
        if let Some(reversed) = reversed_row(word) {
            suspects.extend(self.rules.moves(&reversed).into_iter().map(|step| {
                let mut earlier = reversed.clone();
                earlier.play(step);
                earlier.reversed().cells().to_vec()
            }));
        }
        for suspect in suspects {
            if self.is_reachable(&suspect)? != guess.value(suspect.iter().copied()) {
                return Ok(suspect);
            }
        }
        unreachable!("the reachable boards satisfy the equation")
    }
}

/// The word read backwards as a board, if it has exactly one gap.
fn reversed_row(word: &[Cell]) -> Option<Board> {
    let gaps = word.iter().filter(|&&cell| cell == Cell::Gap).count();
    (gaps == 1).then(|| Board::new(word.len(), word.iter().rev().copied().collect()).ok())?
}
