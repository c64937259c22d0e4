//! The commands that only the Skyscrapers board has.

use super::GridView;
use super::input::{Input, Pen, Question};
use crate::contract::view::{Aids, BoardCommand, Mode};
use crate::scene::Icon;

/// The commands that do what a key on the board does: a title, the key, and its input.
const LIKE_KEYS: [(&str, &str, Input); 6] = [
    ("ask-why-not", "W", Input::Ask(Question::WhyNot)),
    ("ask-stuck", "S", Input::Ask(Question::Stuck)),
    ("ask-options", "L", Input::Ask(Question::Options)),
    ("sky-fill-marks", "Shift+M", Input::FillMarks),
    ("sky-enter-singles", "O", Input::EnterSingleMarks),
    (SPOTS, "Q", Input::Toggle(Pen::Spot)),
];
const SPOTS: &str = "sky-spots";
const DIGIT_FIRST: &str = "sky-digit-first";
const STRIKES: &str = "sky-strike-placed";
const MARKS_BROKEN: &str = "sky-mark-broken";
const ALL_CANDIDATES: &str = "sky-all-candidates";
const CITY: &str = "city";

impl GridView {
    pub(super) fn own_commands(&self, mode: Mode, aids: &Aids) -> Vec<BoardCommand> {
        let city = BoardCommand {
            icon: Some(Icon::Cube),
            ..BoardCommand::switch(CITY, "V", self.city.is_on())
        };
        let like_key = |(title, keys, _)| match title {
            SPOTS => BoardCommand::switch(title, keys, self.player.pen == Pen::Spot),
            _ => BoardCommand::new(title, keys),
        };
        let switches = [
            BoardCommand::switch(DIGIT_FIRST, "", self.player.digit_first),
            BoardCommand::switch(STRIKES, "", aids.strike_placed_heights),
            BoardCommand::switch(MARKS_BROKEN, "", aids.mark_broken_rules),
        ];
        match mode {
            Mode::Watch => {
                vec![BoardCommand::switch(ALL_CANDIDATES, "M", aids.list_all_candidates), city]
            }
            Mode::Play => {
                LIKE_KEYS.map(like_key).into_iter().chain(switches).chain([city]).collect()
            }
            Mode::Edit => self.editor.commands(),
        }
    }

    pub(super) fn perform_own(&mut self, title: &str, aids: &mut Aids) {
        match title {
            DIGIT_FIRST => {
                (self.player.digit_first, self.player.brush) = (!self.player.digit_first, None)
            }
            STRIKES => aids.strike_placed_heights ^= true,
            MARKS_BROKEN => aids.mark_broken_rules ^= true,
            ALL_CANDIDATES => aids.list_all_candidates ^= true,
            CITY => self.city.show_if(!self.city.is_on()),
            _ if let Some(&(.., input)) = LIKE_KEYS.iter().find(|it| it.0 == title) => {
                self.city.show_if(false);
                self.inputs.push(input);
            }
            _ => self.editor.perform(title),
        }
    }
}
