//! Help: the rules, the keys, and the pages that each kind of puzzle brings.

use egui::{Align, Context, Layout, Sense, Ui, vec2};

use super::keys_page::KeysPage;
use super::method_page::MethodPage;
use crate::app::command::HelpTopic;

use crate::app::tab::Tab;
use crate::engine::{Message, msg};
use crate::library;
use crate::puzzles::Kind;
use crate::puzzles::view::Page;
use crate::scene::Icon;
use crate::ui::contents::{self, ContentsRow};
use crate::ui::dialog::{contents_height, modal};
use crate::ui::tokens::{CONTROL_HEIGHT, GAP};
use crate::ui::{Surface, arrange, say, text, tr, widgets};

const WIDTH: f32 = 1120.0;
const MOST_HEIGHT: f32 = 640.0;
const LIST_WIDTH: f32 = 256.0;
/// In a narrower dialog, a menu stands in for the list of pages.
const LEAST_WIDTH_FOR_LIST: f32 = 900.0;

struct Rules(Kind);
struct About;

pub(super) struct Help {
    /// The rules of each kind, the methods, the keys and About, then what the kinds bring.
    pages: Vec<Box<dyn Page>>,
    /// The index of the first page that a kind brings.
    techniques: usize,
    open: usize,
}

impl Help {
    pub(super) fn new(topic: HelpTopic, tab: &Tab) -> Self {
        let mut pages: Vec<Box<dyn Page>> = Kind::ALL.map(|kind| Box::new(Rules(kind)) as _).into();
        let methods = MethodPage::all();
        let own = methods.iter().position(|it| it.is_of(tab.kind(), tab.method()));
        let method = pages.len() + own.unwrap_or(0);
        pages.extend(methods.into_iter().map(|page| Box::new(page) as _));
        let keys = pages.len();
        pages.extend([Box::new(KeysPage) as _, Box::new(About) as _]);
        let techniques = pages.len();
        pages.extend(Kind::ALL.into_iter().flat_map(Kind::pages));
        let first_pages = [tab.kind() as usize, techniques, method, keys, keys + 1];
        Self { pages, techniques, open: first_pages[topic as usize] }
    }

    /// Draws Help, and returns whether it stays open.
    pub(super) fn show(&mut self, ctx: &Context) -> bool {
        let (rows, mut chosen, mut closed) = (self.contents(), None, false);
        let height = (contents_height(ctx) + CONTROL_HEIGHT).min(MOST_HEIGHT);
        let escaped = modal(ctx, &tr!("menu-help"), WIDTH, |ui| {
            let has_list = ui.available_width() >= LEAST_WIDTH_FOR_LIST;
            let indent = if has_list { LIST_WIDTH + 2.0 * GAP } else { 0.0 };
            ui.horizontal(|ui| {
                if has_list {
                    let start = ui.cursor().left();
                    ui.add_space(GAP);
                    text::title(ui, &tr!("menu-help"));
                    ui.add_space(start + indent - ui.cursor().left());
                    text::title(ui, &rows[self.open].title);
                } else {
                    let width = (ui.available_width() - CONTROL_HEIGHT - GAP).min(340.0);
                    chosen = contents::menu(ui, &tr!("menu-help"), width, &rows, self.open);
                }
                let close = widgets::quiet(tr!("close")).icon_alone(Icon::Cross).keys("Esc");
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    closed = ui.add(close).clicked()
                });
            });
            let (body, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            if has_list {
                let list = body.with_max_x(body.left() + LIST_WIDTH);
                chosen = arrange::within(ui, "list", list, |ui| {
                    contents::side_list(ui, &rows, self.open)
                });
            }
            let page = body.with_min_x(body.left() + indent);
            arrange::within(ui, &rows[self.open].title, page, |ui| self.pages[self.open].show(ui));
        });
        self.open = chosen.unwrap_or(self.open);
        !(closed || escaped)
    }

    fn contents(&self) -> Vec<ContentsRow> {
        let row = |index: usize| ContentsRow {
            section: if index < self.techniques { String::new() } else { tr!("help-techniques") },
            title: say(&self.pages[index].title()),
            ..ContentsRow::default()
        };
        (0..self.pages.len()).map(row).collect()
    }
}

impl Page for Rules {
    fn title(&self) -> Message {
        msg!("help-rules-of", kind = self.0.title())
    }

    fn show(&mut self, ui: &mut Ui) {
        let puzzle = library::first(self.0).document().puzzle.as_dyn();
        let board = |ui: &mut Ui| {
            let surface = Surface::new(ui);
            surface.paint(ui, &puzzle.scene(&surface.stage(Default::default())));
        };
        arrange::illustrated(ui, board, |ui| {
            ui.label(say(&puzzle.rules()));
            ui.label(say(&self.0.help()));
            text::note(ui, tr!("help-modes"));
        });
    }
}

impl Page for About {
    fn title(&self) -> Message {
        HelpTopic::About.title()
    }

    fn show(&mut self, ui: &mut Ui) {
        ui.set_max_width(ui.available_width().min(520.0));
        text::card_title(ui, concat!("Gridfall ", env!("CARGO_PKG_VERSION")));
        ui.label(tr!("help-about-words"));
    }
}
