//! Java.

use std::path::{Path, PathBuf};

use super::{Built, ProgramLanguage, QUOTED_STRING, SLASHED_COMMENT, TYPED_HEADING};
use super::{Tracer, driver_words, reported_crash};
use crate::contract::Signature;
use crate::judge::build_folder::{BuildFolder, words};
use crate::judge::finding::Halt;
use crate::judge::runner::Launch;
use crate::judge::source::{Form, Source, Syntax};
use crate::judge::toolchain::Tool;

pub(super) const JAVA: ProgramLanguage = ProgramLanguage {
    name: "Java",
    extensions: &["java"],
    syntax: Syntax {
        comment: SLASHED_COMMENT,
        string: QUOTED_STRING,
        heading: Some(TYPED_HEADING),
        reads_input: r"\bSystem\s*\.\s*in\b|\bFile(?:s|Reader|InputStream)?\b|\bIO\.readln\b",
        has_braces: true,
        has_types: true,
    },
    tool: Tool {
        names: &["javac"],
        probe: &[
            "-J-XshowSettings:properties",
            "-J-Dfile.encoding=UTF-8",
            "-J-XX:+UseSerialGC",
            "-J-version",
        ],
        locate,
        settings: &["java", "crypto-policies"],
    },
    other_dialect: |_| None,
    build: |build_folder, source, form, signature| {
        build(build_folder, source, form, signature, false)
    },
    error: r"(?m)^program\.java:(?<line>\d+): error: (?<text>.*(?:\n.*\n.*\n\s+symbol:.*)?)",
    crash: reported_crash,
    missing: r"package ([a-z]\w*\.[\w.]+) does not exist",
    tracer: Some(Tracer {
        name: "JDK 11+",
        build: |build_folder, source, form, signature| {
            build(build_folder, source, form, signature, true)
        },
        debugger: |_| Ok(None),
    }),
};

/// The imports that LeetCode supplies. A learner's own class of the same name takes precedence.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.math.*; import java.io.*; import supplied.*; ";
/// The name of the class that is put around methods that were handed in with no class.
const WRAPPER: &str = "Program";
/// The JVM options that start it fastest, and keep it within the cap on memory.
const MACHINE: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx512m"];

fn locate(_: &Path, printed: &str) -> Option<PathBuf> {
    let home = printed.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    // Up to Java 8, the home is a folder inside the kit.
    let compiler =
        |kit: &Path| kit.join("bin").join("javac").with_extension(std::env::consts::EXE_EXTENSION);
    Path::new(home).ancestors().take(2).map(compiler).find(|it| it.is_file())
}

/// Has the JDK put a call of the recorder before each statement. Gives what it printed if it failed.
fn add_probes(build_folder: &BuildFolder) -> Result<Result<(), String>, Halt> {
    build_folder.write("Probes.java", include_str!("../../../assets/judge/Probes.java"))?;
    build_folder
        .write("gridfall/Recorder.java", include_str!("../../../assets/judge/Recorder.java"))?;
    let arguments = [&MACHINE[..], &["-Dfile.encoding=UTF-8", "Probes.java"]].concat();
    let run = build_folder.run(&build_folder.beside_tool("java"), &arguments)?;
    Ok(if run.ending.is_success() { Ok(()) } else { Err(run.err) })
}

fn build(
    build_folder: &BuildFolder,
    source: &Source,
    form: &Form,
    signature: Signature,
    is_traced: bool,
) -> Built {
    let entry = match form {
        Form::Function(function) => Some(function.clone()),
        Form::Whole => source.functions("main").pop(),
    };
    let is_bare = entry.as_ref().is_some_and(|it| it.owners.is_empty())
        || !source.has(r"\b(?:class|interface)\b");
    build_folder.write("program.java", &as_one_file(source, is_bare))?;
    build_folder
        .write("gridfall/Driver.java", include_str!("../../../assets/judge/Driver.java"))?;
    build_folder
        .write("supplied/Pair.java", include_str!("../../../assets/judge/supplied/Pair.java"))?;
    if is_traced && let Err(printed) = add_probes(build_folder)? {
        return Ok(Err(printed));
    }
    let machine = MACHINE.map(|it| format!("-J{it}"));
    // A program starts sooner if its strings are joined inline, as older Java did.
    let options = [
        "-J-Duser.language=en",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-XDstringConcat=inline",
        "-d",
        ".",
    ];
    let mut files = vec!["program.java", "gridfall/Driver.java", "supplied/Pair.java"];
    files.extend(is_traced.then_some("gridfall/Recorder.java"));
    let compiled = build_folder
        .compile(&[&machine.each_ref().map(String::as_str)[..], &options, &files].concat())?;

    let mut words = words(&build_folder.beside_tool("java"), &MACHINE);
    // Without this option, the JVM drops the stack trace of an exception that it has often thrown.
    words
        .extend(["-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8", "-cp"].map(Into::into));
    words.extend([build_folder.path("").into(), "gridfall.Driver".into()]);
    let [items, _, roles] = driver_words(form, signature, "$");
    let path = entry.map_or("-".into(), |it| it.path("$"));
    let path = if is_bare { format!("{WRAPPER}${path}") } else { path };
    words.extend([items, path, roles].map(Into::into));
    Ok(compiled.map(|()| Launch { words, can_serve: true }))
}

/// The source with the usual imports, and wrapped in a class if `is_bare`. Its package and the
/// `public` of its classes are removed, so that any file name will do.
fn as_one_file(source: &Source, is_bare: bool) -> String {
    let mut source = source.clone();
    let public_type =
        r"\bpublic\s+(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\b";
    for public in source.places_of(public_type) {
        source.blank(public.start..public.start + "public".len());
    }
    source.blank_all(r"\bpackage\s+[^;\n]+;|\bimport\s+javafx\.util\.(?:Pair|\*)\s*;");
    let imports_end = source.places_of(r"\bimport\s+[^;\n]+;").pop().map_or(0, |it| it.end);
    let (imports, rest) = source.text.split_at(imports_end);
    match is_bare {
        true => format!("{IMPORTS}{imports} class {WRAPPER} {{ {rest}\n}}"),
        false => format!("{IMPORTS}{imports}{rest}"),
    }
}
