//! Python 3.

use super::{Built, ProgramLanguage, Tracer, driver_words, reported_crash};
use crate::contract::Signature;
use crate::judge::build_folder::{BuildFolder, words};
use crate::judge::finding::Halt;
use crate::judge::runner::Launch;
use crate::judge::source::{Form, Source, Syntax};
use crate::judge::toolchain::{Tool, as_printed};

pub(super) const PYTHON: ProgramLanguage = ProgramLanguage {
    name: "Python",
    extensions: &["py", "pyw", "py3"],
    syntax: Syntax {
        comment: "#.*",
        string: r#"(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
        heading: Some(r"\bdef\s+(?<name>NAME)\s*\((?<parameters>PARAMETERS)\)"),
        reads_input: r"\b(?:input|open)\s*\(|\b(?:stdin|fileinput)\b|\bos\.read\b",
        has_braces: false,
        has_types: false,
    },
    tool: Tool {
        names: &["python3", "python", "py"],
        probe: &["-I", "-S", "-X", "utf8", "-c", "import sys; print(sys.executable)"],
        locate: as_printed,
        settings: &["python"],
    },
    other_dialect: |source| is_python_2(source).then_some("Python 2"),
    build,
    error: r"#crash#(?<line>\d+) (?<text>.*)",
    crash: reported_crash,
    missing: r"No module named '([\w.]+)'",
    tracer: Some(Tracer { name: "sys.settrace", build: build_traced, debugger: |_| Ok(None) }),
};

/// Whether the source needs Python 2. A file that defines the old names, so as to run under both,
/// counts as Python 3.
fn is_python_2(source: &Source) -> bool {
    let uses = |name: &str| {
        source.has(&format!(r"\b{name}\s*\(")) && !source.has(&format!(r"\b{name}\s*=|def {name}"))
    };
    source.has(r#"(?m)(?:^|:)[ \t]*print[ \t]+[\w"]"#) && !source.has(r"\bprint\(")
        || source.has(r"\bsys\.maxint\b")
        || ["xrange", "raw_input"].into_iter().any(uses)
}

fn build(build_folder: &BuildFolder, source: &Source, form: &Form, signature: Signature) -> Built {
    let launch = launch(build_folder, source, form, signature)?;
    Ok(build_folder.compile(&["-I", "-S", "driver.py"])?.map(|()| launch))
}

/// Leaves the syntax unchecked, which would take one more start of the interpreter.
fn build_traced(
    build_folder: &BuildFolder,
    source: &Source,
    form: &Form,
    signature: Signature,
) -> Built {
    build_folder.write("recorder.py", include_str!("../../../assets/judge/recorder.py"))?;
    launch(build_folder, source, form, signature).map(Ok)
}

fn launch(
    build_folder: &BuildFolder,
    source: &Source,
    form: &Form,
    signature: Signature,
) -> Result<Launch, Halt> {
    build_folder.write("program.py", &source.text)?;
    build_folder.write("driver.py", include_str!("../../../assets/judge/driver.py"))?;
    let mut words = words(build_folder.tool(), &["-I", "-B", "-X", "utf8"]);
    words.push(build_folder.path("driver.py").into());
    words.extend(driver_words(form, signature, ".").map(Into::into));
    let line = if let Form::Function(function) = form { function.line } else { 0 };
    words.push(line.to_string().into());
    Ok(Launch { words, can_serve: true })
}
