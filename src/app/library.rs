//! The bundled puzzles.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::document::Document;
use crate::engine::{Language, Message};
use crate::puzzles::Kind;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

#[derive(Debug, PartialEq)]
pub(super) struct BundledPuzzle {
    /// Its file's name, without the number that orders it. Stored progress goes by this.
    pub(super) name: &'static str,
    /// Its grade's title, from the file's first line, since grading them all would slow the start.
    pub(super) grade: Option<Message>,
    pub(super) summary: Message,
    pub(super) document: Document,
}

impl BundledPuzzle {
    pub(super) fn title(&self, language: Language) -> String {
        language
            .look_up(&format!("title-{}", self.name))
            .unwrap_or_else(|| self.document.title.clone())
    }
}

fn load(kind: Kind) -> Vec<BundledPuzzle> {
    let mut files: Vec<_> = FILES.get_dir(kind.name()).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    let entry = |file: &'static include_dir::File| {
        let text = file.contents_utf8()?;
        let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
        let document = Document::from_ron(text).ok()?;
        let puzzle = document.puzzle.shared();
        let grade = text.lines().next()?.strip_prefix("// grade: ");
        let grade = grade.and_then(|grade| puzzle.grade_title(grade));
        Some(BundledPuzzle { name, grade, summary: puzzle.summary(), document })
    };
    files.into_iter().filter_map(entry).collect()
}

/// The easiest first.
pub(super) fn entries(kind: Kind) -> &'static [BundledPuzzle] {
    static ALL: LazyLock<[Vec<BundledPuzzle>; Kind::ALL.len()]> =
        LazyLock::new(|| Kind::ALL.map(load));
    &ALL[kind as usize]
}

pub(super) fn named(kind: Kind, name: &str) -> Option<&'static BundledPuzzle> {
    entries(kind).iter().find(|entry| entry.name == name)
}

pub(super) fn first(kind: Kind) -> &'static BundledPuzzle {
    &entries(kind)[0]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Control;
    use crate::puzzles::AnyPuzzle;
    use crate::puzzles::skyscrapers::{Grade, Rule};

    #[test]
    fn every_file_loads_with_a_title_in_both_languages() {
        for kind in Kind::ALL {
            assert_eq!(entries(kind).len(), FILES.get_dir(kind.name()).unwrap().files().count());
            for entry in entries(kind) {
                assert_eq!(entry.title(Language::English), entry.document.title);
                assert_ne!(entry.title(Language::Russian), entry.document.title);
            }
        }
    }

    #[test]
    fn grids_have_their_grade_in_order_and_the_first_takes_all_nine_moves() {
        let grids = entries(Kind::Skyscrapers);
        let mut grades = Vec::new();
        for (index, entry) in grids.iter().enumerate() {
            let AnyPuzzle::Skyscrapers(puzzle) = &entry.document.puzzle else {
                panic!("{}", entry.name)
            };
            let explanation = puzzle.explain(&Control::default()).unwrap();
            let grade = explanation.grade().expect(entry.name);
            assert_eq!(entry.grade, Some(grade.title()), "{}", entry.name);
            grades.push(grade);
            let is_used = |rule: &Rule| explanation.steps().iter().any(|step| step.kind() == rule);
            assert!(index > 0 || Rule::all().filter(|rule| rule.grade == Grade::Easy).all(is_used));
        }
        assert!(grades.is_sorted());
    }
}
