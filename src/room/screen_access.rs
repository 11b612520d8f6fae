//! Letting a television in, and what it may do in the room.

use super::{Action, Refusal, Room, Screen, ScreenKey, action::require};
use crate::{game::Time, people::PersonId};

impl Room {
    /// The screen with this key, unless it has expired or its member is on the way out.
    pub(super) fn screen(&self, key: ScreenKey, now: Time) -> Option<Screen> {
        let staying = self.saved.members.iter().filter(|member| !member.is_leaving);
        staying.filter_map(|member| member.screen).find(|screen| screen.key == key && now < screen.expires_at)
    }

    /// A screen only watches.
    pub(super) fn check_screen(&self, secret: ScreenKey, action: &Action, now: Time) -> Result<(), Refusal> {
        require(self.screen(secret, now).is_some_and(|screen| screen.is_paired), Refusal::ScreenEnded)?;
        require(matches!(action, Action::Look | Action::ReadCompetitions), Refusal::NotAMember)
    }

    pub(super) fn pair_screen(&mut self, code: ScreenKey, secret: ScreenKey, now: Time) -> Result<(), Refusal> {
        require(self.screen(code, now).is_some_and(|screen| !screen.is_paired), Refusal::WrongScreenCode)?;

        let screens = self.saved.members.iter_mut().filter_map(|member| member.screen.as_mut());
        for screen in screens.filter(|screen| screen.key == code) {
            *screen = Screen::paired(secret, now);
        }
        Ok(())
    }

    /// Whether a screen that this member set up is showing the room.
    pub(super) fn has_screen(&self, person: PersonId, now: Time) -> bool {
        let screen = self.member(person).and_then(|member| member.screen);
        screen.is_some_and(|screen| screen.is_paired && now < screen.expires_at)
    }

    /// A screen shows the link, so none outlasts the link that it was set up with.
    pub(super) fn replace_code(&mut self, code: String) {
        self.saved.code = code;
        for member in &mut self.saved.members {
            member.screen = None;
        }
    }
}
