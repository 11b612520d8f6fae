//! The built page, from `client/dist`. It is part of the binary, so serving it needs no Node.

use std::{io::Read, path::Path, sync::Arc};

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use include_dir::{Dir, File, include_dir};

use super::context::Server;

static FILES: Dir = include_dir!("$BONDI_ROOT/client/dist");
/// The first parts of the paths that the page draws itself.
const PAGES: [&str; 11] =
    ["", "r", "t", "login", "offline", "replay", "learn", "device", "preferences", "statistics", "data"];
/// Only the engine's worker may run WebAssembly, and it can reach nothing but its own file.
const ENGINE_POLICY: &str = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

/// The page itself says that an address is wrong, and offers the way home.
pub async fn file(State(server): State<Arc<Server>>, uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let is_known = FILES.get_file(path).is_some() || path.split('/').next().is_some_and(|first| PAGES.contains(&first));
    let file = FILES.get_file(path).or(FILES.get_file("index.html")).expect("the page is built");
    let kind = mime_guess::from_path(file.path()).first_or_octet_stream();
    let takes_gzip =
        headers.get(header::ACCEPT_ENCODING).is_some_and(|it| it.to_str().is_ok_and(|it| it.contains("gzip")));
    let is_packed = takes_gzip && kind.type_() != "font" && kind.subtype() != "png";
    let kind = if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() };
    // Their names hold a hash of their contents.
    let cache = if file.path().starts_with("assets") { "public, max-age=31536000, immutable" } else { "no-cache" };
    let status = if is_known { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let body = if is_packed { packed(&server, file).await } else { contents(&server, file) };
    let headers =
        [(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, cache), (header::VARY, "accept-encoding")];
    let mut response = (status, headers, body).into_response();
    if is_packed {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    if path.starts_with("assets/worker-") {
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(ENGINE_POLICY));
    }
    response
}

/// A link's preview needs the whole address of its picture.
fn contents(server: &Server, file: &'static File) -> Bytes {
    match file.contents_utf8().filter(|_| file.path() == Path::new("index.html")) {
        Some(page) => page.replace("https://public.invalid", &server.links.origin).into(),
        None => Bytes::from_static(file.contents()),
    }
}

/// Each file is compressed once, off the async threads.
async fn packed(server: &Server, file: &'static File<'_>) -> Bytes {
    let pack = async {
        let plain = contents(server, file);
        tokio::task::spawn_blocking(move || {
            let mut packed = Vec::new();
            GzEncoder::new(&plain[..], Compression::best()).read_to_end(&mut packed).expect("memory can be read");
            Bytes::from(packed)
        })
        .await
    };
    server.packed_files.get_or_insert_async(&file.path(), pack).await.expect("compressing can't fail")
}
