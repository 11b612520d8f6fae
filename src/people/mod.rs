//! Who plays: ids, names and preferences. Pure.

mod choice;
mod ids;
mod language;
mod preferences;

pub(crate) use choice::choice;
pub use ids::{CommunityId, OutsideId, Person, PersonId};
pub use language::Language;
pub use preferences::{CardDisplay, Pings, Preference, Preferences, Switch, Visibility};
