//! Reads plotted points back off the axes, as a reader with a ruler would.

use roxmltree::{Document, Node};

use crate::{read, run_in};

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

/// The (x, y) of each disc of a chart, but for the one in its legend.
fn discs(svg: &str, is_log: bool) -> Vec<(f64, f64)> {
    let document = Document::parse(svg).unwrap();
    let scale = |anchor: &str, attribute: &'static str, is_log: bool| {
        let labels = document.descendants().filter(|node| node.attribute("text-anchor") == Some(anchor));
        let tick = |label: Node| Some((number(label, attribute), tick_value(label.text()?.trim(), is_log)?));
        let ticks: Vec<_> = labels.filter_map(tick).collect();
        let ((first_pixel, first), (last_pixel, last)) = (ticks[0], ticks[ticks.len() - 1]);
        move |pixel: f64| first + (last - first) * (pixel - first_pixel) / (last_pixel - first_pixel)
    };
    let (across, up) = (scale("middle", "x", false), scale("end", "y", is_log));
    let discs = document.descendants().filter(|node| node.has_tag_name("circle")).skip(1);
    discs.map(|disc| (across(number(disc, "cx")), up(number(disc, "cy")))).collect()
}

#[test]
fn the_points_stand_at_their_counts() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --a 1..5 --b 1", "").ok();
    run_in(folder.path(), "report --n 1..5 --out equal", "").ok();
    for (file, is_log, counts, tolerance) in [
        ("reports/path-counts.svg", false, [2.0, 3.0, 5.0, 8.0, 13.0], 0.1),
        ("equal/min-moves.svg", false, [3.0, 8.0, 15.0, 24.0, 35.0], 0.2),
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
