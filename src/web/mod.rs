//! The browser front end: the page's files, a small API and one socket. `client/` is the page, and `docs/api.md` the wire.

mod address;
mod context;
mod files;
mod guards;
mod limits;
mod queries;
mod routes;
mod site;
mod socket;

pub use site::{Site, SiteFrontEnd};
