//! `explore`: the page's data and its limits. `browser/` plays the page.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{names_in, read, rows, run, run_in};

fn page(flags: &str) -> String {
    run(&format!("explore --out - {flags}")).ok().out
}

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"<script type="application/json" id="graph">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_data_is_the_exported_graph() {
    for flags in [
        "",
        "--n 0",
        "--puzzle square-3",
        "--n 2 --gaps 2 --rules reversible",
        "--puzzle no-slides-3",
        "--n 4 --only solvable-and-fatal",
        "--n 3 --rules back-slide --only solvable-and-fatal",
    ] {
        let data = data(&page(flags));
        let export = |format: &str| rows(&run(&format!("graph --format {format} {flags}")).ok().out);
        let (nodes, boards) = (export("nodes"), data["boards"].as_array().unwrap());
        assert_eq!(boards.len(), nodes.len(), "{flags}");
        assert_eq!(data["start"], nodes[0]["board"].replace('/', ""));

        let mut moves = Vec::new();
        for (board, node) in boards.iter().zip(&nodes) {
            assert_eq!(board[1].as_u64(), node["moves_left"].parse().ok());
            assert_eq!(board[2].as_str().unwrap_or("0"), node["paths_to_goal"]);
            let exits: Option<Vec<usize>> = serde_json::from_value(board[0].clone()).unwrap();
            for exit in exits.unwrap_or_default().chunks(2) {
                let (step, target) = (&data["moves"][exit[0]], &nodes[exit[1]]["id"]);
                let piece = step["piece"].as_str().unwrap();
                moves.push(format!("{} {target} {piece} {} {}", node["id"], step["from"], step["to"]));
            }
        }
        let line = |edge: &crate::Row| ["source", "target", "piece", "from", "to"].map(|key| &*edge[key]).join(" ");
        assert_eq!(moves, export("edges").iter().map(line).collect::<Vec<_>>(), "{flags}");
    }
}

#[test]
fn moves_that_are_left_out_differ_from_a_dead_end() {
    let data = data(&page("--n 3 --only solvable-and-fatal"));
    let nodes = rows(&run("graph --n 3 --only solvable-and-fatal --format nodes").ok().out);
    let all_nodes = rows(&run("graph --n 3 --format nodes").ok().out);
    let all_edges = rows(&run("graph --n 3 --format edges").ok().out);
    let mut kinds = HashSet::new();
    for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node["moves_left"].is_empty()) {
        let in_the_whole = all_nodes.iter().find(|other| other["board"] == node["board"]).unwrap();
        let has_moves = all_edges.iter().any(|edge| edge["source"] == in_the_whole["id"]);
        assert_eq!(data["boards"][index], if has_moves { json!([null]) } else { json!([[]]) });
        kinds.insert(has_moves);
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn fore_and_aft_stays_under_ten_mebibytes() {
    let page = page("--puzzle fore-and-aft");
    assert!(page.len() < 10 << 20, "{} bytes", page.len());
    let boards = &data(&page)["boards"];
    assert_eq!((boards.as_array().unwrap().len(), &boards[0][1]), (133_864, &json!(46)));
}

#[test]
fn a_graph_past_the_limit_is_refused_with_the_way_out() {
    let folder = tempfile::tempdir().unwrap();
    let explore = |flags: &str| run_in(folder.path(), &format!("explore --out page.html {flags}"), "");
    explore("--n 30").ends(3, "at most 500,000 boards").ends(3, "--only solvable-and-fatal");
    explore("--n 40").ends(3, "--only solvable-and-fatal");
    // 411,840 boards, so it is the moves that are too many.
    explore("--a 7 --b 2 --gaps 7 --rules reversible").ends(3, "2,000,000 moves");
    explore("--only solvable").ends(2, "solvable-and-fatal");
    assert!(names_in(folder.path()).is_empty());

    explore("--n 30 --only solvable-and-fatal").ends(0, "Wrote page.html");
    let page = read(folder.path().join("page.html"));
    assert_eq!(data(&page)["boards"][0][1], 30 * 32);
}

#[test]
fn a_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), "name,start\n</script><!--<b>,A_B\n").unwrap();
    let page = run_in(folder.path(), "explore --puzzles list.csv --out -", "").ok().out;
    assert!(page.contains("&lt;/script&gt;&lt;!--&lt;b&gt;"));
    assert!(!page.contains("<b>") && !page.contains("<!--"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn a_report_links_to_the_explorer_of_the_graph_that_it_draws() {
    let folder = tempfile::tempdir().unwrap();
    let report = |flags: &str| {
        run_in(folder.path(), &format!("report --columns states {flags}"), "").ok();
        read(folder.path().join("reports/index.html"))
    };
    let explorer = folder.path().join("reports/explorer.html");
    let index = report("--n 2 --gaps 2");
    assert!(index.split_once("<section").unwrap().0.contains(r#"href="explorer.html""#));
    let link_back = r#"<nav><a href="index.html">Back to the report</a></nav>"#;
    assert!(read(&explorer) == page("--n 2 --gaps 2").replace("<header>", &format!("<header>{link_back}")));

    assert!(!report("--n 9 --gaps 2").contains("explorer"));
    assert!(!explorer.exists());
}

#[test]
fn a_puzzle_without_a_solution_is_remarked_on() {
    run("explore --out - --start _AABB --goal reverse --only solvable-and-fatal")
        .ends(0, "has no solution, so the game cannot be won");
    assert_eq!(run("explore --out - --n 1").ok().err, "");
}

#[test]
fn the_instructions_follow_the_rules() {
    for (flags, words) in [
        ("--n 2", "They never go back."),
        ("--n 2", "or jump over one animal of the other kind."),
        ("--n 2 --rules back-slide", "They may slide back, but never jump back."),
        ("--n 2 --distances 1 --backward all", "Nobody jumps."),
        ("--puzzle no-slides-3", "Jump there over 1 or 2 animals of either kind. Nobody slides."),
        ("--grid 3x3", "Toads (A) go right or down"),
        ("--start AA_B --goal A_AB", "until they sit as in the goal"),
    ] {
        assert!(page(flags).contains(words), "{flags}");
    }
}
