//! Makes a thread for a table.

use serenity::all::ChannelId;

use super::outbound::{Call, Failure, Rest, code};

/// A thread's title, and another to fall back on.
pub struct ThreadTitle {
    pub wanted: String,
    /// This one holds no name that anyone has typed, so AutoMod has no reason to block it.
    pub plain: String,
}

/// `call` builds the request for a title.
pub async fn make_thread(rest: &Rest, title: &ThreadTitle, call: impl Fn(&str) -> Call) -> Result<ChannelId, Failure> {
    let make = |title| rest.send(call(title));
    let made = match make(&title.wanted).await {
        Err(failure) if failure.is(&[code::AUTOMOD_TITLE]) => make(&title.plain).await?,
        other => other?,
    };
    Ok(ChannelId::new(made.id()?))
}
