//! A source file on its way to a verdict: read, built in each form that it has, and tried.

use super::build_folder::BuildFolder;
use super::finding::{Complaint, Fault, Finding, Halt, Obstacle, ProgramVerdict, shortened};
use super::languages::ProgramLanguage;
use super::runner::{Launch, Runner};
use super::search::try_program;
use super::source::{Form, Source};
use super::{Files, SourceFile};
use crate::code::pattern;
use crate::contract::{CodingTask, Signature};
use crate::engine::Control;

/// The most compiler errors that are quoted. After the first, they are mostly its echoes.
const MOST_ERRORS: usize = 3;
const LONGEST_QUOTED_LINE: usize = 200;
/// Matches a line of a tool's output that is about a driver rather than the learner's code.
const OF_DRIVER: &str = r"(?i)driver|gridfall|crash[.#]|supplied|Pair\.java|program\.\w+[:(]\d";

pub(super) struct Submission<'a> {
    name: String,
    pub(super) language: &'static ProgramLanguage,
    source: Source,
    pub(super) signature: Signature,
    forms: Vec<Form>,
    pub(super) build_folder: BuildFolder<'a>,
}

pub(super) fn check<E: CodingTask>(
    file: &SourceFile,
    files: Files,
    control: &Control,
) -> Result<Finding, Halt> {
    let submission = Submission::open(file, E::SIGNATURE, files, control)?;
    let tried = submission.in_best_form(|form| match submission.build(form)? {
        Ok(launch) => Ok((
            try_program::<E>(submission.runner(launch), form, |it| submission.crash_in(it))?,
            (),
        )),
        Err(finding) => Ok((finding, ())),
    });
    Ok(tried?.0)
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

fn no_entry(language: &ProgramLanguage, signature: Signature) -> Obstacle {
    Obstacle::NoEntry(language.syntax.heading.map(|_| signature.method.into()))
}

impl<'a> Submission<'a> {
    pub(super) fn open(
        file: &SourceFile,
        signature: Signature,
        files: Files,
        control: &'a Control,
    ) -> Result<Self, Halt> {
        let language = ProgramLanguage::of(file.name.as_ref()).ok_or(Obstacle::OtherLanguage)?;
        if file.text.trim().is_empty() {
            return Err(Obstacle::Empty.into());
        } else if file.text.len() > 3 * SourceFile::MOST_BYTES {
            // A file within the limit may grow so much as it is decoded.
            return Err(Obstacle::TooLarge.into());
        }
        let source = Source::new(file.text.clone(), &language.syntax);
        if let Some(dialect) = (language.other_dialect)(&source) {
            return Err(Obstacle::OtherDialect(dialect.into()).into());
        }
        let forms = source.forms(signature);
        if forms.is_empty() && !source.mentions(signature) {
            return Err(no_entry(language, signature).into());
        }
        let build_folder = BuildFolder::open(&language.tool, files, control)?;
        Ok(Self { name: file.name.clone(), language, source, signature, forms, build_folder })
    }

    /// Tries each form until one passes, and otherwise gives the attempt that says most.
    pub(super) fn in_best_form<T: Default>(
        &self,
        attempt: impl Fn(&Form) -> Result<(Finding, T), Halt>,
    ) -> Result<(Finding, T), Halt> {
        let mut best = None::<(Finding, T)>;
        for form in &self.forms {
            let next = attempt(form).or_else(Halt::into_finding)?;
            if next.0.verdict == ProgramVerdict::Passed {
                return Ok(next);
            }
            best = best.filter(|first| !says_more(&next.0, &first.0)).or(Some(next));
        }
        let best = best.map_or_else(
            || Halt::from(no_entry(self.language, self.signature)).into_finding(),
            Ok,
        )?;
        // A slip in the function's heading, or a brace too few, looks like a form that cannot be
        // called.
        if matches!(
            best.0.verdict,
            ProgramVerdict::NotChecked(Obstacle::NoEntry(_) | Obstacle::CannotCall(_))
        ) && let Err(printed) =
            (self.language.build)(&self.build_folder, &self.source, &Form::Whole, self.signature)?
            && let Some(complaint) = self.errors_in(&printed, &Form::Whole)?
        {
            return Ok((ProgramVerdict::DoesNotCompile(complaint).into(), T::default()));
        }
        Ok(best)
    }

    pub(super) fn source_as(&self, form: &Form) -> Source {
        match form {
            Form::Whole => self.source.clone(),
            Form::Function(function) => self.source.keeping_only(function, self.signature),
        }
    }

    /// How the program is started, or the finding that it does not compile.
    pub(super) fn build(&self, form: &Form) -> Result<Result<Launch, Finding>, Halt> {
        match (self.language.build)(
            &self.build_folder,
            &self.source_as(form),
            form,
            self.signature,
        )? {
            Ok(launch) => Ok(Ok(launch)),
            Err(printed) => {
                let complaint =
                    self.errors_in(&printed, form)?.ok_or_else(|| self.blame(&printed, form))?;
                Ok(Err(ProgramVerdict::DoesNotCompile(complaint).into()))
            }
        }
    }

    pub(super) fn runner(&self, launch: Launch) -> Runner<'_> {
        Runner {
            launch,
            build_folder: Some(&self.build_folder),
            control: self.build_folder.control,
        }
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

    pub(super) fn crash_in(&self, printed: &str) -> Result<Complaint, Halt> {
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
