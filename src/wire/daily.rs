//! The daily deal.

use super::wire;
use crate::{
    cards::Card,
    table::{DailyResult, Pace},
};

wire! { Serialize:
    /// Where the asker stands with today's deal.
    pub struct DailyStatus {
        pub number: u32,
        /// When the next deal comes out.
        pub next_at: i64,
        pub progress: DailyProgress,
        /// How many days in a row they have played, up to today or yesterday.
        pub streak: u32,
        /// How many people on the site have finished in each place. Null until the asker's own try is over.
        pub places: Option<Vec<u32>>,
        /// Where other devices reach the server. The page's engine does not know.
        pub origin: Option<String>,
    }

    #[serde(tag = "type", rename_all = "kebab-case")]
    pub enum DailyProgress {
        New,
        /// `room` is null for a try that was started on Discord.
        InPlay { room: Option<String> },
        Over { result: DailyResult },
    }

    /// A counted try in the page's engine, as far as it has got.
    pub struct DeviceTry {
        pub number: u32,
        /// The player's own cards, in order.
        pub cards: Vec<Card>,
        pub result: Option<DailyResult>,
    }
}

wire! { Deserialize:
    #[cfg_attr(test, ts(optional_fields))]
    pub struct OpenDailyRequest {
        pub name: Option<String>,
        pub pace: Option<Pace>,
    }

    /// A try that was played offline. If its cards run out before the round does, it was given up.
    pub struct ReportDailyRequest {
        pub number: u32,
        #[cfg_attr(test, ts(type = "Array<string>"))]
        pub cards: Vec<Card>,
    }
}
