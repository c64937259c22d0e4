//! Adding, moving, resizing and turning asteroids, or typing their list.

use egui::{Key, Modifiers, Ui};

use super::super::Asteroids;
use super::super::formats::list::parse_list;
use super::super::run::outcome_of;
use super::{form, under};
use crate::contract::view::ViewContext;
use crate::engine::{Problem, Random, Tone};
use crate::puzzles::edit_verdict::{EditVerdict, Refill};
use crate::scene::{Icon, Lens};
use crate::ui::keys::Press;
use crate::ui::{Surface, text, tr, widgets};

/// The longest row that can be edited as text. A longer one would make the text field slow.
const MOST_TYPED: usize = 2000;
/// A drag up or down by this many points changes the size by one.
const POINTS_FOR_A_SIZE: f32 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowTool {
    Add,
    Remove,
    Turn,
    Move(isize),
    Grow(i64),
}

impl RowTool {
    pub(super) fn of(press: Press) -> Option<Self> {
        let is = |keys: [Key; 2]| keys.into_iter().any(|key| press.is(Modifiers::NONE, key));
        match press.arrow() {
            Some([0, down]) if press.modifiers.is_none() => Some(Self::Grow(-down as i64)),
            Some([step, 0]) if press.modifiers.shift_only() => Some(Self::Move(step)),
            _ if is([Key::A, Key::Insert]) => Some(Self::Add),
            _ if is([Key::Delete, Key::Backspace]) => Some(Self::Remove),
            _ => is([Key::Space, Key::T]).then_some(Self::Turn),
        }
    }

    pub(super) fn apply(self, cursor: &mut Option<usize>, tab: &mut ViewContext<Asteroids>) {
        let row = tab.puzzle;
        let edited = match (self, *cursor) {
            (Self::Add, after) => {
                let index = *cursor.insert(after.map_or(row.len(), |index| index + 1));
                row.changed(|values| values.insert(index, 1))
            }
            (_, None) => return,
            (Self::Remove, Some(index)) => row.changed(|values| _ = values.remove(index)),
            (Self::Turn, Some(index)) => row.turned(index),
            (Self::Move(step), Some(index)) => row
                .moved(index, *cursor.insert(index.saturating_add_signed(step).min(row.len() - 1))),
            (Self::Grow(by), Some(index)) => row.with_size(index, size(row, index) + by),
        };
        tab.edit(edited, false);
    }
}

fn size(row: &Asteroids, index: usize) -> i64 {
    row.values()[index].unsigned_abs().into()
}

/// Draws the editor's buttons, and returns the tool that was clicked.
pub(super) fn tools(ui: &mut Ui, has_selection: bool) -> Option<RowTool> {
    let button = |label, keys| widgets::button(tr!(label)).keys(keys).enabled(has_selection);
    let rows = [
        vec![
            (RowTool::Add, button("rocks-add", "A").icon(Icon::Plus).enabled(true)),
            (RowTool::Remove, button("rocks-remove", "Delete").icon(Icon::Erase)),
        ],
        vec![
            (RowTool::Move(-1), button("rocks-move-left", "Shift+←").icon_alone(Icon::Left)),
            (RowTool::Turn, button("rocks-turn", "T")),
            (RowTool::Move(1), button("rocks-move-right", "Shift+→").icon_alone(Icon::Right)),
        ],
    ];
    let clicked = rows.into_iter().filter_map(|row| {
        let (tools, buttons): (Vec<_>, Vec<_>) = row.into_iter().unzip();
        Some(tools[widgets::buttons(ui, buttons)?])
    });
    clicked.fold(None, |_, tool| Some(tool))
}

#[derive(Default)]
pub(super) struct Editor {
    verdict: EditVerdict,
    typed: String,
    problem: Option<Problem>,
    /// The revision of the puzzle that `typed` shows.
    shown: Option<u64>,
    /// Whether the present drag or spell of typing has made its undo step.
    has_edited: bool,
    /// The size that the dragged asteroid had at the start of the drag; `None` if none is dragged.
    dragged: Option<i64>,
}

impl Editor {
    /// Handles a drag on the board: sideways moves an asteroid, and up or down resizes it.
    pub(super) fn drag(
        &mut self,
        surface: &Surface,
        lens: &Lens,
        cursor: &mut Option<usize>,
        tab: &mut ViewContext<Asteroids>,
    ) {
        let row = tab.puzzle;
        let Some([origin, now]) = surface.held().filter(|_| surface.response.dragged()) else {
            self.dragged = None;
            return;
        };
        if self.dragged.is_none() {
            *cursor = under(origin, lens, row);
            (self.dragged, self.has_edited) = (cursor.map(|index| size(row, index)), false);
        }
        let Some((index, start)) = cursor.zip(self.dragged) else { return };
        let (to, rise) = (lens.nearest_cell(now)[0], origin.y - now.y);
        let grown = if rise.abs() > (now.x - origin.x).abs() {
            (rise / POINTS_FOR_A_SIZE) as i64
        } else {
            0
        };
        if to != index || size(row, index) != (start + grown).max(1) {
            *cursor = Some(to);
            tab.edit(
                row.with_size(index, start + grown).moved(index, to),
                std::mem::replace(&mut self.has_edited, true),
            );
        }
    }

    /// Draws the verdict and the buttons that fill the row anew.
    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) {
        let count = if tab.puzzle.len() == 0 { form::USUAL_COUNT } else { tab.puzzle.len() };
        let row = match self.verdict.show(ui, tab, |row| outcome_of(&row.solve(), None)) {
            Some(Refill::Random) => {
                Asteroids::random(count, &mut Random::new(Random::fresh_seed()))
            }
            Some(Refill::Clear) => Asteroids::default(),
            None => return,
        };
        tab.edit(row, false);
    }

    /// Draws the size of the asteroid under the cursor, the length of the row, and its list.
    pub(super) fn fields(
        &mut self,
        ui: &mut Ui,
        cursor: Option<usize>,
        tab: &mut ViewContext<Asteroids>,
    ) {
        let row = tab.puzzle;
        let selected = cursor.filter(|&index| index < row.len());
        let mut chosen = selected.map_or(1, |index| size(row, index) as usize);
        ui.add_enabled_ui(selected.is_some(), |ui| {
            let sizes = 1..=chosen.max(99_999);
            if widgets::stepper(ui, &tr!("rocks-size"), &mut chosen, sizes) {
                selected
                    .into_iter()
                    .for_each(|index| tab.edit(row.with_size(index, chosen as i64), false));
            }
        });
        let mut count = row.len();
        if form::count_field(ui, &mut count) {
            tab.resize(row.resized(count));
        }
        text::note(ui, tr!("rocks-list"));
        if row.len() > MOST_TYPED && tab.unfinished.is_empty() {
            text::note(ui, tr!("rocks-list-too-long", most = MOST_TYPED));
        } else {
            self.list(ui, tab);
        }
    }

    fn list(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) {
        let id = ui.scope_id().with("typed list");
        if self.shown != Some(tab.puzzle_revision) && !ui.memory(|memory| memory.has_focus(id)) {
            self.typed = match tab.unfinished {
                "" => format!("{:?}", tab.puzzle.values()).trim_matches(['[', ']']).to_owned(),
                unfinished => unfinished.to_owned(),
            };
            (self.shown, self.problem) = (Some(tab.puzzle_revision), parse_list(&self.typed).err());
        }
        let field = widgets::text_field(&mut self.typed, String::new(), Some(2)).id(id);
        let field = ui.add(field).accessible_name(tr!("rocks-list"));
        self.has_edited &= !field.gained_focus();
        if field.changed() {
            let parsed = parse_list(&self.typed);
            self.problem = parsed.as_ref().err().cloned();
            let unfinished = if parsed.is_ok() { String::new() } else { self.typed.clone() };
            let row = parsed.unwrap_or_else(|_| tab.puzzle.clone());
            if (&row, &*unfinished) != (tab.puzzle, tab.unfinished) {
                tab.edit_unfinished(row, unfinished, std::mem::replace(&mut self.has_edited, true));
            }
        }
        if let Some(problem) = &self.problem {
            text::verdict(ui, Tone::Bad, &problem.message());
            if widgets::wide(ui, widgets::button(tr!("rocks-list-discard"))).clicked() {
                tab.edit_unfinished(tab.puzzle.clone(), String::new(), false);
            }
        }
    }
}
