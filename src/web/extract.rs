//! Axum's extractors for a request's body, query string and path, wrapped so that a bad request gets a `Problem`.
//!
//! Serde's own error messages are left out of it, because they would quote what was sent.

use std::convert::Infallible;

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Path, Query, Request},
    http::{StatusCode, Uri, request::Parts},
};
use serde::{Deserialize, de::DeserializeOwned};

use super::rejection::Rejection;
use crate::{
    people::Language,
    text::{Words, say},
    wire::ProblemCode,
};

/// The language that the `language` parameter asks for. The page sends it, since it need not be the browser's.
pub fn words_for(uri: &Uri) -> Words {
    #[derive(Deserialize)]
    struct Parameters {
        language: String,
    }

    match Query::try_from_uri(uri) {
        Ok(Query(Parameters { language })) => Words(Language::of_locale(&language)),
        Err(_) => Words::default(),
    }
}

/// A JSON body. Unlike `axum::Json`, it needs no `Content-Type` header.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = Rejection;

    async fn from_request(request: Request, _: &S) -> Result<JsonBody<T>, Rejection> {
        let words = words_for(request.uri());
        let body = read_body(request, words).await?;
        serde_json::from_slice(&body).map(JsonBody).map_err(|_| Rejection::unreadable(words))
    }
}

/// The size limit and the time-out are layers of the router.
async fn read_body(request: Request, words: Words) -> Result<Bytes, Rejection> {
    Bytes::from_request(request, &()).await.map_err(|error| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Rejection::too_long(words),
        // The only other cause is a broken connection, and then nobody reads the response.
        _ => Rejection::new(ProblemCode::Timeout, say!(words, "refused-timeout")),
    })
}

pub struct QueryString<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for QueryString<T> {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<QueryString<T>, Rejection> {
        match Query::try_from_uri(&parts.uri) {
            Ok(Query(parameters)) => Ok(QueryString(parameters)),
            Err(_) => Err(Rejection::unreadable(words_for(&parts.uri))),
        }
    }
}

/// The route's one path parameter. Bytes that are not UTF-8 give an empty string, which names nothing.
pub struct PathParameter(pub String);

impl<S: Send + Sync> FromRequestParts<S> for PathParameter {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<PathParameter, Infallible> {
        let parameter = Path::from_request_parts(parts, state).await.map(|Path(text)| text);
        Ok(PathParameter(parameter.unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use axum::{body::Body, response::IntoResponse};
    use futures_util::stream;
    use tower_http::timeout::DeadlineBody;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_body_that_stalls_is_a_time_out() {
        let stalled = Body::from_stream(stream::pending::<Result<Bytes, Infallible>>());
        let request = Request::new(Body::new(DeadlineBody::new(Duration::from_secs(1), stalled)));

        let rejection = read_body(request, Words::default()).await.expect_err("the body never ends");
        assert!(rejection.0.code == ProblemCode::Timeout);
        assert_eq!(rejection.into_response().status(), 408);
    }
}
