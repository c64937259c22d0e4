//! The fields that say what is to be checked: a source file, a folder of them or a command.

use std::path::{Path, PathBuf};

use egui::{Align, Layout, Response, Ui};

use crate::app::files::typed_path;
use crate::contract::Signature;
use crate::engine::{Argument, Message, Tone, msg};
use crate::judge::{Program, can_shut_off_files, language_names, unprotected};
use crate::scene::Icon;
use crate::ui::tokens::CONTROL_HEIGHT;
use crate::ui::{text, tr, widgets};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    File,
    Folder,
    Command,
}

/// What the user has asked to be run.
#[derive(Clone, PartialEq)]
pub(super) enum CheckRequest {
    File(PathBuf),
    Folder(PathBuf),
    Command(Program),
}

pub(super) struct SubjectForm {
    pub(super) subject: Subject,
    /// What is typed for each subject.
    typed: [String; 3],
}

impl SubjectForm {
    /// A form that asks for a file, or that has the folder of an earlier check filled in.
    pub(super) fn new(folder: Option<String>) -> Self {
        let subject = if folder.is_some() { Subject::Folder } else { Subject::File };
        Self { subject, typed: [String::new(), folder.unwrap_or_default(), String::new()] }
    }

    pub(super) fn fill_in(&mut self, subject: Subject, path: &Path) {
        self.typed[subject as usize] = path.display().to_string();
        self.subject = subject;
    }

    pub(super) fn typed(&self) -> &str {
        &self.typed[self.subject as usize]
    }

    /// Draws the choice of subject, and returns whether it has changed.
    pub(super) fn show_subjects(&mut self, ui: &mut Ui) -> bool {
        let names = ["checker-file", "checker-folder", "checker-command"];
        let subjects = [Subject::File, Subject::Folder, Subject::Command]
            .map(|it| (it, tr!(names[it as usize])));
        widgets::segmented(ui, ui.available_width().min(420.0), &mut self.subject, &subjects)
    }

    /// Draws the field for the path or the command. Also returns whether Browse was clicked.
    pub(super) fn show_field(&mut self, ui: &mut Ui) -> (Response, bool) {
        let is_path = self.subject != Subject::Command;
        let size = egui::vec2(ui.available_width(), CONTROL_HEIGHT);
        let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            let browse = widgets::button(tr!("checker-browse")).icon(Icon::Folder).small();
            let browses = is_path && ui.add(browse).clicked();
            let example = tr!("checker-example", subject = self.subject as usize);
            let field = widgets::text_field(&mut self.typed[self.subject as usize], example, None);
            let name = tr!(if is_path { "path" } else { "checker-command" });
            (ui.add(field).accessible_name(name), browses)
        });
        row.inner
    }

    /// Says what is taken and how it is run.
    pub(super) fn introduce(&self, ui: &mut Ui, signature: Signature) {
        let about = ["checker-about-file", "checker-about-folder", "checker-about-command"];
        let languages = Argument::one_of(language_names());
        ui.label(tr!(
            about[self.subject as usize],
            languages = languages,
            method = signature.method
        ));
        ui.label(tr!("checker-about-input", has_numbers = signature.has_numbers));
        text::note(ui, tr!("checker-idle"));
        match self.subject {
            Subject::Command => text::verdict(ui, Tone::Doubtful, &msg!("checker-rights")),
            _ if can_shut_off_files() => text::note(ui, tr!("checker-confined")),
            _ => text::verdict(ui, Tone::Doubtful, &unprotected()),
        };
    }

    pub(super) fn request(&self) -> Result<CheckRequest, Message> {
        let typed = self.typed().trim();
        let path = std::path::absolute(typed_path(typed)).map_err(|_| msg!("checker-nothing"))?;
        Ok(match self.subject {
            Subject::Command => CheckRequest::Command(command(typed)?),
            _ if path.is_dir() || self.subject == Subject::Folder && !path.exists() => {
                CheckRequest::Folder(path)
            }
            _ => CheckRequest::File(path),
        })
    }
}

/// Splits a typed command into words, which quotes keep together.
/// Nothing else is special, since no shell sees them.
fn command(typed: &str) -> Result<Program, Message> {
    // On Windows a backslash is a part of a path.
    let typed = if cfg!(windows) { typed.replace('\\', "\\\\") } else { typed.to_owned() };
    let words =
        shlex::split(&typed).filter(|words| !words.is_empty()).ok_or(msg!("checker-open-quote"))?;
    Ok(Program::Command(words.into_iter().map(Into::into).collect()))
}
