//! The slash commands. Their descriptions are in `locales/`, and their work is in `handlers`.

use std::{convert::Infallible, str::FromStr, sync::Arc};

use serde_json::{Value, json};
use serenity::all::{AuthorizingIntegrationOwner, CommandInteraction, InstallationContext, InteractionContext, User};
use strum::VariantArray;

use super::{
    bot::Bot,
    control::{DailyControl, Subject, TableControl},
    error::{Handled, refuse},
    handlers::{
        self, edit, info, records,
        start::{Destination, StartOptions},
        table,
        votes::{self, StopSource},
    },
    layout::markup::START,
    outbound::{
        Origin,
        Visibility::{self, Private, Public},
    },
    request::{Request, incoming},
};
use crate::{
    people::Language,
    ranking::{Company, Filter, Period, SeasonChoices, SortOrder},
    rules::Preset,
    table::{Setting, SetupOptions, TableMode},
    text::{Words, say},
    tournament::TournamentOptions,
};

pub type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Infallible>;
type Done = Result<(), Infallible>;

/// The commands that work in a chat that the bot is not in, since they post nothing later.
const WORK_WITHOUT_THE_BOT: [&str; 3] = ["start", "rules", "preferences"];

/// Who may install the application, and so where its commands are offered.
#[derive(Clone, Copy)]
pub enum Installers {
    Servers,
    ServersAndUsers,
}

/// False in a group DM, in a DM between two users, and in a server where only a user has installed the application.
fn is_bot_present(interaction: &CommandInteraction) -> bool {
    let owners = &interaction.authorizing_integration_owners.0;
    let is_users_install = |owner| matches!(owner, &AuthorizingIntegrationOwner::UserInstall(_));
    match interaction.context {
        Some(InteractionContext::PrivateChannel) => false,
        Some(InteractionContext::Guild) => owners.is_empty() || !owners.iter().all(is_users_install),
        _ => true,
    }
}

fn serve<F>(ctx: Context<'_>, visibility: Visibility, handler: impl FnOnce(Request) -> F + Send + 'static) -> Done
where
    F: Future<Output = Handled> + Send + 'static,
{
    let incoming = incoming!(ctx.interaction);
    if is_bot_present(ctx.interaction) || WORK_WITHOUT_THE_BOT.contains(&&*ctx.command().name) {
        Request::serve(ctx.data(), incoming, Origin::Command(visibility), handler);
    } else {
        let refuse = async |request: Request| Err(refuse!(request, "refused-without-the-bot", start = START));
        Request::serve(ctx.data(), incoming, Origin::Command(Private), refuse);
    }
    Ok(())
}

#[poise::command(
    slash_command,
    subcommands(
        "start",
        "daily",
        "hand",
        "leave",
        "stop",
        "pause",
        "kick",
        "invite",
        "tournament",
        "season",
        "leaderboard",
        "stats",
        "rules",
        "review",
        "preferences",
        "settings",
        "moderate"
    )
)]
pub async fn bondi(ctx: Context<'_>) -> Done {
    serve(ctx, Private, async |request| Err(request.refuse_unknown()))
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "poise makes each option an argument")]
async fn start(
    ctx: Context<'_>,
    rules: Option<String>,
    rounds: Option<i64>,
    #[min = 2]
    #[max = 13]
    seats: Option<i64>,
    level: Option<String>,
    solo: Option<bool>,
    timer: Option<String>,
    thread: Option<bool>,
    #[max_length = 1000] invite: Option<String>,
    pace: Option<String>,
) -> Done {
    let rounds = rounds.map(|number| number.to_string());
    let seats = seats.map(|number| number.to_string());
    let choices = SetupOptions { rules, rounds, seats, level, timer, pace };

    let mode = if solo == Some(true) { TableMode::Solo } else { TableMode::Shared };
    if !is_bot_present(ctx.interaction) {
        return serve(ctx, Private, move |request| handlers::start_in_browser(request, choices, mode));
    }

    let wants_thread = thread.unwrap_or_default();
    let destination = if wants_thread { Destination::NewThread } else { Destination::ThisChannel };
    let visibility = if wants_thread { Public } else { Private };

    let options = StartOptions { choices, mode, destination, invite };
    serve(ctx, visibility, move |request| handlers::start::start(request, options))
}

#[poise::command(slash_command)]
async fn daily(ctx: Context<'_>) -> Done {
    serve(ctx, Private, move |request| handlers::daily::press(request, DailyControl::Open))
}

#[poise::command(slash_command)]
async fn hand(ctx: Context<'_>) -> Done {
    serve(ctx, Private, |request| table::command(request, TableControl::MyHand))
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Done {
    serve(ctx, Private, |request| table::command(request, TableControl::Leave))
}

#[poise::command(slash_command)]
async fn stop(ctx: Context<'_>) -> Done {
    serve(ctx, Private, async |request| {
        let table = request.app().tables.to_stop(&request.caller).await?;
        votes::stop(&request, &table, StopSource::Command).await
    })
}

#[poise::command(slash_command)]
async fn pause(ctx: Context<'_>) -> Done {
    serve(ctx, Private, |request| table::command(request, TableControl::Pause))
}

#[poise::command(slash_command)]
async fn kick(ctx: Context<'_>, player: User) -> Done {
    serve(ctx, Private, move |request| votes::kick(request, player.id))
}

#[poise::command(slash_command)]
async fn invite(ctx: Context<'_>, player: User) -> Done {
    serve(ctx, Private, move |request| table::invite(request, player.id))
}

#[poise::command(slash_command)]
async fn moderate(ctx: Context<'_>, player: Option<User>) -> Done {
    let player = player.map(|user| user.id);
    serve(ctx, Private, move |request| handlers::moderate::open(request, player))
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "poise makes each option an argument")]
async fn tournament(
    ctx: Context<'_>,
    #[max_length = 100] name: Option<String>,
    #[max_length = 100] start: Option<String>,
    rules: Option<String>,
    #[min = 2]
    #[max = 9]
    stages: Option<i64>,
    rounds: Option<i64>,
    timer: Option<String>,
    #[max_length = 100] zone: Option<String>,
) -> Done {
    let stages = stages.map(|number| number.to_string());
    let rounds = rounds.map(|number| number.to_string());
    let table = SetupOptions { rules, rounds, timer, ..SetupOptions::default() };
    let choices = TournamentOptions { name, start, zone, stages, table };

    serve(ctx, Private, move |request| handlers::tournament::command(request, choices))
}

#[poise::command(slash_command)]
async fn season(
    ctx: Context<'_>,
    #[max_length = 100] name: Option<String>,
    #[max_length = 100] first: Option<String>,
    #[max_length = 100] last: Option<String>,
    #[max_length = 100] zone: Option<String>,
    company: Option<String>,
    #[min = 1]
    #[max = 1000]
    qualify: Option<i64>,
) -> Done {
    let company = parse_choice(company);
    let rounds_to_qualify = qualify.map(|rounds| rounds.to_string());
    let choices = SeasonChoices { name, first_day: first, last_day: last, zone, company, rounds_to_qualify };

    if choices == SeasonChoices::default() {
        serve(ctx, Public, handlers::season::show)
    } else {
        serve(ctx, Private, move |request| handlers::season::plan(request, choices))
    }
}

#[poise::command(slash_command)]
async fn leaderboard(
    ctx: Context<'_>,
    period: Option<String>,
    rules: Option<String>,
    company: Option<String>,
    order: Option<String>,
    #[min = 1] page: Option<i64>,
) -> Done {
    let filter = Filter {
        period: parse_choice(period).unwrap_or_default(),
        preset: parse_choice(rules),
        company: parse_choice(company).unwrap_or_default(),
        order: parse_choice(order).unwrap_or_default(),
    };
    // People count pages from 1.
    let page = u16::try_from(page.unwrap_or(1).max(1) - 1).unwrap_or(u16::MAX);
    serve(ctx, Public, move |request| records::leaderboard(request, filter, page))
}

fn parse_choice<T: FromStr>(choice: Option<String>) -> Option<T> {
    choice?.parse().ok()
}

#[poise::command(slash_command)]
async fn stats(ctx: Context<'_>, player: Option<User>) -> Done {
    let player = player.map(|user| user.id);
    serve(ctx, Private, move |request| records::stats(request, player))
}

#[poise::command(slash_command)]
async fn rules(ctx: Context<'_>) -> Done {
    serve(ctx, Private, info::rules)
}

#[poise::command(slash_command)]
async fn review(ctx: Context<'_>) -> Done {
    serve(ctx, Private, handlers::review::review)
}

#[poise::command(slash_command)]
async fn preferences(ctx: Context<'_>) -> Done {
    serve(ctx, Private, async |request| edit::open(&request, Subject::Me).await)
}

#[poise::command(slash_command)]
async fn settings(ctx: Context<'_>) -> Done {
    serve(ctx, Private, async |request| edit::open(&request, Subject::Server).await)
}

/// The commands as they are registered with Discord. An option's choices are added here, since poise's own are list
/// indexes, which would shift as names are added.
pub fn registration(installers: Installers) -> Value {
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    let mut integration_types = vec![InstallationContext::Guild];
    if matches!(installers, Installers::ServersAndUsers) {
        contexts.push(InteractionContext::PrivateChannel);
        integration_types.push(InstallationContext::User);
    }

    let root = bondi();
    let subcommands: Vec<Value> = root.subcommands.iter().map(subcommand_registration).collect();
    let command = json!({
        "name": root.name,
        "contexts": contexts,
        "integration_types": integration_types,
        "options": subcommands,
    });
    json!([with_description(command, |words| say!(words, "command-bondi"))])
}

fn subcommand_registration(command: &poise::Command<Arc<Bot>, Infallible>) -> Value {
    const SUBCOMMAND: u8 = 1;

    let is_about_records = matches!(&*command.name, "leaderboard" | "season");
    let choices = if is_about_records { leaderboard_choices } else { start_choices };
    let options = command.parameters.iter().filter_map(|parameter| {
        let option = json!(parameter.create_as_slash_command_option()?);
        let mut option = with_description(option, |words| option_description(words, &command.name, &parameter.name));
        option["choices"] = choices(&parameter.name).into();
        Some(option)
    });
    let options: Vec<Value> = options.collect();

    let subcommand = json!({ "type": SUBCOMMAND, "name": command.name, "options": options });
    with_description(subcommand, |words| command_description(words, &command.name))
}

/// Adds a description in English and in Hindi. Discord has no locale for our other languages.
fn with_description(mut item: Value, description: impl Fn(Words) -> String) -> Value {
    item["description"] = description(Words::default()).into();
    item["description_localizations"] = json!({ "hi": description(Words(Language::Hindi)) });
    item
}

fn command_description(words: Words, command: &str) -> String {
    match command {
        "start" => say!(words, "command-start"),
        "daily" => say!(words, "command-daily"),
        "hand" => say!(words, "command-hand"),
        "leave" => say!(words, "command-leave"),
        "stop" => say!(words, "command-stop"),
        "pause" => say!(words, "command-pause"),
        "kick" => say!(words, "command-kick"),
        "invite" => say!(words, "command-invite"),
        "moderate" => say!(words, "command-moderate"),
        "rules" => say!(words, "command-rules"),
        "review" => say!(words, "command-review"),
        "leaderboard" => say!(words, "command-leaderboard"),
        "tournament" => say!(words, "command-tournament"),
        "season" => say!(words, "command-season"),
        "stats" => say!(words, "command-stats"),
        "preferences" => say!(words, "command-preferences"),
        "settings" => say!(words, "command-settings"),
        _ => unreachable!("/bondi {command} has no description"),
    }
}

fn option_description(words: Words, command: &str, option: &str) -> String {
    match (command, option) {
        ("start" | "tournament", "rules") => say!(words, "command-start-rules"),
        ("start", "rounds") => say!(words, "command-start-rounds"),
        ("start", "seats") => say!(words, "command-start-seats"),
        ("start", "level") => say!(words, "command-start-level"),
        ("start", "solo") => say!(words, "command-start-solo"),
        ("start", "pace") => say!(words, "command-start-pace"),
        ("start", "timer") => say!(words, "command-start-timer"),
        ("start", "thread") => say!(words, "command-start-thread"),
        ("leaderboard", "period") => say!(words, "command-leaderboard-period"),
        ("leaderboard", "rules") => say!(words, "command-leaderboard-rules"),
        ("leaderboard", "company") => say!(words, "command-leaderboard-company"),
        ("leaderboard", "order") => say!(words, "command-leaderboard-order"),
        ("leaderboard", "page") => say!(words, "command-leaderboard-page"),
        ("tournament" | "season", "name") => say!(words, "command-name"),
        ("tournament" | "season", "zone") => say!(words, "command-zone"),
        ("tournament", "start") => say!(words, "command-tournament-start"),
        ("tournament", "stages") => say!(words, "command-tournament-stages"),
        ("tournament", "rounds") => say!(words, "command-tournament-rounds"),
        ("tournament", "timer") => say!(words, "command-tournament-timer"),
        ("season", "first") => say!(words, "command-season-first"),
        ("season", "last") => say!(words, "command-season-last"),
        ("season", "company") => say!(words, "command-season-company"),
        ("season", "qualify") => say!(words, "command-season-qualify"),
        ("kick", "player") => say!(words, "command-kick-player"),
        ("start", "invite") => say!(words, "command-start-invite"),
        ("invite", "player") => say!(words, "command-invite-player"),
        ("moderate", "player") => say!(words, "command-moderate-player"),
        ("stats", "player") => say!(words, "command-stats-player"),
        _ => unreachable!("{option} of /bondi {command} has no description"),
    }
}

fn leaderboard_choices(option: &str) -> Vec<Value> {
    fn choice<T: Copy>(item: T, value: &str, name: fn(Words, T) -> String) -> Value {
        let hindi = name(Words(Language::Hindi), item);
        json!({ "name": name(Words::default(), item), "name_localizations": { "hi": hindi }, "value": value })
    }

    let presets = [None].into_iter().chain(Preset::ALL.map(Some));
    let preset_choice = |preset: Option<Preset>| choice(preset, preset.map_or("all", Preset::name), Words::preset_name);
    match option {
        "period" => Period::VARIANTS.iter().map(|&period| choice(period, period.into(), Words::period_name)).collect(),
        "rules" => presets.map(preset_choice).collect(),
        "company" => {
            Company::VARIANTS.iter().map(|&company| choice(company, company.into(), Words::company_name)).collect()
        }
        "order" => SortOrder::VARIANTS.iter().map(|&order| choice(order, order.into(), Words::order_name)).collect(),
        _ => Vec::new(),
    }
}

fn start_choices(option: &str) -> Vec<Value> {
    let names: Vec<String> = match option {
        "rules" => {
            let other_names = Preset::ALL.into_iter().flat_map(|preset| &preset.names()[1..]);
            Setting::Preset.values().into_iter().chain(other_names.map(ToString::to_string)).collect()
        }
        "rounds" => Setting::Rounds.values(),
        "level" => Setting::Level.values(),
        "pace" => Setting::Pace.values(),
        _ => Vec::new(),
    };

    let choice = |name: String| json!({ "name": name, "value": name.parse::<u8>().map_or(json!(name), Value::from) });
    names.into_iter().map(choice).collect()
}
