use super::*;
use crate::puzzles::skyscrapers::Rule;

fn newcomer() -> User {
    User::welcomed(Rc::new(tempfile::tempdir().unwrap()))
}

impl User {
    /// Takes help as far as the place, and tries each answer there.
    fn do_exercise(&mut self) -> &mut Self {
        let pointed = |user: &Self| {
            user.words().iter().find_map(|it| Some(it.strip_prefix("Look at r")?[..3].to_owned()))
        };
        let is_count = self.shows("How many parks");
        while !is_count && pointed(self).is_none() && !self.shows("the ringed clue") {
            self.keys("H");
        }
        pointed(self).iter().for_each(|cell| _ = self.click(&format!("r{cell}")));
        let clues = self
            .words()
            .into_iter()
            .filter(|it| it.starts_with("Clue ") && self.shows("the ringed clue"))
            .filter_map(|it| Some(it.split_once(": ")?.0.to_owned()));
        let keys = ["1", "2", "3", "4", "5", "P"].map(String::from);
        for answer in Vec::from_iter(clues.chain(keys)) {
            if !self.shows("Right!") {
                _ = if answer.len() == 1 { self.keys(&answer) } else { self.click(&answer) };
            }
        }
        self.sees("Right!")
    }
}

#[test]
fn the_first_start_offers_three_ways_in_and_its_board_takes_a_move() {
    newcomer().click("Watch one being solved").sees("One solution");
    let mut user = newcomer();
    user.click("Play an easy one").sees("Grade: easy").click("Rules").sees("heights 1 to 4");
    assert!(!user.keys("F2 ^PageUp").shows("Welcome"));
    let mut user = newcomer();
    user.sees("Welcome").click("r1c1").keys("3").sees_in("r1c1", "3").sees("Am I right so far?");
    assert!(!User::welcomed(Rc::clone(&user.restarted().home)).keys("F2").shows("Welcome"));
}

#[test]
fn the_first_lessons_lead_to_a_solved_puzzle_with_parks() {
    let mut user = newcomer();
    user.click("Learn the puzzle")
        .sees("asks for 4 and sees 3")
        .drag("Place 1", "Place 2")
        .sees("Yes.");
    user.keys("Enter")
        .clicks(&["Place 4", "Place 1"])
        .click("Next")
        .keys("Space Right Right Right Space");
    user.sees("left asks for 3 and sees 4").keys("H Enter").keys("1").sees("Click a cell first");
    user.click("r1c1")
        .keys("2")
        .sees("With 2 there")
        .keys("1 Right 2 Right 3 Right")
        .click("Write 4");
    user.sees("Each clue of 1").keys(&["H"; 12].join(" ")).sees("Solved!");
    user.click("Play a game").keys("F6").sees("Solved! Now solve a game").keys("Escape");
    user.solve_by_hints().click("Go on with the course");
    user.sees("What a clue sees ✓").sees("one place is a park").keys("H Enter H Enter");
    user.sees("Park")
        .solve_by_hints()
        .click("Go on with the course")
        .sees("A cell’s candidates are");
    user.keys("Enter");
    for number in 1..=9 {
        user.keys("Escape F6").sees(&format!("MOVE {number} ·")).do_exercise();
        while user.shows(&format!("MOVE {number} ·")) {
            user.keys("Enter");
        }
    }
    assert_eq!(user.tab().title(), "Lesson: The nine moves");
}

#[test]
fn each_rule_has_exercises_and_then_a_puzzle() {
    let mut user = User::new();
    user.keys("F6");
    for rule in Rule::all() {
        user.find(&rule.title().to_string()).click_accesskit();
        user.settle();
        user.sees("Make the step").keys("Enter").do_exercise().sees("1 OF 3 DONE");
    }
    user.keys("Enter H H H").sees("1 OF 3 DONE");
    user.click("Find the parks 1/3").click("Exercises").do_exercise().keys("Enter").do_exercise();
    user.click("Play a whole puzzle that needs it").solve_by_hints();
    user.restarted().keys("F6").sees("Find the parks ✓").sees("Fish 1/3");
}
