//! The words by which flags name the engines and the columns.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command, ValueEnum};

use crate::{Column, Engine};

impl ValueEnum for Engine {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = self.described();
        Some(PossibleValue::new(name).help(help))
    }
}

/// Reads a column's name, with or without spaces around it, and lists the columns in the help.
#[derive(Clone)]
pub(super) struct ColumnName;

impl TypedValueParser for ColumnName {
    type Value = Column;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, name: &OsStr) -> Result<Column, clap::Error> {
        column.parse_ref(command, flag, name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let explained = |column: Column| PossibleValue::new(column.name()).help(column.meaning().trim_end_matches('.'));
        Some(Box::new(Column::all().map(explained)))
    }
}

fn column(name: &str) -> Result<Column, String> {
    let names: Vec<_> = Column::all().map(Column::name).collect();
    Column::named(name.trim()).ok_or_else(|| format!("the columns are {}", names.join(", ")))
}
