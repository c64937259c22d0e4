use super::*;

const RIGHT: &str = include_str!("../../../assets/listings/stack.py");

fn with_no_second_check() -> String {
    RIGHT.replace("i -= 1", "stack.append(a[i])")
}

#[test]
fn a_wrong_program_leads_to_the_step_where_it_parts() {
    let mut user = User::new();
    let path = user.file("mine.py");
    std::fs::write(&path, with_no_second_check()).unwrap();
    user.keys("^3 ^J Enter").sees("First choose a program").sees("with your rights");
    user.click("Choose…").path(&path).sees_in("Path", path.to_str().unwrap());
    assert!(!user.shows("Wrong answer"));
    user.click("Run the check").sees("Wrong answer").sees("not checked again");
    user.click("Watch this input").wait(8.0);
    assert_eq!(user.tab().title(), "Where mine.py fails");
    user.sees("The program’s answer").sees("explodes in step 4");
    user.sees("STEP 4 ·").click("Back to the check").sees("Wrong answer");
    std::fs::write(&path, RIGHT.replace("not stack or ", "")).unwrap();
    user.keys("Enter").sees("File \"mine.py\", line 6").click("Watch this input").wait(3.0);
    user.sees("Crashed").sees("an empty stack").sees("Current line: stack.append");
}

#[test]
fn a_folder_gets_a_table_that_a_spreadsheet_takes_as_text() {
    let mut user = User::new();
    let folder = user.file("class");
    std::fs::create_dir_all(folder.join("b/src")).unwrap();
    for (name, text) in [("=a.py", "def"), ("b/src/b.py", &with_no_second_check()), ("c.txt", "")] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    user.keys("^3 ^J").click("Folder").path(&folder).sees("Checked 2 of 2 · passed: 0");
    user.click("✗ =a.py, Does not compile").sees("SyntaxError").click("Copy the table");
    let table = "'=a.py\tDoes not compile\nb/src/b.py\tWrong answer\tno second check after a pop\n";
    assert_eq!(user.clipboard, table);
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
