//! `frogswap graph`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::choice::Choice;
use crate::cli::console::Console;
use crate::cli::misuse;
use crate::cli::stdout;
use crate::engine::MoveGraph;
use crate::output::AtomicFile;
use crate::output::export::{self, Format, Only, View};
use crate::output::picture::{MAX_BOARDS_DRAWN, too_large_to_draw};
use crate::{Resources, Result};

#[derive(Args)]
pub(in crate::cli) struct Graph {
    /// What to write [default: by the ending of --out, or else dot]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write to this file rather than to standard output
    #[arg(long, value_name = "FILE")]
    pub(super) out: Option<PathBuf>,
    /// Leave out the boards of games that are lost
    #[arg(long, value_enum, value_name = "PART")]
    only: Option<Only>,
    #[command(flatten)]
    choice: Choice,
}

impl Graph {
    pub(super) fn run(self, resources: &Resources, console: &Console) -> Result<()> {
        let puzzle = self.choice.one(console)?;
        let path = self.out.as_deref().filter(|path| *path != "-");
        let format = match (self.format, path.and_then(Path::extension)) {
            (Some(format), _) => format,
            (None, None) => Format::Dot,
            (None, Some(ending)) => clap::ValueEnum::from_str(&ending.to_string_lossy(), true)
                .map_err(|_| misuse(format!("the ending .{} names no format: give --format", ending.display())))?,
        };
        path.map(AtomicFile::check).transpose()?;
        if format == Format::Png && path.is_none() && std::io::IsTerminal::is_terminal(&std::io::stdout()) {
            return Err(misuse("a PNG cannot be shown on the terminal: give --out graph.png"));
        }

        // A whole graph that is too large to draw is refused before it is built.
        let draws_all = matches!(format, Format::Svg | Format::Png) && self.only.is_none();
        let max_states = if draws_all { MAX_BOARDS_DRAWN as u64 } else { u64::MAX };
        let graph = MoveGraph::build_within(&puzzle, max_states, resources)?.ok_or_else(too_large_to_draw)?;
        let view = View::new(&graph, self.only, resources)?;
        console.clear();
        let write = |out: &mut dyn Write| export::write(out, format, &view, resources);
        if let Some(path) = path {
            return AtomicFile::create(path)?.fill(write)?.commit();
        }
        let mut out = stdout();
        write(&mut out)?;
        Ok(out.flush()?)
    }
}
