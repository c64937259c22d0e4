//! `export`: puzzles as a picture, an animation or a PDF.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{CommandError, Console, Inputs, named};
use crate::document::{self, ExportFormat, Paper, Rendering};
use crate::engine::{Control, Language, Problem, msg};
use crate::export::PER_PAGE;

const OUTPUTS: [ExportFormat; 5] = [
    ExportFormat::Svg,
    ExportFormat::Png,
    ExportFormat::Gif,
    ExportFormat::Pdf,
    ExportFormat::WorkedPdf,
];

#[derive(Args)]
pub(super) struct Export {
    /// The file to write; - is standard output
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
        let mut documents = Vec::new();
        self.inputs.each(console, false, |_, _, document| {
            rendering.method = document.puzzle.method_index(self.method.as_deref())?;
            documents.push(document);
            Ok(())
        })?;
        if documents.is_empty() {
            // Each file has been refused with its own reason.
            return Ok(());
        }
        let bytes = document::render(&documents, &rendering, &Control::default())?;
        if self.out.as_os_str() == "-" {
            return Ok(console.out.write_all(&bytes)?);
        }
        Ok(document::write_safely(&self.out, &bytes)?)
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
