//! The formulas that were found for a study's columns, in words.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::Statement;
use super::proof::of_formula;
use super::scope::conditions;
use crate::findings::{Basis, Design, Findings, Fit, Guess};
use crate::output::formula;
use crate::output::math::Math;
use crate::output::prose::{Prose, prose};
use crate::proof::Law;
use crate::text::listed;

/// A statement for each formula, and then one for all the fits that found none.
pub(crate) fn of_fits(Findings { design, fits, .. }: &Findings) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut in_vain = Vec::new();
    for fit in fits {
        match (&fit.law, &fit.guess) {
            (Some(law), _) => statements.push(of_law(design, fit, law)),
            (None, Some(guess)) => statements.push(of_guess(design, fit, guess)),
            (None, None) => in_vain.push(fit),
        }
    }
    statements.extend(of_fits_in_vain(design, &in_vain));
    statements
}

fn of_law(design: &Design, fit: &Fit, law: &Law) -> Statement {
    Statement::new(Basis::Proved, of_formula(law).text.then(conditions(design, &fit.fixed)))
        .because(prose![Prose::command("frogswap prove"), " shows why it holds at every size."])
        .explaining_fibonacci(law.formula.iter().map(|(formula, _)| formula))
}

/// `No formula in N was found for states or edges with gaps = 2, nor for solutions with gaps = 3.`
fn of_fits_in_vain(design: &Design, fits: &[&Fit]) -> Option<Statement> {
    let variable = fits.first()?.variable.symbol();
    let mut columns_by_line = BTreeMap::<_, Vec<_>>::new();
    for fit in fits {
        columns_by_line.entry(&fit.fixed).or_default().push(fit.column);
    }
    let mut lines_by_columns = IndexMap::<_, Vec<_>>::new();
    for (fixed, columns) in columns_by_line {
        lines_by_columns.entry(columns).or_default().push(conditions(design, fixed));
    }
    let clause = |(columns, lines): (&Vec<_>, &Vec<_>)| format!("for {}{}", listed(columns, "or"), lines.join(" or"));
    let clauses: Vec<_> = lines_by_columns.iter().map(clause).collect();
    Some(Statement::new(Basis::Undecided, format!("No formula in {variable} was found {}.", clauses.join(", nor "))))
}

fn of_guess(design: &Design, fit @ &Fit { step, offset, .. }: &Fit, guess: &Guess) -> Statement {
    let (variable, conditions) = (fit.variable.symbol(), conditions(design, &fit.fixed));
    let mut subject = Math::name(fit.column.name()).of(Math::name(variable));
    if fit.is_reciprocal {
        subject = Math::number(1).over(subject);
    }
    let at = |k: usize| step * k + offset;
    let (form, recurrence) = (guess.formula.closed_form.as_ref(), &guess.formula.recurrence);
    let (equation, from) = match (form, form.and_then(|form| form.stretched(step, offset))) {
        (Some(form), Some(polynomial)) => {
            (prose![subject.spaced("=", formula::closed_form(&polynomial, variable))], form.from)
        }
        (Some(form), None) if step == 1 => {
            (prose![subject.spaced("=", formula::closed_form(form, variable))], form.from)
        }
        (Some(form), None) => {
            let index = format!(
                ", where {variable} = {step}·k{}",
                if offset > 0 { format!(" + {offset}") } else { String::new() }
            );
            (prose![subject.spaced("=", formula::closed_form(form, "k")), index], form.from)
        }
        (None, _) => {
            (prose![subject, " obeys ", formula::recurrence(recurrence, "x", variable, step)], recurrence.from())
        }
    };
    let domain = match step {
        1 => format!("{variable} ≥ {from}"),
        2 => format!("{} {variable} ≥ {}", ["even", "odd"][offset], at(from)),
        _ => format!("{variable} = {}, {}, {} and so on", at(from), at(from + 1), at(from + 2)),
    };
    let [fitted, confirmed] =
        [&guess.fitted, &guess.confirmed].map(|ks| format!("{} to {}", at(*ks.start()), at(*ks.end())));
    Statement::new(Basis::Fitted, prose![equation, format!(", for {domain}{conditions}")])
        .because(format!("Found from {variable} = {fitted}, and confirmed on {confirmed}, which were held out."))
        .explaining_fibonacci([&guess.formula])
}
