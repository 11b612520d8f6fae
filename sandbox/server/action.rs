//! The actions that a sandbox page sends, which are performed as the user whose view it shows.

use anyhow::Context;
use serde::Deserialize;
use serde_json::Value;
use standin::{Message, Modal};

use crate::community::{Community, Invocation, Viewer};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Action {
    Command { name: String, options: Value },
    Press { message: String, button: String },
    Choose { message: String, menu: String, picks: Vec<String> },
    Submit { texts: Vec<String> },
    Chat { text: String },
    Dismiss { message: String },
    RestartApp,
    SetLocale { locale: String },
    SetServerLocale { locale: String },
}

impl Action {
    /// `form` is the last form that this page was shown. Returns the next form, if the bot answers with one.
    ///
    /// # Panics
    /// On anything that Discord's client would not allow, or if the bot doesn't answer, as the stand-in does.
    pub async fn perform(
        self,
        community: &Community,
        viewer: Viewer,
        form: Option<Modal>,
    ) -> anyhow::Result<Option<Modal>> {
        let discord = &community.discord;
        let Viewer { user, channel } = viewer;
        let find_message = |id: &str| -> anyhow::Result<Message> {
            let found = discord.view(user, channel).into_iter().find(|message| message.id.to_string() == id);
            found.context("That message is gone.")
        };

        match self {
            Action::Command { name, options } => {
                let answer = discord.command(user, channel, &name, options).await;
                if let Some(message) = answer.message {
                    community.state().commands.insert(message.id, Invocation { user, name });
                }
                return Ok(answer.modal);
            }
            Action::Press { message, button } => {
                let answer = discord.press_id(user, &find_message(&message)?, &button).await;
                return Ok(answer.modal);
            }
            Action::Choose { message, menu, picks } => {
                let answer = discord.select(user, &find_message(&message)?, &menu, &as_strs(&picks)).await;
                return Ok(answer.modal);
            }
            Action::Submit { texts } => {
                let form = form.context("No form is open.")?;
                discord.submit(user, &form, &as_strs(&texts)).await;
            }
            Action::Chat { text } => _ = discord.chat(user, channel, &text),
            Action::Dismiss { message } => discord.delete_message(find_message(&message)?.id),
            Action::RestartApp => discord.restart_app(user),
            Action::SetLocale { locale } => {
                let mut state = community.state();
                discord.set_locale(user, &locale);
                let person = state.people.iter_mut().find(|person| person.id == user).context("No such person.")?;
                person.locale = locale;
            }
            Action::SetServerLocale { locale } => {
                let mut state = community.state();
                discord.set_guild_locale(community.guild, &locale);
                state.server_locale = locale;
            }
        }
        Ok(None)
    }
}

fn as_strs(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}
