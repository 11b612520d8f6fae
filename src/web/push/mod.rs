//! Web Push (RFC 8030): delivers the application's alerts to the push services that browsers use.

mod sender;
mod services;
mod subscription;
mod vapid;

pub use sender::PushSender;
pub use subscription::read_subscription;
pub use vapid::VapidKey;
