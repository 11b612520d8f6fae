use std::{borrow::Cow, fmt::Display};

use fluent_bundle::FluentArgs;

use super::{
    direction::{FIRST_STRONG, LEFT_TO_RIGHT, RIGHT_TO_LEFT_MARK, has_no_direction, is_right_to_left, isolate},
    locales::bundle,
};
use crate::people::Language;

/// The sentences of one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words(pub Language);

impl Words {
    /// For `say!` alone, which checks the key. A translation's stray variable panics in a debug build.
    pub(crate) fn format(self, key: &'static str, args: &FluentArgs) -> String {
        let (bundle, mut errors) = (bundle(self.0), Vec::new());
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

    /// Short facts side by side.
    pub fn row(self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        self.join(items, " · ")
    }

    /// The items run in the language's own direction, whatever script each is in.
    fn join(self, items: impl IntoIterator<Item = impl AsRef<str>>, separator: &str) -> String {
        let mut joined = String::with_capacity(128);
        for (index, item) in items.into_iter().enumerate() {
            joined.extend((index == 0 && self.is_right_to_left()).then_some(RIGHT_TO_LEFT_MARK));
            joined += if index > 0 { separator } else { "" };
            joined += &self.apart(item.as_ref());
        }
        joined
    }

    /// Text that keeps its own direction, and leaves its neighbours theirs.
    pub fn apart(self, text: &str) -> Cow<'_, str> {
        if self.is_right_to_left() { isolate(FIRST_STRONG, text).into() } else { text.into() }
    }

    /// A name and its number, on the same side of it whatever script the name is in. No line break parts them.
    pub fn pair(self, name: &str, number: impl Display) -> String {
        let mark = self.is_right_to_left().then_some(RIGHT_TO_LEFT_MARK);
        format!("{}{}\u{a0}{number}", String::from_iter(mark), self.apart(name))
    }

    /// Cards run from left to right in every language, as their buttons do.
    pub fn left_to_right(self, text: String) -> String {
        if self.is_right_to_left() && !text.is_empty() { isolate(LEFT_TO_RIGHT, &text) } else { text }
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
        let row = words.row([words.pair("A", 1), words.pair("ع", 2), words.pair("Z", 3)]);
        let bidi = BidiInfo::new(&row, None);
        let drawn = bidi.reorder_line(&bidi.paragraphs[0], 0..row.len());
        assert_eq!(String::from_iter(drawn.chars().filter(|it| it.is_alphanumeric())), "3Z2ع1A");
    }
}
