//! Certificates against tampering.

use serde_json::{Value, json};

use super::*;
use crate::testing::resources;

fn certificate(rules: &str) -> Value {
    let proof = crate::prove(rules.parse().unwrap(), &resources()).unwrap().unwrap();
    serde_json::from_str(&proof.to_certificate()).unwrap()
}

fn outcome(certificate: &Value) -> Result<Option<Rejection>> {
    Ok(Proof::from_certificate(&certificate.to_string())?.err())
}

fn changed(certificate: &Value, path: &str, value: Value) -> Value {
    let mut changed = certificate.clone();
    *changed.pointer_mut(path).unwrap() = value;
    changed
}

fn is_accepted(certificate: &Value) -> bool {
    outcome(certificate).unwrap().is_none()
}

#[test]
fn any_change_to_a_transition_an_accepting_state_or_a_claim_is_refused() {
    let mut genuine = certificate("classic");
    genuine.as_object_mut().unwrap().remove("formulas");
    assert!(is_accepted(&genuine));
    let assert_refused = |path: String, value: Value| {
        let changed = changed(&genuine, &path, value);
        assert_eq!(is_accepted(&changed), changed == genuine, "{path}");
    };
    for state in 0..17 {
        for (letter, target) in (0..3).flat_map(|letter| (0..17).map(move |target| (letter, target))) {
            assert_refused(format!("/reachable/next/{state}/{letter}"), json!(target));
        }
        let accepting = genuine["reachable"]["accepting"].as_array().unwrap();
        let toggled: Vec<_> = (0..17).filter(|&other| accepting.contains(&json!(other)) != (other == state)).collect();
        assert_refused("/reachable/accepting".into(), json!(toggled));
        assert_refused("/reachable/start".into(), json!(state));
    }
    for claim in 0..4 {
        for verdict in ["proved", "refuted", "undecided"] {
            assert_refused(format!("/claims/{claim}/verdict"), json!(verdict));
        }
        assert_refused(format!("/claims/{claim}/statement"), json!("There are 3 solutions."));
        assert_refused(format!("/claims/{claim}/name"), json!("three-solutions"));
    }
    assert_refused("/claims/3/counterexample/solutions".into(), json!("4"));
    assert_refused("/rules/distances".into(), json!([1, 2, 3]));
    assert_refused("/rules/backward".into(), json!("slides"));
}

/// Each integer within a value, with its path and what it is with 1 added.
fn raised(path: String, value: &Value) -> Vec<(String, Value)> {
    let within = |key: &dyn std::fmt::Display, inner| raised(format!("{path}/{key}"), inner);
    match value {
        Value::Array(items) => items.iter().zip(0..).flat_map(|(item, index)| within(&index, item)).collect(),
        Value::Object(members) => members.iter().flat_map(|(key, member)| within(key, member)).collect(),
        Value::String(text) => {
            text.parse().map(|number: i64| (path, json!((number + 1).to_string()))).into_iter().collect()
        }
        number => vec![(path, json!(number.as_i64().unwrap() + 1))],
    }
}

#[test]
fn any_change_to_a_number_of_a_formula_is_refused() {
    let all = certificate("classic");
    assert!(is_accepted(&all));
    assert_eq!(all["formulas"].as_array().unwrap().len(), 4);
    for law in all["formulas"].as_array().unwrap() {
        let genuine = changed(&all, "/formulas", json!([law]));
        for (path, value) in raised("/formulas/0".into(), law) {
            // A closed form that holds from some N holds from the next too.
            let stays_true = path.ends_with("/from");
            assert_eq!(matches!(outcome(&changed(&genuine, &path, value)), Ok(None)), stays_true, "{path}");
        }
    }
}

#[test]
fn a_false_formula_is_refused_for_its_own_reason() {
    let genuine = certificate("classic");
    for (path, value, reason) in [
        ("/formulas/0/column", json!("edges"), Rejection::WrongGeneratingFunction("edges")),
        ("/formulas/1", genuine["formulas"][0].clone(), Rejection::UnknownColumn("states".into())),
        ("/formulas/0/column", json!("solutions"), Rejection::UnknownColumn("solutions".into())),
        ("/formulas/2/diagonal/closed_form/from", json!(1), Rejection::WrongFormula("dead_ends", 1)),
        ("/formulas/0/diagonal/closed_form/terms/1/base", json!("fibonacci"), Rejection::WrongFormula("states", 2)),
    ] {
        assert_eq!(outcome(&changed(&genuine, path, value)).unwrap(), Some(reason), "{path}");
    }
}

#[test]
fn a_formula_that_holds_on_every_term_tried_may_not_be_called_proved_without_a_bound() {
    let mut certificate = certificate("distances=1+2+3");
    let (_, laws) = Certificate::from_json(&certificate.to_string()).unwrap().verify().unwrap().unwrap();
    let initial: Vec<_> = laws[2].function.diagonal(201).iter().map(ToString::to_string).collect();
    certificate["formulas"][2]["diagonal"] = json!({"verdict": "fitted", "initial": initial, "recurrence": ["2"]});
    assert_eq!(outcome(&certificate).unwrap(), None);
    certificate["formulas"][2]["diagonal"]["verdict"] = json!("proved");
    assert_eq!(outcome(&certificate).unwrap(), Some(Rejection::OnlyFitted("dead_ends")));
}

#[test]
fn a_generating_function_may_be_written_in_another_way() {
    let one_less_x_less_y_plus_xy = json!([["1", 0, 0], ["-1", 1, 0], ["-1", 0, 1], ["1", 1, 1]]);
    let denominator = json!([{"factor": one_less_x_less_y_plus_xy, "power": 2}]);
    assert!(is_accepted(&changed(&certificate("classic"), "/formulas/3/denominator", denominator)));
}

#[test]
fn a_malformed_or_enormous_formula_is_bad_input() {
    let genuine = certificate("classic");
    for (path, value, cause) in [
        ("numerator/0/0", json!("one"), "not a number"),
        ("numerator/0/0", json!("9".repeat(500)), "not a number"),
        ("numerator/0/1", json!(4_000_000_000u32), "degree is 4000000000"),
        ("denominator/0/factor", json!([]), "constant term"),
        ("denominator/0/power", json!(4_000_000_000u32), "degree"),
        ("denominator/0", json!({"factor": [["1", 0, 0]], "power": 4_000_000_000u32}), "number of terms"),
        ("diagonal/initial", json!(["1"]), "only 1 initial"),
        ("diagonal/closed_form/from", json!(100_000), "order"),
        ("diagonal/closed_form/terms/0/degree", json!(100_000), "order"),
        ("diagonal/closed_form/terms/0/coefficient", json!("1/0"), "not a number"),
    ] {
        let error = outcome(&changed(&genuine, &format!("/formulas/0/{path}"), value)).unwrap_err().to_string();
        assert!(error.contains("the formulas for states") && error.contains(cause), "{path}: {error}");
    }
}
