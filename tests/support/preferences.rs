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
        self.discord.press(user, menu.message(), "Export my data").await;
        let is_it = |it: &Message| it.id > menu.message().id && it.only_for.is_some() && !it.attachments.is_empty();
        let export =
            self.discord.wait_until("the export", |it| it.view(user, self.channel).into_iter().find(is_it)).await;
        serde_json::from_slice(&export.attachments[0].bytes).unwrap()
    }

    async fn save(&self, user: UserId, command: &str, setting: &str, value: &str) -> String {
        let menu = self.run(user, command).await;
        let answer = self.choose(user, menu.message(), setting, value).await;
        assert!(answer.contains('✅'), "{answer}");
        answer
    }
}
