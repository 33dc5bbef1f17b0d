//! What users stored with an earlier release opens whole. Each folder of fixtures has the forms that its release began.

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

#[test]
fn a_certificate_with_formulas_is_valid() {
    run("prove --verify tests/fixtures/f839ce5/certificate.json").ends(0, "The certificate is valid").ends(0, "24·2^N");
}

#[test]
fn rows_with_chosen_columns_or_bounds_are_extended() {
    for (file, columns) in [("f839ce5/chosen-columns.csv", "name,states"), ("c79e78d/stopped.csv", "min_moves")] {
        let (folder, stored) = (tempfile::tempdir().unwrap(), read(format!("tests/fixtures/{file}")));
        fs::write(folder.path().join("old.csv"), &stored).unwrap();
        run_in(folder.path(), &format!("count --n 9 --columns {columns} --out old.csv --resume"), "").ok();
        let mut extended = rows(&read(folder.path().join("old.csv")));
        assert_eq!(extended.pop().unwrap()["name"], "classic-9");
        assert_keeps(&extended, &rows(&stored));
        run_in(folder.path(), "report --from old.csv", "").ok();
    }
}
