//! The bundled puzzles.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::document::Document;
use crate::engine::{Language, Message};
use crate::puzzles::Kind;
use crate::puzzles::skyscrapers::Grade;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

#[derive(Debug, PartialEq)]
pub(super) struct BundledPuzzle {
    /// Its file's name, without the number that orders it. Stored progress goes by this.
    pub(super) name: &'static str,
    /// From the file's first line, since grading them all would slow the start.
    pub(super) grade: Option<Grade>,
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
        let (text, (_, name)) =
            (file.contents_utf8()?, file.path().file_stem()?.to_str()?.split_once('-')?);
        let graded = text.lines().next()?.strip_prefix("// grade: ");
        let (grade, document) = (
            Grade::ALL.into_iter().find(|grade| Some(grade.name()) == graded),
            Document::from_ron(text).ok()?,
        );
        Some(BundledPuzzle { name, grade, summary: document.puzzle.shared().summary(), document })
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
    use crate::puzzles::skyscrapers::Rule;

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
        assert!(grids.is_sorted_by_key(|entry| entry.grade));
        for (index, entry) in grids.iter().enumerate() {
            let AnyPuzzle::Skyscrapers(puzzle) = &entry.document.puzzle else {
                panic!("{}", entry.name)
            };
            let explanation = puzzle.explain(&Control::default()).unwrap();
            assert!(entry.grade.is_some() && explanation.grade() == entry.grade, "{}", entry.name);
            let is_used = |rule: &Rule| explanation.steps().iter().any(|step| step.kind() == rule);
            assert!(index > 0 || Rule::all().filter(|rule| rule.grade == Grade::Easy).all(is_used));
        }
    }
}
