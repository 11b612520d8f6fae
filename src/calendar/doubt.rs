/// Why a typed day, time or zone can't be taken as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    NotADay,
    NotATime,
    /// A day with no time of day.
    NoTimeOfDay,
    /// Such as `8:30`.
    MorningOrEvening,
    /// Such as `03/04`.
    DayOrMonthFirst,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back, so it comes twice.
    Repeated,
    Past,
    UnknownZone,
    /// Such as `IST`, which India, Ireland and Israel all use.
    ZoneLetters,
}
