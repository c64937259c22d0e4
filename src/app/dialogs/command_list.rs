//! The list of all commands, which narrows as the user types.

use egui::{Align, Context, Key, Modifiers, ScrollArea, TextEdit, Ui, vec2};

use super::CommandDialog;
use super::keys_page::key_lines;
use crate::app::command::{Command, CommandQueue};
use crate::app::menus::{Entry, Menus};
use crate::app::store::Storage;
use crate::app::tab::{Tab, Tabs};
use crate::engine::{Language, Order, msg};
use crate::puzzles::view::Mode;
use crate::scene::{Icon, Weight};
use crate::ui::dialog::modal;
use crate::ui::tokens::{BODY, GAP, REASON, SMALL};
use crate::ui::widgets::{self, line_of, put_line};
use crate::ui::{keys, palette, say, text, theme, tr};

const ROW_HEIGHT: f32 = 34.0;

#[derive(Default)]
pub(crate) struct CommandList {
    typed: String,
    /// The row that Enter takes, among those that can be taken.
    chosen: usize,
}

struct Row {
    label: String,
    /// The menu that has it, or why it is greyed.
    remark: String,
    keys: String,
    /// Further words that find it, and are not shown.
    synonyms: String,
    is_on: bool,
    /// `None` for a command that cannot be given now, and for a key of the board.
    command: Option<Command>,
}

/// What a command is wanted for, or a theme's or a language's name. They are in every language, for
/// a user who cannot read the window's.
fn synonyms(command: &Command) -> String {
    let name = match *command {
        Command::Theme(_) => command.label(),
        Command::Language(Some(language)) => {
            msg!("language-called", language = format!("{language:?}"))
        }
        Command::CheckProgram => msg!("search-words-check-program"),
        Command::Collection => msg!("search-words-collection"),
        Command::Course => msg!("search-words-course"),
        Command::Export => msg!("search-words-export"),
        Command::Open | Command::Paste => msg!("search-words-picture"),
        Command::Presenter => msg!("search-words-presenter"),
        _ => return String::new(),
    };
    Language::ALL.map(|language| language.say(&name)).join(" ")
}

/// Adds a row for each command. One in a menu within a menu has that menu's title in its label.
fn add_rows(
    rows: &mut Vec<Row>,
    entries: Vec<Entry>,
    path: &[String],
    tab: &Tab,
    commands: &CommandQueue,
) {
    for entry in entries {
        match entry {
            Entry::Gap => {}
            Entry::Submenu(title, inner) => {
                add_rows(rows, inner, &[path, &[tr!(title)]].concat(), tab, commands)
            }
            Entry::Item(item) if item.command == Command::Search => {}
            Entry::Item(item) => {
                let refusal = item.refusal(tab);
                let is_enabled =
                    item.is_offered && refusal.is_none() && commands.accepts(&item.command, tab);
                rows.push(Row {
                    label: path
                        .get(1)
                        .map_or(item.label.clone(), |menu| format!("{menu}: {}", item.label)),
                    remark: refusal.or(path.first().cloned()).unwrap_or_default(),
                    keys: item.keys,
                    synonyms: synonyms(&item.command),
                    is_on: item.is_on == Some(true),
                    command: is_enabled.then_some(item.command),
                });
            }
        }
    }
}

impl CommandList {
    /// The rows that hold every typed word: first what can be done now, and last the board's keys.
    fn rows(&self, menus: &Menus, commands: &CommandQueue) -> Vec<Row> {
        let (mut rows, tab) = (Vec::new(), menus.tab);
        add_rows(&mut rows, menus.of_board(), &[tr!("board")], tab, commands);
        let own_keys = Vec::from_iter(rows.iter().map(|row| row.keys.clone()));
        add_rows(&mut rows, menus.main(), &[], tab, commands);
        // A stray Enter takes the first row, which must not be a tool that changes the puzzle.
        if tab.mode == Mode::Edit {
            rows.rotate_left(own_keys.len());
        }
        let lines = if tab.is_at_home { String::new() } else { say(&tab.view().keys(tab.mode)) };
        for (keys, what) in key_lines(&lines) {
            if own_keys.iter().all(|own| own != keys) {
                rows.push(Row {
                    label: what.into(),
                    remark: tr!("board"),
                    keys: keys.into(),
                    synonyms: String::new(),
                    is_on: false,
                    command: None,
                });
            }
        }
        let typed = self.typed.to_lowercase();
        rows.retain(|row| {
            let words = format!("{} {} {} {}", row.label, row.remark, row.keys, row.synonyms)
                .to_lowercase();
            typed.split_whitespace().all(|word| words.contains(word))
        });
        rows.order_by_key(|row| {
            (row.command.is_none(), !row.label.to_lowercase().starts_with(typed.trim()))
        });
        rows
    }

    fn field(&mut self, ui: &mut Ui) -> bool {
        let row = ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(24.0, 32.0), egui::Sense::hover());
            widgets::paint_icon(ui, Icon::Search, rect.center(), 18.0, palette().muted);
            let field =
                TextEdit::singleline(&mut self.typed).hint_text(tr!("search-hint")).char_limit(60);
            let field = field.font(theme::font(REASON, Weight::Regular)).frame(egui::Frame::NONE);
            ui.add(field.return_key(None).desired_width(f32::INFINITY))
                .accessible_name(tr!("search-hint"))
        });
        row.inner.request_focus();
        row.inner.changed()
    }
}

fn show_row(ui: &mut Ui, row: &Row, is_chosen: bool) -> egui::Response {
    let response = match row.command {
        Some(_) => widgets::row(ui, ROW_HEIGHT, is_chosen, &row.label),
        None => ui.allocate_response(vec2(ui.available_width(), ROW_HEIGHT), egui::Sense::hover()),
    };
    if row.command.is_none() {
        let words = format!("{}. {} {}", row.label, row.remark, row.keys);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &words));
    }
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let (rect, colors) = (response.rect.shrink2(vec2(1.5 * GAP, 0.0)), palette());
    let small =
        |words: &str, width| line_of(ui, words, (SMALL, Weight::Regular), colors.muted, width);
    let keys = small(&row.keys, rect.width() / 2.0);
    let (room, ink) = (
        rect.width() - keys.size().x - GAP,
        if row.command.is_some() { colors.text } else { colors.muted },
    );
    let label = if row.is_on { format!("{} ✓", row.label) } else { row.label.clone() };
    let label = line_of(ui, &label, (BODY, Weight::Regular), ink, room);
    let indent = label.size().x + GAP;
    let remark = small(&row.remark, room - indent);
    let is_cut = label.elided || remark.elided;
    put_line(ui, label, rect, rect.left(), Align::Min);
    if room - indent > 30.0 {
        put_line(ui, remark, rect, rect.left() + indent, Align::Min);
    }
    put_line(ui, keys, rect, rect.right(), Align::Max);
    if is_cut { response.on_hover_text(format!("{}\n{}", row.label, row.remark)) } else { response }
}

impl CommandDialog for CommandList {
    fn show(
        &mut self,
        ctx: &Context,
        tabs: &Tabs,
        storage: &Storage,
        commands: &mut CommandQueue,
    ) -> bool {
        let menus = Menus { ctx: ctx.clone(), tab: tabs.front(), settings: storage.settings() };
        let moves = keys::take(ctx, |press| press.arrow().filter(|&[across, _]| across == 0));
        let is_entered = keys::take_key(ctx, Modifiers::NONE, Key::Enter);
        let is_closed = keys::take_key(ctx, Modifiers::COMMAND, Key::K);
        let mut taken = None;
        let is_escaped = modal(ctx, &tr!("command-search"), 560.0, |ui| {
            let is_changed = self.field(ui);
            ui.separator();
            let rows = self.rows(&menus, commands);
            let last = rows.iter().filter(|it| it.command.is_some()).count().saturating_sub(1);
            let moved = self.chosen.saturating_add_signed(moves.iter().map(|[_, down]| down).sum());
            self.chosen = if is_changed { 0 } else { moved.min(last) };
            // The list keeps its height, so that the field stays where it is.
            let height = (ctx.content_rect().height() - 150.0).min(12.0 * ROW_HEIGHT);
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (index, row) in rows.iter().enumerate() {
                    let (is_chosen, is_moved) =
                        (index == self.chosen, is_changed || !moves.is_empty());
                    let shown = show_row(ui, row, is_chosen);
                    if is_chosen && is_moved {
                        shown.scroll_to_me(None);
                    }
                    if shown.clicked() || is_chosen && is_entered {
                        taken.clone_from(&row.command);
                    }
                }
                if rows.is_empty() {
                    text::announced(ui, tr!("search-nothing"));
                }
            });
        });
        let stays = !is_escaped && !is_closed && taken.is_none();
        commands.extend(taken);
        stays
    }
}
