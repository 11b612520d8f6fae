//! The application driven directly, with this test as its only front end.

use std::{sync::Arc, time::Duration};

use bondi::internals::{
    Variables,
    app::{
        App, AppError, AppOptions, Caller, ChanceSource, Clock, CommunitySetting, Credentials, FrontEnd, Reachability,
        TableHandle, TournamentHandle,
    },
    people::{ExternalId, Language},
    ranking::Filter,
    table::{Action, CloseReason, Refusal, SetupOptions, TableMode},
};
use tempfile::TempDir;

/// A front end that shows nothing and is never out of reach.
struct TestFrontEnd;

impl Reachability for TestFrontEnd {
    fn name(&self) -> &'static str {
        "kitchen"
    }
}

impl FrontEnd for TestFrontEnd {
    fn show_table(&self, _: &TableHandle) {}

    fn show_tournament(&self, _: &TournamentHandle) {}
}

async fn start(folder: &TempDir) -> App {
    let script = folder.path().join("chance.json");
    std::fs::write(&script, r#"{"seed": 1}"#).unwrap();
    let url = format!("sqlite://{}", folder.path().join("bondi.db").display());
    let options = AppOptions {
        database: Variables::from_iter([("DATABASE_URL".into(), url)]).database().unwrap(),
        pace: Duration::ZERO,
        clock: Clock::manual(Duration::from_secs(2_000_000_000)),
        chance: ChanceSource::scripted(script),
        identity_provider: None,
    };

    let app = App::start(options).await.unwrap();
    app.resume(vec![Arc::new(TestFrontEnd)]);
    app
}

async fn caller_named(app: &App, name: &str) -> Caller {
    let outside = |key| ExternalId::new("kitchen", key);
    let credentials = Credentials {
        identity: outside(name),
        anonymous_at: None,
        name: name.into(),
        community: outside("family"),
        is_guest: false,
        is_private: false,
        location: outside("table"),
        parent_location: None,
        groups: Vec::new(),
        is_moderator: false,
        is_manager: false,
        locale: Language::English,
        community_locale: Language::English,
        missing_locales: &[],
    };
    app.people.caller(credentials).await.unwrap()
}

#[tokio::test]
async fn a_whole_match_is_played_across_a_restart_and_reaches_the_leaderboard() {
    const NAMES: [&str; 2] = ["Aisha", "Hassan"];
    let folder = tempfile::tempdir().unwrap();
    let app = start(&folder).await;
    let aisha = caller_named(&app, NAMES[0]).await;
    let hassan = caller_named(&app, NAMES[1]).await;

    let plan = app.table_opener.plan(&aisha, &SetupOptions::default(), TableMode::Shared).await.unwrap();
    let table = app.table_opener.open(&aisha, plan).await.unwrap();
    app.tables.act(&hassan, &table, Action::Join).await.unwrap();

    let deal_by_a_joiner = app.tables.act(&hassan, &table, Action::Deal).await;
    assert!(matches!(deal_by_a_joiner, Err(AppError::Refused(Refusal::NotHost(_)))));
    let change_by_a_member = app.communities.change_setting(&hassan, CommunitySetting::Feed, "grouped").await;
    assert!(matches!(change_by_a_member, Err(AppError::NotManager)));

    app.tables.act(&aisha, &table, Action::Deal).await.unwrap();
    app.stop().await;

    let app = start(&folder).await;
    let mut table = app.tables.here(&caller_named(&app, NAMES[0]).await).await.unwrap();
    while table.is_open() {
        for name in NAMES {
            let caller = caller_named(&app, name).await;
            let mut plays = app.tables.view(&caller, &table).actions;
            plays.retain(|action| matches!(action, Action::Play { .. }));
            if let Some(play) = plays.get(table.version() as usize % plays.len().max(1)) {
                app.tables.act(&caller, &table, play.clone()).await.unwrap();
            }
        }
        table.changed().await;
    }

    let end = table.public_view();
    assert_eq!(end.phase.close_reason(), Some(CloseReason::Finished));
    assert!(table.events(0..end.events).iter().map(|event| event.number).eq(0..end.events));

    let game = end.phase.any_match().unwrap();
    // Each row is a name, with the rounds played, the losses and the matches won.
    let expected = game.outcome.as_ref().unwrap().seats.iter().filter_map(|outcome| {
        let name = game.seats[outcome.seat.index()].player.person()?.name.to_string();
        Some((name, 3, u32::from(outcome.total), u32::from(outcome.is_credited())))
    });

    let board = app.leaderboards.page(&caller_named(&app, "Zoya").await, Filter::default(), 0, 10).await.unwrap();
    let rows =
        board.rows.into_iter().map(|row| (row.name, row.totals.rounds, row.totals.losses, row.totals.matches_won));
    let mut shown: Vec<_> = rows.collect();
    let mut expected: Vec<_> = expected.collect();
    shown.sort();
    expected.sort();
    assert_eq!((shown.len(), &shown), (2, &expected));

    let hassan = caller_named(&app, NAMES[1]).await;
    assert!(app.coaching.review(&hassan, None).await.is_ok_and(|round| round.review.round == 3));
}
