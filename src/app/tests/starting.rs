//! A start with many stored games, which are read after the first frame.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use egui::Context;

use super::super::store::GameName;
use super::super::tab::{IncomingPuzzle, Origin};
use super::*;
use crate::puzzles::Kind;
use crate::puzzles::view::Action;

const BEGUN: &str = r#"progress: (sheet: "1:524288")"#;

fn game_file(home: &TempDir, number: u64) -> PathBuf {
    StoragePaths::within(home.path()).game(Kind::Skyscrapers, &name(number))
}

fn name(number: u64) -> GameName {
    GameName(format!("seed-{number}"))
}

/// A home with generated games, of which the first is the latest. The game `resumed` was left open.
fn home_with(count: u64, progress: &str, resumed: u64) -> Rc<TempDir> {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(game_file(&home, 0).parent().unwrap()).unwrap();
    for number in 0..count {
        let text = format!("(title: \"No. {number}\", puzzle: Skyscrapers(size: 4), {progress})");
        fs::write(game_file(&home, number), text).unwrap();
        let written = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000 - 60 * number);
        let file = File::options().write(true).open(game_file(&home, number)).unwrap();
        file.set_modified(written).unwrap();
    }
    let settings = format!("(open: {{Skyscrapers: (Game(\"seed-{resumed}\"), Play)}})");
    fs::write(home.path().join("settings.ron"), settings).unwrap();
    home.into()
}

/// An app whose job has read the games, and which has not yet taken them in.
fn before_the_games_land(home: &TempDir) -> (App, Context) {
    let (ctx, paths) = (Context::default(), StoragePaths::within(home.path()));
    let mut app = App::new(&ctx, paths.clone(), Settings::load(&paths), Vec::new());
    ctx.run_ui(Default::default(), |_| ()).textures_delta.clear();
    app.catch_up(&ctx);
    while jobs::is_any_at_work() {
        std::thread::yield_now();
    }
    assert!(app.storage.games().is_none());
    (app, ctx)
}

#[test]
fn what_is_done_before_the_games_are_read_stands() {
    let home = home_with(5, BEGUN, 3);
    let (mut app, ctx) = before_the_games_land(&home);
    assert_eq!(app.tabs.front().title(), "No. 3");
    let write = Action::Write { writes: vec![(2, 1)], extends_last: false };
    app.tabs.front_mut().apply(write, &ctx);
    app.keep_changes();
    for number in [1, 4] {
        let document = stored(&game_file(&home, number)).puzzle_only();
        let mut game = IncomingPuzzle::new(document, Origin::Game(name(number)));
        game.keep(&mut app.storage);
        assert!(game.work.document.progress.is_begun());
    }
    app.storage.forget_game(&name(1));
    app.catch_up(&ctx);
    let games = app.storage.games().unwrap();
    assert!(games.iter().map(|game| game.name.clone()).eq([4, 0, 2, 3].map(name)));
    assert_eq!(games[3].document.progress.sheet.get(2), 1);
    app.wind_up();
    assert_eq!(stored(&game_file(&home, 3)).progress.sheet.get(2), 1);
    assert!(!game_file(&home, 1).exists());
}

#[test]
fn the_resumed_game_is_not_cleared_away_however_old() {
    let home = home_with(33, "", 32);
    let mut user = User::in_home(Rc::clone(&home));
    assert_eq!(
        [29, 30, 31, 32].map(|it| game_file(&home, it).exists()),
        [true, false, false, true]
    );
    assert_eq!(user.app().storage.games().unwrap().len(), 31);
}

#[test]
fn a_damaged_game_stays_in_place_until_the_user_can_be_told() {
    let home = home_with(3, BEGUN, 0);
    (1..3).for_each(|number| fs::write(game_file(&home, number), "(oops").unwrap());
    before_the_games_land(&home).0.wind_up();
    assert!(game_file(&home, 1).exists());
    let mut user = User::in_home(Rc::clone(&home));
    assert!(!user.sees("2 damaged games").sees(".ron.damaged-1").app().is_covered());
    assert!(!game_file(&home, 1).exists() && !game_file(&home, 2).exists());
}

#[test]
fn the_record_lays_out_only_the_games_near_its_view_and_tab_reaches_the_rest() {
    let mut user = User::in_home(home_with(300, BEGUN, 0));
    user.menu(&["Learn", "Your record…"]).sees("No. 5 ·");
    assert!(!user.shows("No. 30 ·"));
    for _ in 0..70 {
        if user.keys("Tab").focused() == "Go on with “No. 30”" {
            break;
        }
    }
    assert_eq!(user.keys("Enter").tab().title(), "No. 30");
}

#[test]
fn a_search_of_the_games_follows_their_order() {
    let mut user = User::in_home(home_with(20, BEGUN, 0));
    user.clicks(&["Home", "Your games"]).keys("^F").send(Event::Text("no. 17".into()));
    let game = IncomingPuzzle::kept_game(name(19), &user.app().storage);
    game.unwrap().keep(&mut user.app().storage);
    assert_eq!(user.keys("Enter").tab().title(), "No. 17");
}
