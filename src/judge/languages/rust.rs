//! Rust.

use std::path::Path;

use super::{Built, Crash, ProgramLanguage, QUOTED_STRING, SLASHED_COMMENT, built_program};
use crate::code::pattern;
use crate::contract::Signature;
use crate::judge::build_folder::BuildFolder;
use crate::judge::source::{Argument, Form, Function, Source, Syntax};
use crate::judge::toolchain::Tool;

pub(super) const RUST: ProgramLanguage = ProgramLanguage {
    name: "Rust",
    extensions: &["rs"],
    syntax: Syntax {
        comment: SLASHED_COMMENT,
        string: QUOTED_STRING,
        heading: Some(
            r"\bfn\s+(?<name>NAME)\s*(?:<[^(]*>)?\s*\((?<parameters>PARAMETERS)\)[^;{}]*\{",
        ),
        reads_input: r"\b(?:stdin|File|read_to_string)\b",
        has_braces: true,
        has_types: true,
    },
    tool: Tool {
        names: &["rustc"],
        probe: &["--print", "sysroot"],
        locate: |_, printed| {
            let compiler = Path::new(printed.lines().next()?).join("bin").join("rustc");
            Some(compiler.with_extension(std::env::consts::EXE_EXTENSION))
        },
        settings: &[],
    },
    other_dialect: |_| None,
    build,
    error: r"(?m)^program\.rs:(?<line>\d+):\d+: error(?:\[E\d+\])?: (?<text>.*)",
    crash,
    missing: r"unresolved import `(\w+)`|can't find crate for `(\w+)`|file not found for module `(\w+)`",
    tracer: None,
};

/// The options for `rustc`. Numbers wrap around on overflow, as they do on LeetCode.
const OPTIONS: [&str; 7] = [
    "--edition=2021",
    "--error-format=short",
    "--cap-lints=allow",
    "-Copt-level=1",
    "-Cdebug-assertions=off",
    "-Cstrip=debuginfo",
    "program.rs",
];

fn build(build_folder: &BuildFolder, source: &Source, form: &Form, _: Signature) -> Built {
    let mut source = source.clone();
    let lacks_type = source.has(r"\bimpl\b[^{]*\bSolution\b")
        && !source.has(r"\b(?:struct|enum|type)\s+Solution\b");
    // In a project of many solutions, the type is imported from the module above.
    source.blank_all(r"\buse\s+(?:super|crate)::(?:\w+::)*Solution\s*;");
    let mut added = String::from(if lacks_type { "\nstruct Solution;\n" } else { "\n" });
    match form {
        Form::Function(function) => {
            source.rename_main();
            added += &main_for(function);
        }
        Form::Whole if !source.has(r"\bfn\s+main\b") => added += "fn main() {}",
        Form::Whole => {}
    }
    build_folder.write("gridfall.rs", include_str!("../../../assets/judge/driver.rs"))?;
    build_folder.write("program.rs", &(source.text + &added))?;
    Ok(build_folder.compile(&OPTIONS)?.map(|()| built_program(build_folder)))
}

fn main_for(function: &Function) -> String {
    let argument = |it: &Argument| {
        let borrow = ["&mut ", "&"]
            .into_iter()
            .find(|borrow| it.declaration.replace(": ", ":").contains(&format!(":{borrow}")));
        let own = ["&mut ", "&"].into_iter().find(|borrow| it.declaration.starts_with(borrow));
        match it.role {
            'i' => format!("{}gridfall::items(&rows)", borrow.unwrap_or_default()),
            'n' => "rows.len() as _".into(),
            's' => format!("{}{} {{}}", own.unwrap_or_default(), function.owner_path("::")),
            _ => "rows[0].len() as _".into(),
        }
    };
    let (path, arguments) =
        (function.path("::"), Vec::from_iter(function.arguments.iter().map(argument)).join(", "));
    format!(
        "mod gridfall; fn main() {{ let rows = gridfall::input(); gridfall::answer({path}({arguments})); }}"
    )
}

fn crash(_: &BuildFolder, printed: &str) -> Crash {
    let panic = pattern(
        r"panicked at (?:program\.rs:(\d+)|.*).*:\n(.*)|(stack overflow|memory allocation of .*)",
    );
    let Some(found) = panic.captures_iter(printed).last() else { return Crash::default() };
    let lines = Vec::from_iter(found.get(1).and_then(|it| it.as_str().parse().ok()));
    Crash { lines, text: found.get(2).or(found.get(3)).map_or("", |it| it.as_str()).into() }
}
