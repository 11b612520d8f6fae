//! What one address may ask. Each limit leaves room for forty phones behind one router.

use std::time::Duration;

use dashmap::DashMap;
use strum::VariantArray;

use super::address::Address;
use crate::app::{Allowance, AppError, Clock, FloodLimits};

/// In bytes, of a request's body or a socket's message.
pub const LARGEST_MESSAGE: usize = 2048;
const SOCKETS_AN_ADDRESS: u32 = 400;

#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum AddressCost {
    /// For a file, the API or a socket.
    Request,
    /// On a socket, other than a card that was played.
    Message,
    Guest,
    Room,
    /// Looking a pass up, using it, or logging in.
    Pass,
    /// Entering it. Discord's proxy brings everyone from a few addresses.
    Activity,
}

impl Allowance for AddressCost {
    fn allowance(&self) -> (u32, Duration) {
        match self {
            AddressCost::Request => (2000, Duration::from_millis(10)),
            AddressCost::Message => (1000, Duration::from_millis(10)),
            AddressCost::Guest => (200, Duration::from_secs(10)),
            AddressCost::Room => (200, Duration::from_secs(3)),
            AddressCost::Pass => (120, Duration::from_secs(5)),
            AddressCost::Activity => (300, Duration::from_millis(500)),
        }
    }
}

pub struct AddressLimits {
    rates: FloodLimits<Address, AddressCost>,
    sockets: DashMap<Address, u32>,
}

/// One of an address's sockets, until it is dropped.
pub struct SocketSlot<'a>(&'a AddressLimits, Address);

impl AddressLimits {
    pub fn new(clock: &Clock) -> AddressLimits {
        AddressLimits { rates: FloodLimits::new(clock), sockets: DashMap::new() }
    }

    pub fn charge(&self, address: Address, cost: AddressCost) -> Result<(), AppError> {
        self.rates.charge(&address, cost).map_err(AppError::Flood)
    }

    /// `None` if the address has too many.
    pub fn open_socket(&self, address: Address) -> Option<SocketSlot<'_>> {
        let mut open = self.sockets.entry(address).or_default();
        (*open < SOCKETS_AN_ADDRESS).then(|| {
            *open += 1;
            SocketSlot(self, address)
        })
    }

    pub fn drop_idle_addresses(&self) {
        self.rates.drop_idle_keys();
        self.sockets.retain(|_, open| *open > 0);
    }
}

impl Drop for SocketSlot<'_> {
    fn drop(&mut self) {
        self.0.sockets.alter(&self.1, |_, open| open - 1);
    }
}
