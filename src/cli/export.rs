//! `export`: puzzles as a picture, an animation or a PDF.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::{CommandError, Console, Inputs, Timeout, TypedNumber, each_entry, named, number};
use crate::document::{self, Collection, Document, ExportContents, ExportFormat, Paper, Rendering};
use crate::document::{Format, FrontMatter, MOST_VARIANTS, PER_PAGE};
use crate::engine::{Control, Language, Message, Problem, msg};
use crate::library;

/// The most files that one command writes.
const MOST_PICTURES: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Output {
    Drawn(ExportFormat),
    /// All the puzzles as one RON file.
    Collection,
}

/// Every output. Where several share an extension, the extension stands for the first of them.
const OUTPUTS: [Output; 8] = [
    Output::Drawn(ExportFormat::Svg),
    Output::Drawn(ExportFormat::Png),
    Output::Drawn(ExportFormat::Gif),
    Output::Drawn(ExportFormat::Pdf),
    Output::Drawn(ExportFormat::WorkedPdf),
    Output::Drawn(ExportFormat::Booklet),
    Output::Drawn(ExportFormat::Worksheet),
    Output::Collection,
];

#[derive(Args)]
pub(super) struct Export {
    /// The file to write; - is standard output. Pictures of a file of several puzzles are numbered
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    out: PathBuf,
    /// What to make [default: from the extension of --out]
    #[arg(long, value_name = "OUTPUT", value_parser = named(&OUTPUTS, output_name))]
    to: Option<Output>,
    /// The title of a booklet, a worksheet or a collection [default: the file's, if there is only one]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Who put the collection together (booklet, collection) [default: the file's, if there is only one]
    #[arg(long, value_name = "NAME")]
    editor: Option<String>,
    /// The text before the puzzles (booklet, collection) [default: the file's, if there is only one]
    #[arg(long, value_name = "TEXT")]
    introduction: Option<String>,
    /// Put each section's puzzles in order from the easiest (any PDF, collection)
    #[arg(long)]
    sort_by_grade: bool,
    /// Draw the result rather than the puzzle (svg, png)
    #[arg(long)]
    solved: bool,
    /// Use the dark theme (svg, png, gif)
    #[arg(long)]
    dark: bool,
    /// The way to solve it, where the kind of puzzle has several
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    /// The size of the paper (any PDF) [default: a4]
    #[arg(long, value_parser = named(&[Paper::A4, Paper::Letter], paper_name))]
    paper: Option<Paper>,
    /// How many puzzles go on a page: 1, 2, 4 or 6 (pdf, booklet) [default: 1; in a booklet 4]
    #[arg(long, value_name = "N", value_parser = per_page, allow_hyphen_values = true)]
    per_page: Option<u8>,
    /// Leave the rules out (any PDF)
    #[arg(long)]
    no_rules: bool,
    /// Put the solutions at the back (pdf)
    #[arg(long)]
    solutions: bool,
    /// Add a page of first hints (pdf, booklet)
    #[arg(long)]
    hints: bool,
    /// Print a QR code beside each Skyscrapers puzzle, to play it in a browser (pdf, booklet)
    #[arg(long)]
    qr: bool,
    /// How many variants to make; the first has the puzzles themselves (worksheet) [default: 1]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    variants: Option<TypedNumber>,
    /// The same seed gives the same variants (worksheet) [default: a new one]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<TypedNumber>,
    /// Give each row of asteroids a table for its stack (worksheet)
    #[arg(long)]
    stack_table: bool,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    inputs: Inputs,
}

fn output_name(output: Output) -> &'static str {
    match output {
        Output::Drawn(ExportFormat::WorkedPdf) => "worked-pdf",
        Output::Drawn(ExportFormat::Booklet) => "booklet",
        Output::Drawn(ExportFormat::Worksheet) => "worksheet",
        Output::Drawn(format) => format.extension(),
        Output::Collection => "collection",
    }
}

fn output_extension(output: Output) -> &'static str {
    match output {
        Output::Drawn(format) => format.extension(),
        Output::Collection => Format::Ron.extension(),
    }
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
        let output = self.output()?;
        let rendering = self.rendering(output, console.language)?;
        // Reading and drawing may both be long, so what is known before each is checked before it.
        self.check_is_no_input(&self.out)?;
        document::check_extension(&self.out, output_extension(output))?;
        self.check_target(output, 0, |_| true)?;
        let (mut front, mut documents) = (FrontMatter::default(), Vec::new());
        self.inputs.each_file(console, false, |console, file, collection| {
            if self.inputs.is_one_file() {
                if collection.entries.len() > 1 && !rendering.output.is_paper() {
                    return self.numbered_pictures(console, file, collection, rendering);
                }
                front = collection.front_matter();
            }
            each_entry(console, false, file, collection, |_, _, document| {
                let title = library::title_of(document, rendering.language);
                documents.push(Document { title, ..self.with_method(document)? });
                Ok(())
            })
        })?;
        if documents.is_empty() {
            // Each puzzle has had its own picture, or its own refusal.
            return Ok(());
        }
        let given = [&self.title, &self.editor, &self.introduction];
        for (text, given) in front.texts_mut().into_iter().zip(given) {
            given.iter().for_each(|given| text.clone_from(given));
        }
        let mut contents = ExportContents { front, documents };
        if self.sort_by_grade {
            self.timeout.limit(|control| contents.sort_by_grade(control))?;
        }
        self.check_target(output, console.failures, |old| keeps_all_of(&contents, old))?;
        let (bytes, warnings) = self.timeout.limit(|control| match output {
            Output::Drawn(_) => {
                contents.render(&rendering, control).map(|it| (it.bytes, it.warnings))
            }
            Output::Collection => collected(contents, control),
        })?;
        warnings.iter().for_each(|warning| console.warn(&self.out.to_string_lossy(), warning));
        match self.is_to_file() {
            true if output == Output::Collection => Ok(document::write_safely(&self.out, &bytes)?),
            true => Ok(document::write_export(&self.out, &bytes, console.failures)?),
            false => Ok(console.out.write_all(&bytes)?),
        }
    }

    /// The document with the method of `--method`, if that is given, in place of its own.
    fn with_method(&self, document: &Document) -> Result<Document, Problem> {
        let named = self.method.as_deref().map(|name| document.puzzle.method_index(Some(name)));
        Ok(Document { method: named.transpose()?.or(document.method), ..document.clone() })
    }

    /// Refuses an `--out` whose file must stay, given how many puzzles are `missing` and whether
    /// all of an earlier collection `is_kept`.
    fn check_target(
        &self,
        output: Output,
        missing: usize,
        is_kept: impl Fn(&Collection) -> bool,
    ) -> Result<(), Problem> {
        match output {
            _ if !self.is_to_file() => Ok(()),
            Output::Drawn(_) => document::check_export_target(&self.out, missing),
            Output::Collection => document::check_collection_target(&self.out, is_kept),
        }
    }

    fn check_is_no_input(&self, path: &Path) -> Result<(), Problem> {
        match self.inputs.include(path) {
            true => Err(msg!("cli-export-over-input", path = path.display().to_string()).into()),
            false => Ok(()),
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
        rendering: Rendering,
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
        each_entry(console, false, file, collection, |console, origin, document| {
            let contents = ExportContents::from(self.with_method(document)?);
            let path = numbered(&self.out, origin.index.unwrap_or(1), count);
            self.check_is_no_input(&path)?;
            document::check_export_target(&path, 0)?;
            let picture = self.timeout.limit(|control| contents.render(&rendering, control))?;
            picture
                .warnings
                .iter()
                .for_each(|warning| console.warn(&path.to_string_lossy(), warning));
            document::write_export(&path, &picture.bytes, 0)?;
            paths.push(path);
            Ok(())
        })?;
        // The names are printed last, so that a closed pipe does not cut the work short.
        Ok(paths.iter().try_for_each(|path| writeln!(console.out, "{}", path.display()))?)
    }

    /// The output that `--to` or the extension of `--out` asks for. Fails if there is none, or if
    /// an option does not apply to it.
    fn output(&self) -> Result<Output, Problem> {
        use ExportFormat::{Booklet, Gif, Pdf, Png, Svg, WorkedPdf, Worksheet};
        let extension = self.out.extension().unwrap_or_default();
        let has_extension = |output: &Output| match output {
            Output::Drawn(format) => extension.eq_ignore_ascii_case(format.extension()),
            // A puzzle's own file, named by mistake, must not be replaced by a collection unasked.
            Output::Collection => false,
        };
        let by_extension = OUTPUTS.into_iter().find(has_extension);
        let output = self.to.or(by_extension).ok_or(msg!("cli-export-which-output"))?;
        let any_pdf = &[Pdf, WorkedPdf, Booklet, Worksheet];
        let is_drawn = output != Output::Collection;
        let options: [(_, _, &[_]); 15] = [
            ("--solved", self.solved, &[Svg, Png]),
            ("--dark", self.dark, &[Svg, Png, Gif]),
            ("--paper", self.paper.is_some(), any_pdf),
            ("--no-rules", self.no_rules, any_pdf),
            ("--per-page", self.per_page.is_some(), &[Pdf, Booklet]),
            ("--solutions", self.solutions, &[Pdf, Booklet]),
            ("--qr", self.qr, &[Pdf, Booklet]),
            ("--hints", self.hints, &[Pdf, Booklet]),
            ("--title", self.title.is_some() && is_drawn, &[Pdf, Booklet, Worksheet]),
            ("--editor", self.editor.is_some() && is_drawn, &[Booklet]),
            ("--introduction", self.introduction.is_some() && is_drawn, &[Booklet]),
            ("--sort-by-grade", self.sort_by_grade && is_drawn, any_pdf),
            ("--variants", self.variants.is_some(), &[Worksheet]),
            ("--seed", self.seed.is_some(), &[Worksheet]),
            ("--stack-table", self.stack_table, &[Worksheet]),
        ];
        let applies = |formats: &[_]| formats.iter().any(|&it| output == Output::Drawn(it));
        match options.into_iter().find(|&(_, is_given, formats)| is_given && !applies(formats)) {
            Some((option, ..)) => {
                Err(msg!("cli-export-misplaced", option = option, output = output_name(output))
                    .into())
            }
            None => Ok(output),
        }
    }

    fn rendering(&self, output: Output, language: Language) -> Result<Rendering, Problem> {
        let usual = Rendering::default();
        let output = if let Output::Drawn(format) = output { format } else { usual.output };
        let variants = self.variants.as_ref().map(|it| it.within("--variants", 1..=MOST_VARIANTS));
        Ok(Rendering {
            output,
            language,
            dark: self.dark,
            solved: self.solved,
            paper: self.paper.unwrap_or(usual.paper),
            per_page: self.per_page.unwrap_or(output.usual_per_page()),
            rules: !self.no_rules,
            solutions: self.solutions,
            hints: self.hints,
            codes: self.qr,
            variants: variants.transpose()?.unwrap_or(usual.variants),
            seed: number::seed(self.seed.as_ref())?,
            working: self.stack_table,
            ..usual
        })
    }
}

/// Whether `new` has every puzzle and section of `old`, and an editor and an introduction if `old`
/// has them.
fn keeps_all_of(new: &ExportContents, old: &Collection) -> bool {
    let bare = |document: &Document| document.clone().out_of_collection();
    let puzzles = Vec::from_iter(new.documents.iter().map(bare));
    let is_kept = |old: &Document| {
        puzzles.contains(&bare(old))
            && (!old.begins_section() || new.documents.iter().any(|it| it.section == old.section))
    };
    let texts = [(&old.editor, &new.front.editor), (&old.introduction, &new.front.introduction)];
    old.documents().all(is_kept) && texts.iter().all(|(old, new)| old.is_empty() || !new.is_empty())
}

/// The documents as a RON collection without any player's work, and a warning for each puzzle that
/// is unsound or repeats another.
fn collected(
    contents: ExportContents,
    control: &Control,
) -> Result<(Vec<u8>, Vec<Message>), Problem> {
    let ExportContents { front, documents } = contents;
    let warnings = document::review(&documents, control)?;
    let unplayed = documents.into_iter().map(Document::puzzle_only);
    Ok((front.over(unplayed.collect()).to_ron()?.into_bytes(), warnings))
}

/// `path` with `index` added to its name, such as `board-07.png` for `board.png`. The index is
/// padded to the width of `count`, so that the names sort.
fn numbered(path: &Path, index: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{index:0width$}", width = count.to_string().len()));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}
