//! Answers the page's queries. Each route that only reads turns its address into a `Query`, and comes here.

use axum::Json;
use serde_json::Value;

use super::{
    context::RequestContext,
    rejection::{JsonResult, Rejection},
};
use crate::{
    app::{App, AppError, Caller, FinishedMatch, MatchPage, TournamentHandle, Visit},
    people::PersonId,
    present::{self, GamePresenter, full_name, room_title},
    ranking::{Filter, Season, SeasonId},
    room::{self, Action, RoomKind, RoomLabel},
    table::{DailyTry, MatchResult, Player, Refusal, TableId, TournamentId},
    text::{Words, say},
    wire::{
        self, DailyProgress, FinalStandings, LeaderboardQuery, MatchesQuery, PastMatch, Query, RatingQuery, Reply,
        ReviewQuery, RoomLink, SeasonPage, SeasonQuery, StatisticsQuery, TournamentPage, TournamentQuery,
    },
};

const LEADERBOARD_ROWS: usize = 25;

/// `code` names the room that the query is about. With none, the query is about the asker's solo games, except
/// that `matches` covers their rooms too.
pub async fn answer(context: &RequestContext, code: Option<&str>, query: Query) -> JsonResult<Value> {
    let visit = match code {
        Some(code) => Some(context.attempt(context.visit(code)).await?),
        None => None,
    };
    let handler = QueryHandler { context, app: context.app(), words: context.words, visit };

    let reply = handler.reply_to(query).await?;
    let mut tagged = serde_json::to_value(reply).expect("the wire has only string keys");
    Ok(Json(tagged["body"].take()))
}

/// A finished match's standings, as this viewer may see them.
pub fn past_standings(app: &App, words: Words, result: &MatchResult, viewer: PersonId) -> FinalStandings {
    let people = result.lineup.players().filter_map(Player::person).map(|person| person.id);
    present::past_standings(words, result, viewer, &app.people.hidden_among(people, viewer))
}

pub fn room_link(words: Words, RoomLabel { kind, code, name, owner_name }: RoomLabel) -> RoomLink {
    let title = if kind == RoomKind::Strangers {
        say!(words, "open-tables")
    } else {
        room_title(words, name.as_deref(), Some(&owner_name))
    };
    RoomLink { code, title }
}

fn parse_match_id(id: &str) -> Result<TableId, AppError> {
    id.parse().map(TableId).or(Err(AppError::UnknownValue))
}

pub async fn tournament_view(
    app: &App,
    words: Words,
    visit: &Visit,
    tournament: &TournamentHandle,
) -> Result<wire::TournamentView, AppError> {
    let view = app.room_tournaments.view(visit, tournament)?;
    let codes = app.room_tournaments.table_codes(visit, tournament).await?;
    Ok(present::tournament_view(words, &view, &codes))
}

struct QueryHandler<'a> {
    context: &'a RequestContext,
    app: &'a App,
    words: Words,
    visit: Option<Visit>,
}

impl QueryHandler<'_> {
    async fn reply_to(&self, query: Query) -> Result<Reply, Rejection> {
        let outcome = match query {
            Query::Setup { choices } => return present::setup_reply(self.words, &choices).map_err(Rejection),
            Query::PresetRules { preset } => {
                return present::preset_rules_reply(self.words, &preset).map_err(Rejection);
            }
            Query::Lesson { number, card, take } => {
                return present::lesson_reply(self.words, number, card, take).map_err(Rejection);
            }
            Query::Daily => self.daily().await,
            Query::History => self.history().await,
            Query::Rules => self.rules().await,
            Query::Review(query) => self.review(query).await,
            Query::Matches(query) => self.matches(query).await,
            Query::Rating(query) => self.rating(query).await,
            Query::Statistics(query) => self.statistics(query).await,
            Query::Leaderboard(query) => self.leaderboard(query).await,
            Query::Season(query) => self.season(query).await,
            Query::Tournament(query) => self.tournament(query).await,
        };
        outcome.map_err(|error| self.context.reject(error))
    }

    fn visit(&self) -> Result<&Visit, AppError> {
        Ok(self.visit.as_ref().ok_or(room::Refusal::WrongLink)?)
    }

    /// The caller in the community whose records are asked for.
    async fn reader(&self) -> Result<Caller, AppError> {
        match &self.visit {
            Some(visit) => visit.caller(&Action::ReadRecords).await,
            None => self.app.sessions.caller(&self.context.browser).await,
        }
    }

    async fn daily(&self) -> Result<Reply, AppError> {
        let status = self.app.daily_deals.status(&self.reader().await?).await?;
        let progress = match status.own_try {
            None => DailyProgress::New,
            Some(DailyTry::InPlay { room, .. }) => DailyProgress::InPlay { room },
            Some(DailyTry::Over(result)) => DailyProgress::Over { result },
        };

        Ok(Reply::Daily(wire::DailyStatus {
            progress,
            streak: status.streak,
            places: status.places.map(Vec::from),
            origin: Some(self.context.server.links.origin.clone()),
            ..present::untried_daily(status.number)
        }))
    }

    async fn history(&self) -> Result<Reply, AppError> {
        let visit = self.visit()?;
        let table = self.app.rooms.table(visit).await?.ok_or(Refusal::Closed)?;
        let view = visit.view_table(&table)?;
        let hidden = visit.hidden_at(&view);

        let presenter = GamePresenter::of(self.words, visit.view()?.kind, &view).ok_or(Refusal::NotDealtYet)?;
        Ok(Reply::History(presenter.hiding(&hidden).history(|numbers| table.events(numbers))))
    }

    async fn rules(&self) -> Result<Reply, AppError> {
        let setup = self.app.rooms.setup(self.visit()?).await?;
        Ok(Reply::Rules(present::rules_sections(self.words, setup.ruleset())))
    }

    async fn review(&self, ReviewQuery { match_id, round }: ReviewQuery) -> Result<Reply, AppError> {
        let match_id = match_id.as_deref().map(parse_match_id).transpose()?;
        let round = self.app.coaching.review(&self.reader().await?, match_id.zip(round)).await?;
        Ok(Reply::Review(present::review(self.words, &round.review, &round.players)))
    }

    async fn matches(&self, MatchesQuery { before, limit }: MatchesQuery) -> Result<Reply, AppError> {
        let page = MatchPage::new(before.as_deref().map(parse_match_id).transpose()?, limit);
        let past_match = |FinishedMatch { started_at, result }, viewer, room: Option<RoomLabel>| PastMatch {
            id: result.id.to_string(),
            started_at: started_at.0,
            standings: past_standings(self.app, self.words, &result, viewer),
            room: room.map(|room| room_link(self.words, room)),
        };

        if self.visit.is_none() {
            let matches = self.app.own_records.matches(&self.context.browser, page).await?.into_iter();
            return Ok(Reply::Matches(
                matches.map(|(record, game)| past_match(game, record.member, record.room)).collect(),
            ));
        }

        let caller = self.reader().await?;
        let matches = self.app.leaderboards.past_matches(&caller, page).await?.into_iter();
        Ok(Reply::Matches(matches.map(|game| past_match(game, caller.id(), None)).collect()))
    }

    async fn rating(&self, RatingQuery { match_id }: RatingQuery) -> Result<Reply, AppError> {
        let id = parse_match_id(&match_id)?;
        let change = self.app.leaderboards.rating_change(&self.reader().await?, id).await?;
        Ok(Reply::Rating(present::rating_change(change)))
    }

    async fn statistics(&self, StatisticsQuery { person }: StatisticsQuery) -> Result<Reply, AppError> {
        let caller = self.reader().await?;
        let found = self.app.leaderboards.stats_by_id(&caller, person.map_or(caller.id(), PersonId)).await?;
        Ok(Reply::Statistics(Box::new(present::statistics(self.words, &found.stats, found.against))))
    }

    async fn leaderboard(&self, query: LeaderboardQuery) -> Result<Reply, AppError> {
        let filter = Filter {
            period: query.period.unwrap_or_default(),
            preset: query.rules.and_then(|rules| rules.parse().ok()),
            company: query.company.unwrap_or_default(),
            order: query.order.unwrap_or_default(),
        };
        let caller = self.reader().await?;
        let board = self.app.leaderboards.page(&caller, filter, query.page.unwrap_or(0), LEADERBOARD_ROWS).await?;
        Ok(Reply::Leaderboard(present::leaderboard(self.words, &board)))
    }

    async fn season(&self, SeasonQuery { id }: SeasonQuery) -> Result<Reply, AppError> {
        let words = self.words;
        let visit = self.visit()?;
        let caller = visit.caller(&Action::ReadCompetitions).await?;
        let seasons = self.app.seasons.list(&caller).await?;

        let title = |plan| words.row([full_name(&words.season_title(plan)), plan.first_day.to_string()]);
        let all = seasons.iter().map(|season| (season.id.0, title(&season.plan))).collect();
        let mut page = SeasonPage { season: None, all, form: Vec::new() };

        if !seasons.is_empty() {
            let standings = self.app.seasons.standings(&caller, id.map(SeasonId)).await?;
            page.season = Some(present::season_view(words, &standings, caller.id()));
        }
        if visit.check(&Action::Moderate).is_ok() {
            let is_shown = |season: &&Season| page.season.as_ref().is_some_and(|shown| shown.id == season.id.0);
            let current = seasons.iter().find(is_shown).filter(|season| !season.is_frozen).map(|season| &season.plan);
            let zone = self.app.communities.calendar_settings(&caller).await?.zone;
            page.form = present::season_form(words, current, &zone);
        }
        Ok(Reply::Season(Box::new(page)))
    }

    async fn tournament(&self, query: TournamentQuery) -> Result<Reply, AppError> {
        let visit = self.visit()?;
        let caller = visit.caller(&Action::ReadCompetitions).await?;
        caller.count_request()?;

        let room_tournaments = &self.app.room_tournaments;
        let shown = match room_tournaments.find(visit, query.id.as_deref()).await? {
            Some(tournament) => Some(tournament_view(self.app, self.words, visit, &tournament).await?),
            None => None,
        };
        let title = |(id, name): (TournamentId, Option<String>)| {
            (id.to_string(), name.map_or_else(|| say!(self.words, "tournament-title"), |name| full_name(&name)))
        };

        let mut page = TournamentPage {
            origin: self.context.server.links.origin.clone(),
            is_member: visit.check(&Action::Compete).is_ok(),
            tournament: shown,
            all: room_tournaments.list(visit).await?.into_iter().map(title).collect(),
            form: Vec::new(),
        };
        let has_an_open_one = room_tournaments.tournament(visit).await?.is_some_and(|latest| latest.is_open());
        if page.is_member && !has_an_open_one {
            let defaults = self.app.communities.settings(&caller).await?.defaults;
            let zone = self.app.communities.calendar_settings(&caller).await?.zone;
            page.form = present::tournament_form(self.words, &defaults, &zone);
        }
        Ok(Reply::Tournament(Box::new(page)))
    }
}
