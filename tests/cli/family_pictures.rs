//! Pictures and reports of rings, numbered pieces and costs.

use super::{names_in, read, run, run_in, svg_text};

const RING: &str = "--start _A1A2A3A4 --goal reverse-pieces --rules reversible --lines ring";

#[test]
fn a_ring_is_drawn_round_with_the_numbers_of_its_pieces() {
    let tour = run(&format!("solve {RING} --format tour")).ok().out;
    let document = roxmltree::Document::parse(&tour).unwrap();
    let cells = document.descendants().filter(|node| node.attribute("stroke") == Some("#aaaaaa"));
    let centre = |cell: roxmltree::Node| ["cx", "cy"].map(|axis| cell.attribute(axis).unwrap().parse::<f64>().unwrap());
    let centres: Vec<_> = cells.map(centre).collect();
    assert_eq!(centres.len(), 5);
    let distance =
        |from: usize, to: usize| (centres[from][0] - centres[to][0]).hypot(centres[from][1] - centres[to][1]);
    assert!((distance(4, 0) - distance(0, 1)).abs() < 2.0, "the ends are neighbours: {centres:?}");
    assert!(svg_text(&tour).lines().any(|text| text == "A4"));

    let graph = svg_text(&run(&format!("graph {RING} --format svg")).ok().out);
    assert!(graph.contains("A goes clockwise"));
    assert_eq!(graph.lines().filter(|&text| text == "4").count(), 120 + 1, "one on each board, and a depth");
}

#[test]
fn pictures_show_costs_and_mark_the_cheapest_solutions() {
    for format in ["svg", "tour"] {
        assert!(
            svg_text(&run(&format!("solve --puzzle sliding-tiles --format {format}")).ok().out).contains("cost 14")
        );
    }
    // One jump is the shortest solution, and the cheapest takes two slides.
    let graph = run("graph --start AA_ --goal _AA --rules any-colour --costs 1,5 --format svg").ok().out;
    assert!(svg_text(&graph).contains("1 move left; paths to the goal: 2\nleast cost left: 2"));
    let document = roxmltree::Document::parse(&graph).unwrap();
    let heavy = document.descendants().filter(|node| node.attribute("stroke-width") == Some("2.8"));
    let words: Vec<_> = heavy.filter_map(|arrow| arrow.first_child()?.text()).collect();
    assert_eq!(words, ["a move", "A slides 2→3 (cost 1)", "A slides 1→2 (cost 1)"]);
}

#[test]
fn the_explorer_refuses_a_part_that_may_lack_the_cheapest_solutions() {
    run("explore --puzzle sliding-tiles --only shortest --out -").ends(2, "the cheapest may not be among them");
}

#[test]
fn a_report_charts_costs_and_claims_nothing_of_plain_rows() {
    let folder = tempfile::tempdir().unwrap();
    let report = run_in(folder.path(), "report --n 2..3 --lines ring --costs 1,3 --out .", "").ok();
    let (names, page) = (names_in(folder.path()), read(folder.path().join("index.html")));
    assert!(svg_text(&read(folder.path().join("min-cost.svg"))).contains("N, pieces a side"));
    for words in ["The A pieces head clockwise", "round a ring, at a cost of 1 or 3", "cheapest solutions, in"] {
        assert!(page.contains(words), "{words}");
    }
    for name in ["certificate.json", "growth.svg", "sides.svg", "presets.svg", "saving.svg"] {
        assert!(!names.contains(&name.into()), "{name}");
    }
    assert!(!report.out.contains("[proved]") && !page.contains("N(N+2)"), "{}", report.out);
}
