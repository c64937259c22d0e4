//! C++.

use super::c_family::{self, with_standard_main, without_main};
use super::{Built, ProgramLanguage, built_program};
use crate::contract::Signature;
use crate::judge::build_folder::BuildFolder;
use crate::judge::source::{Argument, Form, Function, Source, pattern};
use crate::judge::toolchain::{Tool, as_found};

pub(super) const CPP: ProgramLanguage = ProgramLanguage {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    syntax: c_family::SYNTAX,
    tool: Tool {
        names: &["g++", "clang++"],
        probe: &["--version"],
        locate: as_found,
        settings: &[],
    },
    other_dialect: |_| None,
    build,
    error: c_family::ERROR,
    crash: c_family::crash,
    missing: c_family::MISSING,
};

/// The further compiler options for C++. They make a read from an empty stack, or past the end of a
/// vector, crash every time.
const OPTIONS: [&str; 6] = [
    "-idirafterfallback",
    "-std=gnu++2b",
    "-fpermissive",
    "-fno-access-control",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
const USUAL_HEADERS: [&str; 8] =
    ["algorithm", "climits", "cmath", "deque", "iostream", "stack", "string", "vector"];
/// What GCC and Clang say where a header or a `using` may be lacking.
const UNKNOWN_NAME: &str = r"program\.cpp:.*(?:declared|not name a|not a member|incomplete type|named '|unknown type|undefined template|no match)";

fn build(build_folder: &BuildFolder, source: &Source, form: &Form, _: Signature) -> Built {
    build_folder
        .write("fallback/bits/stdc++.h", include_str!("../../../assets/judge/supplied/stdc++.h"))?;
    build_folder.write("supplied/all.hpp", "#include <bits/stdc++.h>\nusing namespace std;\n")?;
    let usual = String::from_iter(USUAL_HEADERS.map(|it| format!("#include <{it}>\n")));
    build_folder.write("supplied/usual.hpp", &(usual + "using namespace std;\n"))?;
    build_folder.write("driver.hpp", include_str!("../../../assets/judge/driver.hpp"))?;
    let (text, driver): (_, &[&str]) = match form {
        Form::Whole => (with_standard_main(source).text, &[]),
        Form::Function(function) => {
            (without_main(source) + &main_for(function), &["-include", "driver.hpp"])
        }
    };
    let compile = |supplied: &[&str]| {
        c_family::compile(
            build_folder,
            "program.cpp",
            &text,
            &[&OPTIONS[..], driver, supplied].concat(),
        )
    };
    // All the headers take seconds, and may clash with a file's own names, so they come last.
    let has_headers = source.text.contains("#include");
    let compiled =
        match compile(if has_headers { &[] } else { &["-include", "supplied/usual.hpp"] })? {
            Err(printed) if pattern(UNKNOWN_NAME).is_match(&printed) => {
                compile(&["-include", "supplied/all.hpp"])?
            }
            compiled => compiled,
        };
    Ok(compiled.map(|()| built_program(build_folder)))
}

/// The source of a `main` that calls `function`. It avoids the word `int`, which some programs
/// define as `long long`.
fn main_for(function: &Function) -> String {
    let callee = match function.owners.last() {
        Some(owner) if owner.is_class => {
            format!("(new ::{}())->{}", function.owner_path("::"), function.name)
        }
        _ => format!("::{}", function.path("::")),
    };
    let argument = |it: &Argument| match it.role {
        'i' => format!("given.items<void({})>()", it.declaration),
        'n' => "given.count".into(),
        'w' => "given.width".into(),
        _ => "&given.answer_count".into(),
    };
    let arguments = Vec::from_iter(function.arguments.iter().map(argument)).join(", ");
    format!(
        "\nsigned main() {{ gridfall::Input given; given.answer([&] {{ return {callee}({arguments}); }}); }}\n"
    )
}
