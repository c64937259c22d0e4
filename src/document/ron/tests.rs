use super::has_comments;
use crate::contract::MAX_PUZZLES;
use crate::document::{Collection, Document, MAX_FILE_BYTES, Reading};
use crate::engine::{Change, ProblemKind};

const FIXTURE: &str = include_str!("../../../tests/fixtures/collection-v2.ron");
const LONE: &str = "(puzzle: Asteroids(asteroids: [1, -2]))";

fn read(text: &str) -> Collection {
    Reading::from_bytes(text.as_bytes(), None).expect(text).collection
}

fn refusal(text: &str) -> String {
    Reading::from_bytes(text.as_bytes(), None).expect_err(text).to_string()
}

fn list_of(entry: &str, count: usize) -> String {
    format!("(puzzles: [{}])", format!("{entry},").repeat(count))
}

#[test]
fn the_fixture_keeps_its_title_order_and_progress_and_is_written_back_whole() {
    let collection = read(FIXTURE);
    let seen = collection.documents().map(|it| (&*it.title, it.progress.solved));
    assert_eq!(collection.title, "One of each");
    assert!(seen.eq([("Corner (easy)", false), ("Rubble", false), ("Head on", true)]));
    assert_eq!(
        collection.to_ron().unwrap(),
        FIXTURE.replace('\r', "").replace("version: 2,", "version: 3,")
    );
}

#[test]
fn a_version_3_file_keeps_what_is_set_aside_alone_and_in_a_collection() {
    let text = include_str!("../../../tests/fixtures/set-aside-v3.ron").replace('\r', "");
    let document = Document::from_ron(&text).unwrap();
    let (progress, aside) = (&document.progress, &document.set_aside);
    assert!(
        progress.helped && progress.solved_before && document.unfinished().starts_with("1 1 1")
    );
    assert_eq!((aside.sizes.len(), aside.moves[&80].sheet.get(3)), (1, 4));
    assert_eq!(document.to_ron(), text);
    let collection = Collection::from_iter([document.clone(), document]);
    assert_eq!(read(&collection.to_ron().unwrap()), collection);
    assert!(refusal(&text.replace("[0, 0, 0, 4]", "[0]")).starts_with("Line 17, column 5: “top”"));
}

#[test]
fn a_collection_keeps_its_editor_introduction_sections_and_methods() {
    let text = include_str!("../../../tests/fixtures/sections-v3.ron").replace('\r', "");
    let collection = read(&text);
    let seen = collection.documents().map(|it| (&*it.section, it.method));
    assert!(seen.eq([("Falling", Some(1)), ("", None), ("Flying", Some(1)), ("", None)]));
    assert_eq!(collection.to_ron().unwrap(), text);
    let slip = read(&text.replace("counting", "flight")).entries.remove(0).unwrap_err().to_string();
    assert!(slip.starts_with("Line 11") && slip.contains("counting"), "{slip}");
    let introduced = Collection { introduction: "Hello".into(), ..read(LONE) };
    assert_eq!(read(&introduced.to_ron().unwrap()), introduced);
}

#[test]
fn a_lone_puzzle_is_written_as_no_collection_unless_its_collection_has_a_title() {
    let mut collection = read(LONE);
    assert_eq!(collection.to_ron().unwrap(), Document::from_ron(LONE).unwrap().to_ron());
    collection.title = "\"Mine\", (puzzle: [".into();
    assert_eq!(read(&collection.to_ron().unwrap()), collection);
}

#[test]
fn names_attributes_and_comments_change_nothing() {
    let named = format!("Puzzle{LONE}");
    for text in [
        format!("Collection(puzzles: [{named}, {named}])"),
        format!("#![enable(implicit_some)]\n{named}\n#![enable(implicit_some)]\n{LONE}"),
        format!("(puzzles: [{LONE}, /* /* ) */ {LONE}, */ {LONE} // ]\n], version: 2)"),
    ] {
        assert_eq!(read(&text), read(&list_of(LONE, 2)), "{text}");
    }
    assert_eq!(read(&named), read(LONE));
}

#[test]
fn a_text_may_look_like_puzzles() {
    for notes in [format!("\"\\\"\n{LONE},\n])\""), format!("r#\"\"),\n{LONE}\"#")] {
        let entry = format!("(notes: {notes}, puzzle: Asteroids(asteroids: []))");
        let collection = read(&list_of(&entry, 2));
        assert_eq!(collection.entries.len(), 2);
        assert_eq!(collection.documents().filter(|it| it.notes.contains(LONE)).count(), 2);
    }
}

#[test]
fn files_one_after_the_other_are_several_puzzles() {
    let collection = read(&[LONE, FIXTURE, LONE, LONE, FIXTURE].concat());
    assert_eq!((collection.documents().count(), collection.entries.len()), (9, 9));
    assert_eq!(collection.title, "One of each");
    assert_eq!(Document::from_ron(&LONE.repeat(2)).unwrap_err().kind(), ProblemKind::Ambiguous);
}

#[test]
fn a_bad_entry_is_named_with_its_place_in_the_file() {
    for (right, wrong, index, expected) in [
        ("author", "autor", 0, "Line 7, column 13: There is no field “autor”"),
        ("top: [3, 0, 0]", "top: [3, 0]", 0, "Line 11, column 17: “top” has 2"),
        ("\"X.X\"", "\"X.\"", 1, "Line 27, column 21: Row 2"),
        ("5, 10", "5 10", 2, "Line 36, column 31: A comma"),
    ] {
        let collection = read(&FIXTURE.replace(right, wrong));
        let problem = collection.entries[index].as_ref().unwrap_err().to_string();
        assert!(problem.starts_with(expected), "{problem}");
        assert_eq!(collection.documents().count(), 2);
    }
    let one_line = read(&format!("(puzzles: [(a: 1), {LONE}, (b: 1)])"));
    let places = one_line.entries.iter().filter_map(|it| it.as_ref().err()?.place());
    assert!(places.eq([(1, 13), (1, 62)]));
}

#[test]
fn a_sign_left_out_or_typed_twice_spoils_no_other_entry() {
    let whole = read(FIXTURE);
    let list = FIXTURE.find('[').unwrap() + 1..FIXTURE.rfind(']').unwrap();
    let signs = FIXTURE.match_indices(['(', ')', '[', ']', '"', ',', ':']);
    for (at, sign) in signs.filter(|(at, _)| list.contains(at)) {
        for slip in [String::new(), sign.repeat(2)] {
            let text = [&FIXTURE[..at], &slip, &FIXTURE[at + 1..]].concat();
            let entries = read(&text).entries;
            let intact = entries.iter().zip(&whole.entries).filter(|(now, was)| now == was);
            assert!(entries.len() == 3 && intact.count() >= 2, "{text}\n{entries:?}");
        }
    }
}

#[test]
fn a_file_that_was_cut_short_never_passes_for_whole() {
    for end in 0..FIXTURE.trim_end().len() {
        if let Ok(collection) = Collection::from_ron(&FIXTURE[..end]) {
            assert!(collection.entries.last().unwrap().is_err(), "{}", &FIXTURE[..end]);
        }
    }
    assert_eq!(read(&FIXTURE[..FIXTURE.find("Head on").unwrap()]).documents().count(), 2);
    let hidden = read(&format!("(puzzles: [{LONE}, /* {LONE}])"));
    assert!(hidden.entries[1].as_ref().unwrap_err().to_string().contains("never closed"));
}

#[test]
fn a_collection_with_nothing_to_open_is_refused() {
    for (text, expected) in [
        ("(puzzles: [])".to_owned(), "column 12: The list “puzzles” is empty"),
        (list_of("(size: 4)", 2), "column 13: There is no field “size”"),
        (FIXTURE.replace("puzzles", "puzles"), "Line 4, column 5: There is no field “puzles”"),
        (format!("(puzzles: [\n{LONE}], titel: \"\")"), "Line 2, column 43: There is no field"),
        (FIXTURE.replace("version: 2", "version: 99"), "needs a newer Gridfall"),
        (FIXTURE.replace("version: 2", "version: 0"), "no such version"),
    ] {
        assert!(refusal(&text).contains(expected), "{}", refusal(&text));
    }
}

#[test]
fn the_most_puzzles_are_read_good_or_bad_and_one_more_is_refused() {
    let pair = format!("{LONE}, (puzle: 1)");
    let collection = read(&list_of(&pair, MAX_PUZZLES / 2));
    assert_eq!(collection.entries.len(), MAX_PUZZLES);
    assert_eq!(collection.documents().count(), MAX_PUZZLES / 2);
    for text in [list_of("()", MAX_PUZZLES + 1), LONE.repeat(MAX_PUZZLES + 1)] {
        assert_eq!(Collection::from_ron(&text).unwrap_err().kind(), ProblemKind::TooLarge);
    }
}

#[test]
fn a_large_collection_gives_up_its_layout_then_its_history_and_then_is_refused() {
    let mut document = read(FIXTURE).entries.remove(0).unwrap();
    document.progress.undo = vec![Change(vec![(0, 1)]); 100];
    let with_spare_bytes = |spare: usize| {
        let mut long = document.clone();
        long.notes = "n".repeat(MAX_FILE_BYTES - spare);
        let collection = Collection::from_iter([long, document.clone()]);
        let back = collection.to_ron().map(|text| Collection::from_ron(&text).unwrap());
        back.map(|back| back.entries[1].clone().unwrap().progress).map_err(|it| it.kind())
    };
    assert_eq!(with_spare_bytes(2000), Ok(document.progress.clone()));
    let shortened = with_spare_bytes(1000).unwrap();
    assert_eq!((shortened.undo.len(), &shortened.sheet), (0, &document.progress.sheet));
    assert_eq!(with_spare_bytes(100), Err(ProblemKind::TooLarge));
}

#[test]
fn comments_are_told_from_slashes_in_a_string() {
    assert!(has_comments(&format!("// Mine\n{LONE}")));
    assert!(has_comments(&FIXTURE.replace("size: 3", "size: /* small */ 3")));
    assert!(has_comments(&format!("{FIXTURE}// The end")));
    assert!(!has_comments(FIXTURE));
    assert!(!has_comments("(title: “a // b”, notes: r#\"\" /* c */\"#)"));
}
