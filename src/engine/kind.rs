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
    Auto = "auto": "The cheapest engines for the columns asked for",
    Graph = "graph": "Store the whole move graph: every column, about 32 bytes a board",
    Sweep = "sweep": "Visit every board, and keep only a few layers",
    Automaton = "automaton": "Count one-gap rows with forward moves from a proved automaton",
    Guided = "guided": "Count solutions and fewest moves without the lost boards; forward moves only",
    Crossing = "crossing": "Find the fewest moves and count the shortest solutions; one gap and forward moves only",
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
