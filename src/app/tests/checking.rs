use super::*;
use crate::puzzles::Kind;

const RIGHT: &str = include_str!("../../../assets/listings/stack.py");

fn with_no_second_check() -> String {
    RIGHT.replace("i -= 1", "stack.append(a[i])")
}

#[test]
fn a_wrong_program_leads_to_the_step_where_it_parts() {
    let mut user = User::new();
    let path = user.file("mine.py");
    std::fs::write(&path, with_no_second_check()).unwrap();
    user.keys("^3 ^J Enter").sees("First choose a program").sees("cannot reach your files");
    user.click("Choose…").path(&path).sees_in("Path", path.to_str().unwrap());
    assert!(!user.shows("Wrong answer"));
    user.click("Run the check").sees("Wrong answer").sees("not checked again");
    user.click("Watch this input").sees("Programs: mine.py").sees("−2 got past the 1");
    std::fs::write(&path, RIGHT.replace("not stack or ", "")).unwrap();
    user.keys("^J Enter").sees("Line 6:").sees("IndexError").click("Watch this input");
    user.sees("Crashed").sees("stack is empty");
}

#[test]
fn a_wrong_command_leads_to_the_step_of_the_method_where_its_answer_parts() {
    let mut user = User::new();
    user.keys("^3 ^J").click("Command").fill("Command", "tail -n 1").keys("Enter");
    user.click("Watch this input").wait(8.0);
    assert_eq!(user.tab().title(), "Where tail -n 1 fails");
    user.sees("The program’s answer").sees("explodes in step 2");
    user.sees("Step 2").click("Back to the check").sees("Wrong answer");
}

fn class_folder(user: &User, files: &[(&str, &str)]) -> PathBuf {
    let folder = user.file("class");
    for (name, text) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_class_table_is_saved_and_outlives_a_look_at_one_file_and_a_restart() {
    let (mut user, wrong) = (User::new(), with_no_second_check());
    let files = [("=a.py", "input("), ("b/src/b.py", &wrong), ("c.go", ""), ("d.docx", "")];
    let folder = class_folder(&user, &files);
    let score = "Passed: 0 · failed: 2 · not checked: 1";
    user.keys("^3 ^J").click("Folder").path(&folder).sees(score).sees("not programs (1): d.docx");
    user.click("=a.py, Does not compile, line 1").sees("SyntaxError").click("Copy the table");
    let table = user.clipboard.clone();
    assert_eq!(
        Vec::from_iter(table.lines()),
        [
            "File\tVerdict\tFailing input\tSlip or cause\tRight answer\tThe program’s answer",
            "'=a.py\tDoes not compile\t\tline 1\t\t",
            "b/src/b.py\tWrong answer\t[1, 1, -2]\tno second check after a pop\t[-2]\t[1, -2]",
            "c.go\tNot checked\t\tanother language or file type\t\t",
        ]
    );
    let [csv, pdf] = ["marks.csv", "pages.pdf"].map(|name| user.file(name));
    user.click("Save as CSV…").path(&csv).click("Feedback pages…").path(&pdf).sees(score);
    assert!(
        std::fs::read_to_string(csv).unwrap().contains("\nb/src/b.py,Wrong answer,\"[1, 1, -2]\",")
    );
    assert!(std::fs::read(pdf).unwrap().starts_with(b"%PDF"));

    user.click("File").path(&folder.join("b/src/b.py")).sees("not checked again");
    user.click("Folder")
        .sees(score)
        .path(&folder.join("misspelt"))
        .sees("does not exist")
        .sees(score);
    let mut user = user.restarted();
    user.keys("^3 ^J")
        .sees(score)
        .click("b/src/b.py, Wrong answer, [1, 1, -2], no second check after a pop");
    user.click("Watch this input").sees("Programs: b.py").sees("−2 got past the 1");
}

#[test]
fn a_class_is_checked_to_its_end_with_no_frame() {
    let mut user = User::new();
    let folder = class_folder(&user, &[("a.py", RIGHT), ("b.py", RIGHT), ("c.py", RIGHT)]);
    user.keys("^3 ^J").click("Folder").fill("Path", folder.to_str().unwrap());
    user.find("Run the check").click();
    (0..3).for_each(|_| user.step());
    user.app().checking.close();
    while crate::ui::jobs::any_running() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let store = user.app().storage.class_tables(Kind::Asteroids);
    let stored = std::fs::read_to_string(store.read_dir().unwrap().next().unwrap().unwrap().path());
    assert_eq!(stored.unwrap().matches("Passed").count(), 3);
    user.wait(0.5);
    user.sees("The folder is checked. Passed: 3");
}

#[test]
fn a_verdict_does_not_outlive_a_change_of_its_file() {
    let mut user = User::new();
    let folder = class_folder(&user, &[("a.py", "input("), ("b.py", "input(")]);
    user.keys("^3 ^J").click("Folder").path(&folder).sees("failed: 2");
    std::fs::write(folder.join("a.py"), RIGHT).unwrap();
    user.awaits("a.py, File has changed").sees("failed: 1").click("Copy the table");
    assert!(user.clipboard.contains("a.py\tFile has changed"));
    assert!(user.find("Feedback pages…").accesskit_node().is_disabled());
    let mut user = user.restarted();
    user.keys("^3 ^J").awaits("a.py, File has changed");
    user.click("Run the check").sees("Passed: 1 · failed: 1");
    user.click("File").path(&folder.join("b.py")).sees("Does not compile").keys("Escape");
    std::fs::write(folder.join("b.py"), RIGHT).unwrap();
    assert!(!user.keys("^J").sees("has changed since its check").shows("Does not compile"));
}

#[test]
fn a_stored_table_opens() {
    let mut user = User::new();
    let store = user.app().storage.class_tables(Kind::Asteroids);
    std::fs::create_dir_all(&store).unwrap();
    std::fs::write(store.join("a.ron"), include_str!("../../../tests/fixtures/class-table-v1.ron"))
        .unwrap();
    user.keys("^3 ^J").sees("Passed: 1 · failed: 5 · not checked: 1 · waiting: 1");
    user.sees("dasha.cpp, Crashed, [1, -2], line 7: index out of range").sees("Python 2");
}

#[test]
fn another_run_checks_only_what_has_changed_and_loses_no_table() {
    let mut user = User::new();
    let folder =
        class_folder(&user, &[("Ёж.py", "input("), ("Жук.py", "input("), ("other/c.py", "input(")]);
    user.keys("^3 ^J").click("Folder").path(&folder).sees("Passed: 0 · failed: 3");
    // A verdict that stands is told from a new one by what is put into the stored table.
    let store = user.app().storage.class_tables(Kind::Asteroids);
    let stored = store.read_dir().unwrap().next().unwrap().unwrap().path();
    let text = std::fs::read_to_string(&stored).unwrap();
    assert!(text.find("Ёж") < text.find("Жук"));
    std::fs::write(&stored, text.replace("SyntaxError", "Earlier")).unwrap();
    std::fs::write(folder.join("Жук.py"), RIGHT).unwrap();
    user.path(&folder.join("other")).sees("Passed: 0 · failed: 1");
    user.path(&folder).sees("Passed: 1 · failed: 2");
    let row = "Ёж.py, Does not compile, line 1";
    user.click(row).sees("Earlier").click("Check again").sees("SyntaxError");
    assert_eq!(user.keys("Escape ^J").focused(), row);
}

/// From now on this thread, and whatever it starts, sees a kernel that has no Landlock.
fn take_landlock_from_this_thread() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let calls = [(nix::libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let (refusal, machine) =
        (SeccompAction::Errno(nix::libc::ENOSYS as u32), std::env::consts::ARCH);
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, refusal, machine.try_into().unwrap());
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
}

#[test]
fn where_files_cannot_be_shut_off_nothing_runs_unasked() {
    let mut user = User::new();
    let (path, trace) = (user.file("mine.py"), user.file("trace"));
    std::fs::write(&path, format!("{RIGHT}\nopen({trace:?}, 'w')")).unwrap();
    take_landlock_from_this_thread();
    user.keys("^3 ^J").path(&path).sees("Run it without protection?").sees("change and delete");
    user.keys("Enter").sees("Run the check");
    assert!(!trace.exists());
    user.click("Run the check").click("Run anyway").sees("Passed");
    assert!(trace.exists());
    std::fs::remove_file(&trace).unwrap();
    user.click("Open it in the editor").sees("Run it without protection?").keys("Enter");
    assert!(!trace.exists());
    user.keys("F5").click("Run anyway").sees("Passed");
    assert!(trace.exists());
}

#[test]
fn a_wide_board_is_not_wrapped() {
    let mut user = User::new();
    let (path, right) =
        (user.file("mine.py"), include_str!("../../../tests/judge/programs/counting.py"));
    std::fs::write(&path, right.replace("min(m)", "min(m[:49])")).unwrap();
    user.keys("^2 ^J").path(&path).sees("Wrong answer");
    let row = format!("{}.", "X".repeat(49));
    let heights =
        Vec::from_iter(user.harness.query_all_by_label(&row).map(|it| it.rect().height()));
    assert!(!heights.is_empty() && heights.iter().all(|&height| height < 20.0), "{heights:?}");
}

#[test]
fn a_command_has_no_shell_and_ends_with_the_window() {
    let mut user = User::new();
    user.keys("^2 ^J").click("Command").fill("Command", "no-such-program; true").keys("Enter");
    user.sees("“no-such-program;” was not found");
    let note = user.file("process id");
    let command = format!("sh -c 'echo $$ > \"$0\"; exec sleep 600' '{}'", note.display());
    user.fill("Command", &command).find("Run the check").click();
    let process = loop {
        user.step();
        if let Some(id) = std::fs::read_to_string(&note).ok().filter(|it| it.ends_with('\n')) {
            break Path::new("/proc").join(id.trim());
        }
    };
    assert!(process.exists());
    user.app().wind_up();
    assert!(!process.exists());
}
