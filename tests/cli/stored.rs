//! `report --from`: joining files, and reading what a spreadsheet has saved again.

use std::fs;

use crate::{Run, column, read, rows, run, run_in};

const KEY: &str = "name,start,goal,rules";

fn stored(flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("count {flags} --out rows.csv"), "").ok();
    read(folder.path().join("rows.csv"))
}

/// The file of a release that wrote only the columns asked for.
fn bare(flags: &str) -> String {
    run(&format!("count {flags} --format csv")).ok().out
}

/// A report from files called 1.csv, 2.csv and so on, with its `counts.csv` and its page if it has them.
fn drawn(files: &[&str], flags: &str) -> (Run, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut line = format!("report {flags} --from");
    for (content, number) in files.iter().zip(1..) {
        fs::write(folder.path().join(format!("{number}.csv")), content).unwrap();
        line += &format!(" {number}.csv");
    }
    let done = run_in(folder.path(), &line, "");
    let [counts, page] =
        ["counts.csv", "index.html"].map(|name| fs::read_to_string(folder.path().join("reports").join(name)));
    (done, counts.unwrap_or_default(), page.unwrap_or_default())
}

#[track_caller]
fn joined(files: &[&str]) -> String {
    let (done, counts, _) = drawn(files, "");
    done.ok();
    counts
}

#[track_caller]
fn refused(files: &[&str], cause: &str) {
    let (done, counts, _) = drawn(files, "");
    done.ends(2, cause);
    assert_eq!(counts, "");
}

#[test]
fn rows_are_read_and_not_counted_and_the_page_says_so() {
    // No engine could count this row.
    let wide = bare(&format!("--n 40 --gaps 2 --columns {KEY}"))
        .replace("rules\n", "rules,states\n")
        .replace("classic\n", "classic,123\n");
    let (done, counts, page) = drawn(&[&wide], "");
    done.ok();
    assert_eq!(column(&rows(&counts), "states"), ["123"]);
    assert!(page.contains("were read from 1.csv, and not counted again") && page.contains("report --from 1.csv"));
}

#[test]
fn shards_join_in_any_order_to_the_rows_of_one_run() {
    let study = "--a 1..2 --b 1..3 --gaps 1,3 --grid 3x3";
    let [first, second, third] = [1, 2, 3].map(|part| stored(&format!("{study} --shard {part}/3")));
    let empty = stored("--n 1 --shard 2/2");
    assert_eq!(joined(&[&third, &empty, &first, &second, &first]), stored(study));
}

#[test]
fn chosen_puzzles_give_the_order_and_are_counted_if_they_are_missing() {
    let mark = |text: String| text.replace(",72,82,", ",7272,82,");
    let (done, counts, page) = drawn(&[&mark(stored("--n 3"))], "--n 2..4");
    done.ends(0, "leaves 2 puzzles to count");
    assert_eq!(counts, mark(stored("--n 2..4")));
    assert!(page.contains("1 of these 3 rows"));
    drawn(&[&counts], "--rules reversible").0.ends(2, "--rules cannot change the rows of --from");
}

#[test]
fn every_column_comes_back_and_columns_from_several_files_are_joined() {
    let study = "--n 2 --puzzle back-slide-3 --puzzle no-slides-4 --puzzle square-3 --engine graph";
    let all: Vec<_> = frogswap::Column::all().map(frogswap::Column::name).collect();
    let whole = stored(&format!("{study} --columns {}", all.join(",")));
    assert!(whole.contains("infinite") && whole.contains(",1/"));
    assert_eq!(joined(&[&whole]), whole);

    let nameless = stored(&format!("{study} --columns rules,goal,start,{}", all[17..].join(",")));
    assert_eq!(joined(&[&nameless, &stored(study)]), whole);
}

#[test]
fn the_engines_of_joined_rows_are_all_named() {
    let by = |engine, column| stored(&format!("--n 3 --engine {engine} --columns {KEY},{column},engine"));
    let both = joined(&[&by("sweep", "states"), &by("automaton", "solutions"), &by("graph", "states")]);
    assert_eq!(
        both,
        format!("{KEY},states,solutions,engine,solvable\nclassic-3,AAA_BBB,BBB_AAA,classic,72,2,sweep+automaton,yes\n")
    );
    assert_eq!(joined(&[&both]), both);
}

#[test]
fn every_engine_that_can_be_chosen_can_be_read_back() {
    let refusal = run("count --engine none").ends(2, "[possible values: auto, ").err;
    let engines = refusal.split("auto, ").nth(1).and_then(|rest| rest.split(']').next()).unwrap().replace(", ", "+");
    assert!(engines.contains("guided"));
    let file = format!("{KEY},states,engine\nclassic-3,AAA_BBB,BBB_AAA,classic,72,{engines}\n");
    assert_eq!(joined(&[&file]), file);
}

#[test]
fn rows_that_disagree_are_refused_with_both_places() {
    let (clean, other) = (stored("--n 2..3"), stored("--n 3").replace(",72,", ",73,").replace("classic-3", "mine"));
    refused(&[&clean, &other], "line 3 of 1.csv has states = 72, and line 2 of 2.csv has states = 73");
    refused(&[&(clean.clone() + &other)], "line 3 of 1.csv has states = 72, and line 5 of 1.csv");
    let unsolvable = "start,goal,rules,solutions\nAAA_BBB,BBB_AAA,classic,0\n";
    refused(&[&stored(&format!("--n 3 --columns {KEY},min_moves")), unsolvable], "min_moves = 15, and line 2 of 2.csv");
    refused(&[&clean.replace(",140,", ",141,")], "line 3: arrangements is 141, but the puzzle of this row has 140");
}

#[test]
fn a_file_that_a_spreadsheet_saved_again_gives_the_same_rows() {
    let clean = stored("--n 8,40");
    let (header, body) = clean.split_once('\n').unwrap();
    let body = body.replace(',', ";").replace(";218790;", ";218.790;").replace(";80;", ";80,00;");
    let saved =
        format!("\u{feff}My counts;;\n\n{};Notes\n;;\n{}", header.to_uppercase().replace(',', ";"), body.trim_end());
    assert!(saved.contains("218.790") && saved.contains("80,00"));
    assert_eq!(joined(&[&saved.replace('\n', "\r\n")]), clean);
}

#[test]
fn a_count_that_a_spreadsheet_changed_is_refused_with_the_cause() {
    let clean = stored("--n 100");
    let row = &rows(&clean)[0];
    let zeroed = |digits: &str| format!("{:0<width$}", &digits[..15], width = digits.len());
    for name in ["arrangements", "states"] {
        refused(
            &[&clean.replace(&row[name], "1.52E+62")],
            &format!("line 2: {name} is 1.52E+62, which a spreadsheet has rounded"),
        );
        refused(&[&clean.replace(&row[name], &zeroed(&row[name]))], "which a spreadsheet has rounded");
    }
    for mangled in ["04-Jan", "01/04", "1/4/2026", "0.25", "46026"] {
        refused(&[&format!("start,goal,rules,random_win\nAA_BB,BB_AA,classic,{mangled}\n")], "taken it for a date");
    }
}

#[test]
fn true_counts_that_end_in_zeros_are_taken() {
    let clean = stored("--n 44..56");
    let looks_rounded = |cell: &str| cell.len() > 15 && cell[15..].bytes().all(|digit| digit == b'0');
    assert!(clean.split(',').any(looks_rounded));
    assert_eq!(joined(&[&clean.replace('\n', "\r\n")]), clean);
}

#[test]
fn a_torn_count_is_made_again_and_a_file_without_rows_is_refused() {
    let clean = bare(&format!("--n 2..3 --columns {KEY},states"));
    let (done, counts, _) = drawn(&[clean.trim_end_matches("2\n")], "");
    done.ends(0, "line 3 has no line break after it");
    assert_eq!(column(&rows(&counts), "states"), ["23", "72"]);
    refused(&[&format!("{KEY}\n")], "no row");
    refused(&[&bare("--n 3 --columns name,states")], "start, goal and rules");
}

#[test]
fn a_report_is_redrawn_in_place_but_loses_no_column_that_way() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --n 2", "").ok();
    run_in(folder.path(), "report --from reports/counts.csv --columns states", "").ok();
    run_in(folder.path(), "report --from reports/counts.csv", "").ok();
    assert_eq!(read(folder.path().join("reports/counts.csv")), stored("--n 2"));
}

#[cfg(unix)]
#[test]
fn a_file_past_the_limit_is_bad_input_whatever_the_memory() {
    let folder = tempfile::tempdir().unwrap();
    // The file is one hole, and takes no space.
    fs::File::create(folder.path().join("huge.csv")).unwrap().set_len((1 << 30) + 1).unwrap();
    run_in(folder.path(), "report --from huge.csv --max-memory 64MiB", "").ends(2, "larger than the limit of 1.0 GiB");
}
