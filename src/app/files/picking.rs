//! Asking for a path, in a native dialog where one can be shown.

use std::path::{Path, PathBuf};

use super::losses::OverwriteCheck;
use super::native::NativeDialogs;
use super::path_request::PathRequest;
use super::{
    FileActivity, FileEvent, FileFlows, FileOutcome, PendingExport, Question, file_name,
    is_same_file,
};
use crate::app::store::Settings;
use crate::app::tab::{Origin, Tab, Tabs};
use crate::document::Format;
use crate::engine::msg;
use crate::judge::source_extensions;
use crate::puzzles::Kind;
use crate::ui::{tr, widgets};

const PUZZLE_EXTENSIONS: [&str; 13] = [
    "ron", "txt", "md", "json", "jsonl", "sav", "sgtp", "csv", "tsv", "png", "jpg", "jpeg", "webp",
];

/// What a path is wanted for.
pub(crate) enum PathPurpose {
    Open,
    /// Adding files to the collection that is being built.
    Collect,
    Save(Kind),
    Export(PendingExport),
    Program {
        is_folder: bool,
    },
    /// Opening a program in the editor.
    OpenProgram,
    /// Saving the editor's program, which has this name.
    SaveProgram(String),
}

impl PathPurpose {
    /// The extension of the file to be written, if one is to be.
    pub(crate) fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::Collect | Self::Program { .. } | Self::OpenProgram => None,
            Self::SaveProgram(name) => {
                let own = Path::new(name).extension()?;
                source_extensions().find(|it| own.eq_ignore_ascii_case(it))
            }
            Self::Save(_) => Some("ron"),
            Self::Export(export) => Some(export.extension),
        }
    }

    fn request(&self, tabs: &Tabs, settings: &Settings) -> PathRequest {
        let tab = if let Self::Save(kind) = self { &tabs[*kind] } else { tabs.front() };
        let title = match self {
            Self::Open | Self::Collect => tr!("pick-open"),
            Self::Save(_) => tr!("pick-save"),
            Self::Export(export) if export.extension == Format::Ron.extension() => tr!("pick-save"),
            Self::Export(_) => tr!("pick-export"),
            Self::Program { is_folder } => tr!("pick-program", is_folder = *is_folder),
            Self::OpenProgram => tr!("pick-program", is_folder = false),
            Self::SaveProgram(_) => tr!("pick-save-program"),
        };
        let is_folder = matches!(self, Self::Program { is_folder: true });
        let filters = match self.extension() {
            Some(extension) => vec![(extension.to_uppercase(), vec![extension])],
            None if is_folder => Vec::new(),
            None if matches!(self, Self::Program { .. } | Self::OpenProgram) => {
                vec![(tr!("filter-programs"), source_extensions().collect())]
            }
            None if matches!(self, Self::Open) && tab.kind().judge().is_some() => vec![
                (
                    tr!("filter-puzzles-and-programs"),
                    PUZZLE_EXTENSIONS.into_iter().chain(source_extensions()).collect(),
                ),
                (tr!("filter-all"), vec!["*"]),
            ],
            None => vec![
                (tr!("filter-puzzles"), PUZZLE_EXTENSIONS.into()),
                (tr!("filter-all"), vec!["*"]),
            ],
        };
        let folder = self.starting_folder(tab, settings);
        let save_as = self.suggested_name(tab, &folder);
        PathRequest { title, folder, save_as, is_folder, filters }
    }

    fn starting_folder(&self, tab: &Tab, settings: &Settings) -> PathBuf {
        let own = tab.origin().path().and_then(Path::parent).filter(|_| self.extension().is_some());
        let folder = own.or(settings.folder.as_deref()).filter(|folder| folder.is_dir());
        folder.map(Path::to_owned).or_else(std::env::home_dir).unwrap_or_default()
    }

    /// The file name to offer. It is never one that exists, since even a picture may hold a puzzle.
    fn suggested_name(&self, tab: &Tab, folder: &Path) -> Option<String> {
        let extension = self.extension()?;
        let stem = match self {
            Self::Export(PendingExport { stem: Some(stem), .. }) => widgets::one_line(stem),
            Self::SaveProgram(name) => Path::new(name).file_stem()?.to_string_lossy().into(),
            _ => tab.file_stem(),
        };
        let stem = stem.replace(|symbol| "/\\:*?\"<>|".contains(symbol), "-");
        // Most systems allow a name 255 bytes, and a leading dot would hide the file.
        let stem = stem[..stem.floor_char_boundary(200)].trim_start_matches('.');
        let mark = tr!("file-copy-mark");
        let name = |copy: usize| match copy {
            0 => format!("{stem}.{extension}"),
            1 => format!("{stem}-{mark}.{extension}"),
            _ => format!("{stem}-{mark}-{copy}.{extension}"),
        };
        (0..).map(name).find(|name| !folder.join(name).exists())
    }

    /// Whether writing there would lose a file that a tab has open.
    fn would_overwrite_open(&self, path: &Path, tabs: &Tabs) -> bool {
        let is_this = |other: &Path| is_same_file(path, other);
        tabs.iter().any(|tab| match tab.origin() {
            Origin::Imported(source) => is_this(source),
            Origin::File(own, _) => {
                is_this(own) && !matches!(self, Self::Save(kind) if *kind == tab.kind())
            }
            Origin::Fresh | Origin::Game(_) | Origin::Bundled(_) => false,
        })
    }
}

impl FileFlows {
    pub(crate) fn use_native_dialogs(&mut self, dialogs: NativeDialogs) {
        self.native_dialogs = Some(dialogs);
    }

    pub(crate) fn pick(&mut self, purpose: PathPurpose, tabs: &Tabs, settings: &Settings) {
        let request = purpose.request(tabs, settings);
        let Some(dialogs) = &self.native_dialogs else { return self.ask_to_type(purpose, request) };
        let wait = dialogs.show(request);
        self.start(FileActivity::Picking, move |control| FileOutcome::Picked(wait(control)));
        self.picking = Some(purpose);
    }

    fn ask_to_type(&mut self, purpose: PathPurpose, request: PathRequest) {
        self.ask(Question::TypePath(purpose, request.suggested_path().display().to_string()));
    }

    /// Whether a native dialog is open.
    pub(crate) fn is_picking(&self) -> bool {
        self.picking.is_some()
    }

    /// Closes the native dialog, if one is open, and gives what it was for.
    pub(super) fn stop_picking(&mut self) -> Option<PathPurpose> {
        let purpose = self.picking.take()?;
        self.job = None;
        self.native_dialogs.iter().for_each(NativeDialogs::close);
        Some(purpose)
    }

    pub(crate) fn cancel_picking(&mut self) {
        self.stop_picking();
        self.give_up();
    }

    pub(crate) fn type_path_instead(&mut self, tabs: &Tabs, settings: &Settings) {
        if let Some(purpose) = self.stop_picking() {
            let request = purpose.request(tabs, settings);
            self.ask_to_type(purpose, request);
        }
    }

    /// Goes on with the paths that the user chose; none means Cancel. `is_confirmed` if the user has
    /// already agreed to replace a file of that name.
    pub(super) fn picked(
        &mut self,
        purpose: PathPurpose,
        mut paths: Vec<PathBuf>,
        is_confirmed: bool,
        tabs: &Tabs,
        settings: &mut Settings,
    ) {
        if matches!(purpose, PathPurpose::Program { .. }) {
            return self.events.extend(paths.pop().map(FileEvent::PickedProgram));
        }
        if matches!(purpose, PathPurpose::OpenProgram) {
            return self.events.extend(paths.pop().map(FileEvent::OpenProgram));
        }
        if matches!(purpose, PathPurpose::Collect) {
            return self.events.push_back(FileEvent::PickedPuzzles(paths));
        }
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
            PathPurpose::Save(kind) => match tabs[kind].origin() {
                Origin::File(own, _) if is_same_file(own, &path) => {
                    self.write(&tabs[kind], path, OverwriteCheck::Comments)
                }
                _ => self.write(&tabs[kind], path, OverwriteCheck::None),
            },
            PathPurpose::Export(export) => {
                settings.folder = path.parent().map(Into::into);
                self.export(export, path);
            }
            PathPurpose::SaveProgram(_) => {
                settings.folder = path.parent().map(Into::into);
                self.events.push_back(FileEvent::SaveProgram(path));
            }
            PathPurpose::Open
            | PathPurpose::Collect
            | PathPurpose::Program { .. }
            | PathPurpose::OpenProgram => {}
        }
    }
}

/// The path with this extension, which some dialogs do not add.
fn ending_in(extension: &str, path: PathBuf) -> PathBuf {
    let has_it = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    if has_it { path } else { path.with_added_extension(extension) }
}
