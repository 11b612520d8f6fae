//! What each button, menu and form means. Its id is this meaning as JSON, so it works after any restart.
//!
//! Old messages keep their ids for ever: add variants freely, but don't rename or reshape one.

use serde::{Deserialize, Serialize};
use serenity::all::UserId;

use crate::{
    cards::Card,
    coach::Exercise,
    people::{PersonId, Preference, Sanction},
    ranking::{Filter, SeasonId},
    rules::Seat,
    table::{Setting, TableId, TournamentId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    /// On a public message of a table, or on a confirmation.
    Table(TableId, TableControl),
    /// On a private hand. The seat comes from who pressed, never from the id.
    Hand(TableId, HandControl),
    Rematch(TableId),
    /// About the guest link that has led to this table, which may be gone.
    Guests(TableId, GuestControl),
    Edit(Subject, EditStep),
    Data(DataControl),
    Lesson(LessonControl),
    /// A page of the leaderboard, counted from 0.
    #[serde(rename = "board")]
    Leaderboard(Filter, u16),
    /// Each of its values is the id of a `Leaderboard`.
    #[serde(rename = "board-menu")]
    LeaderboardMenu,
    /// Posts the presser's own statistics.
    ShareStats,
    Moderate(ModerationControl),
    Tournament(TournamentId, TournamentControl),
    Season(SeasonControl),
    /// Agrees to what was shown back under this number.
    Confirm(u32),
    /// Takes a question away, and changes nothing.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GuestControl {
    /// On a public message. Its answer has the button that withdraws the link.
    AskToWithdrawLink,
    Readmit(PersonId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentControl {
    SignUp,
    Withdraw,
    ConfirmWithdraw,
    Start,
    ConfirmStart,
    /// Where the presser stands, and their page of the standings.
    MyPlace,
    /// Counted from 0.
    Page(u16),
    Export,
    Manage,
    Pause,
    Resume,
    /// Its value is a user.
    Remove,
    Cancel,
    ConfirmCancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeasonControl {
    /// Counted from 0.
    Page(SeasonId, u16),
    /// Each of its values is a season's id.
    Pick,
    Export(SeasonId),
    End(SeasonId),
    /// True crowns its champion, and false deletes it.
    ConfirmEnd(SeasonId, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ModerationControl {
    /// Of the list of acts, counted from 0.
    Page(u16),
    /// True imposes it, and false lifts it.
    Sanction(UserId, Sanction, bool),
    /// Each of its values is a match's id.
    PickMatch,
    Void(TableId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LessonControl {
    /// Opens the lesson in a message of its own.
    Begin,
    Show(Exercise),
    Play(Exercise, Card),
    /// Starts a real game against computer players.
    Solo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DataControl {
    Export,
    Erase,
    ConfirmErase,
    /// The server's leaderboard.
    Reset,
    ConfirmReset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableControl {
    Join,
    Leave,
    ConfirmLeave,
    Stay,
    AddBot,
    RemoveBot,
    HouseRules,
    Deal,
    MyHand,
    Stop,
    ConfirmStop,
    StopAfterRound,
    Void,
    Pause,
    Resume,
    WithdrawVotes,
    /// Takes a confirmation away, and changes nothing.
    Dismiss,
    HandOver(Seat),
    OpenInBrowser,
    OpenActivity,
    InviteGuests,
    WithdrawGuestLink,
    /// For anyone at the table, though a guest has no account for `/bondi kick` to name.
    KickGuest(PersonId),
}

/// Each number is the turn that the button was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HandControl {
    Play(u32, Card),
    /// Chooses a card without playing it, for a person who confirms each one.
    Pick(u32, Card),
    /// The disabled place of the card that was just played.
    Played,
    /// A suit's letter.
    Tab(char),
    Hint(u32),
    ConsiderTake(u32),
    Take(u32),
    Refresh,
}

/// Whose choices a menu edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Lobby(TableId),
    Server,
    Me,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EditStep {
    PickField,
    Set(Field),
    SetChannels,
    /// A button, since a menu sends nothing when the same option is picked again after a cancelled form.
    OpenForm(Field),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Field {
    Feed,
    LoserWord,
    LongestTimer,
    TableLanguage,
    Guests,
    Zone,
    WeeklyPost,
    #[serde(untagged)]
    Mine(Preference),
    #[serde(untagged)]
    Rule(Setting),
}

impl Control {
    pub fn id(&self) -> String {
        serde_json::to_string(self).expect("a control has only string keys")
    }

    pub fn from_id(id: &str) -> Option<Control> {
        serde_json::from_str(id).ok()
    }
}

impl Field {
    pub fn name(self) -> &'static str {
        match self {
            Field::Rule(setting) => setting.into(),
            Field::Mine(preference) => preference.into(),
            other => other.into(),
        }
    }

    pub fn from_name(name: &str) -> Option<Field> {
        serde_json::from_value(name.into()).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_keep_their_form() {
        let table = TableId(u64::MAX);
        for (control, id) in [
            (Control::Hand(table, HandControl::Play(7, Card::ACE_OF_SPADES)), r#"{"hand":[N,{"play":[7,"AS"]}]}"#),
            (Control::Table(table, TableControl::MyHand), r#"{"table":[N,"my-hand"]}"#),
            (
                Control::Edit(Subject::Me, EditStep::Set(Field::Mine(Preference::Pings))),
                r#"{"edit":["me",{"set":"pings"}]}"#,
            ),
            (
                Control::Leaderboard(Filter::default(), 2),
                r#"{"board":[{"period":"all","preset":null,"company":"all","order":"par"},2]}"#,
            ),
            (Control::Rematch(table), r#"{"rematch":N}"#),
            (
                Control::Edit(Subject::Lobby(table), EditStep::Set(Field::Rule(Setting::FirstTrick))),
                r#"{"edit":[{"lobby":N},{"set":"first-trick"}]}"#,
            ),
        ] {
            let id = id.replace('N', &table.to_string());
            assert_eq!(control.id(), id);
            assert_eq!(Control::from_id(&id), Some(control));
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::fuzz::seeded())]
        #[test]
        fn an_id_that_is_read_is_written_as_the_same_control(text in crate::fuzz::damaged(&[r#"{"hand":[1,{"play":[7,"AS"]}]}"#, r#"{"moderate":{"sanction":["5","barred",true]}}"#, r#"{"table":[1,{"hand-over":2}]}"#])) {
            if let Some(control) = Control::from_id(&text) {
                assert_eq!(Control::from_id(&control.id()), Some(control));
            }
        }
    }
}
