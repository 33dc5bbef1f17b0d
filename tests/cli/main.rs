//! Drives the real binary, as a user or a script would.

mod as_typed;
mod charts;
mod check;
mod constructions;
mod count;
mod defaults;
mod docs;
mod explore;
mod family;
mod family_pictures;
mod files;
mod findings;
mod goals;
mod graph;
mod grids;
mod known_counts;
mod limits;
mod model;
mod prove;
mod released;
mod report;
mod resume;
mod short_solutions;
#[cfg(unix)]
mod signals;
mod solve;
mod stored;
mod tables;
mod time_limit;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

type Row = HashMap<String, String>;

struct Run {
    status: i32,
    bytes: Vec<u8>,
    out: String,
    err: String,
}

/// Runs a command line, quoted as for a shell, in a folder and with some standard input.
fn run_in(folder: &Path, line: &str, input: &str) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_frogswap"));
    command.args(shlex::split(line).unwrap()).current_dir(folder).write_stdin(input).output().unwrap().into()
}

/// Runs a script, in which `frogswap` is the binary under test.
#[cfg(unix)]
fn shell(folder: &Path, script: &str) -> Run {
    let home = Path::new(env!("CARGO_BIN_EXE_frogswap")).parent().unwrap();
    let path = format!("{}:{}", home.display(), std::env::var("PATH").unwrap());
    std::process::Command::new("sh").args(["-c", script]).env("PATH", path).current_dir(folder).output().unwrap().into()
}

impl From<std::process::Output> for Run {
    fn from(output: std::process::Output) -> Self {
        let (out, err) =
            (String::from_utf8_lossy(&output.stdout).into_owned(), String::from_utf8(output.stderr).unwrap());
        Self { status: output.status.code().unwrap(), bytes: output.stdout, out, err }
    }
}

fn run(line: &str) -> Run {
    run_in(&project(), line, "")
}

impl Run {
    #[track_caller]
    fn ok(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.err);
        self
    }

    /// Asserts the exit status, and a text on either stream.
    #[track_caller]
    fn ends(self, status: i32, saying: &str) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        assert!(self.out.contains(saying) || self.err.contains(saying), "no {saying:?} in: {}{}", self.out, self.err);
        self
    }
}

fn project() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(project().join(path)).unwrap()
}

/// All that a folder holds, hidden or not, in order.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn rows(csv: &str) -> Vec<Row> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// The rows of `count` with these flags.
fn counted(flags: &str) -> Vec<Row> {
    rows(&run(&format!("count --format csv {flags}")).ok().out)
}

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

/// The text of an SVG, which must be well formed and hold no script.
fn svg_text(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    assert!(document.descendants().all(|node| !node.has_tag_name("script")));
    document
        .descendants()
        .filter(roxmltree::Node::is_text)
        .filter_map(|node| node.text())
        .collect::<Vec<_>>()
        .join("\n")
}
