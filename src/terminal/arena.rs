//! `bondi arena`: measures one computer player against others.

use std::{
    collections::HashMap,
    io::{self, Write},
    num::NonZeroUsize,
    str::FromStr,
    sync::Mutex,
    time::Duration,
};

use clap::{
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use strum::VariantNames;

use super::{effort::EffortArgs, program::Program};
use crate::{
    ai::{ArenaPlayer, BuiltInPlayer, Contest, ContestResults},
    app::stopwatch,
    rules::{
        CutDraw, Direction, Draw, FirstTrick, Handicap, MAX_SEATS, MIN_SEATS, Opening, Preset, Ruleset, Seat, Take,
        Trump,
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// The player to measure: easy, normal, hard, ultra, random, simple, flat, timid or voider; or exec:COMMAND for a
    /// program that answers as `bondi advise` does
    #[arg(value_parser = parse_entrant, default_value = "ultra")]
    candidate: ArenaPlayer,
    /// The players in the other seats, repeated as needed
    #[arg(value_parser = parse_entrant, default_value = "flat")]
    opponents: Vec<ArenaPlayer>,
    /// Rounds to play, rounded up so that the candidate plays each deal from every seat
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
    /// Players at the table
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = value_parser!(u8).range(MIN_SEATS as i64..=MAX_SEATS as i64))]
    seats: u8,
    /// Chooses the deals and every random choice [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    effort: EffortArgs,
    /// Cores to use [default: all]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// How long an outside program may take over one move
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    patience: u32,
    #[command(flatten, next_help_heading = "Rules")]
    rules: RuleArgs,
}

#[derive(clap::Args)]
struct RuleArgs {
    /// bondi, getaway, punjab, kazhutha or donkey; the options below change it
    #[arg(long, default_value = "bondi")]
    preset: Preset,
    /// How many decks are dealt
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=2))]
    decks: Option<u8>,
    /// What the first leader may lead
    #[arg(long, value_parser = variant_parser::<Opening>())]
    opening: Option<Opening>,
    /// Whether an off-suit card ends the first trick
    #[arg(long, value_parser = variant_parser::<FirstTrick>())]
    first_trick: Option<FirstTrick>,
    /// When a winner with no cards draws from the waste
    #[arg(long, value_parser = variant_parser::<Draw>())]
    draw: Option<Draw>,
    /// What becomes of a player whose drawn card is cut when two are left
    #[arg(long, value_parser = variant_parser::<CutDraw>())]
    cut_draw: Option<CutDraw>,
    /// Who may take the next player's hand
    #[arg(long, value_parser = variant_parser::<Take>())]
    take: Option<Take>,
    /// The direction of play
    #[arg(long, value_parser = variant_parser::<Direction>())]
    direction: Option<Direction>,
    /// Whether the first off-suit card sets a trump suit: off, forced or optional
    #[arg(long)]
    trump: Option<Trump>,
    /// Give seat 0 this many of the highest cards in every deal
    #[arg(long, value_name = "CARDS")]
    #[arg(value_parser = value_parser!(u8).range(i64::from(*Handicap::COUNTS.start())..=i64::from(*Handicap::COUNTS.end())))]
    handicap: Option<u8>,
}

/// Marks an entrant as the command line of an outside program.
const EXEC_PREFIX: &str = "exec:";

fn parse_entrant(text: &str) -> Result<ArenaPlayer, String> {
    if let Some(command) = text.strip_prefix(EXEC_PREFIX) {
        return Ok(ArenaPlayer::External(command.into()));
    }
    text.parse()
        .map(ArenaPlayer::BuiltIn)
        .map_err(|_| format!("use {} or {EXEC_PREFIX}COMMAND", BuiltInPlayer::VARIANTS.join(", ")))
}

fn entrant_name(entrant: &ArenaPlayer) -> String {
    match entrant {
        ArenaPlayer::BuiltIn(contestant) => contestant.to_string(),
        ArenaPlayer::External(command) => format!("{EXEC_PREFIX}{command}"),
    }
}

/// Parses an enum by the names of its variants, which clap then lists in the help.
fn variant_parser<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

impl RuleArgs {
    /// The preset's rules, with each option that was given applied on top.
    fn resolve(&self, seats: usize) -> Ruleset {
        let mut rules = self.preset.ruleset(seats);
        rules.decks = self.decks.unwrap_or(rules.decks);
        rules.opening = self.opening.unwrap_or(rules.opening);
        rules.first_trick = self.first_trick.unwrap_or(rules.first_trick);
        rules.draw = self.draw.unwrap_or(rules.draw);
        rules.cut_draw = self.cut_draw.unwrap_or(rules.cut_draw);
        rules.take = self.take.unwrap_or(rules.take);
        rules.direction = self.direction.unwrap_or(rules.direction);
        rules.trump = self.trump.unwrap_or(rules.trump);
        rules
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let seats = usize::from(args.seats);
    anyhow::ensure!(args.opponents.len() < seats, "{seats} seats have room for {} opponent(s)", seats - 1);

    let contest = Contest {
        rules: args.rules.resolve(seats),
        handicap: args.rules.handicap.map(|count| Handicap { seat: Seat(0), count }),
        candidate: args.candidate.clone(),
        opponents: args.opponents.iter().cloned().cycle().take(seats - 1).collect(),
        effort: args.effort.resolve(),
        stopwatch,
        seed: args.seed.unwrap_or_else(|| rand::random::<u32>().into()),
    };

    let deals = args.rounds.div_ceil(args.seats.into());
    let progress = ProgressBar::new(u64::from(deals) * u64::from(args.seats))
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} rounds, {eta} left")?);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, NonZeroUsize::get)).build()?;
    let move_timeout = Duration::from_secs(args.patience.into());

    // Each thread has its own copy of each outside program, by command line, and starts it on first use.
    let programs: Vec<Mutex<HashMap<String, Program>>> =
        (0..pool.current_num_threads()).map(|_| Mutex::default()).collect();
    let play_deal = |deal| {
        let thread_index = rayon::current_thread_index().unwrap_or(0);
        let mut programs = programs[thread_index].lock().expect("no deal panicked");
        let tally = contest.play_deal(deal, |command, round| {
            if !programs.contains_key(command) {
                programs.insert(command.into(), Program::start(command, move_timeout)?);
            }
            programs.get_mut(command).expect("it was started").ask(round)
        })?;
        progress.inc(tally.rounds);
        anyhow::Ok(tally)
    };

    let play_all_deals = || {
        (0..deals).into_par_iter().map(play_deal).try_reduce(ContestResults::default, |sum, tally| Ok(sum.plus(tally)))
    };
    let tally = pool.install(play_all_deals);
    progress.finish_and_clear();

    Ok(report(&mut io::stdout().lock(), &contest, &tally?)?)
}

fn report(out: &mut impl Write, contest: &Contest, tally: &ContestResults) -> io::Result<()> {
    let opponents: Vec<String> = contest.opponents.iter().map(entrant_name).collect();
    let seats = contest.seats() as f64;
    let rounds = tally.rounds as f64;
    let (low, high) = tally.loss_interval();

    writeln!(out, "{} against {}", entrant_name(&contest.candidate), opponents.join(", "))?;
    writeln!(out, "rounds         {} of {}, seed {}", tally.rounds, contest.rules.preset.name(), contest.seed)?;
    writeln!(
        out,
        "lost           {:.2}% (95% interval {:.2}% to {:.2}%; par {:.2}%)",
        100.0 * tally.loss_rate(),
        100.0 * low,
        100.0 * high,
        100.0 / seats
    )?;
    writeln!(out, "mean position  {:.2} (par {:.2})", tally.place_sum as f64 / rounds, (seats + 1.0) / 2.0)?;
    writeln!(
        out,
        "time per move  {:.3} ms, longest {:.3} ms",
        1e3 * tally.thinking_time.as_secs_f64() / tally.moves.max(1) as f64,
        1e3 * tally.longest_move.as_secs_f64()
    )?;
    writeln!(out, "tricks a round {:.1}", tally.tricks as f64 / rounds)?;
    writeln!(
        out,
        "pick-ups       at most {} in a row; {} stalemate(s)",
        tally.most_pick_ups_in_a_row, tally.stalemates
    )?;

    let [short, long] = ContestResults::CUT_STREAK_LENGTHS;
    let [short_percent, long_percent] = tally.cut_streaks.map(|count| 100.0 * count as f64 / rounds);
    writeln!(
        out,
        "ruts           {short} or more in {short_percent:.1}% of rounds, {long} or more in {long_percent:.1}%; longest {}",
        tally.longest_cut_streak
    )?;
    writeln!(
        out,
        "  in any suit  {long} or more in {:.1}% of rounds",
        100.0 * tally.cut_streaks_of_any_suit as f64 / rounds
    )?;

    if contest.rules.scoring.is_penalty() {
        let points_per_round: u8 =
            (0..contest.seats()).map(|place| contest.rules.scoring.points(place, contest.seats())).sum();
        writeln!(
            out,
            "points a round {:.3} (par {:.3})",
            tally.points as f64 / rounds,
            f64::from(points_per_round) / seats
        )?;
    }
    Ok(())
}
