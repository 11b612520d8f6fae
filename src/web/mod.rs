//! The browser front end: the page's files, a small API and one socket. `client/` is the page, and `docs/api.md`
//! describes the API.

mod address;
mod connections;
mod context;
mod diagnosis;
mod download;
mod extract;
mod files;
mod limits;
mod middleware;
mod push;
mod queries;
mod rejection;
mod routes;
mod server;
mod site;
mod socket;

pub use diagnosis::diagnose;
pub use site::{Site, SiteFrontEnd};
