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
    /// About the guest link that led to this table. The table itself may be gone.
    Guests(TableId, GuestControl),
    Edit(Subject, EditStep),
    Data(DataControl),
    Lesson(LessonControl),
    Daily(DailyControl),
    /// A page of the leaderboard, counted from 0.
    #[serde(rename = "board")]
    Leaderboard(Filter, u16),
    /// The menu of filters. Each of its values is the id of a `Control::Leaderboard`.
    #[serde(rename = "board-menu")]
    LeaderboardMenu,
    /// Posts the presser's own statistics.
    ShareStats,
    Moderate(ModerationControl),
    Tournament(TournamentId, TournamentControl),
    Season(SeasonControl),
    /// Confirms the draft that `Drafts` keeps under this number.
    Confirm(u32),
    /// Closes a confirmation, and changes nothing.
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
    /// A page of the standings, counted from 0.
    Page(u16),
    Export,
    Manage,
    Pause,
    Resume,
    /// The menu that removes an entrant. Its value is a user's id.
    Remove,
    Cancel,
    ConfirmCancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeasonControl {
    /// A page of the standings, counted from 0.
    Page(SeasonId, u16),
    /// The menu of seasons. Each of its values is a season's id.
    Pick,
    Export(SeasonId),
    End(SeasonId),
    /// True crowns the season's champion, and false deletes the season. Old ids hold this as a boolean.
    ConfirmEnd(SeasonId, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ModerationControl {
    /// A page of the moderation log, counted from 0.
    Page(u16),
    /// True imposes the sanction, and false lifts it. Old ids hold this as a boolean.
    Sanction(UserId, Sanction, bool),
    /// The menu of matches to void. Each of its values is a match's id.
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
    /// Answers by taking the next player's hand.
    Take(Exercise),
    /// Starts a real game against computer players.
    Solo,
}

/// Each is about the deal of the day on which it is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DailyControl {
    /// Does what `/bondi daily` does.
    Open,
    Practise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DataControl {
    Export,
    Erase,
    ConfirmErase,
    /// Resets the server's leaderboard.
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
    /// Closes a confirmation, and changes nothing.
    Dismiss,
    HandOver(Seat),
    OpenInBrowser,
    OpenActivity,
    InviteGuests,
    WithdrawGuestLink,
    /// Kicks anyone at the table. It is named for guests, who have no account for `/bondi kick` to name.
    KickGuest(PersonId),
}

/// Each number is the turn that the button was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HandControl {
    Play(u32, Card),
    /// Chooses a card without playing it, for a person who confirms each one.
    Pick(u32, Card),
    /// The disabled button of the card that was just played.
    Played,
    /// Opens the tab of the suit with this letter.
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
    /// Does the same as `PickField`. Two menus in one message need different ids.
    PickRule,
    Set(Field),
    SetChannels,
    /// A button, since a menu sends nothing when the same option is picked again after a cancelled form.
    OpenForm(Field),
}

/// One thing that a menu can edit: a server's setting, a person's preference or a house rule.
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
    Preference(Preference),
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
            Field::Preference(preference) => preference.into(),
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
        let cases = [
            (Control::Hand(table, HandControl::Play(7, Card::ACE_OF_SPADES)), r#"{"hand":[N,{"play":[7,"AS"]}]}"#),
            (Control::Table(table, TableControl::MyHand), r#"{"table":[N,"my-hand"]}"#),
            (
                Control::Edit(Subject::Me, EditStep::Set(Field::Preference(Preference::Pings))),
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
        ];

        for (control, id) in cases {
            let id = id.replace('N', &table.to_string());
            assert_eq!(control.id(), id);
            assert_eq!(Control::from_id(&id), Some(control));
        }
    }

    const SAMPLE_IDS: &[&str] = &[
        r#"{"hand":[1,{"play":[7,"AS"]}]}"#,
        r#"{"moderate":{"sanction":["5","barred",true]}}"#,
        r#"{"table":[1,{"hand-over":2}]}"#,
    ];

    proptest::proptest! {
        #![proptest_config(crate::fuzz::seeded())]
        #[test]
        fn an_id_that_is_read_is_written_as_the_same_control(text in crate::fuzz::damaged(SAMPLE_IDS)) {
            if let Some(control) = Control::from_id(&text) {
                assert_eq!(Control::from_id(&control.id()), Some(control));
            }
        }
    }
}
