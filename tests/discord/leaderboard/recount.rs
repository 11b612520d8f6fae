//! Works out everyone's figures from the stored moves, with none of the bot's own sums or its rating crate.

use std::collections::HashMap;

use bondi::internals::rules::{Event, Move, Round, Ruleset, Scoreboard, Seat};

use crate::support::{LogEntry, Scene};

/// A computer level's figures, as `docs/leaderboard.md` gives them.
struct Level {
    name: &'static str,
    rating: f64,
    /// The highest rating that a person can reach by beating this level.
    ceiling: f64,
}

const LEVELS: [Level; 3] = [
    Level { name: "easy", rating: 920.0, ceiling: 1030.0 },
    Level { name: "normal", rating: 1030.0, ceiling: 1130.0 },
    Level { name: "hard", rating: 1130.0, ceiling: 1230.0 },
];

/// A finished round.
pub struct Played {
    /// Who is in each seat: a person's name, or a computer's level.
    pub seating: Vec<&'static str>,
    pub round: Round,
    /// The seats that asked for a hint.
    pub hinted: Vec<Seat>,
    /// The seats that a computer played for.
    pub unattended: Vec<Seat>,
    /// The winners of the match, if this was its last round.
    pub match_winners: Vec<Seat>,
}

impl Played {
    pub fn people(&self) -> impl Iterator<Item = (Seat, &'static str)> {
        Seat::all(self.seating.len()).zip(self.seating.iter().copied()).filter(|(_, name)| level(name).is_none())
    }
}

fn level(name: &str) -> Option<&'static Level> {
    LEVELS.iter().find(|level| level.name == name)
}

/// The rounds of the newest match, which is over.
pub async fn read_match(scene: &Scene, seating: &[&'static str]) -> Vec<Played> {
    let log = scene.stored_log().await;
    let rules: Ruleset = serde_json::from_str(&log[0].rules).unwrap();

    let mut rounds: Vec<Played> = Vec::new();
    for LogEntry { kind, body, .. } in log {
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
            if by_computer {
                played.unattended.push(played.round.position().board.turn);
            }
            played.round.play(step).unwrap();
        }
    }

    let mut scores = Scoreboard::new(&rules, seating.len());
    for played in &rounds {
        scores.add_round(&played.round.position().board.order);
    }
    rounds.last_mut().unwrap().match_winners = scores.winners();
    rounds
}

/// A trick that a person picked up.
pub struct PickUp {
    /// The name of whoever ended the trick.
    pub cutter: &'static str,
    pub cards: usize,
}

/// One person's statistics.
#[derive(Default)]
pub struct Figures {
    /// Whether each round was lost.
    pub lost: Vec<bool>,
    /// The losses that chance alone would give.
    pub par: f64,
    pub wins: usize,
    pub first_outs: usize,
    pub cuts_given: usize,
    pub pick_ups: Vec<PickUp>,
}

impl Figures {
    pub fn losses(&self) -> usize {
        self.lost.iter().filter(|&&lost| lost).count()
    }

    pub fn percent_lost(&self) -> f64 {
        100.0 * self.losses() as f64 / self.lost.len() as f64
    }

    pub fn percent_par(&self) -> f64 {
        100.0 * self.par / self.lost.len() as f64
    }
}

/// Each person's statistics over these rounds, by name.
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
                if !trick.picked_up {
                    continue;
                }
                let plays = trick.trick.plays();
                let (cutter, _) = plays[plays.len() - 1];
                mine.cuts_given += usize::from(cutter == seat);
                if trick.winner == seat {
                    mine.pick_ups.push(PickUp { cutter: played.seating[cutter.index()], cards: plays.len() });
                }
            }
        }
    }
    all
}

/// One person's rating.
#[derive(Clone)]
pub struct Skill {
    /// The rating at the start, and after each rated round.
    pub history: Vec<f64>,
    variance: f64,
}

impl Skill {
    pub fn now(&self) -> f64 {
        self.history[self.history.len() - 1]
    }

    /// The rating as the bot shows it, with a question mark until ten rounds have been rated.
    pub fn shown(&self) -> String {
        format!("{}{}", self.now().round(), if self.history.len() > 10 { "" } else { "?" })
    }
}

/// Each person's rating after these rounds, by name.
pub fn skills(rounds: &[Played]) -> HashMap<&'static str, Skill> {
    let mut all = HashMap::new();
    for (_, name) in rounds.iter().flat_map(Played::people) {
        all.insert(name, Skill { history: vec![1000.0], variance: 100.0 * 100.0 });
    }

    for played in rounds {
        let before = all.clone();
        for (seat, name) in played.people() {
            rate_round(all.get_mut(name).unwrap(), seat, played, &before);
        }
    }
    all
}

/// Weng and Lin's Bradley-Terry update of one person against each other seat, under the documented ceilings.
/// `before` has everyone's rating at the start of the round.
fn rate_round(skill: &mut Skill, seat: Seat, played: &Played, before: &HashMap<&str, Skill>) {
    let order = played.round.position().board.order;
    let place = |seat| order.iter().position(|&other| other == seat);
    let mine = skill.now();
    let variance = skill.variance;

    let mut all_changes = Vec::new();
    let mut changes_from_people = Vec::new();
    let mut information = 0.0;
    let mut ceiling = f64::INFINITY;
    for &other in order.iter().filter(|&&other| other != seat) {
        let rival = played.seating[other.index()];
        let (theirs, their_variance) = match level(rival) {
            Some(level) if mine > level.ceiling => continue,
            Some(level) => {
                ceiling = level.ceiling;
                (level.rating, 0.0)
            }
            None => (before[rival].now(), before[rival].variance),
        };

        let spread = (2.0 * 120.0 * 120.0 + variance + their_variance).sqrt();
        let chance = 1.0 / (1.0 + ((theirs - mine) / spread).exp());
        let change = variance / spread * (f64::from(place(seat) < place(other)) - chance);
        all_changes.push(change);
        if level(rival).is_none() {
            changes_from_people.push(change);
        }
        information += (variance.sqrt() / spread).powi(3) * chance * (1.0 - chance);
    }

    // A round weighs at most as much as one against three rivals.
    let weight = |changes: &[f64]| 3.0 / changes.len().max(3) as f64;
    let rating_after = |changes: &[f64]| mine + weight(changes) * changes.iter().sum::<f64>();
    let next = rating_after(&all_changes).min(ceiling.max(rating_after(&changes_from_people)));

    // A round with help can cost rating, but earns none.
    let had_help = played.unattended.contains(&seat) || played.hinted.contains(&seat);
    if information > 0.0 && (next < mine || !had_help) {
        skill.history.push(next);
        skill.variance = (variance * (1.0 - weight(&all_changes) * information)).max(35.0 * 35.0);
    }
}
