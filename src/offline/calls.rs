//! Answers each call of the page.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};
use serde::Serialize;
use serde_json::Value;
use strum::VariantArray;

use super::{device_game::DeviceGame, ledger::Ledger};
use crate::{
    ai::{Effort, Hint},
    game::Time,
    people::{Language, Preference, Preferences, read_name},
    present::{self, Teller, refusal_problem},
    rules::Preset,
    table::{Action, Chance, LocalTable, Refusal, Replay, Review, RoomKind, Setup, TableView},
    text::{Words, say},
    wire::{EarlierMatch, EngineCall, EngineReply, EngineRequest, Game, Intent, Played, Problem},
};

/// Both are JSON: an `EngineRequest`, and an `EngineReply`.
pub fn answer(request: &[u8]) -> String {
    let request = serde_json::from_slice(request).map_err(|_| unreadable(Words::default()));
    let reply = match request.and_then(|request| Asked::of(request).and_then(|(asked, call)| asked.answer(call))) {
        Ok(body) => EngineReply { problem: None, body },
        Err(problem) => EngineReply { problem: Some(problem), body: Value::Null },
    };
    json(reply).to_string()
}

fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("the wire has only string keys")
}

fn unreadable(words: Words) -> Problem {
    Problem { code: "unreadable", message: say!(words, "refused-unreadable") }
}

/// What every call comes with.
struct Asked {
    words: Words,
    seed: [u8; 32],
    now: i64,
    pace: Duration,
    preferences: Preferences,
    ledger: Option<String>,
}

impl Asked {
    fn of(request: EngineRequest) -> Result<(Asked, EngineCall), Problem> {
        let EngineRequest { call, language, seed, now, pace_ms, preferences: chosen, ledger } = request;
        let (words, mut preferences) = (Words(Language::of_locale(&language)), Preferences::default());
        for &preference in Preference::VARIANTS {
            // One that this release doesn't know keeps its default.
            let _ = chosen.get(<&str>::from(preference)).map(|value| preferences.set(preference, value));
        }
        let (seed, pace) = (seed.try_into().map_err(|_| unreadable(words))?, Duration::from_millis(pace_ms.into()));
        Ok((Asked { words, seed, now, pace, preferences, ledger }, call))
    }

    fn answer(&self, call: EngineCall) -> Result<Value, Problem> {
        let words = self.words;
        let refused = |refusal| refusal_problem(words, refusal);
        let no_rounds = || Problem { code: "refused", message: say!(words, "stats-none-yet") };
        Ok(match call {
            EngineCall::Setup { choices } => {
                json(present::rule_fields(words, &choices.setup(true).map_err(Refusal::Setup).map_err(refused)?, 1))
            }
            EngineCall::PresetRules { preset } => {
                json(present::chapters(words, preset.parse::<Preset>().map_err(|_| unreadable(words))?.ruleset(4)))
            }
            EngineCall::Lesson { number, card } => {
                json(present::lesson_step(words, number, card).ok_or(unreadable(words))?)
            }
            EngineCall::Deal { name, choices } => {
                self.deal(&name, choices.setup(true).map_err(Refusal::Setup).map_err(refused)?)
            }
            EngineCall::Rematch { game } => {
                self.game(&game).map(|old| self.deal(old.table.name(), old.table.view().setup))?
            }
            EngineCall::PlayOn { replay, step, name, level } => {
                self.play_on(&self.replay(&replay)?, step, &name, &level)?
            }
            EngineCall::Act { game, intent, events_seen } => {
                let mut game = self.game(&game)?;
                let hint = intent.map(|intent| act(&mut game.table, intent)).transpose().map_err(refused)?;
                self.played(&game, events_seen, None, hint.flatten())
            }
            EngineCall::Advance { game, events_seen } => {
                let mut game = self.game(&game)?;
                let wait = game.table.advance_at(self.pace);
                self.played(&game, events_seen, wait, None)
            }
            EngineCall::History { game } => {
                let table = self.game(&game)?.table;
                json(self.teller(&table.view()).chronicle(|numbers| table.events(numbers)))
            }
            EngineCall::Rules { game } => {
                json(present::chapters(words, self.game(&game)?.table.view().setup.ruleset()))
            }
            EngineCall::Review { game, round } => {
                let decisions = self.game(&game)?.table.decisions(round).ok_or_else(no_rounds)?;
                json(present::review_lines(words, &Review::of(&decisions, Effort::FULL)))
            }
            EngineCall::Matches { games } => json(Vec::from_iter(games.iter().filter_map(|game| self.earlier(game)))),
            EngineCall::Statistics { name } => {
                json(present::statistics(words, &self.ledger()?.stats(name).ok_or_else(no_rounds)?, None))
            }
            EngineCall::Replay { replay } => json(present::replay_view(words, &self.replay(&replay)?)),
            EngineCall::Chances { replay } => json(self.replay(&replay)?.chances()),
        })
    }

    fn chance(&self) -> Chance {
        Chance::new(StdRng::from_seed(self.seed))
    }

    fn damaged(&self) -> Problem {
        Problem { code: "damaged", message: say!(self.words, "device-damaged") }
    }

    fn game(&self, json: &str) -> Result<DeviceGame, Problem> {
        let mut game = DeviceGame::read(json, self.chance()).ok_or_else(|| self.damaged())?;
        game.table.preferences = self.preferences;
        Ok(game)
    }

    fn ledger(&self) -> Result<Ledger, Problem> {
        self.ledger.as_deref().map_or(Ok(Ledger::default()), serde_json::from_str).map_err(|_| self.damaged())
    }

    fn replay(&self, code: &str) -> Result<Replay, Problem> {
        Replay::read(code).ok_or_else(|| Problem { code: "wrong-link", message: say!(self.words, "replay-wrong-link") })
    }

    fn name(&self, typed: &str) -> String {
        read_name(typed).map_or_else(|| say!(self.words, "terminal-you"), |name| name.to_string())
    }

    fn deal(&self, name: &str, setup: Setup) -> Value {
        self.begin(LocalTable::deal(&self.name(name), setup, Effort::FULL, self.chance()), false)
    }

    fn play_on(&self, replay: &Replay, step: usize, name: &str, level: &str) -> Result<Value, Problem> {
        let (level, mut table) = (level.parse().unwrap_or_default(), None);
        replay.walk(|round, _, _| {
            if round.moves().len() == step {
                table =
                    LocalTable::take_over(&self.name(name), (round, replay.seat), level, Effort::FULL, self.chance());
            }
        });
        Ok(self.begin(table.ok_or_else(|| refusal_problem(self.words, Refusal::Closed))?, true))
    }

    fn begin(&self, table: LocalTable, is_practice: bool) -> Value {
        self.played(&DeviceGame { table, started_at: self.now, is_practice }, None, None, None)
    }

    fn teller<'a>(&self, view: &'a TableView) -> Teller<'a> {
        Teller::of(self.words, RoomKind::Solo, view).expect("a solo game has no lobby")
    }

    fn view(&self, DeviceGame { table, started_at, .. }: &DeviceGame, events_seen: Option<usize>) -> Game {
        let view =
            self.teller(&table.view()).game(|numbers| table.events(numbers), events_seen, self.preferences, Time(0));
        Game { id: started_at.to_string(), ..view }
    }

    /// A ledger that can't be read is left as it is, and play goes on.
    fn played(
        &self,
        game: &DeviceGame,
        events_seen: Option<usize>,
        wait: Option<Duration>,
        hint: Option<Hint>,
    ) -> Value {
        let (rounds, view) = (&game.table.finished_rounds, game.table.view());
        let ledger =
            (!rounds.is_empty() && !game.is_practice).then(|| self.ledger().ok()).flatten().map(|mut ledger| {
                rounds.iter().for_each(|round| ledger.add(round, view.setup.level));
                json(ledger).to_string()
            });
        let (wait_ms, hint) =
            (wait.map(|wait| wait.as_millis() as u64), hint.map(|hint| self.teller(&view).advice(hint)));
        json(Played { view: self.view(game, events_seen), game: game.write(), ledger, wait_ms, hint })
    }

    fn earlier(&self, json: &str) -> Option<EarlierMatch> {
        let game = self.game(json).ok().filter(|game| !game.is_practice)?;
        let Game { id, standings, .. } = self.view(&game, None);
        Some(EarlierMatch { id, started_at: game.started_at, standings: standings.filter(|it| !it.rows.is_empty())? })
    }
}

fn act(table: &mut LocalTable, intent: Intent) -> Result<Option<Hint>, Refusal> {
    let Intent::Hint { turn } = intent else { return table.act(intent.action().ok_or(Refusal::Closed)?).and(Ok(None)) };
    table.act(Action::Hint { turn })?;
    Ok(table.view().own().map(|own| table.hint(own)))
}
