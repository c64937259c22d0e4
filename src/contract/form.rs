//! What a kind brings for making new puzzles: a form, and the games that Home offers.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::engine::{Control, Message, Problem, problem};

/// Makes this many puzzles from a seed, in a job.
pub(crate) type Maker<P> = Box<dyn FnOnce(u64, usize, &Control) -> Result<Vec<P>, Problem> + Send>;

/// A maker for a kind whose every seed gives a puzzle at once.
pub(crate) fn maker_of<P>(make: impl Fn(u64) -> P + Send + 'static) -> Maker<P> {
    Box::new(move |seed, count, control| {
        let one = |index: usize| {
            control.check().map_err(|_| problem!(Stopped, "generate-stopped"))?;
            control.report(index, count);
            Ok(make(seed.wrapping_add(index as u64)))
        };
        (0..count).map(one).collect()
    })
}

/// What the fields of a form are set to, by their names. The settings store it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Choices(BTreeMap<String, String>);

impl Choices {
    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.insert(name.into(), value.to_string());
        self
    }

    /// The one of the options that is chosen, as `word` names them.
    pub(crate) fn among<T: Copy, W: ToString>(
        &self,
        name: &str,
        options: impl IntoIterator<Item = T>,
        word: impl Fn(T) -> W,
    ) -> Option<T> {
        let chosen = self.0.get(name)?;
        options.into_iter().find(|&option| word(option).to_string() == *chosen)
    }

    pub(crate) fn number(&self, name: &str, range: RangeInclusive<usize>) -> Option<usize> {
        self.0.get(name)?.parse().ok().filter(|number| range.contains(number))
    }

    pub(crate) fn is_on(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|it| it == "true")
    }
}

/// A game that Home starts with one click.
pub(crate) struct Preset {
    pub(crate) size: Message,
    /// A word on how hard it is.
    pub(crate) level: Message,
    pub(crate) choices: Choices,
}

/// The fields of the New puzzle and booklet dialogs. The shell adds the seed and the buttons.
pub(crate) trait Form {
    type Puzzle;

    fn show(&mut self, ui: &mut Ui);

    fn choices(&self) -> Choices;

    /// Sets the fields. A choice that is missing or out of range leaves its field as it is.
    fn choose(&mut self, choices: &Choices);

    /// The games that Home offers, the easiest first.
    fn presets(&self) -> Vec<Preset>;

    /// Whether a puzzle can be made: not if the fields ask for what is known to be out of reach.
    fn can_make(&self) -> bool {
        true
    }

    /// An empty puzzle of the chosen size, to be set by hand.
    fn blank(&self) -> Result<Self::Puzzle, Problem>;

    fn maker(&self) -> Maker<Self::Puzzle>;
}
