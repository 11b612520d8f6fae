use serde::{Deserialize, Serialize};
use serenity::all::GuildId;

use crate::{
    app::DeliveryNotes,
    discord::{obstacle::Surroundings, outbound::MessageId},
    people::Feed,
};

/// Discord's own row for a table: how things stood in the channel when it opened, and how far the posting has got.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TableNotes {
    /// `None` in a direct message.
    pub(super) server: Option<GuildId>,
    pub(super) feed: Feed,
    /// It is the server's first table.
    pub(super) is_new: bool,
    pub(super) allows_files: bool,
    pub(super) surroundings: Surroundings,
    pub(super) live: Option<MessageId>,
    /// The event with which the live message starts. Everything before it is posted for good.
    pub(super) from: usize,
    /// Numbers the nonces, so that a post repeated after a crash is recognised by Discord.
    pub(super) posts: u32,
    /// A live message that is still there but can't be edited. It goes once another has taken its place.
    pub(super) frozen: Option<MessageId>,
    pub(super) nudge: Option<MessageId>,
    pub(super) nudged_turn: Option<u32>,
    /// A tournament's table has called its players.
    pub(super) has_summoned: bool,
}

impl TableNotes {
    pub fn new(
        server: Option<GuildId>,
        feed: Feed,
        is_new: bool,
        allows_files: bool,
        surroundings: Surroundings,
    ) -> TableNotes {
        TableNotes { server, feed, is_new, allows_files, surroundings, ..TableNotes::default() }
    }
}

impl DeliveryNotes for TableNotes {
    const FORMAT: u32 = 1;
}

/// The same for a tournament.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TournamentNotes {
    pub(super) server: Option<GuildId>,
    pub(super) allows_files: bool,
    pub live: Option<MessageId>,
    pub(super) posts: u32,
    /// Every entrant with a lower number has been reminded to check in.
    pub(super) reminded: usize,
    /// No thread with a lower id is waiting to be given to a table.
    pub(super) newest_thread: u64,
}

impl TournamentNotes {
    pub fn new(server: Option<GuildId>, allows_files: bool) -> TournamentNotes {
        TournamentNotes { server, allows_files, ..TournamentNotes::default() }
    }
}

impl DeliveryNotes for TournamentNotes {
    const FORMAT: u32 = 1;
}
