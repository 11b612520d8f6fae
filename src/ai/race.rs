//! Spends playouts where they can still change the decision.

const LAPS_BETWEEN_CUTS: usize = 16;
/// A move drops out when it trails by this many standard errors.
const CONFIDENCE: f32 = 2.0;
/// A lead this small is not worth more playouts.
const TRIFLE: f32 = 0.002;
const UPSET: f32 = 0.5;

/// One move's results, deal by deal.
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

    /// The standard error of the gap between two moves that met the same deals.
    pub fn noise_against(&self, other: &Samples) -> f32 {
        let gap = self.mean() - other.mean();
        let squares: f32 = self.values.iter().zip(&other.values).map(|(a, b)| (a - b - gap) * (a - b - gap)).sum();
        // One imagined upset keeps a short run of equal results from looking like certainty.
        (squares + UPSET * UPSET).sqrt() / self.values.len().max(1) as f32
    }
}

struct Runner<T> {
    option: T,
    handicap: f32,
    costs: Samples,
}

impl<T> Runner<T> {
    /// Lower is better. The handicap fades as results come in.
    fn standing(&self, weight: f32) -> f32 {
        (self.costs.sum as f32 + weight * self.handicap) / (self.costs.values.len() as f32 + weight)
    }
}

pub struct Race<T> {
    runners: Vec<Runner<T>>,
    /// A handicap counts for as much as this many laps.
    trust: f32,
    laps: usize,
    next_cut: usize,
}

impl<T: Copy> Race<T> {
    pub fn new(options: &[(T, f32)], trust: f32) -> Race<T> {
        let runners = options.iter().map(|&(option, handicap)| Runner { option, handicap, costs: Samples::default() });
        Race { runners: runners.collect(), trust, laps: 0, next_cut: LAPS_BETWEEN_CUTS }
    }

    pub fn runners(&self) -> usize {
        self.runners.len()
    }

    /// Scores every option that is left once more.
    pub fn lap(&mut self, mut cost: impl FnMut(T) -> f32) {
        self.runners.iter_mut().for_each(|runner| runner.costs.push(cost(runner.option)));
        self.laps += 1;
        if self.laps == self.next_cut {
            self.next_cut += LAPS_BETWEEN_CUTS.max(self.laps / 8);
            self.drop_stragglers();
        }
    }

    pub fn leader(mut self) -> T {
        self.take_leader().option
    }

    fn take_leader(&mut self) -> Runner<T> {
        let standing = |index: &usize| self.runners[*index].standing(self.trust);
        let leader = (0..self.runners()).min_by(|a, b| standing(a).total_cmp(&standing(b)));
        self.runners.remove(leader.expect("a race has a runner"))
    }

    fn drop_stragglers(&mut self) {
        let leader = self.take_leader();
        let evidence = self.laps as f32 / (self.laps as f32 + self.trust);
        self.runners.retain(|runner| {
            let gap = runner.standing(self.trust) - leader.standing(self.trust);
            gap + TRIFLE < CONFIDENCE * evidence.sqrt() * runner.costs.noise_against(&leader.costs)
        });
        self.runners.insert(0, leader);
    }
}
