//! A learner's program as a name and a text, from a file or from the editor.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::Obstacle;
use super::build_folder::scratch_folder;
use super::languages::ProgramLanguage;
use super::source_encoding::encoding_of;
use crate::code::{CodeLanguage, pattern};
use crate::engine::Control;
use crate::text::decode_as;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SourceFile {
    /// The file's name, whose extension tells the language.
    pub(crate) name: String,
    pub(crate) text: String,
}

impl SourceFile {
    pub(crate) const MOST_BYTES: usize = 1 << 20;

    pub(crate) fn read(path: &Path) -> Result<Self, Obstacle> {
        let unreadable = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound => Obstacle::Missing,
            _ => Obstacle::Unreadable,
        };
        let file = path.metadata().map_err(unreadable)?;
        ProgramLanguage::of(path).ok_or(Obstacle::OtherLanguage)?;
        if !file.is_file() {
            return Err(Obstacle::Unreadable);
        } else if file.len() > Self::MOST_BYTES as u64 {
            return Err(Obstacle::TooLarge);
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        let name: String = path.file_name().unwrap_or_default().to_string_lossy().into();
        let text = decode_as(&bytes, encoding_of(&name, &bytes)).map_err(|_| Obstacle::NotText)?;
        Ok(Self { name, text: text.into() })
    }
}

/// Looks for the language's compiler or interpreter now, so that the first run need not.
pub(crate) fn find_tool(file_name: &str, control: &Control) {
    if let (Some(language), Ok(folder)) =
        (ProgramLanguage::of(file_name.as_ref()), scratch_folder())
    {
        let _told_by_a_run = language.tool.find(folder.path(), control);
    }
}

/// The name of the language that a file of this name is in.
pub(crate) fn language_name(file_name: &str) -> Option<&'static str> {
    Some(ProgramLanguage::of(file_name.as_ref())?.name)
}

/// The language of a file of this name, if its runs can be recorded.
pub(crate) fn traced_language(file_name: &str) -> Option<CodeLanguage> {
    CodeLanguage::ALL.into_iter().find(|it| Some(it.name()) == language_name(file_name))
}

/// Whether a pasted text is a solution, and not a statement or a test that holds a puzzle. Only a
/// solution has a loop.
pub(crate) fn is_solution_text(text: &str) -> bool {
    // Every paste comes here on the window's thread, and a pattern is slow on a huge puzzle.
    let may_loop = |line: &&str| line.contains("for") || line.contains("while");
    let a_loop = pattern(r"^\s*(?:for|while)\b.*[:(]");
    text.len() <= SourceFile::MOST_BYTES
        && text.lines().filter(may_loop).any(|line| a_loop.is_match(line))
        && language_of_text(text).is_some()
}

/// The language of a pasted text, if it is a whole function or program in one that can be recorded.
pub(crate) fn language_of_text(text: &str) -> Option<CodeLanguage> {
    if text.len() > SourceFile::MOST_BYTES {
        return None;
    }
    let signs = [
        (CodeLanguage::Cpp, r"#include\s*<|\bvector\s*<.*\(.*\)\s*\{|\bpublic:"),
        (
            CodeLanguage::Java,
            r"\b(?:int|String)\s*\[\]\s+\w+\s*\([^)]*\)\s*(?:\{|throws\b)|\bstatic\s+void\s+main\b",
        ),
        (
            CodeLanguage::Python,
            r#"(?m)^\s*def\s+\w+\s*\(|^\S.*\b(?:(?:input|open)\s*\(\s*[)"']|sys\.stdin)"#,
        ),
    ];
    signs.into_iter().find(|(_, sign)| pattern(sign).is_match(text)).map(|it| it.0)
}
