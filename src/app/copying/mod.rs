//! Copying a Skyscrapers puzzle in, from a picture or by typing.
//!
//! What is typed or mended exists nowhere else. So it stays here, as unsaved work, until its tab has
//! opened it or the user has given it up.

mod copied_puzzle;
mod dialog;

use std::path::Path;
use std::sync::Arc;

use egui::{ColorImage, Context, Event, Ui};

use super::files::{FileFlows, LoadedPicture};
use super::store::Storage;
use crate::document::{AbandonedCopy, RecoveryCopy};
use crate::engine::{Job, Stopped};
use crate::puzzles::Kind;
use crate::puzzles::skyscrapers::Copying;
use crate::puzzles::view::Ask;
use crate::ui::{jobs, tr};
use copied_puzzle::CopiedPuzzle;

/// Whether a puzzle of this kind can be typed in.
pub(super) fn takes(kind: Kind) -> bool {
    kind == Kind::Skyscrapers
}

/// Every puzzle that is being copied in.
#[derive(Default)]
pub(super) struct CopiedPuzzles {
    /// Looks for grids in a picture.
    scan: Option<Job<Result<CopiedPuzzle, Stopped>>>,
    current: Option<(CopiedPuzzle, CopyingStage)>,
    /// Clues that were being typed in when their dialog was closed, the latest last.
    half_typed: Vec<CopiedPuzzle>,
    /// A picture that was pasted over the current puzzle, and waits for that to be given up.
    next_picture: Option<Arc<ColorImage>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CopyingStage {
    Editing,
    /// The reading of a picture was cancelled, though the user has mended it.
    AskingAboutMends,
    /// The file flows are putting it into its tab, and may first ask about the work that is there.
    Opening,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum CopyingAnswer {
    /// Opens the puzzle in Play, and asks for this help.
    Play(Option<Ask>),
    Discard,
    Cancel,
}

fn pasted_picture(ctx: &Context) -> Option<Arc<ColorImage>> {
    let picture = |event: &Event| match event {
        Event::PasteImage(image) => Some(Arc::clone(image)),
        _ => None,
    };
    ctx.input(|input| input.events.iter().find_map(picture))
}

impl CopiedPuzzles {
    /// Opens the dialog for typing, where typing was last given up.
    pub(super) fn type_in(&mut self) {
        let blank = || CopiedPuzzle::new(Copying::by_typing(), String::new());
        let copied = self.half_typed.pop().unwrap_or_else(blank);
        self.edit(copied);
    }

    pub(super) fn scan(&mut self, ctx: &Context, LoadedPicture { photo, path }: LoadedPicture) {
        let title = path.as_deref().and_then(Path::file_stem).unwrap_or_default();
        let title = title.to_string_lossy().into_owned();
        self.scan = Some(jobs::spawn(ctx, move |control| {
            Ok(CopiedPuzzle::new(Copying::from_photo(photo, control)?, title))
        }));
    }

    pub(super) fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    pub(super) fn is_slow(&self) -> bool {
        self.scan.as_ref().is_some_and(Job::is_slow)
    }

    pub(super) fn show_progress(&mut self, ui: &mut Ui) {
        jobs::progress(ui, &mut self.scan, &tr!("work-opening"));
    }

    /// Opens the dialog on a picture whose scan has ended.
    pub(super) fn finish_scan(&mut self) {
        if let Some(Ok(copied)) = Job::finish(&mut self.scan) {
            self.edit(copied);
        }
    }

    /// Goes on from a recovery copy, which is removed once this run has its own.
    pub(super) fn restore(&mut self, abandoned: AbandonedCopy, storage: &mut Storage) {
        let Some(copied) = CopiedPuzzle::resumed(&abandoned.copy.work.document) else { return };
        self.edit(copied);
        storage.keep_copied(self.unsaved_work());
        storage.discard(abandoned);
    }

    fn edit(&mut self, copied: CopiedPuzzle) {
        let displaced = self.current.replace((copied, CopyingStage::Editing));
        self.half_typed.extend(displaced.map(|(copied, _)| copied));
    }

    /// Whether a dialog waits for the user.
    pub(super) fn is_asking(&self) -> bool {
        self.current.as_ref().is_some_and(|(_, stage)| *stage != CopyingStage::Opening)
    }

    pub(super) fn show(&mut self, ctx: &Context, files: &mut FileFlows) {
        let answer = match &mut self.current {
            Some((copied, CopyingStage::Editing)) => {
                self.next_picture = pasted_picture(ctx);
                let gives_way = self.next_picture.as_ref().map(|_| CopyingAnswer::Cancel);
                dialog::show(ctx, &mut copied.copying).or(gives_way)
            }
            Some((_, CopyingStage::AskingAboutMends)) => dialog::ask_about_mends(ctx),
            Some((_, CopyingStage::Opening)) | None => None,
        };
        if let Some(answer) = answer {
            self.answer(answer, files);
            if !self.is_asking()
                && let Some(picture) = self.next_picture.take()
            {
                files.open_pasted_picture(picture);
            }
            ctx.request_repaint();
        }
    }

    /// After Cancel, typed clues wait for the dialog to be opened again. A picture cannot wait, so
    /// its mends are asked about.
    pub(super) fn answer(&mut self, answer: CopyingAnswer, files: &mut FileFlows) {
        let Some((copied, stage)) = self.current.take() else { return };
        let next = match answer {
            CopyingAnswer::Play(ask) => {
                files.bring_in_first(copied.incoming(ask));
                CopyingStage::Opening
            }
            CopyingAnswer::Discard => return,
            CopyingAnswer::Cancel if stage != CopyingStage::Editing => CopyingStage::Editing,
            CopyingAnswer::Cancel if copied.unsaved_work().is_none() => return,
            CopyingAnswer::Cancel if copied.copying.is_typed() => {
                return self.half_typed.push(copied);
            }
            CopyingAnswer::Cancel => CopyingStage::AskingAboutMends,
        };
        self.current = Some((copied, next));
    }

    /// Lets go of the puzzle that its tab has opened.
    pub(super) fn note_opened(&mut self) {
        self.current.take_if(|(_, stage)| *stage == CopyingStage::Opening);
    }

    /// Ends any scan, and takes the current puzzle back to its dialog.
    pub(super) fn go_back_to_editing(&mut self) {
        self.scan = None;
        self.current.iter_mut().for_each(|(_, stage)| *stage = CopyingStage::Editing);
    }

    /// What has been typed or mended, wherever it waits.
    pub(super) fn unsaved_work(&self) -> Vec<RecoveryCopy> {
        let all = self.current.iter().map(|(copied, _)| copied).chain(&self.half_typed);
        all.filter_map(CopiedPuzzle::unsaved_work).collect()
    }

    #[cfg(all(test, unix))]
    pub(super) fn current(&mut self) -> Option<&mut (CopiedPuzzle, CopyingStage)> {
        self.current.as_mut()
    }
}
