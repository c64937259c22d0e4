//! The Skyscrapers tab.

mod adviser;
mod assistant;
mod city;
mod copying;
mod editor;
mod form;
mod input;
mod names;
mod pad;
mod player;
mod rule_page;
mod tutorial;

use std::any::Any;

use egui::{Context, PointerButton, Ui};

use crate::contract::view::{Ask, Mode, Page, View, ViewContext, Viewable};
use crate::engine::{Message, msg};
use crate::scene::{Camera, Pos2, Stroke};
use crate::skyscrapers::explain::Explanation;
use crate::skyscrapers::model::{Constraint, Skyscrapers};
use crate::skyscrapers::picture::{BoardLayout, Picture};
use crate::skyscrapers::rules::Rule;
use crate::ui::keys::Queue;
use crate::ui::{Surface, pointed_name};
use city::City;
pub(crate) use copying::{Copying, CopyingAction};
use editor::Editor;
use form::GridForm;
use input::Input;
use player::Player;

#[derive(Default)]
pub(crate) struct GridView {
    /// A cell, or a place for a clue.
    cursor: Option<Constraint>,
    inputs: Queue<Input>,
    player: Player,
    editor: Editor,
    city: City,
    camera: Camera,
}

impl Viewable for Skyscrapers {
    type View = GridView;
    type Form = GridForm;

    fn help() -> Message {
        msg!("help-skyscrapers")
    }

    /// The tutorial on this puzzle, then a page for each rule.
    fn pages(&self) -> Vec<Box<dyn Page>> {
        let rules =
            Rule::all().map(|rule| Box::new(rule_page::RulePage::new(rule)) as Box<dyn Page>);
        [Box::new(tutorial::Tutorial::new(self)) as _].into_iter().chain(rules).collect()
    }
}

fn constraint_at(
    point: Option<Pos2>,
    layout: &BoardLayout,
    puzzle: &Skyscrapers,
) -> Option<Constraint> {
    let point = point?;
    Constraint::all(puzzle.size()).find(|&constraint| {
        layout.constraint(constraint).expand(layout.pitch * 0.03 + 0.5).contains(point)
    })
}

/// Paints the board from above, and names its parts for screen readers.
fn show_flat(ui: &Ui, surface: &Surface, picture: &Picture, camera: Camera) -> BoardLayout {
    let stage = surface.stage(camera);
    let layout = BoardLayout::new(picture.puzzle, &stage, picture.numbered);
    let mut scene = picture.flat(&stage);
    let name = pointed_name(ui.ctx());
    if let Some(cell) =
        picture.puzzle.cells().find(|cell| name.as_ref().is_some_and(|it| *it == cell.to_string()))
    {
        let (rect, width) = (layout.cell(cell), (layout.pitch * 0.06).clamp(3.0, 5.0));
        scene.outline_rect(rect, layout.radius(), Stroke::new(width, stage.palette.doubtful));
    }
    surface.paint(ui, &scene);
    for constraint in
        Constraint::all(picture.puzzle.size()).filter(|&constraint| picture.shows(constraint))
    {
        surface.describe(ui, constraint, layout.constraint(constraint), || {
            names::of(constraint, picture)
        });
    }
    layout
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
        for (button, other) in [(PointerButton::Primary, false), (PointerButton::Secondary, true)] {
            if let Some(point) = surface.clicked(button) {
                let constraint = constraint_at(Some(point), layout, puzzle);
                let mark = constraint.and_then(Constraint::cell).and_then(|cell| {
                    let is_hit = |&value: &u8| {
                        layout.mark(cell, value).distance(point) < layout.mark_size() * 0.7
                    };
                    puzzle.values().iter().find(is_hit)
                });
                self.inputs.push(Input::Click { constraint, mark, other });
            }
        }
        self.inputs.next(&surface.response.ctx, |press| input::meaning(press, puzzle)).map(
            |input| match input {
                Input::Move(step) if editing || !self.player.adviser.steers(step) => {
                    let next = input::moved(self.cursor, step, puzzle, editing);
                    if let Some((row, column)) = next
                        .filter(|_| !layout.lens.shows_all())
                        .map(|it| it.place_in_frame(puzzle.size()))
                    {
                        self.camera = layout.lens.revealing([column, row]);
                    }
                    Input::GoTo(next)
                }
                other => other,
            },
        )
    }
}

impl View for GridView {
    type Puzzle = Skyscrapers;

    fn board(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        let (surface, puzzle) = (Surface::new(ui), tab.puzzle);
        let layout = BoardLayout::new(puzzle, &surface.stage(self.camera), true);
        let is_flat = tab.mode == Mode::Edit || !self.city.is_on();
        self.cursor = self.cursor.filter(|&cursor| {
            Constraint::all(puzzle.size()).any(|constraint| constraint == cursor)
        });
        let input = (is_flat && tab.mode != Mode::Watch)
            .then(|| self.next_input(&surface, &layout, tab))
            .flatten();
        let pointed = constraint_at(surface.hovered(), &layout, puzzle).filter(|_| is_flat);
        let run = tab.run.and_then(|(run, moment)| {
            Some(((run as &dyn Any).downcast_ref::<Explanation>()?, moment))
        });
        let mut picture = match tab.mode {
            Mode::Watch => {
                run.map_or_else(|| Picture::new(puzzle), |(run, moment)| run.picture(moment))
            }
            Mode::Play => {
                self.player.update(ui.ctx(), input, &mut self.cursor, tab);
                self.player.picture(ui, &surface, &layout, pointed, self.cursor, tab)
            }
            Mode::Edit => {
                self.editor.update(ui.ctx(), input, &mut self.cursor, tab);
                self.editor.assistant.picture(puzzle, tab.aids.show_forced_cells)
            }
        };
        picture.numbered = true;
        if is_flat {
            show_flat(ui, &surface, &picture, self.camera);
            surface.navigate(ui, &layout.lens, &mut self.camera, true);
        } else {
            self.city.show(ui, &surface, &picture, tab.mode == Mode::Play);
        }
        if let Some(cursor) = self.cursor.filter(|_| is_flat && tab.mode != Mode::Watch) {
            surface.cursor(ui, layout.constraint(cursor), || names::of(cursor, &picture));
        }
        if tab.mode != Mode::Edit {
            self.city.controls(ui, &surface);
        }
    }

    fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        match tab.mode {
            Mode::Play => self.player.panel(ui, self.cursor, tab),
            _ => self.editor.panel(ui, tab),
        }
    }

    fn ask(&mut self, ask: Ask, ctx: &Context, tab: &mut ViewContext<Skyscrapers>) {
        self.player.adviser.ask(ask, ctx, tab);
    }

    fn tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        let clicked = match tab.mode {
            Mode::Play => {
                ui.add_enabled_ui(!self.city.is_on(), |ui| {
                    pad::for_play(ui, tab.puzzle, &self.player)
                })
                .inner
            }
            _ => pad::for_edit(ui, tab.puzzle, self.cursor),
        };
        clicked.into_iter().for_each(|input| self.inputs.push(input));
    }

    fn check_label(&self) -> Message {
        msg!("sky-check")
    }

    fn keys(&self, mode: Mode) -> Message {
        msg!(["sky-watch-keys", "sky-play-keys", "sky-edit-keys"][mode as usize])
    }
}
