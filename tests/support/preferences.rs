//! Changing settings through their menus.

use standin::{Message, UserId, permissions::MANAGE_GUILD};

use super::Scene;

impl Scene {
    pub async fn prefer(&self, user: UserId, setting: &str, value: &str) -> String {
        self.save(user, "preferences", setting, value).await
    }

    /// A manager changes a setting of the server.
    pub async fn configure(&self, setting: &str, value: &str) -> String {
        let [manager] = self.people(["Manager"]);
        self.discord.set_user_permissions(self.guild, manager, MANAGE_GUILD);
        self.save(manager, "settings", setting, value).await
    }

    pub async fn export(&self, user: UserId) -> serde_json::Value {
        let menu = self.run(user, "preferences").await;
        serde_json::from_str(&self.download(user, menu.message(), "Export my data").await).unwrap()
    }

    /// The file that a button sends privately.
    pub async fn download(&self, user: UserId, message: &Message, label: &str) -> String {
        let newest = self.discord.view(user, self.channel).pop().map(|it| it.id);
        self.discord.press(user, message, label).await;
        let is_it = |it: &Message| Some(it.id) > newest && it.only_for.is_some() && !it.attachments.is_empty();
        let sent = self.discord.wait_until(label, |it| it.view(user, self.channel).into_iter().find(is_it)).await;
        String::from_utf8(sent.attachments[0].bytes.to_vec()).unwrap()
    }

    async fn save(&self, user: UserId, command: &str, setting: &str, value: &str) -> String {
        let menu = self.run(user, command).await;
        let answer = self.choose(user, menu.message(), setting, value).await;
        assert!(answer.contains('✅'), "{answer}");
        answer
    }
}
