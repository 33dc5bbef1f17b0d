//! Axes that take any count: zero, infinite, or hundreds of digits long.
//!
//! plotters' own log axis hangs or misleads on such values, so logarithms go on a linear one.

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::Solutions;
use crate::text::grouped;

const MAX_TICKS: f64 = 10.0;

/// A count, as exactly as a picture needs it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Magnitude {
    Zero,
    /// Its logarithm to base 10.
    Positive(f64),
    Infinite,
}

impl From<&BigUint> for Magnitude {
    fn from(count: &BigUint) -> Self {
        let dropped = count.bits().saturating_sub(64);
        match (count >> dropped).to_u64() {
            Some(0) | None => Self::Zero,
            Some(top) => Self::Positive((top as f64).log10() + dropped as f64 * std::f64::consts::LOG10_2),
        }
    }
}

impl From<u64> for Magnitude {
    fn from(count: u64) -> Self {
        Self::from(&BigUint::from(count))
    }
}

impl From<&Solutions> for Magnitude {
    fn from(solutions: &Solutions) -> Self {
        solutions.finite().map_or(Self::Infinite, Self::from)
    }
}

impl Magnitude {
    pub(super) fn log(self) -> Option<f64> {
        if let Self::Positive(log) = self { Some(log) } else { None }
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
    fn fitting(values: &[Magnitude], linear_digits: u32) -> (Self, f64) {
        let mut logs: Vec<_> = values.iter().filter_map(|value| value.log()).collect();
        logs.sort_by(f64::total_cmp);
        let (top, median) = (logs.last().copied().unwrap_or(0.0), logs.get(logs.len() / 2).copied().unwrap_or(0.0));
        let has_giants = top > 40.0 && top > 10.0 * median;
        (
            if top < f64::from(linear_digits) {
                Self::Linear
            } else if has_giants {
                Self::DoubleLog
            } else {
                Self::Log
            },
            top,
        )
    }

    fn place(self, log: f64) -> f64 {
        match self {
            Self::Linear => 10f64.powf(log).round(),
            Self::Log => log,
            Self::DoubleLog => log.ln_1p(),
        }
    }

    /// From the bottom of the scale to the first tick past the count with the logarithm `top`.
    fn ticks(self, top: f64) -> Vec<(f64, String)> {
        let steps = |span: f64| {
            let step = round_step(span);
            (0..=(span / step - 1e-9).ceil() as u32).map(move |index| f64::from(index) * step)
        };
        let power = |log: f64| (self.place(log), power_of_ten(log as u64));
        match self {
            Self::Linear => steps(self.place(top) + 1.0).map(|tick| (tick, grouped(tick))).collect(),
            Self::Log => steps(top.max(1.0)).map(power).collect(),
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
    /// Where zero and infinity stand. On a log scale, both are bands beyond its ends.
    zero: f64,
    infinity: f64,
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
            zero: 0.0,
            infinity: high,
        }
    }

    /// One place for each name: the first at 0, the next at −1, and so on down.
    pub(crate) fn names(names: impl ExactSizeIterator<Item = String>) -> Self {
        let range = 0.4 - names.len() as f64..0.6;
        let ticks = names.enumerate().map(|(index, name)| (-(index as f64), name)).collect();
        Self { ticks, range, ..Self::whole("", 0, 0) }
    }

    /// For these counts: linear from 0 if none has more than `linear_digits` digits, or else logarithmic.
    pub(crate) fn counts(title: &str, values: &[Magnitude], linear_digits: u32) -> Self {
        let (scale, top) = Scale::fitting(values, linear_digits);
        let (mut ticks, is_log) = (scale.ticks(top), scale != Scale::Linear);
        let end = ticks[ticks.len() - 1].0;
        let (zero, infinity) = (if is_log { -end / 9.0 } else { 0.0 }, end + end / 9.0);
        if is_log && values.contains(&Magnitude::Zero) {
            ticks.insert(0, (zero, "0".into()));
        }
        if values.contains(&Magnitude::Infinite) {
            ticks.push((infinity, "infinite".into()));
        }
        let range = ticks[0].0 - end * 0.04..ticks[ticks.len() - 1].0 + end * 0.04;
        let note = match scale {
            Scale::Linear => "",
            Scale::Log => " (log scale)",
            Scale::DoubleLog => " (double log scale)",
        };
        Self { title: format!("{title}{note}"), ticks, range, scale, zero, infinity }
    }

    pub(super) fn place(&self, value: Magnitude) -> f64 {
        match value {
            Magnitude::Zero => self.zero,
            Magnitude::Positive(log) => self.scale.place(log),
            Magnitude::Infinite => self.infinity,
        }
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

pub(super) fn power_of_ten(exponent: u64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    match exponent {
        0 => "1".into(),
        1 => "10".into(),
        _ => "10".chars().chain(exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')])).collect(),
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
