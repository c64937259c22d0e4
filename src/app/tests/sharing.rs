//! Sharing a puzzle as a link, and opening other people's links.

use base64::Engine;

use super::*;
use crate::document::Format;

const PARKED: &str = r#"(title: "Mine", puzzle: Skyscrapers(size: 3, heights: 2, givens: ["1 2 P", "2 . .", ". . ."]))"#;

#[test]
fn each_sites_link_is_copied_and_opens_as_the_same_puzzle() {
    let mut user = User::new();
    let mine = user.paste(PARKED).tab().document().clone();
    user.keys("^!L").sees("with its rules and an answer check").find("QR code of the link");
    user.keys("Enter").sees("Copied: Penpa+ link");
    let penpa = user.clipboard.clone();
    user.keys("F4").clicks(&[
        "Title and author",
        "Share a link…",
        "SudokuPad link",
        "Copy the link",
    ]);
    for (link, site) in [(penpa, "penpa-edit"), (user.clipboard.clone(), "sudokupad.app")] {
        assert!(link.contains(site));
        assert_eq!(Document::from_bytes(link.as_bytes(), None).as_ref(), Ok(&mine));
    }
}

#[test]
fn the_site_is_chosen_and_its_link_copied_by_keys() {
    let mut user = User::new();
    for keys in ["Right", "Tab Tab Space"] {
        user.clipboard.clear();
        user.keys("^!L").keys(keys).keys("Enter");
        assert!(user.clipboard.contains("sudokupad.app"), "{keys}");
    }
}

#[test]
fn a_draft_is_shared_with_a_word_on_its_missing_check() {
    let mut user = User::new();
    user.paste("(puzzle: Skyscrapers(size: 4))").keys("^!L");
    user.sees("Several solutions, so the link has no answer check").keys("Escape");
    assert!(!user.keys("^3 ^!L").shows("Copy the link"));
}

#[test]
fn rules_that_may_mean_a_variant_are_shown_and_the_user_chooses() {
    let drawing = "square,5,5,38,0,1,1,0,0,0,0,0,0,0,0,Title: ,Author: ,,One park in each line.\n\n\n\
        {zN:{\"21\":[\"2\",1,\"1\"]}}\n\n[30,1,1,7,1,1,7,1,1]";
    let packed = miniz_oxide::deflate::compress_to_vec(drawing.as_bytes(), 6);
    let packed = base64::engine::general_purpose::STANDARD.encode(packed);
    let mut user = User::new();
    user.paste(&format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={packed}"));
    user.sees("One park in each line.")
        .sees("3×3 · has solutions")
        .click("3×3 · 1 park · has solutions");
    assert!(!user.shows("were kept as notes"));
    assert!(user.tab().document().to_text(Format::Ron).unwrap().contains("heights: 2"));
}
