//! `frogswap model`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::help::SELDOM;
use crate::cli::out_file::{OutFile, refuse_to_replace_input};
use crate::cli::{Answer, misuse};
use crate::output::AtomicFile;
use crate::output::model::{SIGNATURE, write_domain, write_problem, write_promela};
use crate::{Error, Puzzle, Result};

#[derive(Clone, Copy, ValueEnum)]
enum ModelFormat {
    /// domain.pddl and problem.pddl, for a planner
    Pddl,
    /// A model for SPIN, in which reaching the goal violates an assertion
    Promela,
}

#[derive(Args)]
pub(in crate::cli) struct ModelCommand {
    /// The language of the model
    #[arg(long, value_enum)]
    format: ModelFormat,
    /// Where to write: a folder for pddl, or a file for promela
    ///
    /// pddl needs it. Without it, promela goes to standard output.
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
    /// Replace files that this command did not write
    #[arg(long, requires = "out", help_heading = SELDOM)]
    force: bool,
}

impl ModelCommand {
    pub(super) fn run(self, console: &Console) -> Result<Answer> {
        let puzzle = self.choice.one(console)?;
        match self.format {
            ModelFormat::Pddl => self.write_pddl(&puzzle, console)?,
            ModelFormat::Promela => {
                let out = OutFile::new(self.out.as_deref(), self.choice.list_path(), self.force)?;
                out.path.map_or(Ok(()), |path| self.refuse_to_replace_foreign_file(path))?;
                out.write(|out| write_promela(out, &puzzle))?;
            }
        }
        Ok(Answer::Yes)
    }

    fn write_pddl(&self, puzzle: &Puzzle, console: &Console) -> Result<()> {
        let Some(folder) = self.out.as_deref().filter(|folder| *folder != "-") else {
            return Err(misuse("a model in PDDL is two files: give their folder, as in --out model"));
        };
        fs::create_dir_all(folder).map_err(Error::file("create the folder", folder))?;
        let paths = ["domain.pddl", "problem.pddl"].map(|name| folder.join(name));
        for path in &paths {
            refuse_to_replace_input(path, self.choice.list_path())?;
            AtomicFile::check(path)?;
            self.refuse_to_replace_foreign_file(path)?;
        }
        let domain = AtomicFile::create(&paths[0])?.fill(|out| write_domain(out, puzzle))?;
        let problem = AtomicFile::create(&paths[1])?.fill(|out| write_problem(out, puzzle))?;
        // A run that is killed must not leave the domain of one puzzle beside the problem of another.
        problem.vacate()?;
        domain.commit()?;
        problem.commit()?;
        console.remark(format!("Wrote {} and {}", paths[0].display(), paths[1].display()));
        Ok(())
    }

    /// People write models by hand under these very names.
    fn refuse_to_replace_foreign_file(&self, path: &Path) -> Result<()> {
        if self.force || !path.exists() || AtomicFile::is_stream(path)? {
            return Ok(());
        }
        let mut head = Vec::new();
        File::open(path).and_then(|file| file.take(64).read_to_end(&mut head)).map_err(Error::file("read", path))?;
        if head.is_empty() || String::from_utf8_lossy(&head).contains(SIGNATURE) {
            return Ok(());
        }
        let path = path.display();
        Err(misuse(format!(
            "{path} was not written by this command, and would be lost: give another --out, or --force"
        )))
    }
}
