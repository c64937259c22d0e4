//! Copying a puzzle in, from a picture or by typing, without showing any of its solution.

mod board;
mod choosing;
mod corners;
mod draft;
mod photo_view;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Key, Modifiers, Ui};

use crate::engine::{Control, Message, PlayerSheet, Stopped, msg};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::play::PlayerGrid;
use crate::skyscrapers::scan::{ScannedGrid, scan};
use crate::ui::dialog::contents_height;
use crate::ui::tokens::GAP;
use crate::ui::{keys, text, tr, widgets};
use crate::vision::Photo;
use board::DraftBoard;
use corners::Corners;
use draft::Draft;
use photo_view::PhotoView;

/// How much of the dialog's height is kept for a reading's verdict and controls.
const ROOM_FOR_CONTROLS: f32 = 278.0;
/// The height of the pad, or of two lines of words, with its gap.
const ROOM_FOR_PAD: f32 = 54.0;
/// The least height of a picture or a board.
const LEAST_PANE: f32 = 226.0;
/// The least width of a dialog that has its words beside the board.
const LEAST_FOR_WORDS_BESIDE: f32 = 512.0;
/// The least width of a dialog that has the picture beside the board.
const LEAST_FOR_PICTURE_BESIDE: f32 = 420.0;

/// The contents of a dialog. Its frame and its row of buttons are the shell's.
pub(crate) struct Copying {
    board: DraftBoard,
    picture: Option<Source>,
}

struct Source {
    photo: PhotoView,
    grids: Vec<ScannedGrid>,
    /// The index of the grid that is on the board, or about to be.
    chosen: usize,
    on_board: usize,
    /// The mended drafts of the other grids, by their index.
    mended: BTreeMap<usize, Draft>,
    step: Step,
}

enum Step {
    Choosing,
    Marking(Corners),
    Checking,
}

/// What one of the dialog's buttons does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CopyingAction {
    Play,
    Hint,
    Choose,
    Read,
    Back,
    Cancel,
}

impl CopyingAction {
    pub(crate) fn label(self) -> Message {
        msg!(
            [
                "copying-play",
                "copying-hint",
                "copying-choose",
                "copying-read",
                "copying-back",
                "cancel"
            ][self as usize]
        )
    }
}

impl Copying {
    pub(crate) fn by_typing() -> Self {
        Self { board: DraftBoard::new(Draft::blank()), picture: None }
    }

    /// Goes on by typing from what [`Copying::result`] gave.
    pub(crate) fn resumed(puzzle: &Skyscrapers, sheet: &PlayerSheet) -> Self {
        Self { board: DraftBoard::new(Draft::resumed(PlayerGrid { puzzle, sheet })), picture: None }
    }

    /// Scans the photo for grids, which takes a while, and starts from what it finds.
    pub(crate) fn from_photo(photo: Photo, control: &Control) -> Result<Self, Stopped> {
        let grids = scan(&photo, control)?;
        let step = match grids.len() {
            0 => Step::Marking(Corners::within(photo.bounds())),
            1 => Step::Checking,
            _ => Step::Choosing,
        };
        let board = DraftBoard::new(grids.first().map_or_else(Draft::blank, Draft::of));
        Ok(Self {
            board,
            picture: Some(Source {
                photo: PhotoView::new(Arc::new(photo)),
                grids,
                chosen: 0,
                on_board: 0,
                mended: BTreeMap::new(),
                step,
            }),
        })
    }

    pub(crate) fn is_typed(&self) -> bool {
        self.picture.is_none()
    }

    pub(crate) fn title(&self) -> Message {
        msg!(match self.picture.as_ref().map(|it| &it.step) {
            None => "copying-type-title",
            Some(Step::Choosing) => "copying-choose-title",
            Some(Step::Marking(_)) => "copying-corners-title",
            Some(Step::Checking) => "copying-check-title",
        })
    }

    /// The actions of the dialog's buttons at this step. Enter does the first, and Escape the last.
    pub(crate) fn actions(&self) -> &'static [CopyingAction] {
        use CopyingAction::*;
        match &self.picture {
            Some(Source { step: Step::Choosing, .. }) => &[Choose, Cancel],
            Some(Source { step: Step::Marking(_), grids, .. }) if grids.is_empty() => {
                &[Read, Cancel]
            }
            Some(Source { step: Step::Marking(_), .. }) => &[Read, Back],
            _ => &[Play, Hint, Cancel],
        }
    }

    /// The puzzle, with the player's own digits and pencil marks as moves.
    pub(crate) fn result(&self) -> (Skyscrapers, PlayerSheet) {
        self.board.draft.as_played()
    }

    /// The result for a grid that the user has typed or mended, if there is one.
    pub(crate) fn work(&self) -> Option<(Skyscrapers, PlayerSheet)> {
        let others = self.picture.iter().flat_map(|source| source.mended.values());
        [&self.board.draft].into_iter().chain(others).find(|it| it.has_work()).map(Draft::as_played)
    }

    /// Performs the action, or returns it to the caller if it is one that closes the dialog.
    pub(crate) fn perform(
        &mut self,
        action: CopyingAction,
        ctx: &egui::Context,
    ) -> Option<CopyingAction> {
        match (action, &mut self.picture) {
            (CopyingAction::Choose, Some(source)) => source.put_chosen_on(&mut self.board),
            (CopyingAction::Read, Some(Source { step, photo, grids, chosen, .. })) => match step {
                // The same corners would give the same reading.
                Step::Marking(corners)
                    if !grids.get(*chosen).is_some_and(|it| corners.are_of(it)) =>
                {
                    corners.read(ctx, photo)
                }
                _ => *step = Step::Checking,
            },
            (CopyingAction::Back, Some(source)) => source.step = Step::Checking,
            _ => return Some(action),
        }
        ctx.request_repaint();
        None
    }

    /// Shows the dialog's contents. Returns an action if something in them, such as a key or a
    /// click, asked for one.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<CopyingAction> {
        let whole = contents_height(ui.ctx()).clamp(LEAST_PANE + ROOM_FOR_PAD, 760.0);
        let pane = (whole - ROOM_FOR_CONTROLS).max(LEAST_PANE);
        match &mut self.picture {
            Some(Source { step: Step::Choosing, photo, grids, chosen, .. }) => {
                return choosing::show(ui, whole - ROOM_FOR_PAD, photo, grids, chosen)
                    .then_some(CopyingAction::Choose);
            }
            Some(Source { step: Step::Marking(corners), photo, grids, chosen, .. }) => {
                let grid = corners.show(ui, whole - 2.0 * ROOM_FOR_PAD, photo, grids.is_empty())?;
                match grids.get_mut(*chosen) {
                    Some(old) => *old = grid,
                    None => grids.push(grid),
                }
                return Some(CopyingAction::Choose);
            }
            Some(source) => source.show_beside(ui, pane, &mut self.board),
            None => self.show_typing(ui, whole),
        }
        self.board.keep_history(ui.ctx());
        let asks_hint =
            !ui.ctx().text_edit_focused() && keys::take_key(ui.ctx(), Modifiers::NONE, Key::H);
        asks_hint.then_some(CopyingAction::Hint)
    }

    fn show_typing(&mut self, ui: &mut Ui, whole: f32) {
        // In one column the board comes first, or the typing would be out of sight.
        let is_narrow = ui.available_width() < LEAST_FOR_WORDS_BESIDE;
        let height = if is_narrow { LEAST_PANE } else { whole - ROOM_FOR_PAD };
        two_parts(ui, !is_narrow, |ui, is_first| {
            if is_first == is_narrow {
                return self.board.show(ui, height);
            }
            self.board.show_rules(ui, true);
            self.board.show_pens(ui);
            ui.label(tr!("copying-type-words"));
            text::note(ui, tr!("copying-type-keys"));
            self.board.show_verdict(ui);
            self.board.show_clear(ui);
        });
    }
}

impl Source {
    /// Puts the chosen grid on the board. A grid keeps the user's corrections, even when it has
    /// been read again.
    fn put_chosen_on(&mut self, board: &mut DraftBoard) {
        let fresh = DraftBoard::new(Draft::of(&self.grids[self.chosen]));
        let left = std::mem::replace(board, fresh).draft;
        self.mended.extend(left.has_work().then_some((self.on_board, left)));
        self.mended.remove(&self.chosen).inspect(|earlier| board.draft.mend_like(earlier));
        (self.on_board, self.step) = (self.chosen, Step::Checking);
    }

    fn show_beside(&mut self, ui: &mut Ui, pane: f32, board: &mut DraftBoard) {
        board.show_verdict(ui);
        let width = ui.available_width();
        two_parts(ui, width >= LEAST_FOR_PICTURE_BESIDE, |ui, is_first| match is_first {
            true => {
                self.photo.show_straightened(ui, pane, &self.grids[self.chosen], &mut board.draft)
            }
            false => board.show(ui, pane),
        });
        two_parts(ui, width >= LEAST_FOR_WORDS_BESIDE, |ui, is_first| {
            if !is_first {
                board.show_pens(ui);
                return board.show_ownership(ui);
            }
            board.show_rules(ui, false);
            let other = (self.grids.len() > 1).then_some("copying-other-grid");
            let ids = ["copying-corners"].into_iter().chain(other);
            match widgets::buttons(ui, ids.map(|id| widgets::button(tr!(id)).small())) {
                Some(0) => self.step = Step::Marking(Corners::of(&self.grids[self.chosen])),
                Some(_) => self.step = Step::Choosing,
                None => {}
            }
        });
    }
}

/// Shows two parts side by side, or else one under the other. `column` is told whether it is the
/// first.
fn two_parts(ui: &mut Ui, are_beside: bool, mut column: impl FnMut(&mut Ui, bool)) {
    if !are_beside {
        return [true, false].into_iter().for_each(|is_first| column(ui, is_first));
    }
    let spacing = ui.spacing().item_spacing;
    ui.spacing_mut().item_spacing.x = 2.0 * GAP;
    ui.columns(2, |columns| {
        for (ui, is_first) in columns.iter_mut().zip([true, false]) {
            ui.spacing_mut().item_spacing = spacing;
            ui.vertical(|ui| column(ui, is_first));
        }
    });
    ui.spacing_mut().item_spacing = spacing;
}
