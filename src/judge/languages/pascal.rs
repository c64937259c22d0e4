//! Pascal, as Free Pascal takes it. Only a whole program is checked.

use super::{Built, Crash, ProgramLanguage, built_program};
use crate::code::pattern;
use crate::contract::Signature;
use crate::judge::build_folder::BuildFolder;
use crate::judge::source::{Form, Source, Syntax};
use crate::judge::toolchain::{Tool, as_found};

pub(super) const PASCAL: ProgramLanguage = ProgramLanguage {
    name: "Pascal",
    extensions: &["pas", "pp", "dpr", "lpr"],
    syntax: Syntax {
        comment: r"//.*|(?s:\{.*?\}|\(\*.*?\*\))",
        string: r"'[^'\n]*'",
        heading: None,
        reads_input: r"(?i)\bread(?:ln)?\b",
        has_braces: false,
        has_types: true,
    },
    tool: Tool { names: &["fpc"], probe: &["-iV"], locate: as_found, settings: &["fpc"] },
    other_dialect: |source| source.has(PASCAL_ABC).then_some("PascalABC.NET"),
    build,
    error: r"(?m)^program\.pas\((?<line>\d+)(?:,\d+)?\) (?:Error|Fatal): (?<text>.+)",
    crash,
    missing: r"Can't find unit (\w+)",
    tracer: None,
};

/// Matches the signs of PascalABC.NET: a variable declared among the statements, a short program,
/// or that dialect's own readers and lists.
const PASCAL_ABC: &str = r"(?i)\b(?:for|foreach|begin)\s+var\b|\bvar\s+\w+\s*:=|^\s*##|\bread(?:ln|arr)?(?:integer|string)\b\s*[(;]|\bnew\s+\w+[<\[]";

fn build(build_folder: &BuildFolder, source: &Source, _: &Form, _: Signature) -> Built {
    build_folder.write("program.pas", &source.text)?;
    build_folder.write("crt.pas", include_str!("../../../assets/judge/supplied/crt.pas"))?;
    // Delphi's mode has the long strings and 32-bit integers that a school's Pascal has.
    let options = ["-Mdelphi", "-Sc", "-Cr", "-gl", "-l-", "-v0e", "program.pas"];
    // The compiler prints its count of errors as if it were one more error.
    let uncounted = |printed: String| pattern("There were .*").replace(&printed, "").into();
    Ok(build_folder.compile(&options)?.map(|()| built_program(build_folder)).map_err(uncounted))
}

fn crash(_: &BuildFolder, printed: &str) -> Crash {
    let line = pattern(r"line (\d+) of program\.pas");
    let lines = line.captures_iter(printed).filter_map(|it| it[1].parse().ok()).collect();
    let text = pattern(r"(?m)Runtime error \d+|^E[A-Z]\w+: .*").find(printed);
    Crash { lines, text: text.map_or("", |it| it.as_str()).into() }
}
