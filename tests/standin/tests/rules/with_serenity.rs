//! Checks that serenity parses every kind of event, since it silently drops what it cannot parse.

use serde_json::json;
use serenity::all::*;
use standin::{AnswerKind, Discord};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

/// Answers each interaction with what serenity made of it, and reports the other events.
struct Echo(UnboundedSender<String>);

fn reply(content: String) -> CreateInteractionResponse {
    let options = vec![CreateSelectMenuOption::new("Hard", "hard")];
    let channels = CreateSelectMenuKind::Channel { channel_types: None, default_channels: None };
    let link = CreateButton::new_link("https://example.invalid").emoji('🔗');
    let rows = vec![
        CreateActionRow::Buttons(vec![CreateButton::new("timer").label("Timer"), link]),
        CreateActionRow::SelectMenu(CreateSelectMenu::new("level", CreateSelectMenuKind::String { options })),
        CreateActionRow::SelectMenu(CreateSelectMenu::new("channel", channels)),
    ];
    let message = CreateInteractionResponseMessage::new()
        .content(content)
        .embed(CreateEmbed::new().title("Table").field("Seats", "4", true).attachment("table.png"))
        .add_file(CreateAttachment::bytes(b"picture".as_slice(), "table.png"))
        .components(rows)
        .allowed_mentions(CreateAllowedMentions::new());
    CreateInteractionResponse::Message(message)
}

fn describe(command: &CommandInteraction) -> String {
    let ResolvedValue::SubCommand(options) = command.data.options().remove(0).value else {
        panic!("no sub-command");
    };
    let mut words: Vec<_> = options
        .iter()
        .map(|option| match option.value {
            ResolvedValue::User(user, _) => user.display_name().to_owned(),
            ResolvedValue::Channel(channel) => channel.kind.name().to_owned(),
            ref other => format!("{other:?}"),
        })
        .collect();
    words.sort();

    let channel_kind = command.channel.as_ref().unwrap().kind.name();
    format!("{} in {channel_kind} ({}): {}", command.user.display_name(), command.locale, words.join(" "))
}

#[async_trait]
impl EventHandler for Echo {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let response = match &interaction {
            Interaction::Command(command) => reply(describe(command)),
            Interaction::Autocomplete(typing) => {
                let typed = typing.data.autocomplete().unwrap().value;
                let choices = CreateAutocompleteResponse::new().add_string_choice(typed, "bhabhi");
                CreateInteractionResponse::Autocomplete(choices)
            }
            Interaction::Component(press) if press.data.custom_id == "timer" => {
                let input = CreateInputText::new(InputTextStyle::Short, "Seconds", "seconds");
                let rows = vec![CreateActionRow::InputText(input)];
                CreateInteractionResponse::Modal(CreateModal::new("form", "Timer").components(rows))
            }
            Interaction::Component(select) => reply(format!("{:?}", select.data.kind)),
            Interaction::Modal(form) => reply(format!("{:?}", form.data.components)),
            other => panic!("{other:?}"),
        };
        response.execute(&context, (interaction.id(), interaction.token())).await.unwrap();
    }

    async fn message(&self, _: Context, message: Message) {
        let author = message.author.display_name();
        self.0.send(format!("{author} wrote {:?}", message.content)).unwrap();
    }

    async fn message_delete(&self, _: Context, _: ChannelId, id: MessageId, _: Option<GuildId>) {
        self.0.send(format!("deleted {id}")).unwrap();
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.0.send("resumed".to_owned()).unwrap();
    }
}

fn http(discord: &Discord) -> Http {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    // With its rate limiter on, serenity would ignore the proxy and call the real Discord.
    let builder = HttpBuilder::new(discord.token()).client(client).proxy(discord.api_url());
    builder.ratelimiter_disabled(true).application_id(discord.bot().0.into()).build()
}

async fn connect(discord: &Discord) -> UnboundedReceiver<String> {
    let (sender, events) = mpsc::unbounded_channel();
    let intents = GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    let builder = ClientBuilder::new_with_http(http(discord), intents);
    let mut client = builder.event_handler(Echo(sender)).await.unwrap();
    *client.ws_url.lock().await = discord.gateway_url();
    client.http.create_global_commands(&crate::scene::commands()).await.unwrap();
    tokio::spawn(async move { client.start_autosharded().await });
    discord.wait_for_bot().await;
    events
}

#[tokio::test]
async fn serenity_parses_every_interaction() {
    let discord = Discord::start_with(standin::Options::steady()).await;
    let _events = connect(&discord).await;
    let aisha = discord.add_user("Aisha");
    let hassan = discord.add_user("Hassan");
    let channel = discord.add_channel(discord.add_guild());
    let thread = discord.add_thread(channel);
    discord.set_locale(aisha, "hi");

    let options = json!({"seats": 4, "solo": true, "player": hassan, "where": thread});
    let answer = discord.command(aisha, channel, "bondi start", options).await;
    let expected = "Aisha in text (hi): Boolean(true) Hassan Integer(4) public_thread";
    assert_eq!(answer.message().content, expected);
    let choices = discord.autocomplete(aisha, channel, "bondi start", "rules", "bha").await;
    assert_eq!(choices, [("bha".to_owned(), json!("bhabhi"))]);

    for (location, kind) in [(channel, "text"), (thread, "public_thread"), (discord.open_dm(aisha), "private")] {
        let answer = discord.command(aisha, location, "bondi start", json!({})).await;
        assert!(answer.text().starts_with(&format!("Aisha in {kind}")));
        let table = answer.message();
        assert!(discord.select(aisha, table, "level", &["Hard"]).await.text().contains("hard"));
        let id = location.to_string();
        assert!(discord.select(aisha, table, "channel", &[&id]).await.text().contains(&id));
        let form = discord.press(aisha, table, "Timer").await;
        assert_eq!(form.kind, AnswerKind::Modal);
        assert!(discord.submit(aisha, form.modal(), &["90"]).await.text().contains("\"90\""));
    }
    discord.assert_clean();
}

#[tokio::test]
async fn serenity_parses_every_other_event_and_reply() {
    let discord = Discord::start_with(standin::Options::steady()).await;
    let mut events = connect(&discord).await;
    let mut next = async || {
        let patience = standin::Options::steady().wait_timeout;
        tokio::time::timeout(patience, events.recv()).await.unwrap().unwrap()
    };
    let aisha = discord.add_user("Aisha");
    let channel = discord.add_channel(discord.add_guild());
    for location in [channel, discord.open_dm(aisha)] {
        let chat = discord.chat(aisha, location, "Hello");
        assert_eq!(next().await, "Aisha wrote \"\"");
        discord.delete_message(chat);
        assert_eq!(next().await, format!("deleted {chat}"));
    }

    let http = http(&discord);
    let channel = ChannelId::new(channel.0);
    http.get_current_user().await.unwrap();
    http.get_current_application_info().await.unwrap();
    let post = CreateMessage::new().content("Table").allowed_mentions(CreateAllowedMentions::new());
    let table = channel.send_message(&http, post).await.unwrap();
    assert_eq!(next().await, "Bondi wrote \"Table\"");
    channel.create_thread_from_message(&http, table.id, CreateThread::new("Bondi")).await.unwrap();

    discord.drop_connections();
    assert_eq!(next().await, "resumed");
    discord.assert_clean();
}
