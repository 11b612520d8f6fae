//! Ending a match early, and what then becomes of the round in play.

use super::{Authority, Chance, CloseReason, Refusal, Votes, seated::SeatedMatch};
use crate::{
    game::{Presence, Time},
    people::PersonId,
    rules::Seat,
};

impl SeatedMatch {
    pub(super) fn stop_votes(&self) -> Votes {
        self.state.stop_votes.count(self.voters())
    }

    /// The vote to stop after this round. Once someone has asked for that, votes to stop at once count towards it.
    pub(super) fn last_round_votes(&self) -> Votes {
        let state = &self.state;
        let votes = state.last_round_votes.count(self.voters());
        if votes.cast == 0 {
            return votes;
        }

        let agrees = |&voter: &PersonId| state.last_round_votes.has(voter) || state.stop_votes.has(voter);
        Votes { cast: self.voters().filter(agrees).count(), ..votes }
    }

    /// A moderator may stop a match, and a voter may vote to.
    pub(super) fn check_stop(&self, person: PersonId, authority: Authority) -> Result<(), Refusal> {
        match authority {
            Authority::Moderator => Ok(()),
            Authority::Player => self.check_voter(person),
        }
    }

    pub(super) fn check_unconfirmed_stop(&self, person: PersonId, authority: Authority) -> Result<(), Refusal> {
        self.check_stop(person, authority)?;

        let counts_the_round = self.closing_counts_the_round(CloseReason::Stopped);
        let needs_confirming = authority.is_moderator() || counts_the_round;
        if needs_confirming { Err(Refusal::UnconfirmedStop { counts_the_round }) } else { Ok(()) }
    }

    pub(super) fn check_stop_after_round(&self, person: PersonId, authority: Authority) -> Result<(), Refusal> {
        self.check_stop(person, authority)?;
        if self.has_round_begun() && !self.is_last_round() { Ok(()) } else { Err(Refusal::NoRoundToFinish) }
    }

    pub(super) fn check_void(&self, person: PersonId, authority: Authority) -> Result<(), Refusal> {
        if !self.is_impartial_moderator(person, authority) {
            return Err(Refusal::OnlyOutsidersVoid);
        }
        if self.has_round_begun() { Ok(()) } else { Err(Refusal::NoRoundToFinish) }
    }

    /// Decides whether the round in play is the last. Call this after either kind of vote to stop.
    pub(super) fn count_last_round_votes(&mut self) {
        self.state.stops_after_round |= self.last_round_votes().have_passed();
    }

    /// Whether a round is in play that someone has a stake in: a person has played in it, or has walked out of it.
    fn has_round_begun(&self) -> bool {
        let public_state = self.public_state();
        let walked_out =
            |seat| public_state.presence(seat) == Presence::Left && !public_state.round.vacated.contains(seat);
        self.board().is_some()
            && !self.is_deserted_unplayed()
            && (public_state.round.a_person_played || Seat::all(public_state.seats()).any(walked_out))
    }

    /// Whether everyone has left before anyone played a card. Such a round is neither finished nor stored.
    pub(super) fn is_deserted_unplayed(&self) -> bool {
        self.staying_seats().next().is_none() && !self.public_state().round.a_person_played
    }

    /// Whether anyone but one person has a stake in what is left of the match.
    fn is_shared(&self) -> bool {
        self.setup.tournament_table.is_some() || self.staying_seats().count() > 1
    }

    /// Whether closing now has computers finish the round, so that nobody dodges a loss or is robbed of a place.
    fn closing_counts_the_round(&self, reason: CloseReason) -> bool {
        let is_abandoned_by_all = self.setup.tournament_table.is_none() && self.is_shared();
        match reason {
            CloseReason::Voided => false,
            CloseReason::Expired | CloseReason::Replaced if is_abandoned_by_all => false,
            CloseReason::Expired
            | CloseReason::Replaced
            | CloseReason::Stopped
            | CloseReason::Unreachable
            | CloseReason::Deserted
            | CloseReason::Finished => self.has_round_begun(),
        }
    }

    /// Returns why the match has closed, which is `Finished` if the round that computers finish was its last.
    ///
    /// Whoever stops the match with cards in hand has left it, and can't win it by what the computers then do.
    pub fn close(
        &mut self,
        reason: CloseReason,
        moderator: Option<PersonId>,
        now: Time,
        chance: &mut Chance,
    ) -> CloseReason {
        if self.closing_counts_the_round(reason) {
            for seat in self.seats_given_up(reason, moderator) {
                self.set_presence(seat, Presence::Left, now);
            }
            self.play_out(now, chance);
        }

        // An unreachable table keeps that reason, so that no front end tries to post its end.
        let is_finished = self.public_state().scores.is_over() && reason != CloseReason::Unreachable;
        if is_finished { CloseReason::Finished } else { reason }
    }

    /// The seats of the people who bring about this closing while they still hold cards.
    fn seats_given_up(&self, reason: CloseReason, moderator: Option<PersonId>) -> Vec<Seat> {
        let has_stopped_it = |person| match reason {
            // A computer never finishes a daily deal for its player, whoever has stopped it.
            _ if self.setup.daily.is_some() => true,
            CloseReason::Stopped if moderator.is_some() => Some(person) == moderator,
            CloseReason::Stopped => self.state.stop_votes.has(person),
            // The only person left has let the match lapse, or its location is gone.
            CloseReason::Expired | CloseReason::Replaced | CloseReason::Unreachable => !self.is_shared(),
            CloseReason::Voided | CloseReason::Deserted | CloseReason::Finished => false,
        };

        let holding_cards = self.staying_occupants().filter(|occupant| self.game.holds_cards(occupant.seat));
        let giving_up = holding_cards.filter(|occupant| has_stopped_it(occupant.person.id));
        giving_up.map(|occupant| occupant.seat).collect()
    }
}
