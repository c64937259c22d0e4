//! The panel of Edit: the verdict, the pens, and rows that open all the rest.

use egui::{Ui, vec2};

use crate::app::buttons::command_row;
use crate::app::command::{Command, CommandQueue};
use crate::app::dialogs::LONGEST_SHOWN;
use crate::app::tab::Tab;
use crate::puzzles::view::{Aids, Fold, Mode, Part};
use crate::ui::arrange::{scrolled, within};
use crate::ui::tokens::GAP;
use crate::ui::{Room, say, text, tr, widgets};

/// The title of the fold that every kind has.
const TEXTS: &str = "edit-about";
/// In a lower panel, all of it scrolls together.
const LEAST_PINNED_HEIGHT: f32 = 620.0;

struct EditPanel<'a> {
    tab: &'a mut Tab,
    aids: &'a mut Aids,
    wants_share: bool,
}

pub(super) fn show(ui: &mut Ui, tab: &mut Tab, aids: &mut Aids, commands: &mut CommandQueue) {
    let (room, whole) = (Room::of(ui.ctx()), ui.max_rect());
    let margin = vec2(room.panel_margin(), room.panel_margin().min(2.0 * GAP));
    if tab.view().has_card(Mode::Edit) {
        return scrolled(ui, "card", whole, margin, |ui| tab.show(Part::Panel, ui, aids));
    }
    let mut folds = tab.view().folds(&tab.document().puzzle);
    folds.push(Fold { title: TEXTS, aside: None });
    let mut panel = EditPanel { tab, aids, wants_share: false };
    let mut history =
        |ui: &mut Ui, tab: &Tab| command_row(ui, &[Command::Undo, Command::Redo], tab, commands);

    if room.is_stacked() {
        let (left, right) = whole.split_left_right_at_fraction(0.5);
        scrolled(ui, "verdict", left, margin, |ui| {
            panel.tab.show(Part::Panel, ui, panel.aids);
            panel.rows(ui, &folds, false);
        });
        let foot =
            right.shrink2(margin).with_min_y(right.bottom() - margin.y - room.button_height());
        scrolled(ui, "work", right.with_max_y(foot.top() - GAP / 2.0), margin, |ui| panel.work(ui));
        within(ui, "history", foot, |ui| history(ui, panel.tab));
    } else if whole.height() < LEAST_PINNED_HEIGHT {
        scrolled(ui, "all", whole, margin, |ui| {
            history(ui, panel.tab);
            panel.tab.show(Part::Panel, ui, panel.aids);
            panel.pens(ui);
            panel.rows(ui, &folds, true);
        });
    } else {
        let rows_top = whole.bottom() - GAP / 2.0 - folds.len() as f32 * room.button_height();
        let foot = whole
            .shrink2(vec2(margin.x, 0.0))
            .with_min_y(rows_top - room.button_height() - 1.5 * GAP);
        scrolled(ui, "work", whole.with_max_y(foot.top() - GAP / 2.0), margin, |ui| {
            panel.tab.show(Part::Panel, ui, panel.aids);
            ui.add_space(GAP / 2.0);
            panel.work(ui);
        });
        within(ui, "history", foot, |ui| history(ui, panel.tab));
        within(ui, "folds", foot.with_min_y(rows_top), |ui| panel.rows(ui, &folds, false));
    }
    commands.extend(panel.wants_share.then_some(Command::Share));
}

impl EditPanel<'_> {
    /// Draws a row for each fold. With `is_inline`, the open one has its contents under its row.
    fn rows(&mut self, ui: &mut Ui, folds: &[Fold], is_inline: bool) {
        for Fold { title, aside } in folds {
            let is_open = self.tab.open_fold == Some(title);
            if widgets::fold_row(
                ui,
                is_open,
                &tr!(title),
                &aside.as_ref().map(say).unwrap_or_default(),
            )
            .clicked()
            {
                self.tab.open_fold = Some(*title).filter(|_| !is_open);
            }
            match is_open && is_inline {
                true => self.fold(ui, title),
                false => ui.add_space(-ui.spacing().item_spacing.y),
            }
        }
    }

    /// The open fold, or else the pens.
    fn work(&mut self, ui: &mut Ui) {
        match self.tab.open_fold {
            Some(title) => {
                text::card_title(ui, &tr!(title));
                self.fold(ui, title);
            }
            None => self.pens(ui),
        }
    }

    fn pens(&mut self, ui: &mut Ui) {
        ui.push_id("pens", |ui| self.tab.show(Part::Tray, ui, self.aids));
        if self.tab.open_fold.is_none() {
            other_sizes(ui, self.tab);
        }
    }

    fn fold(&mut self, ui: &mut Ui, title: &'static str) {
        ui.push_id(title, |ui| match title {
            TEXTS => {
                self.tab.edit_texts(|[title, author, notes]| {
                    text_field(ui, title, "edit-title", None)
                        | text_field(ui, author, "edit-author", None)
                        | text_field(ui, notes, "edit-notes", Some(3))
                });
                self.wants_share |= Command::Share.is_enabled(self.tab, false)
                    && widgets::wide(ui, Command::Share.button(ui.ctx())).clicked();
            }
            _ => {
                self.tab.show(Part::Fold(title), ui, self.aids);
                other_sizes(ui, self.tab);
            }
        });
    }
}

/// Says that a change of size has set something aside, and lets the user drop it.
fn other_sizes(ui: &mut Ui, tab: &mut Tab) {
    let aside = &tab.document().set_aside;
    let on_show = usize::from(!tab.document().unfinished().is_empty());
    let has_parts = !aside.sizes.is_empty() || aside.unfinished.len() > on_show;
    let has_moves = !aside.moves.is_empty();
    if has_parts || has_moves {
        text::section(ui, &tr!("edit-set-aside"));
        text::note(ui, tr!("edit-set-aside-words", has_parts = has_parts, has_moves = has_moves));
        if widgets::wide(ui, widgets::button(tr!("edit-set-aside-drop"))).clicked() {
            tab.drop_other_sizes();
        }
    }
}

/// A field for the title, the author or the notes. Returns whether the text changed.
fn text_field(ui: &mut Ui, text: &mut String, name: &'static str, rows: Option<usize>) -> bool {
    if text.len() > LONGEST_SHOWN {
        text::note(ui, tr!("edit-too-long", field = tr!(name)));
        if widgets::wide(ui, widgets::button(tr!("edit-clear-text"))).clicked() {
            text.clear();
        }
        return text.is_empty();
    }
    let field = widgets::text_field(text, tr!(name), rows);
    ui.add(field).accessible_name(tr!(name)).changed()
}
