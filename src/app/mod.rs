//! What the product does, for any front end, as a set of small services. [`App`] holds them all.
//!
//! A front end asks `app.people` for a [`Caller`] for each request, passes it to a service, and draws what comes back.

mod alerts;
mod application;
mod coaching;
mod communities;
mod dependencies;
mod error;
mod front_end;
mod identity;
mod operations;
mod records;
mod rooms;
mod runtime;
mod tables;
mod tournaments;

pub use alerts::{Alert, AlertSubject, TurnAlert};
pub use application::{App, AppOptions};
pub use communities::{
    CalendarSettings, CommunitySetting, CommunitySettings, LONGEST_LOSER_WORD, ModerationList, ModeratorAct,
};
pub use error::{AppError, SignInError};
pub use front_end::FrontEnd;
pub use identity::{
    Accounts, ActivityLocation, ActivityPresence, Browser, Caller, Credentials, Erasure, IdentityProvider, PASS_LIFE,
    Verification, VerifiedAccount,
};
pub use operations::{
    Admin, AdminOutcome, DatabaseOptions, FrontEndHealth, ProblemLog, UNUSED_FOR, back_up, describe_database, restore,
    running_site, status,
};
pub use records::{
    Announcement, AnnouncementSubject, DailyStanding, DailyStatus, FinishedMatch, MatchPage, PlayerStats, SeasonEnding,
};
pub use rooms::{GuestControls, Links, ListedRoom, PresenceView, RoomConnection, RoomEvent, TableSeats, Visit};
pub use runtime::{
    BROWSERS, ChanceSource, Clock, Delay, DeliveryNotes, Job, LostTime, Rate, RateLimits, Reachability, stopwatch,
};
pub use tables::{Invitation, TableHandle, TablePlan};
pub use tournaments::TournamentHandle;
