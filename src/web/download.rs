//! Responses that a browser saves as a file.

use axum::{http::header, response::IntoResponse};

use crate::text::Export;

pub const CSV: &str = "text/csv; charset=utf-8";
pub const JSON: &str = "application/json";
pub const CALENDAR: &str = "text/calendar; charset=utf-8";

pub fn download(media_type: &'static str, Export { name, bytes }: Export) -> impl IntoResponse {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)], bytes)
}
