//! C++.

use super::c_family::{self, with_standard_main, without_main};
use super::{Built, Debugger, ProgramLanguage, Tracer, built_program};
use crate::code::pattern;
use crate::contract::Signature;
use crate::judge::build_folder::{BuildFolder, words};
use crate::judge::finding::{Halt, Obstacle};
use crate::judge::source::{Argument, Form, Function, Source};
use crate::judge::toolchain::{Tool, Toolchain, as_found};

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
    build: |build_folder, source, form, _| build(build_folder, source, form, &[]),
    error: c_family::ERROR,
    crash: c_family::crash,
    missing: c_family::MISSING,
    tracer: Some(Tracer { name: "gdb", build: build_traced, debugger }),
};

const GDB: Tool = Tool {
    names: &["gdb"],
    probe: &["-nx", "--batch", "-ex", "python pass"],
    locate: as_found,
    settings: &["python"],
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

fn debugger(build_folder: &BuildFolder) -> Result<Option<Debugger>, Halt> {
    if !cfg!(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))) {
        return Err(Obstacle::NoTool(GDB.names[0].into()).into());
    }
    let Toolchain { program, mut files } =
        GDB.find(&build_folder.path(""), build_folder.control)?;
    // The printers of the standard containers lie among the data of gdb and of the compiler.
    let data =
        [&*program, build_folder.tool()].map(|it| it.ancestors().nth(2).map(|it| it.join("share")));
    files.extend(data.iter().flatten().flat_map(|it| [it.join("gdb"), it.join("gcc")]));
    build_folder.write("gdb_recorder.py", include_str!("../../../assets/judge/gdb_recorder.py"))?;
    let mut words =
        words(&program, &["-nx", "--batch-silent", "-iex", "set startup-with-shell off", "-x"]);
    words.extend(
        [build_folder.path("gdb_recorder.py"), build_folder.path("program")].map(Into::into),
    );
    Ok(Some(Debugger { words, files }))
}

fn build_traced(build_folder: &BuildFolder, source: &Source, form: &Form, _: Signature) -> Built {
    build_folder.write("watched.c", include_str!("../../../assets/judge/watched.c"))?;
    build(build_folder, source, form, &["-O0", "-g", "-gno-column-info", "watched.c"])
}

fn build(build_folder: &BuildFolder, source: &Source, form: &Form, further: &[&str]) -> Built {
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
            &[&OPTIONS[..], driver, supplied, further].concat(),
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
