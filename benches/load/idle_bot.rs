//! The baseline for `highest-rate`: a serenity bot that only acknowledges presses.

use std::env;

use serenity::all::*;

/// With this argument, the benchmark's own executable runs as the idle bot.
pub const ARGUMENT: &str = "--idle-bot";

struct Handler;

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, _: Ready) {
        let command = CreateCommand::new("button").description("Shows a button");
        Command::set_global_commands(&context.http, vec![command]).await.unwrap();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let answered = match interaction {
            Interaction::Component(press) => press.defer(&context.http).await,
            Interaction::Command(command) => {
                let message = CreateInteractionResponseMessage::new()
                    .button(CreateButton::new("press").label("Press"))
                    .allowed_mentions(CreateAllowedMentions::new())
                    .ephemeral(true);
                command.create_response(&context.http, CreateInteractionResponse::Message(message)).await
            }
            _ => Ok(()),
        };
        answered.unwrap();
    }
}

pub async fn run() {
    let token = env::var("DISCORD_TOKEN").unwrap();
    let api = env::var("DISCORD_API_URL").unwrap();
    let gateway = env::var("GATEWAY_URL").unwrap();

    let http = HttpBuilder::new(token).proxy(api).ratelimiter_disabled(true).build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(Handler).await.unwrap();
    *client.ws_url.lock().await = gateway;
    client.start().await.unwrap();
}
