//! One request: who asks, in which language, and how to refuse them.

use std::{convert::Infallible, path::Path, sync::Arc, time::Duration};

use axum::{
    Json,
    body::Bytes,
    extract::{self, FromRequestParts, Query},
    http::{HeaderMap, StatusCode, Uri, header, request::Parts},
    response::{IntoResponse, Response},
};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use quick_cache::sync::Cache;
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    address::Address,
    limits::{AddressCost, AddressLimits, LARGEST_MESSAGE},
};
use crate::{
    app::{App, AppError, Browser, Links, SignInError, UNUSED_FOR, Visit},
    config::WebOptions,
    people::Language,
    present::{refusal_problem, unreadable},
    room,
    text::{Words, say},
    tournament::TournamentRefusal,
    wire::Problem,
};

const COOKIE: &str = "bondi";

/// What the handling of a request works with.
pub struct Server {
    pub app: App,
    pub options: WebOptions,
    pub links: Links,

    pub limits: AddressLimits,
    pub packed_files: Cache<&'static Path, Bytes>,
}

/// An answer that says why nothing happened.
pub struct Rejection(pub StatusCode, pub Problem);

pub type Answered<T> = Result<Json<T>, Rejection>;

pub type WithCookie<T> = Result<(CookieJar, Json<T>), Rejection>;

pub struct RequestContext {
    pub server: Arc<Server>,
    pub address: Address,
    pub browser: Browser,
    pub words: Words,

    keeps_cookie: bool,
    is_on_https: bool,
    uri: Uri,
}

impl Rejection {
    pub const fn new(status: StatusCode, code: &'static str, message: String) -> Rejection {
        Rejection(status, Problem { code, message })
    }

    pub fn unreadable(words: Words) -> Rejection {
        Rejection(StatusCode::BAD_REQUEST, unreadable(words))
    }

    pub fn too_long(words: Words) -> Rejection {
        Rejection::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "too-long",
            say!(words, "refused-too-long", most = LARGEST_MESSAGE),
        )
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}

impl Server {
    /// Logs what an operator should know, and returns what the player should.
    pub fn reject(&self, words: Words, error: AppError) -> Rejection {
        if error.is_fault() {
            self.app.tasks.report_fault(&error);
        }
        let (status, code) = match error {
            AppError::Room(refusal @ (room::Refusal::WrongLink | room::Refusal::OldLink)) => {
                (StatusCode::NOT_FOUND, refusal.into())
            }
            AppError::Room(refusal @ room::Refusal::BadName) => (StatusCode::BAD_REQUEST, refusal.into()),
            AppError::Room(refusal) => (StatusCode::FORBIDDEN, refusal.into()),
            AppError::SignIn(error @ SignInError::WrongPass) => (StatusCode::NOT_FOUND, error.into()),
            AppError::SignIn(error @ SignInError::AccountsUnreachable) => (StatusCode::BAD_GATEWAY, error.into()),
            AppError::SignIn(error) => (StatusCode::FORBIDDEN, error.into()),
            AppError::Refused(refusal) => return Rejection(StatusCode::CONFLICT, refusal_problem(words, refusal)),
            AppError::Tournament(TournamentRefusal::Unconfirmed | TournamentRefusal::UnconfirmedStart) => {
                (StatusCode::CONFLICT, "unconfirmed")
            }
            AppError::UnknownValue => (StatusCode::BAD_REQUEST, "unreadable"),
            AppError::Flood(_) => (StatusCode::TOO_MANY_REQUESTS, "flood"),
            AppError::Busy | AppError::Database(_) | AppError::Panicked => (StatusCode::SERVICE_UNAVAILABLE, "trouble"),
            _ => (StatusCode::CONFLICT, "refused"),
        };
        Rejection::new(status, code, words.app_error(error))
    }
}

/// The page says which language it is showing, since that need not be the browser's.
pub fn language_of(uri: &Uri) -> Language {
    #[derive(Deserialize)]
    struct Asked {
        language: String,
    }
    Query::try_from_uri(uri).map_or(Language::default(), |Query(Asked { language })| Language::of_locale(&language))
}

/// Inside Discord there may be no cookies. A page can't give a socket headers, but it can name protocols.
fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let text = |name| headers.get(name)?.to_str().ok();
    let as_protocol =
        || text(header::SEC_WEBSOCKET_PROTOCOL)?.split(',').find_map(|it| it.trim().strip_prefix("bearer."));
    text(header::AUTHORIZATION).and_then(|it| it.strip_prefix("Bearer ")).or_else(as_protocol)
}

impl FromRequestParts<Arc<Server>> for RequestContext {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<RequestContext, Rejection> {
        let address: Address = *parts.extensions.get().expect("every request passes the guard");
        let words = Words(language_of(&parts.uri));
        let jar = CookieJar::from_headers(&parts.headers);
        let bearer = bearer_token(&parts.headers);
        let secret = bearer.or(jar.get(COOKIE).map(Cookie::value));

        let stranger = format!("stranger at {}", address.0);
        let browser = server.app.sessions.browser(secret, &stranger, words.0).await;
        let browser = browser.map_err(|error| server.reject(words, error))?;
        let is_on_https =
            parts.headers.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
        Ok(RequestContext {
            server: server.clone(),
            address,
            browser,
            words,
            keeps_cookie: bearer.is_none(),
            is_on_https,
            uri: parts.uri.clone(),
        })
    }
}

impl RequestContext {
    pub fn app(&self) -> &App {
        &self.server.app
    }

    pub fn reject(&self, error: AppError) -> Rejection {
        self.server.reject(self.words, error)
    }

    /// Words the application's refusal, if that is what the work ends in.
    pub async fn attempt<T>(&self, work: impl Future<Output = Result<T, AppError>>) -> Result<T, Rejection> {
        work.await.map_err(|error| self.reject(error))
    }

    pub fn charge(&self, cost: AddressCost) -> Result<(), Rejection> {
        self.server.limits.charge(self.address, cost).map_err(|error| self.reject(error))
    }

    pub fn check_signed_in(&self) -> Result<(), Rejection> {
        let refusal = || Rejection::new(StatusCode::UNAUTHORIZED, "no-cookie", say!(self.words, "refused-no-cookie"));
        self.browser.is_signed_in().then_some(()).ok_or_else(refusal)
    }

    pub async fn visit(&self, code: &str) -> Result<Visit, AppError> {
        self.app().rooms.visit(self.browser.clone(), code).await
    }

    /// Serde's own message is left out, since it would quote what was sent.
    pub fn read<T: DeserializeOwned>(&self, json: &[u8]) -> Result<T, Rejection> {
        serde_json::from_slice(json).map_err(|_| Rejection::unreadable(self.words))
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T, Rejection> {
        Query::try_from_uri(&self.uri).map(|Query(query)| query).map_err(|_| Rejection::unreadable(self.words))
    }

    /// Sets the cookie or, with no secret, takes it away.
    pub fn cookie(&self, secret: Option<String>) -> CookieJar {
        let jar = CookieJar::new();
        if self.keeps_cookie { jar.add(self.bake(COOKIE, secret, UNUSED_FOR)) } else { jar }
    }

    /// Browsers refuse a `Secure` cookie on plain HTTP.
    pub fn bake(&self, name: &'static str, value: Option<String>, life: Duration) -> Cookie<'static> {
        let life = time::Duration::seconds(if value.is_some() { life.as_secs() as i64 } else { 0 });
        let cookie = Cookie::build((name, value.unwrap_or_default())).path("/").http_only(true).max_age(life);
        cookie.same_site(SameSite::Lax).secure(self.is_on_https).build()
    }
}

/// The one variable part of the path. Bytes that are not text make an empty one, which names nothing.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Segment, Infallible> {
        Ok(Segment(extract::Path::from_request_parts(parts, state).await.map(|text| text.0).unwrap_or_default()))
    }
}
