//! Signs pushes with the server's key (VAPID, RFC 8292).
//!
//! The push crate's own `vapid` feature is not used, because it builds some fifty more crates for this one signature.

use std::time::Duration;

use anyhow::Context;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use reqwest::Url;
use serde_json::{Value, json};
use web_push_native::p256::ecdsa::{Signature, SigningKey, signature::Signer};

use crate::game::Time;

/// Push services refuse a token that lasts more than a day.
const TOKEN_LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);

pub struct VapidKey {
    secret: SigningKey,
    /// The public key, in base64url. Browsers subscribe with it.
    pub public: String,
}

impl VapidKey {
    pub fn new(secret: &[u8]) -> anyhow::Result<VapidKey> {
        let secret = SigningKey::from_slice(secret).ok().context("the database's key for Web Push is damaged")?;
        let public = BASE64_URL_SAFE_NO_PAD.encode(secret.verifying_key().to_encoded_point(false));
        Ok(VapidKey { secret, public })
    }

    /// The `Authorization` header of a push to this endpoint. `contact` is a URL at which to find the operator.
    pub(super) fn authorization(&self, endpoint: &Url, contact: &str, now: Time) -> String {
        let encode = |part: Value| BASE64_URL_SAFE_NO_PAD.encode(part.to_string());
        let expiry_seconds = (now + TOKEN_LIFETIME).0 / 1000;

        let header = encode(json!({ "typ": "JWT", "alg": "ES256" }));
        let claims =
            encode(json!({ "aud": endpoint.origin().ascii_serialization(), "exp": expiry_seconds, "sub": contact }));
        let unsigned = format!("{header}.{claims}");
        let signature: Signature = self.secret.sign(unsigned.as_bytes());

        format!("vapid t={unsigned}.{}, k={}", BASE64_URL_SAFE_NO_PAD.encode(signature.to_bytes()), self.public)
    }
}
