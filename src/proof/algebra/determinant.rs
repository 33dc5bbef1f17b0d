//! The determinant of a matrix of polynomials.

use super::Polynomial;

/// Bareiss's elimination, in which every division is exact: O(n³) products of minors.
pub(crate) fn determinant(mut rows: Vec<Vec<Polynomial>>) -> Polynomial {
    let (mut last_pivot, mut is_negated) = (Polynomial::one(), false);
    for column in 0..rows.len() {
        let Some(chosen) = (column..rows.len()).find(|&row| !rows[row][column].is_zero()) else {
            return Polynomial::default();
        };
        rows.swap(column, chosen);
        is_negated ^= chosen != column;

        let (above, below) = rows.split_at_mut(column + 1);
        let pivot_row = &above[column];
        for row in below {
            for later in column + 1..row.len() {
                let cross = &pivot_row[column] * &row[later] - &(&row[column] * &pivot_row[later]);
                row[later] = cross.divided_by(&last_pivot).expect("by Sylvester's identity the quotient is a minor");
            }
        }
        last_pivot = pivot_row[column].clone();
    }
    if is_negated { Polynomial::default() - &last_pivot } else { last_pivot }
}
