//! The tables that go into a paper, or to the OEIS.

use crate::{run, run_in};

fn with_awkward_names(format: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), "name,start\n[a]|*b* <i>,A_B\n50% & $x_1$ \\input--{~},A__B\n")
        .unwrap();
    run_in(folder.path(), &format!("count --puzzles list.csv --columns name,start,dead_ends --format {format}"), "")
        .ok()
        .out
}

#[test]
fn names_stay_text_in_latex() {
    let expected = r"\begin{tabular}{llr}
\hline
name & start & dead\_ends \\
\hline
{[}a]\textbar{}{*}b{*} \textless{}i\textgreater{} & \texttt{A\_B} & 0 \\
50\% \& \$x\_1\$ \textbackslash{}input-{}-\{\textasciitilde{}\} & \texttt{A\_\_B} & 0 \\
\hline
\end{tabular}
";
    assert_eq!(with_awkward_names("latex"), expected);
}

#[test]
fn names_stay_text_in_markdown() {
    let expected = r"| name | start | dead_ends |
| --- | --- | ---: |
| \[a\]\|\*b\* \<i\> | `A_B` | 0 |
| 50% \& \$x\_1\$ \\input--{\~} | `A__B` | 0 |
";
    assert_eq!(with_awkward_names("markdown"), expected);
}

#[test]
fn a_bfile_has_one_line_for_each_index() {
    assert_eq!(run("count --n 0..3 --columns a,states --format bfile").ok().out, "0 1\n1 6\n2 23\n3 72\n");
    assert_eq!(
        run("count --n 0..1 --rules reversible --columns a,solutions --format bfile").ok().out,
        "0 1\n# 1 infinite\n"
    );
    run("count --n 3 --format bfile").ends(2, "--columns a,states");
    run("count --n 3 --columns name,states --format bfile").ends(2, "whole numbers");
    run("count --n 3 --gaps 1..2 --columns a,states --format bfile").ends(2, "classic-3 and gaps-2-3 both have a = 3");
}

#[test]
fn a_bfile_is_valid_or_says_why_not() {
    for (flags, out, remark) in [
        (
            "--n 5,2,3 --columns a,states",
            "5 476\n2 23\n3 72\n",
            "the index 2 follows 5, and indices must go up by 1; --offset",
        ),
        ("--n 1..2 --columns solutions,states", "2 6\n2 23\n", "the index 2 follows 2"),
        (
            "--n 2..4 --distances 2,3 --jump-over any --columns a,min_moves",
            "2 5\n# 3 empty\n4 16\n",
            "custom-3 has no term",
        ),
    ] {
        assert_eq!(run(&format!("count --format bfile {flags}")).ends(0, remark).out, out);
    }
    run("count --format bfile --n 3300..3310 --columns a,states")
        .ends(0, "the line of classic-3301 has 1,001 characters");
    assert!(!run("count --format bfile --n 0..3 --columns a,states").ok().err.contains("b-file"));
}

#[test]
fn an_offset_numbers_the_rows_of_a_bfile() {
    let numbered = run("count --format bfile --n 5,2,3 --columns states --offset -1").ok();
    assert_eq!((numbered.out.as_str(), numbered.err.as_str()), ("-1 476\n0 23\n1 72\n", ""));
    let holed = run("count --format bfile --n 2..4 --distances 2,3 --jump-over any --columns min_moves --offset 0");
    assert!(!holed.ends(0, "the index 2 follows 0").err.contains("--offset"));
    run("count --format bfile --n 1 --columns a,states --offset 1").ends(2, "one column");
    run("count --n 1 --columns states --offset 1").ends(2, "b-file");
}

#[test]
fn a_name_that_github_would_link_is_set_as_code() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.csv"), "name,start\n@me,A_B\n:frog:,A_B\n#1 `a|b`,A_B\n").unwrap();
    let table = run_in(folder.path(), "count --puzzles list.csv --columns name --format markdown", "").ok().out;
    assert_eq!(table, "| name |\n| --- |\n| ` @me ` |\n| ` :frog: ` |\n| `` #1 `a\\|b` `` |\n");
}

fn with_names(names: &str, flags: &str) -> crate::Run {
    let folder = tempfile::tempdir().unwrap();
    let list: String = names.split(',').map(|name| format!("{name},A_B\n")).collect();
    std::fs::write(folder.path().join("list.csv"), format!("name,start\n{list}")).unwrap();
    run_in(folder.path(), &format!("count --puzzles list.csv {flags}"), "").ok()
}

#[test]
fn a_name_that_looks_like_an_address_or_a_commit_is_no_link() {
    let table = with_names("www.example.com,GH-7,see deadbeef,classic", "--columns name --format markdown").out;
    assert_eq!(table, "| name |\n| --- |\n| ` www.example.com ` |\n| ` GH-7 ` |\n| ` see deadbeef ` |\n| classic |\n");
}

#[test]
fn latex_gets_what_pdflatex_can_set_or_a_remark() {
    let known = with_names("«a\u{328}» ≥ α é", "--columns name --format latex");
    let in_t1 = |command| format!(r"{{\fontencoding{{T1}}\selectfont\{command}}}");
    let line = format!(r"{} $\geq$ $\alpha$ é \\", ["guillemotleft", "k{a}", "guillemotright"].map(in_t1).concat());
    assert_eq!((known.out.lines().nth(4), known.err.as_str()), (Some(line.as_str()), ""));
    with_names("蛙 ħ", "--columns name --format latex").ends(0, "蛙 ħ \\\\").ends(0, "pdflatex lacks ħ蛙");
}

#[test]
fn a_pivot_table_comes_in_every_format() {
    let pivot = |format| {
        run(&format!("count --grid 5x3 --grid 3x3,5 --columns rows,cols,min_moves --pivot --format {format}")).ok().out
    };
    assert_eq!(pivot("table"), "rows\\cols   3   5\n        3  12  22\n        5  27\n");
    assert_eq!(pivot("csv"), "rows,3,5\n3,12,22\n5,27,\n");
    assert_eq!(pivot("markdown"), "| rows\\\\cols | 3 | 5 |\n| ---: | ---: | ---: |\n| 3 | 12 | 22 |\n| 5 | 27 |  |\n");
    assert_eq!(
        pivot("latex"),
        r"\begin{tabular}{rrr}
\hline
rows\textbackslash{}cols & 3 & 5 \\
\hline
3 & 12 & 22 \\
5 & 27 &  \\
\hline
\end{tabular}
"
    );
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&pivot("json")).unwrap(),
        serde_json::json!([{"rows": "3", "3": "12", "5": "22"}, {"rows": "5", "3": "27", "5": null}])
    );
    assert_eq!(run("count --a 10,9 --b 1 --columns b,a,min_moves --pivot --format csv").ok().out, "b,9,10\n1,19,21\n");
}

#[test]
fn names_stay_text_across_a_pivot_table() {
    for (format, heading) in [("csv", "n,'=1&2"), ("latex", r"name & =1\&2"), ("markdown", r"name | =1\&2 |")] {
        with_names("=1&2", &format!("--columns n,name,states --pivot --format {format}")).ends(0, heading);
    }
}

#[test]
fn a_pivot_table_that_would_hide_a_puzzle_is_refused_before_any_count() {
    for (flags, saying) in [
        ("--n 1..2", "three different columns"),
        ("--n 1..2 --columns a,a,states", "three different columns"),
        ("--n 1..2 --columns a,states,b", "states is a result"),
        ("--a 1..2 --b 1 --columns n,b,states", "sides-2-1 has no n"),
        ("--n 2 --gaps 1..2 --columns a,b,states", "classic-2 and gaps-2-2 both have a = 2 and b = 2"),
        ("--n 1..1001 --columns a,b,states", "1,002,001 cells"),
        ("--n 2 --columns a,b,states --format bfile", "leave out --pivot"),
        ("--n 2 --columns a,b,states --out rows.csv", "redirect"),
    ] {
        assert_eq!(run(&format!("count --pivot {flags}")).ends(2, saying).out, "");
    }
}

#[test]
fn the_table_that_nobody_chose_fits_a_terminal() {
    let headings = |flags: &str| {
        let done = run(&format!("count {flags}")).ok();
        assert!(done.out.lines().all(|line| line.chars().count() <= 100), "{}", done.out);
        (Vec::from_iter(done.out.lines().next().unwrap().split_whitespace()).join(" "), done.err)
    };
    let all = "name states edges dead_ends solvable_states min_moves shortest_solutions solutions";
    assert_eq!(headings("--n 1..20 --engine automaton").0, all);
    let (with_costs, said) = headings("--puzzle sliding-tiles");
    assert!(with_costs.contains("min_cost") && !with_costs.contains("edges") && said.contains("out edges"), "{said}");
    assert!(headings("--n 2 --rules distances=1+3 --rules distances=2+3").0.starts_with("name rules states"));
    assert!(run("count --n 200 --columns states,edges,dead_ends").ok().out.contains("edges"));
}

#[test]
fn squares_come_as_a_range_and_n_is_the_pieces_a_side() {
    assert_eq!(
        run("count --square 3..7..2 --columns name,n --format csv").ok().out,
        "name,n\ngrid-3x3,4\ngrid-5x5,12\ngrid-7x7,24\n"
    );
    assert_eq!(run("count --a 1..2 --b 2 --columns a,n --format csv").ok().out, "a,n\n1,\n2,2\n");
}
