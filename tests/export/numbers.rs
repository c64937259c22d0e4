//! The flags that take a number, in every command.

use std::process::Command;

use super::{Desk, PROGRAM, complaint};

const NO_WHOLE_NUMBERS: [&str; 6] = ["-1", "2.5", "NaN", "inf", "-inf", "99999999999999999999999"];

#[test]
fn a_whole_number_past_its_limits_is_refused_as_typed_with_those_limits() {
    let desk = Desk::new();
    let seeds = "0 to 18446744073709551615";
    for (command, past, limits) in [
        ("generate --size", &["0", "2", "17", "260"][..], "3 to 16"),
        ("generate --size 5 --heights", &["0", "6", "260"], "1 to 5"),
        ("generate --size 5 --count", &["0", "100001"], "1 to 100000"),
        ("generate --size 5 --threads", &["0", "65536"], "1 to 65535"),
        ("generate --size 5 --seed", &[], seeds),
        ("generate --kind gravity-bomb --size", &["0", "1001"], "1 to 1000"),
        ("generate --kind gravity-bomb --size 5 --columns", &["0", "1001"], "1 to 1000"),
        ("generate --kind gravity-bomb --size 1000 --count", &["101"], "1 to 100"),
        ("generate --kind asteroids --size", &["1000001"], "0 to 1000000"),
        ("export --to worksheet rocks.ron --variants", &["0", "201"], "1 to 200"),
        ("export --to worksheet rocks.ron --seed", &[], seeds),
    ] {
        let flag = command.rsplit(' ').next().unwrap();
        for typed in past.iter().chain(&NO_WHOLE_NUMBERS) {
            let arguments = format!("{command} {typed} --out new");
            let said = complaint(desk.run(&mut Command::new(PROGRAM), &arguments));
            assert!(said.contains(&format!("{flag} is “{typed}”")), "{said}");
            assert!(said.contains(&format!("from {limits}.")), "{said}");
            assert!(!desk.path("new").exists(), "{arguments}");
        }
    }
}

#[test]
fn any_number_of_threads_gives_the_same_puzzle() {
    let desk = Desk::new();
    // A second run passes only if its file has the same content.
    let [one, most] = [1, u16::MAX].map(|threads| {
        desk.printed(PROGRAM, &format!("generate --size 4 --seed 1 --threads {threads} --out new"))
    });
    assert_eq!(one, most);
}

#[test]
fn a_timeout_may_be_as_long_as_one_likes_but_not_negative() {
    let desk = Desk::new();
    for typed in ["1e19", "1e300", "inf"] {
        let answer = desk.printed(PROGRAM, &format!("solve --timeout {typed} city.ron"));
        assert!(String::from_utf8(answer).unwrap().contains("One solution"), "{typed}");
    }
    for typed in ["-1", "-inf", "NaN"] {
        let said = desk.refusal(&format!("--timeout {typed} --out a.pdf city.ron"));
        assert!(said.contains(&format!("'{typed}'")) && said.contains("0 or more"), "{said}");
    }
}
