//! Why a typed day, time or zone is refused rather than guessed at.

/// What is unclear or wrong in a typed day, time or zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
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
    HourOrDuration,
    /// A time, followed by a word that is no day and no zone.
    UnknownLastWord,
    /// The time does not exist, because the clocks go forward over it.
    SkippedTime,
    /// The time comes twice, because the clocks go back.
    RepeatedTime,
    Past,
    UnknownZone,
    /// Such as `IST`, which India, Ireland and Israel all use.
    ZoneAbbreviation,
}
