//! Tests of parsing typed days, times and zones.

use jiff::civil::date;

use super::*;
use crate::game::Time;

/// Noon UTC on Wednesday 18 January 2040, which is 17:00 in the Maldives.
const NOW: Time = Time(2_210_500_800_000);

fn zone(name: &str) -> Zone {
    Zone::parse(name).unwrap()
}

fn in_maldives(typed: &str) -> Result<String, Ambiguity> {
    let maldives = zone("Indian/Maldives");
    parse_moment(typed, &maldives, NOW).map(|(moment, _)| maldives.format_local_time(moment))
}

#[test]
fn times_are_read_as_people_type_them() {
    for (expected, all_typed) in [
        ("2040-01-18 20:00", &["8pm", " 8 PM ", "8 p.m.", "20", "tonight at 8pm", "in 3 hours", "in 3h", "۲۰:۰۰"][..]),
        ("2040-01-18 20:00", &["3pm UTC", "15:00 Europe/London", "3pm london", "8:30pm +5:30", "2040-01-18T15:00:00Z"]),
        ("2040-01-18 20:30", &["20:30", "20.30", "8.30pm", "8:30 pm"]),
        (
            "2040-01-19 21:00",
            &["tomorrow 21:00", "9pm tomorrow", "Tomorrow at 9pm", "thursday 9pm", "19th of Jan, 9pm"],
        ),
        ("2040-01-19 21:00", &["19/01 21:00", "1/19/2040 9pm", "19.01.2040 21:00", "2040-01-19 21:00"]),
        ("2040-01-19 08:30", &["08:30", "8:30am"]),
        ("2040-01-19 00:00", &["midnight", "midnight tonight", "tonight at midnight"]),
        ("2040-01-19 21:00", &["9pm tmrw", "19.1 9pm", "19.01 21:00", "thu 19 jan 9pm", "tomorrow 21h00"]),
        ("2040-01-18 18:00", &["in an hour"]),
        ("2040-01-18 17:30", &["in half an hour"]),
        ("2040-01-18 18:30", &["1h 30m"]),
        ("2040-01-19 06:00", &["8pm New York"]),
        ("2040-01-25 16:00", &["wednesday 4pm"]),
    ] {
        for typed in all_typed {
            assert_eq!(in_maldives(typed).as_deref(), Ok(expected), "{typed}");
        }
    }
}

#[test]
fn an_ambiguity_is_named_and_never_guessed_at() {
    for (ambiguity, all_typed) in [
        (Ambiguity::MorningOrEvening, &["8", "8:30", "tomorrow 9:00", "10:30"][..]),
        (Ambiguity::DayOrMonthFirst, &["03/04 8pm", "3-4-2040 20:00"]),
        (Ambiguity::NoTimeOfDay, &["tomorrow", "1 march", "friday"]),
        (Ambiguity::WrongWeekday, &["friday 21 jan 8pm", "mon 2040-02-01 20:00"]),
        (Ambiguity::WhichMidnight, &["friday midnight", "midnight tomorrow", "1 march midnight"]),
        (Ambiguity::HourOrDuration, &["20h", "3h", "tomorrow 20h"]),
        (Ambiguity::UnknownLastWord, &["9pm soon", "9pm Londn"]),
        (Ambiguity::ZoneAbbreviation, &["8pm IST", "8pm EST"]),
        (Ambiguity::UnknownZone, &["8pm Indian/Maldivs"]),
        (Ambiguity::Past, &["today 4pm", "17 january 8pm", "2039-03-01 20:00"]),
        (Ambiguity::NotATime, &["", "soon", "25:00", "30 february 8pm", &"8".repeat(101)]),
    ] {
        for typed in all_typed {
            assert_eq!(in_maldives(typed), Err(ambiguity), "{typed}");
        }
    }
}

#[test]
fn daylight_saving_moves_the_hour_and_its_odd_hours_are_refused() {
    let london = zone("Europe/London");
    let in_utc = |typed| parse_moment(typed, &london, NOW).map(|(moment, _)| Zone::default().format_local_time(moment));
    assert_eq!(in_utc("24 march 8pm").as_deref(), Ok("2040-03-24 20:00"));
    assert_eq!(in_utc("25 march 8pm").as_deref(), Ok("2040-03-25 19:00"));
    assert_eq!(
        [in_utc("25 march 1:30am"), in_utc("28 october 1:30am")],
        [Err(Ambiguity::SkippedTime), Err(Ambiguity::RepeatedTime)]
    );

    let hours = |day: Day| london.start_of(day).until(london.start_of(day.tomorrow().unwrap())).as_secs() / 3600;
    assert_eq!([date(2040, 3, 25), date(2040, 10, 28)].map(hours), [23, 25]);

    let cairo = zone("cairo");
    assert_eq!(cairo.format_local_time(cairo.start_of(date(2025, 4, 25))), "2025-04-25 01:00");
}

#[test]
fn a_zone_is_found_by_its_name_its_city_or_its_offset_and_reads_back() {
    for (typed, name) in [
        (" indian/maldives", "Indian/Maldives"),
        ("Malé", "Indian/Maldives"),
        ("New York", "America/New_York"),
        ("india", "Asia/Kolkata"),
        ("rome", "Europe/Rome"),
        ("gmt", "UTC"),
        ("GMT +5", "UTC+05:00"),
        ("+0530", "UTC+05:30"),
        ("utc−3:30", "UTC-03:30"),
    ] {
        assert_eq!((zone(typed).name(), zone(name)), (name, zone(typed)));
    }
    for typed in ["", "+15", "Mars/Olympus", "../../etc/passwd"] {
        assert_eq!(Zone::parse(typed), Err(Ambiguity::UnknownZone), "{typed}");
    }
}

#[test]
fn a_day_with_no_year_is_the_nearest_or_the_next() {
    let today = date(2039, 12, 20);
    assert_eq!(parse_day("1 January", today, None), Ok(date(2040, 1, 1)));
    assert_eq!(parse_day("Dec 1st", today, None), Ok(date(2039, 12, 1)));
    assert_eq!(parse_day("30 november", today, Some(today)), Ok(date(2040, 11, 30)));
    assert_eq!(parse_day("29 feb", today, None), Ok(date(2040, 2, 29)));
    assert_eq!(parse_day("tomorrow", today, Some(date(2040, 1, 1))), Ok(date(2039, 12, 21)));
    assert_eq!([parse_day("15", today, None), parse_day("", today, None)], [Err(Ambiguity::NotADay); 2]);
}

#[test]
fn a_day_is_never_taken_from_a_time_or_from_half_of_the_words() {
    let wednesday = date(2040, 1, 4);
    let read = |typed| parse_day(typed, wednesday, None);
    assert_eq!([read("15.1"), read("15.01"), read("sunday 15 jan")], [Ok(date(2040, 1, 15)); 3]);
    assert_eq!([read("8pm"), read("20:30"), read("noon")], [Err(Ambiguity::NotADay); 3]);
    assert_eq!([read("3.4"), read("friday 15 jan")], [Err(Ambiguity::DayOrMonthFirst), Err(Ambiguity::WrongWeekday)]);
}

#[test]
fn a_last_weekday_follows_the_first_day() {
    let wednesday = date(2040, 1, 4);
    let monday = parse_day("monday", wednesday, None).unwrap();
    assert_eq!((monday, parse_day("sunday", wednesday, Some(monday))), (date(2040, 1, 9), Ok(date(2040, 1, 15))));
}

proptest::proptest! {
    #![proptest_config(crate::fuzz::seeded())]
    #[test]
    fn any_text_is_a_future_moment_or_an_ambiguity(text in crate::fuzz::damaged(&["tomorrow 21:00 UTC+5:30", "19/01/2040 8.30pm", "in 999999999 years", "9999-12-31 23:59 Asia/Tokyo"])) {
        assert!(parse_moment(&text, &zone("london"), NOW).map_or(true, |(moment, _)| moment > NOW));
        assert!(parse_day(&text, date(2040, 1, 18), None).is_err() || !text.trim().is_empty());
    }
}
