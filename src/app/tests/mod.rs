//! The whole window, used through its labels and keys.

mod asking;
mod building;
#[cfg(target_os = "linux")]
mod checking;
mod code;
mod collections;
mod commands;
mod copying;
mod editing;
mod files;
mod games;
mod home;
mod keeping;
mod layout;
mod learning;
mod looks;
#[cfg(unix)]
mod model;
mod playing;
mod predicting;
#[cfg(target_os = "linux")]
mod program_files;
mod renderer;
mod setting;
mod sharing;
mod spoiling;
mod starting;
mod unfinished;
mod upgrading;
mod waiting;
mod watching;
mod winning;
#[cfg(target_os = "linux")]
mod workbench;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Role, vec2};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::App;
use super::store::{Settings, StoragePaths};
use super::tab::Tab;
use super::window::MainWindow;
use crate::document::Document;
use crate::engine::Language;
use crate::ui::{jobs, theme};

const CTRL: Modifiers = Modifiers::COMMAND;

struct User {
    harness: Harness<'static, Option<App>>,
    home: Rc<TempDir>,
    clipboard: String,
}

impl User {
    fn new() -> Self {
        Self::in_home(Rc::new(tempfile::tempdir().unwrap()))
    }

    /// Starts the app. With no settings yet, it starts past Home, on a puzzle with a park.
    fn in_home(home: Rc<TempDir>) -> Self {
        let path = StoragePaths::within(home.path()).settings();
        if !path.exists() {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, r#"(open: {Skyscrapers: (Bundled("one-park"), Watch)})"#).unwrap();
        }
        Self::welcomed(home)
    }

    fn welcomed(home: Rc<TempDir>) -> Self {
        let paths = StoragePaths::within(home.path());
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let app = app.get_or_insert_with(|| {
                let mut app = App::new(ui.ctx(), paths.clone(), Settings::load(&paths), Vec::new());
                app.window = MainWindow::new(Language::English);
                app
            });
            app.tick(&ui.ctx().clone());
            let whole = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
            app.show(&mut ui.new_child(whole));
        };
        let builder = Harness::builder().with_size(vec2(1280.0, 800.0)).with_step_dt(0.02);
        let harness = builder
            .renderer(renderer::Renderer::default())
            .with_context_setup(theme::install)
            .build_ui_state(show, None);
        let mut user = Self { harness, home, clipboard: String::new() };
        user.settle();
        user
    }

    /// Crashes, and starts again. Only what the frames so far have handed to the writers is kept.
    fn restarted(self) -> Self {
        let home = Rc::clone(&self.home);
        drop(self);
        Self::in_home(home)
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn tab(&self) -> &Tab {
        self.harness.state().as_ref().unwrap().tabs.front()
    }

    fn step(&mut self) {
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    /// Draws frames until no job runs and the last one's result has had its effect.
    fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 4 {
            quiet = if jobs::any_running() { 0 } else { quiet + 1 };
            if quiet == 0 {
                // Frames without a pause would take a core from the job that they wait for.
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            self.step();
        }
    }

    fn at_key_step(&mut self) -> &mut Self {
        let key = self.tab().replay.as_ref().unwrap().trace().outline().keys[0];
        self.keys("Home").keys(&vec!["Right"; key + 1].join(" "))
    }

    fn wait(&mut self, seconds: f32) {
        self.harness.run_steps((seconds / 0.02) as usize);
    }

    /// The last with this label, or else with this name before its value, since a menu or a dialog comes after what it covers.
    fn find(&self, label: &str) -> Node<'_> {
        let named = |fits: Box<dyn Fn(&str) -> bool>| {
            let is_it = move |node: &AccessKitNode| {
                node.role() != Role::Label && node.label().is_some_and(|it| fits(&it))
            };
            self.harness.query_all_by(is_it).last()
        };
        let (label, with_value) = (label.to_owned(), format!("{label}: "));
        named(Box::new(move |name| name == label))
            .or_else(|| named(Box::new(move |name| name.starts_with(&with_value))))
            .unwrap_or_else(|| panic!("no such control among {:#?}", self.words()))
    }

    fn click(&mut self, label: &str) -> &mut Self {
        self.click_with(label, PointerButton::Primary)
    }

    fn click_with(&mut self, label: &str, button: PointerButton) -> &mut Self {
        self.find(label).click_button(button);
        self.settle();
        self
    }

    fn clicks(&mut self, labels: &[&str]) -> &mut Self {
        labels.iter().fold(self, |user, label| user.click(label))
    }

    /// Opens the header's menu, and clicks through it.
    fn menu(&mut self, labels: &[&str]) -> &mut Self {
        let (title, rest) = labels.split_first().unwrap();
        self.click("Menu")
            .harness
            .get_all_by_role_and_label(Role::Button, title)
            .next()
            .unwrap()
            .click();
        self.settle();
        self.clicks(rest)
    }

    /// Clicks a row of the menu in the panel of Play.
    fn more(&mut self, label: &str) -> &mut Self {
        self.clicks(&["More", label])
    }

    fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let [from, to] = [from, to].map(|label| self.find(label).rect().center());
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.settle();
        self
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        for pressed in [true, false] {
            self.harness.input_mut().events.push(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
        }
        self.settle();
        self
    }

    /// Keys by their names, between spaces; `^` before one is Ctrl, and `!` is Shift.
    fn keys(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |user, name| {
            let modifiers = Modifiers {
                shift: name.contains('!'),
                ..if name.contains('^') { CTRL } else { Modifiers::NONE }
            };
            user.press(modifiers, Key::from_name(name.trim_start_matches(['^', '!'])).expect(name))
        })
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.harness.input_mut().events.push(event);
        self.settle();
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()))
    }

    /// Replaces the text of a field.
    fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.find(label).focus();
        self.settle();
        self.keys("^A").send(Event::Text(text.into()))
    }

    /// Answers the dialog that asks for a path.
    fn path(&mut self, path: &Path) -> &mut Self {
        self.fill("Path", path.to_str().unwrap()).keys("Enter")
    }

    /// By the keys for a hint, until the puzzle is solved.
    fn solve_by_hints(&mut self) -> &mut Self {
        for _ in 0..400 {
            if self.tab().document().progress.solved {
                return self;
            }
            self.keys("H");
        }
        panic!("not solved: {:#?}", self.words())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn value(&self, label: &str) -> String {
        let node = self.find(label);
        let in_name = || Some(node.accesskit_node().label()?.split_once(": ")?.1.to_owned());
        node.value().or_else(in_name).unwrap_or_default()
    }

    /// What a screen reader has in focus.
    #[track_caller]
    fn focused(&self) -> String {
        let node = self.harness.query_all_by(|node| node.is_focused()).next().unwrap();
        node.accesskit_node().label().unwrap_or_default()
    }

    fn words(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|node| node.role() != Role::TextRun);
        nodes.flat_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    fn shows(&self, words: &str) -> bool {
        self.words().iter().any(|shown| shown.contains(words))
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "“{words}” is not among {:#?}", self.words());
        self
    }

    #[track_caller]
    fn sees_in(&mut self, label: &str, value: &str) -> &mut Self {
        assert_eq!(self.value(label), value, "{label}");
        self
    }
}

fn stored(path: &Path) -> Document {
    Document::from_bytes(&std::fs::read(path).unwrap(), None).unwrap()
}
