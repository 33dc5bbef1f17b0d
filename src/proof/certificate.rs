//! The certificate: a proof as JSON, which anyone can check again.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::checker::{Automaton, Counterexample, Outcome, Proof, Ruling, TooComplex, spell};
use crate::error::InputFault;
use crate::puzzle::{Backward, JumpOver};
use crate::{Result, Rules};

/// The only version so far. Later releases must go on reading it.
const FORMAT: u64 = 1;

pub(super) const MAX_STATES: usize = 1000;

/// Why a text is not a certificate that can be checked.
#[derive(Debug, thiserror::Error)]
enum CertificateFault {
    #[error("not a certificate: {0}")]
    Malformed(serde_json::Error),
    #[error("the certificate has format {0}, and this version reads format {FORMAT}")]
    OtherFormat(u64),
    #[error("the automaton has {0} states, and the limit is {MAX_STATES}")]
    TooManyStates(usize),
    #[error("the automaton mentions state {state}, but \"next\" has {rows} rows")]
    MissingState { state: usize, rows: usize },
    #[error("the automaton is too large to check: {0}")]
    TooComplex(TooComplex),
}

impl InputFault for CertificateFault {}

/// Why a well-formed certificate proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// The method needs forward moves.
    #[error("its rules allow backward moves, for which the method proves nothing")]
    BackwardMoves,
    /// The automaton is wrong about this board, or about one a move before it.
    #[error("its automaton is not exact: R = starts ∪ successors(R) fails on {0:?}")]
    Inexact(String),
    /// No claim has this name.
    #[error("its claim {0:?} is not one that can be checked")]
    UnknownClaim(String),
    /// The claim of this name is not what the automaton shows, which follows as JSON.
    #[error("its claim {0:?} differs from what its automaton shows: {1}")]
    WrongClaim(String, String),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Certificate {
    format: u64,
    rules: StoredRules,
    reachable: StoredAutomaton,
    #[serde(default)]
    claims: Vec<StoredClaim>,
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
    /// The proof as JSON, which [`Self::from_certificate`] or code of your own can check.
    pub fn to_certificate(&self) -> String {
        Certificate::new(self).to_json()
    }

    /// Checks a certificate afresh, without the learner.
    ///
    /// # Errors
    /// The outer one if the text is no certificate, and the inner one if it proves nothing.
    pub fn from_certificate(json: &str) -> Result<Result<Self, Rejection>> {
        Certificate::from_json(json)?.verify()
    }
}

impl Certificate {
    pub(crate) const MAX_BYTES: u64 = 1 << 20;

    pub(crate) fn new(proof: &Proof) -> Self {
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
        }
    }

    /// One line for each part and each claim, so that the automaton can be read at a glance.
    pub(crate) fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Lines {
            format: u64,
            rules: Box<RawValue>,
            reachable: Box<RawValue>,
            claims: Vec<Box<RawValue>>,
        }
        let write = || {
            let (rules, reachable) = (to_raw_value(&self.rules)?, to_raw_value(&self.reachable)?);
            let claims = self.claims.iter().map(to_raw_value).collect::<Result<_, _>>()?;
            serde_json::to_string_pretty(&Lines { format: self.format, rules, reachable, claims })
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

    /// Checks the automaton and every claim afresh. The inner error says why a well-formed
    /// certificate is refused, and the proof holds the certificate's claims only.
    pub(crate) fn verify(&self) -> Result<Result<Proof, Rejection>> {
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
        Ok(Ok(proof))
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
