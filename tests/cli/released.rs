//! What users stored with release 86d1e1a opens whole. That release wrote `counts.csv` and `verdicts.csv`.

use std::fs;

use crate::{Row, counted, project, read, rows, run, run_in};

const FILES: &str = "tests/fixtures/86d1e1a";

/// A cell that was empty may gain a value, and wording and engines may change.
#[track_caller]
fn assert_keeps(now: &[Row], then: &[Row]) {
    assert_eq!(now.len(), then.len());
    for (now, then) in now.iter().zip(then) {
        let is_promised = |column: &str| !then[column].is_empty() && !["engine", "reason"].contains(&column);
        then.keys()
            .filter(|column| is_promised(column))
            .for_each(|column| assert_eq!(now[column], then[column], "{column} of {then:?}"));
    }
}

fn released_counts() -> Vec<Row> {
    rows(&read(format!("{FILES}/counts.csv")))
}

#[test]
fn its_puzzle_list_gives_the_same_rows() {
    assert_keeps(&counted(&format!("--puzzles {FILES}/puzzles.csv")), &released_counts()[7..]);
}

#[test]
fn its_batch_gives_the_same_verdicts() {
    let verdicts = run(&format!("check --batch {FILES}/batch.jsonl --format csv")).ok().out;
    assert_keeps(&rows(&verdicts), &rows(&read(format!("{FILES}/verdicts.csv"))));
}

#[test]
fn its_counts_are_drawn_and_extended() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(project().join(FILES).join("counts.csv"), folder.path().join("old.csv")).unwrap();
    run_in(folder.path(), "report --from old.csv", "").ok();
    assert_keeps(&rows(&read(folder.path().join("reports/counts.csv"))), &released_counts());

    run_in(folder.path(), "count --n 38..42 --out old.csv --resume", "").ends(0, "leaves 1 puzzle to count");
    let mut extended = rows(&read(folder.path().join("old.csv")));
    assert_eq!(extended.pop().unwrap()["name"], "classic-42");
    assert_keeps(&extended, &released_counts());
}
