//! The programs of `forms/`: in each language, right and wrong ones as people write them.

use super::*;

fn assert_all_hold(programs: &str) {
    let folder = TempDir::new().unwrap();
    for program in format!("\n{}", programs.trim_end()).split("\n=== ").skip(1) {
        let (heading, text) = program.split_once('\n').unwrap();
        let [name, kind, fields] = Vec::from_iter(heading.splitn(3, ' '))[..] else {
            panic!("{heading}")
        };
        // As Notepad saves it.
        fs::write(folder.path().join(name), format!("\u{feff}{}", text.replace('\n', "\r\n")))
            .unwrap();
        let reply = reply(command(kind, &folder).args(["--json", "--source", name]));
        let said = format!("{} {}", reply["message"], reply["error"]).to_lowercase();
        for own in ["driver", "program.", "supplied", "crash.c", "#", "/tmp"] {
            assert!(!said.replace("the program", "").contains(own), "{reply}");
        }
        assert_has(reply, serde_json::from_str(fields).unwrap());
    }
}

macro_rules! languages {
    ($($language:ident),*) => {$(
        #[test]
        fn $language() {
            assert_all_hold(include_str!(concat!("forms/", stringify!($language), ".txt")));
        }
    )*};
}
languages!(python, java, cpp, c, javascript, rust, pascal);
