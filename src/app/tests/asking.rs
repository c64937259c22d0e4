//! A stuck player's questions, and following the answers.

use super::*;

const HARD: &str = include_str!("../../../puzzles/skyscrapers/30-central-station.ron");
const MASTER: &str = include_str!("../../../puzzles/skyscrapers/49-blind-corner.ron");

fn playing(puzzle: Option<&str>) -> User {
    let mut user = User::new();
    puzzle.into_iter().for_each(|text| _ = user.paste(text));
    user.keys("F3");
    user
}

#[test]
fn why_not_answers_for_a_candidate_and_for_a_whole_cell() {
    let mut user = playing(None);
    user.keys("W").sees("Choose a cell").click("r3c5").keys("4");
    user.sees("The step below shows that r3c5 is not 4.").keys("Escape").sees_in("r3c5", "empty");
    user.click("r4c1").keys("W").click("Why not 3?").sees("is already placed, in r4c2");
    user.clicks(&["r1c1", "More", "Why not this?", "The whole cell"]);
    user.sees("steps below show that r1c1 is 3.").sees("Step 1 of").keys("Right").sees("Step 2 of");
    user.click("Apply").sees_in("r1c1", "3").keys("^Z").sees_in("r1c1", "empty");
}

#[test]
fn the_easy_steps_are_made_as_one_move_that_stops_before_a_harder_one() {
    let mut user = playing(Some(HARD));
    user.keys("S").click("medium").sees("All steps up to the grade medium are made");
    user.sees("The next step’s grade is hard.").keys("S 2").sees("you are stuck right here");
    assert!(!user.tab().document().progress.sheet.is_empty());
    assert!(user.keys("^Z").tab().document().progress.sheet.is_empty());
    user.keys("S 3").sees("Solved");
}

#[test]
fn any_step_of_the_list_can_be_read_and_made() {
    let mut user = playing(None);
    user.keys("L").sees("steps to choose from now").sees("Look along the edges");
    user.keys("Down").sees("So r1c1 cannot be 4.").keys("Down");
    assert!(!user.shows("So r1c1 cannot be 4."));
    user.keys("Up Enter").sees_in("r1c1", "may be a park, 1, 2 or 3");
}

#[test]
fn a_mistake_is_told_in_stages_and_mended_alone() {
    let mut user = playing(None);
    user.click("r1c1").keys("3 Right 1 Down 4 K").sees("Something is wrong");
    assert!(!user.shows("One entry"));
    user.click("How many?").sees("One entry is wrong.");
    assert!(!user.shows("r1c2 is not 1"));
    user.click("Show one").sees("This entry is wrong: r1c2 is not 1.");
    user.click("Why?").sees("below shows that r1c2 is not 1.").click("Fix this cell");
    user.sees("All is right now").sees_in("r1c2", "empty").sees_in("r2c2", "4");
}

#[test]
fn a_hints_what_if_is_stepped_both_ways_and_apply_stays_put() {
    let mut user = playing(Some(MASTER));
    user.keys("S 4").sees("The next step’s grade is master.").keys("H H").sees("Suppose r");
    let apply = user.find("Apply").rect();
    user.keys("U").sees("The assumption").keys("Right Right").sees("?. ").sees("1. ");
    assert_eq!(user.find("Apply").rect(), apply);
    user.keys("Left").sees("Consequence 1 of").keys("!U");
    assert!(!user.shows("Consequence 1 of"));
}

#[test]
fn pointing_at_a_name_in_a_sentence_lights_its_cell() {
    let mut user = playing(None);
    let pointed = |user: &User| crate::ui::pointed_name(&user.harness.ctx);
    user.keys("W").click("r1c1").keys("Enter");
    assert_eq!(pointed(&user), None);
    let sentence = |node: &AccessKitNode| {
        node.role() == Role::Label && node.value().is_some_and(|it| it.starts_with("So r"))
    };
    let rect = user.harness.query_all_by(sentence).next().unwrap().rect();
    let words = user.harness.query_all_by(sentence).next().unwrap().value().unwrap();
    let last_row = (0..rect.width() as u32).step_by(8).map(|x| vec2(x as f32, -8.0));
    let found = last_row.map(|offset| rect.left_bottom() + offset).find_map(|at| {
        user.harness.hover_at(at);
        user.step();
        pointed(&user)
    });
    assert!(words.contains(&found.unwrap()));
}

#[test]
fn watch_folds_singles_and_links_each_technique_to_its_step() {
    let mut user = User::new();
    user.paste(MASTER).keys("F5 End").sees(" singles").keys("U").sees("Inside the step");
    let label = |user: &User, start: &str| {
        user.words().into_iter().find(|words| words.starts_with(start)).unwrap()
    };
    let techniques = label(user.keys("!U").click("All steps"), "Techniques");
    let what_if = label(user.click(&techniques), "What if");
    user.click(&what_if).sees("Suppose r");
}

#[test]
fn the_list_of_steps_fills_its_card_until_one_is_chosen() {
    let in_sight = |user: &User| {
        let shapes = user.harness.output().shapes.iter();
        let rows = shapes.filter(|it| match &it.shape {
            egui::Shape::Text(text) => {
                text.galley.text().contains("cannot") && it.clip_rect.contains(text.pos)
            }
            _ => false,
        });
        rows.count()
    };
    let mut user = User::new();
    assert!(in_sight(user.clicks(&["Home", "Market square"]).keys("L")) >= 8);
    assert!(in_sight(user.keys("Down")) < 8);
}
