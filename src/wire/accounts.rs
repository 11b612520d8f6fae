//! Logging in with Discord, and the Activity. Each `code` is a grant from Discord.

use super::wire;

wire! { Deserialize:
    pub struct LoginGrant {
        pub code: String,
        pub state: String,
    }

    pub struct ActivityGrant {
        pub code: String,
        pub instance: String,
    }

    pub struct ActivityInstance {
        pub instance: String,
    }
}

wire! { Serialize:
    pub struct DiscordApp {
        pub client_id: String,
        /// A login must begin at this origin, because Discord sends the browser back to it.
        pub origin: String,
    }

    pub struct LoggedIn {
        pub name: String,
    }

    pub struct ActivityEntered {
        /// A bearer token, to send instead of the cookie.
        pub secret: String,
        pub name: String,
        /// Discord's access token, for the SDK's `authenticate`.
        pub access_token: String,
    }
}
