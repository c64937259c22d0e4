//! What a rule is called, and the grade that it earns.

use serde::{Deserialize, Serialize};

use crate::engine::{Message, msg};

/// How hard a puzzle is: the grade of the hardest rule that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// The beginner's moves are enough.
    Easy,
    /// Needs the bounds that a clue sets on heights.
    Medium,
    /// Needs sets, crossing lines, or every order of a line.
    Hard,
    /// Needs fish or chains.
    Expert,
    /// Needs assumptions.
    Master,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The name on the command line and in JSON, such as `easy`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }

    /// The name for people, in lower case.
    pub(crate) fn title(self) -> Message {
        let ids = ["grade-easy", "grade-medium", "grade-hard", "grade-expert", "grade-master"];
        msg!(ids[self as usize])
    }
}

/// A kind of step, with a name, a grade and a page in Help.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule {
    /// The stable name that `explain --json` gives.
    pub(crate) name: &'static str,
    pub(crate) grade: Grade,
    title: &'static str,
    help: &'static str,
    reminder: Option<&'static str>,
}

impl Rule {
    /// What a contradiction is listed under. It is no rule of the ladder, and earns no grade.
    pub(crate) const CONTRADICTION: &Self =
        &Self::new("contradiction", Grade::Easy, "sky-contradiction", "rule-what-if-help");

    /// A rule whose `title` and `help` are the ids of catalogue entries.
    pub(crate) const fn new(
        name: &'static str,
        grade: Grade,
        title: &'static str,
        help: &'static str,
    ) -> Self {
        Self { name, grade, title, help, reminder: None }
    }

    /// The rule with the catalogue entry of what a beginner is reminded of in its first steps.
    pub(crate) const fn recalling(self, reminder: &'static str) -> Self {
        Self { reminder: Some(reminder), ..self }
    }

    pub(crate) fn reminder(&self) -> Option<Message> {
        self.reminder.map(|id| msg!(id))
    }

    pub(crate) fn title(&self) -> Message {
        msg!(self.title)
    }

    /// The rule's paragraph in Help, for a puzzle with `parks` parks in a line. It does not mention
    /// parks if there are none.
    pub(crate) fn help_for(&self, parks: u8) -> Message {
        msg!(self.help, parks = parks)
    }
}
