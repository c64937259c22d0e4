//! Telling that a program which has not passed was written for another kind of puzzle.

use super::languages::ProgramLanguage;
use super::source::{Form, Source};
use super::{Finding, Program, ProgramVerdict, SourceFile};
use crate::contract::{Signature, Words};
use crate::engine::{Control, Stopped};

pub(crate) type Check = fn(&Program, &Control) -> Result<Finding, Stopped>;

/// Whether the program, which has come to `finding` on its own task, plainly solves the other. Its
/// function's name may say so. Any other program that fails the `first` input for no known slip is
/// checked on the other task, and must pass there or show one of that task's slips.
pub(crate) fn solves_other_task(
    program: &Program,
    finding: &Finding,
    (own, first): (Signature, &Words),
    (other, check_other): (Signature, Check),
    control: &Control,
) -> Result<bool, Stopped> {
    let file = match program {
        _ if finding.verdict == ProgramVerdict::Passed => None,
        Program::Source(path, _) => SourceFile::read(path).ok(),
        Program::Typed(file, _) => Some(file.clone()),
        Program::Command(_) => None,
    };
    let source = file
        .and_then(|it| Some(Source::new(it.text, &ProgramLanguage::of(it.name.as_ref())?.syntax)));
    let Some(source) = source.filter(|it| !it.mentions(own)) else { return Ok(false) };
    if matches!(source.forms(other).first(), Some(Form::Function(_))) {
        return Ok(true);
    }
    let fails_at_once =
        finding.failure().is_some_and(|it| it.input() == *first && it.slip().is_none());
    if !fails_at_once {
        return Ok(false);
    }
    let there = check_other(program, control)?;
    let has_slip = there.failure().is_some_and(|it| it.slip().is_some());
    Ok(there.verdict == ProgramVerdict::Passed || has_slip)
}
