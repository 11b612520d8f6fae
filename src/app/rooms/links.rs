//! Links to the browser table's pages.

#[derive(Clone)]
pub struct Links {
    /// The scheme, host and port, with no slash at the end.
    pub origin: String,
}

impl Links {
    /// The origin without its scheme.
    pub fn host(&self) -> &str {
        self.origin.split_once("://").map_or(&self.origin, |(_, host)| host)
    }

    pub fn to_room(&self, code: &str) -> String {
        format!("{}/r/{code}", self.origin)
    }

    /// Where Discord sends a browser back to.
    pub fn to_login(&self) -> String {
        format!("{}/login", self.origin)
    }

    pub fn to_replay(&self, code: &str) -> String {
        format!("{}/replay#{code}", self.origin)
    }

    /// The code comes after the `#`, which no browser or preview sends to a server.
    pub fn to_pass(&self, code: &str) -> String {
        format!("{}/device#{code}", self.origin)
    }
}
