//! `gridfall-cli judge` on right and wrong programs. `scripts/test` installs the compilers.

#![cfg(target_os = "linux")]

mod class;
mod confinement;
mod forms;
mod runs;

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

/// A program's kind of puzzle, the name of its file, and its text.
type Source = (&'static str, &'static str, &'static str);

const STACK_PY: Source = ("asteroids", "my program.py", include_str!("programs/stack.py"));
const COUNTING_PY: Source = ("gravity-bomb", "бомба.PY", include_str!("programs/counting.py"));
const STACK_CPP: Source = ("asteroids", "a.cpp", include_str!("programs/stack.cpp"));
const COUNTING_JAVA: Source = ("gravity-bomb", "My.java", include_str!("programs/Counting.java"));

fn command(kind: &str, folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall-cli"));
    command.args(["judge", "--lang", "en", "--kind", kind]).current_dir(folder);
    command
}

fn reply(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    let reply: Value = serde_json::from_slice(&output.stdout).expect(&said);
    let status = if reply["error"].is_string() { 2 } else { (reply["verdict"] != "passed").into() };
    assert_eq!(output.status.code(), Some(status), "{reply}");
    reply
}

/// The verdict on the source, once `right` is changed to `wrong`.
fn judged((kind, name, text): Source, right: &str, wrong: &str) -> Value {
    let folder = TempDir::new().unwrap();
    assert!(text.contains(right), "{right}");
    fs::write(folder.path().join(name), text.replacen(right, wrong, 1)).unwrap();
    reply(command(kind, &folder).args(["--json", "--source", name]))
}

#[track_caller]
fn assert_has(reply: Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        match (name.as_str(), value.as_str()) {
            ("message" | "error" | "text", Some(part)) => {
                assert!(reply[name].as_str().is_some_and(|it| it.contains(part)), "{reply}")
            }
            _ => assert_eq!(reply[name], *value, "{name} in {reply}"),
        }
    }
}

#[test]
fn a_wrong_program_gets_its_smallest_failure_and_its_slip() {
    for (source, right, wrong, slip, input) in [
        (STACK_PY, "while alive", "if alive", "one-check", json!([1, 1, -2])),
        (STACK_PY, "list(stack)", "list(stack)[::-1]", "reversed", json!([1, 2])),
        (STACK_PY, "-rock >= stack", "-rock > stack", "tie-leaves-one", json!([1, -1])),
        (STACK_CPP, "alive = -rock >", "alive = -rock >=", "tie-leaves-one", json!([1, -1])),
        (COUNTING_PY, "min(m)", "0", "no-row-removed", json!(["X"])),
        (
            COUNTING_JAVA,
            "Arrays.stream(m).min().getAsInt()",
            "Math.min(1, Arrays.stream(m).min().getAsInt())",
            "one-row-removed",
            json!(["X", "X"]),
        ),
    ] {
        let reply = judged(source, right, wrong);
        assert_eq!(
            reply["input"].as_array().map(Vec::len),
            input.as_array().map(Vec::len),
            "{reply}"
        );
        assert_has(reply, json!({ "verdict": "wrong-answer", "slip": slip }));
    }
    let odd = judged(STACK_PY, "list(stack)", "list(stack) + [7]");
    assert_has(odd, json!({ "input": [1, 1], "expected": [1, 1], "got": "1 1 7", "slip": null }));
}

#[test]
fn a_failure_on_a_long_input_or_a_large_value_is_shrunk() {
    let cramped = judged(STACK_CPP, "if (alive)", "if (alive && stack.size() < 100)");
    assert_eq!(cramped["input"], json!(vec![1; 101]));
    let narrow = judged(STACK_CPP, "push_back(rock)", "push_back(rock < 128 ? rock : 0)");
    assert_eq!(narrow["input"], json!([1, 128]));
}

#[test]
fn a_crash_or_a_compiler_gives_its_message() {
    for (source, right, wrong, verdict, line, message) in [
        (STACK_PY, "and stack and", "and", "crashed", 6, "IndexError"),
        (STACK_CPP, "!stack.empty() && ", "", "crashed", 7, "empty"),
        (COUNTING_JAVA, "c < m.length", "c <= m.length", "crashed", 6, "OutOfBounds"),
        (STACK_PY, "alive = True", "alive = = True", "does-not-compile", 5, "my program.py:5"),
        (STACK_CPP, "return stack;", "return stack", "does-not-compile", 14, "a.cpp:14"),
        (COUNTING_JAVA, "int min", "min", "does-not-compile", 9, "My.java:9"),
    ] {
        let fields = json!({ "verdict": verdict, "line": line, "message": message });
        assert_has(judged(source, right, wrong), fields);
    }
}

#[test]
fn a_command_gets_its_input_as_a_judge_gives_it_and_no_shell() {
    let folder = TempDir::new().unwrap();
    let run =
        |kind, words: &[&str]| reply(command(kind, &folder).args(["--json", "--"]).args(words));
    assert_has(run("asteroids", &["cat"]), json!({ "got": "2\n1 1" }));
    assert_has(run("gravity-bomb", &["cat"]), json!({ "got": "1 1\nX" }));
    assert_has(run("asteroids", &["echo", "$HOME; x"]), json!({ "got": "$HOME; x" }));
    assert_has(run("asteroids", &["yes"]), json!({ "verdict": "too-slow" }));
}

#[test]
fn a_missing_compiler_or_file_is_named() {
    let folder = TempDir::new().unwrap();
    let at = |name| folder.path().join(name);
    fs::write(at("a.java"), COUNTING_JAVA.2).unwrap();
    fs::write(at("a.py"), COUNTING_PY.2).unwrap();
    fs::write(at("a.go"), "package main").unwrap();
    std::os::unix::fs::symlink("/bin/false", at("python3")).unwrap();
    for (file, cause) in [
        ("a.java", "“javac” was not found"),
        ("a.py", "“python3” on this computer is only a stub"),
        ("b.py", "no such file"),
        ("a.go", "Rust and Pascal"),
    ] {
        let mut command = command("gravity-bomb", &folder);
        let reply = reply(command.args(["--json", "--source", file]).env("PATH", folder.path()));
        assert_has(reply, json!({ "file": file, "verdict": null, "error": cause }));
    }
}

#[test]
fn print_in_place_of_return_is_said_in_the_users_language() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.py"), "def aftermath(board):\n    print(board)").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall-cli"));
    command.args(["judge", "--lang", "ru", "--kind", "gravity-bomb", "--source", "a.py"]);
    let said = String::from_utf8(command.current_dir(&folder).output().unwrap().stdout).unwrap();
    assert!(
        said.starts_with("Неверный ответ\nФункция печатает, но ничего не возвращает"),
        "{said}"
    );
}
