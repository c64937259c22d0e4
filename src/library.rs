//! The bundled puzzles.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use crate::document::{Collection, Document, OpenCollection};
use crate::engine::{Language, Message};
use crate::puzzles::Kind;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");
static LIBRARY: LazyLock<Library> = LazyLock::new(load);

/// By kind, and the easiest first.
struct Library {
    collection: Arc<Collection>,
    entries: Vec<BundledPuzzle>,
}

/// What the library knows of a puzzle beyond its document.
#[derive(Debug, PartialEq)]
pub(crate) struct BundledPuzzle {
    pub(crate) kind: Kind,
    /// Its place in the collection.
    pub(crate) index: usize,
    /// Its file's name, without the number that orders it. Stored progress goes by this.
    pub(crate) name: &'static str,
    /// Its grade's title, from the file's first line, since grading them all would slow the start.
    pub(crate) grade: Option<Message>,
    /// It is an example by which its puzzle is usually taught.
    pub(crate) is_classic: bool,
}

impl BundledPuzzle {
    pub(crate) fn document(&self) -> &'static Document {
        let entry = &LIBRARY.collection.entries[self.index];
        entry.as_ref().expect("the library lists only what it has read")
    }

    /// The next of its kind, or the one before.
    pub(crate) fn neighbour(&self, forward: bool) -> Option<&'static Self> {
        self.sibling_at(if forward { self.index + 1 } else { self.index.checked_sub(1)? })
    }

    /// The puzzle at this place in the collection, if it is of the same kind.
    pub(crate) fn sibling_at(&self, index: usize) -> Option<&'static Self> {
        LIBRARY.entries.get(index).filter(|other| other.kind == self.kind)
    }

    pub(crate) fn title(&self, language: Language) -> String {
        language
            .look_up(&format!("title-{}", self.name))
            .unwrap_or_else(|| self.document().title.clone())
    }
}

fn load() -> Library {
    let (mut entries, mut documents) = (Vec::new(), Vec::new());
    for kind in Kind::ALL {
        let mut files: Vec<_> =
            FILES.get_dir(kind.name()).into_iter().flat_map(Dir::files).collect();
        files.sort_by_key(|file| file.path());
        for file in files {
            let Some((entry, document)) = read(file, entries.len()) else { continue };
            entries.push(entry);
            documents.push(document);
        }
    }
    Library { collection: Arc::new(Collection::from_iter(documents)), entries }
}

fn read(file: &'static File, index: usize) -> Option<(BundledPuzzle, Document)> {
    let text = file.contents_utf8()?;
    let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
    let document = Document::from_ron(text).ok()?;
    let grade = text.lines().next()?.strip_prefix("// grade: ");
    let grade = grade.and_then(|grade| document.puzzle.shared().grade_title(grade));
    let (kind, is_classic) =
        (document.puzzle.kind(), text.lines().any(|line| line == "// classic"));
    Some((BundledPuzzle { kind, index, name, grade, is_classic }, document))
}

/// The document's title, which for a bundled puzzle is in this language.
pub(crate) fn title_of(document: &Document, language: Language) -> String {
    let is_it = |entry: &&BundledPuzzle| {
        (&entry.document().title, &entry.document().puzzle) == (&document.title, &document.puzzle)
    };
    // The files are in English, which thus needs none of them read.
    let others = (language != Language::English).then(|| entries(document.puzzle.kind()));
    let entry = others.unwrap_or_default().iter().find(is_it);
    entry.map_or_else(|| document.title.clone(), |entry| entry.title(language))
}

/// With no progress.
pub(crate) fn collection() -> OpenCollection {
    OpenCollection::new(Arc::clone(&LIBRARY.collection))
}

pub(crate) fn entries(kind: Kind) -> &'static [BundledPuzzle] {
    let mut kinds = LIBRARY.entries.chunk_by(|one, next| one.kind == next.kind);
    kinds.find(|entries| entries[0].kind == kind).unwrap_or_default()
}

pub(crate) fn named(kind: Kind, name: &str) -> Option<&'static BundledPuzzle> {
    entries(kind).iter().find(|entry| entry.name == name)
}

pub(crate) fn first(kind: Kind) -> &'static BundledPuzzle {
    &entries(kind)[0]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Control;
    use crate::puzzles::AnyPuzzle;

    #[test]
    fn every_file_loads_with_a_title_in_both_languages() {
        for kind in Kind::ALL {
            assert_eq!(entries(kind).len(), FILES.get_dir(kind.name()).unwrap().files().count());
            for entry in entries(kind) {
                assert_eq!(entry.title(Language::English), entry.document().title);
                let mut document = entry.document().clone();
                assert_ne!(title_of(&document, Language::Russian), document.title);
                document.puzzle =
                    first(Kind::ALL[(kind as usize + 1) % 3]).document().puzzle.clone();
                assert_eq!(title_of(&document, Language::Russian), document.title);
            }
        }
    }

    #[test]
    fn grids_have_their_grade_in_order() {
        let grids = entries(Kind::Skyscrapers);
        let mut grades = Vec::new();
        for entry in grids {
            let AnyPuzzle::Skyscrapers(puzzle) = &entry.document().puzzle else {
                panic!("{}", entry.name)
            };
            let explanation = puzzle.explain(&Control::default()).unwrap();
            let grade = explanation.grade().expect(entry.name);
            assert_eq!(entry.grade, Some(grade.title()), "{}", entry.name);
            grades.push(grade);
        }
        assert!(grades.is_sorted());
    }
}
