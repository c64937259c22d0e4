//! All that the window offers to do at one moment, by name, so that a benchmark can try each.

use std::path::Path;

use egui::Event;
use egui::accesskit::{Action, ActionRequest, Role, TreeId};

use super::Window;
use crate::app::App;
use crate::app::command::Command;
use crate::app::files::{Answer, Question};
use crate::app::menus::{Menus, commands_in};
use crate::app::store::{Settings, StoragePaths};
use crate::app::tab::{IncomingPuzzle, Origin, Tab};
use crate::app::window::MainWindow;
use crate::document::Work;
use crate::engine::Language;
use crate::puzzles::view::Mode;
use crate::ui::jobs;

/// What a tab holds, from which a window can be started again and again.
pub struct OpenWork(Work, Origin);

/// A command or a control that is enabled.
pub struct Offer {
    /// A command's name in the source, or a control's label.
    pub name: String,
    pub label: String,
    way: Way,
}

enum Way {
    Command(Command),
    Click(ActionRequest),
}

impl Window {
    /// What the front tab holds, with so many moves in the player's history.
    pub fn open_work(&self, moves: u32) -> OpenWork {
        let tab = self.app.tabs.front();
        let mut work = tab.work();
        for number in 0..moves {
            work.document.progress.write([(0, 1), (1, number % 2)], false);
        }
        OpenWork(work, tab.origin().clone())
    }

    /// Starts anew in another home, in the mode of this name. Only the fonts stay loaded.
    pub fn restart(&mut self, OpenWork(work, origin): &OpenWork, mode: &str, home: &Path) {
        // The zoom is left for the app to set, as egui has sized the screen by it.
        self.ctx.memory_mut(|memory| {
            let options = memory.options.clone();
            *memory = Default::default();
            memory.options = options;
        });
        let settings = (Settings::default(), None);
        self.app = App::new(&self.ctx, StoragePaths::within(home), settings, Vec::new());
        self.app.window = MainWindow::new(Language::English);
        let mode =
            Mode::ALL.into_iter().find(|it| format!("{it:?}") == mode).expect("a mode's name");
        let kind = work.document.puzzle.kind();
        self.app.tabs[kind] = Tab::new(IncomingPuzzle::new(work.clone(), origin.clone()), mode);
        self.app.tabs.bring_forward(kind);
    }

    /// The commands of the menus and of the board. Paste brings `clipboard`.
    pub fn commands(&self, clipboard: &str) -> Vec<Offer> {
        let (app, tab) = (&self.app, self.app.tabs.front());
        let menus = Menus { ctx: self.ctx.clone(), tab, settings: app.storage.settings() };
        let listed = [menus.main(), menus.play(), menus.of_board()].into_iter();
        let methods = (0..tab.document().puzzle.as_dyn().methods().len()).map(Command::Method);
        let all = listed.flat_map(commands_in).chain(methods).chain([Command::Next]);
        let offer = |command: Command| Offer {
            name: format!("{command:?}"),
            label: Language::English.say(&command.label()),
            way: Way::Command(match command {
                Command::Paste => Command::Pasted(clipboard.into()),
                other => other,
            }),
        };
        let task = tab.document().puzzle.coding_task();
        let answer = Some("[1]").filter(|text| task.is_some_and(|it| it.answer_in(text).is_some()));
        let answer = answer.map(|text| Offer {
            name: "Paste an answer".into(),
            ..offer(Command::Pasted(text.into()))
        });
        let enabled = all.filter(|it| it.is_enabled(tab, app.is_busy())).map(offer);
        enabled.chain(answer).filter(|_| !app.is_covered()).collect()
    }

    /// Draws a frame, and gives what a screen reader could click in it, and whether it shows the
    /// progress of some work.
    pub fn controls(&mut self) -> (Vec<Offer>, bool) {
        self.ctx.enable_accesskit();
        let output = self.lay_out(Vec::new());
        self.ctx.disable_accesskit();
        let nodes = output.platform_output.accesskit_update.map_or(Vec::new(), |tree| tree.nodes);
        let shows_progress = nodes.iter().any(|(_, node)| node.role() == Role::ProgressIndicator);
        let offers = nodes.into_iter().filter_map(|(target_node, node)| {
            let (action, target_tree) = (Action::Click, TreeId::ROOT);
            let is_clickable = node.supports_action(action) && !node.is_disabled();
            let label = node.label().filter(|_| is_clickable)?.to_owned();
            let way = Way::Click(ActionRequest { action, target_tree, target_node, data: None });
            Some(Offer { name: label.clone(), label, way })
        });
        (offers.collect(), shows_progress)
    }

    /// Takes up the offer, and draws a frame.
    pub fn take(&mut self, offer: Offer) {
        let mut events = Vec::new();
        match offer.way {
            Way::Command(command) => self.app.perform(command, &self.ctx),
            Way::Click(request) => events.push(Event::AccessKitActionRequest(request)),
        }
        self.frame(events);
    }

    /// Agrees to what a question about files asks, with one path to read and another to write.
    /// Returns whether there was such a question.
    pub fn agree(&mut self, to_read: &Path, to_write: &Path) -> bool {
        let App { files, tabs, storage, .. } = &mut self.app;
        let answer = match files.question() {
            Some(Question::TypePath(purpose, typed)) => {
                let path = if purpose.extension().is_some() { to_write } else { to_read };
                *typed = path.display().to_string();
                Answer::UsePath
            }
            Some(Question::Replace(..) | Question::ChangedOnDisk(..)) => Answer::Replace,
            Some(Question::Unsaved(_)) => Answer::Discard,
            _ => return false,
        };
        files.answer(answer, tabs, storage);
        true
    }

    /// Whether work is under way, and none was started too lately to show its progress.
    pub fn has_slow_job(&self) -> bool {
        jobs::is_any_at_work() && !jobs::is_any_young()
    }

    /// Whether a job is at work, even one that has been cancelled and has not yet stopped.
    pub fn is_at_work(&self) -> bool {
        jobs::is_any_at_work()
    }
}
