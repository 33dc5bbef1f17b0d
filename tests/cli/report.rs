//! `report`: its files, its sections, and the committed study.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::{column, read, rows, run_in, svg_text};

fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_file());
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

/// The page of a report, once every link in it has been followed and every picture parsed.
fn page_of(folder: &Path, flags: &str) -> String {
    run_in(folder, &format!("report {flags}"), "").ok();
    let (page, files) = (read(folder.join("reports/index.html")), files(&folder.join("reports")));
    for link in page
        .split(['"'])
        .collect::<Vec<_>>()
        .windows(2)
        .filter(|pair| pair[0].ends_with(" href=") || pair[0].ends_with(" src="))
    {
        let is_anchor = link[1].strip_prefix('#').is_some_and(|id| page.contains(&format!("id=\"{id}\"")));
        assert!(is_anchor || files.contains_key(link[1]), "{}", link[1]);
    }
    for (name, bytes) in &files {
        match name.rsplit('.').next() {
            Some("svg") => assert!(!svg_text(str::from_utf8(bytes).unwrap()).contains("NaN"), "{name}"),
            Some("png") => assert!(bytes.starts_with(b"\x89PNG"), "{name}"),
            _ => {}
        }
    }
    page
}

#[test]
fn the_committed_report_is_what_the_default_study_gives() {
    let folder = tempfile::tempdir().unwrap();
    page_of(folder.path(), "");
    let (fresh, committed) = (files(&folder.path().join("reports")), files(&crate::project().join("reports")));
    assert!(fresh.keys().eq(committed.keys()));
    // Pictures may differ by a pixel between platforms, which round floating point differently.
    for name in fresh.keys().filter(|name| !name.ends_with(".png") && !name.ends_with(".svg")) {
        assert!(fresh[name] == committed[name], "reports/{name} is stale: run `cargo run --release -- report`");
    }
    assert!(committed.values().map(Vec::len).sum::<usize>() < 3_000_000);
}

#[test]
fn a_study_shows_the_sections_that_apply_to_it() {
    for (flags, expected) in [
        ("--n 0", "graph depth theorem"),
        ("--a 1..4 --b 1..4", "graph depth sides theorem"),
        ("--n 1..3 --rules reversible", "graph depth sides rules"),
        ("--puzzle no-slides-3 --puzzle back-slide-3 --puzzle square-3 --n 1000", "graph depth"),
        ("--puzzle fore-and-aft --engine sweep", ""),
    ] {
        let page = page_of(tempfile::tempdir().unwrap().path(), flags);
        let sections = ["graph", "depth", "sides", "rules", "theorem"]
            .into_iter()
            .filter(|id| page.contains(&format!("id=\"{id}\"")));
        assert_eq!(sections.collect::<Vec<_>>().join(" "), expected, "{flags}");
    }
}

#[test]
fn the_same_study_gives_the_same_bytes_and_other_files_stay() {
    let folder = tempfile::tempdir().unwrap();
    for (out, threads) in [("one", 1), ("four", 4)] {
        fs::create_dir(folder.path().join(out)).unwrap();
        fs::write(folder.path().join(out).join("notes.txt"), "mine").unwrap();
        run_in(folder.path(), &format!("report --n 1..9 --out {out} --threads {threads}"), "").ok();
    }
    let one = files(&folder.path().join("one"));
    assert!(one == files(&folder.path().join("four")));
    assert_eq!(one["notes.txt"], b"mine");
    assert!(read(folder.path().join("one/index.html")).contains("<code>frogswap report --n 1..9</code>"));
}

#[test]
fn names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.csv"), "name,start\n=1+1,A_BA\n<script>&\u{1},AA_B\n").unwrap();
    let page = page_of(folder.path(), "--puzzles list.csv");
    assert!(page.contains("&lt;script&gt;&amp;") && !page.contains("<script"));
    assert_eq!(column(&rows(&read(folder.path().join("reports/counts.csv"))), "name"), ["'=1+1", "<script>&"]);
    assert!(svg_text(&read(folder.path().join("reports/graph-sizes.svg"))).contains("<script>&"));
}

#[test]
fn an_unusable_folder_is_refused_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "mine").unwrap();
    fs::create_dir_all(folder.path().join("taken/index.html")).unwrap();
    for out in ["file", "taken"] {
        // The study itself would end with status 3.
        run_in(folder.path(), &format!("report --n 20 --max-memory 1MiB --out {out}"), "").ends(2, out);
    }
    assert!(files(&folder.path().join("taken")).is_empty());
}

#[test]
fn a_study_that_hits_a_limit_says_so_and_keeps_its_rows() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --n 12..18 --max-memory 20MiB", "").ends(3, "3 of 7");
    assert_eq!(rows(&read(folder.path().join("reports/counts.csv"))).len(), 3);
    assert!(read(folder.path().join("reports/index.html")).contains("This report is incomplete"));
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_earlier_report_whole() {
    let folder = tempfile::tempdir().unwrap();
    page_of(folder.path(), "--n 2");
    let before = files(&folder.path().join("reports"));
    let script = "trap '' XFSZ; ulimit -f 16; exec \"$0\" report --n 3";
    let output = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_frogswap")])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(before == files(&folder.path().join("reports")));
}
