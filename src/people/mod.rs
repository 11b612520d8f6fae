//! Who plays: ids, names and preferences. It has no I/O.

mod choice;
mod community;
mod guest;
mod ids;
mod language;
mod moderation;
mod name;
mod preferences;
mod pseudonym;
mod subscription;
mod typed;

pub(crate) use choice::choice;
pub use community::{Feed, GuestPolicy};
pub use guest::GuestListing;
pub use ids::{CommunityId, ExternalId, Person, PersonId};
pub use language::Language;
pub use moderation::{RecordedAct, Sanction};
pub use name::{LONGEST_NAME, on_one_line, parse_name};
pub use preferences::{CardDisplay, Face, HiddenPeople, Pings, Preference, Preferences, Switch, Visibility};
pub use subscription::{AlertKind, Subscription};
pub use typed::{normalise_input, parse_duration};
