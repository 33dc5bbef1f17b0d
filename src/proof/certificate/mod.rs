//! The certificate: a proof as JSON, which anyone can check again.

mod check_laws;
mod refusal;
mod stored_law;
#[cfg(test)]
mod tests;

pub use refusal::Rejection;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::checker::{Automaton, Counterexample, Outcome, Proof, Ruling, Size, spell};
use super::growth::Law;
use crate::puzzle::{Backward, JumpOver};
use crate::{Result, Rules};
use refusal::CertificateFault;
use stored_law::StoredLaw;

/// The only version so far. Later releases must go on reading it.
const FORMAT: u64 = 1;

pub(super) const MAX_STATES: usize = 1000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Certificate {
    format: u64,
    rules: StoredRules,
    reachable: StoredAutomaton,
    #[serde(default)]
    claims: Vec<StoredClaim>,
    #[serde(default)]
    formulas: Vec<StoredLaw>,
}

#[derive(Serialize, Deserialize)]
struct StoredRules {
    distances: Vec<usize>,
    jump_over: JumpOver,
    backward: Backward,
}

#[derive(Serialize, Deserialize)]
struct StoredAutomaton {
    start: usize,
    accepting: Vec<usize>,
    next: Vec<[usize; 3]>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredClaim {
    name: String,
    statement: String,
    verdict: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    counterexample: Option<Counterexample>,
}

impl From<&Ruling> for StoredClaim {
    fn from(Ruling { claim, outcome }: &Ruling) -> Self {
        let (verdict, counterexample) = match outcome {
            Outcome::Proved => ("proved", None),
            Outcome::Refuted(counterexample) => ("refuted", Some(counterexample.clone())),
            Outcome::Undecided => ("undecided", None),
        };
        Self { name: claim.name().into(), statement: claim.statement().into(), verdict: verdict.into(), counterexample }
    }
}

impl Proof {
    /// The proof and the formulas that follow from it as JSON, which [`Self::from_certificate`] or code of your own can check.
    pub fn to_certificate(&self) -> String {
        let laws: Vec<_> = Size::ALL.into_iter().filter_map(|size| Law::of(self, size).ok()).collect();
        Certificate::new(self, &laws).to_json()
    }

    /// Checks a certificate afresh, its formulas too, without the learner.
    ///
    /// # Errors
    /// The outer one if the text is no certificate, and the inner one if it proves nothing.
    pub fn from_certificate(json: &str) -> Result<Result<Self, Rejection>> {
        Ok(Certificate::from_json(json)?.verify()?.map(|(proof, _)| proof))
    }
}

impl Certificate {
    pub(crate) const MAX_BYTES: u64 = 1 << 20;

    pub(crate) fn new(proof: &Proof, laws: &[Law]) -> Self {
        let Proof { rules, reachable, rulings, .. } = proof;
        Self {
            format: FORMAT,
            rules: StoredRules {
                distances: rules.distances().collect(),
                jump_over: rules.jump_over,
                backward: rules.backward,
            },
            reachable: StoredAutomaton {
                start: 0,
                accepting: (0..reachable.len()).filter(|&state| reachable.values[state]).collect(),
                next: reachable.next.clone(),
            },
            claims: rulings.iter().map(StoredClaim::from).collect(),
            formulas: laws.iter().map(StoredLaw::from).collect(),
        }
    }

    /// One line for each part, claim and column, so that the automaton can be read at a glance.
    pub(crate) fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Lines {
            format: u64,
            rules: Box<RawValue>,
            reachable: Box<RawValue>,
            claims: Vec<Box<RawValue>>,
            formulas: Vec<Box<RawValue>>,
        }
        let write = || {
            let (rules, reachable) = (to_raw_value(&self.rules)?, to_raw_value(&self.reachable)?);
            let claims = self.claims.iter().map(to_raw_value).collect::<Result<_, _>>()?;
            let formulas = self.formulas.iter().map(to_raw_value).collect::<Result<_, _>>()?;
            serde_json::to_string_pretty(&Lines { format: self.format, rules, reachable, claims, formulas })
        };
        write().expect("plain data has a JSON form") + "\n"
    }

    pub(crate) fn from_json(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        match serde_json::from_str::<Version>(text).map_err(CertificateFault::Malformed)?.format {
            FORMAT => Ok(serde_json::from_str(text).map_err(CertificateFault::Malformed)?),
            other => Err(CertificateFault::OtherFormat(other).into()),
        }
    }

    /// Checks the automaton, every claim and every formula afresh. The inner error says why a well-formed
    /// certificate is refused. The result holds the certificate's own claims and formulas only.
    pub(crate) fn verify(&self) -> Result<Result<(Proof, Vec<Law>), Rejection>> {
        let mut rules = Rules::CLASSIC.with_distances(&self.rules.distances)?;
        (rules.jump_over, rules.backward) = (self.rules.jump_over, self.rules.backward);
        let reachable = self.reachable.to_automaton()?;
        if !rules.is_forward_only() {
            return Ok(Err(Rejection::BackwardMoves));
        }
        let mut proof = match Proof::check(rules, &reachable).map_err(CertificateFault::TooComplex)? {
            Ok(proof) => proof,
            Err(word) => return Ok(Err(Rejection::Inexact(spell(&word)))),
        };
        for stored in &self.claims {
            let Some(ruling) = proof.rulings.iter().find(|ruling| ruling.claim.name() == stored.name) else {
                return Ok(Err(Rejection::UnknownClaim(stored.name.clone())));
            };
            let found = StoredClaim::from(ruling);
            if *stored != found {
                let found = serde_json::to_string(&found).unwrap_or_default();
                return Ok(Err(Rejection::WrongClaim(stored.name.clone(), found)));
            }
        }
        proof.rulings.retain(|ruling| self.claims.iter().any(|stored| stored.name == ruling.claim.name()));
        Ok(check_laws::check(&self.formulas, &proof)?.map(|laws| (proof, laws)))
    }
}

impl StoredAutomaton {
    fn to_automaton(&self) -> Result<Automaton> {
        let states = self.next.len();
        if states > MAX_STATES {
            return Err(CertificateFault::TooManyStates(states).into());
        }
        let mut mentioned = self.next.iter().flatten().chain(&self.accepting).chain([&self.start]);
        if let Some(&state) = mentioned.find(|&&state| state >= states) {
            return Err(CertificateFault::MissingState { state, rows: states }.into());
        }
        let mut stored = Automaton { next: self.next.clone(), values: vec![false; states] };
        self.accepting.iter().for_each(|&state| stored.values[state] = true);
        let from_start =
            Automaton::build(self.start, |&state, letter| stored.step(state, letter), |&state| stored.values[state]);
        Ok(from_start.expect("it has no more states than were stored"))
    }
}
