//! The menu, and the list of all commands.

use super::super::command::Command;
use super::super::menus::{Entry, Menus, commands_in};
use super::super::shortcuts::shortcuts;
use super::super::store::ThemeChoice;
use super::*;
use crate::engine::msg;

impl User {
    fn search(&mut self, words: &str) -> &mut Self {
        self.keys("^K").send(Event::Text(words.into()))
    }

    /// Ctrl with a key, and then letters, digits and line breaks, all within one frame.
    fn hurry(&mut self, opener: Key, typed: &str) -> &mut Self {
        let typed = typed.chars().map(|symbol| match symbol {
            '\n' => (Key::Enter, Modifiers::NONE, None),
            _ => (Key::from_name(&symbol.to_string()).unwrap(), Modifiers::NONE, Some(symbol)),
        });
        let events = &mut self.harness.input_mut().events;
        for (key, modifiers, symbol) in [(opener, CTRL, None)].into_iter().chain(typed) {
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            events.push(event(true));
            events.extend(symbol.map(|it| Event::Text(it.into())));
            events.push(event(false));
        }
        self.wait(0.4);
        self.settle();
        self
    }
}

#[test]
fn the_menu_is_used_by_keyboard_alone() {
    let mut user = User::new();
    assert_eq!(user.keys("F10").focused(), "Home");
    assert_eq!(user.keys("Down Down Right").focused(), "New puzzle…");
    user.keys("Enter").sees("Start empty").keys("Escape F10").sees("All commands…");
    assert!(!user.keys("F10").shows("All commands…"));
}

#[test]
fn a_command_is_found_by_any_of_its_words_and_given_by_enter() {
    let mut user = User::new();
    user.search("dark theme").keys("Enter");
    assert_eq!(user.app().storage.settings().theme, ThemeChoice::Dark);
    user.keys("F3").search("fill").keys("Enter").sees_in("r1c1", "may be a park, 1, 2, 3 or 4");
    user.search("copy as towers").sees("cannot hold parks").keys("Enter Escape");
    assert!(user.clipboard.is_empty());
    user.search("tick")
        .sees("tick off a clue")
        .keys("Escape")
        .search("zzz")
        .sees("Nothing matches.");
}

#[test]
fn every_command_that_has_a_key_is_in_the_menu() {
    let mut user = User::new();
    let ctx = user.keys("F3 T").harness.ctx.clone();
    let app = &*user.app();
    let listed =
        commands_in(Menus { ctx, tab: app.tabs.front(), settings: app.storage.settings() }.main());
    let unlisted = shortcuts().map(|(command, ..)| command).filter(|it| !listed.contains(it));
    assert_eq!(Vec::from_iter(unlisted), [Command::Menu]);
}

/// Adds the title of each menu and command. A menu within a menu holds choices, such as formats,
/// which are read with its title.
fn add_titles(titles: &mut Vec<String>, entries: Vec<Entry>, depth: usize, language: Language) {
    for entry in entries {
        match entry {
            Entry::Item(item) => titles.push(language.say(&item.command.label())),
            Entry::Submenu(title, inner) => {
                titles.push(language.say(&msg!(title)));
                if depth == 0 {
                    add_titles(titles, inner, depth + 1, language);
                }
            }
            Entry::Gap => {}
        }
    }
}

#[test]
fn no_two_menus_modes_or_commands_share_a_title() {
    use Command::{CopyResult, Menu, Next, OpenProgram, Pause, Recap, ShowRightProgram};
    let mut user = User::new();
    let ctx = user.keys("F3 T").harness.ctx.clone();
    let app = &*user.app();
    let menus = Menus { ctx, tab: app.tabs.front(), settings: app.storage.settings() };
    for language in crate::engine::Language::ALL {
        let only_on_buttons = [Menu, Next, Pause, Recap, CopyResult, OpenProgram, ShowRightProgram];
        let mut titles = Vec::from_iter(only_on_buttons.map(|it| language.say(&it.label())));
        add_titles(&mut titles, menus.main(), 0, language);
        add_titles(&mut titles, menus.of_board(), 0, language);
        let mut seen = std::collections::BTreeSet::new();
        titles.retain(|title| !seen.insert(title.trim_end_matches('…').to_lowercase()));
        assert_eq!(titles, [""; 0], "{language:?}");
    }
}

#[test]
fn the_editors_tools_are_commands_that_open_their_fold() {
    let mut user = User::new();
    user.paste("(puzzle: Skyscrapers(size: 4))").keys("F4");
    user.search("strip").sees("Strip to minimal. Board").keys("Enter Escape").sees("Over 100");
    user.search("make unique").keys("Enter").sees("One solution").sees("Mirror");
    let unique = user.tab().document().puzzle.clone();
    assert_eq!(user.keys("^K Enter ^L").tab().document().puzzle, unique);
    user.keys("^Z").search("finish").keys("Enter").sees("Take this one");
}

#[test]
fn a_language_and_a_theme_are_found_in_either_language() {
    let mut user = User::new();
    user.search("Russian").keys("Enter").search("dark").keys("Enter");
    let settings = user.app().storage.settings();
    assert_eq!((settings.language, settings.theme), (Some(Language::Russian), ThemeChoice::Dark));
    user.search("английский").keys("Enter").sees("Watch");
}

#[test]
fn a_command_is_found_by_what_it_is_wanted_for() {
    let mut user = User::new();
    user.keys("^3").search("класс").keys("Enter").sees("Check my program: Asteroids");
    user.keys("Escape").search("worksheet").sees("Build a collection…");
    user.sees("PDF, picture or GIF…");
}

#[test]
fn keys_that_come_in_the_frame_of_a_shortcut_reach_what_it_opens() {
    let mut user = User::new();
    user.keys("F3").hurry(Key::K, "dark\n");
    assert_eq!(user.app().storage.settings().theme, ThemeChoice::Dark);
    assert!(!user.tab().document().progress.helped, "K has acted as Check");
    assert_eq!(user.keys("^L").hurry(Key::F, "linden\n").tab().title(), "Linden lane");
    user.hurry(Key::T, "123\n").sees_in("Clue above column 3", "3");
    user.keys("^3").hurry(Key::J, "north");
    assert!(user.harness.query_all_by_value("north").next().is_some());
}
