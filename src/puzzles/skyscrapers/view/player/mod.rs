//! Solving by hand.

mod picture;

use egui::{Context, Ui};

use super::adviser::Adviser;
use super::input::{Input, NUMBER_TIME, Pen};
use crate::contract::view::{Action, ViewContext};
use crate::engine::{Order, Tone, msg};
use crate::skyscrapers::model::{Cell, Site, Skyscrapers};
use crate::skyscrapers::play::{BrokenRule, CellColour, PlayerGrid, Symbol};
use crate::ui::text;

const MOST_BROKEN_RULES_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Player {
    pub(super) pen: Pen,
    /// Whether the right button has taken up the pen for marks, which the left one then puts down.
    is_marking_by_click: bool,
    /// The cells that a mark goes into, if there are several.
    selection: Vec<Cell>,
    pub(super) digit_first: bool,
    /// What a click on a cell writes. A key of the pad takes it up if no cell is chosen, and always
    /// with `digit_first`.
    pub(super) brush: Option<Symbol>,
    /// A typed 1 that may yet become 10 or more: its cell, whether entry and pencil mark are
    /// swapped for it, and when it was typed.
    pending: Option<(Cell, bool, f64)>,
    /// The cell last written in, and when.
    rising: Option<(Cell, f64)>,
    /// Whether a key has been pressed since the pointer last moved.
    is_pointer_resting: bool,
    pub(super) adviser: Adviser,
}

pub(super) fn player<'a>(tab: &ViewContext<'a, Skyscrapers>) -> PlayerGrid<'a> {
    PlayerGrid { puzzle: tab.puzzle, sheet: &tab.progress.sheet }
}

impl Player {
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        input: Option<Input>,
        cursor: &mut Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        self.adviser.update(tab);
        self.selection.retain(|cell| cell.is_within(tab.puzzle.size()));
        let input = input.and_then(|input| self.adviser.take(input, *cursor, ctx, tab));
        if !tab.progress.solved && !tab.progress.sheet.is_empty() && player(tab).is_solved() {
            tab.actions.push(Action::Won);
        }
        let now = ctx.input(|input| input.time);
        if let Some((cell, other, since)) = self.pending {
            let height = match input {
                Some(Input::Digit { digit, .. }) if 10 + digit <= tab.puzzle.heights() => {
                    10 + digit
                }
                None if now - since < NUMBER_TIME => return ctx.request_repaint_after_secs(0.1),
                _ => 1,
            };
            self.pending = None;
            self.put(cell, Symbol::Value(height), other, now, tab);
            if height > 1 {
                return;
            }
        }
        let Some(mut input) = input else { return };
        // The right button marks whatever the pen, where Shift swaps entries and marks.
        if let Input::Pad { other, .. } = &mut input {
            *other &= self.pen == Pen::Entry;
        }
        let (player, cell) = (
            player(tab),
            match *cursor {
                Some(Site::Cell(cell)) => Some(cell),
                _ => None,
            },
        );
        let tick = |clue| vec![player.tick(clue, !player.is_ticked(clue))];
        if matches!(input, Input::GoTo(_) | Input::Click { .. }) {
            self.selection.clear();
        }
        let toggled = |pen| if self.pen == pen { Pen::Entry } else { pen };
        match (input, cell) {
            (Input::Select(added), _) => {
                self.selection.extend(cell.into_iter().chain([added]));
                self.selection.order_by(Ord::cmp);
                self.selection.dedup();
                *cursor = Some(Site::Cell(added));
            }
            (Input::Pad { symbol, other }, Some(cell)) if self.selection.len() > 1 => {
                self.put(cell, symbol, other, now, tab)
            }
            (Input::GoTo(None), _) => (*cursor, self.brush) = (None, None),
            (Input::GoTo(site), _) => *cursor = site,
            (Input::Click { site: Some(Site::Clue(clue)), .. }, _)
                if tab.puzzle.clue(clue).is_some() =>
            {
                tab.write(tick(clue), false);
            }
            (Input::Click { site: Some(Site::Cell(cell)), other, mark, .. }, _) => {
                *cursor = Some(Site::Cell(cell));
                match self.brush {
                    _ if self.adviser.is_picking() => {}
                    Some(symbol) => {
                        self.put(cell, symbol, other && self.pen == Pen::Entry, now, tab)
                    }
                    None => self.click(cell, mark, other, tab),
                }
            }
            (Input::Click { .. }, _) => *cursor = None,
            (Input::Pad { symbol, .. }, _)
                if self.digit_first || cell.is_none() || self.brush.is_some() =>
            {
                self.brush = Some(symbol).filter(|_| self.brush != Some(symbol));
            }
            (Input::Digit { digit: 1, other }, Some(cell))
                if tab.puzzle.heights() > 9 && self.pen != Pen::Colour =>
            {
                self.pending = Some((cell, other, now));
            }
            (Input::Digit { digit, other }, Some(cell)) => {
                self.put(cell, Symbol::Value(digit), other, now, tab)
            }
            (Input::Put { symbol, other } | Input::Pad { symbol, other }, Some(cell)) => {
                self.put(cell, symbol, other, now, tab)
            }
            (Input::Tick, None) => {
                if let Some(Site::Clue(clue)) = *cursor {
                    tab.write(tick(clue), false);
                }
            }
            (Input::Toggle(pen), _) => self.take_up(toggled(pen)),
            (Input::Tick, Some(_)) => self.take_up(toggled(Pen::Mark)),
            (Input::NextColour, Some(cell)) => {
                let next = player.colour(cell).map_or(0, |colour| colour as usize + 1);
                tab.write(
                    player.colouring(&self.chosen_cells(cell), CellColour::ALL.get(next).copied()),
                    false,
                )
            }
            (Input::EnterSingleMarks, _) => {
                tab.write(player.enter_single_marks(tab.aids.strike_placed_heights), false)
            }
            (Input::FillMarks, _) => tab.write(player.fill_marks(), false),
            _ => {}
        }
    }

    pub(super) fn take_up(&mut self, pen: Pen) {
        // The pad for colours has other keys.
        if (pen == Pen::Colour) != (self.pen == Pen::Colour) {
            self.brush = None;
        }
        (self.pen, self.is_marking_by_click) = (pen, false);
    }

    /// The selected cells, or if there are none, the cursor's.
    fn chosen_cells(&self, cursor: Cell) -> Vec<Cell> {
        if self.selection.len() > 1 { self.selection.clone() } else { vec![cursor] }
    }

    /// A click on a cell. As in Towers, the right button chooses it for marks and the left one for an
    /// entry. The right button also strikes a mark that it hits.
    fn click(
        &mut self,
        cell: Cell,
        mark: Option<u8>,
        is_right: bool,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        let grid = player(tab);
        let is_shown =
            |&mark: &u8| grid.value(cell).is_none() && grid.written(cell).marks.contains(mark);
        if let Some(mark) = mark.filter(|it| is_right && is_shown(it)) {
            tab.write(grid.put(cell, Symbol::Value(mark), true, false), false);
        }
        if is_right && self.pen == Pen::Entry {
            (self.pen, self.is_marking_by_click) = (Pen::Mark, true);
        } else if !is_right && self.is_marking_by_click {
            self.take_up(Pen::Entry);
        }
    }

    fn put(
        &mut self,
        cell: Cell,
        symbol: Symbol,
        other: bool,
        now: f64,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        if self.pen == Pen::Colour {
            let colour = match symbol {
                Symbol::Value(number @ 1..=2) => Some(CellColour::ALL[usize::from(number) - 1]),
                Symbol::Erase => None,
                _ => return,
            };
            return tab.write(player(tab).colouring(&self.chosen_cells(cell), colour), false);
        }
        let fits = match symbol {
            Symbol::Value(value) => tab.puzzle.values().contains(value),
            Symbol::Building => tab.puzzle.parks() > 0,
            Symbol::Erase => true,
        };
        let as_mark = (self.pen != Pen::Entry) != other;
        let as_spot = self.pen == Pen::Spot && !other;
        let writes = match &self.selection[..] {
            _ if !fits => return,
            cells @ [_, _, ..] => player(tab).mark_all(cells, symbol, as_spot),
            _ if as_spot => player(tab).mark_all(&[cell], symbol, true),
            _ => {
                self.rising = tab.puzzle.given(cell).is_none().then_some((cell, now));
                player(tab).put(cell, symbol, as_mark, tab.aids.strike_placed_heights)
            }
        };
        tab.write(writes, false);
    }

    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        self.adviser.panel(ui, cursor, tab);
        if self.adviser.has_card() {
            return;
        }
        let broken = broken_rules(tab);
        let (named, unnamed) = broken.split_at(broken.len().min(MOST_BROKEN_RULES_NAMED));
        let more = (!unnamed.is_empty()).then(|| msg!("sky-more-broken", count = unnamed.len()));
        for words in named.iter().map(|it| it.message(player(tab))).chain(more) {
            text::verdict(ui, Tone::Bad, &words);
        }
    }
}

fn broken_rules(tab: &ViewContext<Skyscrapers>) -> Vec<BrokenRule> {
    if tab.aids.mark_broken_rules { player(tab).broken_rules() } else { Vec::new() }
}
