//! The limits on an uploaded emoji.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::{count_within, length_within};
use crate::error::{ApiResult, invalid, require};
use crate::screen::text;

const SIZE_LIMIT: usize = 256 << 10;

/// An image format, recognised by the magic bytes that its files have at `offset`.
struct Format {
    media_type: &'static str,
    offset: usize,
    magic: &'static [u8],
}

/// The formats that Discord accepts.
const FORMATS: [Format; 5] = [
    Format { media_type: "image/png", offset: 0, magic: b"\x89PNG\r\n\x1a\n" },
    Format { media_type: "image/jpeg", offset: 0, magic: b"\xff\xd8\xff" },
    Format { media_type: "image/gif", offset: 0, magic: b"GIF8" },
    Format { media_type: "image/webp", offset: 8, magic: b"WEBP" },
    Format { media_type: "image/avif", offset: 4, magic: b"ftypavi" },
];

/// Returns the name and the picture.
pub(crate) fn parse(body: &Value) -> ApiResult<(&str, Vec<u8>)> {
    let name = text(&body["name"]);
    length_within("an emoji's name", name, 2..=32)?;
    require(is_name(name), "an emoji's name holds more than ASCII letters, digits and underscores")?;
    Ok((name, image(text(&body["image"]))?))
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

fn image(uri: &str) -> ApiResult<Vec<u8>> {
    let parts = uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let (declared, data) = parts.ok_or_else(|| invalid("the image is not a base64 data URI"))?;
    let image = BASE64_STANDARD.decode(data).map_err(|error| invalid(format!("the image's base64: {error}")))?;
    count_within("the size of the image", image.len(), 1..=SIZE_LIMIT)?;

    let is_as_declared = |format: &Format| {
        format.media_type == declared && image.get(format.offset..).is_some_and(|rest| rest.starts_with(format.magic))
    };
    require(
        FORMATS.iter().any(is_as_declared),
        "the image is not a PNG, JPEG, GIF, WebP or AVIF of its declared type",
    )?;
    Ok(image)
}

/// The id of each `<:name:id>` that no backslash escapes.
pub(crate) fn ids_in(text: &str) -> impl Iterator<Item = u64> {
    let tag_starts = text.match_indices('<').map(|(at, _)| at).filter(|&at| !text[..at].ends_with('\\'));
    tag_starts.filter_map(|at| {
        let (tag, _) = text[at + 1..].split_once('>')?;
        let (name, id) = tag.strip_prefix(':').or_else(|| tag.strip_prefix("a:"))?.split_once(':')?;
        id.parse().ok().filter(|_| is_name(name))
    })
}
