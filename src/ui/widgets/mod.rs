//! The controls that all panels and dialogs are built from.

mod button;
mod cards;
mod fields;
mod keypad;
mod lines;
mod menu;
mod rows;
mod switches;

pub(crate) use button::{Button, button, buttons, link, primary, quiet, wide};
pub(crate) use cards::{advice_card, card, round_corners, tinted_card};
pub(crate) use fields::{choice, drop_down, field, is_entered, short_text, stepper, text_field};
pub(crate) use keypad::{KeyLook, Keypad, PadKey};
pub(crate) use lines::{focus_ring, line_of, one_line, paint_icon, parts_of, put_line, title_line};
pub(crate) use menu::{MenuItem, menu_gap, menu_of, submenu};
pub(crate) use rows::{
    LIST_ITEM_HEIGHT, fold_row, line_item, list_heading, list_item, list_item_sensing, row,
};
pub(crate) use switches::{Segment, segmented, segments, switch};
