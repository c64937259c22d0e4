//! What each command does.

use egui::{Context, ViewportCommand};

use super::dialogs::{Dialog, ExportDialog, Help, NewPuzzle};
use super::files::{FileTask, PathPurpose, PuzzleSource};
use super::tab::Origin;
use super::{App, Command, library, screen};
use crate::document::Format;
use crate::engine::{Message, msg};
use crate::puzzles::view::Mode;
use crate::ui::Transport;

impl App {
    pub(super) fn is_enabled(&self, command: &Command) -> bool {
        let (tab, is_busy) = (self.tab(), self.work.is_some());
        match command {
            Command::Open | Command::Save | Command::SaveAs | Command::SavePuzzleOnly => !is_busy,
            Command::New | Command::Export | Command::ExportText(_) | Command::Booklet => !is_busy,
            Command::Undo => tab.can_step(false),
            Command::Redo => tab.can_step(true),
            Command::Transport(Transport::Unfold) | Command::CopyAnswer => {
                tab.run.is_some() && tab.mode == Mode::Watch
            }
            Command::Restart | Command::Checkpoint => {
                tab.mode == Mode::Play && !tab.document.progress.sheet.is_empty()
            }
            _ => true,
        }
    }

    pub(super) fn perform(&mut self, command: Command, ctx: &Context) {
        if !self.is_enabled(&command) {
            return;
        }
        let kind = self.settings.tab;
        match command {
            Command::New => self.dialog = Some(Dialog::New(NewPuzzle::default())),
            Command::Open => self.pick(PathPurpose::Open, ctx),
            Command::OpenFile(path) => {
                self.tasks.push_back(FileTask::Read(PuzzleSource::Files(vec![path])))
            }
            Command::OpenBundled(entry) => {
                self.tasks.push_back(FileTask::Replace(self.shelf.open(entry).into()))
            }
            Command::Next => self.perform(self.next_puzzle(), ctx),
            Command::Save => self.save(kind, ctx),
            Command::SaveAs => self.pick(PathPurpose::Save(kind), ctx),
            Command::SavePuzzleOnly => self.export_text(Format::Ron, ctx),
            Command::ExportText(format) => self.export_text(format, ctx),
            Command::Export => self.dialog = Some(Dialog::Export(ExportDialog::of_open_puzzle())),
            Command::Booklet => self.dialog = Some(Dialog::Export(ExportDialog::of_booklet())),
            Command::Quit => self.quit(),
            Command::Undo => self.tab_mut().step(false),
            Command::Redo => self.tab_mut().step(true),
            Command::Copy(format) => match self.text_for_sharing(format) {
                Ok(text) => {
                    self.copy(text.trim_end().into(), msg!("copied", format = format.title()), ctx)
                }
                Err(problem) => self.tasks.push_back(FileTask::Tell(problem.message())),
            },
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Pasted(text) => self.tasks.push_back(FileTask::Read(PuzzleSource::Text(text))),
            Command::Tab(kind) => self.settings.tab = kind,
            Command::Mode(mode) => self.tab_mut().mode = mode,
            Command::Library if screen::has_room_for_library(ctx) => {
                self.settings.show_library ^= true
            }
            Command::Library => self.dialog = Some(Dialog::Library),
            Command::ZoomIn => self.settings.step_zoom(true),
            Command::ZoomOut => self.settings.step_zoom(false),
            Command::ZoomReset => self.settings.zoom = 1.0,
            Command::Solve => self.solve(ctx),
            Command::Method(method) => {
                let tab = self.tab_mut();
                (tab.method, tab.run) = (method, None);
                self.solve(ctx);
            }
            Command::Transport(transport) => self.tab_mut().transport(transport, ctx),
            Command::Faster => self.settings.step_speed(true),
            Command::Slower => self.settings.step_speed(false),
            Command::CopyAnswer => {
                if let Some(answer) =
                    self.tab().run.as_ref().and_then(|run| run.whole_trace().answer())
                {
                    self.copy(answer, msg!("copied-answer"), ctx);
                }
            }
            Command::Ask(ask) => {
                let tab = self.tab_mut();
                (tab.mode, tab.clock.is_paused, tab.asked) = (Mode::Play, false, Some(ask));
            }
            Command::Restart => self.tab_mut().go_back_to(None),
            Command::Checkpoint => self.tab_mut().set_checkpoint(),
            Command::Help(topic) => self.dialog = Some(Dialog::Help(Help::new(topic, kind))),
        }
    }

    fn solve(&mut self, ctx: &Context) {
        let tab = self.tab_mut();
        if let Some(run) = &mut tab.run {
            run.rewind();
        }
        tab.transport(Transport::PlayPause, ctx);
    }

    fn copy(&mut self, text: String, done: Message, ctx: &Context) {
        ctx.copy_text(text);
        self.toast = Some((done, None));
    }

    /// The next bundled puzzle that is not solved yet, or else a new one.
    fn next_puzzle(&self) -> Command {
        let Origin::Bundled(open) = self.tab().origin else { return Command::New };
        let entries = library::entries(self.settings.tab).iter();
        let later = entries.clone().skip_while(|entry| entry.name != open.name).skip(1);
        let is_unsolved = |entry: &&library::BundledPuzzle| {
            self.shelf.progress(entry).is_none_or(|it| !it.solved)
        };
        later.chain(entries).find(is_unsolved).map_or(Command::New, Command::OpenBundled)
    }
}
