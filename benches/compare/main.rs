//! `cargo bench` runs every comparison, and `cargo bench -- sweep` those whose names contain "sweep".

mod any_board;
mod baselines;
mod frogs;
mod measure;
mod planner;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use measure::{Contender, compare};

/// Unless the variable `ROUNDS` says otherwise.
const ROUNDS: usize = 5;

const SQUARE: &str = "AAAAA/AAAAA/AA_BB/BBBBB/BBBBB";
const TRANSPOSED_7X7: &str = "AAAABBB/AAAABBB/AAAABBB/AAA_BBB/AAABBBB/AAABBBB/AAABBBB";

const SHORTEST: &str = "min_moves,shortest_solutions";
const PATHS: &str = "min_moves,shortest_solutions,solutions";

/// A row of `data/counts.csv`: the states, then the edges and the dead ends.
fn known(name: &str) -> Vec<&'static str> {
    let mut rows = include_str!("../../data/counts.csv").lines().map(|line| line.split(',').collect::<Vec<_>>());
    rows.find(|row| row[0] == name).unwrap_or_else(|| panic!("{name} has no known counts"))[1..4].to_vec()
}

fn states(name: &str) -> u64 {
    known(name)[0].parse().expect("states are a number")
}

/// This program again, as one of the baselines.
fn baseline_on(library: &str, puzzle: &str, states: u64) -> Contender {
    Contender {
        program: std::env::current_exe().expect("a benchmark knows its own path"),
        arguments: vec!["baseline".into(), library.into(), puzzle.into()],
        label: format!("{library}, {puzzle}"),
        answer: format!("{states} states"),
        units: None,
        rest: Duration::ZERO,
    }
}

fn baseline(library: &str, rules: &str, n: usize) -> Contender {
    let name = format!("{rules}-{n}");
    baseline_on(library, &name, states(&name))
}

/// Both general libraries on a board, and then what users type: the states alone, and plain `count`.
fn off_the_row(board: &str, states: u64, min_moves: u64) -> Vec<Contender> {
    let puzzle = format!("--start {board}");
    vec![
        baseline_on("stateright", board, states),
        baseline_on("pathfinding", board, states),
        frogswap(&columns_of(&puzzle, "states"), &format!("\n{states}\n")),
        frogswap(&format!("count {puzzle} --format csv"), &format!(",{min_moves},")),
    ]
}

/// The flags for Dudeney's numbered frogs, on `straight` lines or a `ring`.
fn frogs(frogs: usize, lines: &str) -> String {
    format!("--start _{} --numbered --goal reverse-pieces --rules reversible --lines {lines}", "A".repeat(frogs))
}

/// Work that no baseline can do, beside a yardstick: the model checker on the 5×5 board.
fn beyond_the_baselines(jobs: &[(impl AsRef<str>, &str)]) -> Vec<Contender> {
    let jobs = jobs.iter().map(|(command, answer)| frogswap(command.as_ref(), answer));
    [baseline_on("stateright", SQUARE, states("beem-frogs-4"))].into_iter().chain(jobs).collect()
}

fn columns_of(puzzle: &str, columns: &str) -> String {
    format!("count {puzzle} --columns {columns} --format csv")
}

/// `auto`, and then the engines that could have been named. None of them should be much over twice as quick.
fn choice(puzzle: &str, columns: &str, engines: &[&str], min_moves: u64) -> Vec<Contender> {
    let by = |engine: &&str| {
        frogswap(&columns_of(&format!("{puzzle} --engine {engine}"), columns), &format!("\n{min_moves}"))
    };
    ["auto"].iter().chain(engines).map(by).collect()
}

fn against_a_planner(folder: &Path) -> io::Result<Vec<Contender>> {
    let planner = planner::on_square(5, 47, folder)?;
    Ok(planner.map(|planner| vec![planner, frogswap("solve --grid 5x5", "47 moves")]).unwrap_or_default())
}

/// On two threads, like the model checker, unless the command says otherwise.
fn frogswap(command: &str, answer: &str) -> Contender {
    let threads = if command.contains("--threads") { "" } else { " --threads 2" };
    let arguments = format!("{command}{threads}").split(' ').map(String::from).collect();
    Contender {
        program: env!("CARGO_BIN_EXE_frogswap").into(),
        arguments,
        label: command.into(),
        answer: answer.into(),
        units: None,
        rest: Duration::ZERO,
    }
}

fn count(flags: &str, name: &str) -> Contender {
    let mut contender = frogswap(&format!("count {flags}"), &format!(",{},", known(name).join(",")));
    contender.arguments.push("--format=csv".into());
    contender
}

fn with_path(mut contender: Contender, path: &Path) -> Contender {
    contender.arguments.push(path.display().to_string());
    contender
}

fn batch(folder: &Path, attempts: u64) -> io::Result<Contender> {
    let kinds = [
        r#""n": 3, "moves": "3 5 6 4 2 1 3 5 7 6 4 2 3 5 4""#,
        r#""n": 50, "moves": [["R", 49, 50], ["R", 48, 49]]"#,
        r#""start": "AAAAA/AA_BB/BBBBB", "moves": []"#,
        r#""n": 2, "moves": "My answer: [['R', 0, 2]]""#,
    ];
    let path = folder.join(format!("{attempts}.jsonl"));
    let mut file = BufWriter::new(File::create(&path)?);
    (0..attempts).zip(kinds.iter().cycle()).try_for_each(|(id, kind)| writeln!(file, r#"{{"id": {id}, {kind}}}"#))?;
    file.flush()?;
    let each = format!("{},{:03}", attempts / 4000, attempts / 4 % 1000);
    let answer = format!("{each} solved, {each} unfinished, {each} lost, {each} illegal, 0 unreadable");
    let contender = with_path(frogswap("check --format json --threads 2 --batch", &answer), &path).per(attempts);
    Ok(Contender { label: format!("check --batch, {attempts} attempts"), ..contender })
}

/// One long reply, of repeats that each begin a move or a list, and then its answer. Its cost is given for each byte.
fn long_reply(folder: &Path, repeats: usize) -> io::Result<Contender> {
    let kinds = ["((A,1,2) ", "{a:'", "[[A,0,1]] ", "A_B->_AB ", "A A ", "1 2 3. ", "1 to ", "Step 1: so on\n", "<b>x"];
    let path = folder.join(format!("reply-{repeats}.jsonl"));
    // The reply is never held whole, since a child's peak memory is at least that of the process that started it.
    let mut file = BufWriter::new(File::create(&path)?);
    write!(file, r#"{{"n": 1, "moves": ""#)?;
    for kind in kinds {
        let escaped = kind.replace('\n', r"\n");
        (0..repeats).try_for_each(|_| write!(file, "{escaped}"))?;
        write!(file, r"\n")?;
    }
    write!(file, r#"\nAnswer: 3 1 2"}}"#)?;
    file.flush()?;
    let bytes = path.metadata()?.len();
    let contender = with_path(frogswap("check --threads 2 --batch", "1 solved"), &path).per(bytes);
    Ok(Contender { label: format!("check, one reply of {bytes} bytes"), ..contender })
}

fn comparisons(folder: &Path) -> io::Result<Vec<(&'static str, Vec<Contender>)>> {
    let per_board = |flags: &str, name: &str| count(flags, name).per(states(name));
    let graph = || per_board("--n 20 --engine graph", "classic-20");
    let sweep = |flags: &str| count(&format!("--n 22 --engine sweep{flags}"), "classic-22");
    // The kernels serve the layers, which alone run when only paths are wanted.
    let tuned = |flags: &str| frogswap(&columns_of(&format!("--n 24 --engine sweep {flags}"), PATHS), "\n624,2,2");
    let solve = |n: u64, moves: &str| frogswap(&format!("solve --n {n} --format cells"), moves).per(n * (n + 2));
    Ok(vec![
        (
            "graph",
            vec![
                baseline("petgraph", "classic", 20).per(states("classic-20")),
                graph(),
                // The run before has just warmed the memory that this one takes.
                Contender { label: "the same again".into(), ..graph() },
            ],
        ),
        (
            "graph-cold",
            vec![
                baseline("petgraph", "classic", 20).per(states("classic-20")).on_cold_memory(),
                graph().on_cold_memory(),
            ],
        ),
        ("sweep-classic", vec![baseline("stateright", "classic", 22), sweep(""), sweep(" --threads 1")]),
        (
            "sweep-tuning",
            ["portable", "avx2", "auto"]
                .into_iter()
                .flat_map(|kernel| [1, 2].map(|threads| tuned(&format!("--threads {threads} --kernel {kernel}"))))
                .collect(),
        ),
        (
            "sweep-reversible",
            vec![
                baseline("pathfinding", "reversible", 11),
                frogswap(
                    &columns_of("--n 11 --rules reversible", "states"),
                    &format!("\n{}\n", states("reversible-11")),
                ),
                count("--n 11 --rules reversible", "reversible-11"),
                count("--n 11 --rules reversible --engine sweep", "reversible-11"),
            ],
        ),
        (
            "frogs-states",
            vec![
                baseline_on("pathfinding", "frogs-10", 39_916_800),
                frogswap(&columns_of(&frogs(10, "straight"), "states"), "\n39916800\n"),
            ],
        ),
        (
            "frogs-ring",
            vec![
                Contender { answer: "39 moves".into(), ..baseline_on("both-ends", "ring-11", 0) },
                frogswap(&columns_of(&frogs(11, "ring"), SHORTEST), "\n39,265356"),
            ],
        ),
        (
            "backward-moves",
            beyond_the_baselines(&[
                (columns_of("--n 14 --rules reversible", SHORTEST), "\n224,2"),
                (columns_of(&frogs(11, "straight"), SHORTEST), "\n73,672808"),
                (format!("solve {}", frogs(11, "straight")), "73 moves ("),
                (columns_of("--puzzle grasshopper", SHORTEST), "\n44,"),
                (columns_of(&frogs(14, "straight"), SHORTEST), "\n105,"),
            ]),
        ),
        (
            "sweep-large",
            vec![
                per_board("--n 28 --engine sweep", "classic-28"),
                per_board("--puzzle beem-frogs-5", "beem-frogs-5"),
                per_board("--puzzle beem-frogs-5 --engine sweep", "beem-frogs-5"),
            ],
        ),
        ("off-row-5x5", off_the_row(SQUARE, states("beem-frogs-4"), 47)),
        ("off-row-2-gaps", off_the_row("AAAAAAAAAAAA__BBBBBBBBBBBB", 13_607_279, 192)),
        ("off-row-4-gaps", off_the_row("AAAAAAAA____BBBBBBBB", 20_763_096, 128)),
        (
            "off-row-12-gaps",
            off_the_row("AAAA____________BBBB", 8_483_280, 112)
                .into_iter()
                .chain([frogswap(
                    "count --n 4 --gaps 12 --engine graph --format csv",
                    ",8483280,49639274,358,8160064,112,",
                )])
                .collect(),
        ),
        (
            "crossing",
            beyond_the_baselines(&[
                (columns_of("--grid 7x7", SHORTEST), "117,10756"),
                (columns_of(&format!("--start {TRANSPOSED_7X7}"), SHORTEST), "117,10756"),
                (columns_of("--grid 5x9", SHORTEST), "91,612"),
                (columns_of("--grid 3x15", SHORTEST), "103,1300"),
                (columns_of("--grid 5x11", SHORTEST), "116,7248"),
                (columns_of("--grid 9x7", SHORTEST), "180,166328"),
                (columns_of("--grid 7x9", SHORTEST), "153,3458"),
                ("solve --grid 7x7 --all --shortest --format json".into(), "10,756 solutions, each of 117 moves"),
            ]),
        ),
        ("nine-by-nine", beyond_the_baselines(&[(columns_of("--grid 9x9", "min_moves"), "\n234")])),
        ("planner", against_a_planner(folder)?),
        (
            "camps",
            beyond_the_baselines(&[
                (columns_of("--puzzle fore-and-aft-4", "min_moves"), "\n119"),
                ("solve --puzzle fore-and-aft-4".into(), "119 moves ("),
                (columns_of("--puzzle fore-and-aft-4", PATHS), "119,1032064892128352,67288906029176021942540368672"),
            ]),
        ),
        ("choice-row", choice("--n 20", PATHS, &["automaton", "sweep", "guided"], 440)),
        ("choice-2-gaps", choice("--n 12 --gaps 2", PATHS, &["sweep", "guided"], 192)),
        ("choice-4-gaps", choice("--n 8 --gaps 4", PATHS, &["sweep", "guided"], 128)),
        ("choice-12-gaps", choice("--n 4 --gaps 12", PATHS, &["sweep", "guided"], 112)),
        ("choice-4x6", choice("--grid 4x6", PATHS, &["sweep", "guided"], 39)),
        ("choice-5x7", choice("--grid 5x7", SHORTEST, &["guided", "crossing"], 68)),
        (
            "choice-camps",
            choice("--start AAAA##/AAAA##/AAA_BB/##BBBB/##BBBB", SHORTEST, &["sweep", "guided", "crossing"], 59),
        ),
        (
            "guided",
            beyond_the_baselines(&[
                ("count --grid 7x7 --engine guided --columns min_moves,shortest_solutions --format csv", "117,10756"),
                ("count --grid 7x5 --columns solutions --format csv", "98765474"),
                ("count --n 20 --gaps 2 --columns solutions --format csv", "\n303555678155513079242744"),
            ]),
        ),
        // A time limit fixes the time, so what these measure is whether the length is reached.
        (
            "short-solutions",
            beyond_the_baselines(&[
                ("solve --grid 9x9 --quick", "234 moves ("),
                ("solve --grid 11x11 --quick --time-limit 10s", "410 moves ("),
                ("solve --grid 13x13 --quick --time-limit 1m", "657 moves ("),
                ("solve --grid 15x15 --quick --time-limit 2m", "988 moves ("),
            ]),
        ),
        (
            "automaton",
            beyond_the_baselines(&[
                ("count --n 100000 --format csv", ",20000400000,10000200000,10000200000,2,2,automaton"),
                ("count --n 1..9000 --columns a,states --format csv", "\n9000,"),
                ("count --a 1..5000 --b 1 --format csv", ",20002,10001,10001,"),
            ]),
        ),
        (
            "prove",
            vec![
                baseline("petgraph", "classic", 18),
                frogswap("prove", "[proved] For all a, b ≥ 2, and for a = b = 1, there are exactly 2 solutions."),
            ],
        ),
        ("solve", vec![solve(1000, "1,002,000 moves"), solve(10_000, "100,020,000 moves")]),
        ("check", vec![batch(folder, 10_000)?, batch(folder, 100_000)?]),
        ("reading", vec![long_reply(folder, 20_000)?, long_reply(folder, 200_000)?]),
        (
            "export",
            vec![
                count("--n 16 --engine graph", "classic-16"),
                frogswap("graph --n 16 --format nodes", "BBBBBBBBBBBBBBBB_AAAAAAAAAAAAAAAA,288,0,1"),
            ],
        ),
        (
            "report",
            vec![
                count("--n 1..20", "classic-20"),
                with_path(
                    frogswap("report --threads 2 --out", "exactly 2 solutions for every N from 1 to 20"),
                    &folder.join("report"),
                ),
            ],
        ),
    ])
}

fn main() -> io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if let [mode, library, puzzle] = &arguments[..]
        && mode == "baseline"
    {
        baselines::run(library, puzzle);
    }
    // `cargo test --all-targets` runs this too, without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let filters: Vec<_> = arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    let folder = tempfile::tempdir()?;
    let rounds = std::env::var("ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().expect("ROUNDS is a number"));
    println!("Speed and time against the first of each group, median seconds, and peak memory, over {rounds} rounds:");
    for (name, contenders) in comparisons(folder.path())? {
        if filters.is_empty() || filters.iter().any(|filter| name.contains(filter.as_str())) {
            println!("{name}{}", if contenders.is_empty() { " is skipped, as its peer is not installed" } else { "" });
            compare(&contenders, rounds)?;
        }
    }
    Ok(())
}
