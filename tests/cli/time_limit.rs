//! `--time-limit`, and what becomes of the rows that it stops. No test depends on how far a search gets in its time.

use std::fs;

use crate::{column, counted, read, rows, run, run_in, svg_text};

const BOUNDS: &str = "min_moves,min_moves_at_least,min_moves_at_most";
/// Any puzzle here is finished long before this, unless its memory runs out.
const AMPLE: &str = "--time-limit 1h";

/// A file with these cells for the 3×5 grid, which takes 22 moves.
fn stored(columns: &str, cells: &str) -> String {
    format!("name,start,goal,rules,{columns}\ngrid-3x5,AAAAA/AA_BB/BBBBB,BBBBB/BB_AA/AAAAA,classic,{cells}\n")
}

#[test]
fn the_bounds_of_a_finished_row_are_its_fewest_moves() {
    let found = counted(&format!("--n 3 --puzzle no-slides-3 --columns min_moves_at_least,min_moves_at_most {AMPLE}"));
    let cells = ["min_moves_at_least", "min_moves_at_most", "stopped"].map(|name| column(&found, name));
    assert_eq!(cells, [["15", ""], ["15", ""], ["", ""]]);
    for time in ["30", "0s", "=-1s", "soon", "1e400h"] {
        run(&format!("count --time-limit{}{time}", if time.starts_with('=') { "" } else { " " })).ends(2, "as in 30s");
    }
}

#[test]
fn a_study_goes_on_past_a_puzzle_that_runs_out_of_time() {
    let run = run(&format!(
        "count --grid 11x11 --grid 3x3 --columns name,{BOUNDS} --time-limit 2s --format csv --expect min_moves<99"
    ));
    let run = run
        .ends(3, "grid-11x11 reached the time limit")
        .ends(3, "min_moves<99 holds for grid-3x3")
        .ends(3, "not tested on 1 puzzle");
    assert!(run.out.lines().next().unwrap().ends_with(",stopped") && !run.err.contains("no solution"));
    let found = rows(&run.out);
    assert_eq!([column(&found, "min_moves"), column(&found, "stopped")], [["", "12"], ["time", ""]]);
    let [low, high] = ["min_moves_at_least", "min_moves_at_most"].map(|name| found[0][name].parse::<u64>().unwrap());
    assert!(0 < low && low < high && high <= 420, "{low} to {high}");
}

#[test]
fn a_puzzle_that_runs_out_of_memory_still_gets_a_short_solution() {
    let flags = format!("--grid 5x5 --engine graph --max-memory 20MiB --columns states,{BOUNDS} {AMPLE} --format csv");
    let found = rows(&run(&format!("count {flags}")).ends(3, "reached the memory limit").out);
    assert_eq!(["states", "min_moves", "stopped"].map(|name| found[0][name].as_str()), ["", "47", "memory"]);

    // A solution by forward moves bounds the fewest from above only.
    let found = rows(&run(&format!("count {flags} --rules back-slide")).ends(3, "at most 47 moves").out);
    assert_eq!(["min_moves", "min_moves_at_most"].map(|name| found[0][name].as_str()), ["", "47"]);
}

#[test]
fn resuming_counts_a_stopped_row_again_and_replaces_it() {
    let (folder, columns) = (tempfile::tempdir().unwrap(), format!("name,start,goal,rules,{BOUNDS}"));
    let (file, study) = (
        folder.path().join("rows.csv"),
        format!("count --grid 3x3..7..2 --engine guided --columns {columns} --out rows.csv"),
    );
    run_in(folder.path(), &format!("{study} {AMPLE}"), "").ok();
    let unbroken = read(&file);
    for (earlier, limit) in [
        (stored(&format!("{BOUNDS},stopped"), ",20,23,time"), ""),
        (unbroken.replace("22,22,22,guided,yes,", ",20,,,,memory"), AMPLE),
        (stored(&format!("{BOUNDS},engine"), "22,22,22,guided"), AMPLE),
    ] {
        assert_ne!(earlier, unbroken);
        fs::write(&file, earlier).unwrap();
        run_in(folder.path(), &format!("{study} --resume {limit}"), "").ok();
        assert_eq!(read(&file), unbroken);
    }
}

#[test]
fn a_row_that_is_stopped_again_keeps_its_best_bounds() {
    let folder = tempfile::tempdir().unwrap();
    let study = format!("count --grid 11x11 --columns name,{BOUNDS} --out rows.csv --resume --time-limit 1ms");
    fs::write(folder.path().join("rows.csv"), format!("name,{BOUNDS},stopped\ngrid-11x11,,400,410,memory\n")).unwrap();
    run_in(folder.path(), &study, "").ends(3, "which leaves 1 puzzle to count");
    let row = &rows(&read(folder.path().join("rows.csv")))[0];
    assert_eq!(["min_moves_at_least", "min_moves_at_most", "stopped"].map(|name| &row[name]), ["400", "410", "time"]);
}

#[test]
fn a_report_shows_a_stopped_row_as_such_until_a_fuller_one_joins_it() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    let report = |flags: &str| run_in(folder.path(), &format!("report {flags}"), "");
    let result = |name: &str| read(folder.path().join("reports").join(name));
    write("stopped.csv", stored(&format!("{BOUNDS},engine,stopped"), ",20,23,sweep,time"));
    run_in(folder.path(), "count --grid 3x3,7 --columns start,goal,rules,min_moves,engine --out others.csv", "").ok();

    report("--from stopped.csv others.csv --columns min_moves").ends(3, "A shortest solution has 20 to 23 moves");
    assert!(
        result("counts.csv").contains(",,sweep,yes,20,23,time\n") && result("index.html").contains("<td>0 to 3</td>")
    );
    let chart = svg_text(&result("min-moves.svg"));
    assert!(chart.contains("missing for grid-3x5") && !chart.contains("none"), "{chart}");

    write("fuller.csv", stored("min_moves,engine", "22,guided"));
    report("--from stopped.csv fuller.csv").ok();
    assert!(result("counts.csv").ends_with(",22,guided,22,22,,yes\n"), "{}", result("counts.csv"));
    write("other.csv", stored("states,engine", "2915,graph"));
    report("--from stopped.csv other.csv").ends(0, "was not finished");
    report("--from stopped.csv --grid 3x5").ends(0, "22 against 23");

    write("false.csv", stored("min_moves", "19"));
    report("--from stopped.csv false.csv").ends(2, "min_moves 20 to 23");
    write("crossed.csv", stored(BOUNDS, ",24,23"));
    report("--from crossed.csv").ends(2, "24 to 23, which cannot be true");
    write("unmarked.csv", stored(BOUNDS, ",20,23"));
    report("--from unmarked.csv --expect min_moves=22").ends(3, "lacks min_moves");
}
