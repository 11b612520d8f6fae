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
    /// Such as `friday 2 jan`, when that day is a Saturday.
    WrongWeekday,
    /// Such as `friday midnight`, which can be the start of Friday or its end.
    WhichMidnight,
    /// Such as `20h`, which can be 20:00 or in 20 hours.
    HourOrSpan,
    /// A time, followed by a word that is no day and no zone.
    LastWord,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back, so it comes twice.
    Repeated,
    Past,
    UnknownZone,
    /// Such as `IST`, which India, Ireland and Israel all use.
    ZoneLetters,
}
