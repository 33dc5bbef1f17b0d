//! With no special flag, a run loses no work, stores rows that stand alone, and gives all that can be had.

use std::fs;
use std::path::PathBuf;

use crate::{Row, Run, column, names_in, read, rows, run, run_in};

const KEY_AND_MOVES: &str = "name,start,goal,rules,min_moves";
const HARD: &str = "--distances 2,3 --jump-over any";

/// A folder to run commands in.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, line: &str) -> Run {
        run_in(self.0.path(), line, "")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        read(self.path(name))
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn rows(&self, name: &str) -> Vec<Row> {
        rows(&self.read(name))
    }

    fn cells(&self, file: &str, heading: &str) -> String {
        column(&self.rows(file), heading).join(" ")
    }

    /// Asserts that a command is refused, and leaves a file as it was.
    #[track_caller]
    fn refuses(&self, line: &str, file: &str, saying: &str) -> Run {
        let before = self.read(file);
        let refusal = self.run(line).ends(2, saying);
        assert_eq!(self.read(file), before, "{line}");
        refusal
    }

    /// Adds a column of the user's own to a file of rows.
    fn annotate(&self, file: &str) {
        let text = self.read(file);
        let notes = ["My Notes".to_owned()].into_iter().chain((1..).map(|row| format!("\"seen, {row}\"")));
        self.write(file, text.lines().zip(notes).map(|(line, note)| format!("{line},{note}\n")).collect::<String>());
    }
}

#[test]
fn a_shard_numbers_its_terms_as_the_whole_study_would() {
    let terms = run("count --n 1..6 --columns states --offset 1 --format bfile --shard 1/2").ok().out;
    assert_eq!(terms, "2 23\n3 72\n6 1089\n");
}

#[test]
fn a_search_that_one_side_must_open_proves_nothing_of_the_other() {
    let puzzle = "--start AAA/AAA/A_B/ABB --goal _AA/AAB/BAA/ABA --distances 1,2,3 --jump-over any";
    run(&format!("solve {puzzle}")).ends(0, "6 moves");
    for kibibytes in [4, 8, 16, 32] {
        let stopped = run(&format!("solve {puzzle} --first B --max-memory {kibibytes}KiB --threads 1"));
        assert!(!stopped.err.contains("no solution of fewer"), "{}", stopped.err);
    }
}

#[test]
fn a_count_replaces_only_what_it_counts_again() {
    let folder = Scratch::new();
    folder.run("count --n 1..12 --out r.csv").ok();
    let whole = folder.read("r.csv");
    folder
        .refuses("count --n 1 --out r.csv", "r.csv", "11 rows of other puzzles")
        .ends(2, "--resume")
        .ends(2, "--force");
    folder.refuses("count --n 1..12 --columns states --out r.csv", "r.csv", "the column edges");
    folder.refuses("count --n 1..12 --engine guided --out r.csv", "r.csv", "the column states");

    // A false count gives way to the true one.
    folder.write("r.csv", whole.replace(",72,82,", ",73,82,"));
    folder.run("count --n 1..12 --out r.csv").ok();
    assert_eq!(folder.read("r.csv"), whole);
    // So does no true count to a row that is stopped.
    folder.run("count --n 1..12 --out r.csv --time-limit 1ns");
    assert_eq!(folder.cells("r.csv", "states"), column(&rows(&whole), "states").join(" "));

    folder.annotate("r.csv");
    folder.refuses("count --n 1..12 --out r.csv", "r.csv", "My Notes");
    folder.run("count --n 1 --out r.csv --force").ok();
    assert!(whole.starts_with(&folder.read("r.csv")) && folder.rows("r.csv").len() == 1);

    folder.write("thesis.csv", "my thesis");
    folder.refuses("count --n 1 --out thesis.csv", "thesis.csv", "--force");
    folder.run("count --n 1 --out thesis.csv --force").ok();
    assert_eq!(folder.read("thesis.csv"), folder.read("r.csv"));
}

#[test]
fn a_report_keeps_the_rows_that_it_drops_and_takes_them_back() {
    let folder = Scratch::new();
    folder.run("report --n 1..3 --columns states,min_moves --out R").ok();
    folder.annotate("R/counts.csv");
    folder.run("report --n 1 --columns states --out R").ends(0, "earlier-counts.csv keeps 3 rows");
    folder.run("report --a 1 --b 2 --columns states --out R").ends(0, "earlier-counts.csv keeps 3 rows");
    assert_eq!(folder.cells("R/counts.csv", "name"), "sides-1-2");
    assert_eq!(folder.cells("R/earlier-counts.csv", "min_moves"), "3 8 15");

    folder.run("report --n 1..3 --columns states,min_moves --out R --resume").ends(0, "leaves 0 puzzles");
    assert_eq!(folder.cells("R/counts.csv", "My Notes"), "seen, 1  seen, 2 seen, 3");
    assert!(!folder.path("R/earlier-counts.csv").exists());
}

#[test]
fn no_command_writes_over_its_input_or_over_rows() {
    let folder = Scratch::new();
    folder.write("l.csv", "name,start\nmine,AA_BB\n");
    for command in ["count", "explore", "graph --format dot", "prove"] {
        folder.refuses(&format!("{command} --puzzles l.csv --out ./l.csv --force"), "l.csv", "is an input");
    }
    folder.write("R/counts.csv", folder.read("l.csv"));
    folder.refuses("report --puzzles R/counts.csv --out R --force", "R/counts.csv", "is an input");

    folder.run("count --n 1..2 --out w.csv").ok();
    folder.write("old.csv", "a;states\r\n1;6\r\n");
    for (command, file) in [("explore", "w.csv"), ("prove", "w.csv"), ("graph --format nodes", "old.csv")] {
        folder.refuses(&format!("{command} --out {file}"), file, "holds the counts").ends(2, "--force");
    }
    folder.run("graph --format layers --out w.csv --force").ok();
    folder.run("graph --format layers --out w.csv").ok();
}

#[test]
fn a_report_leaves_files_that_no_report_wrote() {
    for name in ["index.html", "counts.csv", "graph.svg"] {
        let (folder, path) = (Scratch::new(), format!("site/{name}"));
        folder.write(&path, "mine");
        folder.refuses("report --n 2 --columns states --out site", &path, "--force");
        assert_eq!(Vec::from_iter(names_in(&folder.path("site")).iter().filter(|name| !name.starts_with('.'))), [name]);
        folder.run("report --n 2 --columns states --out site --force").ok();
        assert_ne!(folder.read(&path), "mine");
    }
}

#[test]
fn a_users_own_columns_and_title_stay() {
    let folder = Scratch::new();
    folder.run("report --n 1..2 --columns states --out N").ok();
    folder.annotate("N/counts.csv");
    let annotated = folder.read("N/counts.csv");
    folder.run("report --from N/counts.csv --out N").ok();
    assert_eq!(folder.read("N/counts.csv"), annotated);
    folder.run("report --from N/counts.csv --out elsewhere").ok();
    assert!(!folder.read("elsewhere/counts.csv").contains("seen"));

    folder.write("r.csv", format!("Week 3\n{annotated}"));
    folder.run("count --n 1..3 --columns states,edges --out r.csv --resume").ok();
    let resumed = rows(folder.read("r.csv").strip_prefix("Week 3\n").unwrap());
    assert_eq!(
        [column(&resumed, "edges"), column(&resumed, "My Notes")],
        [["6", "26", "82"], ["seen, 1", "seen, 2", ""]]
    );

    folder.write("s.csv", "Week 3;;\r\nname;states;notes\r\nclassic-1;6;seen\r\n");
    folder.run("count --n 1..2 --columns name,states --out s.csv --resume").ok();
    assert!(folder.read("s.csv").starts_with("Week 3\nname,states,"), "{}", folder.read("s.csv"));
}

#[test]
fn a_last_row_without_its_line_break_is_kept() {
    for columns in ["name,start,goal,rules,states", "states,start,goal,rules", "name,start,goal,rules,states,engine"] {
        let folder = Scratch::new();
        folder.write("r.csv", run(&format!("count --n 3,4 --columns {columns} --format csv")).ok().out.trim_end());
        folder.run("count --n 2 --columns states --out r.csv --resume").ok();
        assert_eq!(folder.cells("r.csv", "states"), "72 195 23", "{columns}");
    }
}

#[test]
fn a_report_stores_the_bounds_that_it_shows_and_never_loosens_them() {
    let folder = Scratch::new();
    let study = "report --grid 11x11 --columns min_moves --time-limit 1ms --out R";
    folder.run(study).ends(3, "time limit");
    let row = &folder.rows("R/counts.csv")[0];
    let bounds = format!(",{},{},time", row["min_moves_at_least"], row["min_moves_at_most"]);
    folder.write("R/counts.csv", folder.read("R/counts.csv").replace(&bounds, ",408,410,time"));
    folder.run(&format!("{study} --resume")).ends(3, "408 to 410");
    folder.run("report --from R/counts.csv --out S").ends(0, "408 to 410");
}

#[test]
fn no_solution_differs_from_not_known() {
    let folder = Scratch::new();
    for _ in 0..2 {
        let study =
            format!("count --n 1..2 {HARD} --columns {KEY_AND_MOVES} --expect min_moves=5 --out u.csv --resume");
        folder.run(&study).ends(1, "there is no solution");
        assert_eq!(folder.cells("u.csv", "solvable"), "no yes");
    }
    let table = run("count --puzzle no-slides-3 --n 200 --gaps 2 --columns name,min_moves").ends(3, "128").out;
    assert_eq!(Vec::from_iter(table.split_whitespace().skip(2)), ["gaps-2-200", "?", "no-slides-3", "none"]);
}

#[test]
fn a_row_is_matched_by_its_puzzle_and_not_by_its_name() {
    let folder = Scratch::new();
    folder.run("count --n 4 --distances 1,2,3 --columns name,min_moves --out n.csv").ok();
    folder.run(&format!("count --n 4 {HARD} --columns name,min_moves --out n.csv --resume")).ok();
    assert_eq!(folder.cells("n.csv", "min_moves"), "24 16");

    folder.write("old.csv", "name,min_moves\ncustom-4,24\n");
    folder.refuses(
        &format!("count --n 4 {HARD} --columns name,min_moves --out old.csv --resume"),
        "old.csv",
        "custom-4",
    );
    folder.write("old.csv", "name,min_moves\nclassic-3,15\nreversible-2,8\n");
    folder.run("count --n 3..4 --columns name,min_moves --out old.csv --resume").ends(0, "leaves 1 puzzle");
    assert_eq!(folder.cells("old.csv", "start"), "AAA_BBB AA_BB AAAA_BBBB");
    folder.write("l.csv", "name,start\nclassic-3,A_B\n");
    folder.write("old.csv", "name,min_moves\nclassic-3,3\n");
    folder.refuses("count --puzzles l.csv --columns name,min_moves --out old.csv --resume", "old.csv", "classic-3");
}

#[test]
fn a_file_of_any_columns_is_resumed_and_drawn() {
    let folder = Scratch::new();
    folder.run("count --n 1..3 --columns a,states --out f.csv").ok();
    assert!(folder.read("f.csv").starts_with("a,states,name,start,goal,rules,engine\n1,6,classic-1,"));
    folder.run("count --n 1..4 --columns a,states --out f.csv --resume").ends(0, "leaves 1 puzzle");
    folder.run("report --from f.csv").ok();
}

#[test]
fn resuming_fills_the_cells_that_an_engine_left_empty() {
    let folder = Scratch::new();
    folder.run("count --grid 3x5 --engine crossing --out e.csv").ok();
    folder.run("count --grid 3x5 --engine crossing --out e.csv --resume").ends(0, "leaves 0 puzzles");
    folder.run("count --grid 3x5 --out e.csv --resume").ok();
    let row = &folder.rows("e.csv")[0];
    assert_eq!(["states", "min_moves", "solutions"].map(|name| &row[name]), ["18206", "22", "5944"]);
}

#[test]
fn a_count_that_may_have_been_rounded_is_counted_again() {
    let folder = Scratch::new();
    folder.run("count --n 46 --columns states --out true.csv").ok();
    let states = folder.cells("true.csv", "states");
    folder.write(
        "r.csv",
        folder.read("true.csv").replace(&states, &format!("{}230", states.strip_suffix("229").unwrap())),
    );
    folder.run("report --from r.csv").ok();
    folder.run("count --n 3 --columns states --out r.csv --resume").ok();
    assert_eq!(
        [folder.cells("reports/counts.csv", "states"), folder.cells("r.csv", "states")],
        [states.clone(), states + " 72"]
    );
}

#[test]
fn a_report_of_some_shards_says_that_others_are_missing() {
    let folder = Scratch::new();
    for part in 1..=3 {
        folder.run(&format!("count --n 1..6 --columns states --shard {part}/3 --out {part}.csv")).ok();
    }
    folder.run("count --n 7..9 --columns states --out other.csv").ok();
    for from in ["1.csv 3.csv other.csv", "reports/counts.csv"] {
        folder.run(&format!("report --from {from}")).ok();
        assert!(folder.read("reports/index.html").contains("It lacks 2 puzzles"));
    }
    folder.run("report --from 1.csv 2.csv 3.csv").ok();
    assert!(
        !folder.read("reports/index.html").contains("incomplete")
            && !folder.read("reports/counts.csv").contains("shard")
    );
}

/// A file that was written anew for each row would have a new inode each time.
#[cfg(unix)]
#[test]
fn resuming_stopped_rows_adds_to_the_file_and_writes_it_anew_only_at_the_end() {
    use crate::signals::{end, start, wait_until};
    use std::os::unix::fs::MetadataExt;

    let folder = Scratch::new();
    let study = "count --n 1..12,31 --engine sweep --threads 1 --columns states --out s.csv";
    folder.run(&format!("{study} --time-limit 0.0001ms")).ends(3, "time limit");
    let stopped = fs::File::open(folder.path("s.csv")).unwrap();
    let child = start(folder.0.path(), "", &format!("{study} --resume"));
    wait_until(|| folder.read("s.csv").lines().count() == 1 + 13 + 12);
    end(child, libc::SIGKILL);
    assert_eq!(stopped.metadata().unwrap().ino(), folder.path("s.csv").metadata().unwrap().ino());
    folder.run("count --n 1..12 --columns states --out s.csv --resume").ends(0, "Found 13 rows, which leaves 0");
}

#[cfg(unix)]
#[test]
fn a_run_that_is_stopped_leaves_the_old_rows_and_the_new() {
    use crate::signals::{ENDLESS, end, start, wait_until};

    for signal in [libc::SIGINT, libc::SIGKILL] {
        let folder = Scratch::new();
        folder.run("report --n 1..2 --columns states --out R").ok();
        folder.run("count --n 1..2 --columns states --out w.csv").ok();
        let page = folder.read("R/index.html");
        for (command, journal) in
            [("report --out R", "R/.frogswap-unfinished/counts.csv"), ("count --force --out w.csv", "w.csv")]
        {
            let child = start(folder.0.path(), "", &format!("{command} --columns states {ENDLESS}"));
            wait_until(|| fs::read_to_string(folder.path(journal)).is_ok_and(|rows| rows.contains("classic-3")));
            let intruder = folder.run(&format!("graph --format nodes --out {journal} --force"));
            end(child, signal);
            intruder.ends(2, "another run is writing");
        }
        assert_eq!(folder.read("R/index.html"), page);
        for command in ["report --out R", "count --out w.csv"] {
            folder
                .run(&format!("{command} --n 1..3 --columns states --resume"))
                .ends(0, "Found 3 rows, which leaves 0");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_cheap_columns_of_a_puzzle_outlive_the_process() {
    use crate::signals::{end, start, wait_until};

    for signal in [libc::SIGINT, libc::SIGKILL] {
        let folder = Scratch::new();
        let child = start(folder.0.path(), "", "count --grid 5x7 --columns min_moves,states --threads 1 --out r.csv");
        wait_until(|| fs::read_to_string(folder.path("r.csv")).is_ok_and(|rows| rows.contains("\n68,")));
        end(child, signal);
        assert_eq!([folder.cells("r.csv", "min_moves"), folder.cells("r.csv", "states")], ["68", ""]);
    }
}

#[test]
fn a_column_that_is_out_of_reach_is_left_open_and_the_others_are_given() {
    let counted = run("count --grid 7x7 --columns min_moves,max_moves --time-limit 1h --format csv");
    assert_eq!(
        counted.ends(3, "max_moves not counted").ends(3, "--engine graph tries anyway").out.lines().nth(1),
        Some("117,,size")
    );

    let too_large = "count --n 3,22 --columns fatal_moves --max-memory 1GiB";
    run(too_large).ends(3, "is expected to need about 3.");
    run(&format!("{too_large} --expect fatal_moves>0")).ends(3, "not counted");
    run("count --n 3 --engine sweep --columns fatal_moves").ends(3, "leave out --engine");
}

#[test]
#[ignore = "takes half a minute"]
fn the_default_columns_of_seven_by_seven_give_its_fewest_moves() {
    let counted = run("count --grid 7x7 --format csv").ends(3, "--engine sweep tries anyway");
    let row = &rows(&counted.out)[0];
    assert_eq!(["min_moves", "shortest_solutions", "states"].map(|name| &row[name]), ["117", "10756", ""]);
}

#[test]
fn another_engine_takes_over_where_the_graph_does_not_fit() {
    let counted = rows(&run("count --n 12..18 --max-memory 20MiB --format csv").ok().out);
    assert_eq!(column(&counted, "solutions"), ["2"; 7]);
    assert!(counted[0]["engine"] == "graph" && !counted[6]["engine"].contains("graph"));
}

#[test]
fn one_puzzle_past_a_limit_does_not_stop_the_others() {
    for (flags, expected) in [
        ("--n 1,63 --rules reversible --columns a,min_moves", "1,3\n63,\n"),
        ("--n 70,1 --engine sweep --columns a,min_moves", "70,\n1,3\n"),
        ("--n 5001,40 --distances 1,2,3 --columns a,solvable_states", "5001,\n40,3195086162993275812\n"),
    ] {
        let counted = run(&format!("count {flags} --format csv")).ends(3, "not counted");
        assert_eq!(counted.out.split_once('\n').unwrap().1, expected);
        assert!(!counted.err.contains("--columns"), "{}", counted.err);
    }
}

#[test]
fn advice_names_nothing_that_would_fail_too() {
    for line in ["count --n 100 --gaps 2 --columns min_moves", "solve --n 40 --backward all"] {
        let refusal = run(line).ends(3, "choose a smaller puzzle").err;
        assert!(!refusal.contains("--"), "{refusal}");
    }
    run("solve --n 70 --distances 1,2,3 --jump-over any").ends(3, "--quick");
    run("solve --n 70 --distances 1,2,3 --jump-over any --quick").ok();
    run("graph --n 8 --format svg").ends(3, "--only solvable");
    run("graph --grid 3x7 --format svg").ends(3, "--only shortest");
    run("graph --n 60 --only shortest --format svg").ends(3, "--depth alone");
    run("graph --n 60 --depth 3 --format svg").ok();
    assert!(!run("graph --grid 3x7 --only shortest --max-memory 8KiB").ends(3, "--max-memory").err.contains("--only"));
}

#[test]
fn only_a_count_refutes_a_stored_one_and_it_spares_the_rest_of_the_row() {
    let folder = Scratch::new();
    folder.run("report --n 1..2 --columns states,fatal_moves --out R").ok();
    folder.write("false.csv", folder.read("R/counts.csv").replace(",23,", ",24,"));
    folder.refuses("report --from false.csv --out R", "R/counts.csv", "states = 23").ends(2, "--force");
    folder.run("count --n 2 --columns states,edges --out false.csv --resume").ends(0, "had states = 24");
    assert_eq!([folder.cells("false.csv", "states"), folder.cells("false.csv", "fatal_moves")], ["6 23", "0 6"]);
}

#[test]
fn forcing_a_report_gives_up_only_the_file_that_is_damaged() {
    let folder = Scratch::new();
    folder.run("report --n 2..3 --columns states --out D").ok();
    folder.run("report --n 2 --columns states --out D").ok();
    folder.write("D/counts.csv", folder.read("D/counts.csv").replace(",23,", ",2.3E+05,"));
    folder.refuses("report --n 1 --columns states --out D", "D/counts.csv", "--force");
    folder.run("report --n 1 --columns states --out D --force").ends(0, "are dropped");
    assert_eq!(folder.cells("D/earlier-counts.csv", "states"), "72");
}

#[test]
fn no_unended_last_line_is_dropped_in_silence() {
    let folder = Scratch::new();
    let rows = "name,states,start,goal,rules,engine\nclassic-1,6,A_B,B_A,classic,\n";
    for last_line in ["classic-2,23,AA_BB,BB_AA,classic,", "classic-2,2.3E+05,AA_BB,BB_AA,classic,sweep", "see above"] {
        folder.write("r.csv", format!("{rows}{last_line}"));
        folder.refuses("count --n 1 --columns states --out r.csv", "r.csv", "--force");
    }
    folder.write("r.csv", format!("sep=,\n{rows}classic-2,23,AA_BB,BB_AA,classic,"));
    folder.run("count --n 1 --columns states --out r.csv --resume").ok();
    assert_eq!(folder.cells("r.csv", "states"), "6 23");
}
