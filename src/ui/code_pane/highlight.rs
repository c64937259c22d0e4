//! The colours of a program's words.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, Ui};
use egui_extras::syntax_highlighting::{CodeTheme, TokenType, highlight};

use crate::code::CodeLanguage;
use crate::ui::palette;

/// A whole program in its colours.
pub(super) struct Highlighted(LayoutJob);

impl Highlighted {
    /// Every language with braces takes the keywords of C++.
    pub(super) fn of(ui: &Ui, text: &str, language: Option<CodeLanguage>) -> Self {
        let (mut theme, colors) = (CodeTheme::light(1.0), palette());
        for (kind, color) in [
            (TokenType::Keyword, colors.entry.ink),
            (TokenType::StringLiteral, colors.teal.ink),
            (TokenType::Comment, colors.muted),
            (TokenType::Function, colors.text),
            (TokenType::Literal, colors.text),
            (TokenType::Punctuation, colors.text),
        ] {
            theme.format_mut(kind).color = color.into();
        }
        let language = if language == Some(CodeLanguage::Python) { "py" } else { "cpp" };
        Self(highlight(ui.ctx(), ui.style(), &theme, text, language))
    }

    /// These bytes of it, in this format but for the colours.
    pub(super) fn part(&self, part: Range<usize>, format: &TextFormat) -> LayoutJob {
        let (mut job, sections) = (LayoutJob::default(), &self.0.sections);
        let first = sections.partition_point(|it| it.byte_range.end.0 <= part.start);
        for section in sections[first..].iter().take_while(|it| it.byte_range.start.0 < part.end) {
            let bytes =
                section.byte_range.start.0.max(part.start)..section.byte_range.end.0.min(part.end);
            job.append(
                &self.0.text[bytes],
                0.0,
                TextFormat { color: section.format.color, ..format.clone() },
            );
        }
        // An empty line has the height of its format.
        if job.sections.is_empty() {
            job.append("", 0.0, format.clone());
        }
        job
    }
}

pub(super) fn monospace(size: f32) -> TextFormat {
    TextFormat { font_id: FontId::monospace(size), ..Default::default() }
}
