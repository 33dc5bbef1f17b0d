//! `graph`.

use std::collections::HashMap;

use crate::{Row, column, rows, run, run_in, svg_text};

fn export(flags: &str, format: &str) -> String {
    run(&format!("graph {flags} --format {format}")).ok().out
}

fn total(rows: &[Row], name: &str) -> u64 {
    column(rows, name).iter().map(|value| value.parse::<u64>().unwrap()).sum()
}

#[test]
fn every_format_holds_the_same_graph() {
    let flags = "--puzzle square-3";
    let (nodes, edges, layers) =
        (rows(&export(flags, "nodes")), rows(&export(flags, "edges")), rows(&export(flags, "layers")));
    assert_eq!((nodes.len(), edges.len()), (311, 480));
    assert_eq!(
        ["states", "edges", "dead_ends", "solvable_states"].map(|name| total(&layers, name)),
        [311, 480, 26, 74]
    );
    assert_eq!(
        ["id", "board", "depth", "moves_left", "paths_to_goal"].map(|name| &nodes[0][name]),
        ["0", "AAA/A_B/BBB", "0", "12", "50"]
    );

    let (aut, dot, graphml) = (export(flags, "aut"), export(flags, "dot"), export(flags, "graphml"));
    assert_eq!(
        (aut.lines().next(), aut.lines().count(), dot.matches(" -> ").count()),
        (Some("des (0, 480, 311)"), 481, 480)
    );
    for edge in &edges {
        let [source, target, from, to] =
            ["source", "target", "from", "to"].map(|name| edge[name].parse::<usize>().unwrap());
        let mut board = nodes[source]["board"].replace('/', "").into_bytes();
        assert_eq!(edge["piece"].as_bytes(), [board[from]]);
        board.swap(from, to);
        assert_eq!(board, nodes[target]["board"].replace('/', "").into_bytes());
        assert_eq!(edge["kind"] == "slide", [1, 3].contains(&from.abs_diff(to)));
        assert!(aut.contains(&format!("({source}, \"{}({from},{to})\", {target})", edge["piece"])));
    }
    let graphml = roxmltree::Document::parse(&graphml).unwrap();
    let attributes = |node: roxmltree::Node| {
        node.children().map(|data| (data.attribute("key").unwrap().into(), data.text().unwrap().into())).collect()
    };
    let found: Vec<Row> = graphml.descendants().filter(|node| node.has_tag_name("node")).map(attributes).collect();
    assert_eq!(
        found,
        nodes
            .into_iter()
            .map(|row| row.into_iter().filter(|(_, value)| !value.is_empty()).collect())
            .collect::<Vec<Row>>()
    );
}

#[test]
fn graphml_falls_back_to_text_only_for_counts_that_no_long_holds() {
    for (flags, kind) in [("--n 3", "long"), ("--n 2 --rules reversible", "string"), ("--n 2 --gaps 12", "string")] {
        assert!(
            export(flags, "graphml").contains(&format!("attr.name=\"paths_to_goal\" attr.type=\"{kind}\"")),
            "{flags}"
        );
    }
}

/// The moves of an export, with the boards in place of their numbers.
fn moves_between_boards(flags: &str) -> Vec<Row> {
    let nodes = rows(&export(flags, "nodes"));
    let mut edges = rows(&export(flags, "edges"));
    for edge in &mut edges {
        for end in ["source", "target"] {
            let node = &nodes[edge[end].parse::<usize>().unwrap()];
            edge.insert(end.into(), node["board"].clone());
        }
    }
    edges
}

#[test]
fn a_part_is_numbered_from_0_and_joins_the_whole_on_its_boards() {
    for flags in ["--n 3", "--n 3 --rules any-colour", "--start AAA_BB --goal BBA_AA --rules back-slide"] {
        let mut solvable = rows(&export(flags, "nodes"));
        solvable.retain(|row| !row["moves_left"].is_empty());
        for (id, row) in solvable.iter_mut().enumerate() {
            row.insert("id".into(), id.to_string());
        }
        assert_eq!(rows(&export(&format!("{flags} --only solvable"), "nodes")), solvable, "{flags}");

        let mut from_solvable = moves_between_boards(flags);
        from_solvable.retain(|edge| column(&solvable, "board").contains(&edge["source"].as_str()));
        assert_eq!(moves_between_boards(&format!("{flags} --only solvable-and-fatal")), from_solvable, "{flags}");
    }
    assert!(export("--n 3 --only solvable", "aut").ends_with(", 29)\n"));
    assert!(svg_text(&export("--n 12 --only solvable", "svg")).contains("336 boards"));
}

#[test]
fn a_part_needs_no_search_of_the_whole() {
    for (n, boards) in [(24, 1248), (40, 3360)] {
        let done = run(&format!("graph --n {n} --only solvable --format nodes --max-memory 1MiB")).ok();
        assert!(column(&rows(&done.out), "id").into_iter().eq((0..boards).map(|id| id.to_string())));
        assert_eq!(done.err, "");
    }
}

#[test]
fn a_part_gives_no_depth_that_it_cannot_know() {
    let flags = "--grid 3x3 --only solvable-and-fatal";
    let whole = rows(&export("--grid 3x3", "nodes"));
    let mut unknown = 0;
    for row in rows(&export(flags, "nodes")) {
        if row["moves_left"].is_empty() {
            assert_eq!(row["depth"], "");
            unknown += 1;
        } else {
            assert_eq!(row["depth"], whole.iter().find(|other| other["board"] == row["board"]).unwrap()["depth"]);
        }
    }
    let last_layer = rows(&export(flags, "layers")).pop().unwrap();
    assert_eq!([&last_layer["depth"], &last_layer["states"]], ["", &unknown.to_string()]);
    assert_eq!(export(flags, "graphml").matches(r#"<data key="depth">"#).count(), 74);
    assert_eq!(export(flags, "svg").matches(" at depth ").count(), 74);
}

/// A full search of any of these would end at the memory limit, with another message.
#[test]
fn a_view_that_is_too_large_is_refused_before_it_fills_the_memory() {
    for flags in [
        "--grid 7x7",
        "--grid 7x7 --only solvable",
        "--grid 7x7 --rules reversible --only solvable",
        "--n 30 --rules back-slide --only solvable-and-fatal",
        "--n 60 --only shortest",
    ] {
        run(&format!("graph {flags} --format svg --max-memory 128MiB")).ends(3, "2,500 boards");
    }
    run("explore --grid 7x7 --only solvable-and-fatal --out - --max-memory 256MiB").ends(3, "500,000 boards");
}

#[test]
fn the_drawing_of_three_a_side_is_symmetric_and_fits_a_screen() {
    let svg = export("--n 3", "svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let place = |group: roxmltree::Node| {
        let board = group.children().find(|child| child.has_tag_name("title"))?.text()?.lines().next()?.to_owned();
        let x: i32 = group.attribute("transform")?.split(['(', ' ']).nth(1)?.parse().ok()?;
        Some((board, x))
    };
    let places: HashMap<_, _> = document.descendants().filter_map(place).collect();
    assert_eq!(places.len(), 72);
    for (board, x) in &places {
        let image: String = board
            .chars()
            .rev()
            .map(|cell| match cell {
                'A' => 'B',
                'B' => 'A',
                gap => gap,
            })
            .collect();
        assert!((x + places[&image] - 2 * places["AAA_BBB"]).abs() <= 1, "{board}");
    }
    assert!(
        ["width", "height"].iter().all(|side| document
            .root_element()
            .attribute(*side)
            .unwrap()
            .parse::<u32>()
            .unwrap()
            < 900)
    );
}

#[test]
fn a_file_is_replaced_only_by_a_whole_export() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "graph --n 2 --out graph.svg", "").ok();
    run_in(folder.path(), "graph --n 9 --only solvable --max-memory 1KiB --out graph.svg", "").ends(3, "memory limit");
    assert_eq!(crate::read(folder.path().join("graph.svg")), export("--n 2", "svg"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    run_in(folder.path(), "graph --n 30 --max-memory 1KiB --out missing/graph.dot", "").ends(2, "missing/graph.dot");
}

#[test]
fn no_move_from_the_goal_is_fatal() {
    for rules in ["classic", "distances=1+2+3:backward=slides"] {
        let flags = format!("--start AAAA_BB --goal AAA_ABB --rules {rules}");
        let fatal = &crate::counted(&format!("{flags} --columns fatal_moves"))[0]["fatal_moves"];
        for only in ["", "--only solvable-and-fatal"] {
            let dashed = export(&format!("{flags} {only}"), "dot").matches("style=dashed").count();
            assert_eq!(&dashed.to_string(), fatal, "{flags} {only}");
        }
    }
    let nodes = rows(&export("--start AAAA_BB --goal AAA_ABB --only solvable-and-fatal", "nodes"));
    assert_eq!(nodes.len(), 3);
}

#[test]
fn the_solutions_are_counted_by_length() {
    let lengths = rows(&export("--grid 5x5", "lengths"));
    let at = |moves: u64| lengths.iter().find(|row| row["moves"] == moves.to_string()).unwrap()["solutions"].as_str();
    assert_eq!(
        (47..=54).map(at).collect::<Vec<_>>(),
        ["304", "77144", "202672", "289354", "193244", "90712", "26244", "3240"]
    );
    assert_eq!(
        total(&lengths, "solutions").to_string(),
        crate::counted("--grid 5x5 --columns solutions")[0]["solutions"]
    );
    assert_eq!(export("--grid 5x5 --only shortest", "lengths"), "moves,solutions\n47,304\n");
    assert_eq!(export("--n 500", "lengths"), "moves,solutions\n251000,2\n");
}

#[test]
fn lengths_tell_of_loops_and_of_no_solution() {
    assert_eq!(run("graph --n 2 --rules reversible --format lengths").ends(2, "can loop").out, "");
    assert_eq!(run("graph --n 2 --distances 1 --format lengths").ends(0, "has no solution").out, "moves,solutions\n");
}

#[test]
fn a_depth_bounds_the_lengths() {
    assert_eq!(export("--n 1 --rules reversible --depth 3", "lengths"), "moves,solutions\n3,2\n");
    run("graph --n 3 --depth 14 --format lengths").ends(0, "no solution of at most 14 moves");
}

#[test]
fn a_depth_keeps_the_first_layers_as_they_are() {
    let mut near = rows(&export("--n 4", "nodes"));
    near.retain(|row| row["depth"].parse::<u32>().unwrap() <= 5);
    assert_eq!(rows(&export("--n 4 --depth 5", "nodes")), near);
    assert_eq!(export("--n 3 --depth 0", "layers"), "depth,states,edges,dead_ends,solvable_states\n0,1,0,0,1\n");
    assert_eq!(export("--n 3 --depth 1000000000000", "dot"), export("--n 3", "dot"));
    assert!(svg_text(&export("--n 3 --depth 2", "svg")).contains("classic-3 to depth 2"));
}

#[test]
fn a_long_row_keeps_its_fatal_moves_at_a_depth() {
    let (short, long) = (export("--n 5 --depth 4", "layers"), export("--n 1000 --depth 4", "layers"));
    assert_eq!(long, short);
    let start = &rows(&export("--n 1000 --depth 1", "nodes"))[0];
    assert_eq!([&start["moves_left"], &start["paths_to_goal"]], ["1002000", ""]);
    assert_eq!(rows(&export("--n 1000 --depth 10 --only solvable", "nodes")).len(), 21);
}

#[test]
fn boards_that_were_not_searched_are_not_called_lost() {
    let flags = "--grid 15x15 --depth 2";
    let nodes = rows(&run(&format!("graph {flags} --format nodes")).ends(0, "could not tell").out);
    assert_eq!(column(&nodes, "depth").iter().filter(|depth| **depth == "1").count(), 4);
    assert!(nodes.iter().all(|row| row["moves_left"].is_empty() && row["paths_to_goal"].is_empty()));
    let layers = rows(&export(flags, "layers"));
    assert_eq!((column(&layers, "solvable_states"), total(&layers, "dead_ends")), (vec![""; 3], 0));
    assert!(!export(flags, "graphml").contains(r#"<data key="paths_to_goal">"#));
    let picture = svg_text(&export(flags, "svg"));
    assert!(picture.contains("not known to be") && !picture.contains("lost board") && !picture.contains("loses"));
    run("graph --grid 15x15 --depth 50 --format svg").ends(3, "lower --depth");
    run("graph --grid 301x301 --depth 2 --format svg").ends(3, "at most 11 boards");
    run("graph --grid 15x15 --depth 50 --max-memory 1MiB").ends(3, "memory limit");
}
