//! Web Push (RFC 8030): delivers the application's alerts to the push services that browsers use.

mod courier;
mod services;
mod subscription;
mod vapid;

pub use courier::Courier;
pub use subscription::read_subscription;
pub use vapid::VapidKey;
