//! Discord's markup, and keeping users' text out of it.

use std::fmt::Display;

use serenity::all::{ChannelId, GuildId};
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    discord::{outbound::MessageId, screen::length},
    game::Time,
    people::on_one_line,
    text::{FIRST_STRONG_ISOLATE, isolate},
};

pub const COMPUTER: char = '🤖';
pub const GUEST: char = '🌐';
/// The most characters of a name, on a line that has few names.
pub const FULL_NAME: usize = 24;

// Commands and options, as sentences name them.
pub const START: &str = "`/bondi start`";
pub const DAILY: &str = "`/bondi daily`";
pub const HAND: &str = "`/bondi hand`";
pub const RULES: &str = "`/bondi rules`";
pub const PREFERENCES: &str = "`/bondi preferences`";
pub const LEAVE: &str = "`/bondi leave`";
pub const INVITE: &str = "`/bondi invite`";
pub const MODERATE: &str = "`/bondi moderate player:`";
pub const SEASON: &str = "`/bondi season`";
pub const INVITE_OPTION: &str = "`invite`";
pub const THREAD_OPTION: &str = "`thread`";

/// A trick's line holds a name for each seat, so big tables get shorter ones.
pub const fn room_for_names(seats: usize) -> usize {
    if seats <= 7 { 18 } else { 12 }
}

/// A display name as plain text that takes at most `room` characters and four more.
pub fn name(raw: &str, room: usize) -> String {
    plain(&raw.replace([COMPUTER, GUEST], ""), room)
}

pub fn full_name(raw: &str) -> String {
    name(raw, FULL_NAME)
}

/// Any other text that a user typed, as plain text.
pub fn word(raw: &str) -> String {
    plain(raw, 100)
}

/// Escapes the markup in `raw`, and cuts it short if it is then longer than `room`.
fn plain(raw: &str, room: usize) -> String {
    // Most names need nothing done, and every message shows several.
    if (1..=room).contains(&raw.len()) && raw.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return raw.to_owned();
    }

    let mut text = String::new();
    for grapheme in on_one_line(raw).graphemes(true) {
        let escaped: String = grapheme.chars().map(escape).collect();
        if length(&text) + length(&escaped) > room {
            text = format!("{}…", text.trim_end());
            break;
        }
        text += &escaped;
    }

    if text.is_empty() {
        "?".into()
    } else if text.chars().any(is_right_to_left) {
        // Isolated, a right-to-left name can't pull the cards beside it out of order.
        isolate(FIRST_STRONG_ISOLATE, &text)
    } else {
        text
    }
}

fn escape(c: char) -> String {
    match c {
        // A backslash doesn't stop `@everyone` from looking like a mention.
        '@' => "@\u{200b}".into(),
        '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | '-' | ':' | '.' | '/' => format!("\\{c}"),
        _ => c.into(),
    }
}

const fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

pub fn bold(text: impl Display) -> String {
    format!("**{text}**")
}

pub fn bullet(line: &str) -> String {
    format!("- {line}")
}

pub fn small(line: &str) -> String {
    format!("-# {line}")
}

/// Shown by each client as "in 40 seconds", and kept current without edits.
pub fn relative(time: Time) -> String {
    format!("<t:{}:R>", time.seconds())
}

pub fn date_and_time(time: Time) -> String {
    format!("<t:{}:f>", time.seconds())
}

/// The date and time with its weekday, in the reader's own time zone, and how long it is until then.
pub fn in_full(time: Time) -> String {
    format!("<t:{}:F> ({})", time.seconds(), relative(time))
}

pub fn role(role: impl Display) -> String {
    format!("<@&{role}>")
}

pub fn mention(user: impl Display) -> String {
    format!("<@{user}>")
}

pub fn channel(channel: impl Display) -> String {
    format!("<#{channel}>")
}

/// `server` is `None` in a direct message.
pub fn link(server: Option<GuildId>, channel: ChannelId, message: Option<MessageId>) -> String {
    let server = server.map_or("@me".into(), |server| server.to_string());
    let message = message.map(|message| format!("/{}", message.0)).unwrap_or_default();
    format!("https://discord.com/channels/{server}/{channel}{message}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        for (raw, shown) in [
            ("@everyone", "@\u{200b}everyone"),
            ("**a** <@1>", "\\*\\*a\\*\\* \\<@\u{200b}1\\>"),
            ("[x](http://a.b)", "\\[x\\](http\\:\\/\\/a\\.b)"),
            ("# a\n> b", "\\# a \\> b"),
            ("\u{202e}abc", "abc"),
            ("عائشة", "\u{2068}عائشة\u{2069}"),
            ("🤖Mango", "Mango"),
            ("\u{200f} ", "?"),
        ] {
            assert_eq!(name(raw, FULL_NAME), shown);
        }
    }

    #[test]
    fn a_long_name_is_cut_between_whole_characters() {
        assert_eq!(name("Mohamed Abdul Rahman", 12), "Mohamed Abdu…");
        assert_eq!(name(&"*".repeat(32), 5), "\\*\\*…");
        assert_eq!(name(&"👩‍👩‍👧".repeat(4), 12), "👩‍👩‍👧…");
    }
}
