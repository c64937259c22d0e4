//! What every tab shares on screen: the look, widgets, the solver panel and the timeline.

pub(crate) mod arrange;
pub(crate) mod code_pane;
pub(crate) mod contents;
pub(crate) mod cost_plot;
pub(crate) mod dialog;
mod figures;
pub(crate) mod jobs;
pub(crate) mod keys;
mod paint;
mod presentation;
mod replay;
mod room;
pub(crate) mod screen_reader;
mod scrubber;
mod sentence;
pub(crate) mod solver_panel;
mod statements;
mod surface;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod timeline;
pub(crate) mod tokens;
mod type_ahead;
pub(crate) mod widgets;

pub(crate) use figures::{FigureRoom, explained, figure, paragraphs};
pub(crate) use paint::paint;
pub(crate) use presentation::{CodeOptions, Presentation, language, palette, say, stage, tr};
pub(crate) use replay::{Replay, Transport};
pub(crate) use room::Room;
pub(crate) use sentence::pointed_name;
pub(crate) use surface::Surface;
pub(crate) use type_ahead::TypeAhead;
