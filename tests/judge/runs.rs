//! `gridfall-cli trace` on the programs of `runs/`.

use super::*;

fn trace_command(folder: &TempDir, name: &str, text: &str, input: &Value) -> Command {
    let (kind, field) =
        if input[0].is_string() { ("gravity-bomb", "board") } else { ("asteroids", "asteroids") };
    fs::write(folder.path().join(name), text).unwrap();
    fs::write(folder.path().join("puzzle.json"), json!({ "kind": kind, field: input }).to_string())
        .unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall-cli"));
    command
        .args(["trace", "--lang", "en", "--json", "--kind", kind, "--source", name, "puzzle.json"])
        .current_dir(folder);
    command
}

fn traced(name: &str, text: &str, input: Value) -> Value {
    let folder = TempDir::new().unwrap();
    reply(&mut trace_command(&folder, name, text, &input))
}

fn steps(reply: &Value) -> &[Value] {
    reply["steps"].as_array().unwrap()
}

fn assert_all_hold(programs: &str) {
    for program in format!("\n{}", programs.trim_end()).split("\n=== ").skip(1) {
        let (heading, text) = program.split_once('\n').unwrap();
        let [name, input, fields] = Vec::from_iter(heading.splitn(3, ' '))[..] else {
            panic!("{heading}")
        };
        let reply = traced(name, text, serde_json::from_str(input).unwrap());
        let parts_in = reply["parts"]
            .as_u64()
            .map(|it| steps(&reply)[it as usize - 1]["line"].as_u64().unwrap());
        let marked = (1..).zip(text.lines()).find(|it| it.1.ends_with(" parts")).map(|it| it.0);
        assert_eq!(parts_in, marked, "{reply}");
        let mut fields: Value = serde_json::from_str(fields).unwrap();
        if let Some(last) = fields.as_object_mut().unwrap().remove("last") {
            assert_has(steps(&reply).last().unwrap()["variables"].clone(), last);
        }
        assert_has(reply, fields);
    }
}

#[test]
fn python() {
    assert_all_hold(include_str!("runs/python.txt"));
}

#[test]
fn cpp() {
    assert_all_hold(include_str!("runs/cpp.txt"));
}

#[test]
fn java() {
    assert_all_hold(include_str!("runs/java.txt"));
}

#[test]
fn every_tracer_sees_the_same_stack_after_the_same_statements() {
    for (name, text, push, pop) in [
        ("a.py", include_str!("../../assets/listings/stack.py"), 7, 13),
        ("a.cpp", include_str!("../../assets/listings/stack.cpp"), 10, 16),
        ("a.java", include_str!("../../assets/listings/stack.java"), 8, 14),
    ] {
        let reply = traced(name, text, json!([1, 2, -3]));
        let changes = steps(&reply).iter().filter(|it| it["line"] == push || it["line"] == pop);
        let stacks = Value::from_iter(changes.map(|it| it["variables"]["stack"].clone()));
        assert_eq!(stacks, json!([[1], [1, 2], [1], [], [-3]]), "{reply}");
        assert_has(
            reply,
            json!({ "verdict": "passed", "variable": "stack", "parts": null, "got": "-3" }),
        );
    }
}

#[test]
fn a_long_run_is_cut_and_still_gets_its_verdict() {
    let dawdler =
        "def asteroidCollision(a):\n    for i in range(9000):\n        pass\n    return a";
    let reply = traced("a.py", dawdler, json!([1, 2]));
    assert_eq!(steps(&reply).len(), 5000);
    assert_has(reply, json!({ "verdict": "passed", "cut": true, "parts": null }));
    assert_has(
        traced("a.py", STACK_PY.2, json!(vec![1; 50_001])),
        json!({ "error": "1 to 50000" }),
    );
}

#[test]
fn a_missing_tracer_is_named_and_the_answer_is_still_given() {
    let folder = TempDir::new().unwrap();
    std::os::unix::fs::symlink("/usr/bin/g++", folder.path().join("g++")).unwrap();
    let mut command = trace_command(&folder, "a.cpp", STACK_CPP.2, &json!([2, -1]));
    let fields = json!({ "verdict": "passed", "got": "2", "steps": [], "text": "needs gdb" });
    assert_has(reply(command.env("PATH", folder.path())), fields);
    let other = traced("a.js", "function asteroidCollision(a) { return a; }", json!([2, -1]));
    assert_has(
        other,
        json!({ "verdict": "wrong-answer", "expected": [2], "text": "not in JavaScript" }),
    );
}

#[test]
fn a_program_under_gdb_is_as_confined_as_any() {
    let folder = TempDir::new().unwrap();
    let marks = folder.path().join("marks");
    fs::write(&marks, "kept").unwrap();
    let program = format!(
        "#include <fcntl.h>\n#include <sys/ptrace.h>\n#include <sys/socket.h>\n#include <unistd.h>\n#include <errno.h>\n\
        std::vector<int> asteroidCollision(std::vector<int> a) {{\n\
        a = {{open({marks:?}, O_RDONLY), open(\"/proc/self/mem\", O_RDWR), socket(AF_INET, SOCK_STREAM, 0), fork()}};\n\
        ptrace(PTRACE_PEEKDATA, 0, 0, 0);\n a.push_back(errno == ENOSYS ? -1 : 1);\n return a;\n}}"
    );
    let reply = traced("a.cpp", &program, json!([1, 2]));
    assert_eq!(steps(&reply).len(), 4, "{reply}");
    assert_has(reply, json!({ "got": "-1 -1 -1 -1 -1" }));
}
