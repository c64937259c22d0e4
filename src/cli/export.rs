//! `export`: puzzles as a picture, an animation or a PDF.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::slice;

use clap::{Args, ValueHint};

use super::{CommandError, Console, Inputs, Timeout, each_entry, named};
use crate::document::{self, Collection, Document, ExportFormat, Paper, Rendering};
use crate::engine::{Language, Problem, msg};
use crate::export::PER_PAGE;
use crate::library;

/// The most files that one command writes.
const MOST_PICTURES: usize = 1000;

const OUTPUTS: [ExportFormat; 5] = [
    ExportFormat::Svg,
    ExportFormat::Png,
    ExportFormat::Gif,
    ExportFormat::Pdf,
    ExportFormat::WorkedPdf,
];

#[derive(Args)]
pub(super) struct Export {
    /// The file to write; - is standard output. Pictures of a file of several puzzles are numbered
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    out: PathBuf,
    /// What to make [default: told by the extension of --out]
    #[arg(long, value_name = "OUTPUT", value_parser = named(&OUTPUTS, output_name))]
    to: Option<ExportFormat>,
    /// Draw the result rather than the puzzle (svg, png)
    #[arg(long)]
    solved: bool,
    /// Use the dark theme (svg, png, gif)
    #[arg(long)]
    dark: bool,
    /// The way to solve it, where the kind of puzzle has several
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    /// The size of the paper (pdf, worked-pdf) [default: a4]
    #[arg(long, value_parser = named(&[Paper::A4, Paper::Letter], paper_name))]
    paper: Option<Paper>,
    /// How many puzzles go on a page: 1, 2, 4 or 6 (pdf) [default: 1]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<u8>,
    /// Leave the rules out (pdf, worked-pdf)
    #[arg(long)]
    no_rules: bool,
    /// Put the solutions at the back (pdf)
    #[arg(long)]
    solutions: bool,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    inputs: Inputs,
}

fn output_name(output: ExportFormat) -> &'static str {
    if output == ExportFormat::WorkedPdf { "worked-pdf" } else { output.extension() }
}

fn paper_name(paper: Paper) -> &'static str {
    match paper {
        Paper::A4 => "a4",
        Paper::Letter => "letter",
    }
}

fn per_page(count: &str) -> Result<u8, &'static str> {
    count.parse().ok().filter(|count| PER_PAGE.contains(count)).ok_or("expected 1, 2, 4 or 6")
}

impl Export {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        let mut rendering = self.rendering(console.language)?;
        if self.inputs.include(&self.out) {
            let path = self.out.display().to_string();
            return Err(Problem::from(msg!("cli-export-over-input", path = path)).into());
        }
        if self.is_to_file() {
            // Said before the work, which may be long.
            document::check_export_target(&self.out, 0)?;
        }
        let (mut title, mut documents) = (String::new(), Vec::new());
        self.inputs.each_file(console, false, |console, file, collection| {
            if self.inputs.is_one_file() {
                if collection.entries.len() > 1 && !rendering.output.is_paper() {
                    return self.numbered_pictures(console, file, collection, rendering);
                }
                title.clone_from(&collection.title);
            }
            each_entry(console, false, file, collection, |_, _, document| {
                rendering.method = document.puzzle.method_index(self.method.as_deref())?;
                let title = library::title_of(document, rendering.language);
                documents.push(Document { title, ..document.clone() });
                Ok(())
            })
        })?;
        if documents.is_empty() {
            // Each puzzle has had its own picture, or its own refusal.
            return Ok(());
        }
        let bytes = self
            .timeout
            .limit(|control| document::render_titled(&title, &documents, &rendering, control))?;
        match self.is_to_file() {
            true => Ok(document::write_export(&self.out, &bytes, console.failures)?),
            false => Ok(console.out.write_all(&bytes)?),
        }
    }

    fn is_to_file(&self) -> bool {
        self.out.as_os_str() != "-"
    }

    /// Writes a picture of each entry, named by its index, and prints the names.
    fn numbered_pictures(
        &self,
        console: &mut Console,
        file: &str,
        collection: &Collection,
        mut rendering: Rendering,
    ) -> Result<(), CommandError> {
        let count = collection.entries.len();
        if !self.is_to_file() {
            return Err(Problem::from(msg!("export-one-only", count = count)).into());
        }
        if count > MOST_PICTURES {
            let cause = msg!("cli-export-many-pictures", count = count, most = MOST_PICTURES);
            return Err(Problem::from(cause).into());
        }
        let mut paths = Vec::new();
        each_entry(console, false, file, collection, |_, origin, document| {
            rendering.method = document.puzzle.method_index(self.method.as_deref())?;
            let bytes = self.timeout.limit(|control| {
                document::render(slice::from_ref(document), &rendering, control)
            })?;
            let path = numbered(&self.out, origin.index.unwrap_or(1), count);
            document::write_export(&path, &bytes, 0)?;
            paths.push(path);
            Ok(())
        })?;
        // Only now, so that a reader who leaves early does not cut the work short.
        Ok(paths.iter().try_for_each(|path| writeln!(console.out, "{}", path.display()))?)
    }

    fn rendering(&self, language: Language) -> Result<Rendering, Problem> {
        let extension = self.out.extension().unwrap_or_default();
        let by_extension =
            OUTPUTS.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()));
        let output = self.to.or(by_extension).ok_or(msg!("cli-export-which-output"))?;
        let misplaced = [
            ("--solved", self.solved && !matches!(output, ExportFormat::Svg | ExportFormat::Png)),
            ("--dark", self.dark && output.is_paper()),
            ("--paper", self.paper.is_some() && !output.is_paper()),
            ("--no-rules", self.no_rules && !output.is_paper()),
            ("--per-page", self.per_page.is_some() && output != ExportFormat::Pdf),
            ("--solutions", self.solutions && output != ExportFormat::Pdf),
        ];
        if let Some((option, _)) = misplaced.into_iter().find(|&(_, misplaced)| misplaced) {
            let output = output_name(output);
            return Err(msg!("cli-export-misplaced", option = option, output = output).into());
        }
        let usual = Rendering::default();
        Ok(Rendering {
            output,
            language,
            dark: self.dark,
            solved: self.solved,
            paper: self.paper.unwrap_or(usual.paper),
            per_page: self.per_page.unwrap_or(usual.per_page),
            rules: !self.no_rules,
            solutions: self.solutions,
            ..usual
        })
    }
}

/// Such as `board-07.png` for `board.png`, with digits enough for the names to sort.
fn numbered(path: &Path, index: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{index:0width$}", width = count.to_string().len()));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
