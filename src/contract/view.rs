//! What a kind of puzzle brings to the window: input and accessibility over its scenes.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::form::Form;
use crate::engine::{Message, Moment, PlayerSheet, Progress};
use crate::scene::{Icon, Illustrated};

/// A kind that has a tab.
pub(crate) trait Viewable: Puzzle + Sized {
    type View: View<Puzzle = Self> + Default;
    type Form: Form<Puzzle = Self> + Default;

    /// The picture on its tab.
    const ICON: Icon;

    /// What Help says of the kind, under the rules.
    fn help() -> Message;

    /// The pages of Help that the kind brings beyond its rules.
    fn pages() -> Vec<Box<dyn Page>> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    #[default]
    Watch,
    Play,
    Edit,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Watch, Self::Play, Self::Edit];
}

/// What a view asks its tab to do.
pub(crate) enum Action<P> {
    /// Replaces the puzzle, as one undo step or as more of the last, as in a drag.
    Edit { puzzle: P, extends_last: bool },
    /// Replaces both the puzzle and the edit that makes no valid puzzle yet.
    EditUnfinished { puzzle: P, unfinished: String, extends_last: bool },
    /// Takes the puzzle at another size. The tab keeps what is cut off, and gives it back later.
    Resize(P),
    /// Writes slots of the player's sheet, as one undo step or as more of the last.
    Write { writes: Vec<(usize, u32)>, extends_last: bool },
    /// Undoes this many of the player's steps; redo keeps them.
    Rewind(usize),
    /// The player's sheet is a solution.
    Won,
    /// The player has begun to write, in Watch.
    Play,
    /// The player has taken a hint for the rule of this name.
    Hinted(&'static str),
    /// The player has had an answer to any question.
    Helped,
    /// Goes to Watch and plays a method's run until `steps` steps are made.
    Watch { method: usize, steps: usize },
}

impl<P> Action<P> {
    /// Converts the puzzle that the action carries, if it has one.
    pub(crate) fn convert<Q: From<P>>(self) -> Action<Q> {
        match self {
            Self::Edit { puzzle, extends_last } => {
                Action::Edit { puzzle: puzzle.into(), extends_last }
            }
            Self::EditUnfinished { puzzle, unfinished, extends_last } => {
                Action::EditUnfinished { puzzle: puzzle.into(), unfinished, extends_last }
            }
            Self::Resize(puzzle) => Action::Resize(puzzle.into()),
            Self::Helped => Action::Helped,
            Self::Write { writes, extends_last } => Action::Write { writes, extends_last },
            Self::Rewind(steps) => Action::Rewind(steps),
            Self::Won => Action::Won,
            Self::Play => Action::Play,
            Self::Hinted(rule) => Action::Hinted(rule),
            Self::Watch { method, steps } => Action::Watch { method, steps },
        }
    }
}

/// The help that a player can ask for by button, menu or key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    Hint,
    Check,
}

/// A player's choices that outlive a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Aids {
    pub(crate) mark_broken_rules: bool,
    pub(crate) strike_placed_heights: bool,
    pub(crate) show_timer: bool,
    /// Edit shows the cells on which all solutions agree. That would spoil the next puzzle, so it
    /// goes off whenever one is opened.
    pub(crate) show_forced_cells: bool,
    /// Large digits in place of buildings.
    pub(crate) plain_look: bool,
    /// Watch lists every candidate, and not just those that a step needs.
    pub(crate) list_all_candidates: bool,
    /// How many hints and runs have been shown with the reminders for beginners.
    pub(crate) times_reminded: u8,
}

impl Aids {
    const MOST_REMINDED: u8 = 5;

    /// Whether the user is still new enough to be given reminders.
    pub(crate) fn reminds(&self) -> bool {
        self.times_reminded <= Self::MOST_REMINDED
    }

    /// Counts one more hint or run that has been shown.
    pub(crate) fn note_explanation(&mut self) {
        self.times_reminded += u8::from(self.reminds());
    }
}

impl Default for Aids {
    fn default() -> Self {
        Self {
            mark_broken_rules: true,
            strike_placed_heights: true,
            show_timer: true,
            show_forced_cells: false,
            plain_look: false,
            list_all_candidates: false,
            times_reminded: 0,
        }
    }
}

/// All that a view sees of its tab in one frame, and the actions that it sends back.
pub(crate) struct ViewContext<'a, P> {
    pub(crate) mode: Mode,
    pub(crate) puzzle: &'a P,
    /// An edit that makes no valid puzzle yet. A view keeps none itself, or it would not be saved.
    pub(crate) unfinished: &'a str,
    /// Whether a change of size has cut off parts of the puzzle, which wait to come back.
    pub(crate) has_parts_aside: bool,
    pub(crate) progress: &'a Progress,
    /// The position from which the player is trying something out. Later entries are on trial.
    pub(crate) trial: Option<&'a PlayerSheet>,
    /// The run on show, in Watch once the puzzle is solved.
    pub(crate) run: Option<(&'a dyn Illustrated, Moment)>,
    /// The column and row at which a wrong answer parts from the run, once the run has come there.
    pub(crate) mismatched: Option<[usize; 2]>,
    /// Changes whenever the puzzle does, so that a view can drop what it worked out.
    pub(crate) puzzle_revision: u64,
    /// Changes whenever the puzzle or the sheet does.
    pub(crate) sheet_revision: u64,
    pub(crate) aids: &'a mut Aids,
    pub(crate) actions: &'a mut Vec<Action<P>>,
}

impl<P> ViewContext<'_, P> {
    pub(crate) fn edit(&mut self, puzzle: P, extends_last: bool) {
        self.actions.push(Action::Edit { puzzle, extends_last });
    }

    pub(crate) fn edit_unfinished(&mut self, puzzle: P, unfinished: String, extends_last: bool) {
        self.actions.push(Action::EditUnfinished { puzzle, unfinished, extends_last });
    }

    pub(crate) fn resize(&mut self, resized: P) {
        self.actions.push(Action::Resize(resized));
    }

    pub(crate) fn write(&mut self, writes: Vec<(usize, u32)>, extends_last: bool) {
        self.actions.push(Action::Write { writes, extends_last });
    }
}

/// A part of Edit's panel that is one click away.
pub(crate) struct Fold {
    /// The catalogue entry of its title.
    pub(crate) title: &'static str,
    /// What it is set to, in a few words.
    pub(crate) aside: Option<Message>,
}

/// A command that only one kind's board has.
pub(crate) struct BoardCommand {
    /// The catalogue entry of its title.
    pub(crate) title: &'static str,
    /// The keys that do the same; empty for none.
    pub(crate) keys: &'static str,
    /// Whether it is on, if it is a switch.
    pub(crate) is_on: Option<bool>,
    /// With an icon, it has a button in the panel of Watch.
    pub(crate) icon: Option<Icon>,
    pub(crate) is_enabled: bool,
    /// The title of the fold that shows its progress and its result, and so opens with it.
    pub(crate) fold: Option<&'static str>,
}

impl BoardCommand {
    pub(crate) fn new(title: &'static str, keys: &'static str) -> Self {
        Self { title, keys, is_on: None, icon: None, is_enabled: true, fold: None }
    }

    pub(crate) fn switch(title: &'static str, keys: &'static str, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..Self::new(title, keys) }
    }
}

/// One tab's board and tools. A new one is made for each puzzle that is opened.
pub(crate) trait View {
    type Puzzle: Puzzle;

    /// The board, in every mode, over all of the space that is available.
    fn board(&mut self, ui: &mut Ui, tab: &mut ViewContext<Self::Puzzle>);

    /// What it has to say in the panel. In Play that is its hints and checks, under the shell's
    /// buttons, in the height that is left. In Edit it is the verdict and the main action, at the top.
    fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Self::Puzzle>);

    /// Whether [`Self::panel`] has something that needs room. In Play, a narrow window shows the
    /// panel only then. In Edit, it then takes the place of the tray and the folds.
    fn has_card(&self, mode: Mode) -> bool {
        mode == Mode::Play
    }

    /// Gives the help that was asked for, in its panel and on its board. Called only in Play.
    fn ask(&mut self, ask: Ask, ctx: &egui::Context, tab: &mut ViewContext<Self::Puzzle>);

    /// The keys and pens that write on the board, in Play and Edit. In Play they must keep their
    /// height, since Undo and Hint stand under them.
    fn tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<Self::Puzzle>);

    /// The parts of Edit's panel that are folded away, each behind a row of its own.
    fn folds(&self, _puzzle: &Self::Puzzle) -> Vec<Fold> {
        Vec::new()
    }

    /// Draws the fold with this title.
    fn fold(&mut self, _title: &str, _ui: &mut Ui, _tab: &mut ViewContext<Self::Puzzle>) {}

    /// What it adds to the list of commands in this mode, and in Play to the panel's menu.
    fn commands(&self, _mode: Mode, _aids: &Aids) -> Vec<BoardCommand> {
        Vec::new()
    }

    /// Carries out the one of its commands that has this title.
    fn perform(&mut self, _title: &str, _aids: &mut Aids) {}

    /// What the panel says above a run in Watch, such as where the player's guess went wrong.
    fn remark(&self, _tab: &ViewContext<Self::Puzzle>) -> Option<Message> {
        None
    }

    /// Called after each edit, so that the view can drop what it has worked out.
    fn puzzle_changed(&mut self) {}

    /// The least width of the board, in points. A method's program that would leave it less goes
    /// under the board.
    fn least_width(&self) -> f32 {
        360.0
    }

    /// Its keys in this mode, a line each: the keys, a colon and a space, and what they do. Help
    /// shows no other line.
    fn keys(&self, mode: Mode) -> Message;
}

/// A page of Help that a kind brings beyond its rules.
pub(crate) trait Page {
    fn title(&self) -> Message;

    /// Draws the page over all of the space that is available.
    fn show(&mut self, ui: &mut Ui);
}
