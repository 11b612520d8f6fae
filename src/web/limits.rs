//! The rate limits of one IP address. Each limit leaves room for forty phones behind one router.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use strum::VariantArray;

use super::address::Address;
use crate::app::{AppError, Clock, Rate, RateLimits};

/// The most bytes in a request's body or a socket's message.
pub const LARGEST_MESSAGE: usize = 2048;
/// Together, these two stay well under the 1,024 open files that some systems allow a process.
const SOCKETS_PER_ADDRESS: u32 = 400;
const CONNECTIONS_PER_ADDRESS: u32 = 300;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum AddressCost {
    /// Any request for a file, the API or a socket.
    Request,
    /// A message on a socket, other than a legal card.
    Message,
    /// Frames that are sent to a socket. One change costs a view for each of a room's sockets.
    Update,
    NewPerson,
    /// Looking a pass up, using it, or logging in.
    Pass,
    /// Typing a television's code, which is short, so that tries must be few.
    ScreenCode,
    /// Entering the Activity. Discord's proxy brings everyone from a few addresses.
    Activity,
}

impl AddressCost {
    const fn rate(self) -> Rate {
        match self {
            AddressCost::Request => Rate { burst: 2000, refill: Duration::from_millis(10) },
            AddressCost::Message => Rate { burst: 1000, refill: Duration::from_millis(10) },
            AddressCost::Update => Rate { burst: 20_000, refill: Duration::from_millis(1) },
            AddressCost::NewPerson => Rate { burst: 200, refill: Duration::from_secs(10) },
            AddressCost::Pass => Rate { burst: 120, refill: Duration::from_secs(5) },
            AddressCost::ScreenCode => Rate { burst: 10, refill: Duration::from_secs(60) },
            AddressCost::Activity => Rate { burst: 300, refill: Duration::from_millis(500) },
        }
    }
}

pub struct AddressLimits {
    rates: RateLimits<Address, AddressCost>,
    pub sockets: Slots,
    /// The connections that have not become sockets.
    pub connections: Slots,
}

/// Counts what each address has open, up to a limit.
pub struct Slots {
    limit: u32,
    taken: Arc<DashMap<Address, u32>>,
}

/// Counts against its address until it is dropped.
pub struct Slot {
    taken: Arc<DashMap<Address, u32>>,
    address: Address,
}

impl AddressLimits {
    pub fn new(clock: &Clock) -> AddressLimits {
        AddressLimits {
            rates: RateLimits::new(AddressCost::rate, clock),
            sockets: Slots::new(SOCKETS_PER_ADDRESS),
            connections: Slots::new(CONNECTIONS_PER_ADDRESS),
        }
    }

    pub fn charge(&self, address: Address, cost: AddressCost) -> Result<(), AppError> {
        self.rates.charge(&address, cost).map_err(AppError::RateLimited)
    }

    pub fn drop_idle_addresses(&self) {
        self.rates.drop_idle_keys();
    }
}

impl Slots {
    fn new(limit: u32) -> Slots {
        Slots { limit, taken: Arc::default() }
    }

    /// `None` if the address has reached the limit.
    pub fn take(&self, address: Address) -> Option<Slot> {
        let mut taken = self.taken.entry(address).or_default();
        if *taken >= self.limit {
            return None;
        }

        *taken += 1;
        Some(Slot { taken: self.taken.clone(), address })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.taken.remove_if_mut(&self.address, |_, taken| {
            *taken -= 1;
            *taken == 0
        });
    }
}
