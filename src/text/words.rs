//! Formatting Fluent messages in one language, and joining text so that it reads well in that language's direction.

use std::{borrow::Cow, fmt::Display};

use fluent_bundle::FluentArgs;

use super::{
    direction::{
        FIRST_STRONG_ISOLATE, LEFT_TO_RIGHT_ISOLATE, RIGHT_TO_LEFT_MARK, has_no_direction, is_right_to_left, isolate,
    },
    locales::bundle,
};
use crate::people::Language;

/// The sentences of one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words(pub Language);

impl Words {
    /// Only `say!` should call this, since it checks the key. An unknown variable in a translation panics in a debug
    /// build.
    pub(crate) fn format(self, key: &'static str, args: &FluentArgs) -> String {
        let bundle = bundle(self.0);
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");

        match text {
            // A message such as "{ $setting }: { $value }" has no letter of its own to set its direction.
            Some(text) if self.is_right_to_left() && has_no_direction(&text) => format!("{RIGHT_TO_LEFT_MARK}{text}"),
            Some(text) => text,
            None => key.to_owned(),
        }
    }

    pub const fn is_right_to_left(self) -> bool {
        is_right_to_left(self.0)
    }

    pub fn list(self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        self.join(items, &say!(self, "list-separator"))
    }

    /// Joins short facts on one line.
    pub fn row(self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        self.join(items, " · ")
    }

    /// The items run in the language's own direction, whatever script each is in.
    fn join(self, items: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
        let mut joined = String::with_capacity(128);
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                joined += separator;
            } else if self.is_right_to_left() {
                joined.push(RIGHT_TO_LEFT_MARK);
            }
            joined += &self.isolated(item.as_ref());
        }
        joined
    }

    /// Isolates text, so that it keeps its own direction and does not change its neighbours'.
    pub fn isolated(self, text: &str) -> Cow<'_, str> {
        if self.is_right_to_left() { isolate(FIRST_STRONG_ISOLATE, text).into() } else { text.into() }
    }

    /// A name and a value such as a count. The value is on the same side whatever script the name is in, and no line
    /// break separates them.
    pub fn name_with_value(self, name: &str, value: impl Display) -> String {
        let mark = self.is_right_to_left().then_some(RIGHT_TO_LEFT_MARK);
        format!("{}{}\u{a0}{value}", String::from_iter(mark), self.isolated(name))
    }

    /// Cards run from left to right in every language, as their buttons do.
    pub fn left_to_right(self, text: String) -> String {
        if self.is_right_to_left() && !text.is_empty() { isolate(LEFT_TO_RIGHT_ISOLATE, &text) } else { text }
    }
}

/// `say!(words, "key", name = value)` formats one Fluent message. The key and the names are checked as it compiles.
macro_rules! say {
    ($words:expr, $key:tt $(, $name:ident = $value:expr)* $(,)?) => {{
        $crate::text::check::message!($key $(, $name)*);
        let args: [(&str, fluent_bundle::FluentValue); _] = [$((stringify!($name), $value.into())),*];
        $words.format($key, &args.into_iter().collect())
    }};
}
pub(crate) use say;

#[cfg(test)]
mod tests {
    use unicode_bidi::BidiInfo;

    use super::*;

    #[test]
    fn in_urdu_every_count_is_drawn_to_the_left_of_its_name() {
        let words = Words(Language::Urdu);
        let row =
            words.row([words.name_with_value("A", 1), words.name_with_value("ع", 2), words.name_with_value("Z", 3)]);
        let bidi = BidiInfo::new(&row, None);
        let drawn = bidi.reorder_line(&bidi.paragraphs[0], 0..row.len());
        assert_eq!(String::from_iter(drawn.chars().filter(|character| character.is_alphanumeric())), "3Z2ع1A");
    }
}
