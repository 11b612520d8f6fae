//! What the writers store, so that they can carry on after a restart. The JSON keys must not change.

use serde::{Deserialize, Serialize};
use serenity::all::GuildId;

use crate::{
    app::{CommunitySettings, DeliveryNotes},
    discord::{outbound::MessageId, posting_problem::ChannelKind},
    people::Feed,
};

/// A table's delivery notes: how things stood in the channel when it opened, and how far the posting has got.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TableNotes {
    /// `None` in a direct message.
    pub(super) server: Option<GuildId>,
    pub(super) feed: Feed,
    #[serde(rename = "is_new")]
    pub(super) is_servers_first_table: bool,
    pub(super) allows_files: bool,
    #[serde(rename = "surroundings")]
    pub(super) channel_kind: ChannelKind,
    /// The live message: the one that is edited to show the table as it is now.
    pub(super) live: Option<MessageId>,
    /// The event with which the live message starts. Everything before it is posted for good.
    #[serde(rename = "from")]
    pub(super) first_live_event: usize,
    /// How many live messages have been posted. It numbers the nonces, so Discord recognises a repeat after a crash.
    pub(super) posts: u32,
    /// A live message that is still there but can't be edited. It is deleted once another has replaced it.
    pub(super) frozen: Option<MessageId>,
    #[serde(rename = "nudge")]
    pub(super) turn_ping: Option<MessageId>,
    #[serde(rename = "nudged_turn")]
    pub(super) pinged_turn: Option<u32>,
    /// Whether a tournament's table has pinged its players to come.
    #[serde(rename = "has_summoned")]
    pub(super) has_pinged_players: bool,
}

impl TableNotes {
    /// The notes of a table that is opened by itself, in a channel of this kind.
    pub fn new(
        server: Option<GuildId>,
        settings: &CommunitySettings,
        allows_files: bool,
        channel_kind: ChannelKind,
    ) -> TableNotes {
        TableNotes {
            server,
            feed: settings.feed,
            is_servers_first_table: !settings.welcomed,
            allows_files,
            channel_kind,
            ..TableNotes::default()
        }
    }

    /// The notes with which each of a tournament's tables starts.
    pub fn in_tournament(tournament: &TournamentNotes, feed: Feed) -> TableNotes {
        TableNotes {
            server: tournament.server,
            feed,
            allows_files: tournament.allows_files,
            channel_kind: ChannelKind::PublicThread,
            ..TableNotes::default()
        }
    }
}

impl DeliveryNotes for TableNotes {
    const FORMAT: u32 = 1;
}

/// A tournament's delivery notes. Fields that `TableNotes` has too mean the same.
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
    /// The latest stage in which the channel was told that a thread could not be made.
    pub(super) warned_stage: u8,
}

impl TournamentNotes {
    pub fn new(server: Option<GuildId>, allows_files: bool) -> TournamentNotes {
        TournamentNotes { server, allows_files, ..TournamentNotes::default() }
    }
}

impl DeliveryNotes for TournamentNotes {
    const FORMAT: u32 = 1;
}
