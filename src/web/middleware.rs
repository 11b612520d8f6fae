//! The checks that every request passes, and the headers that every response carries.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{ConnectInfo, DefaultBodyLimit, Request, State},
    http::{HeaderMap, HeaderValue, Uri, header},
    middleware::{Next, from_fn_with_state},
    response::Response,
};
use tower_http::{set_header::SetResponseHeaderLayer, timeout::RequestBodyDeadlineLayer};

use super::{
    address::Address,
    extract::words_for,
    limits::{AddressCost, LARGEST_MESSAGE},
    rejection::Rejection,
    server::Server,
};
use crate::{
    app::{Accounts, AppError},
    text::say,
    wire::ProblemCode,
};

/// How long a request's body may take to arrive.
const BODY_TIMEOUT: Duration = Duration::from_secs(20);
const SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// Wraps the routes in every layer. A request meets them in the order in which they are listed.
pub fn wrap(routes: Router<Arc<Server>>, server: &Arc<Server>) -> Router {
    let policy = format!("{SECURITY_POLICY}; frame-ancestors 'none'");
    let default_header = |name, value: &str| {
        SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_str(value).expect("the value is ASCII"))
    };

    let layers = (
        default_header(header::CONTENT_SECURITY_POLICY, &policy),
        default_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page's address holds its room's code.
        default_header(header::REFERRER_POLICY, "same-origin"),
        default_header(header::CACHE_CONTROL, "no-store"),
        from_fn_with_state(server.clone(), admit),
        DefaultBodyLimit::max(LARGEST_MESSAGE),
        RequestBodyDeadlineLayer::new(BODY_TIMEOUT),
    );
    routes.layer(layers).with_state(server.clone())
}

/// Applies the address's rate limit and the check of the origin, and then runs the handler.
async fn admit(
    State(server): State<Arc<Server>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Rejection> {
    let words = words_for(request.uri());
    let address = Address::of(peer.ip(), request.headers(), &server.options.proxies);

    server.limits.charge(address, AddressCost::Request).map_err(|error| server.reject(words, error))?;
    if !has_allowed_origin(request.headers(), &server) {
        return Err(Rejection::new(ProblemCode::Origin, say!(words, "refused-origin")));
    }
    request.extensions_mut().insert(address);
    let is_activity_launch = server.app.accounts.is_some() && is_activity_launch(request.uri());

    // A browser that disconnects must leave no change half done, but what it only wanted to read is dropped.
    let only_reads = request.method().is_safe();
    let handler = async move { Ok::<_, AppError>(next.run(request).await) };
    let tasks = &server.app.tasks;
    let outcome = if only_reads { tasks.handle_while_awaited(handler).await } else { tasks.handle(handler).await };
    let mut response = outcome.map_err(|error| server.reject(words, error))?;

    if is_activity_launch {
        // Discord's phone apps frame the Activity from the origin `null`, which no `frame-ancestors` can name. Another
        // site gains nothing by framing this page, since its frame is sent no `SameSite` cookie.
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(SECURITY_POLICY));
    }
    Ok(response)
}

/// Whether this is the address at which Discord opens the Activity.
fn is_activity_launch(uri: &Uri) -> bool {
    uri.path() == "/" && uri.query().is_some_and(|query| query.split('&').any(|pair| pair.starts_with("frame_id=")))
}

/// Browsers name the origin of every request that changes something, and of every socket. Other programs need not.
fn has_allowed_origin(headers: &HeaderMap, server: &Server) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    if *origin == server.links.origin {
        return true;
    }

    let client_id = server.app.accounts.as_ref().and_then(Accounts::client_id);
    let is_the_activity = client_id.is_some_and(|id| *origin == format!("https://{id}.discordsays.com"));

    let origin_host = origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, host)| host);
    let is_same_host = origin_host.is_some_and(|host| headers.get(header::HOST).is_some_and(|ours| ours == host));

    is_the_activity || is_same_host
}
