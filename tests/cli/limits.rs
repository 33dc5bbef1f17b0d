//! Bad input, limits, and closed pipes: the exit status, the cause and the way out.

use std::io::Read;
use std::process::{Child, Command, Stdio};

use crate::{column, rows, run};

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (line, cause) in [
        ("count --n 5..1", "write 1..5"),
        ("count --n -1", "whole number"),
        ("count --n 0..999999", "at least 1,000,000 puzzles, and the limit is 100,000"),
        ("count --a 1..999 --b 1..999", "at least 998,001 puzzles"),
        ("count --n 2 --gaps 0", "no gap"),
        ("count --start A_B --gaps 2", "--gaps goes with"),
        ("count --start A_B --goal A_A", "the same pieces as the start"),
        ("count --n 2 --goal FF.TT", "does not use the same symbols as the start"),
        ("count --start XO.OX", "give --symbols with the side that moves right"),
        ("count --start AA_BQB", "correct it, or give --symbols"),
        ("check --batch - --goal nonsense", "nonsense"),
        ("graph --out graph.pdf", "--format"),
        ("count --puzzle unknown", "frogswap puzzles"),
        ("count --puzzles missing.csv", "missing.csv"),
        ("count --n 3 --distances 0", "1 to 63"),
        ("count --n 3 --threads 0", "1..="),
        ("count --n 3 --max-memory plenty", "2GiB"),
        ("count --n 3 --max-memory 2", "with its unit"),
        ("count --n 3 --max-memory 4096", "with its unit"),
        ("count --puzzle square-3 --engine automaton", "--engine auto"),
        ("solve --n 1..2", "one puzzle"),
        ("check --moves 1", "--n"),
    ] {
        assert_eq!(run(line).ends(2, cause).out, "", "{line}");
    }
}

#[test]
fn sizes_past_an_engine_are_refused_before_any_row() {
    for (line, cause) in [
        ("count --n 32..33 --engine graph --format csv", "at most 64"),
        ("count --n 40..41 --gaps 2 --columns states --format csv", "at most 64"),
        ("count --grid 13x13 --columns states --format csv", "at most 64"),
        ("count --n 5001 --distances 1,2,3 --format csv", "too long to count"),
        ("graph --n 30 --format svg", "--only solvable"),
        ("solve --n 5000 --format svg", "--format boards"),
    ] {
        assert_eq!(run(line).ends(3, cause).out, "", "{line}");
    }
}

#[test]
fn the_memory_limit_leaves_open_only_the_rows_that_meet_it() {
    let stopped = run("count --n 15,12 --engine graph --max-memory 20MiB --format csv")
        .ends(3, "classic-15 was not finished")
        .ends(3, "leave out --engine");
    assert_eq!(column(&rows(&stopped.out), "solutions"), ["", "2"]);
}

#[test]
fn advice_fits_the_command() {
    for command in ["solve", "graph", "check --moves 24"] {
        let stopped = run(&format!("{command} --n 24 --rules reversible --max-memory 1MiB")).ends(3, "--max-memory");
        assert!(!stopped.err.contains("--engine"), "{}", stopped.err);
    }
}

fn spawn(line: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_frogswap"));
    command.args(line.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_grid_stops_close_to_its_memory_limit() {
    let start = "AAAAAAA/AAAAAAA/AAAAAAA/AAA_BBB/BBBBBBB/BBBBBBB/BBBBBBB";
    for engine in ["graph", "sweep"] {
        let usage = wait4::Wait4::wait4(spawn(&format!(
            "count --start {start} --engine {engine} --max-memory 256MiB --threads 2"
        )))
        .unwrap();
        assert_eq!(usage.status.code(), Some(3));
        assert!(usage.rusage.maxrss < 300 << 20, "{engine} peaked at {} bytes", usage.rusage.maxrss);
    }
}

/// The exit status and the peak in MiB. `wait4` would give the peak of the tests themselves, if that is higher.
#[cfg(target_os = "linux")]
fn watch(mut child: Child) -> (i32, u64) {
    let mut output = child.stdout.take().unwrap();
    std::thread::spawn(move || std::io::copy(&mut output, &mut std::io::sink()));
    let mut peak = 0;
    loop {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let so_far = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
        peak = so_far.map_or(peak, |kibibytes| kibibytes.parse::<u64>().unwrap() >> 10);
        if let Some(ending) = child.try_wait().unwrap() {
            return (ending.code().unwrap(), peak);
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes a minute"]
fn the_peak_stays_within_the_limit_and_the_fixed_allowance() {
    for (line, mebibytes, status) in [
        ("graph --n 7 --format png --out /dev/null", 32, 0),
        ("graph --n 7 --format png --out /dev/null", 4, 3),
        ("count --a 1..316 --b 1..316", 16, 3),
        ("count --a 1..316 --b 1..316", 100, 3),
        ("count --a 1..200 --b 1..200", 80, 3),
        ("prove --distances 14 --jump-over any", 16, 0),
        ("count --n 1..20 --engine graph --threads 256", 64, 3),
        ("count --grid 7x7 --engine sweep --threads 256", 64, 3),
        ("count --grid 7x7 --engine graph --threads 256", 64, 3),
        // Each of the 254 million sets of gaps has a goal of its own.
        ("count --n 5 --gaps 26 --gaps-anywhere --columns states --engine sweep", 64, 3),
    ] {
        let (ending, peak) = watch(spawn(&format!("{line} --max-memory {mebibytes}MiB")));
        assert_eq!(ending, status, "{line}");
        assert!((1..mebibytes + 48).contains(&peak), "{line} peaked at {peak} MiB");
    }
}

#[test]
fn a_list_of_too_many_puzzles_is_refused_as_it_is_read() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), format!("name,start\n{}x,?", "x,A_B\n".repeat(100_001))).unwrap();
    crate::run_in(folder.path(), "count --puzzles list.csv", "").ends(2, "past the limit of 100,000 puzzles");
}

#[test]
fn a_size_in_plain_bytes_is_taken() {
    run("count --n 3 --max-memory 100000000").ok();
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_the_address_space_keeps_the_finished_rows() {
    for (ulimit, flags) in [("-v", "--threads 1 --max-memory 200MiB"), ("-v", "--threads 64"), ("-d", "")] {
        let script = format!("ulimit {ulimit} 300000; frogswap count --n 17..19 --engine graph --format csv {flags}");
        let stopped = crate::shell(&crate::project(), &script).ends(3, "classic-18 was not finished").ends(3, "ulimit");
        assert_eq!(column(&rows(&stopped.out), "solutions"), ["2", "", ""], "{script}");
    }
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for line in [
        "solve --n 5 --gaps 2 --all --format json",
        "solve --n 30 --trace",
        "graph --n 12 --format edges",
        "count --n 1..600 --engine automaton",
    ] {
        let mut child = spawn(line);
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{line}");
        assert!(!String::from_utf8(output.stderr).unwrap().contains("error"), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    run("graph --n 3 --out /dev/full").ends(2, "No space left").ends(2, "free some space");
}

#[test]
fn advice_leaves_out_what_was_tried() {
    run("graph --n 8 --format svg").ends(3, "--only solvable");
    for only in ["--only solvable", "--only=solvable-and-fatal"] {
        let refusal = run(&format!("graph --grid 3x7 {only} --format svg")).ends(3, "--only shortest");
        assert!(!refusal.err.contains("--only solvable"), "{}", refusal.err);
    }
    assert!(!run("count --start TT?FF --symbols TF.").ends(2, "correct it").err.contains("give --symbols"));
}
