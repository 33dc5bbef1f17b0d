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
