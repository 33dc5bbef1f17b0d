//! `report`: its files, its sections, and the committed study.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::{column, counted, read, rows, run_in, svg_text};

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
        .filter(|pair| [" href=", " src=", " srcset="].iter().any(|attribute| pair[0].ends_with(attribute)))
    {
        let is_anchor = link[1].strip_prefix('#').is_some_and(|id| page.contains(&format!("id=\"{id}\"")));
        assert!(is_anchor || files.contains_key(link[1]), "{}", link[1]);
    }
    assert!(!page.contains('`'), "{page}");
    for (name, bytes) in &files {
        match name.rsplit('.').next() {
            Some("svg") => assert!(!svg_text(str::from_utf8(bytes).unwrap()).contains("NaN"), "{name}"),
            Some("png") => assert!(bytes.starts_with(b"\x89PNG"), "{name}"),
            _ => {}
        }
    }
    page
}

/// A file's text before and after the drawing of a graph that it may hold.
fn around_drawing(file: &[u8]) -> (&str, &str) {
    let text = str::from_utf8(file).unwrap();
    text.split_once("<svg viewBox").map_or((text, ""), |(before, rest)| (before, rest.split_once("</svg>").unwrap().1))
}

#[test]
fn the_committed_report_is_what_the_default_study_gives() {
    let folder = tempfile::tempdir().unwrap();
    page_of(folder.path(), "");
    let (fresh, committed) = (files(&folder.path().join("reports")), files(&crate::project().join("reports")));
    assert!(fresh.keys().eq(committed.keys()));
    // Pictures may differ by a pixel between platforms, which round floating point differently.
    for name in fresh.keys().filter(|name| !name.ends_with(".png") && !name.ends_with(".svg")) {
        let is_fresh = around_drawing(&fresh[name]) == around_drawing(&committed[name]);
        assert!(is_fresh, "reports/{name} is stale: run `cargo run --release -- report`");
    }
    assert!(committed.values().map(Vec::len).sum::<usize>() < 3_000_000);
}

#[test]
fn the_committed_grids_are_drawn_from_true_rows() {
    let (folder, grids) = (tempfile::tempdir().unwrap(), crate::project().join("reports/grids"));
    let (committed, page) = (files(&grids), read(grids.join("index.html")));
    let stored = rows(&read(grids.join("counts.csv")));
    assert!(column(&stored, "name").contains(&"grid-9x9"));
    for row in stored.iter().filter(|row| row["start"].replace('/', "").len() <= 25) {
        let fresh = counted(&format!("--start {} --columns min_moves,shortest_solutions", row["start"])).remove(0);
        assert!(fresh.iter().all(|(column, value)| row[column] == *value), "{}", row["name"]);
    }

    // With the rows in place, the README's command only draws them.
    let flags = page.split("<code>frogswap report ").last().unwrap().split('<').next().unwrap().replace('\'', "");
    assert!(read("README.md").contains(&format!("report {flags} --out reports/grids")), "{flags}");
    fs::create_dir(folder.path().join("reports")).unwrap();
    fs::write(folder.path().join("reports/counts.csv"), &committed["counts.csv"]).unwrap();
    assert!(
        page_of(folder.path(), &format!("{flags} --resume")) == page,
        "reports/grids is stale: run the README's command"
    );
    assert!(files(&folder.path().join("reports")).keys().eq(committed.keys()));
    assert!(committed.values().map(Vec::len).sum::<usize>() < 2_000_000);
}

#[test]
fn a_study_shows_the_sections_that_apply_to_it() {
    for (flags, expected) in [
        ("--n 0", "graph depth structure theorem"),
        ("--a 1..4 --b 1..4", "graph depth structure theorem"),
        ("--n 1..3 --rules reversible", "graph depth structure sides rules"),
        ("--puzzle no-slides-3 --puzzle back-slide-3 --puzzle square-3 --n 1000", "graph depth structure"),
        ("--puzzle fore-and-aft --engine guided", "structure"),
        ("--n 1..3 --gaps 2 --columns min_moves", "graph depth"),
        ("--n 1..7 --gaps 2 --columns jumps --expect jumps=n^2", "conjectures fits graph depth"),
        ("--n 40 --gaps 2 --columns name", ""),
    ] {
        let page = page_of(tempfile::tempdir().unwrap().path(), flags);
        let sections = ["conjectures", "fits", "graph", "depth", "structure", "sides", "rules", "theorem"]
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
    fs::write(folder.path().join("list.csv"), "name,start,goal\n=1+1,A_BA,reverse\n<script>&\u{1},AA_B\n").unwrap();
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
    run_in(folder.path(), "report --n 13..15 --engine graph --max-memory 20MiB", "")
        .ends(3, "classic-15 was not finished");
    assert_eq!(column(&rows(&read(folder.path().join("reports/counts.csv"))), "stopped"), ["", "", "memory"]);
    assert!(read(folder.path().join("reports/index.html")).contains("classic-15 reached the memory limit"));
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

fn figure(folder: &Path, stem: &str) -> String {
    svg_text(&read(folder.join(format!("reports/{stem}.svg"))))
}

#[test]
fn charts_follow_the_parameters() {
    for (flags, texts) in [
        ("--a 1..4 --b 1..4", &["a, pieces that move right", "b, pieces that move left", "one gap"][..]),
        ("--n 1..4 --gaps 1..3", &["N, pieces a side", "gaps = 1", "gaps = 3"]),
        ("--n 2 --gaps 1..4", &["\ngaps\n", "with 2 pieces a side"]),
        (
            "--n 1..3 --rules classic --rules reversible",
            &["N, pieces a side", "\nreversible\n", "Under the classic rules"],
        ),
        ("--grid 1,3x3,5", &["columns of the grid", "rows = 3"]),
        ("--puzzle square-3 --n 2", &["square-3", "classic-2"]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        page_of(folder.path(), flags);
        for stem in ["path-counts", "graph-sizes", "min-moves"] {
            let figure = figure(folder.path(), stem);
            assert!(texts.iter().all(|text| figure.contains(text)), "{flags}: {stem} has {figure}");
        }
    }
}

#[test]
fn every_figure_and_the_page_name_the_real_rules() {
    let folder = tempfile::tempdir().unwrap();
    let page = page_of(folder.path(), "--n 1..5 --distances 2,3 --jump-over any");
    assert!(
        page.contains("moves of 2 or 3 cells, jumps over either colour, forward only") && !page.contains("classic")
    );
    let files = files(&folder.path().join("reports"));
    let stems: Vec<_> = files.keys().filter_map(|name| name.strip_suffix(".svg")).collect();
    assert!(
        stems.len() >= 8 && stems.iter().all(|stem| figure(folder.path(), stem).contains("distances=2+3")),
        "{stems:?}"
    );
    assert!(stems.contains(&"solutions"), "the graph is that of a solvable size");
}

#[test]
fn a_conjecture_is_the_curve_and_is_set_as_mathematics() {
    let folder = tempfile::tempdir().unwrap();
    let line = "report --n 1..4 --expect 'min_moves = 2^n' --expect 'fatal_moves = n'";
    run_in(folder.path(), line, "").ends(1, "counterexample is classic-1");
    assert!(figure(folder.path(), "min-moves").contains("Fewest moves against 2ⁿ"));
    assert!(figure(folder.path(), "conjecture-2").contains("fatal_moves against n"));
    let page = read(folder.path().join("reports/index.html"));
    let (body, _command) = page.split_once("<footer>").unwrap();
    assert!(body.contains("<msup><mn>2</mn><mi>n</mi></msup>") && body.contains("<msup><mn>2</mn><mi>N</mi></msup>"));
    assert!(!body.contains('^'));
    let tested = rows(&read(folder.path().join("reports/conjectures.csv")));
    assert_eq!(column(&tested[..4], "right"), ["2", "4", "8", "16"]);
}

#[test]
fn rows_that_name_no_engine_are_neither_enumerated_nor_proved() {
    let folder = tempfile::tempdir().unwrap();
    let bare = run_in(folder.path(), "count --n 1..2 --gaps 2 --columns start,goal,rules,min_moves --format csv", "");
    fs::write(folder.path().join("rows.csv"), bare.ok().out).unwrap();
    run_in(folder.path(), "report --from rows.csv", "").ends(0, "[stored] The fewest moves equal N(N+4)");
    run_in(folder.path(), "report --from rows.csv --expect 'states = n'", "").ends(3, "could be tested on no puzzle");
}

#[test]
fn the_page_speaks_only_of_what_it_shows() {
    let page = page_of(tempfile::tempdir().unwrap().path(), "--n 1..4 --gaps 2 --columns states");
    assert!(page.contains("Rows with N = 1 to 4 pieces a side, and 2 gaps") && page.contains("The states are"));
    assert!(!page.contains("Findings") && !page.contains("The edges are") && !page.contains("A dead end has"));
}

#[test]
fn a_long_number_is_rounded_and_never_cut() {
    let page = page_of(tempfile::tempdir().unwrap().path(), "--n 4 --gaps 3 --columns random_win,solutions");
    assert!(page.contains("<td>≈0.0075</td>") && !page.contains('…'), "{page}");
}

#[test]
fn the_page_explains_its_letters_and_its_labels() {
    let page = page_of(tempfile::tempdir().unwrap().path(), "--n 1..8 --gaps 1..2 --columns solvable_states");
    assert!(page.contains("<code>frogswap prove</code> shows") && page.contains("<em>Undecided</em>"), "{page}");
    for flags in ["--n 2", "--a 1..2 --b 3 --gaps 2"] {
        let page = page_of(tempfile::tempdir().unwrap().path(), &format!("{flags} --columns min_moves"));
        let mut findings = page.split("<span class=\"label\">").skip(1);
        let first = findings.find(|finding| finding.contains("b ≥") || finding.contains("b =")).unwrap();
        assert!(first.contains("Here a is the number of A pieces"), "{flags}");
        assert_eq!(page.matches("Here a is the number of A pieces").count(), 1, "{flags}");
    }
}

#[test]
fn two_solutions_are_expected_only_of_classic_rows_with_one_gap() {
    for flags in ["--n 1..3 --gaps 2", "--n 1..3 --distances 2,3 --jump-over any", "--n 1..3 --rules reversible"] {
        let page = page_of(tempfile::tempdir().unwrap().path(), &format!("{flags} --columns solutions"));
        assert!(!page.contains("exactly 2") && !page.contains("not 2"), "{flags}");
    }
}
