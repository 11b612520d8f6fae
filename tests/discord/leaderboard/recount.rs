//! Works out everyone's figures from the stored moves, with none of the bot's own sums or its rating crate.

use std::collections::HashMap;

use bondi::internals::rules::{Event, Move, Round, Ruleset, Scoreboard, Seat};

use crate::support::Scene;

/// Each level's rating and ceiling, as `docs/leaderboard.md` gives them.
const LEVELS: [(&str, f64, f64); 3] = [("easy", 920.0, 1030.0), ("normal", 1030.0, 1130.0), ("hard", 1130.0, 1225.0)];

/// A finished round.
pub struct Played {
    /// By seat: a person's name, or a level.
    pub seating: Vec<&'static str>,
    pub round: Round,
    pub hinted: Vec<Seat>,
    /// The seats that a computer played for.
    pub unattended: Vec<Seat>,
    pub match_winners: Vec<Seat>,
}

impl Played {
    pub fn people(&self) -> impl Iterator<Item = (Seat, &'static str)> {
        Seat::all(self.seating.len()).zip(self.seating.iter().copied()).filter(|(_, name)| level(name).is_none())
    }
}

fn level(name: &str) -> Option<(f64, f64)> {
    LEVELS.iter().find(|level| level.0 == name).map(|&(_, rating, ceiling)| (rating, ceiling))
}

/// The rounds of the newest match, which is over.
pub async fn read_match(scene: &Scene, seating: &[&'static str]) -> Vec<Played> {
    let sql = "SELECT rules, kind, body FROM entries JOIN matches ON id = match_id
               WHERE id = (SELECT max(id) FROM matches) ORDER BY number";
    let log: Vec<(String, String, String)> = sqlx::query_as(sql).fetch_all(&mut scene.connect().await).await.unwrap();
    let rules: Ruleset = serde_json::from_str(&log[0].0).unwrap();
    let mut rounds: Vec<Played> = Vec::new();
    for (_, kind, body) in log {
        if kind == "deal" {
            let round = Round::new(rules, serde_json::from_str(&body).unwrap()).unwrap();
            rounds.push(Played {
                seating: seating.into(),
                round,
                hinted: Vec::new(),
                unattended: Vec::new(),
                match_winners: Vec::new(),
            });
        } else if kind == "hint" {
            rounds.last_mut().unwrap().hinted.push(Seat(body.parse().unwrap()));
        } else if let Ok(step) = body.parse() {
            let played = rounds.last_mut().unwrap();
            let by_computer = matches!((&*kind, step), ("computer" | "playout", Move::Play(_)));
            played.unattended.extend(by_computer.then_some(played.round.position().board.turn));
            played.round.play(step).unwrap();
        }
    }
    let mut scores = Scoreboard::new(&rules, seating.len());
    rounds.iter().for_each(|played| scores.add_round(&played.round.position().board.order));
    rounds.last_mut().unwrap().match_winners = scores.winners();
    rounds
}

#[derive(Default)]
pub struct Figures {
    /// Whether each round was lost.
    pub lost: Vec<bool>,
    pub par: f64,
    pub wins: usize,
    pub first_outs: usize,
    pub cuts_given: usize,
    /// Who ended each trick that they picked up, and its size.
    pub pick_ups: Vec<(&'static str, usize)>,
}

impl Figures {
    pub fn losses(&self) -> usize {
        self.lost.iter().filter(|&&lost| lost).count()
    }

    /// The share of rounds lost, and par, in percent.
    pub fn percentages(&self) -> [f64; 2] {
        [self.losses() as f64, self.par].map(|losses| 100.0 * losses / self.lost.len() as f64)
    }
}

pub fn figures<'a>(rounds: impl IntoIterator<Item = &'a Played>) -> HashMap<&'static str, Figures> {
    let mut all: HashMap<_, Figures> = HashMap::new();
    for played in rounds {
        let order = played.round.position().board.order;
        for (seat, name) in played.people() {
            let mine = all.entry(name).or_default();
            mine.lost.push(order.last() == Some(&seat));
            mine.par += 1.0 / order.len() as f64;
            mine.wins += usize::from(played.match_winners.contains(&seat));
            mine.first_outs += usize::from(order[0] == seat);
            for event in played.round.events() {
                let Event::Trick(trick) = event else { continue };
                let (plays, victim) = (trick.trick.plays(), trick.picked_up.then_some(trick.winner));
                let (cutter, _) = plays[plays.len() - 1];
                mine.cuts_given += usize::from(victim.is_some() && cutter == seat);
                mine.pick_ups.extend((victim == Some(seat)).then(|| (played.seating[cutter.index()], plays.len())));
            }
        }
    }
    all
}

#[derive(Clone)]
pub struct Skill {
    /// From the start, and after each rated round.
    pub history: Vec<f64>,
    variance: f64,
}

impl Skill {
    pub fn now(&self) -> f64 {
        self.history[self.history.len() - 1]
    }

    pub fn shown(&self) -> String {
        format!("{}{}", self.now().round(), if self.history.len() > 10 { "" } else { "?" })
    }
}

/// Weng and Lin's Bradley-Terry update over all pairs, under the documented ceilings.
pub fn skills(rounds: &[Played]) -> HashMap<&'static str, Skill> {
    let new = |(_, name)| (name, Skill { history: vec![1000.0], variance: 100.0 * 100.0 });
    let mut all: HashMap<_, _> = rounds.iter().flat_map(Played::people).map(new).collect();
    for played in rounds {
        let (before, order) = (all.clone(), played.round.position().board.order);
        let place = |seat| order.iter().position(|&other| other == seat);
        for (seat, name) in played.people() {
            let (mine, variance) = (before[name].now(), before[name].variance);
            let (mut from_people, mut from_all, mut learned, mut limit) = (Vec::new(), Vec::new(), 0.0, f64::INFINITY);
            for &other in order.iter().filter(|&&other| other != seat) {
                let rival = played.seating[other.index()];
                let (theirs, their_variance) = match level(rival) {
                    Some((_, ceiling)) if mine > ceiling => continue,
                    Some((rating, ceiling)) => {
                        limit = ceiling;
                        (rating, 0.0)
                    }
                    None => (before[rival].now(), before[rival].variance),
                };
                let spread = (2.0 * 120.0 * 120.0 + variance + their_variance).sqrt();
                let chance = 1.0 / (1.0 + ((theirs - mine) / spread).exp());
                let change = variance / spread * (f64::from(place(seat) < place(other)) - chance);
                from_all.push(change);
                from_people.extend(level(rival).is_none().then_some(change));
                learned += (variance.sqrt() / spread).powi(3) * chance * (1.0 - chance);
            }
            let share = |changes: &[f64]| 3.0 / changes.len().max(3) as f64;
            let after = |changes: &[f64]| mine + share(changes) * changes.iter().sum::<f64>();
            let next = after(&from_all).min(limit.max(after(&from_people)));
            if learned > 0.0 && (next < mine || !(played.unattended.contains(&seat) || played.hinted.contains(&seat))) {
                let skill = all.get_mut(name).unwrap();
                skill.history.push(next);
                skill.variance = (variance * (1.0 - share(&from_all) * learned)).max(35.0 * 35.0);
            }
        }
    }
    all
}
