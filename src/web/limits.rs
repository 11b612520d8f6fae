//! The rate limits of one IP address. Each limit leaves room for forty phones behind one router.

use std::time::Duration;

use dashmap::DashMap;
use strum::VariantArray;

use super::address::Address;
use crate::app::{AppError, Clock, Rate, RateLimited, RateLimits};

/// The most bytes in a request's body or a socket's message.
pub const LARGEST_MESSAGE: usize = 2048;
const SOCKETS_PER_ADDRESS: u32 = 400;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum AddressCost {
    /// Any request for a file, the API or a socket.
    Request,
    /// A message on a socket, other than a legal card.
    Message,
    NewPerson,
    NewRoom,
    /// Looking a pass up, using it, or logging in.
    Pass,
    /// Typing a television's code, which is short, so that tries must be few.
    ScreenCode,
    /// Entering the Activity. Discord's proxy brings everyone from a few addresses.
    Activity,
}

impl RateLimited for AddressCost {
    fn rate(&self) -> Rate {
        match self {
            AddressCost::Request => Rate { burst: 2000, refill: Duration::from_millis(10) },
            AddressCost::Message => Rate { burst: 1000, refill: Duration::from_millis(10) },
            AddressCost::NewPerson => Rate { burst: 200, refill: Duration::from_secs(10) },
            AddressCost::NewRoom => Rate { burst: 200, refill: Duration::from_secs(3) },
            AddressCost::Pass => Rate { burst: 120, refill: Duration::from_secs(5) },
            AddressCost::ScreenCode => Rate { burst: 10, refill: Duration::from_secs(60) },
            AddressCost::Activity => Rate { burst: 300, refill: Duration::from_millis(500) },
        }
    }
}

pub struct AddressLimits {
    rates: RateLimits<Address, AddressCost>,
    sockets: DashMap<Address, u32>,
}

/// Counts as one of an address's open sockets until it is dropped.
pub struct SocketSlot<'a> {
    limits: &'a AddressLimits,
    address: Address,
}

impl AddressLimits {
    pub fn new(clock: &Clock) -> AddressLimits {
        AddressLimits { rates: RateLimits::new(clock), sockets: DashMap::new() }
    }

    pub fn charge(&self, address: Address, cost: AddressCost) -> Result<(), AppError> {
        self.rates.charge(&address, cost).map_err(AppError::RateLimited)
    }

    /// `None` if the address has too many sockets open.
    pub fn open_socket(&self, address: Address) -> Option<SocketSlot<'_>> {
        let mut open = self.sockets.entry(address).or_default();
        if *open >= SOCKETS_PER_ADDRESS {
            return None;
        }

        *open += 1;
        Some(SocketSlot { limits: self, address })
    }

    pub fn drop_idle_addresses(&self) {
        self.rates.drop_idle_keys();
        self.sockets.retain(|_, open| *open > 0);
    }
}

impl Drop for SocketSlot<'_> {
    fn drop(&mut self) {
        self.limits.sockets.alter(&self.address, |_, open| open - 1);
    }
}
