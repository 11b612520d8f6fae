//! The option that limits Ultra's search, which several commands share.

use crate::{ai::Effort, app::stopwatch};

#[derive(clap::Args)]
pub struct EffortArgs {
    /// Give Ultra this many playouts a move and no time limit; with --seed its moves then repeat exactly
    #[arg(long, value_name = "N")]
    playouts: Option<u32>,
}

impl EffortArgs {
    pub fn resolve(&self) -> Effort {
        self.playouts.map_or(Effort::STRONGEST.timed(stopwatch), Effort::playouts)
    }
}
