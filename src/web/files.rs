//! The built page, from `client/dist`. It is part of the binary, so serving it needs no Node.
//!
//! `memory-serve` gzips each file once, and handles ETags and content negotiation. Its own way of embedding files is
//! not used, because that compresses them again in every build and unpacks them all at every start.

use std::sync::Arc;

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, header},
    routing::{MethodRouter, get},
};
use include_dir::{Dir, File, include_dir};
use memory_serve::{Asset, CacheControl, MemoryServe};
use sha2::{Digest, Sha256};
use tokio::{sync::OnceCell, task::spawn_blocking};
use tower_http::set_header::SetResponseHeaderLayer;
use tower_service::Service;
use tracing::subscriber::{NoSubscriber, with_default};

static FILES: Dir = include_dir!("$BONDI_ROOT/client/dist");

const INDEX: &str = "/index.html";
/// The routes that the page draws itself. Any other unknown path gets the page too, with status 404.
const PAGES: [&str; 15] = [
    "/r/{*code}",
    "/t/{*code}",
    "/login",
    "/offline/{*id}",
    "/replay",
    "/learn",
    "/puzzles",
    "/daily",
    "/device",
    "/preferences",
    "/statistics",
    "/data",
    "/matches",
    "/tv",
    "/about",
];
/// Stands for the site's origin in `index.html`, since a link's preview needs the whole address of its picture.
const ORIGIN_PLACEHOLDER: &str = "https://public.invalid";
/// Only the engine's worker may run WebAssembly, and it can reach nothing but this server.
const WORKER_POLICY: &str = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

/// Serves the files. They are compressed at the first request, so that a restart brings the games back first.
pub fn service(origin: String) -> MethodRouter {
    let router = Arc::new(OnceCell::new());

    get(async move |request: Request| {
        // The library would log a line for each file.
        let build = move || with_default(NoSubscriber::new(), || build_router(&origin));
        let compress = async || spawn_blocking(build).await.expect("compressing can't fail");

        let mut router = router.get_or_init(compress).await.clone();
        router.call(request).await
    })
}

fn build_router(origin: &str) -> Router {
    let serve = |files: Vec<&'static File>| {
        let assets = Vec::from_iter(files.into_iter().map(|file| asset(file, origin)));
        MemoryServe::new(assets.leak()).enable_gzip(true).enable_brotli(false)
    };

    let top_level = serve(FILES.files().collect()).fallback(Some(INDEX));
    let top_level = PAGES.into_iter().fold(top_level, |files, page| files.add_alias(page, INDEX));
    let top_level = top_level.cache_control(CacheControl::NoCache);

    // A file in a folder has a hash of its contents in its name, so it can be cached for ever.
    let serve_hashed = |files| serve(files).index_file(None).cache_control(CacheControl::Long).into_router();
    let is_worker = |file: &&File| file.path().to_string_lossy().contains("worker-");
    let (workers, others) = FILES.dirs().flat_map(Dir::files).partition(is_worker);
    let worker_policy =
        SetResponseHeaderLayer::overriding(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(WORKER_POLICY));

    top_level.into_router().merge(serve_hashed(others)).merge(serve_hashed(workers).route_layer(worker_policy))
}

/// The router is built once and lasts as long as the process, so what it borrows is leaked.
fn asset(file: &'static File, origin: &str) -> Asset {
    let route: &str = format!("/{}", file.path().display()).replace('\\', "/").leak();
    let bytes = match file.contents_utf8().filter(|_| route == INDEX) {
        Some(page) => page.replace(ORIGIN_PLACEHOLDER, origin).leak().as_bytes(),
        None => file.contents(),
    };

    let media_type = mime_guess::from_path(route).first_raw().unwrap_or("application/octet-stream");
    let is_compressed_already = media_type.starts_with("font/") || media_type == "image/png";
    let is_text = media_type.starts_with("text/");

    Asset {
        route,
        path: route,
        etag: format!("{:x}", Sha256::digest(bytes)).leak(),
        content_type: if is_text { format!("{media_type}; charset=utf-8").leak() } else { media_type },
        bytes: Some(bytes),
        is_compressed: false,
        should_compress: !is_compressed_already,
    }
}
