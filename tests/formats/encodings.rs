//! Files in other encodings, and files that are no text.

use encoding_rs::{IBM866, KOI8_R, UTF_8, WINDOWS_1251, WINDOWS_1252};
use gridfall::Document;

use super::{assert_read, board};

fn refusal(bytes: &[u8]) -> String {
    Document::from_bytes(bytes, None).unwrap_err().to_string()
}

#[test]
fn western_and_cyrillic_titles_keep_their_letters() {
    for (encoding, title) in [
        (WINDOWS_1252, "Übung für Herrn Müller"),
        (WINDOWS_1252, "Müller"),
        (WINDOWS_1251, "Задача дня"),
        (WINDOWS_1251, "Урок 1"),
        (UTF_8, &"Урок".repeat(20_000)),
    ] {
        let text = format!("Puzzle(title: \"{title}\", puzzle: Asteroids(asteroids: [1]))");
        for text in [format!("{}{text}", " ".repeat(100_000)), text] {
            let bytes = encoding.encode(&text).0;
            assert_eq!(Document::from_bytes(&bytes, None).unwrap().title, title);
        }
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused_by_name() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "[6, -4]".encode_utf16().flat_map(unit).collect();
        assert!(refusal(&bytes).contains("UTF-16 with no byte order mark"));
    }
}

#[test]
fn a_pdf_gets_its_own_advice() {
    for bytes in [&b"%PDF-1.7\n%\x80\x80\n1 0 obj\nstream\n\0\x01"[..], b"%PDF-1.4\n/Box [6 -4 2]"]
    {
        assert!(refusal(bytes).contains("seems to be a PDF"));
    }
}

#[test]
fn the_one_symbol_among_dots_is_a_block() {
    for rows in [&["X..X", ".XX.", "XX.X"][..], &["...", "XXX"]] {
        let text = rows.join("\n");
        for symbol in ["#", "O", "*", "@", "█", "•"] {
            assert_read(&text.replace('X', symbol), &[board(rows)], "");
        }
        for encoding in [WINDOWS_1251, KOI8_R, IBM866] {
            let cyrillic = text.replace('X', "Х");
            let found = Document::from_bytes(&encoding.encode(&cyrillic).0, None);
            assert_eq!(found.unwrap().puzzle, board(rows), "{}", encoding.name());
        }
    }
    assert_read("{\"#..\", \".##\"}", &[board(&["X..", ".XX"])], "");
    assert_eq!(board(&["o.", ".O"]), board(&["X.", ".X"]));
    assert_read("X..\n.OO", &[], "“O”");
    assert_read("浜..\n..浜", &[], "“浜”");
    assert_read("A.", &[], "not a puzzle");
}
