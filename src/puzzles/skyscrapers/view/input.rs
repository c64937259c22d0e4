//! What keys, clicks and the pad ask for.

use egui::{Key, Modifiers, PointerButton, Pos2};

use crate::skyscrapers::model::{Cell, PARK, Site, Skyscrapers};
use crate::skyscrapers::picture::BoardLayout;
use crate::skyscrapers::play::Symbol;
use crate::ui::Surface;
use crate::ui::keys::Press;

/// Two digits this close together, in seconds, are one number.
pub(super) const NUMBER_TIME: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Move([isize; 2]),
    /// An arrow key with Shift, which moves the cursor and selects the cells on the way, as a drag
    /// does.
    Stretch([isize; 2]),
    GoTo(Option<Site>),
    /// Adds a cell to those that are selected.
    Select(Cell),
    /// A click on the board. `other` is true for the right button.
    Click {
        site: Option<Site>,
        /// The candidate whose place in the cell was hit.
        mark: Option<u8>,
        /// The neighbour of the clicked cell that is nearest to the click.
        beside: Option<Cell>,
        other: bool,
    },
    /// A digit key, which may be half of a number. `other` swaps entries and pencil marks.
    Digit {
        digit: u8,
        other: bool,
    },
    Put {
        symbol: Symbol,
        other: bool,
    },
    /// A symbol clicked on the pad, which writes it or chooses it for later clicks.
    Pad {
        symbol: Symbol,
        other: bool,
    },
    Tick,
    /// Takes up this pen, or puts it down.
    Toggle(Pen),
    /// Gives the chosen cells the next colour, or after the last none.
    NextColour,
    FillMarks,
    EnterSingleMarks,
    Ask(Question),
    /// Goes into the step on show, or out of it if it has no more inside.
    Unfold,
    Fold,
    /// Takes up one of the pens in Edit.
    TakePen(EditPen),
    ToggleRegionPen,
    NextParity,
    /// In Edit, cycles the sign on this side of the cursor's cell.
    NextSign([i8; 2]),
    Lock,
}

/// What a click does in Edit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum EditPen {
    #[default]
    Numbers,
    Parity,
    Signs,
    Regions,
    Locks,
}

impl EditPen {
    pub(super) const ALL: [Self; 5] =
        [Self::Numbers, Self::Parity, Self::Signs, Self::Regions, Self::Locks];

    pub(super) fn name(self) -> &'static str {
        ["numbers", "parity", "signs", "regions", "locks"][self as usize]
    }
}

/// What a digit is written as.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Pen {
    #[default]
    Entry,
    Mark,
    Spot,
    Colour,
}

/// What a player can ask beside a hint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Question {
    WhyNot,
    Stuck,
    Options,
}

/// What a key press means in Edit, which has some keys of its own. With the region pen, numbers go
/// up to the size, which is the number of regions.
pub(super) fn meaning_in_edit(press: Press, puzzle: &Skyscrapers, pen: EditPen) -> Option<Input> {
    let most = if pen == EditPen::Regions { puzzle.size() } else { puzzle.heights() };
    Some(match press.key {
        _ if press.modifiers.command || press.modifiers.ctrl => return None,
        Key::O => Input::NextParity,
        Key::L => Input::Lock,
        Key::R => Input::ToggleRegionPen,
        _ => match meaning_up_to(press, most)? {
            Input::Stretch(step) if pen != EditPen::Regions => {
                Input::NextSign(step.map(|it| it as i8))
            }
            other => other,
        },
    })
}

pub(super) fn meaning(press: Press, puzzle: &Skyscrapers) -> Option<Input> {
    meaning_up_to(press, puzzle.heights())
}

fn meaning_up_to(press: Press, most: u8) -> Option<Input> {
    const ABOVE_NINE: [Key; 7] = [Key::A, Key::B, Key::C, Key::D, Key::E, Key::F, Key::G];
    if press.modifiers.command || press.modifiers.ctrl {
        return None;
    }
    let other = press.modifiers != Modifiers::NONE;
    let put = |symbol| Some(Input::Put { symbol, other });
    match press.key {
        Key::Plus | Key::Equals => put(Symbol::Building),
        Key::Delete | Key::Backspace => put(Symbol::Erase),
        Key::P => put(Symbol::Value(PARK)),
        Key::Space | Key::Enter => Some(Input::Tick),
        Key::Escape => Some(Input::GoTo(None)),
        Key::W => Some(Input::Ask(Question::WhyNot)),
        Key::S => Some(Input::Ask(Question::Stuck)),
        Key::L => Some(Input::Ask(Question::Options)),
        Key::U => Some(if other { Input::Fold } else { Input::Unfold }),
        Key::M => Some(if other { Input::FillMarks } else { Input::Toggle(Pen::Mark) }),
        Key::X => Some(Input::NextColour),
        Key::Q => Some(Input::Toggle(Pen::Spot)),
        Key::O => Some(Input::EnterSingleMarks),
        key => match (10..=most).zip(ABOVE_NINE).find(|&(_, letter)| letter == key) {
            Some((height, _)) => put(Symbol::Value(height)),
            None => press
                .arrow()
                .map(if press.modifiers.shift { Input::Stretch } else { Input::Move })
                .or(press.digit.map(|digit| Input::Digit { digit, other })),
        },
    }
}

pub(super) fn site_at(
    point: Option<Pos2>,
    layout: &BoardLayout,
    puzzle: &Skyscrapers,
) -> Option<Site> {
    let point = point?;
    Site::all(puzzle.size()).find(|&site| layout.site(site).contains(point))
}

/// This frame's click, by either button.
pub(super) fn click(
    surface: &Surface,
    layout: &BoardLayout,
    puzzle: &Skyscrapers,
) -> Option<Input> {
    let other = surface.response.secondary_clicked();
    let point =
        surface.clicked(if other { PointerButton::Secondary } else { PointerButton::Primary })?;
    let site = site_at(Some(point), layout, puzzle);
    let mark = site.and_then(Site::cell).and_then(|cell| {
        let is_hit =
            |&value: &u8| layout.mark(cell, value).distance(point) < layout.mark_size() * 0.7;
        puzzle.values().iter().find(is_hit)
    });
    let distance = |cell: &Cell| layout.cell(*cell).center().distance(point);
    let neighbours =
        site.and_then(Site::cell).into_iter().flat_map(|cell| cell.beside(puzzle.size()));
    let beside = neighbours.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    Some(Input::Click { site, mark, beside, other })
}

/// The cursor after an arrow key. It goes on to the clues, and with `to_empty` to their empty places.
pub(super) fn moved(
    cursor: Option<Site>,
    [right, down]: [isize; 2],
    puzzle: &Skyscrapers,
    to_empty: bool,
) -> Option<Site> {
    let (size, side) = (puzzle.size(), usize::from(puzzle.size()) + 2);
    let Some(start) = cursor.map(|site| site.place_in_frame(size)) else {
        return Some(Site::Cell(Cell::new(0, 0)));
    };
    let next = |&(row, column): &(usize, usize)| {
        Some((row.checked_add_signed(down)?, column.checked_add_signed(right)?))
            .filter(|it| it.0.max(it.1) < side)
    };
    let mut ahead = std::iter::successors(next(&start), next)
        .filter_map(|(row, column)| Site::in_frame(row, column, size));
    ahead
        .find(|&site| to_empty || matches!(site, Site::Cell(_)) || puzzle.value_of(site).is_some())
        .or(cursor)
}
