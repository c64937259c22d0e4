//! The Asteroids tab.

mod drill;
mod editor;
mod form;
mod play;

use std::any::Any;

use egui::{Context, Key, Modifiers, PointerButton, Ui};

use super::flight::Flight;
use super::guess::Guess;
use super::layout::frame;
use super::run::{RowRun, signed};
use super::stack::Stacking;
use super::{Asteroids, layout, picture};
use crate::contract::view::{Ask, Mode, View, ViewContext, Viewable};
use crate::engine::{Message, msg};
use crate::scene::Palette;
use crate::scene::{Camera, Icon, Illustrated, Lens, Pos2};
use crate::ui::Presentation;
use crate::ui::keys::{Press, Queue};
use crate::ui::{Surface, tr};
use editor::{Editor, RowTool};
use form::RowForm;
use play::Play;

/// The most asteroids that are described to screen readers. Of a longer row, only those in view and
/// the one under the cursor are described.
const MOST_DESCRIBED: usize = 200;

#[derive(Clone, Copy)]
enum RowInput {
    Step(isize),
    Pick,
    Use(RowTool),
}

#[derive(Default)]
pub(crate) struct RowView {
    camera: Camera,
    cursor: Option<usize>,
    inputs: Queue<RowInput>,
    play: Play,
    editor: Editor,
}

fn as_run(run: &dyn Illustrated) -> Option<&dyn RowRun> {
    let run = run as &dyn Any;
    run.downcast_ref::<Stacking>()
        .map(|run| run as &dyn RowRun)
        .or(run.downcast_ref::<Flight>().map(|run| run as _))
}

fn meaning(press: Press, mode: Mode) -> Option<RowInput> {
    let is = |key| press.is(Modifiers::NONE, key);
    match press.arrow() {
        Some([step, 0]) if press.modifiers.is_none() => Some(RowInput::Step(step)),
        _ if is(Key::Home) => Some(RowInput::Step(isize::MIN)),
        _ if is(Key::End) => Some(RowInput::Step(isize::MAX)),
        _ if mode == Mode::Edit => RowTool::of(press).map(RowInput::Use),
        _ => (is(Key::Space) || is(Key::Enter)).then_some(RowInput::Pick),
    }
}

/// The number of the first asteroid.
fn first_number(tab: &ViewContext<Asteroids>) -> usize {
    tab.run.and_then(|(run, _)| as_run(run)).map_or(1, RowRun::first_number)
}

fn words(index: usize, tab: &ViewContext<Asteroids>) -> [String; 2] {
    let (row, sheet) = (tab.puzzle, &tab.progress.sheet);
    let (value, picked) =
        (row.values()[index], tab.mode == Mode::Play && Guess { row, sheet }.is_picked(index));
    let state = tr!("rocks-state", value = signed(value), rightward = value > 0, picked = picked);
    [tr!("rocks-name", number = index + first_number(tab)), state]
}

/// The asteroid whose part of the strip holds the point.
fn under(point: Pos2, lens: &Lens, row: &Asteroids) -> Option<usize> {
    let is_on_row =
        layout::lane(lens).contains(point) && lens.board_rect().x_range().contains(point.x);
    (is_on_row && row.len() > 0).then(|| lens.nearest_cell(point)[0])
}

impl RowView {
    fn steer(&mut self, surface: &Surface, lens: &Lens, tab: &mut ViewContext<Asteroids>) {
        let (row, mode) = (tab.puzzle, tab.mode);
        self.cursor =
            self.cursor.zip(row.len().checked_sub(1)).map(|(index, last)| index.min(last));
        if mode == Mode::Edit {
            self.editor.drag(surface, lens, &mut self.cursor, tab);
        }
        if let Some(index) =
            surface.clicked(PointerButton::Primary).and_then(|point| under(point, lens, row))
        {
            self.cursor = Some(index);
            self.inputs.push(RowInput::Pick);
        }
        match self.inputs.next(&surface.response.ctx, |press| meaning(press, mode)) {
            None => return,
            Some(RowInput::Step(step)) => {
                let next = self.cursor.map_or(0, |index| index.saturating_add_signed(step));
                self.cursor = row.len().checked_sub(1).map(|last| next.min(last));
            }
            Some(RowInput::Pick) => {
                if let Some(index) = self.cursor.filter(|_| mode == Mode::Play) {
                    tab.write(Guess { row, sheet: &tab.progress.sheet }.toggling(index), false);
                }
            }
            Some(RowInput::Use(tool)) => tool.apply(&mut self.cursor, tab),
        }
        if let Some(index) = self.cursor.filter(|_| !lens.shows_all()) {
            self.camera = lens.revealing([index, 0]);
        }
    }
}

impl Viewable for Asteroids {
    type View = RowView;
    type Form = RowForm;

    const ICON: Icon = Icon::Rock;

    fn help() -> Message {
        msg!("help-asteroids")
    }
}

impl View for RowView {
    type Puzzle = Asteroids;

    fn board(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) {
        let (surface, row) = (Surface::new(ui), tab.puzzle);
        let stage = surface.stage(self.camera);
        let mut lens = layout::still_lens(row.len(), &stage);

        let drill = self.play.drill(tab);
        let run = drill.map(|(run, moment)| (run as &dyn RowRun, moment));
        let run = run.or_else(|| tab.run.and_then(|(run, moment)| Some((as_run(run)?, moment))));
        let scene = match run {
            Some((run, moment)) => {
                lens = run.lens(moment, &stage);
                let mut scene = run.scene(moment, &stage);
                let mistake = self
                    .play
                    .mistake(tab)
                    .filter(|it| tab.mode == Mode::Watch && moment.begun > it.step);
                if let Some(index) = mistake.map(|it| it.index).or(tab.mismatched.map(|it| it[0])) {
                    scene.mark_mistake(run.place(index, moment, &stage), picture::inks(&stage));
                }
                scene
            }
            None if tab.mode == Mode::Play => self.play.scene(&stage, tab),
            None => picture::still(row, &stage),
        };
        surface.paint(ui, &scene);
        let described = if row.len() <= MOST_DESCRIBED { 0..row.len() } else { lens.columns() };
        for index in described.take(MOST_DESCRIBED).take_while(|&index| index < row.len()) {
            let rect = run.map_or_else(
                || frame(index, &lens),
                |(run, moment)| run.place(index, moment, &stage),
            );
            surface.describe(ui, rect, || words(index, tab));
        }
        let is_still = run.is_none() && tab.mode != Mode::Watch;
        surface.navigate(ui, &lens, &mut self.camera, tab.mode != Mode::Edit);
        if is_still {
            self.steer(&surface, &lens, tab);
            if let Some(index) = self.cursor.filter(|&index| index < row.len()) {
                // Space is dark in either theme.
                Presentation::with_palette(&Palette::DARK, || {
                    surface.cursor(ui, frame(index, &lens), || words(index, tab))
                });
            }
        }
    }

    fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) {
        match tab.mode {
            Mode::Play => self.play.panel(ui, tab),
            _ => self.editor.panel(ui, tab),
        }
    }

    fn has_card(&self, mode: Mode) -> bool {
        mode == Mode::Play && self.play.has_card()
    }

    fn ask(&mut self, ask: Ask, _: &Context, tab: &mut ViewContext<Asteroids>) {
        self.play.answer(ask, tab);
    }

    fn tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) {
        if tab.mode == Mode::Play {
            return self.play.tray(ui, tab);
        }
        if let Some(tool) = editor::tools(ui, self.cursor.is_some()) {
            self.inputs.push(RowInput::Use(tool));
        }
        self.editor.fields(ui, self.cursor, tab);
    }

    fn remark(&self, tab: &ViewContext<Asteroids>) -> Option<Message> {
        Some(self.play.mistake(tab)?.sentence(tab.puzzle, first_number(tab)))
    }

    fn least_width(&self) -> f32 {
        420.0
    }

    fn puzzle_changed(&mut self) {
        self.play = Default::default();
    }

    fn keys(&self, mode: Mode) -> Message {
        msg!(["keys-code", "rocks-play-keys", "rocks-edit-keys"][mode as usize])
    }
}
