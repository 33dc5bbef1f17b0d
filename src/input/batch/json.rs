//! JSON strings as their writers leave them. Output that was cut off may end in half of a surrogate pair.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Visitor};
use serde_json::value::RawValue;

/// A string's content, with U+FFFD for what is no character.
pub(super) struct LenientString(pub(super) String);

impl<'de> Deserialize<'de> for LenientString {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Bytes;
        impl Visitor<'_> for Bytes {
            type Value = LenientString;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<LenientString, E> {
                Ok(LenientString(String::from_utf8_lossy(bytes).into_owned()))
            }
        }
        // serde_json lets a lone surrogate pass only into bytes.
        deserializer.deserialize_bytes(Bytes)
    }
}

/// A JSON string's content, or any other value as written.
pub(crate) fn plain_text(value: &RawValue) -> String {
    let content = value.get().starts_with('"').then(|| serde_json::from_str::<LenientString>(value.get()).ok());
    content.flatten().map_or_else(|| value.get().to_owned(), |content| content.0)
}

/// The elements of an array, each made into a text, with a joint between them.
pub(super) fn joined(array: &RawValue, joint: &str, text_of: fn(&RawValue) -> String) -> String {
    struct Joiner<'a>(&'a str, fn(&RawValue) -> String);
    impl<'de> Visitor<'de> for Joiner<'_> {
        type Value = String;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an array")
        }

        fn visit_seq<A: serde::de::SeqAccess<'de>>(self, mut elements: A) -> Result<String, A::Error> {
            let (mut text, mut joint) = (String::new(), "");
            while let Some(element) = elements.next_element()? {
                text.extend([joint, &self.1(element)]);
                joint = self.0;
            }
            Ok(text)
        }
    }
    let joined = serde_json::Deserializer::from_str(array.get()).deserialize_seq(Joiner(joint, text_of));
    joined.unwrap_or_else(|_| array.get().to_owned())
}

/// One move or board on one line, with escapes such as those of an emoji resolved.
pub(super) fn on_one_line(value: &RawValue) -> String {
    /// Nothing longer is a move, and its tree would take many times its size.
    const MAX_BYTES: usize = 1 << 16;
    let has_escapes = value.get().len() < MAX_BYTES && value.get().contains('\\');
    let tree = has_escapes.then(|| serde_json::from_str::<serde_json::Value>(value.get()).ok()).flatten();
    tree.map_or_else(|| value.get().lines().map(str::trim).collect(), |tree| tree.to_string())
}
