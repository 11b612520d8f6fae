//! The daily deal, as far as the server and the page's engine know the same of it.

use crate::{
    table::{DailyNumber, LocalTable},
    wire::{DailyProgress, DailyStatus, DeviceTry},
};

/// The status of someone who has never played a daily deal.
pub fn untried_daily(number: DailyNumber) -> DailyStatus {
    DailyStatus {
        number: number.0,
        next_at: number.ends_at().0,
        progress: DailyProgress::New,
        streak: 0,
        places: None,
        origin: None,
    }
}

/// `None` unless the table is a counted try.
pub fn device_try(table: &LocalTable) -> Option<DeviceTry> {
    let daily = table.setup().counted_daily()?;
    Some(DeviceTry { number: daily.number.0, cards: table.own_cards(), result: table.daily_result() })
}
