//! `check --batch`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{column, project, rows, run, run_in};

#[test]
fn a_batch_goes_on_after_bad_lines_and_keeps_ids_as_text() {
    let batch = [
        "\u{feff}{\"id\": \"=1+1\", \"n\": 1, \"moves\": [3, 1, 2]}",
        "",
        "{\"id\": \"broken\"",
        r#"{"id": 12345678901234567890123, "start": "T.F", "moves": [["T", 0, 1]]}"#,
        r#"{"id": "wide", "n": 40, "rules": "reversible", "moves": []}"#,
        r#"{"ID": "typed", "N": "2", "Moves": "2 1"}"#,
        r#"{"id": "no moves", "n": 2}"#,
    ];
    let done = run_in(&project(), "check --batch - --format csv", &batch.join("\r\n"));
    let found =
        rows(&done.ends(3, "6 attempts: 1 solved, 1 unfinished, 1 lost, 0 illegal, 2 unreadable, 1 undecided").out);
    assert_eq!(column(&found, "id"), ["'=1+1", "", "12345678901234567890123", "wide", "typed", "no moves"]);
    assert_eq!(column(&found, "verdict"), ["solved", "unreadable", "unfinished", "undecided", "lost", "unreadable"]);
    assert!(
        found[1]["reason"].starts_with("line 3: not a JSON object")
            && found[5]["reason"].starts_with("line 7: it has no")
    );
}

#[test]
fn flags_supply_what_a_line_leaves_out() {
    for (flags, line) in [
        ("--n 2 --goal A_ABB", r#"{"n": 2, "moves": "2"}"#),
        ("--puzzle any-colour-3", r#"{"start": "AA_", "moves": "1"}"#),
        ("--start T.F", r#"{"moves": [["T", 0, 1], ["F", 2, 0], ["T", 1, 2]]}"#),
    ] {
        run_in(&project(), &format!("check --batch - {flags}"), line).ends(0, "1 solved");
    }
    run_in(&project(), "check --batch -", r#"{"n": 2, "start": "A_B", "moves": []}"#).ends(0, "1 unreadable");
}

#[test]
fn a_batch_takes_one_number_of_gaps_and_refuses_a_range() {
    let line = r#"{"n": 1, "moves": []}"#;
    run_in(&project(), "check --batch - --gaps 3", line).ends(0, "board: A___B");
    run_in(&project(), "check --batch - --gaps 1..3", line).ends(2, "--gaps has several values");
}

#[test]
fn a_batch_that_lacks_memory_goes_on_and_ends_with_the_limit() {
    let batch = "{\"n\": 24, \"rules\": \"reversible\", \"moves\": []}\n{\"n\": 0, \"moves\": []}";
    run_in(&project(), "check --batch - --max-memory 4MiB", batch).ends(3, "1 solved").ends(3, "memory limit");
}

fn verdicts(flags: &str, batch: &str) -> Vec<Value> {
    let done = run_in(&project(), &format!("check --batch - --format json {flags}"), batch);
    done.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn no_verdict_depends_on_the_line_before() {
    // Free gaps take the whole graph, which fits only some of these limits.
    let line = |n: usize| format!("{{\"n\": {n}, \"rules\": \"reversible:gaps=anywhere\", \"moves\": \"{n}\"}}\n");
    let mut seen = Vec::new();
    for kibibytes in (1000..8000).step_by(500) {
        let flags = format!("--max-memory {kibibytes}KiB --threads 1");
        let alone = run_in(&project(), &format!("check --batch - {flags}"), &line(6));
        let verdict = alone.out.lines().next().unwrap().to_owned();
        assert_eq!(alone.status, if verdict == "undecided" { 3 } else { 0 });
        for before in [5, 6, 9] {
            assert_eq!(verdicts(&flags, &(line(before) + &line(6)))[1]["verdict"], verdict, "{flags}, after {before}");
        }
        seen.push(verdict);
    }
    seen.dedup();
    assert_eq!(seen, ["undecided", "unfinished"]);
}

#[test]
fn a_batch_reads_the_same_as_an_array_or_laid_out() {
    let attempts = json!([
        {"id": "a]", "n": 1, "moves": ["A_B", "_AB", "BA_", "B_A"]},
        {"id": {"run": [1, 2]}, "n": 1, "moves": [{"step": 1, "piece": "R", "from": 0, "to": 1, "why": "a \"}\""}]},
        {"id": 3, "start": "AA/_B", "moves": [[[1, 1], [0, 2]], [[0, 1], [1, 2]]]},
        {"id": 4, "n": 1, "moves": [null, 1, 3, 2]},
    ]);
    let each =
        |text: fn(&Value) -> String| attempts.as_array().unwrap().iter().map(text).collect::<Vec<_>>().join("\n");
    for batch in [each(Value::to_string), each(|one| format!("{one:#}")), attempts.to_string(), format!("{attempts:#}")]
    {
        let found: Vec<_> = verdicts("", &batch).iter().map(|one| json!([one["id"], one["moves_played"]])).collect();
        assert_eq!(json!(found), json!([["a]", 3], [{"run": [1, 2]}, 1], [3, 1], [4, null]]), "{batch}");
    }
    assert_eq!(verdicts("", &each(Value::to_string).replace('\n', "\r")).len(), 4);
    let cut_off = verdicts("", "[\n{\"n\": 0, \"moves\": []},\n7,\n{\"n\": 0, \"moves\": []},\n");
    let found: Vec<_> = cut_off.iter().map(|one| &one["verdict"]).collect();
    assert_eq!(found, ["solved", "unreadable", "solved", "unreadable"]);
    assert!(cut_off[1]["reason"].as_str().unwrap().starts_with("line 3: "));
}

#[test]
fn escapes_are_resolved_and_half_a_surrogate_pair_does_no_harm() {
    let batch = r#"{"id": "\udc38", "n": 1, "moves": "So \ud83d\n1 3 2"}
        {"start": "🐸_🐢", "moves": [["\ud83d\udc38", 0, 1], ["\ud83d\udc22", 2, 0], ["🐸", 1, 2]]}"#;
    run_in(&project(), "check --batch -", batch).ends(0, "2 solved");
}

#[test]
fn kept_keys_come_last_and_part_the_summary() {
    let batch = r#"{"n": 1, "Model": "=big", "Reply": "1 3 2", "moves": "3"}
        {"n": 1, "model": "small", "reply": "2"}
        {"n": 10, "model": "=big", "reply": "10"}
        {"n": 2}"#;
    let done = run_in(&project(), "check --batch - --moves-key reply --keep model --keep n --format csv", batch)
        .ends(0, "  model = =big: 2 attempts: 1 solved, 1 unfinished, 0 lost")
        .ends(0, "  no model: 1 attempt: 0 solved")
        .ends(0, "1 unreadable\n  n = 10: 1 attempt")
        .ends(0, "--moves-key");
    assert!(done.out.starts_with("id,verdict,first_illegal,reason,first_fatal,board,moves_left,goal,"));
    assert_eq!(column(&rows(&done.out), "model"), ["'=big", "small", "'=big", ""]);
    assert_eq!(verdicts("--moves-key reply --keep model", batch)[1]["model"], "small");
    run("check --batch - --keep verdict").ends(2, "--keep verdict");
}

#[test]
fn the_summary_can_be_had_as_csv() {
    let batch = r#"{"n": 1, "model": "=big", "moves": "1 3 2"}
        {"n": 1, "model": "small", "moves": "I give up."}
        {"n": 2, "model": "small", "moves": "2 1"}
        {"n": 2, "moves": "1"}"#;
    let summary = run_in(&project(), "check --batch - --keep model --keep n --format summary", batch).ok().out;
    let expected = "key,value,attempts,solved,unfinished,lost,illegal,unreadable,undecided\n\
        ,,4,1,1,1,0,1,0\n\
        model,'=big,1,1,0,0,0,0,0\nmodel,small,2,0,0,1,0,1,0\nmodel,,1,0,1,0,0,0,0\n\
        n,1,2,1,0,0,0,1,0\nn,2,2,0,1,1,0,0,0\n";
    assert_eq!(summary, expected);
    run("check --n 1 --moves 1 --format summary").ends(2, "--batch");
}

#[test]
fn a_line_may_say_how_it_is_written() {
    for line in [
        r#"{"n": 1, "first_cell": 1, "moves": [["A", 1, 2], ["B", 3, 1], ["A", 2, 3]]}"#,
        r#"{"n": 1, "notation": "pairs", "moves": "1 2 3 1 2 3"}"#,
        r#"{"n": 1, "pick": "first", "moves": "1 3 2 or 3 3 1"}"#,
        r##"{"start": "#A_B#", "skip_walls": true, "moves": "1 3 2"}"##,
    ] {
        assert_eq!(verdicts("", line)[0]["verdict"], "solved", "{line}");
    }
    let reason = &verdicts("", r#"{"n": 1, "pick": "best", "moves": "1"}"#)[0]["reason"];
    assert_eq!(reason, "line 1: pick must be one of first, last");
}

#[test]
fn no_control_character_from_a_batch_is_written() {
    let batch = "{\"id\": \"\\u001b[2J\u{9b}\u{7f}\", \"tag\": [\"\u{9b}\",\r\"\\u0007\"], \"n\": \"\\u001b\"}\n\
        {\"tag\": \"\\r\\u001b\", \"start\": \"\\u001b_\\u0007\", \"moves\": \"[['\\u0008', 0, 1]]\"}\n\
        {\"n\": 1, \"rules\": \"\\u001b\", \"moves\": []}\n{\"start\": \"A\\u001b/A_B\"}";
    for format in ["text", "json", "csv"] {
        let done = run_in(&project(), &format!("check --batch - --keep tag --format {format}"), batch).ok();
        assert!(!(done.out + &done.err).contains(|c: char| c.is_control() && c != '\n'), "{format}");
    }
    assert_eq!(verdicts("", batch)[0]["id"], "\u{1b}[2J\u{9b}\u{7f}");
}

#[test]
fn a_line_too_long_for_the_memory_leaves_the_others() {
    let batch = format!("{{\"n\": 1, \"moves\": \"{}\"}}\n{{\"n\": 0, \"moves\": []}}", "1 2 ".repeat(1 << 20));
    run_in(&project(), "check --batch - --max-memory 1MiB", &batch)
        .ends(3, "1 solved")
        .ends(3, "line 1: the memory limit");
}

fn spawn(arguments: &[&str]) -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_frogswap"));
    command.args(["check", "--format", "json", "--batch"]).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

#[test]
fn a_pipe_is_answered_line_by_line() {
    let mut child = spawn(&["-"]);
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (moves, verdict) in [("1", "unfinished"), ("1 3 2", "solved")] {
        writeln!(input, "{}", json!({"n": 1, "moves": moves})).unwrap();
        assert!(output.next().unwrap().unwrap().contains(verdict));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn an_interrupt_during_a_search_keeps_the_verdicts_before_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let endless = "{\"n\": 20, \"rules\": \"reversible\", \"moves\": \"20\"}\n";
    std::fs::write(&file, "{\"n\": 1, \"moves\": \"1 3 2\"}\n".repeat(5) + endless).unwrap();
    let mut child = spawn(&[file.path().to_str().unwrap()]);
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(output.by_ref().take(5).all(|line| line.unwrap().contains("\"solved\"")));
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap().success());
    assert_eq!(output.count(), 0);
    assert!(!child.wait().unwrap().success());
}

/// The first lines wait for their searches, and the later ones are looked up on all threads.
#[test]
fn a_line_gets_the_same_verdict_wherever_it_stands() {
    let lines = [
        r#"{"n": 3, "moves": "3 5 4 6"}"#,
        r#"{"n": 3, "rules": "reversible", "moves": "3 5 4 6"}"#,
        r#"{"n": 3, "rules": "any-colour", "moves": "3 2 7"}"#,
        r#"{"start": "AAA/A_B/BBB", "moves": "4 6"}"#,
        r#"{"n": 2000, "moves": "2000 1999"}"#,
    ];
    let verdicts = |batch: &str| run_in(&project(), "check --batch - --format json --threads 3", batch).ok().out;
    let alone: String = lines.into_iter().map(verdicts).collect();
    assert!(verdicts(&format!("{}\n", lines.join("\n")).repeat(700)) == alone.repeat(700));
}
