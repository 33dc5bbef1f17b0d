//! Axes that take any count: zero, negative, infinite, or hundreds of digits long.
//!
//! plotters' own log axis hangs or misleads on such values, so logarithms go on a linear one.

use std::collections::BTreeSet;
use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use super::magnitude::{Magnitude, power_of_ten};
use super::text::text_width;
use crate::text::grouped;

const MAX_TICKS: f64 = 8.0;
/// The least space between two labels.
const LABEL_GAP: u32 = 20;
/// The room beyond each end of a scale, for a marker or an arrow that stands there.
const PADDING: u32 = 40;

/// What an axis of counts measures.
#[derive(Clone, Copy)]
pub(crate) struct Unit<'a> {
    pub(crate) name: &'a str,
    /// The scale is linear if no value has more digits than this, or is a small fraction, and else logarithmic.
    pub(crate) linear_digits: u32,
}

impl<'a> Unit<'a> {
    pub(crate) const fn new(name: &'a str, linear_digits: u32) -> Self {
        Self { name, linear_digits }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    Linear,
    Log,
    /// It runs both ways from 0. The power of ten with the exponent `least` is a step from there.
    SignedLog {
        least: i32,
    },
    /// The exponent itself is on a log scale, so that a few giants do not squeeze the rest together.
    DoubleLog,
}

impl Scale {
    fn fitting(values: &[Magnitude], linear_digits: u32) -> Self {
        let mut logs: Vec<_> = values.iter().filter_map(|value| value.log()).collect();
        logs.sort_by(f64::total_cmp);
        let Some(&top) = logs.last() else { return Self::Linear };
        // A linear scale would draw a small fraction as 0.
        let is_wide = top >= f64::from(linear_digits) || logs[0] < -1.0;
        if values.iter().any(|value| matches!(value, Magnitude::Negative(_))) {
            if is_wide { Self::SignedLog { least: logs[0].min(0.0).floor() as i32 } } else { Self::Linear }
        } else if logs[0] >= 0.0 && top > 40.0 && top > 10.0 * logs[logs.len() / 2] {
            Self::DoubleLog
        } else if is_wide || top < 0.0 {
            Self::Log
        } else {
            Self::Linear
        }
    }

    /// Gives `None` for a value that the scale has no place for.
    fn place(self, value: Magnitude) -> Option<f64> {
        Some(match (self, value) {
            (Self::Linear | Self::SignedLog { .. }, Magnitude::Zero) => 0.0,
            (_, Magnitude::Negative(log)) => -self.place(Magnitude::Positive(log))?,
            (Self::Linear, Magnitude::Positive(log)) => (10f64.powf(log) * 1e3).round() / 1e3,
            (Self::Log, Magnitude::Positive(log)) => log,
            (Self::SignedLog { least }, Magnitude::Positive(log)) => log - f64::from(least) + 1.0,
            (Self::DoubleLog, Magnitude::Positive(log)) => log.ln_1p(),
            _ => return None,
        })
    }

    /// Round places that take in `low` and `high`, between which lies 0.
    fn ticks(self, low: f64, high: f64) -> Vec<(f64, String)> {
        let high = if high > low { high } else { 1.0 };
        let step = round_step(high - low);
        let steps = ((low / step + 1e-9).floor() as i32..=(high / step - 1e-9).ceil() as i32)
            .map(|index| f64::from(index) * step);
        let signed = |tick: f64, size: String| (tick, if tick < 0.0 { format!("−{size}") } else { size });
        match self {
            Self::Linear => steps.map(|tick| signed(tick, grouped(tick.abs()))).collect(),
            Self::Log => steps.map(|tick| (tick, power_of_ten(tick as i64))).collect(),
            Self::SignedLog { least } => {
                let size = |tick: f64| {
                    if tick == 0.0 { "0".into() } else { power_of_ten(tick.abs() as i64 - 1 + i64::from(least)) }
                };
                steps.map(|tick| signed(tick, size(tick))).collect()
            }
            Self::DoubleLog => {
                let logs = (0..).flat_map(|decade| [1.0, 3.0].map(|digit| digit * 10f64.powi(decade)));
                let logs = [0.0].into_iter().chain(logs.take_while(|log| *log < high.exp_m1() * 10.0 / 3.0));
                logs.map(|log| (log.ln_1p(), power_of_ten(log as i64))).collect()
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct Axis {
    pub(super) title: String,
    pub(super) ticks: Vec<(f64, String)>,
    /// All that is drawn. It is wider than the scale once the axis is [fitted](Self::fitted).
    range: Range<f64>,
    scale: Scale,
    /// Whether anything can stand at the very ends of the scale.
    is_padded: bool,
    /// A value that has no place on the scale, such as infinity, stands in a band beyond its ends. The band gets its
    /// place when the axis is fitted.
    bands: Vec<(Magnitude, f64)>,
}

impl Axis {
    /// An axis of whole numbers, which are `low` and `high` at its ends.
    pub(crate) fn whole(title: &str, low: u64, high: u64) -> Self {
        let (low, high) = (low as f64, high as f64);
        let step = round_step(high - low);
        let ticks = (0..).map(|index| ((low / step).ceil() + f64::from(index)) * step).take_while(|&tick| tick <= high);
        Self {
            title: title.into(),
            ticks: ticks.map(|tick| (tick, grouped(tick))).collect(),
            range: if low < high { low..high } else { low - 1.0..high + 1.0 },
            scale: Scale::Linear,
            is_padded: true,
            bands: Vec::new(),
        }
    }

    /// An axis for these whole numbers. If they are few, and no two are close, each has a tick.
    pub(crate) fn over(title: &str, values: impl Iterator<Item = usize>) -> Self {
        let values = Vec::from_iter(BTreeSet::from_iter(values.map(|value| value as u64)));
        let (low, high) = (values.first().copied().unwrap_or(0), values.last().copied().unwrap_or(0));
        let mut axis = Self::whole(title, low, high);
        if values.windows(2).all(|pair| (pair[1] - pair[0]) * 20 >= high - low) {
            axis.ticks = values.iter().map(|&value| (value as f64, grouped(value))).collect();
        }
        axis
    }

    /// The labels stand at 0, 1 and so on, each in the middle of a stretch of length 1.
    pub(super) fn labelled(title: &str, labels: impl Iterator<Item = String>) -> Self {
        let ticks: Vec<_> = labels.enumerate().map(|(index, label)| (index as f64, label)).collect();
        Self { range: -0.5..ticks.len() as f64 - 0.5, ticks, is_padded: false, ..Self::whole(title, 0, 0) }
    }

    /// The same axis, showing places that are higher by `distance`.
    pub(super) fn shifted(&self, distance: f64) -> Self {
        Self { range: self.range.start + distance..self.range.end + distance, ..self.clone() }
    }

    pub(super) fn counts(unit: Unit, values: &[Magnitude]) -> Self {
        let scale = Scale::fitting(values, unit.linear_digits);
        let places = values.iter().filter_map(|&value| scale.place(value));
        let ticks = scale.ticks(places.clone().fold(0.0, f64::min), places.fold(0.0, f64::max));
        let off_the_scale = [Magnitude::Zero, Magnitude::NoSolution, Magnitude::Infinite]
            .into_iter()
            .filter(|value| values.contains(value) && scale.place(*value).is_none());
        let title = match scale {
            Scale::Linear => unit.name.into(),
            Scale::Log | Scale::SignedLog { .. } => format!("{} (log scale)", unit.name),
            Scale::DoubleLog => format!("{} (double log scale)", unit.name),
        };
        let range = ticks[0].0..ticks[ticks.len() - 1].0;
        Self { title, ticks, range, scale, is_padded: true, bands: off_the_scale.map(|value| (value, 0.0)).collect() }
    }

    /// The values that have no place on the scale, with their labels.
    pub(super) fn bands(&self) -> impl Iterator<Item = (Magnitude, &'static str)> {
        self.bands.iter().map(|&(value, _)| match value {
            Magnitude::NoSolution => (value, "none"),
            Magnitude::Infinite => (value, "infinite"),
            _ => (value, "0"),
        })
    }

    pub(super) fn widest_label(&self) -> u32 {
        let on_the_scale = self.ticks.iter().map(|(_, label)| text_width(label));
        on_the_scale.chain(self.bands().map(|(_, label)| text_width(label))).max().unwrap_or(0)
    }

    /// The axis as it is drawn at this length: with room for its bands, and with labels that stand apart and do not
    /// pass its ends. `extent` gives the room that a label takes along it.
    pub(super) fn fitted(&self, length: u32, extent: impl Fn(&str) -> u32) -> Self {
        let widest = self.ticks.iter().map(|(_, label)| extent(label)).max().unwrap_or(0);
        let padding = f64::from(if self.is_padded { PADDING.max(widest / 2) } else { 0 });
        let room_of_band = |label| f64::from(extent(label) + LABEL_GAP * 3 / 2);
        let taken = 2.0 * padding + self.bands().map(|(_, label)| room_of_band(label)).sum::<f64>();
        let unit = (self.range.end - self.range.start) / (f64::from(length) - taken).max(1.0);
        let (mut low, mut high) = (self.range.start - padding * unit, self.range.end + padding * unit);

        let mut ticks = self.ticks_apart(f64::from(widest + LABEL_GAP) * unit);
        ticks.retain(|(tick, label)| self.is_padded || tick + f64::from(extent(label) / 2) * unit <= high);
        let mut bands = Vec::new();
        for (value, label) in self.bands() {
            let (end, way) = if value == Magnitude::Zero { (&mut low, -1.0) } else { (&mut high, 1.0) };
            let room = way * room_of_band(label) * unit;
            bands.push((value, *end + room / 2.0));
            ticks.push((*end + room / 2.0, label.into()));
            *end += room;
        }
        Self { ticks, bands, range: low..high, ..self.clone() }
    }

    /// Every tick, or every second one and so on, whichever first leaves this distance between them. One at 0 stays.
    fn ticks_apart(&self, distance: f64) -> Vec<(f64, String)> {
        let origin = self.ticks.iter().position(|&(tick, _)| tick == 0.0).unwrap_or(0);
        let every = |stride: usize| Vec::from_iter(self.ticks.iter().skip(origin % stride).step_by(stride).cloned());
        let are_apart = |ticks: &Vec<(f64, String)>| ticks.windows(2).all(|pair| pair[1].0 - pair[0].0 >= distance);
        (1..).map(every).find(are_apart).unwrap_or_default()
    }

    /// The value must be among those that the axis was made for. A band has its place only on a fitted axis.
    pub(super) fn place(&self, value: Magnitude) -> f64 {
        let in_band = || self.bands.iter().find(|(other, _)| *other == value).map(|&(_, place)| place);
        self.scale.place(value).or_else(in_band).expect("every value has a place or a band")
    }

    /// How far along the scale a place is, from 0 to 1, on an axis that was not fitted.
    pub(super) fn share(&self, place: f64) -> f64 {
        (place - self.range.start) / (self.range.end - self.range.start)
    }

    /// Whether a line to this value means anything, as it does not to a band.
    pub(super) fn is_on_scale(&self, value: Magnitude) -> bool {
        self.scale.place(value).is_some()
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that gives few enough ticks.
fn round_step(span: f64) -> f64 {
    let steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    steps.into_iter().find(|step| span / step <= MAX_TICKS).unwrap_or(span)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_fractions_of_either_sign_stand_apart() {
        let [positive, negative] = [Magnitude::Positive, Magnitude::Negative];
        for rising in [
            [positive(-4.0), positive(-3.0), positive(0.0)],
            [negative(-2.5), negative(-3.5), Magnitude::Zero],
            [negative(-3.0), positive(-3.0), positive(0.5)],
        ] {
            let axis = Axis::counts(Unit::new("chance", 3), &rising);
            let shares = rising.map(|value| axis.share(axis.place(value)));
            assert!(shares.windows(2).all(|pair| pair[1] - pair[0] > 0.1), "{rising:?}: {shares:?}");
        }
    }
}
