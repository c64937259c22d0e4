//! What to make of documents, and how it is to look.

use crate::engine::Language;
use crate::export::Paper;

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
    /// Puzzles between a cover and their solutions.
    Booklet,
    /// Tasks in variants, and their key.
    Worksheet,
}

impl ExportFormat {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pdf | Self::WorkedPdf | Self::Booklet | Self::Worksheet => "pdf",
        }
    }

    pub(crate) fn is_paper(self) -> bool {
        self.extension() == "pdf"
    }

    /// Whether the format has pages of one to six puzzles.
    pub(crate) fn has_cards(self) -> bool {
        matches!(self, Self::Pdf | Self::Booklet)
    }

    /// How many puzzles go on a page unless the user says.
    pub(crate) fn usual_per_page(self) -> u8 {
        if self == Self::Booklet { 4 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rendering {
    pub(crate) output: ExportFormat,
    pub(crate) language: Language,
    /// Whether a picture uses the dark theme. Paper is always black on white.
    pub(crate) dark: bool,
    /// An index into the puzzle's methods, for a document that names none. A puzzle that has fewer
    /// is solved by its first.
    pub(crate) method: usize,
    /// Whether an SVG or a PNG shows the result rather than the bare puzzle.
    pub(crate) solved: bool,
    pub(crate) paper: Paper,
    /// How many puzzles go on a page of a plain PDF or a booklet: 1, 2, 4 or 6.
    pub(crate) per_page: u8,
    /// Whether a PDF of any kind includes the rules.
    pub(crate) rules: bool,
    /// Whether an [`ExportFormat::Pdf`] has the solutions at the back.
    pub(crate) solutions: bool,
    /// Whether a plain PDF or a booklet has a page of first hints.
    pub(crate) hints: bool,
    /// Whether a plain PDF or a booklet has a QR code beside each puzzle that a site can play.
    pub(crate) codes: bool,
    /// How many variants a worksheet has.
    pub(crate) variants: usize,
    /// The seed from which a worksheet's variants are made.
    pub(crate) seed: u64,
    /// Whether a worksheet leaves room for a method's steps as well as for the answer.
    pub(crate) working: bool,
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
            hints: false,
            codes: false,
            variants: 1,
            seed: 0,
            working: false,
        }
    }
}
