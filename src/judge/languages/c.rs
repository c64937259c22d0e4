//! C.

use super::c_family::{self, with_standard_main, without_main};
use super::{Built, ProgramLanguage, built_program};
use crate::contract::Signature;
use crate::judge::build_folder::BuildFolder;
use crate::judge::source::{Form, Function, Source};
use crate::judge::toolchain::{Tool, as_found};

pub(super) const C: ProgramLanguage = ProgramLanguage {
    name: "C",
    extensions: &["c"],
    syntax: c_family::SYNTAX,
    tool: Tool { names: &["gcc", "clang"], probe: &["--version"], locate: as_found, settings: &[] },
    other_dialect: |_| None,
    build,
    error: c_family::ERROR,
    crash: c_family::crash,
    missing: c_family::MISSING,
    tracer: None,
};

fn build(build_folder: &BuildFolder, source: &Source, form: &Form, signature: Signature) -> Built {
    build_folder.write("supplied/all.h", include_str!("../../../assets/judge/supplied/all.h"))?;
    let text = match form {
        Form::Whole => with_standard_main(source).text,
        Form::Function(function) => {
            let Some(call) = call(function) else { return Ok(Err(String::new())) };
            let driver = include_str!("../../../assets/judge/driver.c");
            let has_numbers = u8::from(signature.has_numbers);
            format!(
                "{}\n#define HAS_NUMBERS {has_numbers}\n#define CALL {call}\n{driver}",
                without_main(source)
            )
        }
    };
    // A file's own names may clash with the supplied ones, so it is first tried as it stands.
    let (own, supplied) = (["-std=gnu17"], ["-std=gnu17", "-include", "supplied/all.h"]);
    let compiled = match c_family::compile(build_folder, "program.c", &text, &own)? {
        Ok(()) => Ok(()),
        Err(_) => c_family::compile(build_folder, "program.c", &text, &supplied)?,
    };
    Ok(compiled.map(|()| built_program(build_folder)))
}

/// A C expression that calls the function and gives its answer. `None` unless the function returns
/// the answer as LeetCode's does, or plainly returns nothing.
fn call(function: &Function) -> Option<String> {
    let argument = |role| match role {
        'i' => "(void *)given_items",
        'n' => "given_count",
        'w' => "given_width",
        _ => "&answer_count",
    };
    let call = format!(
        "{}({})",
        function.name,
        Vec::from_iter(function.roles().chars().map(argument)).join(", ")
    );
    match (function.roles().contains('o'), function.prefix.contains('*')) {
        (true, true) => Some(format!("(void *){call}")),
        (false, false) if function.prefix.ends_with("void") => {
            Some(format!("({call}, answer_count = -1, NULL)"))
        }
        _ => None,
    }
}
