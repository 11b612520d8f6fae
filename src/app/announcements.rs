//! Posts that nobody presses for: a season's champion, and the week's.

use std::time::Duration;

use super::{App, CommunitySettings, error::Result};
use crate::{
    calendar::Zone,
    people::CommunityId,
    ranking::{Filter, Order, Period, SeasonStandings, Standing, week_honours},
    store::{Audience, Community, WeeklyPost},
    table::Wording,
};

/// How far into Monday the week's post comes.
const POSTED_AFTER: Duration = Duration::from_secs(9 * 60 * 60);

pub struct Announcement {
    /// Its key.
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

impl App {
    /// Those that are due. Each comes again until `note_announced` is told of it.
    pub async fn announcements(&self, front_end: &str) -> Result<Vec<Announcement>> {
        let (store, mut due) = (&self.0.services.store, Vec::new());
        self.freeze_ended_seasons().await?;
        for (id, audience) in store.seasons_to_announce(front_end).await? {
            let community = store.community(&audience.community).await?;
            if let Some(season) = store.seasons(community.id).await?.into_iter().find(|season| season.id == id) {
                due.push(Announcement::of(
                    Occasion::Season(self.standings_of(&community, season).await?),
                    audience,
                    &community,
                ));
            }
        }
        // No zone is a day ahead of UTC.
        let furthest_day = Zone::default().day_of(self.clock().now() + Duration::from_secs(24 * 60 * 60));
        for post in store.weekly_posts_before(&Period::LastWeek.name_on(furthest_day), front_end).await? {
            due.extend(self.weeks_announcement(post).await?);
        }
        Ok(due)
    }

    /// A week in which nobody who is shown has played gets none.
    async fn weeks_announcement(&self, post: WeeklyPost) -> Result<Option<Announcement>> {
        let services = &self.0.services;
        let community = services.store.community(&post.audience.community).await?;
        let last_week = Filter { period: Period::LastWeek, ..Filter::default() };
        let scope = last_week.scope_on(community.zone().day_of(self.clock().now() - POSTED_AFTER));
        if scope.period <= post.week {
            return Ok(None);
        }
        let (mut shown, unlisted) =
            (services.store.contenders(&community, &scope, Order::Par).await?, self.unlisted(community.id).await?);
        shown.retain(|it| !services.people.is_hidden(it.person) && !unlisted.contains(&it.person));
        let honoured = week_honours(&shown).into_iter().flat_map(|(champion, bondi)| [Some(champion), bondi]).flatten();
        let mut rows =
            services.store.standings(&community, &Vec::from_iter(honoured.map(|it| (1, it)))).await?.into_iter();
        let Some(champion) = rows.next() else {
            services.store.note_week_posted(community.id, &scope.period).await?;
            return Ok(None);
        };
        Ok(Some(Announcement::of(
            Occasion::Week { monday: scope.period, champion, bondi: rows.next() },
            post.audience,
            &community,
        )))
    }

    pub async fn note_announced(&self, announcement: &Announcement) -> Result<()> {
        let store = &self.0.services.store;
        Ok(match &announcement.occasion {
            Occasion::Season(standings) => store.note_season_announced(standings.season.id).await,
            Occasion::Week { monday, .. } => store.note_week_posted(announcement.community, monday).await,
        }?)
    }
}
