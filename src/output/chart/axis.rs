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
pub(crate) enum Value {
    Zero,
    /// Its logarithm to base 10.
    Positive(f64),
    Infinite,
}

impl From<&BigUint> for Value {
    fn from(count: &BigUint) -> Self {
        let dropped = count.bits().saturating_sub(64);
        match (count >> dropped).to_u64() {
            Some(0) | None => Self::Zero,
            Some(top) => Self::Positive((top as f64).log10() + dropped as f64 * std::f64::consts::LOG10_2),
        }
    }
}

impl From<u64> for Value {
    fn from(count: u64) -> Self {
        Self::from(&BigUint::from(count))
    }
}

impl From<&Solutions> for Value {
    fn from(solutions: &Solutions) -> Self {
        solutions.finite().map_or(Self::Infinite, Self::from)
    }
}

impl Value {
    pub(super) fn log(self) -> Option<f64> {
        if let Self::Positive(log) = self { Some(log) } else { None }
    }
}

#[derive(Clone)]
pub(crate) struct Axis {
    pub(super) title: String,
    pub(super) ticks: Vec<(f64, String)>,
    range: Range<f64>,
    is_log: bool,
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
            is_log: false,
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
    pub(crate) fn counts(title: &str, values: &[Value], linear_digits: u32) -> Self {
        let top = values.iter().filter_map(|value| value.log()).fold(0.0, f64::max);
        let is_log = top >= f64::from(linear_digits);
        let span = if is_log { top.max(1.0) } else { 10f64.powf(top).round() + 1.0 };
        let step = round_step(span);
        let end = (span / step - 1e-9).ceil() * step;
        let label = |tick: f64| if is_log { power_of_ten(tick as u64) } else { grouped(tick) };
        let mut ticks: Vec<_> =
            (0..=(end / step) as u32).map(|index| f64::from(index) * step).map(|tick| (tick, label(tick))).collect();

        let (zero, infinity) = (if is_log { -end / 9.0 } else { 0.0 }, end + end / 9.0);
        if is_log && values.contains(&Value::Zero) {
            ticks.insert(0, (zero, "0".into()));
        }
        if values.contains(&Value::Infinite) {
            ticks.push((infinity, "infinite".into()));
        }
        let range = ticks[0].0 - end * 0.04..ticks[ticks.len() - 1].0 + end * 0.04;
        Self {
            title: if is_log { format!("{title} (log scale)") } else { title.into() },
            ticks,
            range,
            is_log,
            zero,
            infinity,
        }
    }

    pub(super) fn place(&self, value: Value) -> f64 {
        match value {
            Value::Zero => self.zero,
            Value::Positive(log) if self.is_log => log,
            Value::Positive(log) => 10f64.powf(log).round(),
            Value::Infinite => self.infinity,
        }
    }

    /// Whether a line to this value means anything, as it does not to a band.
    pub(super) fn is_on_scale(&self, value: Value) -> bool {
        value.log().is_some() || (value == Value::Zero && !self.is_log)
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
