//! Standings as CSV. The headings are the same in every language, for programs.

use super::{Export, Words, file_name, plain_distinct_names};
use crate::{
    calendar::Zone,
    people::on_one_line,
    ranking::{Percentages, SeasonStandings},
    tournament::TournamentView,
};

/// Without this mark, Excel reads the file in the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A zero-width space, which stops a spreadsheet from reading what follows as a formula, a number or a date.
const KEEP_AS_TEXT: char = '\u{200b}';

pub fn of_season(words: Words, standings: &SeasonStandings) -> Export {
    let headings = ["place", "name", "rounds", "losses", "percent_lost", "percent_par", "matches_won", "rating"];
    let rows = standings.rows.iter().zip(words.season_names(&standings.rows)).map(|(row, name)| {
        let Percentages { lost: percent_lost, par: percent_par } = row.totals.percentages();
        vec![
            number_cell(row.place),
            text_cell(&name),
            row.totals.rounds.to_string(),
            row.totals.losses.to_string(),
            (percent_lost as i64).to_string(),
            (percent_par as i64).to_string(),
            row.totals.matches_won.to_string(),
            row.rating.to_string(),
        ]
    });

    let plan = &standings.season.plan;
    let subject = format!("season {}", plan.name.as_deref().unwrap_or_default());
    Export { name: file_name(&subject, plan.first_day, "csv"), bytes: write(headings.map(String::from).into(), rows) }
}

pub fn of_tournament(words: Words, view: &TournamentView) -> Export {
    let stages_before_final = 1..=view.stage.min(view.stages - 1);
    let mut headings = Vec::from(["place", "name", "points", "losses"].map(String::from));
    headings.extend(stages_before_final.map(|stage| format!("stage_{stage}")));
    headings.push("final_place".into());

    let names = plain_distinct_names(&words.entrant_names(&view.rows));
    let rows = view.rows.iter().zip(names).map(|(row, name)| {
        let mut cells = vec![number_cell(row.place), text_cell(&name), row.points.to_string(), row.losses.to_string()];
        cells.extend(row.points_by_stage.iter().copied().map(number_cell));
        cells.push(number_cell(row.place_in_final));
        cells
    });

    let subject = format!("tournament {}", view.plan.name.as_deref().unwrap_or_default());
    let opened_on = Zone::default().day_of(view.id.made_at());
    Export { name: file_name(&subject, opened_on, "csv"), bytes: write(headings, rows) }
}

fn number_cell(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// A name that a spreadsheet keeps as text.
fn text_cell(name: &str) -> String {
    // Where the decimal separator is a comma, a spreadsheet starts a new cell after a semicolon.
    let name = on_one_line(name).replace(';', &format!(";{KEEP_AS_TEXT}"));

    let is_words = name.starts_with(char::is_alphabetic) && !name.contains(char::is_numeric);
    let is_boolean = matches!(name.to_lowercase().as_str(), "true" | "false");
    if is_words && !is_boolean { name } else { format!("{KEEP_AS_TEXT}{name}") }
}

fn write(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in [headings].into_iter().chain(rows) {
        writer.write_record(row).expect("each row has every column");
    }
    writer.into_inner().expect("writing to memory does not fail")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_any_script() {
        let names = ["Aisha", "ޢާއިޝާ", "a,\"b\"\nc", "=1+1", "@SUM(A1)", "-2", "007", "May 5", "TRUE", "a;=1"];
        let file =
            String::from_utf8(write(vec!["name".into()], names.map(|name| vec![text_cell(name)]).into_iter())).unwrap();
        let expected = "name|Aisha|ޢާއިޝާ|\"a,\"\"b\"\" c\"|·=1+1|·@SUM(A1)|·-2|·007|·May 5|·TRUE|·a;·=1|";
        assert_eq!(
            file.strip_prefix(BYTE_ORDER_MARK).unwrap().replace(KEEP_AS_TEXT, "·").replace("\r\n", "|"),
            expected
        );
    }
}
