//! What a community's moderators can do beyond one table, and the list of all that they have done.

use std::sync::Arc;

use strum::VariantArray;

use super::{Communities, ModeratorAct};
use crate::{
    app::{
        dependencies::Dependencies,
        error::{AppError, Result, ignore_refusal},
        identity::{Caller, People},
        tables::LiveTables,
        tournaments::Tournaments,
    },
    people::{CommunityId, ExternalId, PersonId, RecordedAct, Sanction},
    store::Store,
    table::{Action, Actor, Input, PastMatch, TableId},
    tournament::TournamentAction,
};

const ACTS_PER_PAGE: u32 = 8;
/// One of Discord's menus holds this many.
const MATCHES_ON_OFFER: u32 = 25;

pub struct Moderation {
    store: Store,
    people: Arc<People>,
    communities: Arc<Communities>,
    tables: Arc<LiveTables>,
    tournaments: Arc<Tournaments>,
}

pub struct ModerationList {
    pub sanctioned: Vec<(Sanction, Vec<ExternalId>)>,
    /// One page of the log, newest first.
    pub acts: Vec<RecordedAct<ModeratorAct>>,
    /// The page's number, counted from 0.
    pub page: u16,
    pub has_older: bool,
}

impl Moderation {
    pub(in crate::app) fn new(
        shared: &Dependencies,
        communities: &Arc<Communities>,
        tables: &Arc<LiveTables>,
        tournaments: &Arc<Tournaments>,
    ) -> Moderation {
        Moderation {
            store: shared.store.clone(),
            people: shared.people.clone(),
            communities: communities.clone(),
            tables: tables.clone(),
            tournaments: tournaments.clone(),
        }
    }

    pub async fn list(&self, caller: &Caller, page: u16) -> Result<ModerationList> {
        caller.check_moderator()?;
        let community = self.communities.of(caller).await?.id;

        let mut sanctioned = Vec::new();
        for &sanction in Sanction::VARIANTS {
            let people = self.store.sanctioned_people(sanction, community).await?;
            sanctioned.push((sanction, people.into_iter().map(|(identity, _)| identity).collect()));
        }

        // One more than a page is read, to learn whether there are older ones.
        let offset = u32::from(page) * ACTS_PER_PAGE;
        let front_end = &caller.credentials().identity.front_end;
        let mut acts = self.store.moderator_acts(community, front_end, offset, ACTS_PER_PAGE + 1).await?;
        let has_older = acts.len() > ACTS_PER_PAGE as usize;
        acts.truncate(ACTS_PER_PAGE as usize);
        Ok(ModerationList { sanctioned, acts, page, has_older })
    }

    pub async fn sanctions_on(&self, caller: &Caller, player: &ExternalId) -> Result<Vec<Sanction>> {
        caller.check_moderator()?;
        Ok(self.store.sanctions_on(player, &caller.credentials().community).await?)
    }

    /// A bar also takes the player from the community's open tournaments and tables, and closes their pages on them.
    pub async fn impose(&self, caller: &Caller, player: &ExternalId, sanction: Sanction) -> Result<()> {
        caller.check_moderator()?;
        let community = self.store.add_community(&caller.credentials().community).await?;
        let target = self.people.find_or_add(player).await?;

        if self.store.add_sanction(player, community, sanction).await? {
            self.communities.record(caller, ModeratorAct::Impose(sanction), Some(target)).await;
        }
        if sanction == Sanction::Barred {
            self.people.note_lost_access(target);
            self.remove_from_games(caller, community, target).await?;
        }
        Ok(())
    }

    pub async fn lift(&self, caller: &Caller, player: &ExternalId, sanction: Sanction) -> Result<()> {
        caller.check_moderator()?;
        let community = self.store.add_community(&caller.credentials().community).await?;
        let target = self.people.find_or_add(player).await?;

        if self.store.remove_sanction(player, community, sanction).await? {
            self.communities.record(caller, ModeratorAct::Lift(sanction), Some(target)).await;
        }
        Ok(())
    }

    /// The newest matches that could be voided: all, or one player's.
    pub async fn voidable_matches(&self, caller: &Caller, player: Option<&ExternalId>) -> Result<Vec<PastMatch>> {
        caller.check_moderator()?;
        let player = match player {
            Some(player) => Some(self.people.find(player).await?),
            None => None,
        };
        let community = self.communities.of(caller).await?;
        let mut matches = self.store.past_matches(&community, player, TableId(u64::MAX), MATCHES_ON_OFFER).await?;
        matches.retain(|past| past.rounds > 0);
        Ok(matches)
    }

    /// The match, if the caller may void it. Voiding one's own loss takes a manager, who could reset everything anyway.
    pub async fn match_to_void(&self, caller: &Caller, id: TableId) -> Result<PastMatch> {
        caller.check_moderator()?;
        let community = self.communities.of(caller).await?;
        let newest = self.store.past_matches(&community, None, id, 1).await?.pop();
        let found = newest.filter(|found| found.id == id && found.rounds > 0).ok_or(AppError::NothingToVoid)?;

        if found.losers.contains(&caller.id()) && !caller.credentials().is_manager {
            return Err(AppError::OwnLoss);
        }
        Ok(found)
    }

    pub async fn void_match(&self, caller: &Caller, id: TableId) -> Result<PastMatch> {
        let voided = self.match_to_void(caller, id).await?;
        let community = self.communities.of(caller).await?;
        if !self.store.void_match(&community, id).await? {
            return Err(AppError::NothingToVoid);
        }

        self.communities.record(caller, ModeratorAct::Void(voided.started_at), None).await;
        Ok(voided)
    }

    /// A tournament or table that names the person refuses if they are no longer in it.
    async fn remove_from_games(&self, caller: &Caller, community: CommunityId, target: PersonId) -> Result<()> {
        for tournament in self.tournaments.naming(target).await? {
            if tournament.community() == community {
                ignore_refusal(self.tournaments.act(caller, &tournament, TournamentAction::Remove(target)).await)?;
            }
        }
        for table in self.tables.naming(target).await? {
            if table.community() == community {
                ignore_refusal(table.step(Input::Action(Actor::system(), Action::Kick(target))).await)?;
            }
        }
        Ok(())
    }
}
