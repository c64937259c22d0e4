//! What commands do while the workbench is on show, and the ways into it and out of it.

use std::path::PathBuf;

use egui::Context;

use super::App;
use super::checking::{RunRequest, Workbench};
use super::command::Command;
use super::files::PathPurpose;
use crate::document::Format;
use crate::judge::is_solution_text;
use crate::puzzles::view::Mode;

impl App {
    /// Shows the workbench in the front tab.
    fn open_workbench(&mut self) -> Option<&mut Workbench> {
        let tab = self.tabs.front_mut();
        let workbench = self.checking.open_workbench(tab.kind(), &self.storage)?;
        tab.replay.iter_mut().for_each(crate::ui::Replay::pause);
        tab.enter(Mode::Watch);
        Some(workbench)
    }

    /// Opens a file in the editor, and with `run` runs it.
    pub(super) fn open_program(&mut self, ctx: &Context, path: PathBuf, run: Option<RunRequest>) {
        self.open_workbench()
            .into_iter()
            .for_each(|it| it.open_file(ctx, path.clone(), run.clone()));
    }

    /// Carries out a command that is the workbench's, or that means something else there. Returns
    /// whether it has.
    pub(super) fn perform_on_program(&mut self, command: &Command, ctx: &Context) -> bool {
        let (tab, is_presenting) = (self.tabs.front_mut(), self.window.is_presenting());
        let Some(workbench) = self.checking.workbench_mut(tab) else {
            return match command {
                Command::WriteProgram => self.open_workbench().is_some(),
                Command::Pasted(text) if is_solution_text(text) => {
                    self.open_workbench().is_some_and(|it| it.take_pasted(text))
                }
                _ => false,
            };
        };
        match command {
            Command::WriteProgram => workbench.is_open = false,
            Command::Solve => workbench.run(),
            Command::Transport(transport) => workbench.transport(*transport),
            // The header's Save stands beside the puzzle's unsaved mark, so it must clear that too.
            Command::Save if tab.is_unsaved() && workbench.is_saved() => return false,
            Command::Save if workbench.path().is_some() => {
                workbench.save(ctx, None);
                return !(tab.is_unsaved() && tab.origin().path().is_some());
            }
            Command::Save | Command::SaveAs => {
                let purpose = workbench.saving_as();
                self.pick(purpose)
            }
            Command::CheckProgram => {
                let (kind, path) = (tab.kind(), workbench.path().map(PathBuf::from));
                self.open_checker(None);
                path.into_iter().for_each(|path| self.checking.suggest(kind, &path));
            }
            Command::OpenProgram => self.pick(PathPurpose::OpenProgram),
            Command::Pasted(text) => return workbench.take_pasted(text),
            Command::Copy(Format::Ron) => {
                let text = workbench.text().into();
                self.perform(Command::CopyCode(text), ctx);
            }
            Command::ShowRightProgram => {
                let code = &mut self.storage.settings_mut().code;
                (code.is_shown, code.language) =
                    (true, workbench.language().unwrap_or(code.language));
                workbench.is_open = false;
                tab.kind().judge().into_iter().for_each(|it| tab.solve_by(it.taught_method, ctx));
            }
            Command::Presenter if !is_presenting => {
                workbench.prepare_run();
                return false;
            }
            _ => return false,
        }
        true
    }
}
