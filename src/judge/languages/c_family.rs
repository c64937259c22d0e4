//! What C and C++ share: their syntax, their compilers' options, and finding a crash's line.

use super::{Crash, QUOTED_STRING, TYPED_HEADING};
use crate::code::pattern;
use crate::judge::build_folder::BuildFolder;
use crate::judge::finding::Halt;
use crate::judge::source::{Source, Syntax};

/// The syntax of C and C++. A line for the preprocessor counts as a comment, since it is no part of
/// a definition.
pub(super) const SYNTAX: Syntax = Syntax {
    comment: r"//.*|(?s:/\*.*?\*/)|(?m:^[ \t]*#.*)",
    string: QUOTED_STRING,
    heading: Some(TYPED_HEADING),
    reads_input: r"\b(?:w?cin|f?scanf(?:_s)?|f?gets(?:_s)?|getchar|f?getc|getline|f?read|i?fstream)\b",
    has_braces: true,
    has_types: true,
};
/// Matches a compiler's error. One inside the standard library is named by the learner's line that
/// led to it.
pub(super) const ERROR: &str = concat!(
    r"\bprogram\.c(?:pp)?:(?<line>\d+):",
    r"(?:\d+: (?:fatal )?error: |\d+: +required from here\n(?:.*\n)*?.*error: |(?:\(.*\):)? )(?<text>.*)"
);
pub(super) const MISSING: &str = r"(\S+): No such file|'(\S+)' file not found";

/// The compiler options for C and C++. They optimise only as far as line numbers stay true, and
/// make a step outside an array crash every time.
const OPTIONS: [&str; 12] = [
    "-Og",
    "-g1",
    "-w",
    "-fsanitize=bounds,return,unreachable",
    "-fsanitize-undefined-trap-on-error",
    "-fno-diagnostics-color",
    "-Isupplied",
    "-include",
    "supplied/msvc.h",
    "-o",
    "program",
    "crash.c",
];
/// Headers that pupils who learn with Visual Studio include by habit. Empty ones are supplied where
/// the system lacks them.
const WINDOWS_HEADERS: [&str; 6] =
    ["conio.h", "windows.h", "Windows.h", "tchar.h", "stdafx.h", "pch.h"];

/// Builds `program` from `text`, which is written as `file`.
pub(super) fn compile(
    build_folder: &BuildFolder,
    file: &str,
    text: &str,
    options: &[&str],
) -> Result<Result<(), String>, Halt> {
    build_folder.write(file, text)?;
    build_folder.write("crash.c", include_str!("../../../assets/judge/crash.c"))?;
    build_folder.write("supplied/msvc.h", include_str!("../../../assets/judge/supplied/msvc.h"))?;
    let lacking = if cfg!(windows) { &WINDOWS_HEADERS[4..] } else { &WINDOWS_HEADERS };
    lacking.iter().try_for_each(|name| build_folder.write(&format!("supplied/{name}"), ""))?;
    // At fixed addresses, a crash's frames can be looked up in the file.
    let fixed: &[&str] = if cfg!(target_os = "linux") { &["-no-pie"] } else { &[] };
    build_folder.compile(&[&OPTIONS[..], fixed, options, &[file, "-lm"]].concat())
}

/// The source with `void main`, which Visual Studio accepts, changed to `int main`.
pub(super) fn with_standard_main(source: &Source) -> Source {
    let mut source = source.clone();
    source
        .places_of(r"\bvoid\s+main\b")
        .into_iter()
        .for_each(|it| source.overwrite(it.start, "int "));
    source
}

/// The source's text with its `main` renamed, so that a function's driver can be appended.
pub(super) fn without_main(source: &Source) -> String {
    let mut source = with_standard_main(source);
    source.rename_main();
    source.text
}

pub(super) fn crash(build_folder: &BuildFolder, printed: &str) -> Crash {
    let (said, frames) = printed.rsplit_once("#frames#").unwrap_or((printed, ""));
    let frames = Vec::from_iter(frames.split_whitespace().filter(|it| it.starts_with("0x")));
    let reader = which::which("addr2line").ok().filter(|_| !frames.is_empty());
    let places = reader.and_then(|it| {
        build_folder.run(&it, &[&["-i", "-e", "program"][..], &frames].concat()).ok()
    });
    let (places, line) =
        (places.map(|it| it.out).unwrap_or_default(), pattern(r"\bprogram\.c(?:pp)?:(\d+)"));
    let lines = line.captures_iter(&places).filter_map(|it| it[1].parse().ok()).collect();
    let cause = pattern(
        r"(?:Assertion .* failed|throwing an instance of .*(?:\n.*what\(\).*)?|stack overflow|\*\*\* .*)\.?\s*$",
    );
    Crash { lines, text: cause.find(said).map_or("", |it| it.as_str().trim()).into() }
}
