//! What every request passes, and every response carries.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    body::{Body, to_bytes},
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tokio::time::timeout;

use super::{
    address::Address,
    context::{Rejection, Server, language_of},
    limits::{AddressCost, LARGEST_MESSAGE},
};
use crate::{
    app::{Accounts, AppError},
    text::{Words, say},
};

const BODY_PATIENCE: Duration = Duration::from_secs(20);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; \
    connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";
const FRAMED_BY_DISCORD: &str = "'self' https://discord.com https://*.discord.com https://*.discordapp.com";
const HEADERS: [(&str, &str); 3] = [
    ("x-content-type-options", "nosniff"),
    // A page's address holds its room's code.
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(
    State(server): State<Arc<Server>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let address = Address::of(peer.ip(), request.headers(), &server.options.proxies);
    let mut response = admit(&server, address, request, next).await.into_response();
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response.headers_mut().entry(header::CONTENT_SECURITY_POLICY).or_insert_with(|| {
        let framers = if server.app.accounts.is_some() { FRAMED_BY_DISCORD } else { "'none'" };
        format!("{POLICY}; frame-ancestors {framers}").try_into().expect("it is plain text")
    });
    response
}

async fn admit(server: &Server, address: Address, request: Request, next: Next) -> Result<Response, Rejection> {
    let (mut parts, body) = request.into_parts();
    let words = Words(language_of(&parts.uri));
    server.limits.charge(address, AddressCost::Request).map_err(|error| server.reject(words, error))?;
    if !is_from_our_page(&parts.headers, server) {
        return Err(Rejection::new(StatusCode::FORBIDDEN, "origin", say!(words, "refused-origin")));
    }
    let Ok(Ok(body)) = timeout(BODY_PATIENCE, to_bytes(body, LARGEST_MESSAGE)).await else {
        return Err(Rejection::too_long(words));
    };
    parts.extensions.insert(address);
    // A task of its own, so that a browser which hangs up leaves nothing half done.
    let handled = server
        .app
        .tasks
        .handle(async move { Ok::<_, AppError>(next.run(Request::from_parts(parts, Body::from(body))).await) });
    handled.await.map_err(|error| server.reject(words, error))
}

/// Browsers name the origin of every request that changes something, and of every socket. Other programs need not.
fn is_from_our_page(headers: &HeaderMap, server: &Server) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let host = origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, host)| host);
    let is_the_activitys = |client_id: String| *origin == format!("https://{client_id}.discordsays.com");
    *origin == server.links.origin
        || server.app.accounts.as_ref().and_then(Accounts::client_id).is_some_and(is_the_activitys)
        || host.is_some_and(|host| headers.get(header::HOST).is_some_and(|ours| ours == host))
}
