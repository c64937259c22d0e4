//! The tiles' pictures. They are drawn off the window's thread, and kept while they are near the view.

use std::collections::HashMap;

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions, Vec2};

use crate::document::Document;
use crate::engine::{Job, Progress};
use crate::export::pixels_of;
use crate::puzzles::AnyPuzzle;
use crate::scene::Stage;
use crate::ui::{jobs, palette, stage};

/// How many pictures one job draws. Few, so that a scroll does not wait for what it has passed.
const BATCH: usize = 6;
const MOST_KEPT: usize = 160;

/// All that a picture depends on.
#[derive(Clone, PartialEq)]
struct Subject {
    puzzle: AnyPuzzle,
    /// The player's sheet and whether it has won, with no history.
    progress: Progress,
    look: Look,
}

#[derive(Clone, Copy, PartialEq)]
struct Look {
    size: Vec2,
    density: f32,
    is_dark: bool,
}

struct Drawn {
    subject: Subject,
    texture: TextureHandle,
    /// The pass in which a tile last asked for it.
    last_wanted: u64,
}

#[derive(Default)]
pub(super) struct Thumbnails {
    drawn: HashMap<Id, Drawn>,
    /// The pictures that this frame's tiles lack.
    wanted: Vec<(Id, Subject)>,
    job: Option<Job<Vec<(Id, Subject, ColorImage)>>>,
}

impl Thumbnails {
    /// The picture for the tile `id`, once it is drawn. Until then, a picture of the same puzzle in
    /// another size or position stands in.
    pub(super) fn of(
        &mut self,
        id: Id,
        document: &Document,
        size: Vec2,
        ctx: &Context,
    ) -> Option<TextureId> {
        let (Document { puzzle, progress, .. }, pass) = (document, ctx.cumulative_pass_nr());
        let look = Look { size, density: ctx.pixels_per_point(), is_dark: palette().dark };
        let drawn = self.drawn.get_mut(&id).filter(|it| it.subject.puzzle == *puzzle);
        let is_fresh = drawn.as_ref().is_some_and(|Drawn { subject, .. }| {
            subject.look == look
                && subject.progress.solved == progress.solved
                && subject.progress.sheet == progress.sheet
        });
        if !is_fresh && self.job.is_none() && self.wanted.len() < BATCH {
            let progress = Progress {
                sheet: progress.sheet.clone(),
                solved: progress.solved,
                ..Progress::default()
            };
            self.wanted.push((id, Subject { puzzle: puzzle.clone(), progress, look }));
        }
        let drawn = drawn?;
        drawn.last_wanted = pass;
        Some(drawn.texture.id())
    }

    /// Call it before the tiles are shown.
    pub(super) fn take_drawn(&mut self, ctx: &Context) {
        let last_wanted = ctx.cumulative_pass_nr();
        for (id, subject, image) in Job::finish(&mut self.job).into_iter().flatten() {
            let texture = ctx.load_texture("thumbnail", image, TextureOptions::LINEAR);
            self.drawn.insert(id, Drawn { subject, texture, last_wanted });
        }
        if self.drawn.len() > MOST_KEPT {
            self.drawn.retain(|_, drawn| drawn.last_wanted + 1 >= last_wanted);
        }
    }

    /// Call it after the tiles are shown.
    pub(super) fn draw_wanted(&mut self, ctx: &Context) {
        if self.wanted.is_empty() {
            return;
        }
        let (wanted, usual) = (std::mem::take(&mut self.wanted), stage(Vec2::ZERO));
        let draw = move |(id, subject): (Id, Subject)| {
            let Subject { puzzle, progress, look } = &subject;
            let scene = puzzle.as_dyn().thumbnail(progress, &Stage { size: look.size, ..usual });
            let (pixels, size) = pixels_of(&scene, usual.palette.panel, look.density);
            (id, subject, ColorImage::from_rgba_premultiplied(size, &pixels))
        };
        self.job = Some(jobs::spawn(ctx, move |_| wanted.into_iter().map(draw).collect()));
    }
}
