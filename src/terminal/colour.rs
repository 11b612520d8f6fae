//! Colours for `anstream`, which drops them where the output is not a terminal.

use anstyle::{AnsiColor, Style};

use crate::cards::Card;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Paints a card in its suit's colour, chosen to show on dark and light backgrounds. Spades keep the terminal's
/// default colour.
pub fn card(card: Card) -> String {
    let colour = [None, Some(AnsiColor::Red), Some(AnsiColor::Yellow), Some(AnsiColor::Green)][card.suit() as usize];
    paint(STRONG.fg_color(colour.map(Into::into)), &card.to_string())
}

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}
