//! Posts that nobody presses for: a season's champion, and the week's.

use std::{sync::Arc, time::Duration};

use super::Seasons;
use crate::{
    app::{communities::CommunitySettings, error::Result, foundation::Foundation, runtime::Clock},
    calendar::Zone,
    people::CommunityId,
    ranking::{Filter, Order, Period, SeasonStandings, Standing, week_honours},
    store::{Audience, Community, Store, WeeklyPost},
    table::Wording,
};

/// How far into Monday the week's post comes.
const POSTED_AFTER: Duration = Duration::from_secs(9 * 60 * 60);

pub struct Announcements {
    store: Store,
    seasons: Arc<Seasons>,
    clock: Clock,
}

pub struct Announcement {
    /// The key of the place to post it in.
    pub place: String,
    pub wording: Wording,
    pub occasion: Occasion,
    community: CommunityId,
}

pub enum Occasion {
    Season(SeasonStandings),
    Week { monday: String, champion: Standing, bondi: Option<Standing> },
}

impl Announcement {
    fn of(occasion: Occasion, audience: Audience, community: &Community) -> Announcement {
        let mut wording = community.settings::<CommunitySettings>().unwrap_or_default().wording;
        wording.language.get_or_insert(audience.language);
        Announcement { place: audience.place, wording, occasion, community: community.id }
    }

    /// Short, and the same however often the announcement is asked for.
    pub fn key(&self) -> String {
        match &self.occasion {
            Occasion::Season(standings) => format!("s{:x}", standings.season.id.0),
            Occasion::Week { monday, .. } => format!("w{:x}-{monday}", self.community.0),
        }
    }
}

impl Announcements {
    pub(in crate::app) fn new(base: &Foundation, seasons: &Arc<Seasons>) -> Announcements {
        Announcements { store: base.store.clone(), seasons: seasons.clone(), clock: base.clock.clone() }
    }

    /// The front end's announcements that are due. Each comes again until `note_posted` is told of it.
    pub async fn due(&self, front_end: &str) -> Result<Vec<Announcement>> {
        let mut due = Vec::new();

        self.seasons.freeze_those_ended().await?;
        for (id, audience) in self.store.seasons_to_announce(front_end).await? {
            let community = self.store.community(&audience.community).await?;
            if let Some(season) = self.store.seasons(community.id).await?.into_iter().find(|season| season.id == id) {
                let standings = self.seasons.standings_of(&community, season).await?;
                due.push(Announcement::of(Occasion::Season(standings), audience, &community));
            }
        }

        // No zone is a day ahead of UTC.
        let furthest_day = Zone::default().day_of(self.clock.now() + Duration::from_secs(24 * 60 * 60));
        for post in self.store.weekly_posts_before(&Period::LastWeek.name_on(furthest_day), front_end).await? {
            due.extend(self.weeks_announcement(post).await?);
        }
        Ok(due)
    }

    pub async fn note_posted(&self, announcement: &Announcement) -> Result<()> {
        match &announcement.occasion {
            Occasion::Season(standings) => self.store.note_season_announced(standings.season.id).await?,
            Occasion::Week { monday, .. } => self.store.note_week_posted(announcement.community, monday).await?,
        }
        Ok(())
    }

    /// A week in which nobody who is shown has played gets none.
    async fn weeks_announcement(&self, post: WeeklyPost) -> Result<Option<Announcement>> {
        let community = self.store.community(&post.audience.community).await?;
        let last_week = Filter { period: Period::LastWeek, ..Filter::default() };
        let scope = last_week.scope_on(community.zone().day_of(self.clock.now() - POSTED_AFTER));
        if scope.period <= post.week {
            return Ok(None);
        }

        let is_unshown = self.seasons.unshown_in(&community).await?;
        let mut contenders = self.store.contenders(&community, &scope, Order::Par).await?;
        contenders.retain(|contender| !is_unshown(contender.person));

        let honoured = week_honours(&contenders).into_iter().flat_map(|(champion, bondi)| [Some(champion), bondi]);
        let placed = Vec::from_iter(honoured.flatten().map(|contender| (1, contender)));
        let mut rows = self.store.standings(&community, &placed).await?.into_iter();
        let Some(champion) = rows.next() else {
            self.store.note_week_posted(community.id, &scope.period).await?;
            return Ok(None);
        };

        let occasion = Occasion::Week { monday: scope.period, champion, bondi: rows.next() };
        Ok(Some(Announcement::of(occasion, post.audience, &community)))
    }
}
