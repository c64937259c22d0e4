//! Asking for a path, in a native dialog where one can be shown.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use super::{Export, FileActivity, FileFlows, FileOutcome, Question, file_name};
use crate::app::store::Settings;
use crate::app::tab::{Origin, Tab, Tabs};
use crate::engine::msg;
use crate::puzzles::Kind;
use crate::ui::tr;

/// rfd answers a dialog that could not be shown like a Cancel, but sooner than anyone can click.
const QUICKEST_CANCEL: Duration = Duration::from_millis(350);

/// What a path is wanted for.
pub(crate) enum PathPurpose {
    Open,
    Save(Kind),
    Export(Export),
}

impl PathPurpose {
    fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open => None,
            Self::Save(_) => Some("ron"),
            Self::Export(export) => Some(export.extension),
        }
    }

    fn starting_folder(&self, tab: &Tab, settings: &Settings) -> PathBuf {
        let own = tab.origin().path().and_then(Path::parent).filter(|_| self.extension().is_some());
        let folder = own.or(settings.folder.as_deref()).filter(|folder| folder.is_dir());
        folder.map(Path::to_owned).or_else(std::env::home_dir).unwrap_or_default()
    }

    fn suggested_name(&self, tab: &Tab) -> Option<String> {
        let extension = self.extension()?;
        let own = tab.origin().path();
        let stem = match own.and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => tab.name().replace(|symbol| "/\\:*?\"<>|".contains(symbol), "-"),
        };
        let is_own = own.and_then(Path::extension).is_some_and(|own| own == extension);
        let is_copy = is_own && matches!(self, Self::Export(_));
        Some(format!("{stem}{}.{extension}", if is_copy { "-copy" } else { "" }))
    }

    /// Whether writing there would lose a file that a tab has open.
    fn would_overwrite_open(&self, path: &Path, tabs: &Tabs) -> bool {
        let is_this = |other: &Path| {
            other.canonicalize().is_ok_and(|other| path.canonicalize().is_ok_and(|it| it == other))
        };
        tabs.iter().any(|tab| match tab.origin() {
            Origin::Imported(source) => is_this(source),
            Origin::File(own, _) => {
                is_this(own) && !matches!(self, Self::Save(kind) if *kind == tab.kind())
            }
            Origin::Fresh | Origin::Bundled(_) => false,
        })
    }
}

impl FileFlows {
    /// From now on, paths are typed.
    pub(crate) fn do_without_native_dialogs(&mut self) {
        self.has_native_dialogs = false;
    }

    pub(crate) fn pick(&mut self, purpose: PathPurpose, tabs: &Tabs, settings: &Settings) {
        let tab = if let PathPurpose::Save(kind) = purpose { &tabs[kind] } else { tabs.front() };
        let folder = purpose.starting_folder(tab, settings);
        let name = purpose.suggested_name(tab);
        if !self.has_native_dialogs {
            let typed = folder.join(name.unwrap_or_default()).display().to_string();
            return self.ask(Question::TypePath(purpose, typed));
        }
        let wait = native_dialog(folder, purpose.extension().zip(name));
        self.start(FileActivity::Picking, move |_| {
            let start = Instant::now();
            let files = wait().or_else(|| (start.elapsed() > QUICKEST_CANCEL).then(Vec::new));
            let paths = files.map(|files| files.iter().map(|file| file.path().into()).collect());
            FileOutcome::Picked(purpose, paths)
        });
    }

    /// No paths is Cancel. `is_confirmed` if the user has already agreed to replace a file of that name.
    pub(super) fn picked(
        &mut self,
        purpose: PathPurpose,
        mut paths: Vec<PathBuf>,
        is_confirmed: bool,
        tabs: &Tabs,
        settings: &mut Settings,
    ) {
        let Some(extension) = purpose.extension() else { return self.open_all(paths) };
        let Some(named) = paths.pop() else { return self.give_up() };
        let path = ending_in(extension, std::path::absolute(&named).unwrap_or(named.clone()));
        if purpose.would_overwrite_open(&path, tabs) {
            return self.fail(&msg!("save-over-open", name = file_name(&path)).into());
        }
        if path.exists() && !(is_confirmed && path == named) {
            return self.ask(Question::Replace(purpose, path));
        }
        match purpose {
            PathPurpose::Save(kind) => self.write(&tabs[kind], path, None),
            PathPurpose::Export(export) => {
                settings.folder = path.parent().map(Into::into);
                self.export(export, path);
            }
            PathPurpose::Open => {}
        }
    }
}

/// Makes the dialog on this thread, as macOS needs, and gives what waits for it on another. With an
/// extension and a name it saves, and otherwise it opens.
fn native_dialog(
    folder: PathBuf,
    save_as: Option<(&str, String)>,
) -> Box<dyn FnOnce() -> Option<Vec<FileHandle>> + Send> {
    let dialog = AsyncFileDialog::new().set_directory(folder);
    if let Some((extension, name)) = save_as {
        let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
        let chosen = dialog.set_file_name(name).save_file();
        return Box::new(move || pollster::block_on(chosen).map(|file| vec![file]));
    }
    let puzzles = ["ron", "txt", "json", "sav", "csv", "tsv"];
    let dialog = dialog.add_filter(tr!("filter-puzzles"), &puzzles);
    let chosen = dialog.add_filter(tr!("filter-all"), &["*"]).pick_files();
    Box::new(move || pollster::block_on(chosen))
}

/// Some dialogs add no extension.
fn ending_in(extension: &str, path: PathBuf) -> PathBuf {
    let has_it = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    if has_it { path } else { path.with_added_extension(extension) }
}
