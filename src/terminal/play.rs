//! `bondi play`: a match in the terminal against computer players.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    thread,
    time::Duration,
};

use anyhow::{Context, anyhow, bail};
use rand::{SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::{
    colour::{self, FAINT, STRONG, paint},
    effort::EffortArgs,
};
use crate::{
    ai::{self, Effort},
    coach::Review,
    game::MatchEvent,
    people::Language,
    rules::SeatView,
    table::{Action, Chance, Lineup, LocalTable, Setting, Setup, SetupOptions, TableEvent},
    text::{NameStyle, Naming, Narrator, Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    /// bondi, getaway, punjab, kazhutha or donkey, by any of their names [default: bondi]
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
    /// A house rule, such as take=leader or trump=forced. Can be repeated
    #[arg(long = "set", value_name = "SETTING=VALUE")]
    house_rules: Vec<String>,
    /// Repeats the same seating and first deal
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    effort: EffortArgs,
    /// en, dv (Dhivehi), hi (Hindi) or ur (Urdu)
    #[arg(long, default_value = "en")]
    language: Language,
}

impl Args {
    fn setup(&self, words: Words) -> anyhow::Result<Setup> {
        let refused = |error| anyhow!(words.setup_error(error));
        let choices = SetupOptions {
            rules: self.rules.clone(),
            rounds: self.rounds.clone(),
            seats: self.seats.clone(),
            level: self.level.clone(),
            ..SetupOptions::default()
        };
        let mut setup = choices.apply_to(Setup::default()).map_err(refused)?;

        for rule in &self.house_rules {
            let parsed =
                rule.split_once('=').and_then(|(name, value)| Some((name.replace('_', "-").parse().ok()?, value)));
            let (setting, value) = parsed.with_context(|| {
                let names = words.list(Setting::VARIANTS.iter().map(<&str>::from));
                format!("--set {rule} is not SETTING=VALUE with one of: {names}")
            })?;
            setup.set(setting, value, 1).map_err(refused)?;
        }
        Ok(setup)
    }
}

pub fn run(args: &Args, pace: Duration) -> anyhow::Result<()> {
    let words = Words(args.language);
    let setup = args.setup(words)?;
    let rng = args.seed.map_or_else(|| StdRng::from_rng(&mut rand::rng()), StdRng::seed_from_u64);
    let effort = args.effort.resolve();
    let table = LocalTable::deal(&say!(words, "terminal-you"), setup, effort, Chance::new(rng));

    let view = table.view();
    let game = view.phase.any_match().context("the table has no match")?;
    let names = Naming::new(words, NameStyle::PLAIN).seat_names(&Lineup::at_one_moment(game.players()));
    let narrator =
        Narrator { words, rules: setup.ruleset(), names, loser_word: None, viewer: None, markup: &colour::card };

    let input = io::stdin().lock();
    let output = anstream::stdout().lock();
    let is_interactive = input.is_terminal();
    let mut console = Console { table, narrator, effort, pace, is_interactive, input, output };
    console.play()
}

const MAX_LINE_BYTES: usize = 1 << 16;

/// A match in progress, with the streams that the player types into and reads from.
struct Console<I, O> {
    table: LocalTable,
    narrator: Narrator<'static>,
    effort: Effort,
    pace: Duration,
    /// Whether a person is at the keyboard, and not a script that expects the program to end with the match.
    is_interactive: bool,
    input: I,
    output: O,
}

/// What the player decided at a prompt.
enum Answer {
    Act(Action),
    /// Declines the chance to take a hand.
    Pass,
    Quit,
}

impl<I: BufRead, O: Write> Console<I, O> {
    fn play(&mut self) -> anyhow::Result<()> {
        let words = self.narrator.words;
        let summary = words.row(self.narrator.rulebook().summary());
        self.say(&format!("{}: {summary}", paint(STRONG, &words.preset_title(self.narrator.rules.preset))))?;
        self.say(&say!(words, "terminal-help"))?;

        loop {
            self.print_events()?;

            let view = self.table.view();
            let (game, own) = view.phase.any_match().zip(view.own()).context("the table has no match")?;
            if let Some(outcome) = &game.outcome {
                self.say(&format!("\n{}", self.narrator.standings(outcome).join("\n")))?;
                return self.offer_last_review();
            }

            let may_act = !view.playable().is_empty() || view.allows(&Action::Take { turn: game.turn });
            if !may_act {
                self.table.advance();
                continue;
            }

            // On the person's own turn, a computer may still take a hand first.
            if view.awaited().is_some() && self.table.advance() {
                continue;
            }

            match self.ask(own, game.turn)? {
                Answer::Act(action) => self.table.act(action).map_err(|_| anyhow!("the table refused a move"))?,
                Answer::Pass => _ = self.table.advance(),
                Answer::Quit => return self.say(&say!(words, "terminal-bye")),
            }
        }
    }

    fn print_events(&mut self) -> anyhow::Result<()> {
        for TableEvent { event, .. } in self.table.take_events() {
            let gap = if matches!(event, MatchEvent::Dealt { .. } | MatchEvent::RoundOver(_)) { "\n" } else { "" };
            self.say(&format!("{gap}{}", self.narrator.match_event(&event)))?;
            if matches!(event, MatchEvent::Dealt { round: 2.., .. }) {
                self.say(&paint(FAINT, &say!(self.narrator.words, "terminal-review")))?;
            }
            thread::sleep(self.pace);
        }
        Ok(())
    }

    fn offer_last_review(&mut self) -> anyhow::Result<()> {
        if self.is_interactive {
            self.say(&paint(FAINT, &say!(self.narrator.words, "terminal-review")))?;
            if self.read_line()?.is_some_and(|typed| typed == "review") {
                return self.say(&self.review());
            }
        }
        Ok(())
    }

    fn review(&self) -> String {
        match self.table.decisions(None) {
            Some(decisions) => self.narrator.review(&Review::of(&decisions, self.effort)).join("\n"),
            None => say!(self.narrator.words, "terminal-no-review"),
        }
    }

    /// Prompts for a line, and returns it trimmed and in lower case, or `None` at the end of the input.
    fn read_line(&mut self) -> anyhow::Result<Option<String>> {
        write!(self.output, "> ")?;
        self.output.flush()?;

        let mut line = Vec::new();
        match self.input.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? {
            0 => Ok(None),
            MAX_LINE_BYTES => bail!("a line of input is {MAX_LINE_BYTES} bytes or more, so this is not someone typing"),
            _ => Ok(Some(String::from_utf8_lossy(&line).trim().to_lowercase())),
        }
    }

    /// Shows the player's hand, and prompts until they make a move, pass or quit.
    fn ask(&mut self, view: &SeatView, turn: u32) -> anyhow::Result<Answer> {
        let words = self.narrator.words;
        let playable = view.playable();
        let play = |card| Ok(Answer::Act(Action::Play { turn, card }));
        self.show(view)?;

        // Anything but a decision gets a reply and another prompt.
        loop {
            let Some(line) = self.read_line()? else { return Ok(Answer::Quit) };
            let reply = match line.as_str() {
                "quit" | "q" | "exit" => return Ok(Answer::Quit),
                "take" if view.may_take() => return Ok(Answer::Act(Action::Take { turn })),
                "take" => say!(words, "refused-take"),
                "rules" => self.narrator.rulebook().paragraphs(self.narrator.markup).join("\n\n"),
                "review" => self.review(),
                "" if playable.is_empty() => return Ok(Answer::Pass),
                _ if playable.is_empty() => say!(words, "terminal-pass"),
                "hint" | "h" | "?" => self.narrator.hint(self.table.hint(view)),
                "" if playable.len() == 1 => return play(ai::sensible_card(view)),
                typed => match typed.parse() {
                    Ok(card) if playable.contains(card) => return play(card),
                    Ok(_) => say!(words, "terminal-playable", cards = self.narrator.cards(playable.iter())),
                    Err(_) => say!(words, "terminal-help"),
                },
            };
            self.say(&reply)?;
        }
    }

    /// Prints the card counts, the open trick, the player's hand and what they must do.
    fn show(&mut self, view: &SeatView) -> anyhow::Result<()> {
        let narrator = &self.narrator;
        let words = self.narrator.words;
        let board = &view.public.board;

        let mut lines = vec![String::new(), paint(FAINT, &narrator.card_counts(&view.public, view.seat))];
        if let Some(suit) = board.trump {
            lines.push(say!(words, "table-trump", suit = words.suit(suit)));
        }
        if !board.trick.plays().is_empty() {
            lines.push(say!(words, "replay-open-trick", plays = narrator.plays(&board.trick)));
            let still_to_play = say!(words, "still-to-play", names = narrator.names(board.still_to_play()));
            lines.push(words.row(narrator.who_would_pick_up(board).into_iter().chain([still_to_play])));
        }

        lines.push(say!(words, "terminal-hand", cards = narrator.hand(view.hand).join("   ")));
        if view.may_take() {
            lines.push(say!(words, "terminal-take", name = narrator.name(board.after(view.seat))));
        }
        lines.push(match narrator.turn_instruction(view) {
            Some(task) => paint(STRONG, &format!("{} {task}", say!(words, "your-turn"))),
            None => say!(words, "terminal-pass"),
        });

        self.say(&lines.join("\n"))
    }

    fn say(&mut self, text: &str) -> anyhow::Result<()> {
        Ok(writeln!(self.output, "{text}")?)
    }
}
