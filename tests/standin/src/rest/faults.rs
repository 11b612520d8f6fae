//! Fault injection: failures that a test puts into chosen requests, or into random ones drawn from a seed.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

/// The wait that an injected 429 asks for. It is longer than a first back-off is likely to be, so that a bot that
/// ignores it is caught.
pub(super) const RETRY_AFTER: Duration = Duration::from_millis(250);
/// Random faults leave a request alone after this many in a row, so a bot that retries gets through.
const MAX_FAULTS_IN_A_ROW: u32 = 2;

/// What the bot gets instead of the proper reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// A reply with this HTTP status.
    Status(u16),
    /// A 429 on the whole bot. Interaction routes are exempt, and get an ordinary one.
    GlobalLimit,
    /// A 429 with a wait that the bot can't sit out.
    LongLimit { seconds: u64, global: bool },
    /// Cloudflare's 429, which is a page and has none of Discord's headers.
    Ban { seconds: u64 },
    /// No reply, for as long as the bot waits.
    Silence,
    /// The connection closes with no reply.
    Disconnect,
}

/// An injected failure of one request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The request is not carried out.
    Before(Outage),
    /// The request takes effect, but the bot is not told so.
    After(Outage),
}

/// Picks requests by their method and route template.
pub(crate) type Matcher = Box<dyn Fn(&str, &str) -> bool + Send>;

/// A fault that waits for the next `remaining` requests that match.
pub(crate) struct InjectedFault {
    pub remaining: usize,
    pub matches: Matcher,
    pub fault: Fault,
}

/// Faults that hit about one request in `one_in`.
pub(crate) struct RandomFaults {
    pub seed: u64,
    pub one_in: u64,
    pub faults: Vec<Fault>,
}

/// What happened to the earlier attempts at a request that has not yet had a proper reply.
#[derive(Clone, Copy, Default)]
pub(super) struct EarlierAttempts {
    /// How many attempts in a row have met a fault.
    streak: u32,
    /// Whether an attempt was carried out. If so, the bot can't be blamed for asking for the same again.
    pub took_effect: bool,
    /// The earliest time for a retry, after a 429.
    pub not_before: Option<Instant>,
}

#[derive(Default)]
pub(crate) struct Faults {
    pub injected: Vec<InjectedFault>,
    pub random: Option<RandomFaults>,
    pub happened: Vec<Fault>,
    draws: u64,
    /// The requests whose last attempt met a fault, by method and path.
    unanswered: HashMap<(String, String), EarlierAttempts>,
}

impl Faults {
    /// Returns the fault that this request meets, if any, and what happened to its earlier attempts.
    pub(super) fn next_fault(&mut self, method: &str, path: &str, template: &str) -> (Option<Fault>, EarlierAttempts) {
        if self.injected.is_empty() && self.random.is_none() && self.unanswered.is_empty() {
            return (None, EarlierAttempts::default());
        }

        let request = (method.to_owned(), path.to_owned());
        let earlier = self.unanswered.remove(&request).unwrap_or_default();
        let fault = self.take_injected(method, template).or_else(|| self.draw(earlier));
        if let Some(fault) = fault {
            let is_limit = matches!(fault, Fault::Before(Outage::Status(429) | Outage::GlobalLimit));
            let attempts = EarlierAttempts {
                streak: earlier.streak + 1,
                took_effect: earlier.took_effect || matches!(fault, Fault::After(_)),
                not_before: is_limit.then(|| Instant::now() + RETRY_AFTER),
            };
            self.unanswered.insert(request, attempts);
        }
        (fault, earlier)
    }

    fn take_injected(&mut self, method: &str, template: &str) -> Option<Fault> {
        self.injected.retain(|injected| injected.remaining > 0);
        let injected = self.injected.iter_mut().find(|injected| (injected.matches)(method, template))?;
        injected.remaining -= 1;
        Some(injected.fault)
    }

    fn draw(&mut self, earlier: EarlierAttempts) -> Option<Fault> {
        let RandomFaults { seed, one_in, faults } =
            self.random.as_ref().filter(|_| earlier.streak < MAX_FAULTS_IN_A_ROW)?;
        self.draws += 1;

        let mut hasher = DefaultHasher::new();
        (seed, self.draws).hash(&mut hasher);
        let ticket = hasher.finish() % (one_in * faults.len() as u64);
        faults.get(ticket as usize).copied()
    }
}
