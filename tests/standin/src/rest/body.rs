//! A request's body, sent as JSON or as a form with files.

use axum::body::Bytes;
use axum::extract::{Form, FromRequest, Multipart, Request};
use axum::http::{header::CONTENT_TYPE, request::Parts};
use serde_json::{Value, json};

use super::header;
use crate::check::draft::Upload;
use crate::error::{ApiResult, ErrorCode, invalid};

pub(crate) const FILE_SIZE_LIMIT: usize = 10 << 20;

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    /// A URL-encoded body, which only the OAuth2 token route accepts.
    pub form: Value,
    pub uploads: Vec<Upload>,
}

impl Body {
    pub async fn parse(head: &Parts, bytes: Bytes) -> ApiResult<Self> {
        let content_type = header(head, CONTENT_TYPE);
        if bytes.is_empty() {
            Ok(Self::default())
        } else if content_type.starts_with("application/json") {
            Ok(Self { json: parse_json(&bytes)?, ..Self::default() })
        } else if content_type == "application/x-www-form-urlencoded" && head.uri.path().ends_with("/oauth2/token") {
            let request = Request::from_parts(head.clone(), bytes.into());
            let Form(form) = Form::from_request(request, &()).await.map_err(invalid)?;
            Ok(Self { form, ..Self::default() })
        } else if content_type.starts_with("multipart/form-data") {
            let request = Request::from_parts(head.clone(), bytes.into());
            let multipart = Multipart::from_request(request, &()).await.map_err(invalid)?;
            Self::parse_multipart(multipart).await
        } else {
            Err(invalid(format!("a body of the type {content_type:?}")))
        }
    }

    async fn parse_multipart(mut form: Multipart) -> ApiResult<Self> {
        let mut body = Self { json: json!({}), ..Self::default() };
        while let Some(field) = form.next_field().await.map_err(invalid)? {
            let name = field.name().unwrap_or_default().to_owned();
            let filename = field.file_name().map(str::to_owned);
            let content_type = field.content_type().map(str::to_owned);
            let bytes = field.bytes().await.map_err(invalid)?;

            if name == "payload_json" {
                body.json = parse_json(&bytes)?;
                continue;
            }

            let Some((index, filename)) = file_index(&name).zip(filename) else {
                return Err(invalid(format!("the part {name:?} is not a named files[n]")));
            };
            if bytes.len() > FILE_SIZE_LIMIT {
                return Err(ErrorCode::TOO_LARGE.violation(format!("{filename} is over 10 MiB")));
            }
            body.uploads.push(Upload { index, filename, content_type, bytes: (*bytes).into() });
        }
        Ok(body)
    }
}

/// The `n` of a part that is named `files[n]`.
fn file_index(part: &str) -> Option<u64> {
    part.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()
}

fn parse_json(bytes: &[u8]) -> ApiResult<Value> {
    serde_json::from_slice(bytes).map_err(|error| ErrorCode::INVALID_JSON.violation(error))
}
