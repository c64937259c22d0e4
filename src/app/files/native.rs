//! The system's own file dialog.

use std::path::PathBuf;
use std::sync::Arc;

use rfd::{AsyncFileDialog, FileHandle};

use super::path_request::PathRequest;
use super::zenity::Zenity;
#[cfg(target_os = "linux")]
use crate::app::portal::chooses_files as has_system_dialog;
use crate::engine::Control;

/// Dialogs that belong to the main window, and go when it does.
pub(crate) struct NativeDialogs {
    /// A dialog with only its parent set, which each one is cloned from.
    template: AsyncFileDialog,
    zenity: Arc<Zenity>,
}

type Choice = Box<dyn FnOnce() -> Option<Vec<FileHandle>> + Send>;

impl NativeDialogs {
    pub(crate) fn over(window: &eframe::CreationContext) -> Self {
        let template = AsyncFileDialog::new().set_parent(window);
        Self { template, zenity: Arc::new(Zenity::over(window)) }
    }

    /// Makes the dialog on this thread, as macOS needs, and gives what waits for it on another. That
    /// gives no paths for Cancel, and `None` if no dialog could be shown.
    pub(super) fn show(
        &self,
        request: PathRequest,
    ) -> impl FnOnce(&Control) -> Option<Vec<PathBuf>> + use<> {
        let (choice, zenity) = (self.choice(&request), Arc::clone(&self.zenity));
        move |control| {
            if !has_system_dialog() {
                return zenity.ask(&request, control);
            }
            Some(choice().iter().flatten().map(|file| file.path().into()).collect())
        }
    }

    fn choice(&self, request: &PathRequest) -> Choice {
        let mut dialog =
            self.template.clone().set_title(&request.title).set_directory(&request.folder);
        for (name, extensions) in request.patterns() {
            dialog = dialog.add_filter(name, &extensions);
        }
        if let Some(name) = &request.save_as {
            let chosen = dialog.set_file_name(name).save_file();
            return Box::new(move || pollster::block_on(chosen).map(|file| vec![file]));
        }
        if request.is_folder {
            let chosen = dialog.pick_folder();
            return Box::new(move || pollster::block_on(chosen).map(|folder| vec![folder]));
        }
        let chosen = dialog.pick_files();
        Box::new(move || pollster::block_on(chosen))
    }

    /// Call once the job that waits for it is cancelled.
    pub(super) fn close(&self) {
        self.zenity.close();
    }
}

#[cfg(not(target_os = "linux"))]
fn has_system_dialog() -> bool {
    true
}

#[cfg(target_os = "linux")]
#[test]
fn a_dialog_that_opens_takes_an_extension_in_any_case() {
    let filters = vec![("Puzzles".into(), vec!["jpg", "c++", "*"])];
    let (title, folder) = Default::default();
    let request = PathRequest { title, folder, save_as: None, is_folder: false, filters };
    assert_eq!(request.patterns().next().unwrap().1, ["[jJ][pP][gG]", "[cC]++", "*"]);
}
