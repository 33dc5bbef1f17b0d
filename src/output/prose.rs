//! Words with formulas among them, for the terminal and for the page.

use std::fmt;

use maud::{Markup, Render, html};

use super::math::Math;

#[derive(Clone, Default)]
pub(crate) struct Prose {
    plain: String,
    /// Words are escaped as they come in.
    markup: String,
}

/// Joins texts, formulas and other prose.
macro_rules! prose {
    ($($part:expr),+ $(,)?) => { $crate::output::prose::Prose::default()$(.then($part))+ };
}
pub(crate) use prose;

impl Prose {
    /// A formula that the terminal shows as `plain`.
    pub(crate) fn spelt(plain: &str, math: &Math) -> Self {
        Self { plain: plain.into(), markup: math.to_mathml().into_string() }
    }

    /// A command, which the terminal shows between backticks.
    pub(crate) fn command(text: &str) -> Self {
        Self { plain: format!("`{text}`"), markup: html! { code { (text) } }.into_string() }
    }

    pub(crate) fn then(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self { plain: self.plain + &next.plain, markup: self.markup + &next.markup }
    }
}

impl From<&str> for Prose {
    fn from(words: &str) -> Self {
        Self { plain: words.into(), markup: html! { (words) }.into_string() }
    }
}

impl From<String> for Prose {
    fn from(words: String) -> Self {
        words.as_str().into()
    }
}

impl From<Math> for Prose {
    fn from(math: Math) -> Self {
        Self::spelt(&math.to_string(), &math)
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.plain)
    }
}

impl Render for Prose {
    fn render(&self) -> Markup {
        maud::PreEscaped(self.markup.clone())
    }
}
