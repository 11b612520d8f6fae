//! A request's body, sent as JSON or as a form with files.

use axum::body::Bytes;
use axum::extract::{Form, FromRequest, Multipart, Request};
use axum::http::{header::CONTENT_TYPE, request::Parts};
use serde_json::{Value, json};

use super::header;
use crate::check::draft::Upload;
use crate::refusal::{Code, Verdict, invalid};

pub(crate) const FILE_SIZE_LIMIT: usize = 10 << 20;

#[derive(Default)]
pub(super) struct Body {
    pub json: Value,
    /// What was sent URL-encoded, which only OAuth2 takes.
    pub form: Value,
    pub uploads: Vec<Upload>,
}

impl Body {
    pub async fn parse(head: &Parts, bytes: Bytes) -> Verdict<Self> {
        let content_type = header(head, CONTENT_TYPE);
        if bytes.is_empty() {
            Ok(Self::default())
        } else if content_type.starts_with("application/json") {
            Ok(Self { json: parse_json(&bytes)?, ..Self::default() })
        } else if content_type == "application/x-www-form-urlencoded" && head.uri.path().ends_with("/oauth2/token") {
            let Form(form) =
                Form::from_request(Request::from_parts(head.clone(), bytes.into()), &()).await.map_err(invalid)?;
            Ok(Self { form, ..Self::default() })
        } else if content_type.starts_with("multipart/form-data") {
            let request = Request::from_parts(head.clone(), bytes.into());
            Self::parse_form(Multipart::from_request(request, &()).await.map_err(invalid)?).await
        } else {
            Err(invalid(format!("a body of the type {content_type:?}")))
        }
    }

    async fn parse_form(mut form: Multipart) -> Verdict<Self> {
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
            let (Some(index), Some(filename)) = (file_index(&name), filename) else {
                return Err(invalid(format!("the part {name:?} is not a named files[n]")));
            };
            if bytes.len() > FILE_SIZE_LIMIT {
                return Err(Code::TOO_LARGE.breach(format!("{filename} is over 10 MiB")));
            }
            body.uploads.push(Upload { index, filename, content_type, bytes: (*bytes).into() });
        }
        Ok(body)
    }
}

fn file_index(part: &str) -> Option<u64> {
    part.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()
}

fn parse_json(bytes: &[u8]) -> Verdict<Value> {
    serde_json::from_slice(bytes).map_err(|error| Code::INVALID_JSON.breach(error))
}
