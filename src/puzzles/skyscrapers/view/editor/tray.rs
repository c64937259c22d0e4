//! The pens of Edit, the keys of the one in hand, and a line about what is pointed at.

use egui::{Align, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use super::{Editor, pointing, region_pen, verdict};
use crate::contract::view::ViewContext;
use crate::engine::{Message, msg};
use crate::scene::{Icon, Weight};
use crate::skyscrapers::model::{Regions, Side, Site, Skyscrapers};
use crate::skyscrapers::picture::BoardLayout;
use crate::skyscrapers::setting::Prospect;
use crate::skyscrapers::view::input::{EditPen, Input};
use crate::skyscrapers::view::pad;
use crate::ui::theme::font;
use crate::ui::tokens::{GAP, RADIUS, SMALL};
use crate::ui::widgets::{self, KeyLook, Keypad, PadKey};
use crate::ui::{Room, Surface, palette, say, text, tr};

const PEN_ICONS: [Icon; 5] = [Icon::Number, Icon::Parity, Icon::Sign, Icon::Region, Icon::Lock];
const CALLOUT_WIDTH: f32 = 104.0;

/// Says on a key how many solutions its number would leave.
fn with_prospect(key: PadKey, prospect: Prospect) -> PadKey {
    let (words, look) = match prospect {
        Prospect::NoSolution => ("prospect-none", KeyLook::Spent),
        Prospect::OneSolution => ("prospect-one", KeyLook::Tinted(palette().concluded)),
        Prospect::Several => ("prospect-several", KeyLook::Plain),
        Prospect::Unknown => ("prospect-unknown", KeyLook::Plain),
    };
    let sign = ["0", "✓", "2+", "?"][prospect as usize];
    PadKey { captions: vec![tr!(words), sign.into()], look, ..key }
}

impl Editor {
    pub(in crate::puzzles::skyscrapers::view) fn tray(
        &mut self,
        ui: &mut Ui,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) -> Option<Input> {
        let caption = |ui: &mut Ui, words| {
            if verdict::is_roomy(ui) {
                text::note(ui, words);
                ui.add_space(-GAP / 4.0);
            }
        };
        caption(ui, tr!("pen-caption"));
        let taken = self.pens(ui);
        let pressed = match self.pen {
            EditPen::Numbers => {
                let has_prospects = cursor.is_some_and(|site| self.pointing.at(site).is_some());
                caption(
                    ui,
                    if has_prospects { tr!("prospect-caption") } else { tr!("pen-number-caption") },
                );
                self.number_keys(ui, cursor, tab.puzzle)
            }
            EditPen::Regions => self.region_keys(ui, cursor, tab),
            EditPen::Locks => {
                lock_keys(ui, tab);
                None
            }
            EditPen::Parity | EditPen::Signs => None,
        };
        // Keys do nothing on a locked place, and the line must say why.
        let is_locked = cursor.is_some_and(|site| tab.puzzle.theme.locks(site));
        let pointed = self.pointing.words(cursor.filter(|_| is_locked));
        text::note(ui, say(&pointed.unwrap_or_else(|| self.instruction(cursor, tab.puzzle))));
        taken.map(Input::TakePen).or(pressed)
    }

    /// Shows the pens, and gives the one that was clicked.
    fn pens(&self, ui: &mut Ui) -> Option<EditPen> {
        let button = |&pen: &EditPen| {
            let (title, icon) = (tr!("pen-title", pen = pen.name()), PEN_ICONS[pen as usize]);
            widgets::button(title).icon(icon).on(pen == self.pen)
        };
        let rows: &[&[EditPen]] = match verdict::is_roomy(ui) {
            true => &[&EditPen::ALL[..2], &EditPen::ALL[2..]],
            false => &[&EditPen::ALL],
        };
        let alone = |pen: &EditPen| {
            if rows.len() == 1 {
                button(pen).icon_alone(PEN_ICONS[*pen as usize])
            } else {
                button(pen)
            }
        };
        let clicked =
            rows.iter().filter_map(|row| Some(row[widgets::buttons(ui, row.iter().map(alone))?]));
        clicked.fold(None, |_, pen| Some(pen))
    }

    fn number_keys(
        &self,
        ui: &mut Ui,
        cursor: Option<Site>,
        puzzle: &Skyscrapers,
    ) -> Option<Input> {
        let prospects = cursor.and_then(|site| self.pointing.at(site));
        let dress = |number: u8, key| match prospects
            .and_then(|all| all.iter().find(|it| it.0 == u16::from(number)))
        {
            Some(&(_, prospect)) => with_prospect(key, prospect),
            None => key,
        };
        let (room, pad) = (Room::of(ui.ctx()), Keypad::in_panel(ui));
        let height = if room.is_stacked() && !room.is_low() {
            108.0
        } else {
            pad.size.y.min(room.size.y * 0.15)
        };
        pad::for_edit(ui, Keypad { size: vec2(pad.size.x, height), ..pad }, puzzle, cursor, dress)
    }

    /// Says beside the cursor which clue would make the puzzle sound, where the sky has room for it.
    pub(in crate::puzzles::skyscrapers::view) fn call_out(
        &self,
        ui: &Ui,
        surface: &Surface,
        layout: &BoardLayout,
        cursor: Site,
    ) -> Option<()> {
        let Site::Clue(clue) = cursor else { return None };
        let (number, _) =
            self.pointing.at(cursor)?.iter().find(|it| it.1 == Prospect::OneSolution)?;
        let outwards = match clue.side {
            Side::Left => -1.0,
            Side::Right => 1.0,
            Side::Top | Side::Bottom => return None,
        };
        let (place, meaning) = (surface.on_screen(layout.site(cursor)), palette().concluded);
        let mut job = egui::text::LayoutJob::simple(
            tr!("prospect-callout", number = *number),
            font(SMALL, Weight::Bold),
            meaning.ink.into(),
            CALLOUT_WIDTH - 2.0 * GAP,
        );
        job.halign = Align::Center;
        let words = ui.painter().layout_job(job);
        let tip = place.center() + vec2(outwards * (place.width() / 2.0 + 2.0), 0.0);
        let size = vec2(words.size().x + 2.0 * GAP, words.size().y + 2.0 * GAP);
        let bubble = Rect::from_center_size(tip + vec2(outwards * (6.0 + size.x / 2.0), 0.0), size);
        surface.response.rect.contains_rect(bubble).then(|| {
            let corners =
                vec![tip, tip + vec2(7.0, -6.0) * outwards, tip + vec2(7.0, 6.0) * outwards];
            ui.painter().add(Shape::convex_polygon(corners, meaning.ink, Stroke::NONE));
            ui.painter().rect(bubble, RADIUS, meaning.tint, (1.5, meaning.ink), StrokeKind::Inside);
            ui.painter().galley(bubble.center_top() + vec2(0.0, GAP), words, meaning.ink.into());
        })
    }

    fn instruction(&self, cursor: Option<Site>, puzzle: &Skyscrapers) -> Message {
        let locked = cursor.filter(|&site| puzzle.theme.locks(site));
        match self.pen {
            EditPen::Numbers | EditPen::Parity | EditPen::Signs if let Some(site) = locked => {
                msg!("pen-locked", place = pointing::name_of(site))
            }
            EditPen::Regions if puzzle.ruleset().regions().is_none() => msg!("pen-no-regions"),
            pen => msg!("pen-help", pen = pen.name()),
        }
    }

    fn region_keys(
        &mut self,
        ui: &mut Ui,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) -> Option<Input> {
        let size = tab.puzzle.size();
        let has_regions = tab.puzzle.ruleset().regions().is_some();
        let pressed =
            pad::region_numbers(ui, size, cursor.and_then(Site::cell).is_some() && has_regions);
        let boxes =
            widgets::button(tr!("regions-boxes")).enabled(Regions::box_height(size).is_some());
        match widgets::buttons(ui, [boxes, widgets::button(tr!("regions-random"))]) {
            Some(0) => region_pen::offer(Regions::boxes(size), tab),
            Some(_) => self.region_pen.cut_jigsaw(ui.ctx(), tab.puzzle),
            None => {}
        }
        self.region_pen.show_progress(ui);
        pressed
    }
}

/// Shows the buttons for locks. Each locks a kind of site, or unlocks it if all of that kind are
/// locked.
fn lock_keys(ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
    let puzzle = tab.puzzle;
    let empty = Site::all(puzzle.size()).filter(|&site| puzzle.value_of(site).is_none());
    let (cells, edge): (Vec<_>, _) = empty.partition(|site| site.cell().is_some());
    let kinds = [
        ("locks-numbers", puzzle.filled_sites().collect()),
        ("locks-edge", edge),
        ("locks-cells", cells),
    ];
    let are_locked =
        |sites: &[Site]| !sites.is_empty() && sites.iter().all(|&site| puzzle.theme.locks(site));
    let buttons = kinds.iter().map(|(label, sites)| {
        widgets::button(tr!(label)).on(are_locked(sites)).enabled(!sites.is_empty())
    });
    let unlock = widgets::button(tr!("locks-none")).enabled(!puzzle.theme.locked.is_empty());
    let Some(index) = widgets::buttons(ui, buttons.chain([unlock])) else { return };
    let mut edited = puzzle.clone();
    match kinds.get(index) {
        Some((_, sites)) if are_locked(sites) => {
            edited.theme.locked.retain(|site| !sites.contains(site))
        }
        Some((_, sites)) => edited.theme.locked.extend(sites),
        None => edited.theme.locked.clear(),
    }
    tab.edit(edited, false);
}
