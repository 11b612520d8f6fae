//! How the API and the socket say that nothing was done.

use super::wire;
use crate::room;

wire! { Serialize:
    pub struct Problem {
        pub code: ProblemCode,
        /// A sentence for the player, in their language.
        pub message: String,
    }

    /// The kind of a problem, for programs. `docs/api.md` gives each one's HTTP status.
    #[derive(Clone, Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum ProblemCode {
        // The request itself is wrong.
        Unreadable, TooLong, Timeout, Origin, Flood, BadSubscription,
        // The browser is not signed in, or can't be.
        NoCookie, SignedOut, WrongPass, NoAccounts, LoginFailed, AccountsUnreachable, NotInActivity, PlaysAsGuest,
        // The room refuses.
        WrongLink, OldLink, Locked, Private, Full, Removed, Barred, Expired, NotAMember, NotTheOwner, NotTheHost,
        NoSuchPerson, StillPlaying, StartsElsewhere, GuestsForbidden, BadName,
        SeatChanged, SeatInUse, AlreadyAMember, TooManyClaims, MayNotApprove, BadTime, NoNextGame, WrongScreenCode,
        ScreenEnded, NoOpenTables,
        // The table, the tournament or the season refuses, or asks for a confirmation.
        Refused, Unconfirmed,
        // The server has failed, or what the device has saved can't be read.
        Trouble, Damaged,
    }
}

impl From<room::Refusal> for ProblemCode {
    fn from(refusal: room::Refusal) -> ProblemCode {
        match refusal {
            room::Refusal::WrongLink => ProblemCode::WrongLink,
            room::Refusal::OldLink => ProblemCode::OldLink,
            room::Refusal::Locked | room::Refusal::Closed => ProblemCode::Locked,
            room::Refusal::Private => ProblemCode::Private,
            room::Refusal::Full => ProblemCode::Full,
            room::Refusal::Removed => ProblemCode::Removed,
            room::Refusal::Barred => ProblemCode::Barred,
            room::Refusal::Expired => ProblemCode::Expired,
            room::Refusal::NotAMember => ProblemCode::NotAMember,
            room::Refusal::NotTheOwner => ProblemCode::NotTheOwner,
            room::Refusal::NotTheHost => ProblemCode::NotTheHost,
            room::Refusal::NoSuchPerson => ProblemCode::NoSuchPerson,
            room::Refusal::StillPlaying => ProblemCode::StillPlaying,
            room::Refusal::StartsElsewhere => ProblemCode::StartsElsewhere,
            room::Refusal::GuestsForbidden => ProblemCode::GuestsForbidden,
            room::Refusal::BadName => ProblemCode::BadName,
            room::Refusal::SeatChanged => ProblemCode::SeatChanged,
            room::Refusal::SeatInUse => ProblemCode::SeatInUse,
            room::Refusal::AlreadyAMember => ProblemCode::AlreadyAMember,
            room::Refusal::TooManyClaims => ProblemCode::TooManyClaims,
            room::Refusal::MayNotApprove => ProblemCode::MayNotApprove,
            room::Refusal::BadTime => ProblemCode::BadTime,
            room::Refusal::NoNextGame => ProblemCode::NoNextGame,
            room::Refusal::WrongScreenCode => ProblemCode::WrongScreenCode,
            room::Refusal::ScreenEnded => ProblemCode::ScreenEnded,
        }
    }
}
