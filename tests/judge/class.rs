//! A folder of programs.

use std::process::Output;

use super::*;

fn judged_class(flags: &[&str]) -> (Output, TempDir) {
    let folder = TempDir::new().unwrap();
    let wrong = COUNTING_PY.2.replace("min(m)", "0");
    for (name, text) in [
        ("class/Анна/src/main/python/task/a.py", COUNTING_PY.2),
        ("class/=b.py", &wrong),
        ("class/c.cs", "class C {}"),
        ("class/d.py.txt", COUNTING_PY.2),
        ("class/e.zip", ""),
        ("class/marks.xlsx", ""),
        ("class/__MACOSX/f.py", ""),
        ("secret.py", "input(the marks"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    for (link, target) in [("class/g.py", "../secret.py"), ("class/again", ".")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    (
        command("gravity-bomb", &folder).args(["--source", "class"]).args(flags).output().unwrap(),
        folder,
    )
}

#[test]
fn every_source_file_gets_a_reply_and_the_other_files_are_named() {
    let (output, _folder) = judged_class(&["--json"]);
    let replies = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let replies = Vec::from_iter(replies.map(Result::unwrap));
    assert_eq!((replies.len(), output.status.code()), (6, Some(2)));
    let expected = [
        json!({ "file": "class/=b.py", "slip": "no-row-removed" }),
        json!({ "file": "class/c.cs", "error": "another language" }),
        json!({ "file": "class/d.py.txt", "error": "must end in .py" }),
        json!({ "file": "class/e.zip", "error": "archive" }),
        json!({ "file": "class/g.py", "error": "outside the folder" }),
        json!({ "file": "class/Анна/src/main/python/task/a.py", "verdict": "passed" }),
    ];
    replies.into_iter().zip(expected).for_each(|(reply, fields)| assert_has(reply, fields));
    assert!(String::from_utf8_lossy(&output.stderr).contains("(1): marks.xlsx"));
}

#[test]
fn the_table_is_csv_and_each_program_has_a_page() {
    let (output, folder) = judged_class(&["--csv", "--feedback", "pages.pdf"]);
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(table.starts_with("\u{feff}File,Verdict,"), "{table}");
    assert_eq!(table.lines().nth(1), Some("'=b.py,Wrong answer,1×1: X,no row removed,.,X"));
    let text = Command::new("pdftotext").args(["pages.pdf", "-"]).current_dir(&folder).output();
    let text = String::from_utf8(text.unwrap().stdout).unwrap();
    let pages = Vec::from_iter(text.split_terminator('\u{c}'));
    assert_eq!(pages.len(), 6, "{text}");
    assert!(pages[0].contains("=b.py") && pages[0].contains("full rows never vanish"), "{text}");
    assert!(pages[5].contains("Анна") && pages[5].contains("Passed"), "{text}");
}
