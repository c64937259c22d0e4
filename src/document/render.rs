//! Documents as pictures and on paper, for the window and the command line alike.

use super::Document;
use crate::engine::{Control, Language, Problem, Tone, msg};
use crate::export::{self, Credits, PER_PAGE, Paper, Pdf, PuzzleCard, cancelled};
use crate::scene::{Illustrated, Palette, Scene, Stage};

/// The most puzzles in one PDF.
const MOST_PUZZLES: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ExportFormat {
    Svg,
    Png,
    /// The run, animated.
    Gif,
    /// Puzzles to solve on paper.
    #[default]
    Pdf,
    /// The run on paper, step by step.
    WorkedPdf,
}

impl ExportFormat {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pdf | Self::WorkedPdf => "pdf",
        }
    }

    pub(crate) fn is_paper(self) -> bool {
        matches!(self, Self::Pdf | Self::WorkedPdf)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rendering {
    pub(crate) output: ExportFormat,
    pub(crate) language: Language,
    /// Not for paper, which is always black on white.
    pub(crate) dark: bool,
    /// An index into the puzzle's methods. A puzzle that has fewer is solved by its first.
    pub(crate) method: usize,
    /// For SVG and PNG: the result rather than the bare puzzle.
    pub(crate) solved: bool,
    pub(crate) paper: Paper,
    /// For [`ExportFormat::Pdf`]: 1, 2, 4 or 6.
    pub(crate) per_page: u8,
    /// For both kinds of PDF.
    pub(crate) rules: bool,
    /// For [`ExportFormat::Pdf`]: solutions at the back.
    pub(crate) solutions: bool,
}

impl Default for Rendering {
    fn default() -> Self {
        Self {
            output: ExportFormat::default(),
            language: Language::default(),
            dark: false,
            method: 0,
            solved: false,
            paper: Paper::default(),
            per_page: 1,
            rules: true,
            solutions: false,
        }
    }
}

/// The bytes of the file. A PDF takes any number of documents, and a picture one.
pub(crate) fn render(
    documents: &[Document],
    rendering: &Rendering,
    control: &Control,
) -> Result<Vec<u8>, Problem> {
    render_titled("", documents, rendering, control)
}

/// The same for the documents of a collection, whose title heads the pages of a booklet.
pub(crate) fn render_titled(
    title: &str,
    documents: &[Document],
    rendering: &Rendering,
    control: &Control,
) -> Result<Vec<u8>, Problem> {
    let count = documents.len();
    let items = documents.iter().enumerate().map(|(index, document)| DocumentExport {
        document,
        number: (count > 1).then_some(index + 1),
        rendering,
        control,
    });
    let items: Vec<_> = items.collect();
    match &items[..] {
        [] => Err(msg!("export-nothing").into()),
        [item] if !rendering.output.is_paper() => item.picture(),
        _ if !rendering.output.is_paper() => Err(msg!("export-one-only", count = count).into()),
        _ if count > MOST_PUZZLES => {
            Err(msg!("export-too-many", count = count, most = MOST_PUZZLES).into())
        }
        _ => print(title.trim(), &items, rendering, control),
    }
}

fn print(
    title: &str,
    items: &[DocumentExport],
    rendering: &Rendering,
    control: &Control,
) -> Result<Vec<u8>, Problem> {
    let mut pdf = Pdf::new(rendering.paper);
    if rendering.output == ExportFormat::WorkedPdf {
        for (index, item) in items.iter().enumerate() {
            let progress =
                |share| control.report(((index as f32 + share) * 1e3) as usize, items.len() * 1000);
            let card = item.puzzle_card()?;
            let run = item.run()?;
            let stage = item.stage();
            export::add_worked_solution(&mut pdf, card, &*run, &stage, control, progress)?;
        }
    } else {
        add_booklet(&mut pdf, title, items, rendering)?;
    }
    match items {
        [only] => pdf.finish(only.credits(&only.title()), rendering.language),
        _ if !title.is_empty() => {
            pdf.finish(Credits { title, ..Credits::default() }, rendering.language)
        }
        _ => {
            let title = rendering.language.say(&msg!("export-booklet-title", count = items.len()));
            pdf.finish(Credits { title: &title, ..Credits::default() }, rendering.language)
        }
    }
}

fn add_booklet(
    pdf: &mut Pdf,
    title: &str,
    items: &[DocumentExport],
    rendering: &Rendering,
) -> Result<(), Problem> {
    let &Rendering { per_page, solutions, language, .. } = rendering;
    if !PER_PAGE.contains(&per_page) {
        return Err(msg!("export-per-page", count = per_page).into());
    }
    // Solving is nearly all of the work, where there is any.
    let report = |item: &DocumentExport| item.control.report(item.number.unwrap_or(1), items.len());
    for page in items.chunks(per_page.into()) {
        let cards = page.iter().map(DocumentExport::puzzle_card).collect::<Result<Vec<_>, _>>()?;
        export::add_cards(pdf, title, &cards, per_page)?;
        page.iter().filter(|_| !solutions).for_each(report);
    }
    if solutions {
        let heading = language.say(&msg!("export-solutions", several = items.len() > 1));
        let per_page = match items.len() {
            ..=2 => 2,
            3..=4 => 4,
            _ => 6,
        };
        for page in items.chunks(per_page.into()) {
            let cards = page.iter().map(|item| item.solution_card().inspect(|_| report(item)));
            export::add_cards(pdf, &heading, &cards.collect::<Result<Vec<_>, _>>()?, per_page)?;
        }
    }
    Ok(())
}

/// One document on its way out.
struct DocumentExport<'a> {
    document: &'a Document,
    number: Option<usize>,
    rendering: &'a Rendering,
    control: &'a Control,
}

impl DocumentExport<'_> {
    fn stage(&self) -> Stage {
        let palette = match self.rendering {
            Rendering { output, .. } if output.is_paper() => &Palette::PRINT,
            Rendering { dark: true, .. } => &Palette::DARK,
            _ => &Palette::LIGHT,
        };
        let size = self.document.puzzle.shared().picture_size();
        Stage { is_export: true, ..Stage::new(size, palette, self.rendering.language) }
    }

    fn title(&self) -> String {
        match self.document.title.trim() {
            "" => self.rendering.language.say(&self.document.puzzle.kind().title()),
            title => title.to_owned(),
        }
    }

    fn credits<'a>(&'a self, title: &'a str) -> Credits<'a> {
        Credits { title, author: &self.document.author, notes: &self.document.notes }
    }

    fn run(&self) -> Result<Box<dyn Illustrated>, Problem> {
        self.control.check().map_err(cancelled)?;
        let puzzle = self.document.puzzle.shared();
        let method = Some(self.rendering.method).filter(|&index| index < puzzle.methods().len());
        puzzle.trace(method.unwrap_or(0), self.control).map_err(cancelled)
    }

    /// The result, and the verdict unless the picture is simply the solution.
    fn result(&self) -> Result<(Scene, String), Problem> {
        let run = self.run()?;
        let doubt = Some(run.outcome()).filter(|outcome| outcome.tone != Tone::Good);
        let verdict = doubt.map(|outcome| self.rendering.language.say(&outcome.verdict));
        Ok((run.result_scene(&self.stage()), verdict.unwrap_or_default()))
    }

    fn picture(&self) -> Result<Vec<u8>, Problem> {
        let stage = self.stage();
        let title = self.title();
        let write = match self.rendering.output {
            ExportFormat::Gif => return export::film(&*self.run()?, &title, &stage, self.control),
            ExportFormat::Svg => export::svg,
            _ => export::png,
        };
        let (scene, verdict) = if self.rendering.solved {
            self.result()?
        } else {
            (self.document.puzzle.shared().scene(&stage), String::new())
        };
        write(&export::picture(scene, &title, &verdict, stage.palette)?, self.credits(&title))
    }

    fn puzzle_card(&self) -> Result<PuzzleCard, Problem> {
        self.control.check().map_err(cancelled)?;
        let puzzle = self.document.puzzle.shared();
        let language = self.rendering.language;
        let mut subtitle = language.say(&puzzle.summary());
        if !self.document.author.trim().is_empty() {
            subtitle = format!("{subtitle} · {}", self.document.author.trim());
        }
        Ok(PuzzleCard {
            number: self.number,
            title: self.title(),
            subtitle,
            notes: self.document.notes.clone(),
            rules: if self.rendering.rules { language.say(&puzzle.rules()) } else { String::new() },
            scene: puzzle.scene(&self.stage()),
        })
    }

    fn solution_card(&self) -> Result<PuzzleCard, Problem> {
        let (scene, verdict) = self.result()?;
        Ok(PuzzleCard {
            number: self.number,
            title: self.title(),
            subtitle: verdict,
            notes: String::new(),
            rules: String::new(),
            scene,
        })
    }
}
