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
        /// A login must begin here, since it ends here.
        pub origin: String,
    }

    pub struct LoggedIn {
        pub name: String,
    }

    pub struct ActivityEntered {
        /// It takes the place of the cookie.
        pub secret: String,
        pub name: String,
        /// For the SDK's `authenticate`.
        pub access_token: String,
    }
}
