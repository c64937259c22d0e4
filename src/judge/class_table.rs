//! The verdicts on a folder of programs, as they are shown, stored and written for a spreadsheet.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Files, Finding, Program, ProgramVerdict, folder};
use crate::engine::{Control, Language, Message, Problem, msg};

const VERSION: u32 = 1;
/// The most files that are named in the note about files that are not programs.
const MOST_NAMED: usize = 8;
const HEADINGS: [&str; 6] =
    ["table-file", "table-verdict", "table-input", "table-slip", "table-expected", "table-got"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ClassTable {
    version: u32,
    pub(crate) folder: String,
    pub(crate) rows: Vec<Row>,
    /// The names of the first few files that are not programs, and how many such files there are.
    others: (Vec<String>, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    /// The program's path within the folder.
    pub(crate) name: String,
    /// The result of the check; `None` until the program has been checked.
    pub(crate) finding: Option<Finding>,
    /// The fingerprint of the file that the finding is about, in a table that is stored.
    pub(crate) fingerprint: Option<String>,
    /// The program's full path. It is not stored, since a name need not be Unicode, so a stored
    /// table lists its folder anew before it goes on.
    #[serde(skip)]
    pub(crate) path: PathBuf,
    /// Whether its finding has been dropped because the file has changed since.
    #[serde(skip)]
    pub(crate) is_outdated: bool,
}

impl ClassTable {
    pub(crate) fn of(folder: &Path, control: &Control) -> Result<Self, Problem> {
        let listing = folder::list(folder, control)?;
        let name = |path: &Path| {
            path.strip_prefix(folder)
                .unwrap_or(path)
                .display()
                .to_string()
                .replace(char::is_control, " ")
        };
        let row = |(path, obstacle): (PathBuf, Option<_>)| Row {
            name: name(&path),
            fingerprint: None,
            is_outdated: false,
            finding: obstacle.map(|it| ProgramVerdict::NotChecked(it).into()),
            path,
        };
        let others = (
            listing.others.iter().take(MOST_NAMED).map(|it| name(it)).collect(),
            listing.others.len(),
        );
        let (folder, rows) =
            (folder.display().to_string(), listing.programs.into_iter().map(row).collect());
        Ok(Self { version: VERSION, folder, rows, others })
    }

    /// Takes over an earlier row's verdict, if its file is unchanged. A file that could not be
    /// checked is tried again, since the obstacle may have been mended.
    pub(crate) fn keep_verdict(&mut self, earlier: Row) {
        let is_same = |it: &&mut Row| {
            it.name == earlier.name
                && it.fingerprint.is_some()
                && it.fingerprint == earlier.fingerprint
        };
        if let Some(row) = self.rows.iter_mut().find(is_same) {
            row.finding =
                earlier.finding.filter(|it| !matches!(it.verdict, ProgramVerdict::NotChecked(_)));
        }
    }

    /// Where a row's file is. A stored table knows that only by the row's name.
    pub(crate) fn path_of(&self, row: &Row) -> PathBuf {
        let is_stored = row.path.as_os_str().is_empty();
        if is_stored { Path::new(&self.folder).join(&row.name) } else { row.path.clone() }
    }

    /// The index of the first row that has no finding yet.
    pub(crate) fn next(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.finding.is_none())
    }

    pub(crate) fn findings(&self) -> impl Iterator<Item = (&str, &Finding)> {
        self.rows.iter().filter_map(|row| Some((&*row.name, row.finding.as_ref()?)))
    }

    pub(crate) fn score(&self) -> Message {
        let count = |name| self.findings().filter(|it| it.1.name() == name).count();
        let (passed, unchecked, done) =
            (count("passed"), count("not-checked"), self.findings().count());
        let (failed, waiting) = (done - passed - unchecked, self.rows.len() - done);
        msg!(
            "table-score",
            passed = passed,
            failed = failed,
            unchecked = unchecked,
            waiting = waiting
        )
    }

    pub(crate) fn about_other_files(&self) -> Option<Message> {
        let (named, count) = &self.others;
        let names = named.join(", ") + if *count > named.len() { ", …" } else { "" };
        (*count > 0).then(|| msg!("table-other-files", count = *count, names = names))
    }

    /// The headings of the columns. The window shows only the first few.
    pub(crate) fn headings(language: Language) -> [String; 6] {
        HEADINGS.map(|id| language.say(&msg!(id)))
    }

    /// The table as CSV for Excel, which needs the byte order mark to read UTF-8, and in Russian
    /// expects semicolons.
    pub(crate) fn to_csv(&self, language: Language) -> String {
        format!(
            "\u{feff}{}",
            self.delimited(language, if language == Language::Russian { b';' } else { b',' })
        )
    }

    pub(crate) fn delimited(&self, language: Language, delimiter: u8) -> String {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        for cells in [Self::headings(language)]
            .into_iter()
            .chain(self.rows.iter().map(|it| it.cells(language)))
        {
            writer.write_record(cells.map(kept_as_text)).expect("a list takes any record");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("a list takes any record")).into()
    }
}

impl Row {
    pub(crate) fn program(&self, files: Files) -> Program {
        Program::Source(self.path.clone(), files)
    }

    /// The row's cells in the order of the table's headings, each on one line.
    pub(crate) fn cells(&self, language: Language) -> [String; 6] {
        let finding = self.finding.as_ref();
        let waiting = if self.is_outdated { "table-outdated" } else { "table-waiting" };
        let verdict = language.say(&finding.map_or(msg!(waiting), Finding::title));
        let gist = finding.and_then(Finding::gist).map(|it| language.say(&it)).unwrap_or_default();
        let [input, expected, got] =
            finding.and_then(Finding::failure).map(|it| it.in_one_line()).unwrap_or_default();
        [self.name.clone(), verdict, input, gist, expected, got]
            .map(|it| it.replace(char::is_control, " "))
    }
}

/// Puts an apostrophe before a cell that a spreadsheet would otherwise take for a formula.
fn kept_as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
