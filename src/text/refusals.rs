//! Why a table refused an action, in words that name no command. A front end that has commands words some of
//! these itself.

use super::{FIRST_STRONG_ISOLATE, Words, isolate, say};
use crate::{
    people::on_one_line,
    rules::IllegalMove,
    table::{HowToJoin, MAX_INVITEES, PAUSES_PER_MATCH, Refusal},
};

impl Words {
    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Setup(error) => self.setup_error(error),
            Refusal::Full(preset) => {
                say!(self, "refused-full", title = self.preset_title(preset), most = *preset.seats().end())
            }
            Refusal::NoBotToRemove(preset) => {
                say!(self, "refused-no-bot", title = self.preset_title(preset), fewest = *preset.seats().start())
            }
            Refusal::NotHost(host) => {
                say!(self, "refused-not-host", name = isolate(FIRST_STRONG_ISOLATE, &on_one_line(&host.name)))
            }
            Refusal::TooLate(card) => say!(self, "refused-too-late", card = card.to_string()),
            Refusal::NotYourTurn => say!(self, "refused-not-your-turn"),
            Refusal::Illegal(IllegalMove::MustFollow { suit, .. }) => {
                say!(self, "refused-must-follow", suit = self.suit(suit))
            }
            Refusal::Illegal(IllegalMove::MustTrump { suit, .. }) => {
                say!(self, "refused-must-trump", trump = self.suit(suit))
            }
            Refusal::Illegal(IllegalMove::RoundOver) => say!(self, "refused-round-over"),
            Refusal::Illegal(IllegalMove::NotHeld(_)) => say!(self, "refused-not-held"),
            Refusal::Illegal(IllegalMove::MustOpenWithAce) => say!(self, "refused-must-open"),
            Refusal::Illegal(IllegalMove::MustDraw(_)) => say!(self, "refused-must-draw"),
            Refusal::Illegal(_) => say!(self, "refused-take"),
            Refusal::NotSeated(HowToJoin::JoinLobby) => {
                say!(self, "refused-join-first", button = say!(self, "button-join"))
            }
            Refusal::NotSeated(HowToJoin::JoinNextRound) => {
                say!(self, "refused-join-late", button = say!(self, "button-join-late"))
            }
            Refusal::NotSeated(_) | Refusal::InUse => say!(self, "refused-not-seated"),
            Refusal::NotSeatedYet => say!(self, "hand-waiting"),
            Refusal::LastRound => say!(self, "refused-last-round"),
            Refusal::NoSpareSeat => say!(self, "refused-no-spare-seat"),
            Refusal::Closed => say!(self, "refused-over"),
            Refusal::NotDealtYet => say!(self, "refused-not-dealt", button = say!(self, "button-deal")),
            Refusal::AlreadyDealt => say!(self, "refused-dealt"),
            Refusal::AlreadySeated => say!(self, "refused-already-seated"),
            Refusal::HasLeft => say!(self, "refused-has-left"),
            Refusal::Unconfirmed => say!(self, "confirm-leave"),
            Refusal::UnconfirmedWithdrawal => say!(self, "confirm-leave-tournament"),
            Refusal::TooFewToRemove => say!(self, "refused-too-few-to-remove"),
            Refusal::BeingRemoved => say!(self, "you-are-leaving"),
            Refusal::NoRoundToFinish => say!(self, "refused-no-round-to-finish"),
            Refusal::OnlyOutsidersVoid => say!(self, "refused-void"),
            Refusal::UnconfirmedStop { counts_the_round: true } => say!(self, "confirm-stop-counted"),
            Refusal::UnconfirmedStop { counts_the_round: false } => say!(self, "confirm-stop"),
            Refusal::Paused => say!(self, "refused-on-pause", button = say!(self, "button-resume")),
            Refusal::InTournament => say!(self, "refused-in-tournament"),
            Refusal::AmongStrangers => say!(self, "refused-among-strangers"),
            Refusal::TournamentPaused => say!(self, "tournament-paused"),
            Refusal::NotPaused => say!(self, "refused-not-on-pause"),
            Refusal::NoPausesLeft => say!(self, "refused-no-pauses", most = PAUSES_PER_MATCH),
            Refusal::OnlyHostKicks => say!(self, "refused-only-host-kicks"),
            Refusal::NobodyToKick => say!(self, "refused-nobody-to-kick"),
            Refusal::Kicked => say!(self, "refused-kicked"),
            Refusal::KicksSelf | Refusal::NotInvited | Refusal::OpenToAll => say!(self, "refused-not-allowed"),
            Refusal::TooManyInvitees => say!(self, "refused-too-many-guests", most = MAX_INVITEES),
            Refusal::Outdated => say!(self, "refused-outdated"),
            Refusal::HintsOff => say!(self, "refused-hints-off"),
            Refusal::OnlyInSolo => say!(self, "refused-only-in-solo"),
            Refusal::NothingToUndo => say!(self, "refused-nothing-to-undo"),
            Refusal::NotIdle => say!(self, "refused-not-idle"),
        }
    }
}
