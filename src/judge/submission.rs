//! A source file on its way to a verdict: read, built in each form that it has, and tried.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::Files;
use super::build_folder::BuildFolder;
use super::finding::{Complaint, Fault, Finding, Halt, Obstacle, ProgramVerdict, shortened};
use super::languages::ProgramLanguage;
use super::runner::Runner;
use super::search::try_program;
use super::source::{Form, Source, pattern};
use crate::contract::{CodingTask, Signature};
use crate::engine::Control;
use crate::text::decode;

const MOST_SOURCE_BYTES: u64 = 1 << 20;
/// The most compiler errors that are quoted. After the first, they are mostly its echoes.
const MOST_ERRORS: usize = 3;
const LONGEST_QUOTED_LINE: usize = 200;
/// Matches a line of a tool's output that is about a driver rather than the learner's code.
const OF_DRIVER: &str = r"(?i)driver|gridfall|crash[.#]|supplied|Pair\.java|program\.\w+[:(]\d";

struct Submission<'a> {
    name: String,
    language: &'static ProgramLanguage,
    source: Source,
    signature: Signature,
    build_folder: BuildFolder<'a>,
}

pub(super) fn check<E: CodingTask>(
    path: &Path,
    files: Files,
    control: &Control,
) -> Result<Finding, Halt> {
    let (language, source) = read(path)?;
    let (signature, forms) = (E::SIGNATURE, source.forms(E::SIGNATURE));
    let no_entry = Obstacle::NoEntry(language.syntax.heading.map(|_| signature.method.into()));
    if forms.is_empty() && !source.mentions(signature) {
        return Err(no_entry.into());
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    let build_folder = BuildFolder::open(&language.tool, files, control)?;
    let submission = Submission { name, language, source, signature, build_folder };
    let mut finding = None::<Finding>;
    for form in &forms {
        let next = match submission.try_as::<E>(form) {
            Err(Halt::NotChecked(obstacle)) => ProgramVerdict::NotChecked(obstacle).into(),
            other => other?,
        };
        if next.verdict == ProgramVerdict::Passed {
            return Ok(next);
        }
        finding = finding.filter(|first| !says_more(&next, first)).or(Some(next));
    }
    let finding = finding.unwrap_or(ProgramVerdict::NotChecked(no_entry).into());
    // A slip in the function's heading, or a brace too few, looks like a form that cannot be
    // called.
    if matches!(
        finding.verdict,
        ProgramVerdict::NotChecked(Obstacle::NoEntry(_) | Obstacle::CannotCall(_))
    ) && let Err(printed) =
        (language.build)(&submission.build_folder, &submission.source, &Form::Whole, signature)?
        && let Some(complaint) = submission.errors_in(&printed, &Form::Whole)?
    {
        return Ok(ProgramVerdict::DoesNotCompile(complaint).into());
    }
    Ok(finding)
}

/// Whether the finding on the whole program is of more use than that on its function.
fn says_more(whole: &Finding, function: &Finding) -> bool {
    match function.fault() {
        None => whole.fault().is_some(),
        Some(Fault::ReturnsNothing { .. }) => {
            matches!(whole.fault(), Some(Fault::WrongAnswer { .. }))
        }
        Some(_) => false,
    }
}

fn read(path: &Path) -> Result<(&'static ProgramLanguage, Source), Obstacle> {
    let unreadable = |error: std::io::Error| match error.kind() {
        ErrorKind::NotFound => Obstacle::Missing,
        _ => Obstacle::Unreadable,
    };
    let file = path.metadata().map_err(unreadable)?;
    let language = ProgramLanguage::of(path).ok_or(Obstacle::OtherLanguage)?;
    if !file.is_file() {
        return Err(Obstacle::Unreadable);
    } else if file.len() > MOST_SOURCE_BYTES {
        return Err(Obstacle::TooLarge);
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    let text = decode(&bytes).map_err(|_| Obstacle::NotText)?;
    if text.trim().is_empty() {
        return Err(Obstacle::Empty);
    }
    let source = Source::new(text.into(), &language.syntax);
    match (language.other_dialect)(&source) {
        Some(dialect) => Err(Obstacle::OtherDialect(dialect.into())),
        None => Ok((language, source)),
    }
}

impl Submission<'_> {
    fn try_as<E: CodingTask>(&self, form: &Form) -> Result<Finding, Halt> {
        let source = match form {
            Form::Whole => self.source.clone(),
            Form::Function(function) => self.source.keeping_only(function, self.signature),
        };
        let launch = match (self.language.build)(&self.build_folder, &source, form, self.signature)?
        {
            Ok(launch) => launch,
            Err(printed) => {
                let complaint =
                    self.errors_in(&printed, form)?.ok_or_else(|| self.blame(&printed, form))?;
                return Ok(ProgramVerdict::DoesNotCompile(complaint).into());
            }
        };
        let runner = Runner {
            launch,
            build_folder: Some(&self.build_folder),
            control: self.build_folder.control,
        };
        try_program::<E>(runner, form, |printed| self.crash_in(printed))
    }

    /// The compiler's errors in the learner's own lines. Lines after those are a driver's, or in a
    /// whole program the place where an open bracket is missed.
    fn errors_in(&self, printed: &str, form: &Form) -> Result<Option<Complaint>, Halt> {
        let (error, last) =
            (pattern(self.language.error), self.source.text.trim_end().lines().count());
        let errors = error.captures_iter(printed).filter_map(|found| {
            let line: usize = found["line"].parse().ok()?;
            // The Java compiler quotes the line, and then names the symbol that it does not know.
            let mut lines = found.name("text")?.as_str().lines();
            let text =
                [lines.next().unwrap_or_default(), lines.last().unwrap_or_default()].join(" ");
            let text = Vec::from_iter(text.split_whitespace()).join(" ");
            let text = text.split("; did you mean ‘gridfall").next()?.to_owned();
            (line <= last || matches!(form, Form::Whole)).then(|| (line.clamp(1, last), text))
        });
        let errors = Vec::from_iter(errors.take(MOST_ERRORS));
        let Some(&(first, _)) = errors.first() else { return Ok(None) };
        let lines = errors.iter().map(|(line, text)| format!("{}:{line}: {text}", self.name));
        self.complaint(Some(first), &Vec::from_iter(lines).join("\n")).map(Some)
    }

    /// The obstacle to report for a failed build that has no error in the learner's lines.
    fn blame(&self, printed: &str, form: &Form) -> Obstacle {
        let of_driver = pattern(OF_DRIVER);
        let lacks_main = printed.contains("main") && !self.source.has(r"\bmain\b");
        if printed.is_empty()
            || lacks_main
            || matches!(form, Form::Function(_)) && of_driver.is_match(printed)
        {
            return form.obstacle(self.signature);
        }
        let said = Vec::from_iter(printed.lines().filter(|it| !of_driver.is_match(it))).join("\n");
        Obstacle::ToolFailed { tool: self.language.tool.names[0].into(), said: shortened(&said) }
    }

    fn crash_in(&self, printed: &str) -> Result<Complaint, Halt> {
        let crash = (self.language.crash)(&self.build_folder, printed);
        let line = crash.lines.into_iter().find(|&line| self.source.line(line).is_some());
        self.complaint(line, &crash.text)
    }

    /// A tool's message, with the learner's line quoted. Fails as not checked if the program only
    /// lacks a library, since it may be right where it was written.
    fn complaint(&self, line: Option<usize>, text: &str) -> Result<Complaint, Halt> {
        if let Some(found) = pattern(self.language.missing).captures(text) {
            let name = found.iter().skip(1).flatten().next().map_or("", |it| it.as_str());
            return Err(Obstacle::Needs(name.into()).into());
        }
        let quoted = |number| {
            let code = self.source.line(number)?.trim();
            Some((number, code[..code.floor_char_boundary(LONGEST_QUOTED_LINE)].to_owned()))
        };
        Ok(Complaint { line: line.and_then(quoted), text: shortened(text) })
    }
}
