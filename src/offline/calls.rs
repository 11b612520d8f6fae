//! Answers each call of the page.

use std::time::Duration;

use rand::{SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::{device_game::DeviceGame, ledger::Ledger};
use crate::{
    ai::{Effort, Hint},
    coach::{Replay, Review},
    game::Time,
    people::{Language, Preference, Preferences, read_name},
    present::{self, GamePresenter, refusal_problem, unreadable},
    room::RoomKind,
    table::{Action, Chance, LocalTable, Refusal, Setup, TableView},
    text::{Words, say},
    wire::{
        EarlierMatch, EngineCall, EngineReply, EngineRequest, Game, Intent, Played, Problem, Query, Reply,
        SocketRequest,
    },
};

/// Both are JSON: an `EngineRequest`, and an `EngineReply`.
pub fn answer(request: &[u8]) -> String {
    let request = serde_json::from_slice(request).map_err(|_| unreadable(Words::default()));
    let reply = request.and_then(CallContext::of).and_then(|(context, call)| context.answer(call));
    serde_json::to_string(&reply.unwrap_or_else(EngineReply::Problem)).expect("the wire has only string keys")
}

/// What every call comes with.
struct CallContext {
    words: Words,
    seed: [u8; 32],
    now: i64,
    pace: Duration,
    preferences: Preferences,
    ledger: Option<String>,
}

impl CallContext {
    fn of(request: EngineRequest) -> Result<(CallContext, EngineCall), Problem> {
        let EngineRequest { call, language, seed, now, pace_ms, preferences: chosen, ledger } = request;
        let words = Words(Language::of_locale(&language));
        let mut preferences = Preferences::default();
        for &preference in Preference::VARIANTS {
            // One that this release doesn't know keeps its default.
            let _ = chosen.get(<&str>::from(preference)).map(|value| preferences.set(preference, value));
        }
        let seed = seed.try_into().map_err(|_| unreadable(words))?;
        let pace = Duration::from_millis(pace_ms.into());
        Ok((CallContext { words, seed, now, pace, preferences, ledger }, call))
    }

    fn answer(&self, call: EngineCall) -> Result<EngineReply, Problem> {
        let words = self.words;
        let refused = |refusal| refusal_problem(words, refusal);
        Ok(match call {
            EngineCall::Query { query, games, name } => EngineReply::Answer(self.reply_to(query, &games, name)?),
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
            EngineCall::Replay { replay } => EngineReply::Replay(present::replay_view(words, &self.replay(&replay)?)),
            EngineCall::Chances { replay } => EngineReply::Chances(self.replay(&replay)?.chances()),
        })
    }

    fn reply_to(&self, query: Query, games: &[String], name: String) -> Result<Reply, Problem> {
        let words = self.words;
        let no_rounds = || Problem { code: "refused", message: say!(words, "stats-none-yet") };
        let table = || self.game(games.first().map_or("", String::as_str)).map(|game| game.table);

        match query {
            Query::Setup { choices } => present::setup_reply(words, &choices),
            Query::PresetRules { preset } => present::preset_rules_reply(words, &preset),
            Query::Lesson { number, card } => present::lesson_reply(words, number, card),
            Query::History => {
                let table = table()?;
                Ok(Reply::History(self.presenter(&table.view()).history(|numbers| table.events(numbers))))
            }
            Query::Rules => Ok(Reply::Rules(present::chapters(words, table()?.view().setup.ruleset()))),
            Query::Review(review) => {
                let decisions = table()?.decisions(review.round).ok_or_else(no_rounds)?;
                Ok(Reply::Review(present::review_lines(words, &Review::of(&decisions, Effort::FULL))))
            }
            Query::Matches => Ok(Reply::Matches(games.iter().filter_map(|game| self.earlier(game)).collect())),
            Query::Statistics(_) => {
                let stats = self.ledger()?.stats(name).ok_or_else(no_rounds)?;
                Ok(Reply::Statistics(present::statistics(words, &stats, None)))
            }
            // These compare people, and a device has only one.
            Query::Leaderboard(_) | Query::Season(_) | Query::Tournament(_) => Err(unreadable(words)),
        }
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

    fn deal(&self, name: &str, setup: Setup) -> EngineReply {
        self.begin(LocalTable::deal(&self.name(name), setup, Effort::FULL, self.chance()), false)
    }

    fn play_on(&self, replay: &Replay, step: usize, name: &str, level: &str) -> Result<EngineReply, Problem> {
        let (level, mut table) = (level.parse().unwrap_or_default(), None);
        replay.walk(|round, _, _| {
            if round.moves().len() == step {
                table =
                    LocalTable::take_over(&self.name(name), (round, replay.seat), level, Effort::FULL, self.chance());
            }
        });
        Ok(self.begin(table.ok_or_else(|| refusal_problem(self.words, Refusal::Closed))?, true))
    }

    fn begin(&self, table: LocalTable, is_practice: bool) -> EngineReply {
        self.played(&DeviceGame { table, started_at: self.now, is_practice }, None, None, None)
    }

    fn presenter<'a>(&self, view: &'a TableView) -> GamePresenter<'a> {
        GamePresenter::of(self.words, RoomKind::Solo, view).expect("a solo game has no lobby")
    }

    fn view(&self, DeviceGame { table, started_at, .. }: &DeviceGame, events_seen: Option<usize>) -> Game {
        let view =
            self.presenter(&table.view()).game(|numbers| table.events(numbers), events_seen, self.preferences, Time(0));
        Game { id: started_at.to_string(), ..view }
    }

    /// A ledger that can't be read is left as it is, and play goes on.
    fn played(
        &self,
        game: &DeviceGame,
        events_seen: Option<usize>,
        wait: Option<Duration>,
        hint: Option<Hint>,
    ) -> EngineReply {
        let rounds = &game.table.finished_rounds;
        let view = game.table.view();
        let ledger =
            (!rounds.is_empty() && !game.is_practice).then(|| self.ledger().ok()).flatten().map(|mut ledger| {
                rounds.iter().for_each(|round| ledger.add(round, view.setup.level));
                serde_json::to_string(&ledger).expect("a ledger has only string keys")
            });

        EngineReply::Played(Box::new(Played {
            view: self.view(game, events_seen),
            game: game.write(),
            ledger,
            wait_ms: wait.map(|wait| wait.as_millis() as u64),
            hint: hint.map(|hint| self.presenter(&view).advice(hint)),
        }))
    }

    fn earlier(&self, json: &str) -> Option<EarlierMatch> {
        let game = self.game(json).ok().filter(|game| !game.is_practice)?;
        let Game { id, standings, .. } = self.view(&game, None);
        Some(EarlierMatch { id, started_at: game.started_at, standings: standings.filter(|it| !it.rows.is_empty())? })
    }
}

fn act(table: &mut LocalTable, intent: Intent) -> Result<Option<Hint>, Refusal> {
    match intent.into() {
        SocketRequest::AtTable(action) => table.act(action).and(Ok(None)),
        SocketRequest::Hint { turn } => {
            table.act(Action::Hint { turn })?;
            Ok(table.view().own().map(|own| table.hint(own)))
        }
        // A game on the device is in no room.
        SocketRequest::Remove(_)
        | SocketRequest::Readmit(_)
        | SocketRequest::Lock
        | SocketRequest::Unlock
        | SocketRequest::NewLink
        | SocketRequest::React(_) => Err(Refusal::Closed),
    }
}
