//! What each command does.

use std::path::Path;

use egui::Context;

use super::command::Command;
use super::dialogs::{CommandList, RulesDialog, ShareDialog};
use super::files::{PathPurpose, PendingPresentation};
use super::learning::{Calendar, RecordDialog, daily};
use super::new_game::{NewGame, today};
use super::screen::{self, result_to_share};
use super::store::RecordEvent;
use super::tab::{IncomingPuzzle, Origin};
use super::{App, copying};
use crate::document::Format;
use crate::engine::{Message, msg};
use crate::puzzles::view::Mode;
use crate::ui::{Replay, Transport};

impl App {
    pub(super) fn perform(&mut self, command: Command, ctx: &Context) {
        if !command.is_enabled(self.tabs.front(), self.is_busy())
            || self.perform_on_program(&command, ctx)
        {
            return;
        }
        let tab = self.tabs.front_mut();
        let kind = tab.kind();
        let settings = self.storage.settings_mut();
        match command {
            Command::New => self.dialogs.open_new_puzzle(copying::takes(kind)),
            Command::Preset(index) => NewGame::of_preset(kind, index)
                .into_iter()
                .for_each(|game| self.games.start(ctx, game)),
            Command::Another => self.games.start(ctx, NewGame::like(tab.document().puzzle.clone())),
            Command::OpenGame(name) => {
                if let Some(game) = IncomingPuzzle::kept_game(name, &self.storage) {
                    self.files.bring_in(IncomingPuzzle { mode: Some(Mode::Play), ..game });
                }
            }
            Command::ForgetGame(name) => self.storage.forget_game(&name),
            Command::Course if self.learning.is_in_course() => self.learning.leave_course(),
            Command::Course => self.learning.open_course(None, self.storage.record()),
            Command::Practise(rule) => self.learning.open_course(Some(rule), self.storage.record()),
            Command::Daily => self.dialogs.open(Calendar::new(today())),
            Command::PlayDaily(date) => self.games.start(ctx, daily::game(date)),
            Command::Record => self.dialogs.open(RecordDialog::default()),
            Command::ClearRecord => self.storage.note(RecordEvent::Cleared),
            Command::TypeIn => self.copying.type_in(),
            Command::Open => self.pick(PathPurpose::Open),
            Command::OpenFile(path) => self.files.open_all(vec![path]),
            Command::OpenBundled(entry) => self.files.open_bundled(entry),
            Command::OpenEntry(index) => {
                // An editor that is open in another tab would hide the lesson's puzzle there.
                if self.window.is_presenting() && !self.checking.has_workbench(tab) {
                    self.checking.leave_workbenches();
                }
                self.files.open_entry(tab, index)
            }
            Command::Turn { forward } => {
                Command::turning(tab, forward).into_iter().for_each(|it| self.perform(it, ctx))
            }
            Command::Next => self.perform(self.next_puzzle(), ctx),
            Command::Save => self.files.save(kind, &self.tabs, settings),
            Command::SaveAs => self.pick(PathPurpose::Save(kind)),
            Command::SavePuzzleOnly => self.export_text(Format::Ron, ctx),
            Command::ExportText(format) => self.export_text(format, ctx),
            Command::Export => self.dialogs.open_export(tab),
            Command::Share => {
                ShareDialog::new(tab, ctx).into_iter().for_each(|it| self.dialogs.open(it))
            }
            Command::CopyLink(site, link) => {
                self.copy(link, msg!("copied", format = site.title()), ctx)
            }
            Command::Collection => self.dialogs.open_collection(&mut self.storage),
            Command::Collect => self.collect(ctx),
            Command::Quit => self.quit(),
            Command::Undo => tab.step(false),
            Command::Redo => tab.step(true),
            Command::Copy(format) => self.copy_as(format, ctx),
            Command::Paste => self.pasting.request(ctx),
            Command::PastedNothing => self.files.tell(msg!("paste-nothing")),
            Command::Pasted(text) => self.take_pasted(text, ctx),
            Command::PastedPicture(image) => self.files.open_pasted_picture(image),
            Command::Tab(kind) => self.tabs.bring_forward(kind),
            Command::Mode(mode) => tab.enter(mode),
            Command::Home => tab.is_at_home ^= true,
            Command::Menu => screen::toggle_menu(ctx),
            Command::Search => self.dialogs.open(CommandList::default()),
            Command::Theme(theme) => settings.theme = theme,
            Command::Language(language) => settings.language = language,
            Command::PlainLook => settings.aids.plain_look ^= true,
            Command::Motion => settings.motion ^= true,
            Command::Timer => settings.aids.show_timer ^= true,
            Command::Board(title) => tab.perform(title, &mut settings.aids),
            Command::Presenter if self.window.is_presenting() => self.toggle_presenter(ctx),
            Command::Presenter => match PendingPresentation::if_work_is_at_stake(&self.tabs) {
                Some(lesson) => self.files.present(lesson),
                None => self.toggle_presenter(ctx),
            },
            Command::ShowCode => settings.code.is_shown ^= true,
            Command::ByLine => settings.code.by_line ^= true,
            Command::CopyCode(text) => self.copy(text, msg!("copied-code"), ctx),
            Command::CheckProgram => self.open_checker(None),
            Command::WriteProgram | Command::OpenProgram | Command::ShowRightProgram => {}
            Command::ZoomIn => settings.step_zoom(true),
            Command::ZoomOut => settings.step_zoom(false),
            Command::ZoomReset => settings.zoom = 1.0,
            Command::Solve => tab.solve(ctx),
            Command::Method(method) => tab.solve_by(method, ctx),
            // A lesson goes on from the end of one run to the next puzzle.
            Command::Transport(step @ (Transport::Forward | Transport::Back))
                if self.window.is_presenting() && tab.is_between_puzzles(step) =>
            {
                self.perform(Command::Turn { forward: matches!(step, Transport::Forward) }, ctx)
            }
            Command::Transport(transport) => tab.transport(transport, ctx),
            Command::Faster => settings.step_speed(true),
            Command::Slower => settings.step_speed(false),
            Command::CopyAnswer => {
                let trace = tab.replay.as_ref().map(Replay::whole_trace);
                if let Some(answer) = trace.and_then(|trace| trace.answer()) {
                    self.copy(answer, msg!("copied-answer"), ctx);
                }
            }
            Command::Ask(ask) => tab.ask(ask),
            Command::Restart => tab.go_back_to(None),
            Command::Pause => tab.clock.is_paused ^= true,
            Command::Trial => tab.start_trial(),
            Command::KeepTrial => tab.end_trial(true),
            Command::DropTrial => tab.end_trial(false),
            Command::ReturnTo(index) => tab.go_back_to(Some(index)),
            Command::ForgetCheckpoint(index) => tab.forget_checkpoint(index),
            Command::Recap => tab.toggle_recap(),
            Command::CopyResult => {
                let result = result_to_share(tab, self.storage.record(), ctx);
                self.copy(result, msg!("copied-result"), ctx)
            }
            Command::Rules => self.dialogs.open(RulesDialog),
            Command::Help(topic) => self.dialogs.open_help(topic, tab),
        }
    }

    pub(super) fn toggle_presenter(&mut self, ctx: &Context) {
        self.tabs.iter_mut().filter_map(|tab| tab.replay.as_mut()).for_each(Replay::pause);
        self.window.toggle_presenting(ctx);
    }

    pub(super) fn open_checker(&mut self, path: Option<&Path>) {
        self.dialogs.close();
        self.checking.open_checker(self.tabs.front().kind(), path, &self.storage);
    }

    pub(super) fn quit(&mut self) {
        self.dialogs.close();
        self.checking.close();
        self.games.cancel();
        self.errand = Default::default();
        self.copying.go_back_to_editing();
        self.files.quit();
    }

    pub(super) fn pick(&mut self, purpose: PathPurpose) {
        self.files.pick(purpose, &self.tabs, self.storage.settings());
    }

    pub(super) fn copy(&mut self, text: String, confirmation: Message, ctx: &Context) {
        ctx.copy_text(text);
        self.notices.toast(confirmation);
    }

    /// The next puzzle of the library or of the collection that is not solved yet, or else a new one.
    fn next_puzzle(&self) -> Command {
        let tab = self.tabs.front();
        let next = match (tab.origin(), tab.bookmark()) {
            (Origin::Bundled(open), _) => {
                let mut unsolved = self.storage.library().unsolved_after(open.index);
                unsolved.find_map(|index| open.sibling_at(index)).map(Command::OpenBundled)
            }
            (_, Some(open)) => {
                open.collection.unsolved_after(open.index).next().map(Command::OpenEntry)
            }
            _ => None,
        };
        next.unwrap_or(Command::Another)
    }
}
