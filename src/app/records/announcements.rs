//! Scheduled posts, which announce the champion of a season or of a week.

use std::{sync::Arc, time::Duration};

use super::Seasons;
use crate::{
    app::{communities::CommunitySettings, dependencies::Dependencies, error::Result, runtime::Clock},
    calendar::Zone,
    people::CommunityId,
    ranking::{Filter, Period, SeasonStandings, SortOrder, Standing, week_honours},
    store::{Community, PostDestination, Store, WeeklyPost},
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
    /// The key of the location to post it in.
    pub location: String,
    pub wording: Wording,
    pub subject: AnnouncementSubject,
    community: CommunityId,
}

pub enum AnnouncementSubject {
    Season(SeasonStandings),
    Week { monday: String, champion: Standing, bondi: Option<Standing> },
}

impl Announcement {
    fn of(subject: AnnouncementSubject, destination: PostDestination, community: &Community) -> Announcement {
        let mut wording = community.settings::<CommunitySettings>().unwrap_or_default().wording;
        wording.language.get_or_insert(destination.language);
        Announcement { location: destination.location, wording, subject, community: community.id }
    }

    /// A short id that stays the same however often the announcement is asked for, so that it is posted only once.
    pub fn key(&self) -> String {
        match &self.subject {
            AnnouncementSubject::Season(standings) => format!("s{:x}", standings.season.id.0),
            AnnouncementSubject::Week { monday, .. } => format!("w{:x}-{monday}", self.community.0),
        }
    }
}

impl Announcements {
    pub(in crate::app) fn new(shared: &Dependencies, seasons: &Arc<Seasons>) -> Announcements {
        Announcements { store: shared.store.clone(), seasons: seasons.clone(), clock: shared.clock.clone() }
    }

    /// The front end's announcements that are due. Each comes again until `note_posted` is told of it.
    pub async fn due(&self, front_end: &str) -> Result<Vec<Announcement>> {
        let mut due = Vec::new();

        self.seasons.freeze_those_ended().await?;
        for (id, destination) in self.store.seasons_to_announce(front_end).await? {
            let community = self.store.community(&destination.community).await?;
            if let Some(season) = self.store.seasons(community.id).await?.into_iter().find(|season| season.id == id) {
                let standings = self.seasons.standings_of(&community, season).await?;
                due.push(Announcement::of(AnnouncementSubject::Season(standings), destination, &community));
            }
        }

        // No zone is a day ahead of UTC.
        let furthest_day = Zone::default().day_of(self.clock.now() + Duration::from_hours(24));
        for post in self.store.weekly_posts_before(&Period::LastWeek.name_on(furthest_day), front_end).await? {
            due.extend(self.weeks_announcement(post).await?);
        }
        Ok(due)
    }

    pub async fn note_posted(&self, announcement: &Announcement) -> Result<()> {
        match &announcement.subject {
            AnnouncementSubject::Season(standings) => self.store.record_season_announced(standings.season.id).await?,
            AnnouncementSubject::Week { monday, .. } => {
                self.store.record_week_posted(announcement.community, monday).await?
            }
        }
        Ok(())
    }

    /// `None` if the post is not due yet, or if only hidden people have played that week.
    async fn weeks_announcement(&self, post: WeeklyPost) -> Result<Option<Announcement>> {
        let community = self.store.community(&post.destination.community).await?;
        let last_week = Filter { period: Period::LastWeek, ..Filter::default() };
        let scope = last_week.scope_on(community.zone().day_of(self.clock.now() - POSTED_AFTER));
        if scope.period <= post.week {
            return Ok(None);
        }

        let is_hidden = self.seasons.hidden_in(&community).await?;
        let mut contenders = self.store.contenders(&community, &scope, SortOrder::Par).await?;
        contenders.retain(|contender| !is_hidden(contender.person));

        let honoured = week_honours(&contenders).into_iter().flat_map(|(champion, bondi)| [Some(champion), bondi]);
        let placed = Vec::from_iter(honoured.flatten().map(|contender| (1, contender)));
        let mut rows = self.store.standings(&community, &placed).await?.into_iter();
        let Some(champion) = rows.next() else {
            self.store.record_week_posted(community.id, &scope.period).await?;
            return Ok(None);
        };

        let subject = AnnouncementSubject::Week { monday: scope.period, champion, bondi: rows.next() };
        Ok(Some(Announcement::of(subject, post.destination, &community)))
    }
}
