use egui::{Color32, ColorImage};
use image::{Rgb, RgbImage, imageops};

use super::*;
use crate::document::{ExportContents, ExportFormat, Rendering};
use crate::engine::Control;
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;

pub(super) const CLUES: &str =
    "top: [1,2,3,3], bottom: [2,3,2,1], left: [1,2,3,2], right: [3,3,2,1]";

fn document(fields: &str) -> Document {
    Document::from_ron(&format!("(puzzle: Skyscrapers(size: 4, {fields}))")).unwrap()
}

pub(super) fn picture(fields: &str) -> RgbImage {
    let rendering = Rendering { output: ExportFormat::Png, ..Rendering::default() };
    let png = ExportContents::from(document(fields))
        .render(&rendering, &Control::default())
        .unwrap()
        .bytes;
    imageops::thumbnail(&image::load_from_memory(&png).unwrap().into_rgb8(), 480, 480)
}

impl User {
    fn paste_picture(&mut self, image: &RgbImage) -> &mut Self {
        let size = [image.width(), image.height()].map(|side| side as usize);
        self.send(Event::PasteImage(ColorImage::from_rgb(size, image).into()))
    }

    #[track_caller]
    fn plays(&mut self, fields: &str) -> &mut Self {
        assert_eq!(self.tab().document().puzzle, document(fields).puzzle);
        assert_eq!(self.tab().mode, Mode::Play);
        self
    }
}

#[test]
fn a_pasted_screenshot_and_one_key_give_a_hint() {
    let mut user = User::new();
    user.paste_picture(&picture(CLUES)).sees("Check the reading").sees("No number is in doubt");
    user.keys("H").plays(CLUES).sees("Which technique?");
    user.app().files.open_bundled(crate::library::first(Kind::Skyscrapers));
    user.settle();
    user.menu(&["Learn", "Your record…", "Go on with “Untitled”"]).plays(CLUES);
}

#[test]
fn a_reading_is_mended_by_a_click_and_a_digit_and_entries_become_moves() {
    let mut user = User::new();
    let (path, slip) = (user.file("page.webp"), CLUES.replace("top: [1,2", "top: [1,1"));
    picture(&format!(r#"{slip}, givens: ["4...", "....", "....", "...."]"#)).save(&path).unwrap();
    user.keys("^O").path(&path).sees("No solution");
    user.click("Clue above column 2").keys("2").sees("One solution");
    user.click("r1c1").keys("M Enter").plays(CLUES);
    assert!(user.value("r1c1").starts_with('4'));
    assert_eq!(user.tab().document().title, "page");
    user.restarted().plays(CLUES);
}

#[test]
fn regions_and_signs_that_were_read_are_played_unless_switched_off() {
    let regions = r#"regions: ["1 1 1 1", "2 2 2 3", "2 3 3 3", "4 4 4 4"]"#;
    let signs = r#"less: ["r1c2<r1c1", "r1c3<r1c4", "r2c3<r2c2"]"#;
    let whole = format!("{CLUES}, {regions}, {signs}");
    User::new().paste_picture(&picture(&whole)).keys("Enter").plays(&whole);
    let mut user = User::new();
    user.paste_picture(&picture(&whole)).clicks(&["Regions", "Inequality signs", "Regions"]);
    user.keys("H").plays(&format!("{CLUES}, {regions}"));
}

/// A screenshot of a game with these pencil marks, each the name of a cell and its keys.
fn picture_with_marks(marks: &[(&str, &str)]) -> RgbImage {
    let mut user = User::new();
    user.paste_picture(&picture(CLUES)).keys("Enter M");
    marks.iter().for_each(|(cell, keys)| _ = user.click(cell).keys(keys));
    image::DynamicImage::from(
        user.keys("Escape").send(Event::PointerGone).harness.render().unwrap(),
    )
    .into_rgb8()
}

const MARKS: [(&str, &str); 3] = [("r1c2", "2 3"), ("r2c2", "1 2 4"), ("r3c3", "1 2")];

#[test]
fn pencil_marks_become_the_players_and_are_the_progress_of_a_file() {
    let (mut user, picture) = (User::new(), picture_with_marks(&MARKS));
    user.paste_picture(&picture).sees_in("r2c2", "may be 1, 2 or 4").keys("Enter").plays(CLUES);
    user.sees_in("r1c2", "may be 2 or 3").sees_in("r3c3", "may be 1 or 2");
    let path = user.file("game.png");
    picture.save(&path).unwrap();
    assert_eq!(stored(&path).progress.sheet, user.tab().document().progress.sheet);
}

#[test]
fn pencil_marks_are_mended_as_in_play_and_outlive_a_crash() {
    let mut user = User::new();
    user.paste_picture(&picture_with_marks(&MARKS)).click("r2c2").keys("!4 !3");
    user.click("r1c2").keys("Delete Right M 1 2 M");
    user.click_with("r4c1", PointerButton::Secondary).keys("3").click("r4c2").keys("!2 !4 !2 !1");
    let mut user = user.restarted();
    user.click("Restore").keys("Enter").plays(CLUES);
    user.sees_in("r2c2", "may be 1, 2 or 3")
        .sees_in("r1c2", "empty")
        .sees_in("r1c3", "may be 1 or 2");
    user.sees_in("r3c3", "may be 1 or 2").sees_in("r4c2", "may be 1 or 4");
    user.sees_in("r4c1", "may be 3");
}

/// The puzzle of `CLUES` with four true signs, and with `more`.
fn with_signs(more: &str) -> String {
    format!(r#"{CLUES}, less: ["r1c2<r1c1", "r2c3<r2c2", "r4c2<r4c1", "r1c3<r1c4", {more}]"#)
}

#[test]
fn a_false_sign_is_flagged_and_drawn_again_in_place() {
    let mut user = User::new();
    user.paste_picture(&picture(&with_signs(r#""r3c3<r3c4""#))).sees("This sign failed");
    user.sees("One solution").keys("!Right").sees("No solution").keys("!Right");
    user.sees("No number is in doubt").keys("Enter").plays(&with_signs(r#""r3c4<r3c3""#));
}

#[test]
fn signs_and_parities_that_were_drawn_outlast_another_reading() {
    let mut user = User::new();
    user.paste_picture(&picture(&with_signs(""))).click("r1c1").keys("!Down !Down O O Down O");
    user.click("Odd, even").click_with("r2c1", PointerButton::Secondary).click("r4c1");
    user.clicks(&["Move the corners", "Size: more", "Read it"]);
    user.clicks(&["Move the corners", "Size: less", "Read it", "Play"]);
    user.plays(&format!(r#"{}, odd: ["r4c1"], even: ["r1c1"]"#, with_signs(r#""r2c1<r1c1""#)));
}

#[test]
fn one_of_several_grids_is_chosen() {
    let other = "top: [3,3,2,1], bottom: [1,2,3,2], left: [3,3,2,1], right: [1,2,3,2]";
    let mut page = RgbImage::from_pixel(1100, 480, picture(CLUES)[(0, 0)]);
    imageops::replace(&mut page, &picture(CLUES), 0, 0);
    imageops::replace(&mut page, &picture(other), 620, 0);
    User::new().paste_picture(&page).sees("has 2 grids").keys("Right Enter Enter").plays(other);
}

#[test]
fn with_no_grid_the_corners_are_marked_by_hand() {
    let mut user = User::new();
    let before = user.tab().document().clone();
    user.paste_picture(&RgbImage::from_pixel(300, 300, Rgb([255; 3])));
    user.sees("No Skyscrapers grid was found").drag("Top left corner", "Bottom right corner");
    user.sees("The sides cross").keys("Escape");
    user.send(Event::PasteImage(ColorImage::filled([300, 300], Color32::WHITE).into()));
    user.click("Size: less").click("Read it").sees("No numbers were found").keys("Escape");
    assert_eq!(user.tab().document(), &before);
}

#[test]
fn clues_are_typed_round_the_edge_and_no_cell_is_given_away() {
    let mut user = User::new();
    user.keys("^T").click("Size: less").keys("1 2 3 3 3 3 2 1 1 2 4 Backspace 3");
    user.keys("Escape ^T").keys("2 2 Space 2").sees("One solution");
    let cells = (1..=4).flat_map(|row| (1..=4).map(move |column| format!("r{row}c{column}")));
    assert!(cells.map(|cell| user.value(&cell)).all(|value| !value.contains(char::is_numeric)));
    user.keys("1 Enter").plays(&CLUES.replace("left: [1,2,3,2]", "left: [1,2,0,2]"));
}

#[test]
fn a_sum_takes_a_second_digit_only_where_one_can_follow() {
    let mut user = User::new();
    user.keys("^T").clicks(&["Size: less", "Sums"]).keys("1 0 7 1 Space 4 Enter");
    user.plays("sums: true, top: [10,7,1,4]");
}

#[test]
fn typed_clues_outlast_clear_and_a_cancelled_question() {
    let mut user = User::new();
    user.keys("^T").click("Size: less").keys("1 Enter F4 Right 2 ^T").sees("Type the first clue");
    user.find("Size: less").focus();
    user.settle();
    user.keys("Space 3 2").click("Clear").sees("Type the first clue").keys("^Z Enter");
    user.sees("Don’t save").keys("Escape").sees("Choose the size").keys("Enter");
    user.click("Don’t save").plays("top: [3,2,0,0]");
}

#[test]
fn mends_outlast_corners_that_have_not_moved() {
    let mut user = User::new();
    user.paste_picture(&picture(CLUES)).click("Clue above column 1").keys("9");
    user.sees("The rules do not allow this number").keys("Delete");
    user.clicks(&["Move the corners", "Read it", "Play"]);
    user.plays(&CLUES.replace("top: [1", "top: [0"));
}

#[test]
fn a_mended_reading_is_dropped_only_when_asked_and_outlives_a_crash() {
    let (mut user, mended) = (User::new(), CLUES.replace("top: [1", "top: [0"));
    user.paste_picture(&picture(CLUES)).keys("Escape");
    assert!(!user.shows("Discard"));
    user.paste_picture(&picture(CLUES)).click("Clue above column 1").keys("Delete Escape");
    user.sees("Discard your changes?").keys("Escape").sees("Check the reading");
    user.keys("Escape").click("Discard").paste_picture(&picture(CLUES));
    user.click("Clue above column 1").keys("Delete");
    let mut user = user.restarted();
    user.click("Restore").keys("Enter").plays(&mended);
    assert!(!user.restarted().shows("Restore"));
}

#[test]
fn mends_are_undone_and_redone_one_by_one() {
    let (mut user, clue) = (User::new(), "Clue above column 2");
    user.paste_picture(&picture(CLUES)).click(clue).keys("3").click(clue).keys("4");
    user.keys("^Z").sees_in(clue, "3").keys("^Z ^Z").sees_in(clue, "2");
    user.keys("^!Z").sees_in(clue, "3").keys("^Z Escape");
    assert!(!user.shows("Discard") && !user.shows("Check the reading"));
}

#[test]
fn a_second_picture_takes_the_place_of_the_first_and_asks_about_its_mends() {
    let (mut user, clue) = (User::new(), "Clue above column 2");
    let other = picture(&CLUES.replace("top: [1,2", "top: [1,0"));
    user.paste_picture(&other).paste_picture(&picture(CLUES)).sees_in(clue, "2");
    user.click(clue).keys("3").paste_picture(&other).sees("Discard your changes?");
    user.click("Back").sees_in(clue, "3").keys("Escape").click("Discard");
    assert!(!user.shows("Check the reading"));
    user.paste_picture(&other).click(clue).keys("3").paste_picture(&picture(CLUES));
    user.click("Discard").keys("Enter").plays(CLUES);
}

#[test]
fn each_grid_of_a_picture_keeps_its_mends() {
    let mut page = RgbImage::from_pixel(1100, 480, picture(CLUES)[(0, 0)]);
    [0, 620].into_iter().for_each(|left| imageops::replace(&mut page, &picture(CLUES), left, 0));
    let mut user = User::new();
    user.paste_picture(&page).keys("Enter").click("Clue above column 1").keys("Delete");
    user.click("Another grid").keys("2").sees_in("Clue above column 1", "1").keys("Escape");
    user.sees("Discard your changes?").clicks(&["Back", "Another grid"]).keys("1").click("Play");
    user.plays(&CLUES.replace("top: [1", "top: [0"));
}

#[test]
fn quitting_asks_about_half_typed_clues_and_can_keep_them() {
    let mut user = User::new();
    user.keys("^T").click("Size: less").keys("1 2 3 ^Q");
    assert!(user.app().window.title().contains("Unfinished puzzle •"));
    user.sees("is not finished").click("Cancel").sees("Choose the size");
    assert!(user.keys("Escape ^Q").click("Keep").app().files.may_close());
    let mut user = user.restarted();
    user.click("Restore").keys("3").sees_in("Clue above column 4", "3");
    assert!(user.keys("Escape ^Q").click("Discard").app().files.may_close());
    assert!(!user.restarted().shows("Restore"));
}

#[test]
fn clues_that_cannot_be_kept_for_next_time_are_asked_about_again() {
    let mut user = User::new();
    std::fs::write(user.file("recovery"), "in the way").unwrap();
    user.keys("^T 1 2 Escape ^Q").click("Keep").sees("your work on one puzzle");
    assert!(!user.app().files.may_close());
}

#[test]
fn a_paste_that_brings_nothing_says_so() {
    let (mut user, modifiers) = (User::new(), Modifiers::NONE);
    let release =
        Event::Key { key: Key::V, physical_key: None, pressed: false, repeat: false, modifiers };
    assert!(!user.keys("V V").paste("[1, -2]").send(release.clone()).shows("Nothing could be"));
    user.send(release).sees("Nothing could be pasted").click("OK");
    let ctx = user.harness.ctx.clone();
    user.app().pasting.request(&ctx);
    user.settle();
    user.sees("Nothing could be pasted");
}

#[test]
fn a_text_with_unplaced_numbers_is_refused_with_an_offer_to_type_it_in() {
    let mut user = User::new();
    let before = user.tab().document().clone();
    user.paste("top: 2 0 2 0\nbottom: 1 0 0 0\nleft: 0 3 2 0\nright: 0 2 2 3\nstart = [(2, 1, 2)]");
    user.sees("Line 5, column 11").keys("Enter").sees("Choose the size").keys("Escape");
    assert_eq!(user.tab().document(), &before);
}

#[test]
fn check_finds_a_players_wrong_digit_in_a_picture() {
    let mut user = User::new();
    user.paste_picture(&picture(&format!(r#"{CLUES}, givens: ["4...", "....", "....", "..4."]"#)));
    user.keys("Enter").plays(CLUES).keys("K K K").sees("This entry is wrong: r4c3 is not 4.");
}
