//! Keeps the 52 card faces uploaded as application emojis. Until they all are, cards are plain text.

use std::{collections::HashMap, num::NonZero, time::Duration};

use backon::{BackoffBuilder, ExponentialBuilder};
use base64::{Engine, prelude::BASE64_STANDARD};
use reqwest::Method;
use serde_json::json;
use tokio::sync::watch;

use super::{
    layout::{Faces, emoji_name},
    outbound::{Bucket, Call, Failure, Rest},
};
use crate::{app::App, cards::Hand, text::pictures};

const FIRST_RETRY: Duration = Duration::from_secs(60);
const LONGEST_RETRY: Duration = Duration::from_secs(6 * 60 * 60);

#[derive(Clone, Default)]
pub struct Emojis(watch::Sender<Faces>);

impl Emojis {
    pub fn faces(&self) -> Faces {
        self.0.borrow().clone()
    }

    /// Whether the failure may come from a deleted emoji, for which Discord refuses a button. If so, cards become text
    /// until the upload has been checked, and the caller should send its message again.
    pub fn fall_back_to_text(&self, used: &Faces, failure: &Failure) -> bool {
        let are_to_blame = used.has_pictures() && failure.is_about_an_emoji();
        if are_to_blame {
            self.0.send_replace(Faces::default());
        }
        are_to_blame
    }

    pub async fn keep_uploaded(self, app: App, rest: Rest, application: u64) {
        let retry_delays = ExponentialBuilder::new().with_min_delay(FIRST_RETRY).with_max_delay(LONGEST_RETRY);
        for delay in retry_delays.without_max_times().build() {
            let not_before = app.clock.now() + delay;
            match upload_missing(&app, &rest, application).await {
                Ok(faces) => {
                    self.0.send_replace(faces);
                    tracing::info!("the card pictures are ready");
                    // Nothing more is needed until `fall_back_to_text` drops the pictures.
                    let _ = self.0.subscribe().wait_for(|faces| !faces.has_pictures()).await;
                }
                Err(failure) => tracing::warn!(%failure, "could not upload the card pictures, so cards are plain text"),
            }
            app.clock.sleep_until(Some(not_before)).await;
        }
    }
}

/// Emojis of an earlier design are left alone, since old messages show them.
async fn upload_missing(app: &App, rest: &Rest, application: u64) -> Result<Faces, Failure> {
    let call = |method| Call::new(method, format!("applications/{application}/emojis"), Bucket::Emojis);
    let list = rest.send(call(Method::GET)).await?.json();
    let items = list["items"].as_array().ok_or_else(|| Failure::Unavailable("an answer had no emojis".into()))?;
    let known: HashMap<&str, u64> = items.iter().filter_map(name_and_id).collect();

    let mut ids = HashMap::new();
    for card in Hand::decks(1).iter() {
        let name = emoji_name(card);
        let id = match known.get(name.as_str()) {
            Some(&id) => id,
            None => {
                let png = app.workers.run(move || pictures::card(card)).await;
                let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
                rest.send(call(Method::POST).json(json!({ "name": name, "image": image }))).await?.id()?
            }
        };
        ids.insert(card, id);
    }
    Ok(Faces::of_emojis(ids))
}

fn name_and_id(emoji: &serde_json::Value) -> Option<(&str, u64)> {
    let name = emoji["name"].as_str()?;
    let id: NonZero<u64> = emoji["id"].as_str()?.parse().ok()?;
    Some((name, id.get()))
}
