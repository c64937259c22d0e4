//! JavaScript, under Node.js.

use super::{Built, ProgramLanguage, SLASHED_COMMENT, driver_words, reported_crash};
use crate::code::pattern;
use crate::contract::Signature;
use crate::judge::build_folder::{BuildFolder, words};
use crate::judge::runner::Launch;
use crate::judge::source::{Form, Source, Syntax};
use crate::judge::toolchain::{Tool, as_printed};

pub(super) const JAVASCRIPT: ProgramLanguage = ProgramLanguage {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    syntax: Syntax {
        comment: SLASHED_COMMENT,
        string: r#"`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        heading: Some(concat!(
            r"(?<name>(?:[\w$]+\.)*\bNAME)\s*(?:[=:]\s*(?:function\s*\w*\s*)?)?",
            r"(?<parameters>\(PARAMETERS\)|\b\w+)\s*(?:=>\s*\{?|\{)"
        )),
        reads_input: r"\b(?:stdin|readFileSync|readSync|readline|prompt)\b",
        has_braces: true,
        has_types: false,
    },
    tool: Tool {
        names: &["node", "nodejs"],
        probe: &["-p", "process.execPath"],
        locate: as_printed,
        settings: &[],
    },
    other_dialect: |_| None,
    build,
    error: r"#crash#(?<line>\d+) (?<text>.*)",
    crash: reported_crash,
    missing: r"Cannot find module '(.+?)'",
    tracer: None,
};

fn build(build_folder: &BuildFolder, source: &Source, form: &Form, signature: Signature) -> Built {
    build_folder.write("program.js", &as_script(source))?;
    build_folder.write("driver.cjs", include_str!("../../../assets/judge/driver.cjs"))?;
    let compiled = build_folder.compile(&["driver.cjs"])?;
    // The stack's size is in KiB. Windows gives no thread more than Node.js already counts on.
    let stack = if cfg!(windows) { "--stack-size=900" } else { "--stack-size=7000" };
    let mut words = words(build_folder.tool(), &[stack, "--max-old-space-size=512"]);
    words.push(build_folder.path("driver.cjs").into());
    words.extend(driver_words(form, signature, ".").map(Into::into));
    Ok(compiled.map(|()| Launch { words, can_serve: true }))
}

/// The source as a CommonJS script, in which its functions can be reached: imports become
/// `require`, and `export` is removed.
fn as_script(source: &Source) -> String {
    let mut source = source.clone();
    source.blank_all(r"(?m)^#!.*|^\s*export\s+(?:\{[^}]*\}|default\b)?");
    let import = pattern(r#"(?m)^import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'].+?["'])"#);
    let require = |it: &regex_lite::Captures| {
        format!("const {} = require({})", it[1].replace(" as ", ": "), &it[2])
    };
    import.replace_all(&source.text, require).into()
}
