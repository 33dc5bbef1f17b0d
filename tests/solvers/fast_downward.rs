//! Runs the planner Fast Downward. The benchmark shares this file.

use std::path::Path;
use std::process::Command;

/// The arguments with which `python3` solves the PDDL in a folder, and writes the file `plan` there. It gives `None`
/// unless `pip install --no-deps up-fast-downward` has installed the planner.
pub fn arguments(folder: &Path, search: &str) -> Option<Vec<String>> {
    let locate = "import importlib.util as u; print(u.find_spec('up_fast_downward').submodule_search_locations[0])";
    let found = Command::new("python3").args(["-c", locate]).output().ok().filter(|output| output.status.success())?;
    let driver = format!("{}/downward/fast-downward.py", String::from_utf8_lossy(&found.stdout).trim());
    let [domain, problem, sas, plan] =
        ["domain.pddl", "problem.pddl", "task.sas", "plan"].map(|name| folder.join(name).display().to_string());
    let arguments = [&driver, "--sas-file", &sas, "--plan-file", &plan, &domain, &problem, "--search", search];
    Some(arguments.map(String::from).into())
}
