//! The layout of the help: what a command does, its examples, the common flags, and then the others.

/// Clap shows headings in the order of their first flags, so the flags with this one end their struct.
pub(super) const SELDOM: &str = "Less often needed";

/// The examples stand in `before_help`, which this moves to between the description and the flags.
pub(super) const LAYOUT: &str = "{about-with-newline}\n{before-help}{usage-heading} {usage}\n\n{all-args}{after-help}";
