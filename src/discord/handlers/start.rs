//! Opening a table, by `/bondi start` or `Rematch`.

use serenity::all::{ChannelId, ChannelType, Mention, Permissions};

use crate::{
    app::{AppError, Invitation, TableHandle, TablePlan},
    discord::{
        delivery::TableNotes,
        error::{BotError, Handled, refuse},
        explain::explain,
        ids::outside_id,
        layout::markup::{self, INVITE_OPTION, THREAD_OPTION, bold},
        new_thread::{ThreadTitle, make_thread},
        outbound::{Bucket, Call, Failure},
        permissions::{CREATE_THREADS, NeededPermission, SEND, SEND_IN_THREADS, VIEW},
        posting_problem::{ChannelKind, PostingProblem},
        request::Request,
        screen::Screen,
    },
    table::{Refusal, SetupOptions, TableId, TableMode},
    text::{Words, say},
};

/// Where a new table is posted.
#[derive(Clone, Copy, Default)]
pub enum Destination {
    #[default]
    ThisChannel,
    NewThread,
}

/// The options of `/bondi start`.
#[derive(Default)]
pub struct StartOptions {
    pub choices: SetupOptions,
    pub mode: TableMode,
    pub destination: Destination,
    /// The mentions of those who may join, as typed.
    pub invite: Option<String>,
}

pub async fn start(request: Request, options: StartOptions) -> Handled {
    let StartOptions { choices, mode, destination, invite } = options;
    let mut plan = request.app().table_opener.plan(&request.caller, &choices, mode).await?;
    check_channel(&request, destination)?;

    if let Some(typed) = invite {
        let invitation =
            invitation(&typed).ok_or_else(|| refuse!(request, "refused-invitation", option = INVITE_OPTION))?;
        request.app().table_opener.keep_for(&mut plan, invitation).await?;
    }

    match destination {
        Destination::ThisChannel => open_here(&request, plan).await,
        Destination::NewThread => open_in_thread(&request, plan).await,
    }
}

pub async fn rematch(request: &Request, old: TableId) -> Handled {
    let plan = request.app().table_opener.plan_rematch(&request.caller, old).await?;
    open_planned(request, plan).await
}

/// Opens the table in the request's channel, if the bot can post there.
pub(super) async fn open_planned(request: &Request, plan: TablePlan) -> Handled {
    check_channel(request, Destination::ThisChannel)?;
    open_here(request, plan).await
}

/// Parses the `invite` option. `None` unless it mentions people, one role, or both. Also `None` if it has an `@name`
/// that was typed but not picked from Discord's list, since that person would be left out.
fn invitation(typed: &str) -> Option<Invitation> {
    let mut invitation = Invitation { people: Vec::new(), group: None };
    for piece in typed.split_inclusive('>').filter(|piece| piece.contains(['<', '@'])) {
        let (between, mention) = piece.split_at(piece.find('<')?);
        // Serenity's parser panics on a mention that ends in the middle of a character.
        if !mention.ends_with('>') || between.contains('@') {
            return None;
        }

        match mention.parse().ok()? {
            Mention::User(user) => invitation.people.push(outside_id(user)),
            Mention::Role(role) if invitation.group.is_none() => invitation.group = Some(role.to_string()),
            _ => return None,
        }
    }
    (invitation.group.is_some() || !invitation.people.is_empty()).then_some(invitation)
}

/// Refuses if the bot could not post a table there.
fn check_channel(request: &Request, destination: Destination) -> Handled {
    let needed: &[_] = match destination {
        Destination::NewThread if request.channel.kind != ChannelType::Text || request.channel.server.is_none() => {
            return Err(refuse!(request, "refused-thread", option = THREAD_OPTION));
        }
        Destination::NewThread => &[VIEW, CREATE_THREADS, SEND_IN_THREADS],
        Destination::ThisChannel if request.channel.server.is_none() => &[],
        Destination::ThisChannel if request.in_thread() => &[VIEW, SEND_IN_THREADS],
        Destination::ThisChannel => &[VIEW, SEND],
    };
    check_permissions(request, needed)
}

/// Refuses if the bot lacks one of the permissions, or if the channel is under a long rate limit.
pub(super) fn check_permissions(request: &Request, needed: &[NeededPermission]) -> Handled {
    let words = request.words;
    let missing = needed.iter().filter(|permission| !request.bot_may(permission.flag));
    let missing: Vec<_> = missing.map(|permission| (permission.name)(words)).collect();
    if !missing.is_empty() {
        let refusal = say!(words, "refused-permissions", permissions = bold(words.list(missing)));
        return Err(BotError::Refusal(format!("{refusal} {}", say!(words, "refused-not-a-member"))));
    }

    Ok(request.bot.rest.check(&Bucket::Channel(request.channel.id.get()))?)
}

async fn open(
    request: &Request,
    plan: TablePlan,
    channel: ChannelId,
    kind: ChannelKind,
) -> Result<TableHandle, AppError> {
    let allows_files = request.bot_may(Permissions::ATTACH_FILES);
    let notes = TableNotes::new(request.channel.server, &plan.settings, allows_files, kind);
    request.app().table_opener.open_delivered(&request.caller, plan, outside_id(channel), &notes).await
}

/// Refuses if the table could not be posted, and says why.
fn check_shown(request: &Request, table: &TableHandle) -> Handled {
    match request.bot.deliveries.posting_problem_of(table) {
        Some(problem) => Err(BotError::Refusal(problem.explain(request.words))),
        None => Ok(()),
    }
}

async fn open_here(request: &Request, plan: TablePlan) -> Handled {
    let deliveries = &request.bot.deliveries;
    let setup = plan.setup;

    match open(request, plan, request.channel.id, request.channel.kind.into()).await {
        Ok(table) => {
            // The table is posted first, so that the hand lands below it.
            deliveries.wait_until_shown(&table).await;
            check_shown(request, &table)?;
            request.join_thread();

            let answered = request.show_hand(&table, None, None).await;
            if answered.is_err() {
                // A problem with the channel explains the failure better.
                check_shown(request, &table)?;
            }
            answered
        }
        Err(in_use @ AppError::Refused(Refusal::InUse)) => {
            let existing = request.app().table_opener.table_in_the_way(&request.caller, &setup).await?;
            let live = deliveries.wait_until_shown(&existing).await;
            let link = markup::link(request.channel.server, request.channel.id, live);
            let explanation = explain(&request.bot.app, request.words, in_use.into());
            Err(BotError::Refusal(format!("{explanation}\n{link}")))
        }
        Err(error) => Err(error.into()),
    }
}

async fn open_in_thread(request: &Request, plan: TablePlan) -> Handled {
    let words = Words(plan.wording.language.unwrap_or_default());
    let host = request.caller.person().name;
    let plain = words.preset_title(plan.setup.preset());
    let title = ThreadTitle { wanted: say!(words, "thread-name", title = &plain, name = &*host), plain };

    let thread = match make_thread(&request.bot.rest, &title, |title| Call::new_thread(request.channel.id, title)).await
    {
        Err(Failure::Limited(wait)) => {
            let time = markup::relative(request.bot.app.clock.now() + wait);
            return Err(refuse!(request, "refused-threads-limited", option = THREAD_OPTION, time = time));
        }
        Err(failure) => {
            let problem = PostingProblem::from_failure(&failure, ChannelKind::Ordinary);
            return Err(problem.map_or(failure.into(), |problem| BotError::Refusal(problem.explain(request.words))));
        }
        Ok(thread) => thread,
    };

    let table = open(request, plan, thread, ChannelKind::PublicThread).await?;
    request.bot.deliveries.wait_until_shown(&table).await;
    check_shown(request, &table)?;
    request.add_to_thread(thread);

    let notice =
        say!(words, "thread-opened", name = markup::name(&host, markup::FULL_NAME), thread = markup::channel(thread));
    request.responder.reply_publicly(&Screen::text(notice)).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::fuzz::seeded())]
        #[test]
        fn an_invitation_leaves_out_nobody_who_was_mentioned(text in crate::fuzz::damaged(&["<@5>, <@!6> and <@&7>"])) {
            if let Some(Invitation { people, group }) = invitation(&text) {
                assert_eq!(people.len() + group.iter().len(), text.matches('@').count());
            }
        }
    }
}
