//! Extractors for who is asking: any browser, or one that has signed in.

use std::{sync::Arc, time::Duration};

use axum::{
    Json,
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts},
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use super::{address::Address, extract::words_for, limits::AddressCost, rejection::Rejection, server::Server};
use crate::{
    app::{App, AppError, Browser, UNUSED_FOR, Visit},
    text::{Words, say},
    wire::ProblemCode,
};

const SESSION_COOKIE: &str = "bondi";

pub type WithCookie<T> = Result<(CookieJar, Json<T>), Rejection>;

/// Who sent a request, and in which language to answer.
pub struct RequestContext {
    pub server: Arc<Server>,
    pub address: Address,
    pub browser: Browser,
    pub words: Words,

    /// False if the browser sent a bearer token instead.
    uses_cookie: bool,
    is_on_https: bool,
}

/// The context of a route that refuses a browser which has not signed in.
pub struct SignedIn(pub RequestContext);

impl FromRequestParts<Arc<Server>> for RequestContext {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<RequestContext, Rejection> {
        let address: Address = *parts.extensions.get().expect("the middleware has added the address");
        let words = words_for(&parts.uri);

        let cookies = CookieJar::from_headers(&parts.headers);
        let bearer = bearer_token(&parts.headers);
        let secret = bearer.or(cookies.get(SESSION_COOKIE).map(Cookie::value));

        let browser = server.app.sessions.browser(secret, address.0, words.0).await;
        let origin = parts.headers.get(header::ORIGIN);

        Ok(RequestContext {
            server: server.clone(),
            address,
            browser: browser.map_err(|error| server.reject(words, error))?,
            words,
            uses_cookie: bearer.is_none(),
            is_on_https: origin.is_some_and(|origin| origin.as_bytes().starts_with(b"https:")),
        })
    }
}

impl FromRequestParts<Arc<Server>> for SignedIn {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<SignedIn, Rejection> {
        let context = RequestContext::from_request_parts(parts, server).await?;
        if !context.browser.is_signed_in() {
            return Err(Rejection::new(ProblemCode::NoCookie, say!(context.words, "refused-no-cookie")));
        }
        Ok(SignedIn(context))
    }
}

/// The token of a client that has no cookies. It is in a header, or on a socket in a subprotocol.
fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let text = |name| headers.get(name)?.to_str().ok();
    if let Some(token) = text(header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer ")) {
        return Some(token);
    }

    let mut protocols = text(header::SEC_WEBSOCKET_PROTOCOL)?.split(',');
    protocols.find_map(|protocol| protocol.trim().strip_prefix("bearer."))
}

impl RequestContext {
    pub fn app(&self) -> &App {
        &self.server.app
    }

    /// Signs in with a bearer token that came after the request's headers.
    pub async fn sign_in_with(&mut self, secret: &str) -> Result<(), Rejection> {
        self.browser = self.attempt(self.app().sessions.browser(Some(secret), self.address.0, self.words.0)).await?;
        Ok(())
    }

    pub fn reject(&self, error: AppError) -> Rejection {
        self.server.reject(self.words, error)
    }

    /// Runs work of the application's, and turns its error into a response in the player's language.
    pub async fn attempt<T>(&self, work: impl Future<Output = Result<T, AppError>>) -> Result<T, Rejection> {
        work.await.map_err(|error| self.reject(error))
    }

    /// Counts against the rate limit of the request's address.
    pub fn charge(&self, cost: AddressCost) -> Result<(), Rejection> {
        self.server.limits.charge(self.address, cost).map_err(|error| self.reject(error))
    }

    pub async fn visit(&self, code: &str) -> Result<Visit, AppError> {
        self.app().rooms.visit(self.browser.clone(), code).await
    }

    /// Sets the session cookie or, with no secret, removes it.
    pub fn session_cookie(&self, secret: Option<String>) -> CookieJar {
        let cookies = CookieJar::new();
        if self.uses_cookie { cookies.add(self.cookie(SESSION_COOKIE, secret, UNUSED_FOR)) } else { cookies }
    }

    /// A cookie that scripts can't read. With no value it expires at once, which removes it.
    pub fn cookie(&self, name: &'static str, value: Option<String>, max_age: Duration) -> Cookie<'static> {
        let seconds = if value.is_some() { max_age.as_secs() as i64 } else { 0 };
        Cookie::build((name, value.unwrap_or_default()))
            .path("/")
            .http_only(true)
            .max_age(time::Duration::seconds(seconds))
            .same_site(SameSite::Lax)
            // Browsers refuse a `Secure` cookie on plain HTTP.
            .secure(self.is_on_https)
            .build()
    }
}
