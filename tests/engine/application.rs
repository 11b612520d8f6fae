//! The application with no front end but this test.

use std::time::Duration;

use bondi::internals::{
    Variables,
    app::{App, AppError, AppOptions, Caller, ChanceSource, Clock, CommunitySetting, Credentials},
    people::{Language, OutsideId},
    ranking::Filter,
    table::{Action, Choices, CloseReason, Refusal},
};
use tempfile::TempDir;

async fn start(folder: &TempDir) -> App {
    let script = folder.path().join("chance.json");
    std::fs::write(&script, r#"{"seed": 1}"#).unwrap();
    let url = format!("sqlite://{}", folder.path().join("bondi.db").display());
    let options = AppOptions {
        database: Variables::from_iter([("DATABASE_URL".into(), url)]).database().unwrap(),
        pace: Duration::ZERO,
        clock: Clock::manual(Duration::from_secs(2_000_000_000)),
        chance: ChanceSource::scripted(script),
    };
    let app = App::start(options).await.unwrap();
    app.resume(|_| {}).await.unwrap();
    app
}

async fn visit(app: &App, name: &str) -> Caller {
    let outside = |key| OutsideId::new("kitchen", key);
    let credentials = Credentials {
        identity: outside(name),
        name: name.into(),
        community: outside("family"),
        is_guest: false,
        is_private: false,
        place: outside("table"),
        parent_place: None,
        groups: Vec::new(),
        is_moderator: false,
        is_manager: false,
        locale: Language::English,
        community_locale: Language::English,
        missing_locales: &[],
    };
    app.caller(credentials).await.unwrap()
}

#[tokio::test]
async fn a_whole_match_is_played_across_a_restart_and_reaches_the_leaderboard() {
    const NAMES: [&str; 2] = ["Aisha", "Hassan"];
    let folder = tempfile::tempdir().unwrap();
    let app = start(&folder).await;
    let [aisha, hassan] = [visit(&app, NAMES[0]).await, visit(&app, NAMES[1]).await];
    let table = aisha.open_table(aisha.plan_table(&Choices::default(), false).await.unwrap()).await.unwrap();
    hassan.act(&table, Action::Join).await.unwrap();
    assert!(matches!(hassan.act(&table, Action::Deal).await, Err(AppError::Refused(Refusal::NotHost(_)))));
    assert!(matches!(hassan.change_setting(CommunitySetting::Feed, "grouped").await, Err(AppError::NotManager)));
    aisha.act(&table, Action::Deal).await.unwrap();
    app.stop().await;

    let app = start(&folder).await;
    let mut table = visit(&app, NAMES[0]).await.table_here().await.unwrap();
    while table.is_open() {
        for name in NAMES {
            let caller = visit(&app, name).await;
            let mut plays = caller.view(&table).actions;
            plays.retain(|action| matches!(action, Action::Play { .. }));
            if let Some(play) = plays.get(table.version() as usize % plays.len().max(1)) {
                caller.act(&table, play.clone()).await.unwrap();
            }
        }
        table.changed().await;
    }

    let end = table.public_view();
    assert_eq!(end.phase.close_reason(), Some(CloseReason::Finished));
    assert!(table.events(0..end.events).iter().map(|event| event.number).eq(0..end.events));
    let game = end.phase.any_match().unwrap();
    let of_people = game.outcome.as_ref().unwrap().seats.iter().filter_map(|outcome| {
        let name = game.seats[outcome.seat.index()].player.person()?.name.to_string();
        Some((name, 3, u32::from(outcome.total), u32::from(outcome.is_credited())))
    });
    let board = visit(&app, "Zoya").await.leaderboard(Filter::default(), 0, 10).await.unwrap();
    let rows =
        board.rows.into_iter().map(|row| (row.name, row.totals.rounds, row.totals.losses, row.totals.matches_won));
    let [mut shown, mut expected] = [rows.collect::<Vec<_>>(), of_people.collect()];
    shown.sort();
    expected.sort();
    assert_eq!((shown.len(), &shown), (2, &expected));
    assert!(visit(&app, NAMES[1]).await.review(None).await.is_ok_and(|review| review.round == 3));
}
