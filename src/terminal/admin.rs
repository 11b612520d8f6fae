//! `bondi admin`: the operator's commands for rooms, guests and use.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::ensure;
use clap::value_parser;
use tokio::runtime::Runtime;

use crate::{
    app::{Admin, AdminOutcome, Clock},
    calendar::Zone,
    config::Variables,
    game::Time,
    people::{GuestListing, PersonId},
    room::RoomListing,
};

const DAY: Duration = Duration::from_hours(24);

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the newest 50 rooms that match
    Rooms {
        /// A link, an id, or part of the name of the room or of a member
        #[arg(default_value = "", hide_default_value = true)]
        search: String,
    },
    /// End a room's game, put everyone out and lock it for good
    Close {
        /// The room's link or id
        room: String,
        /// Do it, and don't only show the room
        #[arg(long)]
        yes: bool,
    },
    /// List the newest 50 guests that match. A guest is someone with no Discord account
    Guests {
        /// An id, or part of a name
        #[arg(default_value = "", hide_default_value = true)]
        search: String,
    },
    /// Change a guest's name in all their rooms
    Rename {
        /// The guest's id
        guest: i64,
        name: String,
    },
    /// Erase a guest's data, as they could themselves
    Erase {
        /// The guest's id
        guest: i64,
        /// Do it, and don't only show the guest
        #[arg(long)]
        yes: bool,
    },
    /// Show how many people played, and how many rounds, on each day (UTC)
    Usage {
        #[arg(long, value_name = "N", default_value_t = 14, value_parser = value_parser!(u32).range(1..=10_000))]
        days: u32,
    },
}

pub fn run(variables: &Variables, command: Command) -> anyhow::Result<()> {
    let url = variables.database_url()?;
    Runtime::new()?.block_on(async { carry_out(&mut Admin::open(url).await?, command, &mut io::stdout()).await })
}

async fn carry_out(admin: &mut Admin, command: Command, out: &mut impl Write) -> anyhow::Result<()> {
    let outcome = match command {
        Command::Rooms { search } => {
            let rooms = admin.find_rooms(&search).await?;
            return Ok(write_lines(out, rooms.iter().map(describe_room), "no room matches")?);
        }
        Command::Guests { search } => {
            let guests = admin.find_guests(&search).await?;
            return Ok(write_lines(out, guests.iter().map(describe_guest), "no guest matches")?);
        }
        Command::Usage { days } => return write_usage(admin, days, out).await,
        Command::Close { room, yes } => {
            let room = admin.room(&room).await?;
            writeln!(out, "{}", describe_room(&room))?;
            ensure!(yes, "nothing was changed. Closing can't be undone, so add --yes to close this room");
            admin.close(&room).await?
        }
        Command::Rename { guest, name } => {
            let guest = admin.guest(PersonId(guest)).await?;
            writeln!(out, "{}", describe_guest(&guest))?;
            admin.rename(&guest, &name).await?
        }
        Command::Erase { guest, yes } => {
            let guest = admin.guest(PersonId(guest)).await?;
            writeln!(out, "{}", describe_guest(&guest))?;
            ensure!(yes, "nothing was changed. Erasing can't be undone, so add --yes to erase this guest");
            admin.erase(&guest).await?
        }
    };

    match outcome {
        AdminOutcome::Done => writeln!(out, "done")?,
        AdminOutcome::Queued => writeln!(out, "the server is not running, and will do this when it starts")?,
    }
    Ok(())
}

fn write_lines(
    out: &mut impl Write,
    mut lines: impl ExactSizeIterator<Item = String>,
    if_none: &str,
) -> io::Result<()> {
    if lines.len() == 0 {
        return writeln!(out, "{if_none}");
    }
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

async fn write_usage(admin: &mut Admin, days: u32, out: &mut impl Write) -> anyhow::Result<()> {
    let first_day = Clock::system().now() - DAY * (days - 1);
    let used_days = admin.use_by_day(first_day).await?;
    if used_days.is_empty() {
        return Ok(writeln!(out, "no round was finished in the last {days} day(s)")?);
    }

    writeln!(out, "day         people  rounds  in rooms  on Discord  with company")?;
    for used in used_days {
        let on_discord = used.rounds - used.rounds_in_browsers;
        writeln!(
            out,
            "{}  {:6}  {:6}  {:8}  {on_discord:10}  {:12}",
            used.day, used.people, used.rounds, used.rounds_in_browsers, used.shared_rounds
        )?;
    }
    Ok(())
}

/// A room's link is a secret, so it is not shown.
fn describe_room(room: &RoomListing) -> String {
    let kind: &str = room.kind.into();
    let name = room.name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
    let table = if room.has_open_table { ", with a table open" } else { "" };

    let members = Vec::from_iter(room.members.iter().map(|(id, name)| format!("\"{name}\" ({})", id.0)));
    let members = if members.is_empty() { "no members".into() } else { members.join(", ") };
    format!("room {}{name}: {kind}, last used {}{table}; {members}", room.id, day_of(room.used_at))
}

fn describe_guest(guest: &GuestListing) -> String {
    let names: String = guest.names.iter().map(|name| format!(" \"{name}\"")).collect();
    let seen = guest.seen_at.map(|time| format!(", last seen {}", day_of(time))).unwrap_or_default();
    format!("guest {}{names}: {} round(s){seen}", guest.id.0, guest.rounds)
}

fn day_of(time: Time) -> String {
    Zone::default().day_of(time).to_string()
}
