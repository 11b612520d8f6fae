//! `bondi play`: a match in the terminal against computer players.

use std::{
    io::{self, BufRead, Write},
    thread,
    time::Duration,
};

use anyhow::{Context, anyhow};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::colour::{self, FAINT, STRONG, paint};
use crate::{
    ai::{self, Effort, Level},
    config::Variables,
    game::{self, Entry, Happening, Match, Mover},
    rules::{Move, Phase, Round, Seat, SeatView},
    table::{Choices, Language, Setting, Setup},
    text::{Narrator, Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    /// bondi, getaway or donkey, by any of their names [default: bondi]
    #[arg(long, value_name = "PRESET")]
    rules: Option<String>,
    /// easy, normal, hard or ultra [default: normal]
    #[arg(long)]
    level: Option<String>,
    /// The size of the table, you included [default: 4]
    #[arg(long, value_name = "N")]
    seats: Option<String>,
    /// 1, 3, 5 or 7; under penalty scoring, the most rounds [default: 3]
    #[arg(long, value_name = "N")]
    rounds: Option<String>,
    /// A house rule, such as take=leader or trump=on. Can be repeated
    #[arg(long = "set", value_name = "SETTING=VALUE")]
    house_rules: Vec<String>,
    /// Repeats the same seating and first deal
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// en, dv (Dhivehi), hi (Hindi) or ur (Urdu)
    #[arg(long, default_value = "en")]
    language: Language,
}

impl Args {
    fn setup(&self, words: Words) -> anyhow::Result<Setup> {
        let Args { rules, level, seats, rounds, .. } = self;
        let [rules, level, seats, rounds] = [rules, level, seats, rounds].map(Clone::clone);
        let refused = |error| anyhow!(words.setup_error(error));
        let mut setup =
            Choices { rules, rounds, seats, level, timer: None }.apply_to(Setup::default()).map_err(refused)?;
        for rule in &self.house_rules {
            let known =
                rule.split_once('=').and_then(|(name, value)| Some((name.replace('_', "-").parse().ok()?, value)));
            let (setting, value) = known.with_context(|| {
                let names = words.list(Setting::VARIANTS.iter().map(<&str>::from));
                format!("--set {rule} is not SETTING=VALUE with one of: {names}")
            })?;
            setup.set(setting, value, 1).map_err(refused)?;
        }
        Ok(setup)
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let words = Words(args.language);
    let setup = args.setup(words)?;
    let mut rng = args.seed.map_or_else(|| StdRng::from_rng(&mut rand::rng()), StdRng::seed_from_u64);
    let me = Seat(rng.random_range(0..setup.seats as u8));
    let mut names: Vec<_> = (1..setup.seats as u8).map(|number| words.computer_name(number)).collect();
    names.insert(me.index(), say!(words, "terminal-you"));
    let narrator = Narrator { words, rules: setup.ruleset(), names, loser_word: None, medium: &colour::card };
    let (input, output) = (io::stdin().lock(), anstream::stdout().lock());
    Session { narrator, me, level: setup.level, pace: Variables::load()?.pace()?, rng, input, output }.play()
}

struct Session<I, O> {
    narrator: Narrator<'static>,
    me: Seat,
    level: Level,
    pace: Duration,
    rng: StdRng,
    input: I,
    output: O,
}

enum Answer {
    Move(Move),
    /// Lets a chance to take a hand go by.
    Pass,
    Quit,
}

impl<I: BufRead, O: Write> Session<I, O> {
    fn play(&mut self) -> anyhow::Result<()> {
        let (words, rules, seats) = (self.narrator.words, self.narrator.rules, self.narrator.names.len());
        let summary = words.row(self.narrator.rulebook().summary());
        self.say(&format!("{}: {summary}", paint(STRONG, &words.title(rules.preset))))?;
        self.say(&say!(words, "terminal-help"))?;
        let mut game = Match::new(rules, seats);
        while !game.story().scores.is_over() {
            let entry = match game.round_in_play() {
                None => Entry::Deal(game::deal(&rules, seats, game.story().scores.handicap(), &mut self.rng)),
                Some(round) => match self.next_move(round)? {
                    Some((step, mover)) => Entry::Move(step, mover),
                    None => return self.say(&say!(words, "terminal-bye")),
                },
            };
            let told = game.story().feed.len();
            game.apply(&entry)?;
            for happening in &game.story().feed[told..] {
                let gap =
                    if matches!(happening, Happening::Dealt { .. } | Happening::RoundOver(_)) { "\n" } else { "" };
                self.say(&format!("{gap}{}", self.narrator.happening(happening)))?;
                thread::sleep(self.pace);
            }
        }
        self.say(&format!("\n{}", self.narrator.standings(&game.story().scores).join("\n")))
    }

    /// `None` when the person quits.
    fn next_move(&mut self, round: &Round) -> anyhow::Result<Option<(Move, Mover)>> {
        let board = &round.position().board;
        let watching = board.still_in.contains(self.me);
        let (level, mover) =
            if watching { (self.level, Mover::Computer) } else { (self.level.min(Level::Hard), Mover::Playout) };
        if let Phase::Draw(pool) = board.phase {
            return Ok(Some((game::draw(pool, &mut self.rng), if watching { Mover::Chance } else { mover })));
        }
        let mut other_takers = board.takers().filter(|&seat| seat != self.me && seat != board.turn);
        let wants = |&seat: &Seat| ai::wants_take(level, &round.seat_view(seat), Effort::default(), &mut self.rng);
        if let Some(taker) = other_takers.find(wants) {
            return Ok(Some((Move::Take(taker), mover)));
        }
        let mine = round.seat_view(self.me);
        if board.turn == self.me || mine.may_take() {
            match self.ask(&mine)? {
                Answer::Move(step) => return Ok(Some((step, Mover::Person))),
                Answer::Quit => return Ok(None),
                Answer::Pass => {}
            }
        }
        Ok(Some((ai::choose(level, &round.seat_view(board.turn), Effort::default(), &mut self.rng), mover)))
    }

    fn ask(&mut self, view: &SeatView) -> anyhow::Result<Answer> {
        let (words, playable) = (self.narrator.words, view.playable());
        self.show(view)?;
        loop {
            write!(self.output, "> ")?;
            self.output.flush()?;
            let mut line = Vec::new();
            if self.input.read_until(b'\n', &mut line)? == 0 {
                return Ok(Answer::Quit);
            }
            let reply = match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(Answer::Quit),
                "take" if view.may_take() => return Ok(Answer::Move(Move::Take(self.me))),
                "take" => say!(words, "refused-take"),
                "rules" => self.narrator.rulebook().paragraphs(self.narrator.medium).join("\n\n"),
                "" if playable.is_empty() => return Ok(Answer::Pass),
                _ if playable.is_empty() => say!(words, "terminal-pass"),
                "hint" | "h" | "?" => self.narrator.hint(ai::hint(view, Effort::default(), &mut self.rng)),
                "" if playable.len() == 1 => return Ok(Answer::Move(Move::Play(ai::sensible_card(view)))),
                typed => match typed.parse() {
                    Ok(card) if playable.contains(card) => return Ok(Answer::Move(Move::Play(card))),
                    Ok(_) => say!(words, "terminal-playable", cards = self.narrator.cards(playable.iter())),
                    Err(_) => say!(words, "terminal-help"),
                },
            };
            self.say(&reply)?;
        }
    }

    fn show(&mut self, view: &SeatView) -> anyhow::Result<()> {
        let (narrator, words, board) = (&self.narrator, self.narrator.words, &view.public.board);
        let mut lines = vec![String::new(), paint(FAINT, &narrator.counts(view))];
        lines.extend(board.trump.map(|suit| say!(words, "table-trump", suit = narrator.suit(suit))));
        if !board.trick.plays().is_empty() {
            lines.push(say!(words, "replay-open-trick", plays = narrator.plays(&board.trick)));
            lines.push(words.row(narrator.prospects(board)));
        }
        lines.push(say!(words, "terminal-hand", cards = narrator.hand(view.hand).join("   ")));
        if view.may_take() {
            lines.push(say!(words, "terminal-take", name = narrator.name(board.after(self.me))));
        }
        lines.push(match narrator.task(view) {
            Some(task) => paint(STRONG, &format!("{} {task}", say!(words, "your-turn"))),
            None => say!(words, "terminal-pass"),
        });
        self.say(&lines.join("\n"))
    }

    fn say(&mut self, text: &str) -> anyhow::Result<()> {
        Ok(writeln!(self.output, "{text}")?)
    }
}
