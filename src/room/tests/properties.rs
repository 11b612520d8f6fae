//! What holds for every room, whatever is thrown at it.
//!
//! A small model keeps its own list of who was put out, from nothing but the inputs that the room accepted.

use std::{collections::BTreeSet, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{Action, CODE, Input, NOW, Room, RoomKind, Visitor, looking, person};
use crate::{
    game::Time,
    people::PersonId,
    room::Verdict,
    table::{Actor, TableId, TableNews},
};

const SEEDS: u64 = 200;
const STEPS: usize = 150;
const PEOPLE: [PersonId; 6] = [PersonId::UNKNOWN, PersonId(1), PersonId(2), PersonId(3), PersonId(4), PersonId(5)];

/// One room under random use, with the model that checks it.
struct Trial {
    rng: StdRng,
    room: Room,
    now: Time,
    /// Every code that the room has had. Anyone may have kept any of them.
    codes: Vec<String>,
    /// Who was removed or voted out, and has not been let back.
    put_out: BTreeSet<PersonId>,
}

impl Trial {
    fn new(seed: u64, kind: RoomKind) -> Trial {
        let mut room = Room::open(kind, CODE.into(), None, NOW);
        room.take_step(Input::Admit(person(PEOPLE[1]))).unwrap();
        Trial { rng: StdRng::seed_from_u64(seed), room, now: NOW, codes: vec![CODE.into()], put_out: BTreeSet::new() }
    }

    /// Someone who has signed in.
    fn someone(&mut self) -> PersonId {
        *PEOPLE[1..].choose(&mut self.rng).unwrap()
    }

    fn new_code(&mut self) -> String {
        let code = format!("code-{}", self.codes.len());
        self.codes.push(code.clone());
        code
    }

    /// A visitor who most often holds the current link.
    fn random_visitor(&mut self) -> Visitor {
        let any_code = self.codes.choose(&mut self.rng).unwrap();
        let code = if self.rng.random_bool(0.8) { &self.room.saved().code } else { any_code };
        self.room.visitor(*PEOPLE.choose(&mut self.rng).unwrap(), code)
    }

    fn random_action(&mut self) -> Action {
        if let Some(claim) = self.room.claims.first().filter(|_| self.rng.random_bool(0.5)) {
            return Action::AnswerClaim { claimant: claim.claimant, verdict: Verdict::Approve, seated: PEOPLE.into() };
        }

        match self.rng.random_range(0..18) {
            0 => Action::Leave,
            1 => Action::Lock,
            2 | 3 => Action::Unlock,
            4 => Action::NewLink(self.new_code()),
            5 | 6 => Action::Remove(self.someone()),
            7 => Action::Readmit(self.someone()),
            8 => Action::Connect,
            9..=13 => Action::Claim { member: self.someone(), number: 10 },
            14 => Action::DropAliases,
            _ => Action::Join("A name".into()),
        }
    }

    fn random_actor(&mut self) -> Actor {
        let is_moderator = self.rng.random_bool(0.3);
        Actor { person: person(self.someone()), is_moderator, groups: Vec::new(), fingerprint: None }
    }

    fn random_input(&mut self) -> Input {
        let is_channel = self.room.kind() == RoomKind::Channel;
        match self.rng.random_range(0..24) {
            0 | 1 => {
                let voted_out = vec![self.someone()];
                Input::Table(TableNews {
                    leaving: Vec::new(),
                    table: TableId(1),
                    host: None,
                    kicked: Vec::new(),
                    voted_out,
                })
            }
            2 => Input::Disconnect(looking(self.someone())),
            3 => Input::Forget(self.someone(), self.new_code()),
            4 | 5 if is_channel => Input::Admit(person(self.someone())),
            6 | 7 if is_channel => Input::OpenGuestLink(self.someone()),
            8 => Input::WithdrawGuestLink(self.random_actor(), self.new_code()),
            9 => Input::ReadmitGuest(self.random_actor(), self.someone()),
            _ => Input::Action(self.random_visitor(), self.random_action()),
        }
    }

    fn take_a_step(&mut self) {
        // Most steps come soon enough to answer a claim, and the rest late enough for a guest's time to run out.
        let longest_pause = if self.rng.random_bool(0.9) { 10 } else { 5 * 3600 };
        self.now = self.now + Duration::from_secs(self.rng.random_range(0..longest_pause));
        let input = self.random_input();
        let answer = self.room.step(input.clone(), self.now);
        if let Input::Action(visitor, action) = &input {
            assert_eq!(self.room.check(visitor, action, self.now).err(), answer.as_ref().err().copied());
        }

        let Ok(next) = answer else { return };
        self.update_the_model(&input);
        if let Some(next) = next {
            self.assert_the_owner_is_kept(&input, &next);
            assert_eq!(next.version() > self.room.version(), next.saved() != self.room.saved());
            self.room = next;
        }
    }

    fn update_the_model(&mut self, accepted: &Input) {
        match accepted {
            Input::Action(_, Action::Remove(target)) => {
                self.put_out.insert(*target);
            }
            Input::Table(news) => {
                let is_at_risk =
                    |&&person: &&PersonId| self.room.member(person).is_some() && self.room.owner() != Some(person);
                self.put_out.extend(news.voted_out.iter().filter(is_at_risk));
            }
            Input::Action(_, Action::Readmit(person)) | Input::ReadmitGuest(_, person) | Input::Forget(person, _) => {
                self.put_out.remove(person);
            }
            Input::Admit(person) => {
                self.put_out.remove(&person.id);
            }
            _ => {}
        }
    }

    /// Only the owner's own act takes the room from them.
    fn assert_the_owner_is_kept(&self, input: &Input, next: &Room) {
        let Some(owner) = self.room.owner() else { return };
        let gave_it_up = match input {
            Input::Action(visitor, Action::Leave) => visitor.person == owner && visitor.alias.is_none(),
            Input::Forget(person, _) => *person == owner,
            _ => false,
        };
        assert_eq!(next.owner() == Some(owner), !gave_it_up);
    }

    /// Each person who is out, with each link that leaves them out.
    fn outsiders(&self) -> Vec<Visitor> {
        let saved = self.room.saved();
        let is_out = |person: PersonId, code: &str| match self.room.member(person) {
            _ if self.put_out.contains(&person) => true,
            Some(member) => member.expires_at.is_some_and(|expiry| expiry <= self.now),
            None => saved.is_locked || code != saved.code,
        };
        let holders =
            PEOPLE.into_iter().flat_map(|person| [CODE, &saved.code].map(|code| self.room.visitor(person, code)));
        holders.filter(|visitor| is_out(visitor.person, &visitor.code)).collect()
    }
}

fn every_action() -> Vec<Action> {
    let mut actions = vec![
        Action::Look,
        Action::Connect,
        Action::ReadRecords,
        Action::ReadCompetitions,
        Action::Play,
        Action::Compete,
        Action::Moderate,
        Action::Join("A name".into()),
        Action::Leave,
        Action::Lock,
        Action::Unlock,
        Action::NewLink("their-own-code".into()),
    ];
    actions.extend(PEOPLE.map(Action::Remove));
    actions.extend(PEOPLE.map(Action::Readmit));
    actions.push(Action::DropAliases);
    actions.extend(PEOPLE.map(|member| Action::Claim { member, number: 10 }));
    actions.extend(PEOPLE.map(|claimant| Action::AnswerClaim {
        claimant,
        verdict: Verdict::Approve,
        seated: PEOPLE.into(),
    }));
    actions
}

#[test]
fn nobody_who_is_out_sees_or_does_anything() {
    let actions = every_action();
    let mut steps_with_a_ban = 0;
    let mut steps_with_an_alias = 0;

    for seed in 0..SEEDS {
        let kind = if seed % 2 == 0 { RoomKind::Friends } else { RoomKind::Channel };
        let mut trial = Trial::new(seed, kind);
        for _ in 0..STEPS {
            trial.take_a_step();
            steps_with_a_ban += usize::from(!trial.put_out.is_empty());
            steps_with_an_alias += usize::from(!trial.room.saved().aliases.is_empty());

            for outsider in trial.outsiders() {
                assert!(trial.room.view_for(&outsider, |_| false, trial.now).is_err(), "seed {seed}");
                for action in &actions {
                    assert!(trial.room.check(&outsider, action, trial.now).is_err(), "seed {seed}: {action:?}");
                }
            }
            assert!(trial.put_out.iter().all(|&person| !trial.room.is_connected(person)), "seed {seed}");
        }
    }
    assert!(steps_with_a_ban > STEPS * 20, "too few bans were tried: {steps_with_a_ban}");
    assert!(steps_with_an_alias > STEPS * 5, "too few seats were claimed: {steps_with_an_alias}");
}

#[test]
fn the_owner_can_always_get_the_room_back() {
    let mut people_removed = 0;

    for seed in 0..SEEDS {
        let mut trial = Trial::new(seed, RoomKind::Friends);
        for _ in 0..STEPS {
            trial.take_a_step();
            let mut room = trial.room.clone();
            let Some(owner) = room.owner() else {
                assert!(room.saved().members.is_empty(), "seed {seed}");
                continue;
            };

            // The owner acts with the room's oldest link, and every step must be accepted.
            let others = PEOPLE.into_iter().filter(|&person| person != owner);
            for member in others.clone().filter(|&person| trial.room.member(person).is_some()) {
                room.ask(owner, Action::Remove(member)).unwrap();
                people_removed += 1;
            }
            room.ask(owner, Action::DropAliases).unwrap();
            room.ask(owner, Action::NewLink("known-to-the-owner".into())).unwrap();

            for person in others {
                let visitor = room.visitor(person, &trial.room.saved().code);
                assert!(room.check(&visitor, &Action::Look, trial.now).is_err(), "seed {seed}");
            }
            assert_eq!(room.ask(owner, Action::Moderate), Ok(()), "seed {seed}");
        }
    }
    assert!(people_removed > STEPS * 20, "too few rooms had anyone to remove: {people_removed}");
}
