//! A slow, obvious solver on strings. It shares no code with the engines, the moves or the proof.

use std::collections::{BTreeSet, HashMap, HashSet};

use num_bigint::BigUint;
use num_rational::Ratio;

use crate::puzzle::{Backward, JumpOver};
use crate::{Chance, Counts, Lines, PlayLength, Puzzle, Solutions};

/// (from, to), and the board afterwards.
pub(crate) type SlowMove = ((usize, usize), String);

pub(crate) struct Slow {
    puzzle: Puzzle,
    /// What the move between two cells adds to the length of a path.
    lengths: HashMap<(usize, usize), u64>,
    /// Every reachable board, with its moves in dictionary order.
    pub(crate) moves: HashMap<String, Vec<SlowMove>>,
    pub(crate) depths: HashMap<String, u64>,
    pub(crate) moves_left: HashMap<String, u64>,
}

/// The cells that a move could go through, from its source to its target.
struct Way {
    cells: Vec<usize>,
    is_forward_for_a: bool,
}

impl Way {
    fn ends(&self) -> (usize, usize) {
        (self.cells[0], self.cells[self.cells.len() - 1])
    }
}

fn ways(puzzle: &Puzzle) -> Vec<Way> {
    let (rules, width, height) = (puzzle.rules(), puzzle.start().width() as isize, puzzle.start().height() as isize);
    let is_a_step = |&(dy, dx): &(isize, isize)| match rules.lines() {
        Lines::Straight | Lines::Ring => dy * dy + dx * dx == 1,
        Lines::Diagonal => [1, 2].contains(&(dy * dy + dx * dx)),
        Lines::Knight => dy * dy + dx * dx == 5,
    };
    let mut found = Vec::new();
    for (dy, dx) in (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dy, dx))).filter(is_a_step) {
        for from in 0..width * height {
            let along = |steps: isize| {
                let (y, x) = (from / width + dy * steps, from % width + dx * steps);
                let x = if rules.lines() == Lines::Ring { x.rem_euclid(width) } else { x };
                ((0..height).contains(&y) && (0..width).contains(&x)).then_some((y * width + x) as usize)
            };
            for distance in rules.distances() {
                let cells: Option<_> = (0..=distance as isize).map(along).collect();
                found.extend(cells.map(|cells| Way { cells, is_forward_for_a: (dy, dx) > (0, 0) }));
            }
        }
    }
    found
}

/// Each cell's text, with the digits of its number.
pub(crate) fn cells_of(board: &str) -> Vec<&str> {
    let is_a_cell = |c: char| "AB_#".contains(c);
    let with_digits = |(at, _)| &board[at..=at + board[at + 1..].chars().take_while(char::is_ascii_digit).count()];
    board.match_indices(is_a_cell).map(with_digits).collect()
}

fn text_of(cells: &[&str], puzzle: &Puzzle) -> String {
    cells.chunks(puzzle.start().width()).map(<[_]>::concat).collect::<Vec<_>>().join("/")
}

fn moves_of(board: &str, puzzle: &Puzzle, ways: &[Way]) -> Vec<SlowMove> {
    let (rules, cells) = (puzzle.rules(), cells_of(board));
    let side = |cell: usize| cells[cell].chars().next().filter(|&letter| letter == 'A' || letter == 'B');
    let mut found = Vec::new();
    for way in ways.iter().filter(|way| cells[way.ends().1] == "_") {
        let (from, to) = way.ends();
        let Some(mover) = side(from) else { continue };
        let jumped = &way.cells[1..way.cells.len() - 1];
        let can_jump =
            |&cell: &usize| side(cell).is_some_and(|other| rules.jump_over == JumpOver::Any || other != mover);
        let may_go = (mover == 'A') == way.is_forward_for_a
            || rules.backward == Backward::All
            || (rules.backward == Backward::Slides && jumped.is_empty());
        if may_go && jumped.iter().all(can_jump) {
            let mut next = cells.clone();
            next.swap(from, to);
            found.push(((from, to), text_of(&next, puzzle)));
        }
    }
    found.sort();
    found
}

fn is_goal(board: &str, puzzle: &Puzzle) -> bool {
    let ignored: &[char] = if puzzle.rules().has_gaps_anywhere() { &['_', '#'] } else { &[] };
    board.replace(ignored, "") == puzzle.goal().to_string().replace(ignored, "")
}

/// The board after these moves from the start, if all are legal.
pub(crate) fn replay(puzzle: &Puzzle, moves: &[(usize, usize)]) -> Option<String> {
    let ways = ways(puzzle);
    let play = |board: String, ends: &(usize, usize)| {
        moves_of(&board, puzzle, &ways).into_iter().find(|(other, _)| other == ends).map(|(_, next)| next)
    };
    moves.iter().try_fold(puzzle.start().to_string(), play)
}

/// `neighbours` gives the boards one move away, each with the length of that move.
fn distances_from(roots: Vec<String>, mut neighbours: impl FnMut(&str) -> Vec<(u64, String)>) -> HashMap<String, u64> {
    let (mut distances, mut queue) = (HashMap::new(), BTreeSet::from_iter(roots.into_iter().map(|root| (0, root))));
    while let Some((distance, board)) = queue.pop_first() {
        distances.entry(board).or_insert_with_key(|board| {
            queue.extend(neighbours(board).into_iter().map(|(length, next)| (distance + length, next)));
            distance
        });
    }
    distances
}

impl Slow {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::with_lengths(puzzle, |_| 1)
    }

    /// The same, but a path is as long as it costs. So its "moves left" are the cost left, and "shortest" is cheapest.
    pub(crate) fn by_cost(puzzle: &Puzzle) -> Self {
        let costs: HashMap<_, _> = puzzle.rules().distances().zip(puzzle.rules().costs()).collect();
        Self::with_lengths(puzzle, |distance| costs.get(&distance).map_or(1, |&cost| cost as u64))
    }

    fn with_lengths(puzzle: &Puzzle, length_of_distance: impl Fn(usize) -> u64) -> Self {
        let ways = ways(puzzle);
        let lengths: HashMap<_, _> =
            ways.iter().map(|way| (way.ends(), length_of_distance(way.cells.len() - 1))).collect();
        let (mut moves, mut sources) = (HashMap::new(), HashMap::<String, Vec<(u64, String)>>::new());
        let depths = distances_from(vec![puzzle.start().to_string()], |board| {
            let steps = moves.entry(board.to_owned()).or_insert(moves_of(board, puzzle, &ways));
            for (ends, next) in steps.iter() {
                sources.entry(next.clone()).or_default().push((lengths[ends], board.to_owned()));
            }
            steps.iter().map(|(ends, next)| (lengths[ends], next.clone())).collect()
        });
        let goals = moves.keys().filter(|board| is_goal(board, puzzle)).cloned().collect();
        let moves_left = distances_from(goals, |board| sources.get(board).cloned().unwrap_or_default());
        Self { puzzle: puzzle.clone(), lengths, moves, depths, moves_left }
    }

    /// The board must be a reachable one.
    pub(crate) fn is_goal(&self, board: &str) -> bool {
        self.moves_left.get(board) == Some(&0)
    }

    /// What a move adds to the length of a path.
    pub(crate) fn length(&self, ends: (usize, usize)) -> u64 {
        self.lengths[&ends]
    }

    /// The moves from `board` that a solution, or a shortest one, may make.
    fn onward(&self, board: &str, shortest: bool) -> impl Iterator<Item = &SlowMove> {
        let here = self.moves_left.get(board).copied().filter(|&left| left > 0);
        self.moves[board].iter().filter(move |(ends, next)| {
            let through_next = self.moves_left.get(next).map(|there| self.length(*ends) + there);
            here.is_some() && through_next.is_some() && (!shortest || through_next == here)
        })
    }

    /// Counts a board once all boards after it are counted. One that never is can loop.
    pub(crate) fn paths_to_goal(&self, shortest: bool) -> HashMap<&str, Solutions> {
        let mut counts = HashMap::<&str, BigUint>::new();
        loop {
            let count = |board: &String| {
                let onward = self.onward(board, shortest).map(|(_, next)| counts.get(next.as_str()));
                onward.sum::<Option<BigUint>>().map(|sum| sum + u8::from(self.is_goal(board)))
            };
            let open = self.moves.keys().filter(|board| !counts.contains_key(board.as_str()));
            let ready: Vec<_> = open.filter_map(|board| Some((board.as_str(), count(board)?))).collect();
            if ready.is_empty() {
                let total = |board: &str| counts.get(board).cloned().map_or(Solutions::Infinite, Solutions::Finite);
                return self.moves.keys().map(|board| (board.as_str(), total(board))).collect();
            }
            counts.extend(ready);
        }
    }

    /// The first `limit` solutions in dictionary order.
    pub(crate) fn solutions(&self, shortest: bool, limit: usize) -> Vec<Vec<(usize, usize)>> {
        let (mut found, mut stack) = (Vec::new(), vec![(self.puzzle.start().to_string(), Vec::new())]);
        while let Some((board, moves)) = stack.pop().filter(|_| found.len() < limit) {
            let onward: Vec<_> = self.onward(&board, shortest).collect();
            stack.extend(onward.iter().rev().map(|(step, next)| (next.clone(), [&moves[..], &[*step]].concat())));
            if self.is_goal(&board) {
                found.push(moves);
            }
        }
        found
    }

    /// The lengths of up to `max_moves` that solutions have, each with their number.
    pub(crate) fn solutions_by_length(&self, max_moves: u64) -> Vec<(u64, BigUint)> {
        let mut found = Vec::new();
        let mut paths = HashMap::from([(self.puzzle.start().to_string(), BigUint::from(1u8))]);
        for moves in 0..=max_moves {
            let mut longer = HashMap::<String, BigUint>::new();
            for (board, count) in &paths {
                for (_, next) in self.onward(board, false) {
                    *longer.entry(next.clone()).or_default() += count;
                }
            }
            let ended: BigUint = paths.iter().filter(|(board, _)| self.is_goal(board)).map(|(_, count)| count).sum();
            if ended != BigUint::ZERO {
                found.push((moves, ended));
            }
            if longer.is_empty() {
                break;
            }
            paths = longer;
        }
        found
    }

    pub(crate) fn counts(&self) -> Counts {
        let start = self.puzzle.start().to_string();
        let by_cost = self.puzzle.rules().has_costs().then(|| Self::by_cost(&self.puzzle));
        let dead_ends = self.moves.iter().filter(|(board, moves)| moves.is_empty() && !self.is_goal(board));
        Counts {
            states: Some(self.moves.len().into()),
            edges: Some(self.moves.values().map(Vec::len).sum::<usize>().into()),
            dead_ends: Some(dead_ends.count().into()),
            solvable_states: Some(self.moves_left.len().into()),
            min_moves: self.moves_left.get(&start).copied(),
            shortest_solutions: self.paths_to_goal(true)[start.as_str()].finite().cloned(),
            solutions: Some(self.paths_to_goal(false)[start.as_str()].clone()),
            min_cost: by_cost.as_ref().and_then(|slow| slow.moves_left.get(&start).copied()),
            cheapest_solutions: by_cost.and_then(|slow| slow.paths_to_goal(true)[start.as_str()].finite().cloned()),
            ..Counts::default()
        }
    }

    /// The columns that come only when they are asked for.
    pub(crate) fn structure(&self) -> Counts {
        let slides: HashSet<_> = ways(&self.puzzle).iter().filter(|way| way.cells.len() == 2).map(Way::ends).collect();
        let is_slide = |ends: &&(usize, usize)| slides.contains(*ends);
        let solution = Self::by_cost(&self.puzzle).solutions(true, 1).pop();
        let start = self.moves_left.keys().find(|board| self.depths[*board] == 0);
        let playing = self.moves_left.keys().filter(|board| !self.is_goal(board));
        let reached = playing.flat_map(|board| &self.moves[board]).map(|(_, next)| next);
        let lost: Vec<_> = reached.filter(|next| !self.moves_left.contains_key(*next)).collect();
        let swapped = |cell| match cell {
            'A' => 'B',
            'B' => 'A',
            other => other,
        };
        let image = |board: &str| -> String {
            let reversed: Vec<_> = cells_of(board).into_iter().rev().collect();
            text_of(&reversed, &self.puzzle).chars().map(swapped).collect()
        };
        let classes: HashSet<_> = self.moves.keys().map(|board| image(board).min(board.clone())).collect();
        let width_at = |depth: &u64| self.depths.values().filter(|other| *other == depth).count();
        let always_ends = self.puzzle.rules().is_forward_only() && self.puzzle.rules().lines() != Lines::Ring;
        let chance = always_ends.then(|| self.chance_to_win(&self.puzzle.start().to_string(), &mut HashMap::new()));
        Counts {
            slides: solution.as_ref().map(|moves| moves.iter().filter(is_slide).count() as u64),
            jumps: solution.as_ref().map(|moves| moves.iter().filter(|step| !is_slide(step)).count() as u64),
            fatal_moves: Some(lost.len().into()),
            longest_lost_play: self.longest_play(lost.into_iter().collect(), |board| self.moves[board].iter()),
            max_moves: self.longest_play(start.into_iter().collect(), |board| self.onward(board, false)),
            random_win: chance.and_then(|chance| Chance::new(chance.numer().clone(), chance.denom().clone())),
            symmetry_classes: Some(classes.len().into()),
            widest_layer: self.depths.values().collect::<HashSet<_>>().into_iter().map(width_at).max().map(Into::into),
            ..Counts::default()
        }
    }

    /// Plays every move at once. It has looped once the same boards are reached again, or after as many moves as
    /// there are boards.
    fn longest_play<'a, I: Iterator<Item = &'a SlowMove>>(
        &'a self,
        mut boards: HashSet<&'a String>,
        moves_from: impl Fn(&'a String) -> I,
    ) -> Option<PlayLength> {
        let mut earlier = Vec::new();
        for moves in 0..=self.moves.len() as u64 {
            if boards.is_empty() {
                return moves.checked_sub(1).map(PlayLength::Finite);
            }
            if earlier.contains(&boards) {
                break;
            }
            earlier.push(boards.clone());
            boards = boards.into_iter().flat_map(&moves_from).map(|(_, next)| next).collect();
        }
        Some(PlayLength::Infinite)
    }

    fn chance_to_win(&self, board: &str, known: &mut HashMap<String, Ratio<BigUint>>) -> Ratio<BigUint> {
        let moves = &self.moves[board];
        if self.is_goal(board) || moves.is_empty() {
            return BigUint::from(self.is_goal(board)).into();
        }
        if !known.contains_key(board) {
            let sum: Ratio<BigUint> = moves.iter().map(|(_, next)| self.chance_to_win(next, known)).sum();
            known.insert(board.to_owned(), sum / BigUint::from(moves.len()));
        }
        known[board].clone()
    }
}
