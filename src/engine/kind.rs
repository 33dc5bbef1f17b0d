//! The engines by name.

use std::fmt;

macro_rules! engines {
    ($($(#[$attribute:ident])? $variant:ident = $name:literal: $summary:literal,)+) => {
        /// A way to count. Where two engines both give a value, it is the same.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Engine {
            $(#[doc = $summary] $(#[$attribute])? $variant,)+
        }

        impl Engine {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in flags and rows, and a line of help.
            pub(crate) fn described(self) -> (&'static str, &'static str) {
                match self { $(Self::$variant => ($name, $summary),)+ }
            }
        }
    };
}

engines! {
    #[default]
    Auto = "auto": "Choose the fastest engines for the columns asked for",
    Graph = "graph": "Store every board and move; gives every column, and takes about 32 bytes a board",
    Sweep = "sweep": "Visit every board, but keep only the latest in memory",
    Automaton = "automaton": "Count from a proof, with no search; rows with one gap and forward moves only",
    Guided = "guided": "Find the fewest moves and count solutions, skipping lost boards; forward moves only",
    Crossing = "crossing": "Find the fewest moves and count the shortest solutions; one gap and forward moves only",
    Bidirectional = "bidirectional": "Find the fewest moves and count the shortest solutions from both ends; any moves",
}

impl Engine {
    pub(crate) fn name(self) -> &'static str {
        self.described().0
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
