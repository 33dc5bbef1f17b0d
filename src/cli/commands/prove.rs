//! `frogswap prove`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::help::SELDOM;
use crate::cli::misuse;
use crate::cli::out_file::OutFile;
use crate::cli::{Answer, stdout};
use crate::output::{names_standard_output, statement};
use crate::proof::{self, Certificate, Law, NoProof, Proof};
use crate::{Puzzle, Resources, Result, input};

/// A step can keep a board, so this many can take some gigabytes.
const MAX_BUDGET: u64 = 200_000_000;

#[derive(Args)]
// The rules are all that most users choose here, so their flag comes first.
#[command(mut_arg("rules", |rules| rules.help_heading(None).display_order(0)))]
pub(in crate::cli) struct ProveCommand {
    /// Save the proof as a certificate in this JSON file; - prints it in place of the results
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Check a saved certificate, and print what it proves
    ///
    /// The certificate names its own rules, so give no flags for puzzles or rules.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["out", "budget", "Choice"])]
    verify: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// How many steps the search for a proof may take; the default is a few seconds' work
    #[arg(long, value_name = "STEPS", default_value_t = proof::DEFAULT_BUDGET, help_heading = SELDOM)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_BUDGET))]
    budget: u64,
    /// Replace the --out file even if it holds the counts of a study
    #[arg(long, requires = "out", help_heading = SELDOM)]
    force: bool,
}

impl ProveCommand {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<Answer> {
        if let Some(path) = &self.verify {
            return verify(path, resources);
        }
        let out = OutFile::new(self.out.as_deref(), self.choice.list_path(), self.force)?;
        let proof = match self.find(resources, console)? {
            Ok(proof) => proof,
            Err(reason) => {
                let way_out = if matches!(reason, NoProof::OutOfBudget { .. }) { "; raise --budget" } else { "" };
                return say(&format!("{reason}{way_out}\n"), Answer::No);
            }
        };
        let laws = Law::of_each_size(&proof, resources)?;
        resources.check_stop()?;
        if let Some(path) = &self.out {
            let json = Certificate::new(&proof, &laws).to_json();
            if path == "-" || names_standard_output(path) {
                return say(&json, Answer::Yes);
            }
            out.write(|out| Ok(out.write_all(json.as_bytes())?))?;
        }
        say(&theorem(&proof, &laws), Answer::Yes)
    }

    /// A proof covers every size, so chosen puzzles only supply the rules, and must be among those covered.
    fn find(&self, resources: &Resources, console: &Console) -> Result<Result<Proof, NoProof>> {
        // The row that stands in for all sizes may not suit such rules, as it is too short for a ring.
        if self.choice.is_empty()
            && let Some(feature) = self.choice.rule_choice().applied_to(None)?.wider_feature()
        {
            return Ok(Err(NoProof::DoesNotApply(feature)));
        }
        let puzzles = self.choice.all(1..=1, resources, console)?;
        if let Some(feature) = puzzles.iter().find_map(Puzzle::wider_feature) {
            return Ok(Err(NoProof::DoesNotApply(feature)));
        }
        if let Some(other) = puzzles.iter().find(|puzzle| puzzle.one_gap_sides().is_none()) {
            return Ok(Err(NoProof::DoesNotApply(match other.standard_sides() {
                Some(_) => "rows with several gaps",
                None if other.start().is_row() => "rows other than A…A_B…B with its reverse as the goal",
                None => "grids",
            })));
        }
        let rules = puzzles[0].rules();
        if puzzles.iter().any(|puzzle| puzzle.rules() != rules) {
            return Err(misuse(
                "the puzzles have different rules, and a proof covers one rule set: choose it with --rules",
            ));
        }
        proof::prove_within(rules, self.budget, resources)
    }
}

fn verify(path: &Path, resources: &Resources) -> Result<Answer> {
    let text = input::read_file(path, Certificate::MAX_BYTES)?;
    let checked = Certificate::from_json(&text).and_then(|certificate| certificate.verify());
    resources.check_stop()?;
    match checked.map_err(|error| error.at(path.display()))? {
        Ok((proof, laws)) => say(&format!("The certificate is valid.\n{}", theorem(&proof, &laws)), Answer::Yes),
        Err(reason) => say(&format!("The certificate is refused: {reason}\n"), Answer::No),
    }
}

fn theorem(proof: &Proof, laws: &[Law]) -> String {
    let heading = format!(
        "Rows with one gap, under the rules {}. Here a is the number of A pieces, and b the number of B pieces.",
        proof.rules
    );
    let groups = [(heading.as_str(), statement::of_proof(proof))].into_iter().chain(statement::of_laws(laws));
    let paragraphs = groups.filter(|(_, statements)| !statements.is_empty()).map(|(heading, statements)| {
        let statements: Vec<_> = statements.iter().map(ToString::to_string).collect();
        format!("{heading}\n\n{}\n", statements.join("\n"))
    });
    paragraphs.collect::<Vec<_>>().join("\n")
}

fn say(text: &str, answer: Answer) -> Result<Answer> {
    let mut out = stdout();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())?;
    Ok(answer)
}
