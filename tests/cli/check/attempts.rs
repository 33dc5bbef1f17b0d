//! Judges the attempts of `tests/fixtures/attempts.txt`, whose head explains it.

use serde_json::{Value, json};

use crate::{project, read, run_in};

#[test]
fn what_people_write_gets_its_verdict() {
    let (mut judged, mut wrong) = (0, Vec::new());
    for section in read("tests/fixtures/attempts.txt").split("\n== ").skip(1) {
        let (heading, attempts) = section.split_once('\n').unwrap();
        let (flags, expected) = heading.split_once(" => ").unwrap();
        let (verdict, detail) = expected.trim_end().split_once(' ').unwrap();
        let attempts: Vec<_> = attempts.lines().filter(|line| !line.is_empty() && !line.starts_with('%')).collect();
        let controls =
            |part: &str| part.replace(r"\n", "\n").replace(r"\r", "\r").replace(r"\t", "\t").replace(r"\e", "\x1b");
        let unescaped = |line: &str| line.split(r"\\").map(controls).collect::<Vec<_>>().join(r"\");
        let batch: Vec<_> = attempts.iter().map(|line| json!({"moves": unescaped(line)}).to_string()).collect();

        let flags = flags.replace('#', r"\#");
        let done = run_in(&project(), &format!("check --batch - --format json {flags}"), &batch.join("\n")).ok();
        assert_eq!(done.out.lines().count(), attempts.len());
        for (attempt, line) in attempts.iter().zip(done.out.lines()) {
            let found: Value = serde_json::from_str(line).unwrap();
            let has_detail = match verdict {
                "unreadable" => found["reason"].as_str().is_some_and(|reason| reason.contains(detail)),
                "illegal" => found["first_illegal"].as_u64() == detail.parse().ok(),
                _ => found["moves_played"].as_u64() == detail.parse().ok(),
            };
            if found["verdict"] != verdict || !has_detail {
                wrong.push(format!("{heading}\n{attempt}\n{line}"));
            }
            judged += 1;
        }
    }
    assert!(wrong.is_empty() && judged > 350, "{}", wrong.join("\n\n"));
}
