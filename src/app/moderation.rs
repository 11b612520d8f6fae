//! What a community's moderators can do beyond one table, and the list of all that they have done.

use strum::VariantArray;

use super::{AppError, Caller, ModeratorAct, error::Result};
use crate::{
    people::{OutsideId, PersonId, RecordedAct, Sanction},
    table::{Action, Actor, Input, PastMatch, TableId},
    tournament::TournamentAction,
};

const ACTS_A_PAGE: u32 = 8;
/// As many as one menu holds.
const MATCHES_ON_OFFER: u32 = 25;

pub struct ModerationList {
    pub sanctioned: Vec<(Sanction, Vec<OutsideId>)>,
    /// Newest first.
    pub acts: Vec<RecordedAct<ModeratorAct>>,
    /// Counted from 0.
    pub page: u16,
    pub has_older: bool,
}

impl Caller {
    pub async fn moderation_list(&self, page: u16) -> Result<ModerationList> {
        self.check_moderator()?;
        let (store, community) = (&self.services().store, self.community().await?.id);
        let mut sanctioned = Vec::new();
        for &sanction in Sanction::VARIANTS {
            let people = store.people_under(sanction, community).await?;
            sanctioned.push((sanction, people.into_iter().map(|(identity, _)| identity).collect()));
        }
        let range = (u32::from(page) * ACTS_A_PAGE, ACTS_A_PAGE + 1);
        let mut acts = store.acts(community, &self.credentials.identity.front_end, range).await?;
        let has_older = acts.len() > ACTS_A_PAGE as usize;
        acts.truncate(ACTS_A_PAGE as usize);
        Ok(ModerationList { sanctioned, acts, page, has_older })
    }

    pub async fn sanctions_on(&self, player: &OutsideId) -> Result<Vec<Sanction>> {
        self.check_moderator()?;
        Ok(self.services().store.sanctions_on(player, &self.credentials.community).await?)
    }

    /// A bar also takes the player from the community's open tournaments and tables.
    pub async fn set_sanction(&self, player: &OutsideId, sanction: Sanction, applies: bool) -> Result<()> {
        self.check_moderator()?;
        let services = self.services();
        let community = services.store.add_community(&self.credentials.community).await?;
        let target = services.people.find_or_add(player).await?;
        if services.store.set_sanction(player, community, sanction, applies).await? {
            let act = if applies { ModeratorAct::Impose } else { ModeratorAct::Lift };
            self.record(act(sanction), Some(target)).await;
        }
        if (sanction, applies) != (Sanction::Barred, true) {
            return Ok(());
        }
        for tournament in
            self.app.tournaments_naming(target).await?.iter().filter(|it| it.home().community == community)
        {
            match self.act_in(tournament, TournamentAction::Remove(target)).await {
                Ok(_) | Err(AppError::Tournament(_)) => {}
                Err(error) => return Err(error),
            }
        }
        for id in services.store.tables_naming(target).await? {
            let table = self.app.0.tables.get(id).await?.filter(|table| table.community() == community);
            let (Some(table), actor) = (table, Actor { is_moderator: true, ..self.person().into() }) else { continue };
            match table.step(Input::Action(actor, Action::Kick(target))).await {
                // The table names them, but they are not at it.
                Ok(_) | Err(AppError::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The newest matches that could be voided: all, or one player's.
    pub async fn voidable_matches(&self, player: Option<&OutsideId>) -> Result<Vec<PastMatch>> {
        self.check_moderator()?;
        let player = match player {
            Some(player) => Some(self.services().people.find(player).await?),
            None => None,
        };
        let community = self.community().await?;
        Ok(self.services().store.past_matches(&community, player, TableId(u64::MAX), MATCHES_ON_OFFER).await?)
    }

    /// The match, if the caller may void it. Voiding one's own loss takes a manager, who could reset everything anyway.
    pub async fn match_to_void(&self, id: TableId) -> Result<PastMatch> {
        self.check_moderator()?;
        let found = self.services().store.past_matches(&self.community().await?, None, id, 1).await?.pop();
        match found.filter(|found| found.id == id) {
            None => Err(AppError::NothingToVoid),
            Some(found) if found.losers.contains(&self.id()) && !self.credentials.is_manager => Err(AppError::OwnLoss),
            Some(found) => Ok(found),
        }
    }

    pub async fn void_match(&self, id: TableId) -> Result<PastMatch> {
        let voided = self.match_to_void(id).await?;
        if !self.services().store.void_match(&self.community().await?, id).await? {
            return Err(AppError::NothingToVoid);
        }
        self.record(ModeratorAct::Void(voided.started_at), None).await;
        Ok(voided)
    }

    fn check_moderator(&self) -> Result<()> {
        match self.check_manager() {
            Err(AppError::NotManager) if self.credentials.is_moderator => Ok(()),
            Err(AppError::NotManager) => Err(AppError::NotModerator),
            other => other,
        }
    }

    pub(super) async fn check_not_barred(&self) -> Result<()> {
        let sanctions = self.services().store.sanctions_on(&self.credentials.identity, &self.credentials.community);
        if sanctions.await?.contains(&Sanction::Barred) { Err(AppError::Barred) } else { Ok(()) }
    }

    /// The act is done by now, so a failure to list it is for the operator and not the moderator.
    pub(super) async fn record(&self, act: ModeratorAct, target: Option<PersonId>) {
        let services = self.services();
        let listed = async {
            let community = services.store.add_community(&self.credentials.community).await?;
            let people = (self.stored_person().await?.id, target);
            Ok::<_, AppError>(services.store.record_act(community, people, &act, services.clock.now()).await?)
        };
        listed.await.unwrap_or_else(|error| self.app.report_fault(error));
    }
}
