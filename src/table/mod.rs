//! Lobbies and matches in progress: one task for each, with its timers. Knows nothing of Discord.

mod action;
mod chance;
mod chance_source;
mod clock;
mod latecomers;
mod lesson;
mod lobby;
mod play;
mod preferences;
mod registry;
mod schedule;
mod settings;
mod setup;
mod state;
mod steps;
mod stored;
mod task;
mod thinking;

pub use action::{Action, Refusal};
pub use chance_source::ChanceSource;
pub use clock::Clock;
pub use lesson::Exercise;
pub use lobby::Lobby;
pub use preferences::{CardDisplay, Pings, Preference, PreferenceBook, Preferences, Switch};
pub use registry::{Opening, Tables};
pub use settings::{Feed, Language, ServerSettings, Style};
pub use setup::{Choices, Hints, Setting, Setup, SetupError};
pub use state::{Ending, Person, Place, Player, Table, Venue};
pub use task::Handle;
