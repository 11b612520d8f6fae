//! Standings as CSV. The headings are the same in every language, for programs.

use super::{Words, plain_distinct_names};
use crate::{people::on_one_line, ranking::SeasonStandings, tournament::TournamentView};

/// Without it, Excel reads the file in the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// It can't be seen, and what follows it is neither a formula, a number nor a date.
const KEEP_AS_TEXT: char = '\u{200b}';

pub fn of_season(words: Words, standings: &SeasonStandings) -> Vec<u8> {
    let headings = ["place", "name", "rounds", "losses", "percent_lost", "percent_par", "matches_won", "rating"];
    let rows = standings.rows.iter().zip(words.season_names(&standings.rows)).map(|(row, name)| {
        let (totals, (lost, par)) = (row.totals, row.totals.percentages());
        let figures = [
            totals.rounds.into(),
            totals.losses.into(),
            lost as i64,
            par as i64,
            totals.matches_won.into(),
            row.rating,
        ];
        [figure(row.place), text(&name)].into_iter().chain(figures.map(|it| it.to_string())).collect()
    });
    write(headings.map(String::from).into(), rows)
}

pub fn of_tournament(words: Words, view: &TournamentView) -> Vec<u8> {
    let stages = (1..=view.stage.min(view.stages - 1)).map(|stage| format!("stage_{stage}"));
    let headings =
        ["place", "name", "points", "losses"].map(String::from).into_iter().chain(stages).chain(["final_place".into()]);
    let names = plain_distinct_names(&words.entrant_names(&view.rows));
    let rows = view.rows.iter().zip(names).map(|(row, name)| {
        let start = [figure(row.place), text(&name), row.points.to_string(), row.losses.to_string()];
        start
            .into_iter()
            .chain(row.points_by_stage.iter().copied().map(figure))
            .chain([figure(row.place_in_final)])
            .collect()
    });
    write(headings.collect(), rows)
}

fn figure(number: Option<impl ToString>) -> String {
    number.map(|it| it.to_string()).unwrap_or_default()
}

/// Where the decimal sign is a comma, a spreadsheet starts a new cell after a semicolon.
fn text(name: &str) -> String {
    let name = on_one_line(name).replace(';', &format!(";{KEEP_AS_TEXT}"));
    let is_words = name.starts_with(char::is_alphabetic) && !name.contains(char::is_numeric);
    if is_words && !["true", "false"].contains(&&*name.to_lowercase()) { name } else { format!("{KEEP_AS_TEXT}{name}") }
}

fn write(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    [headings].into_iter().chain(rows).for_each(|row| writer.write_record(row).expect("each row has every column"));
    writer.into_inner().expect("writing to memory does not fail")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_any_script() {
        let names = ["Aisha", "ޢާއިޝާ", "a,\"b\"\nc", "=1+1", "@SUM(A1)", "-2", "007", "May 5", "TRUE", "a;=1"];
        let file =
            String::from_utf8(write(vec!["name".into()], names.map(|name| vec![text(name)]).into_iter())).unwrap();
        let expected = "name|Aisha|ޢާއިޝާ|\"a,\"\"b\"\" c\"|·=1+1|·@SUM(A1)|·-2|·007|·May 5|·TRUE|·a;·=1|";
        assert_eq!(
            file.strip_prefix(BYTE_ORDER_MARK).unwrap().replace(KEEP_AS_TEXT, "·").replace("\r\n", "|"),
            expected
        );
    }
}
