//! Where output goes: streams, links, endings, and a folder that two runs or a killed one write to.

use std::fs;

use crate::{column, names_in, read, rows, run, run_in};

#[cfg(unix)]
#[test]
fn a_path_that_names_standard_output_gets_the_certificate_alone() {
    let folder = tempfile::tempdir().unwrap();
    let expected = run("prove --out -").ok().out;
    std::os::unix::fs::symlink("/dev/stdout", folder.path().join("link")).unwrap();
    for out in ["/dev/stdout", "/dev/fd/1", "link", "p.txt"] {
        crate::shell(folder.path(), &format!("frogswap prove --out {out} > p.txt")).ok();
        assert_eq!(read(folder.path().join("p.txt")), expected, "{out}");
    }
    crate::shell(folder.path(), "echo first > log; frogswap graph --n 0 --format aut --out /dev/fd/3 3>> log").ok();
    assert!(read(folder.path().join("log")).starts_with("first\ndes "));
}

#[cfg(unix)]
#[test]
fn links_are_followed_even_to_a_file_that_is_yet_to_be() {
    let folder = tempfile::tempdir().unwrap();
    crate::shell(folder.path(), "mkdir in; ln -s in/next first; ln -s ../real in/next; ln -s loop loop").ok();
    run_in(folder.path(), "graph --n 1 --out first", "").ok();
    assert!(read(folder.path().join("real")).starts_with("digraph"));
    run_in(folder.path(), "graph --n 1 --out loop", "").ends(2, "symbolic links");
    assert!(["first", "in/next", "loop"].iter().all(|link| folder.path().join(link).is_symlink()));
}

#[test]
fn the_ending_gv_is_graphviz() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "graph --n 1 --out g.gv", "").ok();
    assert_eq!(read(folder.path().join("g.gv")), run("graph --n 1 --format dot").ok().out);
}

#[test]
fn a_name_that_the_font_lacks_is_remarked_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.csv"), "name,start\nжаба 蛙,A_B\n").unwrap();
    run_in(folder.path(), "graph --puzzles list.csv --out g.png", "").ends(0, "The font lacks 蛙,");
    run_in(folder.path(), "report --puzzles list.csv", "").ends(0, "The font lacks 蛙,");
    assert_eq!(run_in(folder.path(), "graph --puzzles list.csv --out g.svg", "").ok().err, "");
    assert_eq!(run_in(folder.path(), "graph --n 1 --out g.png", "").ok().err, "");
}

#[test]
fn a_picture_of_several_bands_has_no_seam() {
    let svg = run("graph --n 4 --format svg").ok().out;
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(run("graph --n 4 --format png").ok().bytes)).read_info().unwrap();
    let mut banded = vec![0; reader.output_buffer_size().unwrap()];
    let png::OutputInfo { width, height, .. } = reader.next_frame(&mut banded).unwrap();
    assert!(width * height > 4 << 20);

    // Drawn in one piece, and without a font, it differs in its text alone.
    let tree = resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
    let mut whole = resvg::tiny_skia::Pixmap::new(width, height).unwrap();
    resvg::render(&tree, resvg::tiny_skia::Transform::from_scale(2.0, 2.0), &mut whole.as_mut());
    let (line, left_margin, heading) = (4 * width as usize, 4 * 90, 200);
    for (y, (ours, theirs)) in banded.chunks(line).zip(whole.data().chunks(line)).enumerate().skip(heading) {
        assert!(ours.iter().zip(theirs).skip(left_margin).all(|(x, y)| x.abs_diff(*y) < 128), "line {y}");
    }
}

#[test]
fn names_command_neither_a_spreadsheet_nor_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.csv"), "name,start\n＝1,A_B\n＋1,A_B\n－1,A_B\n＠x,A_B\n").unwrap();
    let listed = run_in(folder.path(), "count --puzzles list.csv --format csv", "").ok();
    assert_eq!(column(&rows(&listed.out), "name"), ["'＝1", "'＋1", "'－1", "'＠x"]);
    let judged = run_in(folder.path(), "check --batch - --format csv", r#"{"id": "\ncmd", "n": 1, "moves": []}"#).ok();
    assert!(rows(&judged.out)[0]["id"].starts_with('\''), "{}", judged.out);
    let refused = run("count --puzzles '\u{1b}[2J\u{9b}.csv'").ends(2, r"\u{1b}[2J\u{9b}.csv");
    assert!(!refused.err.trim_end().contains(char::is_control));
}

#[test]
fn a_report_takes_away_the_earlier_one_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "report --puzzle square-3 --out fresh", "").ok();
    run_in(folder.path(), "report --n 1..2 --out used", "").ok();
    run_in(folder.path(), "report --puzzle square-3 --out used", "").ok();
    fs::remove_file(folder.path().join("used/earlier-counts.csv")).unwrap();
    assert_eq!(names_in(&folder.path().join("used")), names_in(&folder.path().join("fresh")));

    fs::write(folder.path().join("used/certificate.json"), "mine").unwrap();
    run_in(folder.path(), "report --puzzle square-3 --out used", "").ends(0, "left alone: certificate.json");
    assert_eq!(read(folder.path().join("used/certificate.json")), "mine");
}

#[cfg(unix)]
#[test]
fn a_draft_is_removed_only_on_its_own_machine() {
    let folder = tempfile::tempdir().unwrap();
    let killed = crate::signals::start(folder.path(), "", "graph --n 7 --out g.png");
    // The first draft only tries the folder, and stays empty.
    let is_begun = |name: &String| fs::metadata(folder.path().join(name)).is_ok_and(|file| file.len() > 0);
    crate::signals::wait_until(|| names_in(folder.path()).iter().any(is_begun));
    crate::signals::end(killed, libc::SIGKILL);
    // Where locks hold on one machine only, another's live draft looks unlocked, as this one is.
    fs::write(folder.path().join(".frogswap-another-node-Ab3xYz"), "rows").unwrap();
    run_in(folder.path(), "graph --n 1 --out g.dot", "").ok();
    assert_eq!(names_in(folder.path()), [".frogswap-another-node-Ab3xYz", "g.dot"]);
}

#[cfg(unix)]
#[test]
fn a_resumed_file_keeps_its_owner_group_and_mode() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rows.csv");
    run_in(folder.path(), "count --n 2 --out rows.csv", "").ok();
    // Only root can give the file away. Anyone else tests the mode alone.
    _ = chown(&path, Some(1234), Some(5678));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    // While the old file is open, no new one can get its inode.
    let old = fs::File::open(&path).unwrap();
    let before = old.metadata().unwrap();
    run_in(folder.path(), "count --n 1..2 --out rows.csv --resume", "").ok();
    let after = path.metadata().unwrap();
    assert_ne!(before.ino(), after.ino());
    assert_eq!((after.uid(), after.gid(), after.mode()), (before.uid(), before.gid(), before.mode()));
}
