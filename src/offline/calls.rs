//! Answers each call of the page.

use std::{iter, time::Duration};

use rand::{SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::{device_game::DeviceGame, ledger::Ledger};
use crate::{
    ai::{Effort, Hint},
    cards::Card,
    coach::{Puzzle, Replay, Review},
    game::Time,
    people::{Language, Preference, Preferences, parse_name},
    present::{self, GamePresenter, Viewing, refusal_problem, unreadable},
    room::RoomKind,
    table::{Action, Chance, Daily, DailyNumber, LocalTable, Refusal, Setup, TableMode, TableView},
    text::{Words, say},
    wire::{
        EngineCall, EngineReply, EngineRequest, Game, GameUpdate, Intent, PastMatch, Problem, ProblemCode,
        PuzzleSource, PuzzleStep, Query, Reply, SocketRequest,
    },
};

/// Takes an `EngineRequest` and returns an `EngineReply`, both as JSON.
#[allow(dead_code, reason = "only the WebAssembly build and the tests call it")]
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
            if let Some(value) = chosen.get(<&str>::from(preference)) {
                // A value that this release doesn't know leaves the default.
                let _ = preferences.set(preference, value);
            }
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
                let setup = choices.setup(TableMode::Solo).map_err(|error| refused(Refusal::Setup(error)))?;
                self.deal(&name, setup)
            }
            EngineCall::Daily { name, pace, is_practice } => {
                let daily = Daily { number: self.today(), is_practice };
                self.deal(&name, Setup::for_daily(daily, pace.unwrap_or_default()))
            }
            EngineCall::Rematch { game } => {
                let old = self.game(&game)?.table;
                self.deal(old.name(), old.view().setup.for_rematch())
            }
            EngineCall::PlayOn { replay, step, name, level } => {
                self.play_on(&self.replay(&replay)?, step, &name, &level)?
            }
            EngineCall::Act { game, intent, events_seen } => {
                let mut game = self.game(&game)?;
                let hint = match intent {
                    Some(intent) => act(&mut game.table, intent).map_err(refused)?,
                    None => None,
                };
                self.update(&game, events_seen, None, hint)
            }
            EngineCall::Advance { game, events_seen } => {
                let mut game = self.game(&game)?;
                let wait = game.table.advance_at(self.pace);
                self.update(&game, events_seen, wait, None)
            }
            EngineCall::Preferences => EngineReply::Preferences(present::preference_fields(words, &self.preferences)),
            EngineCall::Replay { replay, names, better_at } => {
                let mut replay = self.replay(&replay)?;
                if let Some(step) = better_at {
                    replay = replay.with_better_move(step).ok_or_else(|| unreadable(words))?;
                }
                EngineReply::Replay(present::replay_view(words, &replay, &names))
            }
            EngineCall::Chances { replay } => EngineReply::Chances(self.replay(&replay)?.loss_graph()),
            EngineCall::Puzzle { source, card } => EngineReply::Puzzle(Box::new(self.puzzle(source, card)?)),
        })
    }

    fn puzzle(&self, source: PuzzleSource, card: Option<Card>) -> Result<PuzzleStep, Problem> {
        let step = match source {
            PuzzleSource::Set { grade, index } => {
                let puzzles = Puzzle::of_grade(grade);
                present::puzzle_step(self.words, &puzzles[index % puzzles.len()], card, puzzles.len())
            }
            PuzzleSource::Mistake { replay, step } => {
                let puzzle = Puzzle::of_mistake(&self.replay(&replay)?, step);
                puzzle.and_then(|puzzle| present::puzzle_step(self.words, &puzzle, card, 1))
            }
        };
        step.ok_or_else(|| unreadable(self.words))
    }

    fn reply_to(&self, query: Query, games: &[String], name: String) -> Result<Reply, Problem> {
        let words = self.words;
        let no_rounds = || Problem { code: ProblemCode::Refused, message: say!(words, "stats-none-yet") };
        let table = || self.game(games.first().map_or("", String::as_str)).map(|game| game.table);

        match query {
            Query::Setup { choices } => present::setup_reply(words, &choices),
            Query::PresetRules { preset } => present::preset_rules_reply(words, &preset),
            Query::Lesson { number, card, take } => present::lesson_reply(words, number, card, take),
            Query::Daily => Ok(Reply::Daily(present::untried_daily(self.today()))),
            Query::History => {
                let table = table()?;
                Ok(Reply::History(self.presenter(&table.view()).history(|numbers| table.events(numbers))))
            }
            Query::Rules => Ok(Reply::Rules(present::rules_sections(words, table()?.view().setup.ruleset()))),
            Query::Review(review) => {
                // A game that has only just begun has no finished round, so the last round is an earlier game's.
                let earlier = games.iter().skip(1).filter_map(|game| Some(self.game(game).ok()?.table));
                let with_round = |table: LocalTable| Some((table.decisions(review.round)?, table.players()));
                let (decisions, players) =
                    iter::once(table()?).chain(earlier).find_map(with_round).ok_or_else(no_rounds)?;
                Ok(Reply::Review(present::review(words, &Review::of(&decisions, Effort::STEADY), &players)))
            }
            Query::Matches(_) => Ok(Reply::Matches(games.iter().filter_map(|game| self.past_match(game)).collect())),
            Query::Rating(query) => {
                let game = query.match_id.parse().map_err(|_| unreadable(words))?;
                Ok(Reply::Rating(present::rating_change(self.ledger()?.rating_change(game))))
            }
            Query::Statistics(_) => {
                let stats = self.ledger()?.stats(name).ok_or_else(no_rounds)?;
                Ok(Reply::Statistics(Box::new(present::statistics(words, &stats, None))))
            }
            // These compare people, and a device has only one.
            Query::Leaderboard(_) | Query::Season(_) | Query::Tournament(_) => Err(unreadable(words)),
        }
    }

    fn today(&self) -> DailyNumber {
        DailyNumber::at(Time(self.now))
    }

    fn chance(&self) -> Chance {
        Chance::new(StdRng::from_seed(self.seed))
    }

    fn damaged(&self) -> Problem {
        Problem { code: ProblemCode::Damaged, message: say!(self.words, "device-damaged") }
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
        Replay::read(code)
            .ok_or_else(|| Problem { code: ProblemCode::WrongLink, message: say!(self.words, "replay-wrong-link") })
    }

    fn deal(&self, name: &str, setup: Setup) -> EngineReply {
        let table = LocalTable::deal(&parse_name(name).unwrap_or_default(), setup, Effort::STEADY, self.chance());
        self.first_update(&DeviceGame { table, started_at: self.now, is_from_replay: false })
    }

    fn play_on(&self, replay: &Replay, step: usize, name: &str, level: &str) -> Result<EngineReply, Problem> {
        let level = level.parse().unwrap_or_default();
        let name = parse_name(name).unwrap_or_default();
        let mut table = None;
        replay.walk(|round, _, _| {
            if round.moves().len() == step {
                table = LocalTable::take_over(&name, round, replay.seat, level, Effort::STEADY, self.chance());
            }
        });

        let table = table.ok_or_else(|| refusal_problem(self.words, Refusal::Closed))?;
        Ok(self.first_update(&DeviceGame { table, started_at: self.now, is_from_replay: true }))
    }

    fn first_update(&self, game: &DeviceGame) -> EngineReply {
        self.update(game, None, None, None)
    }

    fn presenter<'a>(&self, view: &'a TableView) -> GamePresenter<'a> {
        GamePresenter::of(self.words, RoomKind::Solo, view).expect("a solo game has no lobby")
    }

    fn view(&self, DeviceGame { table, started_at, is_from_replay }: &DeviceGame, events_seen: Option<usize>) -> Game {
        let viewing =
            Viewing { events_sent: events_seen, preferences: self.preferences, now: Time(0), beat: self.pace };
        let mut view = self.presenter(&table.view()).game(|numbers| table.events(numbers), viewing);

        view.id = started_at.to_string();
        if *is_from_replay {
            view.round = say!(self.words, "round-practice");
        }
        if let Some(standings) = &mut view.standings {
            standings.id = started_at.to_string();
        }
        view
    }

    fn update(
        &self,
        game: &DeviceGame,
        events_seen: Option<usize>,
        wait: Option<Duration>,
        hint: Option<Hint>,
    ) -> EngineReply {
        EngineReply::Played(Box::new(GameUpdate {
            view: self.view(game, events_seen),
            game: game.write(),
            ledger: self.ledger_after(game),
            wait_ms: wait.map(|wait| wait.as_millis() as u64),
            hint: hint.map(|hint| self.presenter(&game.table.view()).hint(hint)),
            daily: present::device_try(&game.table),
        }))
    }

    /// The ledger with the rounds that this call has finished, or `None` if it is unchanged. A ledger that can't be
    /// read is left as it is, and play goes on.
    fn ledger_after(&self, game: &DeviceGame) -> Option<String> {
        let rounds = &game.table.finished_rounds;
        if rounds.is_empty() || !game.is_recorded() {
            return None;
        }

        let mut ledger = self.ledger().ok()?;
        let level = game.table.view().setup.level;
        for round in rounds {
            ledger.add(round, level, game.started_at);
        }
        Some(serde_json::to_string(&ledger).expect("a ledger has only string keys"))
    }

    /// `None` for a game that is damaged, unfinished or on no record.
    fn past_match(&self, json: &str) -> Option<PastMatch> {
        let game = self.game(json).ok().filter(DeviceGame::is_recorded)?;
        let Game { id, standings, .. } = self.view(&game, None);
        let standings = standings.filter(|standings| !standings.rows.is_empty())?;
        Some(PastMatch { id, started_at: game.started_at, standings, room: None })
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
        | SocketRequest::React(_)
        | SocketRequest::SetAttention(_)
        | SocketRequest::AnswerClaim(..)
        | SocketRequest::DropAliases
        | SocketRequest::NameRoom(_)
        | SocketRequest::PlanGame { .. }
        | SocketRequest::CancelGame
        | SocketRequest::StopScreen => Err(Refusal::Closed),
    }
}
