//! Running a learner's program under its language's tracer: on one input, or to count its lines.

use std::sync::Arc;

use super::finding::{Finding, Halt, Obstacle, ProgramVerdict};
use super::languages::Debugger;
use super::own_run::OwnRun;
use super::runner::Launch;
use super::search::{entry, failure};
use super::source::Form;
use super::submission::Submission;
use super::trial::Trials;
use super::{Files, SourceFile, traced_language};
use crate::code::{Measurement, Record, RecordLimits, lines_run};
use crate::contract::CodingTask;
use crate::engine::{Control, Message, Stopped, msg};

/// The most asteroids or cells of an input. A longer answer would not be read whole.
const MOST_SIZE: usize = 50_000;
/// How many items more than its input has a list may show, as one with a guard at each end does.
const SPARE_ITEMS: usize = 8;

/// How a program's lines grow with its input, beside the method's.
pub(crate) struct Growth {
    /// What the size of an input counts.
    pub(crate) size: Message,
    pub(crate) measurements: Vec<Measurement>,
    /// Whether the program has crashed, or run too long, on the next size.
    pub(crate) is_broken_off: bool,
}

/// A program that is ready to run, with or without its tracer.
struct TracedBuild {
    launch: Launch,
    debugger: Option<Debugger>,
    /// Why it will not be recorded, if that is known.
    hindrance: Option<Message>,
}

/// What one run has left beside its verdict.
#[derive(Default)]
struct Recorded {
    events: String,
    printed: String,
    hindrance: Option<Message>,
}

/// The lines that were run on each input, up to the first on which that cannot be told.
#[derive(Default)]
struct Counted {
    counts: Vec<u64>,
    hindrance: Option<Message>,
}

/// Runs the program on one input, and records it.
pub(crate) fn record<E: CodingTask>(
    file: &SourceFile,
    input: &E,
    files: Files,
    control: &Control,
) -> Result<OwnRun, Stopped> {
    let recorded = || {
        if !(1..=MOST_SIZE).contains(&input.size()) {
            return Err(Obstacle::InputSize(MOST_SIZE.to_string()).into());
        }
        let submission = Submission::open(file, E::SIGNATURE, files, control)?;
        submission.in_best_form(|form| submission.recorded(form, input))
    };
    let (finding, Recorded { events, printed, hindrance }) =
        recorded().or_else(Halt::into_finding)?;
    let record = Record::of_events(&file.text, &events);
    Ok(OwnRun::new(input, finding, printed, (record, traced_language(&file.name)), hindrance))
}

/// Counts the lines that the program runs on ever longer inputs. Fails with the reason if it
/// cannot count them on any.
pub(crate) fn growth<E: CodingTask>(
    file: &SourceFile,
    files: Files,
    control: &Control,
) -> Result<Result<Arc<Growth>, Message>, Stopped> {
    let (inputs, size) = E::growing();
    let counted = || {
        let submission = Submission::open(file, E::SIGNATURE, files, control)?;
        submission.in_best_form(|form| submission.counted(form, &inputs))
    };
    let (finding, Counted { counts, hindrance }) = counted().or_else(Halt::into_finding)?;
    let Some(language) = traced_language(&file.name).filter(|_| !counts.is_empty()) else {
        return Ok(Err(hindrance.unwrap_or_else(|| match finding.verdict {
            ProgramVerdict::NotChecked(obstacle) => obstacle.message(),
            _ => msg!("own-cost-failed"),
        })));
    };
    let measure = |(input, other): (&E, u64)| {
        let trace = input.trace(E::TAUGHT_METHOD, control)?;
        let lines = |code: &dyn crate::code::Listed| {
            (0..=trace.len()).map(|it| code.line_count(it, language) as u64).sum()
        };
        Ok(Measurement { size: input.words().len(), method: trace.code().map_or(0, lines), other })
    };
    let is_broken_off = counts.len() < inputs.len();
    let measurements = inputs.iter().zip(counts).map(measure).collect::<Result<_, Stopped>>()?;
    Ok(Ok(Arc::new(Growth { size, measurements, is_broken_off })))
}

impl Submission<'_> {
    /// Builds the program for its tracer, or else as for a check.
    fn build_traced(&self, form: &Form) -> Result<Result<TracedBuild, Finding>, Halt> {
        let hindrance = match &self.language.tracer {
            None => msg!("own-other-language", name = self.language.name),
            Some(tracer) => match (tracer.debugger)(&self.build_folder) {
                Err(Halt::Stopped(stopped)) => return Err(stopped.into()),
                Err(Halt::NotChecked(_)) => {
                    msg!("own-no-tracer", name = tracer.name, is_linux = cfg!(target_os = "linux"))
                }
                Ok(debugger) => match (tracer.build)(
                    &self.build_folder,
                    &self.source_as(form),
                    form,
                    self.signature,
                )? {
                    Ok(launch) => return Ok(Ok(TracedBuild { launch, debugger, hindrance: None })),
                    Err(_) => msg!("own-tracer-failed", name = tracer.name),
                },
            },
        };
        Ok(self.build(form)?.map(|launch| TracedBuild {
            launch,
            debugger: None,
            hindrance: Some(hindrance),
        }))
    }

    /// Why a run that was to be recorded has left no events.
    fn tracer_failure(&self) -> Option<Message> {
        Some(msg!("own-tracer-failed", name = self.language.tracer.as_ref()?.name))
    }

    fn recorded<E: CodingTask>(&self, form: &Form, input: &E) -> Result<(Finding, Recorded), Halt> {
        let TracedBuild { launch, debugger, hindrance } = match self.build_traced(form)? {
            Ok(build) => build,
            Err(finding) => return Ok((finding, Recorded::default())),
        };
        let words = input.words();
        let longest = words.iter().map(String::len).fold(words.len(), usize::max);
        let items = (longest + SPARE_ITEMS).min(RecordLimits::MOST_ITEMS);
        // The end of a call takes an event and is no step.
        let limits = RecordLimits { events: RecordLimits::MOST_STEPS * 11 / 10, items };
        let mut trials = Trials::for_recording(self.runner(launch), form)?;
        let (miss, printed, events) = trials.recorded(input, limits, debugger.as_ref())?;
        // An interpreter meets a slip of syntax only as it starts.
        if events.is_empty()
            && hindrance.is_none()
            && miss.is_some()
            && let Err(finding) = self.build(form)?
        {
            return Ok((finding, Recorded::default()));
        }
        let hindrance = hindrance.or_else(|| {
            self.tracer_failure()
                .filter(|_| events.is_empty() && !miss.as_ref().is_some_and(|it| it.has_crashed()))
        });
        let verdict = match miss {
            Some(miss) => ProgramVerdict::Failed(failure(miss, None, |it| self.crash_in(it))?),
            None => ProgramVerdict::Passed,
        };
        let finding = Finding { verdict, tests: 1, entry: Some(entry::<E>(form, trials.layout)) };
        Ok((finding, Recorded { events, printed, hindrance }))
    }

    fn counted<E: CodingTask>(
        &self,
        form: &Form,
        inputs: &[E],
    ) -> Result<(Finding, Counted), Halt> {
        let (launch, debugger) = match self.build_traced(form)? {
            Ok(TracedBuild { launch, debugger, hindrance: None }) => (launch, debugger),
            Ok(build) => {
                return Ok((
                    ProgramVerdict::Passed.into(),
                    Counted { counts: Vec::new(), hindrance: build.hindrance },
                ));
            }
            Err(finding) => return Ok((finding, Default::default())),
        };
        let (mut trials, mut counts) =
            (Trials::for_recording(self.runner(launch), form)?, Vec::new());
        for input in inputs {
            self.build_folder.control.report(counts.len(), inputs.len());
            let (miss, _, events) =
                trials.recorded(input, RecordLimits::COUNTING, debugger.as_ref())?;
            match lines_run(&events).filter(|_| !miss.is_some_and(|it| it.has_crashed())) {
                Some(count) => counts.push(count),
                None => break,
            }
        }
        Ok((ProgramVerdict::Passed.into(), Counted { counts, hindrance: None }))
    }
}
