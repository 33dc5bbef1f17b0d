//! The puzzle that is answered is the one that was asked, in flags, lists and batches alike.

use serde_json::{Value, json};

use crate::{Run, column, counted, project, rows, run, run_in};

fn count_list(list: &str, flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), list).unwrap();
    run_in(folder.path(), &format!("count --puzzles list.csv --format csv {flags}"), "")
}

fn verdict_on(line: &Value, flags: &str) -> Value {
    let done = run_in(&project(), &format!("check --batch - --format json {flags}"), &line.to_string());
    serde_json::from_str(&done.ok().out).unwrap()
}

#[test]
fn a_start_in_mid_game_needs_a_goal() {
    let offer = "--goal sorted, or --goal reverse";
    run("check --start BB_BAAA --moves 4").ends(2, offer);
    run("check --start BB_BAAA --goal sorted --moves 4").ends(0, "solved");
    for start in ["_AAABBB", "A_A", "AAB/B_A/ABB", "AAA/BBB/A_B", "'A_B#'"] {
        run(&format!("count --start {start}")).ends(2, offer);
    }

    count_list("name,start\nmiddle,BABAB_A\n", "").ends(2, "line 2").ends(2, offer);
    for (list, flags) in [("name,start\nx,BABAB_A\n", "--goal sorted"), ("name,start,goal\nx,BABAB_A,sorted\n", "")] {
        assert_eq!(rows(&count_list(list, flags).ok().out)[0]["min_moves"], "5");
    }

    let line = json!({"start": "BB_BAAA", "moves": "4"});
    let refused = verdict_on(&line, "");
    assert!(refused["verdict"] == "unreadable" && refused["reason"].as_str().unwrap().contains(offer), "{refused}");
    assert_eq!(verdict_on(&line, "--goal sorted")["verdict"], "solved");
}

#[test]
fn a_start_with_its_sides_apart_aims_at_its_reverse() {
    for (start, goal) in [("AA_B", "B_AA"), ("B__A", "A__B"), ("_BB", "BB_"), ("AAB/A_B/ABB", "BBA/B_A/BAA")] {
        assert_eq!(counted(&format!("--start {start}"))[0]["goal"], goal);
    }
}

#[test]
fn a_goal_may_be_a_word() {
    for (start, word, goal) in [
        ("_AABAB", "reverse", "BABAA_"),
        ("_AABAB", "sorted", "BB_AAA"),
        ("_AABAB", "reverse-pieces", "_BABAA"),
        ("AB#/_BA", "Sorted", "BB#/_AA"),
    ] {
        assert_eq!(counted(&format!("--start '{start}' --goal {word}"))[0]["goal"], goal);
        assert_eq!(rows(&count_list(&format!("name,start,goal\nx,{start},{word}\n"), "").ok().out)[0]["goal"], goal);
        assert_eq!(verdict_on(&json!({"start": start, "goal": word, "moves": []}), "")["goal"], goal);
    }
}

#[test]
fn a_list_and_a_batch_heed_the_same_keys() {
    for (keys, start, goal, rules) in [
        (json!({"n": 2, "gaps": 2, "backward": "slides"}), "AA__BB", "BB__AA", "back-slide"),
        (json!({"a": 1, "b": 2, "jump_over": "any"}), "A_BB", "BB_A", "any-colour"),
        (json!({"grid": "3x3", "Jump-Over": "any", "backward": "all"}), "AAA/A_B/BBB", "BBB/B_A/AAA", "reversible"),
        (json!({"puzzle": "any-colour-1"}), "A_B", "B_A", "any-colour"),
        (json!({"board": "BABAB_A"}), "BABAB_A", "BBB_AAA", "classic"),
        (json!({"board": "A_AB", "start": "_AAB", "goal": "reverse"}), "A_AB", "BAA_", "classic"),
        (json!({"start": "TF.", "symbols": "FT.", "goal": "sorted"}), "BA_", "B_A", "classic"),
        (json!({"n": 2, "distances": "1+3"}), "AA_BB", "BB_AA", "distances=1+3:jump-over=opposite:backward=none"),
    ] {
        let entries = keys.as_object().unwrap();
        let headings: Vec<_> = entries.keys().map(String::as_str).collect();
        let cells: Vec<_> = entries.values().map(Value::to_string).collect();
        let row = rows(&count_list(&format!("{}\n{}\n", headings.join(","), cells.join(",")), "").ok().out).remove(0);
        assert_eq!([&row["start"], &row["goal"], &row["rules"]], [start, goal, rules], "{keys}");

        let mut line = keys.clone();
        line["moves"] = json!([]);
        let spelt_out = json!({"start": start, "goal": goal, "rules": rules, "moves": []});
        assert_eq!(verdict_on(&line, ""), verdict_on(&spelt_out, ""), "{keys}");
    }
}

#[test]
fn a_move_that_a_line_allows_is_legal() {
    for line in [
        json!({"n": 2, "backward": "all", "moves": [["A", 1, 2], ["A", 2, 1]]}),
        json!({"n": 2, "jump_over": "any", "moves": [["A", 0, 2]]}),
        json!({"n": 3, "jump_over": "any", "distances": [1, 2, 3], "moves": [["A", 0, 3]]}),
        json!({"n": 2, "board": "A_ABB", "moves": [["B", 3, 1]]}),
        json!({"board": "A_ABB"}),
    ] {
        let verdict = verdict_on(&line, "");
        assert!(verdict["first_illegal"].is_null() && verdict["searched"] == true, "{line}: {verdict}");
    }
    assert_eq!(verdict_on(&json!({"board": "A_ABB", "reply": "4"}), "")["verdict"], "unreadable");
}

#[test]
fn a_near_miss_is_refused_and_an_unrelated_key_passes() {
    count_list("name,start,target,rule\nx,AA_BB,A_ABB,any-colour\n", "")
        .ends(2, r#""target" is unknown, but looks like"#);
    for (key, meant) in [
        ("rule", "rules"),
        ("Goal State", "goal"),
        ("gaol", "goal"),
        ("jumpOver", "jump_over"),
        ("backwards", "backward"),
    ] {
        count_list(&format!("name,start,{key}\nx,A_B,y\n"), "").ends(2, &format!("looks like {meant:?}"));
        let line = json!({"n": 1, key: "y", "moves": "1 3 2"});
        assert!(verdict_on(&line, "")["reason"].as_str().unwrap().contains(&format!("looks like {meant:?}")), "{key}");
        assert_eq!(verdict_on(&line, &format!("--keep '{key}'"))["verdict"], "solved");
    }
    count_list("name,start,notes,stars,guid,start_time,puzzle\nx,A_B,y,5,z,noon,Frogs\n", "").ok();
    let line = json!({"n": 1, "model": "x", "role": "y", "goal_reached": true, "moves": "1 3 2"});
    assert_eq!(verdict_on(&line, "")["verdict"], "solved");
}

#[test]
fn the_rows_that_count_writes_are_a_list_whose_numbers_must_be_true() {
    let columns = "--columns name,start,goal,a,b,gaps,rules,rows,cols,states,slides,jumps,engine";
    let written = run(&format!("count --a 1..2 --b 2 --grid 3x3 --format csv {columns}")).ok().out;
    assert_eq!(count_list(&written, columns).ok().out, written);
    count_list("name,start,gaps\nx,A_B,2\n", "").ends(2, "gaps does not match the start A_B");
}

#[test]
fn a_part_in_a_row_changes_the_rules_of_the_flags() {
    let found = count_list("name,start,backward\nx,A_B,all\n", "--rules any-colour").ok().out;
    assert_eq!(column(&rows(&found), "rules"), ["reversible"]);
}
