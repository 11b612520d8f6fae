//! Who is asking: people and their preferences, browsers' sessions and passes, accounts, and a person's own data.

mod accounts;
mod caller;
mod codes;
mod people;
mod personal_data;
mod sessions;

pub use accounts::{Accounts, ActivityLocation, ActivityPresence, IdentityProvider, Verification, VerifiedAccount};
pub use caller::{Caller, Credentials};
pub(super) use codes::{new_key, new_room_code, new_screen_code, new_screen_secret, read_code};
pub(super) use people::AccessWatch;
pub use people::People;
pub use personal_data::Erasure;
pub(super) use personal_data::PersonalData;
pub use sessions::{Browser, PASS_LIFE};
pub(super) use sessions::{Sessions, solo_community};
