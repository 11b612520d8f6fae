//! Uses the menus of `/bondi preferences` and `/bondi settings`, and downloads the files that buttons send.

use standin::{Message, UserId, permissions::MANAGE_GUILD};

use super::Scene;

impl Scene {
    /// Changes one of a person's preferences. Returns what the menu says afterwards.
    pub async fn set_preference(&self, user: UserId, setting: &str, value: &str) -> String {
        self.save_in_menu(user, "preferences", setting, value).await
    }

    /// Has a new manager change a setting of the server. Returns what the menu says afterwards.
    pub async fn set_server_setting(&self, setting: &str, value: &str) -> String {
        let [manager] = self.people(["Manager"]);
        self.discord.set_user_permissions(self.guild, manager, MANAGE_GUILD);
        self.save_in_menu(manager, "settings", setting, value).await
    }

    /// The person's data, as "Export my data" gives it.
    pub async fn export(&self, user: UserId) -> serde_json::Value {
        let menu = self.run(user, "preferences").await;
        let file = self.download(user, menu.message(), "Export my data").await;
        serde_json::from_str(&file).unwrap()
    }

    /// Presses a button, and returns the text of the file that it sends privately.
    pub async fn download(&self, user: UserId, message: &Message, label: &str) -> String {
        let newest_before = self.discord.view(user, self.channel).pop().map(|newest| newest.id);
        self.discord.press(user, message, label).await;

        let is_new_private_file =
            |sent: &Message| Some(sent.id) > newest_before && sent.only_for.is_some() && !sent.attachments.is_empty();
        let sent = self.wait_for_message(user, label, is_new_private_file).await;
        String::from_utf8(sent.attachments[0].bytes.to_vec()).unwrap()
    }

    async fn save_in_menu(&self, user: UserId, subcommand: &str, setting: &str, value: &str) -> String {
        let menu = self.run(user, subcommand).await;
        let answer = self.change_setting(user, menu.message(), setting, value).await;
        assert!(answer.contains('✅'), "{answer}");
        answer
    }
}
