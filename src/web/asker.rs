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
    app::{Accounts, App, AppError, Browser, Links, UNUSED_FOR, Visit},
    config::WebOptions,
    people::Language,
    present::refusal_problem,
    table::RoomError,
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
    /// `None` without the client secret.
    pub accounts: Option<Accounts>,
    pub limits: AddressLimits,
    pub packed_files: Cache<&'static Path, Bytes>,
}

/// An answer that says why nothing happened.
pub struct Rejection(pub StatusCode, pub Problem);

pub type Answered<T> = Result<Json<T>, Rejection>;

pub type WithCookie<T> = Result<(CookieJar, Json<T>), Rejection>;

pub struct Asker {
    pub server: Arc<Server>,
    pub address: Address,
    pub browser: Browser,
    pub words: Words,
    /// The one that it sent, whether or not it still works.
    pub secret: Option<String>,
    keeps_cookie: bool,
    is_on_https: bool,
    uri: Uri,
}

impl Rejection {
    pub const fn new(status: StatusCode, code: &'static str, message: String) -> Rejection {
        Rejection(status, Problem { code, message })
    }

    pub fn unreadable(words: Words) -> Rejection {
        Rejection::new(StatusCode::BAD_REQUEST, "unreadable", say!(words, "refused-unreadable"))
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
            self.app.report_fault(&error);
        }
        let (status, code) = match error {
            AppError::Room(error @ (RoomError::WrongLink | RoomError::OldLink | RoomError::WrongPass)) => {
                (StatusCode::NOT_FOUND, error.into())
            }
            AppError::Room(error @ RoomError::BadName) => (StatusCode::BAD_REQUEST, error.into()),
            AppError::Room(error @ RoomError::AccountsUnreachable) => (StatusCode::BAD_GATEWAY, error.into()),
            AppError::Room(error) => (StatusCode::FORBIDDEN, error.into()),
            AppError::Refused(refusal) => return Rejection(StatusCode::CONFLICT, refusal_problem(words, refusal)),
            AppError::Tournament(TournamentRefusal::Unconfirmed) => (StatusCode::CONFLICT, "unconfirmed"),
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
fn borne_secret(headers: &HeaderMap) -> Option<&str> {
    let text = |name| headers.get(name)?.to_str().ok();
    let as_protocol =
        || text(header::SEC_WEBSOCKET_PROTOCOL)?.split(',').find_map(|it| it.trim().strip_prefix("bearer."));
    text(header::AUTHORIZATION).and_then(|it| it.strip_prefix("Bearer ")).or_else(as_protocol)
}

impl FromRequestParts<Arc<Server>> for Asker {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Asker, Rejection> {
        let address: Address = *parts.extensions.get().expect("every request passes the guard");
        let (jar, borne) = (CookieJar::from_headers(&parts.headers), borne_secret(&parts.headers));
        let secret = borne.or(jar.get(COOKIE).map(Cookie::value)).map(String::from);
        let (words, stranger) = (Words(language_of(&parts.uri)), format!("stranger at {}", address.0));
        let browser = server.app.browser(secret.as_deref(), &stranger, words.0).await;
        let browser = browser.map_err(|error| server.reject(words, error))?;
        let is_on_https =
            parts.headers.get(header::ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
        Ok(Asker {
            server: server.clone(),
            address,
            browser,
            words,
            secret,
            keeps_cookie: borne.is_none(),
            is_on_https,
            uri: parts.uri.clone(),
        })
    }
}

impl Asker {
    pub fn app(&self) -> &App {
        &self.server.app
    }

    /// Words the application's refusal, if that is what the work ends in.
    pub async fn attempt<T>(&self, work: impl Future<Output = Result<T, AppError>>) -> Result<T, Rejection> {
        work.await.map_err(|error| self.server.reject(self.words, error))
    }

    pub fn charge(&self, cost: AddressCost) -> Result<(), Rejection> {
        self.server.limits.charge(self.address, cost).map_err(|error| self.server.reject(self.words, error))
    }

    pub fn check_signed_in(&self) -> Result<(), Rejection> {
        let refusal = || Rejection::new(StatusCode::UNAUTHORIZED, "no-cookie", say!(self.words, "refused-no-cookie"));
        self.browser.is_signed_in().then_some(()).ok_or_else(refusal)
    }

    pub async fn visit(&self, code: &str) -> Result<Visit, AppError> {
        self.app().visit(self.browser.clone(), code).await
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
