//! Opening a table, by `/bondi start` or `Rematch`.

use serenity::all::{ChannelId, ChannelType, Mention, Permissions};

use crate::{
    app::{AppError, Invitation, TableHandle, TablePlan},
    discord::{
        delivery::TableNotes,
        error::{BotError, Handled, refuse},
        explain::explain,
        ids::outside,
        layout::markup::{self, INVITE_OPTION, THREAD_OPTION, bold},
        obstacle::{Obstacle, Surroundings},
        outbound::{Bucket, Call, Failure},
        permissions::{CREATE_THREADS, Need, SEND, SEND_IN_THREADS, VIEW},
        request::Request,
        screen::Screen,
    },
    table::{Choices, Refusal, TableId},
    text::{Words, say},
};

pub async fn start(request: Request, choices: Choices, solo: bool, thread: bool, invite: Option<String>) -> Handled {
    let mut plan = request.app().table_opener.plan(&request.caller, &choices, solo).await?;
    check_channel(&request, thread)?;
    if let Some(typed) = invite {
        let invitation =
            invitation(&typed).ok_or_else(|| refuse!(request, "refused-invitation", option = INVITE_OPTION))?;
        request.app().table_opener.keep_for(&mut plan, invitation).await?;
    }
    if thread { open_in_thread(&request, plan).await } else { open_here(&request, plan).await }
}

pub async fn rematch(request: &Request, old: TableId) -> Handled {
    let plan = request.app().table_opener.plan_rematch(&request.caller, old).await?;
    check_channel(request, false)?;
    open_here(request, plan).await
}

/// `None` unless it mentions people, one role, or both. A name that was typed and not picked must not be passed over.
fn invitation(typed: &str) -> Option<Invitation> {
    let mut invitation = Invitation { people: Vec::new(), group: None };
    for piece in typed.split_inclusive('>').filter(|piece| piece.contains(['<', '@'])) {
        let (between, mention) = piece.split_at(piece.find('<')?);
        // Serenity's parser panics on one that ends in the middle of a character.
        match (mention.ends_with('>') && !between.contains('@')).then(|| mention.parse().ok())?? {
            Mention::User(user) => invitation.people.push(outside(user)),
            Mention::Role(role) if invitation.group.is_none() => invitation.group = Some(role.to_string()),
            _ => return None,
        }
    }
    (invitation.group.is_some() || !invitation.people.is_empty()).then_some(invitation)
}

/// Whether the bot could post a table here.
fn check_channel(request: &Request, new_thread: bool) -> Handled {
    let needed: &[_] = match new_thread {
        true if request.channel_kind != ChannelType::Text || request.server.is_none() => {
            return Err(refuse!(request, "refused-thread", option = THREAD_OPTION));
        }
        true => &[VIEW, CREATE_THREADS, SEND_IN_THREADS],
        false if request.server.is_none() => &[],
        false if request.in_thread() => &[VIEW, SEND_IN_THREADS],
        false => &[VIEW, SEND],
    };
    check_permissions(request, needed)
}

pub(super) fn check_permissions(request: &Request, needed: &[Need]) -> Handled {
    let missing: Vec<_> =
        needed.iter().filter(|(one, _)| !request.bot_may(*one)).map(|(_, name)| name(request.words)).collect();
    match missing.is_empty() {
        true => Ok(request.bot.rest.check(&Bucket::Channel(request.channel.get()))?),
        false => {
            let refusal = say!(request.words, "refused-permissions", permissions = bold(request.words.list(missing)));
            Err(BotError::Told(format!("{refusal} {}", say!(request.words, "refused-not-a-member"))))
        }
    }
}

async fn open(request: &Request, plan: TablePlan, channel: ChannelId) -> Result<TableHandle, AppError> {
    let allows_files = request.bot_may(Permissions::ATTACH_FILES);
    let notes = TableNotes::new(
        request.server,
        plan.settings.feed,
        !plan.settings.welcomed,
        allows_files,
        request.channel_kind.into(),
    );
    request.app().table_opener.open_delivered(&request.caller, plan, outside(channel), &notes).await
}

fn check_shown(request: &Request, table: &TableHandle) -> Handled {
    request.bot.deliveries.obstacle_to(table).map_or(Ok(()), |it| Err(BotError::Told(it.explain(request.words))))
}

async fn open_here(request: &Request, plan: TablePlan) -> Handled {
    let deliveries = &request.bot.deliveries;
    let setup = plan.setup;
    match open(request, plan, request.channel).await {
        Ok(table) => {
            // So that the hand lands below the table.
            deliveries.caught_up(&table).await;
            check_shown(request, &table)?;
            request.join_thread();
            request.show_hand(&table, None, None).await.or_else(|error| check_shown(request, &table).and(Err(error)))
        }
        Err(in_use @ AppError::Refused(Refusal::InUse)) => {
            let live = deliveries
                .caught_up(&request.app().table_opener.table_in_the_way(&request.caller, &setup).await?)
                .await;
            let link = markup::link(request.server, request.channel, live);
            Err(BotError::Told(format!("{}\n{link}", explain(&request.bot.app, request.words, in_use.into()))))
        }
        Err(error) => Err(error.into()),
    }
}

async fn open_in_thread(request: &Request, plan: TablePlan) -> Handled {
    let (words, host) = (Words(plan.wording.language.unwrap_or_default()), request.caller.person().name);
    let name = say!(words, "thread-name", title = words.title(plan.setup.preset()), name = &*host);
    let thread = request.bot.rest.send(Call::new_thread(request.channel, &name)).await;
    let thread = match thread {
        Err(Failure::Limited(wait)) => {
            let time = markup::relative(request.bot.app.clock.now() + wait);
            return Err(refuse!(request, "refused-threads-limited", option = THREAD_OPTION, time = time));
        }
        Err(failure) => {
            let obstacle = Obstacle::behind(&failure, Surroundings::Ordinary);
            return Err(obstacle.map_or(failure.into(), |it| BotError::Told(it.explain(request.words))));
        }
        Ok(made) => ChannelId::new(made.id()?),
    };
    let table = open(request, plan, thread).await?;
    request.bot.deliveries.caught_up(&table).await;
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
