//! Checks a subscription as it comes from a browser, and encrypts a message for it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use web_push_native::{Auth, p256::PublicKey};

use super::services::PushService;
use crate::{
    people::{Language, Subscription},
    wire::SubscribeRequest,
};

/// `None` unless the endpoint is a known push service's, and the keys are ones that a message can be encrypted with.
pub fn read_subscription(request: SubscribeRequest, language: Language) -> Option<Subscription> {
    let decode = |key: &str| BASE64_URL_SAFE_NO_PAD.decode(key.trim_end_matches('=')).ok();
    let (_, endpoint) = PushService::of(&request.endpoint)?;

    let subscription = Subscription {
        endpoint: endpoint.into(),
        public_key: decode(&request.keys.p256dh)?,
        auth_secret: decode(&request.keys.auth)?,
        language,
        kinds: request.kinds,
    };
    keys_of(&subscription).map(|_| subscription)
}

/// Encrypts the message so that only the subscribed browser can read it (RFC 8291).
pub(super) fn encrypt(subscription: &Subscription, message: Vec<u8>) -> Option<Vec<u8>> {
    let (public_key, auth_secret) = keys_of(subscription)?;
    web_push_native::encrypt(message, &public_key, &auth_secret).ok()
}

fn keys_of(subscription: &Subscription) -> Option<(PublicKey, Auth)> {
    let public_key = PublicKey::from_sec1_bytes(&subscription.public_key).ok()?;
    let auth_secret: [u8; 16] = subscription.auth_secret.as_slice().try_into().ok()?;
    Some((public_key, auth_secret.into()))
}
