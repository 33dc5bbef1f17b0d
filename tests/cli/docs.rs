//! Keeps the README, the manual and the help true.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{project, read, run, run_in};

/// Runs each `$ frogswap …` of a page's `console` blocks, and counts them. The lines below a command
/// are its standard output, then its standard error.
fn replay(page: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let blocks = page.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let arguments =
            ["frogswap ", "cargo run --release -- "].iter().find_map(|program| command.strip_prefix(program)).unwrap();
        let done = run_in(folder.path(), arguments, "").ok();
        assert_eq!(
            (done.out + &done.err).replace('\\', "/").trim_end(),
            shown.replace('\\', "/").trim_end(),
            "{command}"
        );
    }
    examples.len()
}

/// The files under a folder of the project that have this ending.
fn files_under(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(project().join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, ending));
        } else if path.extension().is_some_and(|found| found == ending) {
            files.push(path);
        }
    }
    files
}

/// A page without its code blocks, in which `#` begins no heading.
fn prose_of(page: &Path) -> String {
    read(page).split("```").step_by(2).collect()
}

/// The anchors that GitHub gives to a page's headings.
fn anchors_of(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words.replace(' ', "-").chars().filter(|&sign| sign.is_alphanumeric() || "-_".contains(sign)).collect()
    };
    prose_of(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// Whether a relative link leads to a file that the packaged crate has, and to a heading there if it names one.
fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let Ok(target) = target.canonicalize() else { return false };

    let manifest = read("Cargo.toml");
    let exclusions = manifest.lines().find(|line| line.starts_with("exclude = ")).unwrap();
    let root = project().canonicalize().unwrap();
    let is_packaged = !exclusions.split('"').skip(1).step_by(2).any(|folder| target.starts_with(root.join(folder)));
    is_packaged && (anchor.is_empty() || anchors_of(&target).iter().any(|found| found == anchor))
}

#[test]
fn every_link_leads_somewhere() {
    let mut pages = files_under("docs".as_ref(), "md");
    pages.extend(["README.md", "CHANGELOG.md", "data/README.md"].map(|page| project().join(page)));
    let mut links = Vec::new();
    for page in &pages {
        let prose = prose_of(page);
        for (opening, closing) in [("](", ')'), ("src=\"", '"')] {
            let targets = prose.split(opening).skip(1).map(|rest| rest.split(closing).next().unwrap());
            links.extend(targets.filter(|target| !target.contains("://")).map(|target| (page, target.to_owned())));
        }
    }
    assert!(links.len() > 100, "{}", links.len());
    links.retain(|(page, link)| !leads_somewhere(page, link));
    assert_eq!(links, []);
}

#[test]
fn the_source_names_only_pages_that_exist() {
    let sources: String = files_under("src".as_ref(), "rs").iter().map(read).collect();
    let is_in_a_link = |sign: char| sign.is_ascii_alphanumeric() || "-_.#".contains(sign);
    let links = sources.split("docs/").skip(1).map(|rest| rest.split(|sign| !is_in_a_link(sign)).next().unwrap());
    let links: Vec<_> = links.map(|link| link.trim_end_matches('.')).filter(|link| link.contains(".md")).collect();
    assert!(!links.is_empty());
    for link in links {
        assert!(leads_somewhere(&project().join("docs/commands.md"), link), "{link}");
    }
}

#[test]
fn the_readme_shows_real_output() {
    assert!(replay(&read("README.md")) >= 3);
}

#[test]
fn the_manual_shows_real_output() {
    let pages = fs::read_dir(project().join("docs")).unwrap().map(|entry| read(entry.unwrap().path()));
    assert!(pages.map(|page| replay(&page)).sum::<usize>() >= 5);
}

#[test]
fn every_command_has_an_example_that_works() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["report", "count", "prove", "solve", "check", "graph", "explore", "model", "puzzles", "completions"]
    {
        let help = run(&format!("{command} --help")).ok().out;
        let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  frogswap ")).collect();
        assert!(!examples.is_empty(), "{command}");
        assert!(help.find("\n  frogswap ") < help.find("\nUsage:"), "the examples of {command} come first");
        // The bare `report` is the default study, which has a test of its own.
        for example in examples.iter().filter(|example| **example != "report") {
            run_in(folder.path(), example, "").ok();
        }
    }
    run("completions bash").ends(0, "--jump-over");
}

#[test]
fn the_help_of_count_explains_every_column() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let help = words(&run("count --help").ok().out);
    for column in frogswap::Column::all() {
        assert!(help.contains(&format!("- {column}: ")), "{column}");
    }
    assert!(help.contains("- min_moves: The fewest moves that solve the puzzle"));
}
