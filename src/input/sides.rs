//! Infers the symbols of a board from its layout (one side, the gaps, the other side), or from their names.

use super::spelling;
use super::symbols::{Symbols, Token, WALL, arrow_meaning, gap_rank, plain_meaning};
use crate::puzzle::Cell;

fn is_gap(token: Token) -> bool {
    plain_meaning(token) == Some(Cell::Gap)
}

/// The symbols of a row laid out so. Beside a known gap, a side may be missing.
pub(super) fn of_a_row(tokens: &[Token]) -> Option<Symbols> {
    let runs: Vec<_> = tokens.chunk_by(|x, y| x == y).map(|run| run[0]).take(4).collect();
    let has_zeros_as_gaps = is_binary(tokens);
    let is_gap = |token| is_gap(token) || (has_zeros_as_gaps && token == "0");
    let roles: &[Cell] = match runs[..] {
        _ if runs.contains(&WALL) => return None,
        // In `oo**--`, either of two symbols may be the gap.
        [left, gap, right] if gap != "_" && (is_gap(left) || is_gap(right)) => return None,
        [left, gap, right] if left != right && is_gap(gap) => &[Cell::A, Cell::Gap, Cell::B],
        // In AAABBBX, a side next to its opponent is no gap.
        ["A", "B", _] | ["B", "A", _] | [_, "A", "B"] | [_, "B", "A"] => return None,
        [left, gap, right] if left != right && is_the_likeliest_gap(gap, [left, right], tokens) => {
            &[Cell::A, Cell::Gap, Cell::B]
        }
        [side, gap] if is_gap(gap) && !is_gap(side) => &[Cell::A, Cell::Gap],
        [gap, side] if is_gap(gap) && !is_gap(side) => &[Cell::Gap, Cell::B],
        _ => return None,
    };
    Some(Symbols::new(runs.into_iter().zip(roles.iter().copied())))
}

/// The gap of `BBBWWWE` is at its end. So the symbol in the middle must be the most usual one for a gap, or, if none
/// is usual, stand no more often than either side. `E` may also be east, so `EEOWW` has its gap in the middle.
fn is_the_likeliest_gap(gap: Token, sides: [Token; 2], tokens: &[Token]) -> bool {
    let count = |symbol| tokens.iter().filter(|&&token| token == symbol).count();
    let oddness = |symbol| (gap_rank(symbol).unwrap_or(usize::MAX), count(symbol));
    let is_lone = count(gap) == 1 && sides.iter().all(|&side| count(side) > 1);
    sides.iter().all(|&side| !is_gap(side) && (oddness(gap) <= oddness(side) || (side == "E" && is_lone)))
}

/// Whether `0` and `1` are the only symbols, but for walls. They are then gaps and pieces.
pub(super) fn is_binary(tokens: &[Token]) -> bool {
    tokens.contains(&"0") && tokens.iter().all(|token| ["0", "1", WALL].contains(token))
}

/// The symbols of a grid whose every row and column is laid out so, but for walls. Each side must have two
/// pieces, since a symbol that stands once may be a slip.
pub(super) fn of_a_grid(tokens: &[Token], width: usize) -> Option<Symbols> {
    let mut open = tokens.iter().copied().filter(|&token| token != WALL);
    let (a, b) = (open.next()?, open.next_back()?);
    let gap = open.find(|&token| token != a && token != b)?;
    let is_side = |side: Token| tokens.iter().filter(|&&token| token == side).count() > 1;
    if a == b || !is_side(a) || !is_side(b) || matches!(gap, "A" | "B") || !is_the_likeliest_gap(gap, [a, b], tokens) {
        return None;
    }
    let symbols = Symbols::new([(a, Cell::A), (gap, Cell::Gap), (b, Cell::B)]);
    let cells: Vec<_> = tokens.iter().map(|token| symbols.cell(token)).collect::<Option<_>>()?;
    let is_in_order = |first: usize, stride: usize, length: usize| {
        cells[first..].iter().step_by(stride).take(length).filter(|&&cell| cell != Cell::Wall).is_sorted()
    };
    let rows_are = (0..cells.len()).step_by(width).all(|first| is_in_order(first, 1, width));
    (rows_are && (0..width).all(|first| is_in_order(first, width, usize::MAX))).then_some(symbols)
}

/// The symbols of a board of one colour, in ones and zeros.
pub(super) fn by_digits(tokens: &[Token]) -> Option<Symbols> {
    is_binary(tokens).then(|| Symbols::new([("1", Cell::A), ("0", Cell::Gap)]))
}

/// The symbols of a board whose pieces are arrows, and whose one other symbol is therefore the gap.
pub(super) fn by_arrows(tokens: &[Token]) -> Option<Symbols> {
    let mut kinds = spelling::kinds(tokens, 5);
    kinds.retain(|&token| token != WALL);
    let roles: Vec<_> = kinds.iter().map(|token| arrow_meaning(token).unwrap_or(Cell::Gap)).collect();
    let count = |role| roles.iter().filter(|&&other| other == role).count();
    let has_both_sides = count(Cell::A) == 1 && count(Cell::B) == 1;
    let has_a_plain_gap = kinds.len() == 2 && kinds.iter().any(|token| is_gap(token));
    (count(Cell::Gap) == 1 && (has_both_sides || has_a_plain_gap)).then(|| Symbols::new(kinds.into_iter().zip(roles)))
}

/// The symbols of a board in red and blue, where red is `A` wherever it stands.
pub(super) fn by_colour(tokens: &[Token]) -> Option<Symbols> {
    let names = [("R", "B"), ("RED", "BLUE")].into_iter();
    let mut all = names.map(|(red, blue)| Symbols::new([(red, Cell::A), (blue, Cell::B)]));
    all.find(|symbols| tokens.iter().all(|token| symbols.cell(token).is_some()))
}
