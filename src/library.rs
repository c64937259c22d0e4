//! The bundled puzzles.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use crate::document::{Collection, Document, OpenCollection};
use crate::engine::{Language, Message, Order};
use crate::puzzles::Kind;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");
static LIBRARY: LazyLock<Library> = LazyLock::new(load);

/// The first puzzle of each grade, which the ones after it share. Grading them would slow the start.
const FIRST_OF_GRADE: [(&str, &str); 5] = [
    ("first-street", "easy"),
    ("back-yard", "medium"),
    ("narrow-alley", "hard"),
    ("chain-bridge", "expert"),
    ("blind-corner", "master"),
];
/// The grids that come before all others, so that a newcomer meets the classic rules before parks.
const OPENERS: [&str; 2] = ["first-street", "market-square"];

/// The examples by which the puzzles are usually taught.
const CLASSICS: [&str; 7] = [
    "nine-moves",
    "first-blast",
    "clean-sweep",
    "nowhere-to-fall",
    "last-one-flying",
    "dead-heat",
    "flying-apart",
];

/// The bundled puzzles, by kind and then from the easiest.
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
    /// Its grade's title, if its kind has grades.
    pub(crate) grade: Option<Message>,
    /// Whether it is an example by which its kind is usually taught.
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
        files.order_by_key(|file| file.path());
        let mut puzzles = Vec::from_iter(files.into_iter().filter_map(read));
        puzzles.order_by_key(|(name, _)| !OPENERS.contains(name));
        let mut grade = None;
        for (name, document) in puzzles {
            if let Some((_, begun)) = FIRST_OF_GRADE.iter().find(|(first, _)| *first == name) {
                grade = document.puzzle.as_dyn().grade_title(begun);
            }
            let (index, is_classic) = (entries.len(), CLASSICS.contains(&name));
            entries.push(BundledPuzzle { kind, index, name, grade: grade.clone(), is_classic });
            documents.push(document);
        }
    }
    Library { collection: Arc::new(Collection::from_iter(documents)), entries }
}

/// The puzzle's name and its document.
fn read(file: &'static File) -> Option<(&'static str, Document)> {
    let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
    Some((name, Document::from_ron(file.contents_utf8()?).ok()?))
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

/// Every bundled puzzle, with no progress.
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
    use crate::document::has_comments;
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
                document.puzzle = first(Kind::ALL[(kind as usize + 1) % Kind::ALL.len()])
                    .document()
                    .puzzle
                    .clone();
                assert_eq!(title_of(&document, Language::Russian), document.title);
            }
        }
    }

    #[test]
    fn no_file_has_a_comment_that_a_save_would_drop() {
        for file in FILES.dirs().flat_map(Dir::files) {
            assert!(!has_comments(file.contents_utf8().unwrap()), "{:?}", file.path());
        }
    }

    #[test]
    fn every_classic_is_a_bundled_puzzle() {
        assert_eq!(LIBRARY.entries.iter().filter(|it| it.is_classic).count(), CLASSICS.len());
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
