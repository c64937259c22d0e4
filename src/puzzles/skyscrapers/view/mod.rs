//! The Skyscrapers tab.

mod adviser;
mod city;
mod commands;
mod copying;
mod course;
mod editor;
mod form;
mod input;
mod names;
mod pad;
mod player;
mod rule_page;
mod sweep;
mod variants_page;

use std::any::Any;

use egui::{Context, Key, Modifiers, Ui};

use crate::contract::view::{
    Action, Aids, Ask, BoardCommand, Fold, Mode, Page, View, ViewContext, Viewable,
};
use crate::engine::{Message, Moment, msg};
use crate::scene::{Camera, Icon, Stroke};
use crate::skyscrapers::explain::Explanation;
use crate::skyscrapers::model::{Site, Skyscrapers};
use crate::skyscrapers::picture::{BoardLayout, Picture};
use crate::skyscrapers::play::Symbol;
use crate::skyscrapers::rules::Rule;
use crate::ui::keys::{self, Queue};
use crate::ui::{Presentation, Surface, pointed_name};
use city::City;
pub(crate) use copying::{Copying, CopyingAction};
pub(crate) use course::{Course, CourseEvent, CourseProgress};
use editor::Editor;
use form::GridForm;
use input::{EditPen, Input, site_at};
use player::Player;
use sweep::Sweep;

#[derive(Default)]
pub(crate) struct GridView {
    /// A cell, or a place for a clue.
    cursor: Option<Site>,
    inputs: Queue<Input>,
    sweep: Sweep,
    player: Player,
    editor: Editor,
    city: City,
    camera: Camera,
    /// Whether the board on show has its rows and columns numbered, which on a small stage takes room.
    is_numbered: bool,
    /// Whether a run or a hint was on show in the last frame.
    is_explaining: bool,
}

impl Viewable for Skyscrapers {
    type View = GridView;
    type Form = GridForm;

    const ICON: Icon = Icon::Towers;

    fn help() -> Message {
        msg!("help-skyscrapers")
    }

    fn pages() -> Vec<Box<dyn Page>> {
        let rules = Rule::all().map(|rule| Box::new(rule_page::RulePage::new(rule, true)) as _);
        [Box::new(variants_page::VariantsPage::default()) as _].into_iter().chain(rules).collect()
    }
}

/// Paints the board from above, and names its parts for screen readers.
fn show_flat(ui: &Ui, surface: &Surface, picture: &Picture, camera: Camera) -> BoardLayout {
    let stage = surface.stage(camera);
    let layout = BoardLayout::new(picture.puzzle, &stage, picture.numbered);
    let mut scene = picture.flat_in_look(&stage, Presentation::current().is_plain);
    let name = pointed_name(ui.ctx());
    if let Some(cell) =
        picture.puzzle.cells().find(|cell| name.as_ref().is_some_and(|it| *it == cell.to_string()))
    {
        let (rect, width) = (layout.cell(cell), (layout.pitch * 0.06).clamp(3.0, 5.0));
        scene.outline_rect(rect, layout.radius(), Stroke::new(width, stage.palette.used.ink));
    }
    surface.paint(ui, &scene);
    for site in Site::all(picture.puzzle.size()).filter(|&site| picture.shows(site)) {
        surface.describe(ui, layout.site(site), || names::of(site, picture));
    }
    layout
}

/// The board of Watch. A cell that is pointed at lists its candidates, and M makes all cells do so.
fn watched<'a: 'b, 'b>(
    ctx: &Context,
    run: Option<(&'b Explanation, Moment)>,
    pointed: Option<Site>,
    tab: &mut ViewContext<'a, Skyscrapers>,
) -> Picture<'b> {
    let Some((run, moment)) = run else { return Picture::new(tab.puzzle) };
    tab.aids.list_all_candidates ^=
        keys::are_free(ctx) && keys::take_key(ctx, Modifiers::NONE, Key::M);
    let mut picture = run.picture(moment);
    if tab.aids.list_all_candidates {
        picture.list_all_candidates();
    }
    pointed.and_then(Site::cell).into_iter().for_each(|cell| picture.list_candidates(cell));
    picture
}

impl GridView {
    /// Turns clicks and keys into the next input, and moves the cursor.
    fn next_input(
        &mut self,
        surface: &Surface,
        layout: &BoardLayout,
        tab: &ViewContext<Skyscrapers>,
    ) -> Option<Input> {
        let (puzzle, editing) = (tab.puzzle, tab.mode == Mode::Edit);
        let adds =
            surface.response.ctx.input(|it| it.modifiers.shift || it.modifiers.command) && !editing;
        match input::click(surface, layout, puzzle) {
            Some(Input::Click { site: Some(Site::Cell(cell)), .. }) if adds => {
                self.inputs.push(Input::Select(cell))
            }
            click => click.into_iter().for_each(|click| self.inputs.push(click)),
        }
        if !editing || self.editor.pen != EditPen::Numbers {
            self.sweep
                .inputs(surface, layout, puzzle)
                .into_iter()
                .for_each(|it| self.inputs.push(it));
        }
        let pen = self.editor.pen;
        let input = self.inputs.next(&surface.response.ctx, |press| match editing {
            true => input::meaning_in_edit(press, puzzle, pen),
            false => input::meaning(press, puzzle),
        })?;
        let (step, selects) = match input {
            Input::Move(step) if editing || !self.player.adviser.steers(step) => (step, false),
            Input::Stretch(step) => (step, true),
            other => return Some(other),
        };
        let next = input::moved(self.cursor, step, puzzle, editing);
        if let Some(next) = next.filter(|_| !layout.lens.shows_all()) {
            let (row, column) = next.place_in_frame(puzzle.size());
            self.camera = layout.lens.revealing([column, row]);
        }
        if selects { next?.cell().map(Input::Select) } else { Some(Input::GoTo(next)) }
    }

    /// In Watch, a click chooses a cell, and what is then typed starts Play.
    fn start_play(
        &mut self,
        surface: &Surface,
        layout: &BoardLayout,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        let (puzzle, ctx) = (tab.puzzle, &surface.response.ctx);
        if let Some(Input::Click { site, .. }) = input::click(surface, layout, puzzle) {
            self.cursor = site.filter(|it| it.cell().is_some());
        }
        let writes = |input: &Input| match *input {
            Input::Digit { digit, .. } => (1..=puzzle.heights()).contains(&digit),
            Input::Put { symbol: Symbol::Value(value), .. } => puzzle.values().contains(value),
            _ => false,
        };
        if self.cursor.and_then(Site::cell).is_some() && keys::go_to_board(ctx) {
            for input in keys::take(ctx, |press| input::meaning(press, puzzle).filter(writes)) {
                self.inputs.push(input);
                tab.actions.push(Action::Play);
            }
        }
    }
}

impl View for GridView {
    type Puzzle = Skyscrapers;

    fn board(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        let (surface, puzzle) = (Surface::new(ui), tab.puzzle);
        let layout = BoardLayout::new(puzzle, &surface.stage(self.camera), self.is_numbered);
        self.city.follow_win(tab.mode == Mode::Play, tab.progress.solved, ui.ctx());
        let is_flat = tab.mode == Mode::Edit || !self.city.is_on();
        self.cursor =
            self.cursor.filter(|&cursor| Site::all(puzzle.size()).any(|site| site == cursor));
        let input = (is_flat && tab.mode != Mode::Watch)
            .then(|| self.next_input(&surface, &layout, tab))
            .flatten();
        let has_cursor = is_flat && !Presentation::current().is_presenting;
        if has_cursor && tab.mode == Mode::Watch {
            self.start_play(&surface, &layout, tab);
        }
        let pointed = site_at(surface.hovered(), &layout, puzzle).filter(|_| is_flat);
        let run = tab.run.and_then(|(run, moment)| {
            Some(((run as &dyn Any).downcast_ref::<Explanation>()?, moment))
        });
        let is_explaining = run.is_some() || self.player.adviser.has_card();
        if !std::mem::replace(&mut self.is_explaining, is_explaining) && is_explaining {
            tab.aids.note_explanation();
        }
        let preview;
        let picture = match tab.mode {
            Mode::Watch => watched(ui.ctx(), run, pointed, tab),
            Mode::Play => {
                self.player.update(ui.ctx(), input, &mut self.cursor, tab);
                let cursor = self
                    .cursor
                    .filter(|it| is_flat && (it.cell().is_some() || !tab.progress.solved));
                self.player.picture(ui, &surface, &layout, pointed, cursor, tab)
            }
            Mode::Edit => {
                self.editor.update(ui.ctx(), input, pointed, &mut self.cursor, tab);
                preview = self.editor.preview();
                self.editor.picture(preview.as_ref().unwrap_or(puzzle), tab.aids.show_forced_cells)
            }
        };

        self.is_numbered = picture.numbered;
        if is_flat {
            show_flat(ui, &surface, &picture, self.camera);
            let drags = tab.mode == Mode::Play
                || tab.mode == Mode::Edit && self.editor.pen != EditPen::Numbers;
            surface.navigate(ui, &layout.lens, &mut self.camera, !drags);
        } else {
            self.city.show(ui, &surface, &picture, tab.mode == Mode::Play);
        }
        if let Some(cursor) = self.cursor.filter(|_| has_cursor) {
            surface
                .cursor(ui, picture.cursor_frame(cursor, &layout), || names::of(cursor, &picture));
        }
        match (tab.mode, self.cursor) {
            (Mode::Edit, Some(site)) => _ = self.editor.call_out(ui, &surface, &layout, site),
            (Mode::Edit, None) => {}
            _ => self.city.controls(ui, &surface),
        }
    }

    fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        match tab.mode {
            Mode::Play => self.player.panel(ui, self.cursor, tab),
            _ => self.editor.panel(ui, self.cursor, tab),
        }
    }

    fn ask(&mut self, ask: Ask, ctx: &Context, tab: &mut ViewContext<Skyscrapers>) {
        self.city.show_if(self.city.is_on() && tab.progress.solved);
        self.player.adviser.ask(ask, ctx, tab);
    }

    fn has_card(&self, mode: Mode) -> bool {
        if mode == Mode::Play { self.player.adviser.has_card() } else { self.editor.is_finishing() }
    }

    fn folds(&self, puzzle: &Skyscrapers) -> Vec<Fold> {
        editor::folds(puzzle)
    }

    fn fold(&mut self, title: &str, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        self.editor.fold(title, ui, tab);
    }

    fn commands(&self, mode: Mode, aids: &Aids) -> Vec<BoardCommand> {
        self.own_commands(mode, aids)
    }

    fn perform(&mut self, title: &str, aids: &mut Aids) {
        self.perform_own(title, aids);
    }

    fn tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        let clicked = match tab.mode {
            Mode::Play => {
                ui.add_enabled_ui(!self.city.is_on(), |ui| {
                    pad::for_play(ui, player::player(tab), &mut self.player)
                })
                .inner
            }
            _ => self.editor.tray(ui, self.cursor, tab),
        };
        if let Some(input) = clicked {
            self.inputs.push(input);
            ui.ctx().request_repaint();
        }
    }

    fn keys(&self, mode: Mode) -> Message {
        msg!(["sky-watch-keys", "sky-play-keys", "sky-edit-keys"][mode as usize])
    }
}
