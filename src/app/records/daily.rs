//! Today's deal: where the caller stands with it, and how others have done.

use std::sync::Arc;

use crate::{
    app::{
        communities::Communities,
        dependencies::Dependencies,
        error::{AppError, Result},
        identity::{Caller, People},
        runtime::{Clock, Cost, WorkerPool},
    },
    cards::Card,
    people::Person,
    store::Store,
    table::{DAILY_SEATS, Daily, DailyNumber, DailyResult, DailyTry},
};

/// A try that was played offline is accepted until it is this many days old.
const DAYS_TO_REPORT: u32 = 30;

pub struct DailyDeals {
    store: Store,
    people: Arc<People>,
    communities: Arc<Communities>,
    workers: Arc<WorkerPool>,
    clock: Clock,
}

/// Where one person stands with today's deal.
pub struct DailyStatus {
    pub number: DailyNumber,
    /// `None` until they start.
    pub own_try: Option<DailyTry>,
    /// How many days in a row they have played.
    pub streak: u32,
    /// How many people on the site have finished in each place. It could hint at the cards, so it is `None` until the
    /// person's own try is over.
    pub places: Option<[u32; DAILY_SEATS]>,
}

/// One line of a community's list.
pub struct DailyStanding {
    /// Counted from 1. Equal results share a rank.
    pub rank: usize,
    pub person: Person,
    pub result: DailyResult,
}

impl DailyStatus {
    /// The table that the person would open now. `None` while their counted try is in play.
    pub fn next_try(&self) -> Option<Daily> {
        match self.own_try {
            None => Some(Daily { number: self.number, is_practice: false }),
            Some(DailyTry::InPlay { .. }) => None,
            Some(DailyTry::Over(_)) => Some(Daily { number: self.number, is_practice: true }),
        }
    }
}

impl DailyDeals {
    pub(in crate::app) fn new(shared: &Dependencies, communities: &Arc<Communities>) -> DailyDeals {
        DailyDeals {
            store: shared.store.clone(),
            people: shared.people.clone(),
            communities: communities.clone(),
            workers: shared.workers.clone(),
            clock: shared.clock.clone(),
        }
    }

    pub async fn status(&self, caller: &Caller) -> Result<DailyStatus> {
        caller.count_request()?;
        let number = DailyNumber::at(self.clock.now());
        let own_try = self.store.daily_try(caller.id(), number).await?;
        let streak = number.streak(&self.store.dailies_tried(caller.id()).await?);

        let places = match own_try {
            Some(DailyTry::Over(_)) => Some(self.store.daily_places(number).await?),
            Some(DailyTry::InPlay { .. }) | None => None,
        };
        Ok(DailyStatus { number, own_try, streak, places })
    }

    /// Puts the caller on their community's list for this deal, wherever they play it.
    pub async fn join_list(&self, caller: &Caller, number: DailyNumber) -> Result<()> {
        self.communities.check_not_barred(caller).await?;
        let community = self.store.add_community(&caller.credentials().community).await?;
        Ok(self.store.join_daily_list(community, &caller.stored_person().await?, number).await?)
    }

    /// The list of the caller's community, best first. It leaves out whoever its leaderboard does.
    pub async fn list(&self, caller: &Caller, number: DailyNumber) -> Result<Vec<DailyStanding>> {
        let community = self.communities.of(caller).await?.id;
        let unlisted = self.communities.unlisted(community).await?;

        let mut results = self.store.daily_list(community, number).await?;
        results.retain(|(person, _)| !unlisted.contains(&person.id) && !self.people.is_hidden(person.id));
        results.sort_by_key(|(person, result)| (result.rank_key(), person.id));

        let standing = |(person, result): &(Person, DailyResult)| {
            let better = results.partition_point(|(_, other)| other.rank_key() < result.rank_key());
            DailyStanding { rank: better + 1, person: person.clone(), result: *result }
        };
        Ok(results.iter().map(standing).collect())
    }

    /// Counts a try that was played offline. The result is worked out here, from the `cards` that the caller played.
    pub async fn report_offline_try(&self, caller: &Caller, number: DailyNumber, cards: Vec<Card>) -> Result<()> {
        caller.charge(Cost::Hint)?;
        let days_old = DailyNumber::at(self.clock.now()).0.checked_sub(number.0);
        if days_old.is_none_or(|days| days > DAYS_TO_REPORT) {
            return Err(AppError::UnknownValue);
        }

        let result = self.workers.quick_job(caller.client(), move || DailyResult::of_cards(number, &cards)).await?;
        Ok(self.store.add_daily_result(caller.id(), number, result.ok_or(AppError::UnknownValue)?).await?)
    }
}
