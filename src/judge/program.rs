//! A learner's program, and making a source file runnable.
//!
//! A source file has only a class. A driver from `assets/judge` reads the input, calls the class,
//! and prints its answer after `ANSWER_MARK`, so that the learner's own printing does no harm.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::process::{self, Ending};
use crate::code::CodeLanguage;
use crate::contract::Signature;
use crate::engine::{Control, Problem, problem};
use crate::text::decode;

const ANSWER_MARK: &str = "#answer#";
const COMPILING: Duration = Duration::from_secs(120);
const MOST_SOURCE_BYTES: u64 = 1 << 20;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const JAVA_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Program {
    /// As it would be handed in.
    Source(PathBuf),
    /// The program and its arguments; at least the first.
    Command(Vec<OsString>),
}

pub(super) struct Runnable {
    words: Vec<OsString>,
    /// Holds a source file's copy and what was built from it.
    folder: Option<TempDir>,
}

/// What a compiler made, or else its message.
type Built<T> = Result<Result<T, String>, Problem>;

impl Runnable {
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        self.folder.as_ref().map(|folder| command.current_dir(folder));
        command
    }

    /// The part of what it printed that is its answer.
    pub(super) fn answer_in<'a>(&self, out: &'a str) -> &'a str {
        let marked = self.folder.as_ref().and_then(|_| out.rsplit_once(ANSWER_MARK));
        marked.map_or(out, |(_, answer)| answer).trim()
    }
}

impl Program {
    /// A compiler's or a crash's message, with the file's own name for that of its copy.
    pub(super) fn with_own_name(&self, message: &str, signature: Signature) -> String {
        let Self::Source(path) = self else { return message.into() };
        let copy = match CodeLanguage::of(path) {
            Some(CodeLanguage::Java) => format!("{}.java", signature.class),
            other => format!("program.{}", other.map_or("", |it| it.extensions()[0])),
        };
        message.replace(&copy, &path.file_name().unwrap_or_default().to_string_lossy())
    }

    pub(super) fn prepare(&self, signature: Signature, control: &Control) -> Built<Runnable> {
        let path = match self {
            Self::Command(words) => return Ok(Ok(Runnable { words: words.clone(), folder: None })),
            Self::Source(path) => path,
        };
        let unreadable = |error| unreadable(path, &error);
        let language =
            CodeLanguage::of(path).ok_or(problem!(UnknownFormat, "judge-which-language"))?;
        if path.metadata().map_err(unreadable)?.len() > MOST_SOURCE_BYTES {
            return Err(problem!(TooLarge, "judge-source-too-large"));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        let workshop = Workshop { folder: TempDir::new().map_err(unwritable)?, signature, control };
        let source = decode(&bytes)?;
        let words = match language {
            CodeLanguage::Python => workshop.python(&source),
            CodeLanguage::Cpp => workshop.cpp(&source),
            CodeLanguage::Java => workshop.java(&source),
        };
        Ok(words?.map(|words| Runnable { words, folder: Some(workshop.folder) }))
    }
}

pub(super) fn unreadable(path: &Path, error: &std::io::Error) -> Problem {
    problem!(Io, "judge-unreadable", path = path.display().to_string(), reason = error.to_string())
}

fn unwritable(error: std::io::Error) -> Problem {
    problem!(Io, "judge-no-folder", reason = error.to_string())
}

/// The folder in which a source file is built. Each language gives the command that runs it.
struct Workshop<'a> {
    folder: TempDir,
    signature: Signature,
    control: &'a Control,
}

impl Workshop<'_> {
    fn write(&self, name: &str, text: &str) -> Result<(), Problem> {
        fs::write(self.folder.path().join(name), text).map_err(unwritable)
    }

    /// Gives what the tool printed.
    fn compile(&self, tool: &str, arguments: &[&str]) -> Built<String> {
        let mut command = Command::new(tool);
        command.args(arguments).current_dir(&self.folder);
        let run = process::run(command, "", COMPILING, self.control)?;
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(Ok(run.out)),
            Ending::TooSlow => Err(problem!(Stopped, "judge-compiler-stuck", program = tool)),
            _ => Ok(Err(super::trial::shortened(&(run.err + &run.out)))),
        }
    }

    fn call(&self) -> [&'static str; 3] {
        let Signature { class, method, has_numbers } = self.signature;
        [class, method, if has_numbers { "numbers" } else { "rows" }]
    }

    fn python(&self, source: &str) -> Built<Vec<OsString>> {
        self.write("program.py", source)?;
        self.write("driver.py", include_str!("../../assets/judge/driver.py"))?;
        let driver = [&["-I", "-X", "utf8", "driver.py"][..], &self.call()].concat();
        // The check names the interpreter itself, since a version manager's stand-in starts slowly.
        let checked = self.compile(PYTHON, &[&driver[..], &["check"]].concat())?;
        Ok(checked
            .map(|python| [python.trim()].into_iter().chain(driver).map(OsString::from).collect()))
    }

    fn cpp(&self, source: &str) -> Built<Vec<OsString>> {
        self.write("program.cpp", source)?;
        self.write("driver.cpp", include_str!("../../assets/judge/driver.cpp"))?;
        let Signature { class, method, has_numbers } = self.signature;
        let item = if has_numbers { "int" } else { "std::string" };
        let names =
            [format!("-DCLASS={class}"), format!("-DMETHOD={method}"), format!("-DITEM={item}")];
        let options = ["-std=c++20", "-O1", "-w", "-o", "program", "driver.cpp"];
        let built =
            self.compile("g++", &[&options[..], &names.each_ref().map(String::as_str)].concat())?;
        Ok(built.map(|_| vec![self.folder.path().join("program").into()]))
    }

    fn java(&self, source: &str) -> Built<Vec<OsString>> {
        // Every line keeps its number, for the compiler's messages.
        let lines =
            source.lines().map(|it| if it.trim_start().starts_with("package ") { "" } else { it });
        let file = format!("{}.java", self.signature.class);
        self.write(&file, &format!("{JAVA_IMPORTS}{}", Vec::from_iter(lines).join("\n")))?;
        self.write("Driver.java", include_str!("../../assets/judge/Driver.java"))?;
        let built =
            self.compile("javac", &["-encoding", "UTF-8", "-nowarn", &file, "Driver.java"])?;
        // These start it fastest.
        let java = [
            "java",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-Xmx512m",
            "-cp",
            ".",
            "Driver",
        ];
        Ok(built.map(|_| java.into_iter().chain(self.call()).map(OsString::from).collect()))
    }
}
