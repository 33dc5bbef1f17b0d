//! Whole numbers as a spreadsheet writes them again.

use super::fault::StoreFault;
use crate::Column;

/// What stands between groups of three digits, in one language or another.
const GROUP_MARKS: [char; 7] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// A spreadsheet keeps this many digits of a number, and writes zeros for the rest.
const KEPT_DIGITS: usize = 15;

/// A true count ends in this many zeros once in a million times.
const TELLING_ZEROS: usize = 6;

/// Whether a spreadsheet has rounded a number.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Rounding {
    None,
    /// It has only zeros past the digits that are kept, as one true count of sixteen digits in ten has too.
    Possible,
    Certain,
}

impl Rounding {
    pub(super) fn of(digits: &str) -> Self {
        let rest = digits.get(KEPT_DIGITS..).unwrap_or_default();
        match rest.len() {
            _ if rest.bytes().any(|digit| digit != b'0') => Self::None,
            0 => Self::None,
            1..TELLING_ZEROS => Self::Possible,
            _ => Self::Certain,
        }
    }
}

/// The bare digits of `24,886,673` or `72.00`. `None` if the text is no whole number.
pub(super) fn digits(column: Column, text: &str) -> Result<Option<String>, StoreFault> {
    let rounded = || StoreFault::Rounded { column, text: text.into() };
    if let Some((first, rest, exponent)) = scientific(text) {
        // It is exact if it shows every digit: 7.2E+01, but not 7E+01.
        let (shown, decimals) =
            rest.split_at_checked(exponent).filter(|_| exponent < KEPT_DIGITS).ok_or_else(rounded)?;
        return Ok(decimals.trim_matches('0').is_empty().then(|| format!("{first}{shown}")));
    }
    let without_decimals =
        text.rsplit_once(['.', ',']).filter(|(_, end)| is_digits(end) && end.trim_matches('0').is_empty());
    match (ungrouped(text), without_decimals.and_then(|(whole, _)| ungrouped(whole))) {
        // With one mark, 72.000 is either. With the same mark twice, 1,072,000 has no decimals.
        (Some(_), Some(whole)) if whole.len() <= 3 => Err(StoreFault::Ambiguous { column, text: text.into() }),
        (Some(digits), _) => Ok(Some(digits)),
        // Decimals show that the number was floating point.
        (None, Some(whole)) if whole.len() > KEPT_DIGITS => Err(rounded()),
        (None, whole) => Ok(whole),
    }
}

/// The digit before the point, those after it, and the exponent of `1.52E+62`.
fn scientific(text: &str) -> Option<(&str, &str, usize)> {
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let (first, rest) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let is_number = first.len() == 1 && is_digits(&format!("{first}{rest}"));
    is_number.then_some((first, rest, exponent.parse().ok()?))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn ungrouped(text: &str) -> Option<String> {
    let Some(mark) = text.chars().find(|c| GROUP_MARKS.contains(c)) else {
        return is_digits(text).then(|| text.into());
    };
    let groups: Vec<_> = text.split(mark).collect();
    let leads_well = groups[0].len() <= 3 && !groups[0].starts_with('0');
    let is_grouped = leads_well && groups[1..].iter().all(|group| group.len() == 3);
    (is_grouped && groups.iter().all(|group| is_digits(group))).then(|| groups.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_zeros_past_the_fifteenth_digit_tell_of_rounding() {
        let found = ["", "7", "0070", "0", "00000", "000000"].map(|end| Rounding::of(&format!("123456789012340{end}")));
        assert_eq!(
            found,
            [Rounding::None, Rounding::None, Rounding::None, Rounding::Possible, Rounding::Possible, Rounding::Certain]
        );
    }

    #[test]
    fn marks_and_decimals_come_off_where_one_reading_is_a_whole_number() {
        for (text, expected) in [
            ("72", Some("72")),
            ("72.0", Some("72")),
            ("72,00", Some("72")),
            ("0.000", Some("0")),
            ("1.234", Some("1234")),
            ("1,072,000", Some("1072000")),
            ("1,072.000", Some("1072")),
            ("24\u{202f}886\u{202f}673,00", Some("24886673")),
            ("2E+00", Some("2")),
            ("7,20E+01", Some("72")),
            ("7.25E+01", None),
            ("72.5", None),
            ("12,34,567", None),
            ("-1", None),
            ("1e", None),
            ("infinite", None),
        ] {
            assert_eq!(digits(Column::States, text).unwrap().as_deref(), expected, "{text}");
        }
        assert!(matches!(digits(Column::States, "72.000"), Err(StoreFault::Ambiguous { .. })));
        for text in ["1.52E+62", "1,52e62", "7E+01", "1E+400", "1.234567890123457E+15", "9007199254740992.0"] {
            assert!(matches!(digits(Column::States, text), Err(StoreFault::Rounded { .. })), "{text}");
        }
    }
}
