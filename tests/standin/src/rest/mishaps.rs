//! What can go wrong with a request through no fault of the bot's: planted, or drawn from a seed.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

/// Longer than a first back-off is likely to be, so that a bot that ignores it is caught.
pub(super) const RETRY_AFTER: Duration = Duration::from_millis(250);
/// Drawn mishaps leave a request alone after this many in a row, so a bot that retries gets through.
const LONGEST_STREAK: u32 = 2;

/// What the bot gets in place of its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    Status(u16),
    /// A 429 on the whole bot. Interaction routes are exempt, and get an ordinary one.
    GlobalLimit,
    /// A 429 with a wait that the bot can't sit out.
    LongLimit {
        seconds: u64,
        global: bool,
    },
    /// Cloudflare's 429, which is a page and has none of Discord's headers.
    Ban {
        seconds: u64,
    },
    /// Nothing, for as long as the bot cares to wait.
    Silence,
    Disconnect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// The request is not carried out.
    Before(Outage),
    /// The request takes effect, but the bot is not told so.
    After(Outage),
}

/// Picks requests by their method and route template.
pub(crate) type Matcher = Box<dyn Fn(&str, &str) -> bool + Send>;

pub(crate) struct Planted {
    pub remaining: usize,
    pub matches: Matcher,
    pub mishap: Mishap,
}

pub(crate) struct Lottery {
    pub seed: u64,
    pub one_in: u64,
    pub mishaps: Vec<Mishap>,
}

/// What has befallen a request that has not been answered properly since.
#[derive(Clone, Copy, Default)]
pub(super) struct Past {
    streak: u32,
    /// It was carried out, so the bot can't be blamed for asking for the same again.
    pub took_effect: bool,
    pub not_before: Option<Instant>,
}

#[derive(Default)]
pub(crate) struct Mishaps {
    pub planted: Vec<Planted>,
    pub lottery: Option<Lottery>,
    pub happened: Vec<Mishap>,
    draws: u64,
    /// By method and path.
    unanswered: HashMap<(String, String), Past>,
}

impl Mishaps {
    /// What befalls this request, and what befell its earlier tries.
    pub(super) fn fate(&mut self, method: &str, path: &str, template: &str) -> (Option<Mishap>, Past) {
        if self.planted.is_empty() && self.lottery.is_none() && self.unanswered.is_empty() {
            return (None, Past::default());
        }
        let request = (method.to_owned(), path.to_owned());
        let past = self.unanswered.remove(&request).unwrap_or_default();
        let mishap = self.take_planted(method, template).or_else(|| self.draw(past));
        if let Some(mishap) = mishap {
            let is_limit = matches!(mishap, Mishap::Before(Outage::Status(429) | Outage::GlobalLimit));
            let now = Past {
                streak: past.streak + 1,
                took_effect: past.took_effect || matches!(mishap, Mishap::After(_)),
                not_before: is_limit.then(|| Instant::now() + RETRY_AFTER),
            };
            self.unanswered.insert(request, now);
        }
        (mishap, past)
    }

    fn take_planted(&mut self, method: &str, template: &str) -> Option<Mishap> {
        self.planted.retain(|planted| planted.remaining > 0);
        let planted = self.planted.iter_mut().find(|planted| (planted.matches)(method, template))?;
        planted.remaining -= 1;
        Some(planted.mishap)
    }

    fn draw(&mut self, past: Past) -> Option<Mishap> {
        let Lottery { seed, one_in, mishaps } = self.lottery.as_ref().filter(|_| past.streak < LONGEST_STREAK)?;
        self.draws += 1;
        let mut hasher = DefaultHasher::new();
        (seed, self.draws).hash(&mut hasher);
        let ticket = hasher.finish() % (one_in * mishaps.len() as u64);
        mishaps.get(ticket as usize).copied()
    }
}
