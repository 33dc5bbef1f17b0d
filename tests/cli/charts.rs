//! Reads plotted points back off the axes, as a reader with a ruler would.

use roxmltree::{Document, Node};

use crate::{column, read, rows, run_in, svg_text};

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// A tick's value, or its exponent on a log scale, where 1 and 10 are written out.
fn tick_value(label: &str, is_log: bool) -> Option<f64> {
    if !is_log {
        return label.replace(',', "").parse().ok();
    }
    let digit = |raised| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|other| other == raised);
    match label {
        "1" => Some(0.0),
        "10" => Some(1.0),
        _ => {
            label.strip_prefix("10")?.chars().try_fold(0.0, |value, raised| Some(10.0 * value + digit(raised)? as f64))
        }
    }
}

/// Turns a place in a chart of one panel into the values on its axes.
fn ruler(document: &Document, is_log: bool) -> impl Fn(f64, f64) -> (f64, f64) + use<> {
    let scale = |anchor: &str, attribute: &'static str, is_log: bool| {
        let labels = document.descendants().filter(|node| node.attribute("text-anchor") == Some(anchor));
        let tick = |label: Node| Some((number(label, attribute), tick_value(label.text()?.trim(), is_log)?));
        let ticks: Vec<_> = labels.filter_map(tick).collect();
        let ((first_pixel, first), (last_pixel, last)) = (ticks[0], ticks[ticks.len() - 1]);
        move |pixel: f64| first + (last - first) * (pixel - first_pixel) / (last_pixel - first_pixel)
    };
    let (across, up) = (scale("middle", "x", false), scale("end", "y", is_log));
    move |x, y| (across(x), up(y))
}

/// The legend is drawn first, and the plot begins with its grid.
fn plotted<'d>(document: &'d Document, tag: &'d str) -> impl Iterator<Item = Node<'d, 'd>> {
    document.descendants().skip_while(|node| !node.has_tag_name("line")).filter(move |node| node.has_tag_name(tag))
}

/// The (x, y) of each disc of a chart.
fn discs(svg: &str, is_log: bool) -> Vec<(f64, f64)> {
    let document = Document::parse(svg).unwrap();
    let read_off = ruler(&document, is_log);
    plotted(&document, "circle").map(|disc| read_off(number(disc, "cx"), number(disc, "cy"))).collect()
}

#[test]
fn the_points_stand_at_their_counts() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --a 1..5 --b 1", "").ok();
    run_in(folder.path(), "report --n 1..5 --out equal", "").ok();
    for (file, is_log, counts, tolerance) in [
        ("reports/path-counts.svg", false, [2.0, 3.0, 5.0, 8.0, 13.0], 0.1),
        ("equal/min-moves.svg", false, [3.0, 8.0, 15.0, 24.0, 35.0], 0.2),
        ("equal/min-moves-narrow.svg", false, [3.0, 8.0, 15.0, 24.0, 35.0], 0.2),
        ("equal/graph-sizes.svg", true, [6.0, 23.0, 72.0, 195.0, 476.0].map(f64::log10), 0.015),
    ] {
        let found = discs(&read(folder.path().join(file)), is_log);
        assert_eq!(found.len(), counts.len(), "{file}");
        for (((x, y), count), place) in found.into_iter().zip(counts).zip(1..) {
            assert!(
                (x - f64::from(place)).abs() < 0.02 && (y - count).abs() < tolerance,
                "{file}: ({x}, {y}) for {count}"
            );
        }
    }
}

/// The text of a report's picture with its lines joined, and how many shapes are outlined in this colour.
fn words_and_marks(folder: &std::path::Path, stem: &str, colour: &str) -> (String, usize) {
    let svg = read(folder.join(format!("reports/{stem}.svg")));
    (
        svg_text(&svg).split_whitespace().collect::<Vec<_>>().join(" "),
        svg.matches(&format!("stroke=\"{colour}\"")).count(),
    )
}

#[test]
fn a_heat_map_frames_the_counterexamples_of_each_finding() {
    let folder = tempfile::tempdir().unwrap();
    let formulas =
        "--expect 'min_moves = a*b + (a^2-b^2)/(a-b)' --expect 'min_moves < 20' --expect 'min_moves = n*(n+2)'";
    run_in(folder.path(), &format!("report --a 1..4 --b 1..4 --columns min_moves {formulas}"), "")
        .ends(1, "fails for 4 of 16")
        .ends(1, "fails for 1 of 16");
    let (words, frames) = words_and_marks(folder.path(), "min-moves", "#962800");
    // One frame is in the legend.
    assert_eq!(frames, 1 + 4 + 1);
    for note in [
        "has 4 counterexamples",
        "min_moves < 20 has 1 counterexample",
        "holds for 4 puzzles, and was not tested on 12 puzzles",
    ] {
        assert!(words.contains(note), "{words}");
    }
    let (words, frames) = words_and_marks(folder.path(), "conjecture-2", "#962800");
    assert!(frames == 1 + 1 && words.contains("excess of min_moves over 20") && words.contains("−17"), "{words}");
}

#[test]
fn each_miss_is_marked_and_a_small_one_is_drawn_as_a_difference() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--n 1..10 --distances 2,3 --jump-over any --columns min_moves --expect 'min_moves = (2*n^2+5*n-1)/3'";
    run_in(folder.path(), &format!("report {flags}"), "").ends(1, "fails for 9 of 10");
    let (words, rings) = words_and_marks(folder.path(), "min-moves", "#C8001E");
    // One ring is in the legend. Four of the puzzles have no solution, and so no difference.
    assert_eq!(rings, 1 + 9 + 5);
    assert!(
        words.contains("9 counterexamples")
            && words.contains("excess of fewest moves over")
            && words.contains("−1 0 1")
    );
}

#[test]
fn the_saving_on_balls_construction_has_a_table_and_a_chart() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --grid 3x3..7..2 --grid 5x3 --columns min_moves", "").ok();
    let page = read(folder.path().join("reports/index.html"));
    assert!(page.contains(
        ">3</th><td>0</td><td>1</td><td>2</td></tr><tr><th scope=\"row\">5</th><td>0</td><td></td><td></td>"
    ));
    let found = discs(&read(folder.path().join("reports/saving.svg")), false);
    assert_eq!(Vec::from_iter(found.iter().map(|(x, y)| [x.round(), y.round()])), [[3.0, 0.0], [5.0, 1.0], [7.0, 2.0]]);
    assert_eq!(column(&rows(&read(folder.path().join("reports/saving.csv"))), "moves saved"), ["0", "1", "2", "0"]);
}

#[test]
fn a_list_is_drawn_by_its_names_and_no_two_puzzles_share_one() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), "name,start\nEasy,A_B\nirreversible trap,AA_BB\nEasy,AAA_BBB\n")
        .unwrap();
    run_in(folder.path(), "report --puzzles list.csv --rules classic --rules reversible --columns solutions", "").ok();
    let (words, _) = words_and_marks(folder.path(), "path-counts", "");
    for label in ["Easy (puzzle 1) [classic]", "Easy (puzzle 3) [classic]", "trap [classic]", "trap [reversible]"] {
        assert_eq!(words.matches(label).count(), 1, "{label} in {words}");
    }
}

#[test]
fn the_legend_names_only_what_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --n 1..3 --rules classic --rules reversible --columns random_win", "").ok();
    let text = svg_text(&read(folder.path().join("reports/random-win.svg")));
    assert!(text.contains("\nclassic\n") && !text.contains("\nreversible\n"), "{text}");
}

#[test]
fn a_value_that_no_line_passes_through_has_a_marker_in_a_study_of_any_size() {
    let folder = tempfile::tempdir().unwrap();
    // Every third of these made-up counts is missing, so each line joins just two.
    let has_count = |a: &usize| !a.is_multiple_of(3);
    let row = |a| format!("{0}__B,B__{0},classic,{1}\n", "A".repeat(a), if has_count(&a) { "7" } else { "" });
    for last in [40, 200] {
        let csv = "start,goal,rules,solutions\n".to_owned() + &String::from_iter((1..=last).map(row));
        std::fs::write(folder.path().join("rows.csv"), csv).unwrap();
        run_in(folder.path(), &format!("report --from rows.csv --out {last}"), "").ok();
        for file in ["path-counts.svg", "path-counts-narrow.svg"] {
            let found = discs(&read(folder.path().join(format!("{last}/{file}"))), false);
            let places = found.iter().map(|(x, _)| x.round() as usize);
            assert_eq!(Vec::from_iter(places), Vec::from_iter((1..=last).filter(has_count)), "{file}");
        }
    }
}

#[test]
fn every_stopped_row_is_drawn_as_its_bounds() {
    let folder = tempfile::tempdir().unwrap();
    let row = |n: usize| {
        format!("{0}___{1},{1}___{0},reversible,,{2},{3},sweep,time\n", "A".repeat(n), "B".repeat(n), n, 2 * n)
    };
    let header = "start,goal,rules,min_moves,min_moves_at_least,min_moves_at_most,engine,stopped\n";
    std::fs::write(folder.path().join("rows.csv"), header.to_owned() + &String::from_iter((21..=45).map(row))).unwrap();
    run_in(folder.path(), "report --from rows.csv", "").ends(0, "The table shows 5 more");

    let svg = read(folder.path().join("reports/min-moves.svg"));
    let document = Document::parse(&svg).unwrap();
    let read_off = ruler(&document, false);
    let ends = |bar: Node| {
        let corners = bar.attribute("points").unwrap().split_whitespace().map(|corner| corner.split_once(',').unwrap());
        let values = Vec::from_iter(corners.map(|(x, y)| read_off(x.parse().unwrap(), y.parse().unwrap())));
        [values[0].0, values[0].1, values[values.len() - 1].1].map(|value| value.round() as usize)
    };
    let bars = plotted(&document, "polyline").filter(|node| node.attribute("stroke") == Some("#0072B2"));
    assert_eq!(Vec::from_iter(bars.map(ends)), Vec::from_iter((21..=45).map(|n| [n, n, 2 * n])));
    assert!(discs(&svg, false).is_empty() && svg_text(&svg).contains("bounds only"));
    let numbers = rows(&read(folder.path().join("reports/min-moves.csv")));
    assert_eq!(
        ["fewest moves", "fewest moves at least", "fewest moves at most"].map(|name| &numbers[24][name]),
        ["", "45", "90"]
    );
}

#[test]
fn small_chances_get_a_log_scale_and_the_table_has_the_curve() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --n 1..4 --columns random_win --expect 'random_win >= 1/n^3'", "").ends(1, "fails");
    assert!(words_and_marks(folder.path(), "conjecture-1", "").0.contains("random_win (log scale)"));
    let third = &rows(&read(folder.path().join("reports/conjecture-1.csv")))[2];
    let names = ["N", "random_win", "1/n³", "excess of random_win over 1/n³"];
    assert_eq!(names.map(|name| &third[name]), ["3", "1/256", "1/27", "-229/6912"]);
}

#[test]
fn the_solutions_are_charted_by_length_unless_they_can_loop() {
    let folder = tempfile::tempdir().unwrap();
    let result = |name: &str| read(folder.path().join("reports").join(name));
    run_in(folder.path(), "report --grid 3x3,5 --columns shortest_solutions", "").ok();
    assert!(result("index.html").contains("<h2>Number of shortest solutions</h2>"));
    assert!(result("index.html").contains("The 5,944 solutions of grid-3x5 have from 22 to 27 moves."));
    assert_eq!(result("lengths.csv"), crate::run("graph --grid 3x5 --format lengths").ok().out);
    let found = discs(&result("lengths.svg"), true);
    assert_eq!(found.len(), 6);
    for ((x, y), (moves, count)) in found.into_iter().zip((22..).zip([4.0, 3000.0, 2116.0, 668.0, 120.0, 36.0])) {
        assert!((x - f64::from(moves)).abs() < 0.02 && (y - f64::log10(count)).abs() < 0.015, "({x}, {y})");
    }

    run_in(folder.path(), "report --n 2 --rules reversible --columns min_moves", "").ok();
    assert!(result("index.html").contains("can loop") && !folder.path().join("reports/lengths.svg").exists());
}

#[test]
fn every_square_is_set_against_both_constructions() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --grid 3x3 --columns min_moves", "").ok();
    let squares = rows(&read(folder.path().join("reports/squares.csv")));
    let names = ["side", "ball", "diamond", "diamond_minus_ball", "at_least", "at_least_minus_ball"];
    assert_eq!(names.map(|name| &squares[14][name]), ["31", "8160", "8069", "-91", "7680", "-480"]);
    let (words, _) = words_and_marks(folder.path(), "squares", "");
    assert!(words.contains("Ball’s diamond best known lower bound"), "{words}");
}
