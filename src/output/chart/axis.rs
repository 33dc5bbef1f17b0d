//! Axes that take any count: zero, infinite, or hundreds of digits long.
//!
//! plotters' own log axis hangs or misleads on such values, so logarithms go on a linear one.

use std::collections::BTreeSet;
use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use super::Magnitude;
use crate::output::math::raised;
use crate::text::grouped;

const MAX_TICKS: f64 = 10.0;

/// What an axis of counts measures.
#[derive(Clone, Copy)]
pub(crate) struct Unit<'a> {
    pub(crate) name: &'a str,
    /// The scale is linear from 0 if no value has more digits than this, and else logarithmic.
    pub(crate) linear_digits: u32,
    /// What an infinite value is called.
    pub(crate) infinity: &'a str,
}

impl<'a> Unit<'a> {
    pub(crate) const fn new(name: &'a str, linear_digits: u32) -> Self {
        Self { name, linear_digits, infinity: "infinite" }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    Linear,
    Log,
    /// The exponent itself is on a log scale, so that a few giants do not squeeze the rest together.
    DoubleLog,
}

impl Scale {
    /// For values with these logarithms, rising.
    fn fitting(logs: &[f64], linear_digits: u32) -> Self {
        match *logs {
            [bottom, ..] if bottom < 0.0 => Self::Log,
            [.., top] if top > 40.0 && top > 10.0 * logs[logs.len() / 2] => Self::DoubleLog,
            [.., top] if top >= f64::from(linear_digits) => Self::Log,
            _ => Self::Linear,
        }
    }

    fn place(self, log: f64) -> f64 {
        match self {
            Self::Linear => (10f64.powf(log) * 1e3).round() / 1e3,
            Self::Log => log,
            Self::DoubleLog => log.ln_1p(),
        }
    }

    /// Round places from one end of these logarithms to the other. They take in 0 or 1.
    fn ticks(self, bottom: f64, top: f64) -> Vec<(f64, String)> {
        let steps = |low: f64, high: f64| {
            let step = round_step(high - low);
            ((low / step + 1e-9).floor() as i32..=(high / step - 1e-9).ceil() as i32)
                .map(move |index| f64::from(index) * step)
        };
        let power = |log: f64| (self.place(log), power_of_ten(log as i64));
        match self {
            Self::Linear => steps(0.0, self.place(top) + 1.0).map(|tick| (tick, grouped(tick))).collect(),
            Self::Log if bottom < 0.0 => steps(bottom, top.max(0.0)).map(power).collect(),
            Self::Log => steps(0.0, top.max(1.0)).map(power).collect(),
            Self::DoubleLog => {
                let logs = (0..).flat_map(|decade| [1.0, 3.0].map(|digit| digit * 10f64.powi(decade)));
                [0.0].into_iter().chain(logs.take_while(|log| *log < top * 10.0 / 3.0)).map(power).collect()
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct Axis {
    pub(super) title: String,
    pub(super) ticks: Vec<(f64, String)>,
    range: Range<f64>,
    scale: Scale,
    /// Its first and last tick on the scale. Infinity is a band beyond them, and so is zero on a log scale.
    ends: (f64, f64),
}

impl Axis {
    /// Whole numbers from `low` to `high`.
    pub(crate) fn whole(title: &str, low: u64, high: u64) -> Self {
        let (low, high) = (low as f64, high as f64);
        let step = round_step(high - low);
        let ticks = (0..).map(|index| ((low / step).ceil() + f64::from(index)) * step).take_while(|&tick| tick <= high);
        let padding = ((high - low) * 0.03).max(0.5);
        let ticks = ticks.map(|tick| (tick, grouped(tick))).collect();
        Self {
            title: title.into(),
            ticks,
            range: low - padding..high + padding,
            scale: Scale::Linear,
            ends: (low, high),
        }
    }

    /// For these whole numbers. If they are few, and no two are close, each has a tick.
    pub(crate) fn over(title: &str, values: impl Iterator<Item = usize>) -> Self {
        let values = Vec::from_iter(BTreeSet::from_iter(values.map(|value| value as u64)));
        let (low, high) = (values.first().copied().unwrap_or(0), values.last().copied().unwrap_or(0));
        let mut axis = Self::whole(title, low, high);
        if values.windows(2).all(|pair| (pair[1] - pair[0]) * MAX_TICKS as u64 >= high - low) {
            axis.ticks = values.iter().map(|&value| (value as f64, grouped(value))).collect();
        }
        axis
    }

    /// One place for each name: the first at 0, the next at −1, and so on down.
    pub(crate) fn names(names: impl ExactSizeIterator<Item = String>) -> Self {
        let range = 0.4 - names.len() as f64..0.6;
        let ticks = names.enumerate().map(|(index, name)| (-(index as f64), name)).collect();
        Self { ticks, range, ..Self::whole("", 0, 0) }
    }

    /// A band for each value: the first around 0, the next around 1, and so on.
    pub(super) fn bands(values: &[usize]) -> Self {
        let every = values.len().div_ceil(12);
        let ticks = values.iter().enumerate().step_by(every).map(|(index, value)| (index as f64, grouped(value)));
        Self { ticks: ticks.collect(), range: -0.5..values.len() as f64 - 0.5, ..Self::whole("", 0, 0) }
    }

    pub(super) fn counts(unit: Unit, values: &[Magnitude]) -> Self {
        let mut logs: Vec<_> = values.iter().filter_map(|value| value.log()).collect();
        logs.sort_by(f64::total_cmp);
        let scale = Scale::fitting(&logs, unit.linear_digits);
        let ticks = scale.ticks(logs.first().copied().unwrap_or(0.0), logs.last().copied().unwrap_or(0.0));
        let ends = (ticks[0].0, ticks[ticks.len() - 1].0);
        let mut axis = Self { ticks, scale, ends, ..Self::whole(unit.name, 0, 0) };
        if scale != Scale::Linear {
            axis.title = format!("{} {}", unit.name, axis.kind());
        }
        if scale != Scale::Linear && values.contains(&Magnitude::Zero) {
            axis.ticks.insert(0, (axis.place(Magnitude::Zero), "0".into()));
        }
        if values.contains(&Magnitude::Infinite) {
            axis.ticks.push((axis.place(Magnitude::Infinite), unit.infinity.into()));
        }
        let padding = (ends.1 - ends.0) * 0.04;
        axis.range = axis.ticks[0].0 - padding..axis.ticks[axis.ticks.len() - 1].0 + padding;
        axis
    }

    /// Empty for a linear scale.
    pub(super) fn kind(&self) -> &'static str {
        match self.scale {
            Scale::Linear => "",
            Scale::Log => "(log scale)",
            Scale::DoubleLog => "(double log scale)",
        }
    }

    pub(super) fn place(&self, value: Magnitude) -> f64 {
        let (low, high) = self.ends;
        match value {
            Magnitude::Zero if self.scale == Scale::Linear => 0.0,
            Magnitude::Zero => low - (high - low) / 9.0,
            Magnitude::Positive(log) => self.scale.place(log),
            Magnitude::Infinite => high + (high - low) / 9.0,
        }
    }

    /// How far along the scale a place is, from 0 to 1. The bands lie outside that.
    pub(super) fn share(&self, place: f64) -> f64 {
        (place - self.ends.0) / (self.ends.1 - self.ends.0)
    }

    /// Whether a line to this value means anything, as it does not to a band.
    pub(super) fn is_on_scale(&self, value: Magnitude) -> bool {
        value.log().is_some() || (value == Magnitude::Zero && self.scale == Scale::Linear)
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that gives few enough ticks.
fn round_step(span: f64) -> f64 {
    let steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    steps.into_iter().find(|step| span / step <= MAX_TICKS).unwrap_or(span)
}

pub(super) fn power_of_ten(exponent: i64) -> String {
    match exponent {
        0 => "1".into(),
        1 => "10".into(),
        _ => format!("10{}", raised(&exponent.to_string()).unwrap_or_default()),
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        from + (f64::from(to - from) * (value - self.range.start) / (self.range.end - self.range.start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        self.ticks.iter().filter(|_| !hint.weight().allow_light_points()).map(|&(tick, _)| tick).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.ticks
            .iter()
            .find(|(tick, _)| tick.total_cmp(value).is_eq())
            .map(|(_, label)| label.clone())
            .unwrap_or_default()
    }
}
