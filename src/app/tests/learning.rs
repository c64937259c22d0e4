use super::*;
use crate::puzzles::skyscrapers::{Rule, Skyscrapers};

fn newcomer() -> User {
    User::welcomed(Rc::new(tempfile::tempdir().unwrap()))
}

impl User {
    /// Opens a lesson from the list, where it may be scrolled out of sight.
    fn turn_to(&mut self, lesson: &str) -> &mut Self {
        self.find(lesson).click_accesskit();
        self.settle();
        self
    }

    /// Checks that nothing on screen speaks of parks, but for the titles of later lessons.
    #[track_caller]
    fn meets_no_park(&mut self) -> &mut Self {
        let later = ["With parks", "Parks", "Count the parks", "Find the parks"];
        let mut met = self.words();
        met.retain(|it| it.to_lowercase().contains("park") && !later.contains(&it.as_str()));
        assert!(met.is_empty(), "{met:#?}");
        self
    }

    /// Takes help as far as the place, and tries each answer there.
    fn do_exercise(&mut self) -> &mut Self {
        let pointed = |user: &Self| {
            user.words().iter().find_map(|it| Some(it.split_once("Look at r")?.1[..3].to_owned()))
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
fn the_first_lessons_teach_the_classic_puzzle() {
    let mut user = newcomer();
    user.click("Learn to play")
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
    user.meets_no_park()
        .click("Play a game")
        .meets_no_park()
        .keys("F6")
        .sees("Solved! Now solve a game")
        .keys("Escape");
    user.solve_by_hints().click("Go on with the course");
    user.sees("What a clue sees ✓").sees("name a cell by its row").keys("Enter");
    user.sees("leaves the candidates 1 and 2").keys("Enter").meets_no_park().click("Play a game");
    user.meets_no_park().solve_by_hints().click("Go on with the course");
    user.sees("Cells and candidates ✓").sees("When all but one are struck out");
}

#[test]
fn the_lessons_on_parks_lead_to_the_nine_moves() {
    let mut user = newcomer();
    user.keys("F6").turn_to("Parks").sees("one place is a park").keys("H Enter H Enter");
    user.sees("Park").solve_by_hints().keys("F6").sees("Parks ✓");
    user.turn_to("Last candidate").sees("A park is a candidate too");
    user.turn_to("The nine moves").sees("nine kinds of move").keys("Enter");
    for number in 1..=9 {
        user.keys("Escape F6").sees(&format!("Move {number} of 9")).do_exercise();
        while user.shows(&format!("Move {number} of 9")) {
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
        user.turn_to(&rule.title().to_string())
            .sees("Make the step")
            .keys("Enter")
            .do_exercise()
            .sees("1 of 3 done");
    }
    user.keys("Enter H H H").sees("1 of 3 done");
    user.turn_to("Find the parks 1/3").click("Exercises").do_exercise().keys("Enter").do_exercise();
    user.click("Play a whole puzzle that needs it").solve_by_hints();
    user.restarted().keys("F6").sees("Find the parks ✓").sees("Fish 1/3");
}

#[test]
fn the_course_meets_no_park_before_the_lesson_on_parks() {
    let mut user = newcomer();
    let listed = user.keys("F6").words();
    let place = |title: &str| listed.iter().position(|it| it == title).unwrap();
    let (earlier, later): (Vec<_>, Vec<_>) =
        Rule::all().partition(|rule| place(&rule.title().to_string()) < place("Parks"));
    let later = Vec::from_iter(later.iter().map(|rule| rule.name));
    assert_eq!(later, ["count-parks", "find-park", "inequality", "crossing"]);
    assert!(place("The nine moves") > place("Parks"));
    for rule in earlier {
        user.turn_to(&rule.title().to_string()).meets_no_park().keys("H").meets_no_park();
        user.click("Another example").keys("H").meets_no_park();
        user.click("Exercises").meets_no_park().keys("H H H").meets_no_park().click("Game");
        let game: &Skyscrapers = user.tab().document().puzzle.downcast().unwrap();
        assert_eq!(game.parks(), 0, "{}", rule.name);
        user.meets_no_park().keys("F6");
    }
}

#[test]
fn show_me_keeps_its_name_once_it_has_shown() {
    let mut user = User::new();
    assert!(user.keys("F6").click("Show me").find("Show me").accesskit_node().is_disabled());
}
