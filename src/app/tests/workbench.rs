use super::*;
use crate::puzzles::Kind;

pub(super) const TEXT: &str = "The program’s text";
pub(super) const ONE_CHECK: &str = "class Solution:
    def asteroidCollision(self, asteroids):
        stack = []
        for a in asteroids:
            alive = True
            if alive and stack and stack[-1] > 0 > a:
                top = stack[-1]
                if top <= -a:
                    stack.pop()
                if top >= -a:
                    alive = False
            if alive:
                stack.append(a)
        return stack
";
pub(super) const SHARED_ROWS: &str = "def aftermath(board):
    tall = [column.count('X') for column in zip(*board)]
    print(tall)
    out = [['.'] * len(tall)] * len(board)
    for c, count in enumerate(tall):
        for k in range(count - min(tall)):
            out[-1 - k][c] = 'X'
    return [''.join(row) for row in out]
";
pub(super) const ONE_ROW: &str = "def aftermath(board):
    tall = [column.count('X') for column in zip(*board)]
    gone = 1
    levels = range(len(board), 0, -1)
    return [''.join('.X'[n - gone >= level] for n in tall) for level in levels]
";
const POPS_TWICE: &str = "def asteroidCollision(a):
    stack = []
    for x in a:
        while x < 0 and stack and stack[-1] > 0:
            if stack[-1] < -x:
                stack.pop()
                stack.pop()
            else:
                x = 0
        if x:
            stack.append(x)
    return stack
";
const RESCANNING: &str = "def asteroidCollision(a):
    i = 0
    while i + 1 < len(a):
        if a[i] > 0 > a[i + 1]:
            a[i:i + 2] = [max(a[i:i + 2], key=abs)] if a[i] + a[i + 1] else []
            i = 0
        else:
            i += 1
    return a
";

impl User {
    pub(super) fn program(&mut self) -> String {
        let App { checking, tabs, .. } = self.app();
        checking.workbench_mut(tabs.front()).unwrap().text().into()
    }

    /// Draws frames until the words are on show. Only a file's watch needs this, since it is no job
    /// that a test waits for.
    pub(super) fn awaits(&mut self, words: &str) -> &mut Self {
        for _ in 0..3000 {
            if self.shows(words) {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.step();
        }
        self.sees(words).settle();
        self
    }
}

#[test]
fn a_learner_goes_from_an_empty_function_through_two_slips_to_a_pass() {
    let mut user = User::new();
    user.keys("^3").click("Write my program").sees("Fill in the function");
    user.send(Event::Text("x = (".into())).keys("F5").sees("Does not compile").sees("Line 2:");
    assert_eq!(user.focused(), TEXT);
    user.fill(TEXT, &ONE_CHECK.replace("and stack and", "and")).keys("F5");
    user.sees("It crashes in line 6").sees("stack is empty").keys("E");
    user.fill(TEXT, ONE_CHECK).sees("The text has changed").keys("F5");
    user.sees("Wrong answer").sees("−7 got past the 9").sees("[-3, 9, -7, -5, 8]");
    user.sees("Current line: stack.append(a) · The stacks part here")
        .sees("stack[0:3] = [-3, 9, -7]");
    user.keys("Left")
        .sees("Current line: if alive:")
        .sees("stack[0:2] = [-3, 9]")
        .sees("alive = True");
    assert!(!user.shows("The stacks part here") && !user.shows("i -= 1"));
    user.click("Back to the fault").sees("The stacks part here");
    user.click("Watch this input").sees("−2 got past the 1");
    user.click("Edit code")
        .fill(TEXT, &ONE_CHECK.replace("if alive and", "while alive and"))
        .keys("F5");
    user.sees("Passed").sees("your stack is the method’s").click("Its cost").sees("it is linear");
    user.click("Show a right program").sees("i -= 1");
}

#[test]
fn the_board_counts_from_zero_before_a_run_as_in_it() {
    for (tab, puzzle, first, past_last) in [
        ("^2", r#"{"..X", "X.X", ".X."}"#, "c0", "c3"),
        ("^3", "[50, 60, -70, 80, 90, 95]", "0", "6"),
    ] {
        let mut user = User::new();
        user.keys(tab).paste(puzzle).keys("^E").sees("Fill in the function");
        assert!(user.has_drawn(first) && !user.has_drawn(past_last));
        user.keys("F5").sees("Wrong answer");
        assert!(user.has_drawn(first) && !user.has_drawn(past_last));
    }
}

#[test]
fn a_slip_that_the_open_puzzle_hides_is_shown_on_the_failing_input() {
    let mut user = User::new();
    user.keys("^3").paste("[5, 10, -5]").keys("^E").paste(ONE_CHECK);
    assert_eq!(user.program(), ONE_CHECK);
    user.keys("F5").sees("−2 got past the 1").sees("This is the smallest input");
    user.click("Watch it on the open puzzle").sees("Right on this input").sees("Wrong answer");
    user.paste("[2, 3, -4]").sees("−4 got past the 2");
}

#[test]
fn a_right_program_of_another_kind_is_only_shown_and_seen_to_be_quadratic() {
    let mut user = User::new();
    let rescanning = RESCANNING.replace("    i = 0\n    while", "    i, a = 0, a[:]\n    while");
    // On a long row it would only be slow, so it leaves those to a stack.
    let stack = ONE_CHECK
        .replace("if alive and", "while alive and")
        .replace("asteroidCollision", "quickly");
    let program = stack
        + &rescanning.replace(
            "    i, a",
            "    if len(a) > 500:\n        return Solution().quickly(a)\n    i, a",
        );
    user.keys("^3 ^E").fill(TEXT, &program).keys("F5").sees("Passed").sees("That is no fault");
    user.click("Its cost").sees("it is quadratic");
}

#[test]
fn shared_rows_are_named_and_another_variable_can_be_drawn_and_presented() {
    let mut user = User::new();
    user.keys("^2 ^E").fill(TEXT, SHARED_ROWS).keys("F5").sees("The rows are one list");
    user.sees("=[0]").sees("[4, 3, 3, 4, 5, 2, 4, 3, 3, 4]");
    user.clicks(&["Drawn: out", "tall"]).sees("Your counts are right");
    user.clicks(&["Drawn: tall", "board"]).sees("only drawn").clicks(&["Drawn: board", "tall"]);
    user.clicks(&["Drawn: tall", "The best match"]).keys("F11").sees("The rows are one list");
    user.keys("PageUp").sees("Line 6: k = 0");
    assert!(!user.shows("one list"));
    user.keys("Escape").sees("Run again");
}

#[test]
fn what_is_typed_outlives_a_crash_and_a_turn_to_another_program() {
    let mut user = User::new();
    user.keys("^3 ^E").fill(TEXT, ONE_CHECK).clicks(&["Programs", "New in Java"]);
    assert!(user.program().contains("public int[] asteroidCollision"));
    let cpp = include_str!("../../../assets/listings/stack.cpp");
    user.paste(cpp).sees("Programs: solution.cpp");
    let mut user = user.restarted();
    user.keys("^3 ^E").click("Programs");
    assert!(!user.shows("solution.java"));
    let mut texts = vec![user.program()];
    let other = if texts[0] == cpp { "solution.py" } else { "solution.cpp" };
    texts.push(user.click(other).program());
    assert!(texts.contains(&cpp.into()) && texts.contains(&ONE_CHECK.into()), "{texts:?}");
}

#[test]
fn the_keyboard_comes_back_to_a_changed_text_and_a_run_does_not_take_it_away() {
    let mut user = User::new();
    user.keys("^3 ^E").fill(TEXT, ONE_CHECK).keys("F5 E").send(Event::Text(" ".into()));
    assert_eq!(user.keys("Escape Left E").focused(), TEXT);
    let press = |key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    for key in [Key::F5, Key::Home] {
        user.harness.input_mut().events.push(press(key));
        user.step();
    }
    user.settle();
    assert_eq!(user.sees("Wrong answer").focused(), TEXT);
}

#[test]
fn the_editor_has_the_keyboard_after_every_choice_in_its_menu() {
    let mut user = User::new();
    let path = user.file("mine.py");
    user.keys("^3 ^E").fill(TEXT, ONE_CHECK);
    for choice in ["New in C++", "solution.py"] {
        assert_eq!(user.clicks(&["Programs", choice]).focused(), TEXT, "{choice}");
    }
    for choice in ["Save the program as…", "Open a file…"] {
        assert_eq!(user.clicks(&["Programs", choice]).path(&path).focused(), TEXT, "{choice}");
    }
    assert_eq!(user.keys("F5").click("Edit code").focused(), TEXT);
    let blank = user.clicks(&["Programs", "New in Java"]).program();
    user.click("Programs").find("New in Java").focus();
    user.settle();
    assert_eq!((user.keys("Enter").focused(), user.program()), (TEXT.into(), blank));
}

#[test]
fn a_crash_after_the_stack_has_gone_wrong_vouches_for_no_step() {
    let mut user = User::new();
    let has_chapters = |user: &mut User| {
        let App { checking, tabs, .. } = user.app();
        let replay = checking.workbench_mut(tabs.front()).unwrap().replay().unwrap();
        !replay.trace().outline().chapters().is_empty()
    };
    user.keys("^3").paste("[5, 10, -5, 8, -8, -12, 3]").keys("^E").fill(TEXT, POPS_TWICE);
    user.keys("F5").sees("It crashes in line 7");
    assert!(!has_chapters(&mut user));
    let words = user.words();
    let place = |part| words.iter().position(|it| it.contains(part)).expect(part);
    assert!(place("The smallest input that fails") < place("Wrong answer"), "{words:#?}");
    assert!(has_chapters(user.keys("E").fill(TEXT, ONE_CHECK).keys("F5")));
}

#[test]
fn tab_indents_the_selected_lines() {
    let mut user = User::new();
    user.keys("^3 ^E").fill(TEXT, "я\n  b\n").keys("^A Tab Tab !Tab");
    assert_eq!((user.program(), user.focused()), ("    я\n      b\n".into(), TEXT.into()));
}

#[test]
fn two_running_copies_both_keep_what_they_type() {
    let mut one = User::new();
    let mut other = User::in_home(Rc::clone(&one.home));
    other.keys("^3 ^E");
    one.keys("^3 ^E").fill(TEXT, "one").app().storage.flush();
    other.fill(TEXT, "other").app().storage.flush();
    let mut texts =
        Vec::from_iter(one.app().storage.programs(Kind::Asteroids).0.into_iter().map(|it| it.text));
    texts.sort();
    assert_eq!(texts, ["one", "other"]);
}

#[test]
fn a_stored_program_opens() {
    let mut user = User::new();
    let folder = StoragePaths::within(user.home.path()).programs(Kind::Asteroids);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("a.ron"), include_str!("../../../tests/fixtures/program-v1.ron"))
        .unwrap();
    user.keys("^3 ^E").sees("Programs: rocks.py •");
    assert_eq!(user.program(), "def asteroidCollision(a):\n    return a  # «все»\n");
}

#[test]
fn a_file_is_saved_with_its_own_line_ends_and_followed_with_nothing_lost() {
    let mut user = User::new();
    let path = user.file("mine.py");
    user.keys("^3 ^E")
        .fill(TEXT, ONE_CHECK)
        .keys("^S")
        .path(&user_path(&path))
        .sees("Saved “mine.py”");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), ONE_CHECK);
    user.keys("F5").sees("Wrong answer");
    let right = ONE_CHECK.replace("if alive and", "while alive and");
    std::fs::write(&path, right.replace('\n', "\r\n")).unwrap();
    user.awaits("is read again").sees("Passed").keys("E").fill(TEXT, "a\nb").keys("^S");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "a\r\nb");

    user.fill(TEXT, "typed here");
    std::fs::write(&path, ONE_CHECK).unwrap();
    user.awaits("as “mine-copy.py”");
    assert_eq!(user.program(), ONE_CHECK);
    assert_eq!(user.clicks(&["Programs", "mine-copy.py"]).program(), "typed here");
}

/// The path as a user types it, who leaves the extension to the program.
fn user_path(path: &Path) -> PathBuf {
    path.with_extension("")
}

#[test]
fn a_language_with_no_tracer_still_has_its_two_answers() {
    let mut user = User::new();
    let path = user.file("mine.js");
    std::fs::write(&path, "function asteroidCollision(a) { return a; }").unwrap();
    user.keys("^3 ^E").clicks(&["Programs", "Open a file…"]).path(&path).keys("F5");
    user.sees("not in JavaScript").sees("Your answer").sees("[-3, 9, 8]");
}

#[test]
fn the_check_offers_the_file_that_is_in_the_editor() {
    let mut user = User::new();
    let path = user.file("mine.py");
    std::fs::write(&path, ONE_CHECK).unwrap();
    user.keys("^3 ^E").clicks(&["Programs", "Open a file…"]).path(&path);
    user.keys("^J").sees_in("Path", path.to_str().unwrap());
}

#[test]
fn a_slow_check_is_cancelled_and_the_text_stays() {
    let endless = "def asteroidCollision(a):\n    while True:\n        pass\n";
    let mut user = User::new();
    user.keys("^3 ^E").fill(TEXT, endless).harness.key_press(Key::F5);
    while !user.shows("Cancel") {
        std::thread::sleep(std::time::Duration::from_millis(10));
        user.step();
    }
    user.click("Cancel").sees("Fill in the function");
    assert_eq!(user.program(), endless);
}
