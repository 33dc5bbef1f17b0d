//! After any sequence of runs, stops and resumes, nothing known is lost and nothing false is stored.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::subsequence;

use super::*;
use crate::Column::{MinMoves, RandomWin, Solutions, Solvable, States};
use crate::engine::{Bounds, Columns, Stop};
use crate::testing::slow_solver::Slow;
use crate::testing::{resources, seeded};
use crate::{Column, Engine, Puzzle, Row};

const COUNTED: [Column; 4] = [States, MinMoves, Solutions, RandomWin];

/// The second and the third have one name, and the last has no solution.
static TRUTH: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let puzzles = [(2, "classic"), (3, "distances=1+2+3"), (3, "distances=1+2+3:jump-over=any"), (1, "distances=1")];
    let counted = |(n, rules): (usize, &str)| {
        let puzzle = Puzzle::row(n, n, 1, rules.parse().unwrap()).unwrap();
        let structure = crate::Study::one(&puzzle, &[RandomWin], Engine::Graph, &resources()).unwrap().counts;
        Row { counts: Slow::new(&puzzle).counts().or(structure), engines: vec![Engine::Graph], ..Row::new(&puzzle) }
    };
    puzzles.into_iter().map(counted).collect()
});

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Resume,
    /// It counts everything again, and is refused if it would lose anything.
    Again,
    /// It counts everything again, and moves what it would lose to another file, as a report does.
    Replace,
}

#[derive(Clone, Copy, Debug)]
enum Ending {
    Finished,
    /// A signal comes after so many puzzles.
    Interrupted(usize),
    /// The process dies after so many puzzles, with so many bytes of the last line that it added still unwritten.
    Killed(usize, u64),
}

#[derive(Clone, Debug)]
struct Run {
    puzzles: Vec<usize>,
    columns: Vec<Column>,
    mode: Mode,
    /// A puzzle with a list here meets a limit, and gets only those columns.
    limits: Vec<Option<Vec<Column>>>,
    ending: Ending,
}

fn any_run() -> impl Strategy<Value = Run> {
    let mode = prop_oneof![2 => Just(Mode::Resume), 1 => Just(Mode::Again), 1 => Just(Mode::Replace)];
    let limits = prop::collection::vec(prop::option::weighted(0.3, subsequence(COUNTED.to_vec(), 0..3)), 4);
    let ending = prop_oneof![
        Just(Ending::Finished),
        (0..4usize).prop_map(Ending::Interrupted),
        (1..4usize, 0..70u64).prop_map(|(puzzles, bytes)| Ending::Killed(puzzles, bytes)),
    ];
    let puzzles = subsequence(vec![0, 1, 2, 3], 1..=4).prop_shuffle();
    (puzzles, subsequence(COUNTED.to_vec(), 1..=4).prop_shuffle(), mode, limits, ending)
        .prop_map(|(puzzles, columns, mode, limits, ending)| Run { puzzles, columns, mode, limits, ending })
}

/// A puzzle's place in the truth, with a column that is settled for it.
type Known = BTreeSet<(usize, Column)>;

fn place_of(puzzle: &Puzzle) -> usize {
    TRUTH.iter().position(|truth| truth.puzzle.key() == puzzle.key()).expect("no other puzzle is stored")
}

/// What an engine would give.
fn counted(task: &Task, limit: Option<&Vec<Column>>) -> Row {
    let mut row = TRUTH[place_of(&task.puzzle)].clone();
    let Some(reached) = limit.filter(|_| !row.counts.is_unsolvable()) else {
        row.narrow_to(&(&task.columns | &[Solvable].into()));
        return row;
    };
    let fewest = row.counts.min_moves;
    row.narrow_to(&(&task.columns & &reached.iter().copied().collect()));
    row.tighten(Bounds { at_least: fewest.map(|moves| moves - 1), at_most: fewest.map(|moves| moves + 2) });
    row.stopped = (!row.open(&task.columns).is_empty()).then_some(Stop::Time);
    row
}

/// Carries out a run, and adds to `known` what has reached the disk.
fn carry_out(run: &Run, folder: &Path, known: &mut Known) {
    let (path, resources) = (folder.join("rows.csv"), resources());
    let study: Vec<_> = run.puzzles.iter().map(|&place| TRUTH[place].puzzle.clone()).collect();
    let (layout, asked) = (Layout::of_study(&run.columns, false), Columns::from_iter(run.columns.clone()));
    let mut file = RowFile::open(&path, &layout, &resources).unwrap();
    let (held, _) = file.read(&study, &resources).unwrap();
    let mut study_rows = match run.mode {
        Mode::Resume => StudyRows::new(&study, &layout, held, Ledger::new(&resources)),
        Mode::Again | Mode::Replace => StudyRows::new(&study, &layout, Ledger::new(&resources), held),
    };
    if run.mode == Mode::Again && study_rows.first_loss(|_| asked.clone()).is_some() {
        return;
    }

    for (done, task) in study_rows.tasks(|_| asked.clone()).unwrap().iter().enumerate() {
        if matches!(run.ending, Ending::Interrupted(puzzles) if puzzles == done) {
            return file.close().unwrap();
        }
        let (row, before) = (counted(task, run.limits[done].as_ref()), fs::read(&path).unwrap());
        study_rows.record(&row).unwrap();
        file.add(&row, &Notes::new()).unwrap();
        if let Ending::Killed(puzzles, unwritten) = run.ending
            && puzzles == done + 1
        {
            let after = fs::read(&path).unwrap();
            if after.starts_with(&before) {
                fs::write(&path, &after[..after.len().saturating_sub(unwritten as usize).max(before.len())]).unwrap();
            }
            return;
        }
        known.extend(
            (&task.columns - &row.open(&task.columns)).into_iter().map(|column| (place_of(&row.puzzle), column)),
        );
    }
    if run.mode == Mode::Replace {
        study_rows.prepare_to_publish();
        let dropped = study_rows.dropped_rows(&resources).unwrap();
        let earlier = folder.join(format!("earlier-{}.csv", fs::read_dir(folder).unwrap().count()));
        fs::write(earlier, dropped.to_csv().unwrap()).unwrap();
    }
    file.finish(&study_rows).unwrap();
}

/// All that the files of a folder hold. One that has not even a whole header holds nothing.
fn rows_in(folder: &Path) -> Vec<Row> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let readable = paths.filter(|path| fs::read_to_string(path).unwrap().contains("start,goal,rules,engine"));
    let files: Vec<_> = readable.map(|path| StoredFile::read(&path, &resources()).unwrap()).collect();
    let ledger = join(&files, &resources()).unwrap();
    ledger.lines.keys().map(|line| ledger.row_on(line)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nothing_known_is_lost_and_nothing_false_is_stored(runs in prop::collection::vec(any_run(), 1..7)) {
        let (folder, mut known) = (tempfile::tempdir().unwrap(), Known::new());
        for run in &runs {
            carry_out(run, folder.path(), &mut known);
            let mut stored = Known::new();
            for row in rows_in(folder.path()) {
                let truth = &TRUTH[place_of(&row.puzzle)];
                prop_assert!(truth.admits(row.bounds()));
                for column in COUNTED.into_iter().chain([Solvable]).filter(|&column| row.has_settled(column)) {
                    prop_assert_eq!(row.get(column), truth.get(column), "{}", column);
                    stored.insert((place_of(&row.puzzle), column));
                }
            }
            prop_assert!(stored.is_superset(&known), "lost {:?}", &known - &stored);
            known = stored;
        }
    }
}
