//! `gridfall-cli judge` on right and wrong programs. `scripts/test` installs the compilers.

#![cfg(target_os = "linux")]

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Its kind, the name of its file, and its text.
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
    assert_eq!(output.status.code(), Some((reply["verdict"] != "passed").into()), "{reply}");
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
            ("message", Some(part)) => {
                assert!(reply[name].as_str().unwrap().contains(part), "{reply}")
            }
            _ => assert_eq!(reply[name], *value, "{name} in {reply}"),
        }
    }
}

#[test]
fn a_right_program_passes_in_each_language() {
    for source in [STACK_PY, STACK_CPP, COUNTING_JAVA] {
        let reply = judged(source, "", "");
        assert!(reply["verdict"] == "passed" && reply["tests"].as_u64() > Some(100), "{reply}");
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
    assert_has(odd, json!({ "input": [1], "expected": [1], "got": "1 7", "slip": null }));
}

#[test]
fn a_failure_on_a_long_input_or_a_large_value_is_shrunk() {
    let cramped = judged(STACK_CPP, "if (alive)", "if (alive && stack.size() < 100)");
    assert_eq!(cramped["input"], json!(vec![1; 101]));
    let narrow = judged(STACK_CPP, "push_back(rock)", "push_back(rock < 128 ? rock : 0)");
    assert_eq!(narrow["input"], json!([128]));
}

#[test]
fn a_crash_or_a_compiler_gives_its_message() {
    for (source, right, wrong, verdict, message) in [
        (STACK_PY, "and stack and", "and", "crashed", "line 6"),
        (STACK_CPP, "!stack.empty() && ", "", "crashed", "empty"),
        (COUNTING_JAVA, "c < m.length", "c <= m.length", "crashed", "My.java:6"),
        (STACK_PY, "alive = True", "alive = = True", "does-not-compile", "line 5"),
        (STACK_PY, "Solution", "Answer", "does-not-compile", "class Solution"),
        (STACK_CPP, "return stack;", "return stack", "does-not-compile", "a.cpp:1"),
        (COUNTING_JAVA, "int min", "min", "does-not-compile", "My.java:9"),
    ] {
        assert_has(judged(source, right, wrong), json!({ "verdict": verdict, "message": message }));
    }
}

#[test]
fn a_command_gets_its_input_as_a_judge_gives_it_and_no_shell() {
    let folder = TempDir::new().unwrap();
    let run =
        |kind, words: &[&str]| reply(command(kind, &folder).args(["--json", "--"]).args(words));
    assert_has(run("asteroids", &["cat"]), json!({ "got": "1\n1" }));
    assert_has(run("gravity-bomb", &["cat"]), json!({ "got": "1 1\n." }));
    assert_has(run("asteroids", &["echo", "$HOME; x"]), json!({ "got": "$HOME; x" }));
    assert_has(run("asteroids", &["yes"]), json!({ "verdict": "too-slow" }));
}

#[test]
fn a_missing_compiler_or_file_is_named() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.java"), COUNTING_JAVA.2).unwrap();
    for (file, cause) in
        [("a.java", "“javac” was not found"), ("b.py", "b.py"), ("a.rs", ".py, .cpp or .java")]
    {
        let output = command("asteroids", &folder)
            .args(["--source", file])
            .env("PATH", "/none")
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

/// It starts a child, notes both their ids, and never ends.
const ENDLESS: [&str; 4] = ["--", "sh", "-c", "sleep 600 & echo $$ $! >> ids; wait"];

fn assert_all_end(folder: &TempDir) {
    let ids = fs::read_to_string(folder.path().join("ids")).unwrap();
    let is_alive =
        |id| fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| !it.contains(") Z"));
    let has_ended = |_| {
        std::thread::sleep(Duration::from_millis(100));
        !ids.split_whitespace().any(is_alive)
    };
    assert!((0..300).any(has_ended), "{ids}");
}

#[test]
fn an_endless_program_is_stopped_with_its_children() {
    let folder = TempDir::new().unwrap();
    let reply = reply(command("asteroids", &folder).arg("--json").args(ENDLESS));
    assert_has(reply, json!({ "verdict": "too-slow", "input": [1] }));
    assert_all_end(&folder);
}

#[test]
fn so_it_is_when_the_judge_is_interrupted() {
    let folder = TempDir::new().unwrap();
    let mut judge =
        command("asteroids", &folder).args(ENDLESS).stderr(Stdio::null()).spawn().unwrap();
    while !folder.path().join("ids").exists() {
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(2));
    assert_all_end(&folder);
}
