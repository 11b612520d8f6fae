//! The built page, from `client/dist`. It is part of the binary, so serving it needs no Node.

use axum::{
    Router,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use include_dir::{Dir, include_dir};
use tower_http::compression::{
    CompressionLayer, Predicate,
    predicate::{DefaultPredicate, NotForContentType},
};

static FILES: Dir = include_dir!("$BONDI_ROOT/client/dist");
/// The first parts of the paths that the page draws itself.
const PAGES: [&str; 7] = ["", "r", "learn", "device", "preferences", "statistics", "data"];

pub fn all() -> Router {
    let unless_packed = DefaultPredicate::new().and(NotForContentType::const_new("font/"));
    Router::new().fallback(get(file)).layer(CompressionLayer::new().compress_when(unless_packed))
}

/// The page itself says that an address is wrong, and offers the way home.
async fn file(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let is_known = FILES.get_file(path).is_some() || path.split('/').next().is_some_and(|first| PAGES.contains(&first));
    let file = FILES.get_file(path).or(FILES.get_file("index.html")).expect("the page is built");
    let kind = mime_guess::from_path(file.path()).first_or_octet_stream();
    let kind = if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() };
    // Their names hold a hash of their contents.
    let cache = if file.path().starts_with("assets") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let status = if is_known { StatusCode::OK } else { StatusCode::NOT_FOUND };
    (status, [(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, cache)], file.contents()).into_response()
}
