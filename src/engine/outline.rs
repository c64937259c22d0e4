//! The shape of a run: its chapters, its key steps, and what it turns on.

use std::ops::Range;

use super::Message;

/// The shape of a whole run. The steps inside a step have an empty outline.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    chapters: Vec<Chapter>,
    /// The one to three steps that the run turns on, in order.
    pub(crate) keys: Vec<usize>,
    /// A sentence on what the puzzle turns on.
    pub(crate) summary: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chapter {
    pub(crate) title: Message,
    pub(crate) steps: Range<usize>,
}

impl Outline {
    /// The outline of a run of `len` steps. `starts` has each chapter's first step and title, in
    /// order. A chapter with no steps is left out.
    pub(crate) fn new(
        len: usize,
        starts: impl IntoIterator<Item = (usize, Message)>,
        keys: Vec<usize>,
        summary: Option<Message>,
    ) -> Self {
        let mut chapters: Vec<Chapter> = Vec::new();
        for (start, title) in starts.into_iter().filter(|&(start, _)| start < len) {
            chapters.last_mut().into_iter().for_each(|last| last.steps.end = start);
            chapters.push(Chapter { title, steps: start..len });
        }
        chapters.retain(|chapter| !chapter.steps.is_empty());
        Self { chapters, keys, summary }
    }

    pub(crate) fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    pub(crate) fn chapter_of(&self, step: usize) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.steps.contains(&step))
    }

    /// The title of the chapter that begins with this step, if one does.
    pub(crate) fn title_at(&self, step: usize) -> Option<&Message> {
        self.chapter_of(step).filter(|it| it.steps.start == step).map(|it| &it.title)
    }

    pub(crate) fn is_key(&self, step: usize) -> bool {
        self.keys.contains(&step)
    }
}
