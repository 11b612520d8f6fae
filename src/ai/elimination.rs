//! Successive elimination: drops clearly worse moves, so that playouts go where they can change the choice.

const SAMPLES_BETWEEN_ELIMINATIONS: usize = 16;
/// A move is dropped when it trails by this many standard errors.
const CONFIDENCE: f32 = 2.0;
/// A difference in cost this small is not worth more playouts.
const NEGLIGIBLE_GAP: f32 = 0.002;
/// One deviation of this size is added to the variance, so that a short run of equal results does not look certain.
const PSEUDO_DEVIATION: f32 = 0.5;

/// One move's results, one for each determinization.
#[derive(Default)]
pub struct Samples {
    values: Vec<f32>,
    sum: f64,
}

impl Samples {
    pub fn push(&mut self, value: f32) {
        self.values.push(value);
        self.sum += f64::from(value);
    }

    pub fn mean(&self) -> f32 {
        self.sum as f32 / self.values.len().max(1) as f32
    }

    /// The standard error of the difference between two moves that were played on the same determinizations.
    pub fn standard_error_against(&self, other: &Samples) -> f32 {
        let mean_gap = self.mean() - other.mean();
        let deviations = self.values.iter().zip(&other.values).map(|(own, other)| own - other - mean_gap);
        let squares: f32 = deviations.map(|deviation| deviation * deviation).sum();
        (squares + PSEUDO_DEVIATION * PSEUDO_DEVIATION).sqrt() / self.values.len().max(1) as f32
    }
}

#[derive(Clone, Copy)]
pub struct Candidate<T> {
    pub action: T,
    /// How much worse than the favourite the action is expected to be, before any playout.
    pub prior_cost: f32,
}

/// A candidate that has not been dropped, with its results: an arm, as in a multi-armed bandit.
struct Arm<T> {
    candidate: Candidate<T>,
    costs: Samples,
}

impl<T> Arm<T> {
    /// The mean of the sampled costs and the prior cost, which fades as samples come in.
    fn estimated_cost(&self, prior_weight: f32) -> f32 {
        let total = self.costs.sum as f32 + prior_weight * self.candidate.prior_cost;
        total / (self.costs.values.len() as f32 + prior_weight)
    }
}

pub struct SuccessiveElimination<T> {
    arms: Vec<Arm<T>>,
    /// A prior cost counts for as much as this many samples.
    prior_weight: f32,
    samples_per_arm: usize,
    /// The value of `samples_per_arm` at which arms are next dropped.
    next_elimination: usize,
}

impl<T: Copy> SuccessiveElimination<T> {
    pub fn new(candidates: &[Candidate<T>], prior_weight: f32) -> SuccessiveElimination<T> {
        let arms = candidates.iter().map(|&candidate| Arm { candidate, costs: Samples::default() }).collect();
        SuccessiveElimination { arms, prior_weight, samples_per_arm: 0, next_elimination: SAMPLES_BETWEEN_ELIMINATIONS }
    }

    pub fn remaining(&self) -> usize {
        self.arms.len()
    }

    /// Samples the cost of every remaining action once more.
    pub fn sample_each(&mut self, mut cost: impl FnMut(T) -> f32) {
        for arm in &mut self.arms {
            arm.costs.push(cost(arm.candidate.action));
        }
        self.samples_per_arm += 1;

        if self.samples_per_arm == self.next_elimination {
            self.next_elimination += SAMPLES_BETWEEN_ELIMINATIONS.max(self.samples_per_arm / 8);
            self.eliminate();
        }
    }

    pub fn best(mut self) -> T {
        self.remove_best().candidate.action
    }

    fn remove_best(&mut self) -> Arm<T> {
        let cost = |index: usize| self.arms[index].estimated_cost(self.prior_weight);
        let best = (0..self.remaining()).min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        self.arms.remove(best.expect("the best arm is never dropped"))
    }

    fn eliminate(&mut self) {
        let best = self.remove_best();
        let samples = self.samples_per_arm as f32;
        let sampled_share = samples / (samples + self.prior_weight);
        self.arms.retain(|arm| {
            let gap = arm.estimated_cost(self.prior_weight) - best.estimated_cost(self.prior_weight);
            let margin = CONFIDENCE * sampled_share.sqrt() * arm.costs.standard_error_against(&best.costs);
            gap + NEGLIGIBLE_GAP < margin
        });
        self.arms.insert(0, best);
    }
}
