//! What the check of one program came to. It is plain data, so a class's table can be stored.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::cause::Cause;
use super::input_layout::InputLayout;
pub(super) use super::obstacle::Obstacle;
use crate::contract::{Words, json_of};
use crate::engine::{Message, Stopped, Tone, msg};

/// About the most bytes that are kept of a tool's message, or of an answer as it is shown.
const MOST_CHARACTERS: usize = 3000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub(crate) verdict: ProgramVerdict,
    /// How many inputs were tried.
    pub(super) tests: usize,
    /// Which part of the source was run; `None` if nothing was.
    pub(super) entry: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ProgramVerdict {
    Passed,
    Failed(Failure),
    DoesNotCompile(Complaint),
    /// An obstacle prevented the check, so this says nothing about whether the program is right.
    NotChecked(Obstacle),
}

/// Which part of a source file was run: one function, or the whole program. A command counts as a
/// whole program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Entry {
    Function {
        name: String,
        line: usize,
        solutions: usize,
    },
    Whole {
        has_numbers: bool,
        is_by_line: bool,
    },
    /// A whole program that does not begin by reading the usual sizes.
    WholeWithOtherInput(InputLayout),
}

/// An input that a program failed, and how. The input and the answers are stored as their items
/// joined by spaces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub(super) input: String,
    pub(super) expected: String,
    pub(super) fault: Fault,
    /// What the program printed. It is not stored, since it can be long and only the command line
    /// shows it.
    #[serde(skip)]
    pub(super) printed: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Fault {
    /// The program gave the wrong answer `got`. `output` is the end of what it printed, if there is
    /// more to that than its answer.
    WrongAnswer {
        got: String,
        slip: Option<String>,
        output: Option<String>,
    },
    ReturnsNothing {
        prints: bool,
    },
    Crashed(Complaint, Cause),
    TooSlow {
        is_long: bool,
    },
}

/// What a compiler or a crash said, in its own words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Complaint {
    /// The number and the text of the line in the learner's file.
    pub(super) line: Option<(usize, String)>,
    pub(super) text: String,
}

/// Why the work on a program has ended before its verdict.
pub(super) enum Halt {
    Stopped(Stopped),
    NotChecked(Obstacle),
}

impl Halt {
    /// The finding of a program that was not checked, with nothing beside it.
    pub(super) fn into_finding<T: Default>(self) -> Result<(Finding, T), Stopped> {
        match self {
            Self::Stopped(stopped) => Err(stopped),
            Self::NotChecked(obstacle) => {
                Ok((ProgramVerdict::NotChecked(obstacle).into(), T::default()))
            }
        }
    }
}

impl Fault {
    /// Whether a loop or a recursion that never ends would come to this.
    pub(super) fn may_be_endless(&self) -> bool {
        matches!(
            self,
            Self::TooSlow { is_long: false } | Self::Crashed(_, Cause::Memory | Cause::Recursion)
        )
    }
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl From<Obstacle> for Halt {
    fn from(obstacle: Obstacle) -> Self {
        Self::NotChecked(obstacle)
    }
}

impl From<ProgramVerdict> for Finding {
    fn from(verdict: ProgramVerdict) -> Self {
        Self { verdict, tests: 0, entry: None }
    }
}

impl Finding {
    pub(crate) fn failure(&self) -> Option<&Failure> {
        if let ProgramVerdict::Failed(failure) = &self.verdict { Some(failure) } else { None }
    }

    pub(super) fn fault(&self) -> Option<&Fault> {
        self.failure().map(|it| &it.fault)
    }

    /// Whether the program has run out of time, and only on a long input.
    pub(crate) fn is_slow_when_long(&self) -> bool {
        matches!(self.fault(), Some(Fault::TooSlow { is_long: true }))
    }

    pub(crate) fn name(&self) -> &'static str {
        match &self.verdict {
            ProgramVerdict::Passed => "passed",
            ProgramVerdict::DoesNotCompile(_) => "does-not-compile",
            ProgramVerdict::NotChecked(_) => "not-checked",
            ProgramVerdict::Failed(failure) => match failure.fault {
                Fault::WrongAnswer { .. } | Fault::ReturnsNothing { .. } => "wrong-answer",
                Fault::Crashed(..) => "crashed",
                Fault::TooSlow { .. } => "too-slow",
            },
        }
    }

    pub(crate) fn tone(&self) -> Tone {
        match self.verdict {
            ProgramVerdict::Passed => Tone::Good,
            ProgramVerdict::NotChecked(_) => Tone::Doubtful,
            ProgramVerdict::Failed(_) | ProgramVerdict::DoesNotCompile(_) => Tone::Bad,
        }
    }

    pub(crate) fn title(&self) -> Message {
        msg!("judge-verdict", verdict = self.name())
    }

    /// What the verdict rests on, or what seems to be its cause.
    pub(crate) fn remark(&self) -> Option<Message> {
        match &self.verdict {
            ProgramVerdict::Passed => Some(msg!("judge-passed", tests = self.tests)),
            ProgramVerdict::DoesNotCompile(_) => None,
            ProgramVerdict::NotChecked(obstacle) => Some(obstacle.message()),
            ProgramVerdict::Failed(failure) => match &failure.fault {
                Fault::WrongAnswer { slip, .. } => {
                    slip.as_deref().map(|it| msg!("judge-slip", slip = it))
                }
                Fault::ReturnsNothing { prints } => {
                    Some(msg!("judge-returns-nothing", prints = *prints))
                }
                Fault::Crashed(_, cause) => cause.message(),
                Fault::TooSlow { is_long } => Some(msg!("judge-too-slow", is_large = *is_long)),
            },
        }
    }

    /// The remark in a few words, for a table.
    pub(crate) fn gist(&self) -> Option<Message> {
        let in_line = || self.line().map(|line| msg!("judge-in-line", line = line));
        match &self.verdict {
            ProgramVerdict::Passed => None,
            ProgramVerdict::DoesNotCompile(_) => in_line(),
            ProgramVerdict::NotChecked(obstacle) => Some(obstacle.gist()),
            ProgramVerdict::Failed(failure) => match &failure.fault {
                Fault::WrongAnswer { slip, .. } => {
                    slip.as_deref().map(|it| msg!("judge-slip-name", slip = it))
                }
                Fault::ReturnsNothing { prints } => {
                    Some(msg!("judge-returns-nothing-name", prints = *prints))
                }
                Fault::Crashed(_, cause) => match (cause.gist(), in_line()) {
                    (Some(cause), Some(line)) => {
                        Some(msg!("judge-cause-in-line", cause = cause, line = line))
                    }
                    (cause, line) => cause.or(line),
                },
                Fault::TooSlow { is_long } => {
                    Some(msg!("judge-too-slow-name", is_large = *is_long))
                }
            },
        }
    }

    /// Says what was run, and for a whole program what it was given.
    pub(crate) fn entry(&self) -> Option<Message> {
        Some(match self.entry.as_ref()? {
            Entry::Function { name, line, solutions } => {
                msg!("judge-entry-function", name = &**name, line = *line, solutions = *solutions)
            }
            Entry::Whole { has_numbers, is_by_line } => {
                msg!("judge-entry-whole", has_numbers = *has_numbers, is_by_line = *is_by_line)
            }
            Entry::WholeWithOtherInput(layout) => msg!("judge-entry-other", layout = layout.name()),
        })
    }

    fn complaint(&self) -> Option<&Complaint> {
        match &self.verdict {
            ProgramVerdict::DoesNotCompile(complaint)
            | ProgramVerdict::Failed(Failure { fault: Fault::Crashed(complaint, _), .. }) => {
                Some(complaint)
            }
            _ => None,
        }
    }

    /// The line of the learner's file that a compiler or a crash names, from 1.
    pub(crate) fn line(&self) -> Option<usize> {
        Some(self.complaint()?.line.as_ref()?.0)
    }

    /// What a tool said in its own words, with the catalogue entry that introduces it.
    pub(super) fn said(&self) -> Option<(&'static str, &str)> {
        let said = match &self.verdict {
            ProgramVerdict::DoesNotCompile(complaint) => ("judge-compiler-says", &*complaint.text),
            ProgramVerdict::NotChecked(Obstacle::ToolFailed { said, .. }) => {
                ("judge-system-says", &**said)
            }
            _ => ("judge-crash-says", &*self.complaint()?.text),
        };
        Some(said).filter(|it| !it.1.is_empty())
    }

    /// The learner's line and a tool's words, each after its label.
    pub(crate) fn quotations(&self) -> Vec<(Message, &str)> {
        let line = self.complaint().and_then(|it| it.line.as_ref());
        let line = line.map(|(number, text)| (msg!("judge-line", line = *number), &**text));
        line.into_iter().chain(self.said().map(|(label, text)| (msg!(label), text))).collect()
    }

    /// The end of all that a wrong program printed, after its label, if that is more than its
    /// answer.
    pub(crate) fn output(&self) -> Option<(Message, &str)> {
        let Fault::WrongAnswer { output, .. } = self.fault()? else { return None };
        Some((msg!("judge-it-printed"), output.as_deref()?))
    }

    pub(crate) fn json(&self) -> Value {
        let mut object = json!({ "verdict": self.name(), "tests": self.tests });
        if let Some(failure) = self.failure() {
            object["input"] = json_of(&failure.input());
            object["expected"] = json_of(&split(&failure.expected));
            object["got"] = failure.printed.as_str().into();
            object["slip"] = failure.slip().into();
        }
        if let Some(complaint) = self.complaint() {
            object["message"] = complaint.text.as_str().into();
            object["line"] = self.line().into();
        }
        if let Some(Entry::Function { name, .. }) = &self.entry {
            object["function"] = name.as_str().into();
        }
        object
    }
}

impl Failure {
    pub(crate) fn input(&self) -> Words {
        split(&self.input)
    }

    pub(super) fn got(&self) -> Option<Words> {
        if let Fault::WrongAnswer { got, .. } = &self.fault { Some(split(got)) } else { None }
    }

    pub(super) fn slip(&self) -> Option<&str> {
        if let Fault::WrongAnswer { slip, .. } = &self.fault { slip.as_deref() } else { None }
    }

    /// The input's size, such as 3×31, if it is a board.
    fn size(&self) -> Option<String> {
        let rows = self.input();
        (!is_list(&rows)).then(|| format!("{}×{}", rows.len(), rows[0].len()))
    }

    /// The input, its right answer and any wrong one, each after its label.
    pub(crate) fn comparison(&self) -> Vec<(Message, String)> {
        let label =
            self.size().map_or(msg!("judge-input"), |size| msg!("judge-input-board", size = size));
        let given = [(label, self.input()), (msg!("judge-expected"), split(&self.expected))];
        let parts = given.into_iter().chain(self.got().map(|got| (msg!("judge-got"), got)));
        parts.map(|(label, words)| (label, written(&words))).collect()
    }

    /// The input, its right answer and any wrong one, for the cells of a table.
    pub(super) fn in_one_line(&self) -> [String; 3] {
        let mut parts = self.comparison().into_iter().map(|it| it.1.replace('\n', " / "));
        let [input, expected, got] = [(); 3].map(|()| parts.next().unwrap_or_default());
        [self.size().map_or(String::new(), |size| size + ": ") + &input, expected, got]
    }
}

/// Whether `words` are shown as a list: they are empty or include a number. Anything else, such as
/// a board or `None`, must not look like a list.
fn is_list(words: &[String]) -> bool {
    words.is_empty() || words.iter().any(|word| word.parse::<i64>().is_ok())
}

fn split(items: &str) -> Words {
    items.split_whitespace().map(Into::into).collect()
}

/// Numbers as a list in one line, and a board's rows one under another.
pub(super) fn written(words: &[String]) -> String {
    if !is_list(words) {
        return shortened(&words.join("\n"));
    }
    let (most, last) = (100, 10);
    match words.len() > most {
        true => format!(
            "[{}, …, {}], n = {}",
            words[..most - last].join(", "),
            words[words.len() - last..].join(", "),
            words.len()
        ),
        false => format!("[{}]", words.join(", ")),
    }
}

/// Cuts the middle out of a long message. Its start, where a compiler puts the cause, and its end,
/// where Python does, are kept.
pub(super) fn shortened(text: &str) -> String {
    let text = text.trim();
    if text.len() <= MOST_CHARACTERS {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(MOST_CHARACTERS * 3 / 4)];
    format!("{start}\n…\n{}", &text[text.ceil_char_boundary(text.len() - MOST_CHARACTERS / 4)..])
}
