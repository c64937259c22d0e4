//! The Gravity Bomb tab.

mod brush;
mod drill;
mod form;
mod play;

use std::any::Any;

use egui::{Context, Ui};

use super::counting::Counting;
use super::guess::Guess;
use super::run::BoardRun;
use super::simulation::Simulation;
use super::{GravityBomb, figure, layout, picture};
use crate::contract::view::{Ask, Mode, View, ViewContext, Viewable};
use crate::engine::{Message, Moment, Outcome, Random, Tone, msg};
use crate::puzzles::edit_verdict::{EditVerdict, Refill};
use crate::scene::{Camera, Icon, Illustrated, Lens};
use crate::ui::{self, Room, Surface, text, tr, widgets};
use brush::Paintbrush;
use form::BoardForm;
use play::Play;

/// The most cells in view that are described to screen readers. With more, they get only the one
/// under the cursor.
const MOST_DESCRIBED: usize = 2500;

pub(crate) struct BoardView {
    camera: Camera,
    brush: Paintbrush,
    play: Play,
    verdict: EditVerdict,
    /// Of ten cells, how many Random fill gives a block.
    density: usize,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            brush: Paintbrush::default(),
            play: Play::default(),
            verdict: EditVerdict::default(),
            density: 5,
        }
    }
}

fn as_run(run: &dyn Illustrated) -> Option<&dyn BoardRun> {
    let run = run as &dyn Any;
    run.downcast_ref::<Simulation>()
        .map(|run| run as &dyn BoardRun)
        .or(run.downcast_ref::<Counting>().map(|run| run as _))
}

/// The number of the first row and of the first column.
fn first_number(tab: &ViewContext<GravityBomb>) -> usize {
    tab.run.and_then(|(run, _)| as_run(run)).map_or(1, BoardRun::first_number)
}

fn words([column, row]: [usize; 2], tab: &ViewContext<GravityBomb>) -> [String; 2] {
    let guess = Guess { board: tab.puzzle, sheet: &tab.progress.sheet };
    let (block, painted) = (
        tab.puzzle.has_block(row, column),
        tab.mode == Mode::Play && guess.is_painted([column, row]),
    );
    let [row, column] = [row, column].map(|index| index + first_number(tab));
    [format!("r{row}c{column}"), tr!("bomb-cell", block = block, painted = painted)]
}

/// How the board ends, from its counts alone, which is quick enough for every stroke of the brush.
fn outcome_of(board: &GravityBomb) -> Outcome {
    let counts = board.column_counts();
    let rows = counts.iter().copied().min().unwrap_or(0);
    let blocks = counts.iter().map(|count| count - rows).sum::<usize>();
    let (verdict, closing) =
        (msg!("bomb-verdict", rows = rows), msg!("bomb-left", blocks = blocks));
    Outcome { tone: Tone::Good, verdict, aside: None, closing }
}

impl BoardView {
    fn watch(
        &self,
        ui: &Ui,
        surface: &Surface,
        run: &dyn BoardRun,
        moment: Moment,
        tab: &ViewContext<GravityBomb>,
    ) -> Lens {
        let stage = surface.stage(self.camera);
        let (lens, mut scene) = (run.lens(moment, &stage), run.scene(moment, &stage));
        if let Some(mistake) = self.play.mistake(tab) {
            Guess { board: tab.puzzle, sheet: &tab.progress.sheet }
                .outline(&mut scene, &lens, &stage);
            if moment.begun > mistake.step {
                scene.mark_mistake(lens.cell_rect(mistake.cell), stage.palette);
            }
        }
        if let Some(cell) = tab.mismatched {
            scene.mark_mistake(lens.cell_rect(cell), stage.palette);
        }
        surface.paint(ui, &scene);
        lens
    }
}

impl Viewable for GravityBomb {
    type View = BoardView;
    type Form = BoardForm;

    const ICON: Icon = Icon::Blocks;

    fn help() -> Message {
        msg!("help-gravity-bomb")
    }
}

impl View for BoardView {
    type Puzzle = GravityBomb;

    fn board(&mut self, ui: &mut Ui, tab: &mut ViewContext<GravityBomb>) {
        let (surface, board) = (Surface::new(ui), tab.puzzle);
        let (stage, guess) =
            (surface.stage(self.camera), Guess { board, sheet: &tab.progress.sheet });
        let mut lens = layout::lens(board.cells(), None, &stage);
        let is_painted =
            tab.mode == Mode::Edit || tab.mode == Mode::Play && !self.play.is_drilling();
        match (tab.mode, tab.run.and_then(|(run, moment)| Some((as_run(run)?, moment)))) {
            (Mode::Watch, Some((run, moment))) => lens = self.watch(ui, &surface, run, moment, tab),
            (Mode::Play, _) => {
                let scene;
                (scene, lens) = self.play.scene(&stage, tab);
                surface.paint(ui, &scene);
            }
            _ => surface.paint(ui, &picture::still(board, &stage)),
        }
        if lens.columns().len() * lens.rows().len() <= MOST_DESCRIBED {
            for cell in lens.rows().flat_map(|row| lens.columns().map(move |column| [column, row]))
            {
                surface.describe(ui, lens.cell_rect(cell), || words(cell, tab));
            }
        }
        if tab.mode == Mode::Play {
            // The drill comes before the zoom, which would take its 0.
            self.play.take_key(ui.ctx(), tab);
        }
        surface.navigate(ui, &lens, &mut self.camera, !is_painted);
        if !is_painted {
            return;
        }
        let is_set = |[column, row]: [usize; 2]| match tab.mode {
            Mode::Play => guess.is_painted([column, row]),
            _ => board.has_block(row, column),
        };
        if let Some(dab) =
            self.brush.input(&surface, &lens, board.cells(), &mut self.camera, is_set)
        {
            if tab.mode == Mode::Play {
                tab.write(guess.painting(&dab.cells, dab.sets), dab.extends_last);
            } else {
                let mut painted = board.clone();
                dab.cells
                    .iter()
                    .for_each(|&[column, row]| painted.set_block(row, column, dab.sets));
                tab.edit(painted, dab.extends_last);
            }
        }
        if let Some(cell) = self.brush.cursor(board.cells()) {
            surface.cursor(ui, lens.cell_rect(cell), || words(cell, tab));
        }
    }

    fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<GravityBomb>) {
        if tab.mode == Mode::Play {
            return self.play.panel(ui, tab);
        }
        let percent = match self.verdict.show(ui, tab, outcome_of) {
            Some(Refill::Random) => 10 * self.density,
            Some(Refill::Clear) => 0,
            None => return,
        };
        tab.edit(tab.puzzle.filled(percent, &mut Random::new(Random::fresh_seed())), false);
    }

    fn has_card(&self, mode: Mode) -> bool {
        mode == Mode::Play && self.play.has_card()
    }

    fn ask(&mut self, ask: Ask, _: &Context, tab: &mut ViewContext<GravityBomb>) {
        self.play.answer(ask, tab);
    }

    fn tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<GravityBomb>) {
        if tab.mode == Mode::Play {
            return self.play.tray(ui, tab);
        }
        let [mut columns, mut rows] = tab.puzzle.cells();
        if form::size_fields(ui, &mut rows, &mut columns) {
            tab.resize(tab.puzzle.resized(rows, columns));
        }
        widgets::stepper(ui, &tr!("bomb-density"), &mut self.density, 1..=9);
        text::note(ui, tr!("bomb-how-to-edit"));
        if !Room::of(ui.ctx()).is_stacked() {
            ui::figure(ui, |stage| figure::of_board(tab.puzzle, stage));
        }
    }

    fn remark(&self, tab: &ViewContext<GravityBomb>) -> Option<Message> {
        Some(self.play.mistake(tab)?.sentence(first_number(tab)))
    }

    fn puzzle_changed(&mut self) {
        self.play = Default::default();
    }

    fn keys(&self, mode: Mode) -> Message {
        msg!(["keys-code", "bomb-play-keys", "bomb-keys"][mode as usize])
    }
}
