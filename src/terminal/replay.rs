//! `bondi replay`: checks round records and prints them.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::{RecordReader, colour};
use crate::{
    game::Finish,
    rules::{Event, Move, Round, Seat},
    text::{Narrator, Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    /// A file of round records, or - for standard input
    file: PathBuf,
    /// Print one line of JSON for each record, not a story
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let input: Box<dyn Read> = match args.file.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(File::open(&args.file).with_context(|| format!("can't open {}", args.file.display()))?),
    };
    let mut out = anstream::stdout().lock();

    let mut read = 0;
    let mut refused = 0;
    for round in RecordReader::new(input) {
        read += 1;
        match round {
            Ok(round) if args.json => writeln!(out, "{}", outcome(&round))?,
            Ok(round) => writeln!(out, "{}\n", narrate(read, &round).join("\n"))?,
            Err(error) => {
                refused += 1;
                anstream::eprintln!("bondi: {error}");
            }
        }
    }

    if read == 0 {
        bail!("{} holds no round record", args.file.display());
    }
    if refused > 0 {
        bail!("{refused} of {read} records refused");
    }
    Ok(())
}

/// Describes the round in sentences: the deal, each event, and then the result or whose move it is.
fn narrate(number: usize, round: &Round) -> Vec<String> {
    let words = Words::default();
    let deal = round.deal();
    let board = &round.position().board;
    let narrator = Narrator::of_seats(words, board.rules, deal.hands.len(), &colour::card);

    let title = words.preset_title(board.rules.preset);
    let mut lines = vec![say!(words, "replay-title", number = number, title = title, seats = board.seats)];
    for (seat, hand) in Seat::all(deal.hands.len()).zip(&deal.hands) {
        lines.push(say!(words, "replay-hand", name = narrator.name(seat), cards = narrator.cards(hand.iter())));
    }
    lines.extend(deal.handicap.map(|handicap| narrator.handicap(handicap)));
    lines.extend(round.events().iter().map(|event| narrator.event(event)));

    if let Some(finish) = Finish::of(&round.public_view()) {
        lines.extend(narrator.finish(&finish));
        return lines;
    }

    if !board.trick.plays().is_empty() {
        lines.push(say!(words, "replay-open-trick", plays = narrator.plays(&board.trick)));
    }
    let moves = words.list(round.position().legal_moves().iter().map(Move::to_string));
    lines.push(say!(words, "replay-to-move", name = narrator.name(board.turn), moves = moves));
    lines
}

/// The line that `--json` prints for a round.
fn outcome(round: &Round) -> Value {
    let position = round.position();
    let board = &position.board;
    let tricks = round.events().iter().filter_map(|event| match event {
        Event::Trick(result) => Some(json!({
            "leader": result.trick.plays()[0].0,
            "cards": result.trick.plays().iter().map(|(_, card)| card).collect::<Vec<_>>(),
            "winner": result.winner,
            "picked_up": result.picked_up,
        })),
        Event::Take { .. } => None,
    });

    json!({
        "finished": board.loser().is_some(),
        "loser": board.loser(),
        "order": *board.order,
        "to_move": board.seat_to_move(),
        "legal": position.legal_moves(),
        "trump": board.trump.map(|suit| suit.letter()),
        "hands": position.hands[..board.seats.into()],
        "tricks": tricks.collect::<Vec<_>>(),
    })
}
