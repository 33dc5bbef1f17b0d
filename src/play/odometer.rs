//! Goes through the ways down a tree in order, remembering only the forks of the present one.

#[derive(Default)]
pub(super) struct Odometer {
    forks: Vec<Fork>,
    /// How many of them lie behind on this way down.
    passed: usize,
}

struct Fork {
    taken: usize,
    choices: usize,
}

impl Odometer {
    /// The choice to take at the next fork: 0 at a new one, or else the one that [`Self::turn`] left there.
    pub(super) fn choose(&mut self, choices: usize) -> usize {
        if choices < 2 {
            return 0;
        }
        if self.passed == self.forks.len() {
            self.forks.push(Fork { taken: 0, choices });
        }
        let taken = self.forks[self.passed].taken;
        self.passed += 1;
        taken
    }

    /// Goes back to the top for the next way down, if there is one.
    pub(super) fn turn(&mut self) -> bool {
        while self.forks.last().is_some_and(|fork| fork.taken + 1 == fork.choices) {
            self.forks.pop();
        }
        let Some(last) = self.forks.last_mut() else { return false };
        last.taken += 1;
        self.passed = 0;
        true
    }
}
