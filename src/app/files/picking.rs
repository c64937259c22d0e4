//! Asking for a path, in a native dialog where one can be shown.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::Context;
use rfd::AsyncFileDialog;

use super::{FileActivity, FileOutcome, FileTask, PuzzleSource, file_name};
use crate::app::App;
use crate::app::dialogs::Question;
use crate::app::tab::Origin;
use crate::engine::{Control, Problem, msg};
use crate::puzzles::Kind;
use crate::ui::tr;

/// rfd answers a dialog that could not be shown like a Cancel, but sooner than anyone can click.
const QUICKEST_CANCEL: Duration = Duration::from_millis(350);

/// Makes the bytes of an exported file, in a job.
pub(crate) type MakeBytes = Box<dyn FnOnce(&Control) -> Result<Vec<u8>, Problem> + Send>;

pub(crate) enum PathPurpose {
    Open,
    Save(Kind),
    Export { extension: &'static str, make: MakeBytes },
}

impl PathPurpose {
    fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save(_) => Some("ron"),
            Self::Export { extension, .. } => Some(extension),
        }
    }
}

/// Some dialogs add no extension.
fn ending_in(extension: &str, path: PathBuf) -> PathBuf {
    let has_it = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    if has_it { path } else { path.with_added_extension(extension) }
}

impl App {
    pub(crate) fn pick(&mut self, purpose: PathPurpose, ctx: &Context) {
        let tab = if let PathPurpose::Save(kind) = purpose {
            &self.tabs[kind as usize]
        } else {
            self.tab()
        };
        let own_folder = tab.origin.path().and_then(Path::parent).map(Path::to_owned);
        let folder =
            own_folder.filter(|_| purpose.extension().is_some()).or(self.settings.folder.clone());
        let folder =
            folder.filter(|it| it.is_dir()).or_else(std::env::home_dir).unwrap_or_default();
        let stem = tab
            .origin
            .path()
            .and_then(Path::file_stem)
            .map(|stem| stem.to_string_lossy().into_owned());
        let stem = stem.unwrap_or_else(|| {
            tab.name(self.language()).replace(|it| "/\\:*?\"<>|".contains(it), "-")
        });
        let name = purpose.extension().map(|extension| {
            let is_own =
                tab.origin.path().and_then(Path::extension).is_some_and(|own| own == extension);
            let is_copy = is_own && matches!(purpose, PathPurpose::Export { .. });
            format!("{stem}{}.{extension}", if is_copy { "-copy" } else { "" })
        });
        if !self.has_native_dialogs {
            let typed = folder.join(name.unwrap_or_default()).display().to_string();
            return self.ask(Question::TypePath(purpose, typed));
        }
        let dialog = AsyncFileDialog::new().set_directory(folder);
        // A dialog is made on this thread, as macOS needs, and waited for on another.
        let wait: Box<dyn FnOnce() -> Option<Vec<rfd::FileHandle>> + Send> =
            match purpose.extension().zip(name) {
                Some((extension, name)) => {
                    let dialog = dialog
                        .add_filter(extension.to_uppercase(), &[extension])
                        .set_file_name(name)
                        .save_file();
                    Box::new(move || pollster::block_on(dialog).map(|file| vec![file]))
                }
                None => {
                    let puzzles = ["ron", "txt", "json", "sav", "csv", "tsv"];
                    let dialog = dialog
                        .add_filter(tr!("filter-puzzles"), &puzzles)
                        .add_filter(tr!("filter-all"), &["*"])
                        .pick_files();
                    Box::new(move || pollster::block_on(dialog))
                }
            };
        self.start(ctx, FileActivity::Picking, move |_| {
            let (start, files) = (Instant::now(), wait());
            let files = files.or_else(|| (start.elapsed() > QUICKEST_CANCEL).then(Vec::new));
            FileOutcome::Picked(
                purpose,
                files.map(|files| files.iter().map(|file| file.path().to_owned()).collect()),
            )
        });
    }

    /// No paths is Cancel. `is_confirmed` if the user has already agreed to replace a file of that name.
    pub(crate) fn picked(
        &mut self,
        purpose: PathPurpose,
        mut paths: Vec<PathBuf>,
        is_confirmed: bool,
        ctx: &Context,
    ) {
        let Some(extension) = purpose.extension() else {
            return self
                .tasks
                .extend((!paths.is_empty()).then_some(FileTask::Read(PuzzleSource::Files(paths))));
        };
        let Some(named) = paths.pop() else { return self.give_up() };
        let path = ending_in(extension, std::path::absolute(&named).unwrap_or(named.clone()));
        let is_this = |other: &Path| {
            other.canonicalize().is_ok_and(|other| path.canonicalize().is_ok_and(|it| it == other))
        };
        let is_protected = self.tabs.iter().any(|tab| match &tab.origin {
            Origin::Imported(source) => is_this(source),
            Origin::File(own, _) => {
                is_this(own) && !matches!(purpose, PathPurpose::Save(kind) if kind == tab.kind())
            }
            _ => false,
        });
        if is_protected {
            return self.finish(
                FileOutcome::Failed(msg!("save-over-open", name = file_name(&path)).into()),
                ctx,
            );
        }
        if path.exists() && !(is_confirmed && path == named) {
            return self.ask(Question::Replace(purpose, path));
        }
        match purpose {
            PathPurpose::Save(kind) => self.write(kind, path, None, ctx),
            PathPurpose::Export { make, .. } => self.export(path, make, ctx),
            PathPurpose::Open => {}
        }
    }
}
