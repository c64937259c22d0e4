//! The design's sizes, in points. Its colours are in the palette.

/// The unit of spacing. Every gap is a half or a multiple of it.
pub(crate) const GAP: f32 = 8.0;
pub(crate) const PANEL_MARGIN: f32 = 20.0;

pub(crate) const RADIUS: u8 = 10;
pub(crate) const CARD_RADIUS: u8 = 14;

pub(crate) const BUTTON_HEIGHT: f32 = 40.0;
/// The height of a view's one main action.
pub(crate) const MAIN_BUTTON_HEIGHT: f32 = 48.0;
/// The height of a field, a row of a menu, and of any button in a low window.
pub(crate) const CONTROL_HEIGHT: f32 = 32.0;
pub(crate) const ICON_SIDE: f32 = 17.0;

pub(crate) const HEADER_HEIGHT: f32 = 48.0;
pub(crate) const PANEL_WIDTH: f32 = 340.0;
pub(crate) const TIMELINE_HEIGHT: f32 = 80.0;

/// The type size of captions and notes.
pub(crate) const SMALL: f32 = 12.0;
/// The type size of controls and of most text.
pub(crate) const BODY: f32 = 14.0;
/// The type size of a step's reason, and of a card's title.
pub(crate) const REASON: f32 = 16.0;
pub(crate) const TITLE: f32 = 22.0;
pub(crate) const HEADLINE: f32 = 32.0;
pub(crate) const FINISHING_TIME: f32 = 64.0;

/// The height of a line of a step's words, in type sizes.
pub(crate) const LINE_SPACING: f32 = 1.42;

pub(crate) const DISABLED_OPACITY: f32 = 0.4;
/// How long a control takes to slide, in seconds.
pub(crate) const SLIDE_SECONDS: f32 = 0.15;
/// How far a pointer may move while its button is down and still count as a click.
pub(crate) const SLIP: f32 = 14.0;
