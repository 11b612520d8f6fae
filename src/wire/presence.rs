//! Who is at a table and who is not, and the claims by which a second browser gets a seat back.

use super::{Participant, wire};

wire! { Serialize:
    pub struct Presence {
        /// The people at the table who play in a browser, and are not looking at it.
        pub absent: Vec<i64>,
        /// What to ask the viewer before they deal, if that would leave someone behind.
        pub deal_question: Option<String>,
        /// For a viewer who is no member, the members whose seats they could claim.
        pub claimable: Vec<Participant>,
        pub own_claim: Option<OwnClaim>,
        /// The claims that the viewer may approve or decline.
        pub claims: Vec<SeatClaim>,
        pub approvals: Vec<ApprovedClaim>,
    }

    pub struct OwnClaim {
        pub text: String,
        pub is_declined: bool,
    }

    pub struct SeatClaim {
        pub claimant: i64,
        pub text: String,
    }

    /// The announcement that another browser has been given a seat.
    pub struct ApprovedClaim {
        pub text: String,
        pub approved_at: i64,
        /// Whether the seat is the viewer's own, so that `drop-aliases` would undo it.
        pub may_undo: bool,
    }
}

wire! { Deserialize:
    pub struct ClaimRequest {
        /// The member whose seat is claimed.
        pub person: i64,
    }
}
