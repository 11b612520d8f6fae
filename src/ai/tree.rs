//! An information-set search tree, in which playouts learn from each other.
//!
//! A node is what one player knows at one turn, so no choice depends on cards that its player can't see. Each node
//! starts from the policy network, and moves towards the cards that have turned out well for its player (PUCT).

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, DefaultHasher},
    ops::Range,
};

use rand::{Rng, RngExt};

use super::{
    network::softmax,
    observation::Observation,
    policy::{PLAYOUT_SHARPNESS, POLICY, Scores, sample_index},
};
use crate::{
    cards::{Card, Hand},
    rules::{MAX_SEATS, Seat},
};

/// A node plays as the network does until it has this many results.
const RESULTS_BEFORE_CHOOSING: f32 = 3.0;
/// Exploration follows the network loosely, since the tree is there to find the cards that it overlooks.
const EXPLORATION_SHARPNESS: f32 = 0.4;
/// Keeps a node exploring even while all its results are the same.
const LEAST_VARIANCE: f32 = 0.01;
/// A playout adds at most this many nodes for each seat, which bounds the tree's memory.
const NEW_NODES_PER_SEAT: u8 = 3;

/// What a player knows, less the order in which it came about.
#[derive(PartialEq, Eq, Hash)]
struct InformationSet {
    seat: Seat,
    hand: Hand,
    choices: Hand,
    trick: Hand,
    /// A hash of the waste, and of what is known of each hand.
    table: u64,
}

#[derive(Clone, Copy, Default)]
struct Results {
    count: f32,
    total_cost: f32,
}

struct Node {
    results: Results,
    /// Where its edges are in `SearchTree::edges`, one for each choice.
    edges: Range<usize>,
}

struct Edge {
    results: Results,
    /// How often a playout outside the tree plays the card.
    chance: f32,
    /// The card's share of the exploration.
    prior: f32,
}

/// One choice of the playout in progress.
struct Step {
    seat: Seat,
    node: usize,
    edge: usize,
}

#[derive(Default)]
pub struct SearchTree {
    index: HashMap<InformationSet, usize, BuildHasherDefault<DefaultHasher>>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    path: Vec<Step>,
    /// How many nodes the playout in progress has added for each seat.
    new_nodes: [u8; MAX_SEATS],
}

impl SearchTree {
    /// The card of a player who would otherwise play as the network does.
    pub fn play(&mut self, observation: &Observation, rng: &mut impl Rng) -> Card {
        let choices = observation.choices();
        let has_left_the_tree = self.new_nodes[observation.seat.index()] == NEW_NODES_PER_SEAT;
        if choices.len() == 1 || has_left_the_tree {
            return POLICY.play(observation, PLAYOUT_SHARPNESS, rng);
        }

        // One number is drawn for every card, as `Policy::play` does, which keeps two playouts of one deal in step.
        let roll = rng.random();
        let node = self.find_or_add(observation, choices);
        let Node { results, ref edges } = self.nodes[node];

        // A player who came round to the same position would otherwise repeat the same card for ever.
        let is_repeat = self.path.iter().any(|step| step.node == node);
        let options = &self.edges[edges.clone()];
        let choice = if results.count < RESULTS_BEFORE_CHOOSING || is_repeat {
            sample_index(&options.iter().map(|edge| edge.chance).collect::<Scores>(), roll)
        } else {
            most_promising(results, options)
        };

        self.path.push(Step { seat: observation.seat, node, edge: edges.start + choice });
        choices.nth_distinct(choice)
    }

    /// Ends a playout. `cost` says what its result costs each seat.
    pub fn back_up(&mut self, cost: impl Fn(Seat) -> f32) {
        for Step { seat, node, edge } in self.path.drain(..) {
            let cost = cost(seat);
            self.nodes[node].results.add(cost);
            self.edges[edge].results.add(cost);
        }
        self.new_nodes = [0; MAX_SEATS];
    }

    fn find_or_add(&mut self, observation: &Observation, choices: Hand) -> usize {
        *self.index.entry(InformationSet::of(observation, choices)).or_insert_with(|| {
            let mut chances = POLICY.scores(observation, choices);
            let mut priors = chances.clone();
            softmax(&mut chances, PLAYOUT_SHARPNESS);
            softmax(&mut priors, EXPLORATION_SHARPNESS);

            let first_edge = self.edges.len();
            let edge = |(chance, prior)| Edge { results: Results::default(), chance, prior };
            self.edges.extend(chances.into_iter().zip(priors).map(edge));
            self.nodes.push(Node { results: Results::default(), edges: first_edge..self.edges.len() });
            self.new_nodes[observation.seat.index()] += 1;
            self.nodes.len() - 1
        })
    }
}

/// The index of the edge with the lowest cost, less a bonus for being likely and little tried.
fn most_promising(node: Results, edges: &[Edge]) -> usize {
    let mean = node.total_cost / node.count;
    // Costs lie mostly at 0 and 1, so their mean gives their variance.
    let variance = (mean * (1.0 - mean)).max(0.0) + LEAST_VARIANCE;
    let exploration = (variance * node.count).sqrt();

    // Each edge starts with one result, at the node's mean.
    let score = |edge: &Edge| (edge.results.total_cost + mean - exploration * edge.prior) / (edge.results.count + 1.0);
    let best = edges.iter().map(score).enumerate().min_by(|(_, a), (_, b)| a.total_cmp(b));
    best.map(|(index, _)| index).expect("a node has choices")
}

impl Results {
    fn add(&mut self, cost: f32) {
        self.count += 1.0;
        self.total_cost += cost;
    }
}

impl InformationSet {
    fn of(observation: &Observation, choices: Hand) -> InformationSet {
        let Observation { board, memory, seat, hand } = *observation;
        let mix = |hash: u64, value: u64| (hash.rotate_left(29) ^ value).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let with_seat = |hash, seat| mix(mix(hash, memory.shown(seat).bits()), memory.hidden(seat) as u64);
        let table = board.still_in.iter().fold(mix(0, board.waste.bits()), with_seat);
        InformationSet { seat, hand, choices, trick: board.trick.cards(), table }
    }
}
