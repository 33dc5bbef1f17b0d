//! `count --out`, `--resume` and `--shard`. A count that is changed on disk shows that its row was not counted again.

use std::fs;
use std::path::Path;

use crate::{column, names_in, read, rows, run, run_in};

/// The file of an unbroken run.
fn whole(flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("count {flags} --out rows.csv"), "").ok();
    read(folder.path().join("rows.csv"))
}

/// The file of a release that wrote only the columns asked for.
fn bare(flags: &str) -> String {
    run(&format!("count {flags} --format csv")).ok().out
}

/// What `--resume` makes of a file.
#[track_caller]
fn resumed(folder: &Path, content: impl AsRef<[u8]>, flags: &str) -> String {
    fs::write(folder.join("rows.csv"), content).unwrap();
    assert_eq!(run_in(folder, &format!("count {flags} --out rows.csv --resume"), "").ok().out, "");
    read(folder.join("rows.csv"))
}

#[test]
fn a_file_that_is_cut_at_any_byte_ends_as_an_unbroken_run_does() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("list.csv"),
        "name,start,rules\n\"=蛙, \"\"x\"\"\",AA_BB,\nb,A_B,reversible\nc,AA_BB,\n",
    )
    .unwrap();
    for columns in ["name,start,goal,rules,random_win,engine", "name,states"] {
        let flags = format!("--puzzles list.csv --columns {columns}");
        let unbroken = resumed(folder.path(), "", &flags);
        for cut in 0..=unbroken.len() {
            assert_eq!(resumed(folder.path(), &unbroken.as_bytes()[..cut], &flags), unbroken, "cut at {cut}");
        }
    }
    assert_eq!(names_in(folder.path()), ["list.csv", "rows.csv"]);
}

#[test]
fn only_the_missing_rows_are_counted_and_all_take_their_places() {
    let folder = tempfile::tempdir().unwrap();
    let mark = |text: String| text.replace(",72,82,", ",7272,82,");
    let found = mark(whole("--n 5,3")).replace("classic-5", "five") + "classic-6,AAAA\0\0\0";
    assert_eq!(resumed(folder.path(), found, "--n 1..6"), mark(whole("--n 1..6")));
}

#[test]
fn rows_of_another_study_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let found = whole("--n 2..3 --rules reversible");
    for found in [&found, found.trim_end(), &format!("\u{feff}{}", found.replace('\n', "\r\n"))] {
        let rows = rows(&resumed(folder.path(), found, "--n 1..2"));
        assert_eq!(column(&rows, "name"), ["reversible-2", "reversible-3", "classic-1", "classic-2"]);
    }
}

#[test]
fn a_file_that_is_not_ours_to_extend_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    for (content, flags, cause) in [
        ("my thesis".to_owned(), "", "line 1 is \"my thesis\""),
        (whole("--n 1") + "a note\n", "", "line 3"),
        (bare("--n 1 --columns a,states"), "--columns a,states", "no header with the columns"),
        (bare("--start AA_B --columns name,states"), "--columns name,states", "\"AA_B\" does not identify"),
        (bare("--n 1 --columns name,rules").replace(",classic", ",reversible"), "", "rules is reversible"),
    ] {
        fs::write(folder.path().join("rows.csv"), &content).unwrap();
        run_in(folder.path(), &format!("count --n 1..2 {flags} --out rows.csv --resume"), "").ends(2, cause);
        assert_eq!(read(folder.path().join("rows.csv")), content);
    }
    run("count --resume").ends(2, "give --out");
    run_in(folder.path(), "count --out rows.json", "").ends(2, "as CSV");
}

#[test]
fn a_file_is_replaced_only_once_there_is_a_row() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rows.csv"), "earlier").unwrap();
    for out in ["rows.csv", "new.csv"] {
        run_in(folder.path(), &format!("count --n 99 --gaps 2 --force --out {out}"), "").ends(3, "at most");
    }
    assert_eq!(
        (names_in(folder.path()), read(folder.path().join("rows.csv"))),
        (vec!["rows.csv".into()], "earlier".into())
    );
    assert_eq!(run("count --n 1..2 --out -").ok().out, bare("--n 1..2"));
}

#[test]
fn shards_part_a_study_and_spread_its_large_puzzles() {
    let names = |flags: &str| {
        column(&rows(&bare(&format!("{flags} --columns name"))), "name").join(" ").replace("classic-", "")
    };
    assert_eq!([1, 2, 3].map(|part| names(&format!("--n 1..10 --shard {part}/3"))), ["4 5 10", "3 6 9", "1 2 7 8"]);
    // Taking every second puzzle would give one part all those with two gaps.
    assert_eq!(names("--n 3..4 --gaps 1..2 --shard 1/2"), "3 gaps-2-4");
    assert_eq!(names("--n 1 --shard 2/2"), "");
    for shard in ["0/3", "4/3", "1/0", "2", "a/b"] {
        run(&format!("count --shard {shard}")).ends(2, "K from 1 to M");
    }
}

#[cfg(unix)]
mod killed {
    use super::*;
    use crate::signals::{ENDLESS, end, start, wait_until};

    fn has_a_row(path: &Path) -> bool {
        fs::read_to_string(path).is_ok_and(|text| text.matches('\n').count() == 2)
    }

    fn contents(folder: &Path) -> Vec<(String, Option<Vec<u8>>)> {
        names_in(folder).into_iter().map(|name| (name.clone(), fs::read(folder.join(name)).ok())).collect()
    }

    #[test]
    fn a_count_has_its_rows_on_disk_and_shares_its_file_with_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let child = start(folder.path(), "", &format!("count {ENDLESS} --out rows.csv"));
        wait_until(|| has_a_row(&folder.path().join("rows.csv")));
        let second = run_in(folder.path(), "count --n 1 --out rows.csv", "");
        end(child, libc::SIGKILL);
        second.ends(2, "another run is writing rows.csv");
        let flags = "--n 3..4 --engine sweep";
        run_in(folder.path(), &format!("count {flags} --out rows.csv --resume"), "").ends(0, "Found 1 row");
        assert_eq!(read(folder.path().join("rows.csv")), whole(flags));
    }

    #[test]
    fn a_report_leaves_the_earlier_one_whole_and_is_resumed_to_the_same_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let [unbroken, used] = ["unbroken", "used"].map(|name| folder.path().join(name));
        run_in(folder.path(), "report --n 3..4 --engine sweep --out unbroken", "").ok();
        run_in(folder.path(), "report --puzzle square-3 --out used", "").ok();
        let earlier = contents(&used);

        for (out, journal) in [("used", "used/.frogswap-unfinished/counts.csv"), ("fresh", "fresh/counts.csv")] {
            let child = start(folder.path(), "", &format!("report {ENDLESS} --out {out}"));
            wait_until(|| has_a_row(&folder.path().join(journal)));
            let second = run_in(folder.path(), &format!("report --n 1 --out {out}"), "");
            end(child, libc::SIGKILL);
            second.ends(2, "another run is writing");
            assert!(out != "used" || contents(&used)[1..] == earlier);
            run_in(folder.path(), &format!("report --n 3..4 --engine sweep --out {out} --resume"), "")
                .ends(0, "leaves 1 puzzle");
        }
        assert!(contents(&folder.path().join("fresh")) == contents(&unbroken));
        assert_eq!(column(&rows(&read(used.join("counts.csv"))), "name"), ["classic-3", "square-3", "classic-4"]);
    }

    #[test]
    fn a_report_that_is_told_to_end_draws_its_rows_and_can_be_extended() {
        let folder = tempfile::tempdir().unwrap();
        let child = start(folder.path(), "", &format!("report {ENDLESS}"));
        wait_until(|| has_a_row(&folder.path().join("reports/counts.csv")));
        end(child, libc::SIGTERM);
        assert!(read(folder.path().join("reports/index.html")).contains("This report is incomplete"));
        assert!(names_in(&folder.path().join("reports")).iter().all(|name| !name.starts_with('.')));
        run_in(folder.path(), "report --n 2..3 --engine sweep --resume", "").ends(0, "Found 1 row");
        assert_eq!(read(folder.path().join("reports/counts.csv")), whole("--n 2..3 --engine sweep"));
    }
}
