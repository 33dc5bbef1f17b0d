//! Ctrl-C, SIGTERM and SIGHUP: finished work is kept, no draft stays, and the process dies of the signal.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use libc::{SIGHUP, SIGINT, SIGTERM};

use crate::short_solutions::replayed;
use crate::{column, names_in, read, rows};

/// A quick puzzle, and then one that outlasts any test.
pub(crate) const ENDLESS: &str = "--n 3,31 --engine sweep --threads 1";

/// A child would inherit the signals that `nohup cargo test &` ignores.
#[expect(unsafe_code, reason = "the standard library resets no signal but SIGPIPE")]
fn heeding_signals(program: &str) -> Command {
    let mut command = Command::new(program);
    // SAFETY: `signal` may be called between fork and exec, and nothing else is.
    unsafe {
        command.pre_exec(|| {
            for signal in [SIGINT, SIGTERM, SIGHUP] {
                libc::signal(signal, libc::SIG_DFL);
            }
            Ok(())
        });
    }
    command
}

/// Starts the binary after some commands of the shell.
pub(crate) fn start(folder: &Path, prelude: &str, line: &str) -> Child {
    let mut command = heeding_signals("sh");
    command.args(["-c", &format!("{prelude} exec \"$0\" {line}"), env!("CARGO_BIN_EXE_frogswap")]);
    command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

fn send(child: &Child, signal: i32) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap().success());
}

#[track_caller]
pub(crate) fn end(mut child: Child, signal: i32) {
    send(&child, signal);
    assert_eq!(child.wait().unwrap().signal(), Some(signal));
}

#[track_caller]
pub(crate) fn wait_until(is_ready: impl Fn() -> bool) {
    let begun = Instant::now();
    while !is_ready() {
        assert!(begun.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Reads the output up to a text, and gives it with the reader of the rest.
fn read_through(child: &mut Child, text: &str) -> (String, impl Read + use<>) {
    let (mut out, mut reader) = (Vec::new(), BufReader::new(child.stdout.take().unwrap()));
    while !String::from_utf8_lossy(&out).contains(text) {
        let arrived = reader.fill_buf().unwrap().to_vec();
        assert!(!arrived.is_empty());
        reader.consume(arrived.len());
        out.extend(arrived);
    }
    (String::from_utf8(out).unwrap(), reader)
}

#[test]
fn every_signal_keeps_the_finished_rows_even_if_it_comes_twice() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let mut child = start(&crate::project(), "", &format!("count {ENDLESS} --format json"));
        let (mut out, mut rest) = read_through(&mut child, "classic-3");
        send(&child, signal);
        end(child, signal);
        rest.read_to_string(&mut out).unwrap();
        let rows: Vec<serde_json::Value> = serde_json::from_str(&out).unwrap();
        assert_eq!((rows.len(), rows[0]["states"].as_str()), (1, Some("72")));
    }
}

#[test]
fn a_batch_that_waits_on_a_pipe_sums_up_its_verdicts_and_judges_no_half_line() {
    let mut command = heeding_signals(env!("CARGO_BIN_EXE_frogswap"));
    command.args(["check", "--batch", "-", "--format", "json"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, remarks) = (child.stdin.take().unwrap(), child.stderr.take().unwrap());
    input.write_all(b"{\"n\": 1, \"moves\": \"1 3 2\"}\n{\"n\": 1, ").unwrap();
    let (mut out, mut rest) = read_through(&mut child, "solved");
    end(child, SIGTERM);
    rest.read_to_string(&mut out).unwrap();
    assert_eq!(out.lines().count(), 1, "{out}");
    let remarks = std::io::read_to_string(remarks).unwrap();
    assert!(remarks.contains("1 solved") && !remarks.contains("cannot read"), "{remarks}");
}

#[test]
fn a_batch_winds_down_while_its_named_pipe_has_no_writer() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("attempts")).status().unwrap().success());
    let mut command = heeding_signals(env!("CARGO_BIN_EXE_frogswap"));
    command.args(["check", "--batch", "attempts"]).current_dir(folder.path());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let remarks = child.stderr.take().unwrap();
    // It shows no sign of having begun to wait.
    std::thread::sleep(std::time::Duration::from_secs(2));
    end(child, SIGTERM);
    let remarks = std::io::read_to_string(remarks).unwrap();
    assert!(remarks.contains("interrupted"), "{remarks}");
}

#[test]
fn what_nohup_and_a_background_job_ignore_stays_ignored() {
    let mut child = start(&crate::project(), "trap '' HUP INT;", "count --n 3,22 --engine sweep --format csv");
    let (mut out, mut rest) = read_through(&mut child, "classic-3");
    send(&child, SIGHUP);
    send(&child, SIGINT);
    rest.read_to_string(&mut out).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(column(&rows(&out), "name"), ["classic-3", "classic-22"]);
}

#[test]
fn a_signal_during_a_picture_leaves_the_old_file_and_no_draft() {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("g.png"), "old").unwrap();
        let child = start(folder.path(), "", "graph --n 7 --out g.png");
        wait_until(|| names_in(folder.path()).len() == 2);
        end(child, signal);
        assert_eq!((names_in(folder.path()), read(folder.path().join("g.png"))), (vec!["g.png".into()], "old".into()));
    }
}

#[test]
fn a_command_that_is_stuck_on_its_output_ends_all_the_same() {
    let mut child = start(&crate::project(), "", "count --n 1..2000 --columns start,goal");
    let _unread = read_through(&mut child, "start");
    end(child, SIGTERM);
}

#[test]
fn an_interrupted_solve_says_what_it_has_proved() {
    let folder = tempfile::tempdir().unwrap();
    let tells_a_bound = |seconds| {
        let child = start(folder.path(), "", "solve --grid 9x9 --threads 1 2>remarks");
        std::thread::sleep(Duration::from_secs(seconds));
        end(child, SIGINT);
        read(folder.path().join("remarks")).contains("grid-9x9: no solution has fewer than 2")
    };
    assert!([1, 4, 16].into_iter().any(tells_a_bound));
}

#[test]
fn an_interrupted_quick_solve_prints_its_best_solution() {
    let folder = tempfile::tempdir().unwrap();
    let prints_a_solution = |seconds| {
        let child = start(folder.path(), "", "solve --grid 13x13 --quick --time-limit 1h --format json >solution");
        std::thread::sleep(Duration::from_secs(seconds));
        end(child, SIGINT);
        let printed = read(folder.path().join("solution"));
        !printed.is_empty() && replayed(13, &printed) <= 662
    };
    assert!([1, 4, 16].into_iter().any(prints_a_solution));
}
