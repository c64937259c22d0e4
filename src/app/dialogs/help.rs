//! Help: the rules, the keys, and the pages that each kind of puzzle brings.

use egui::{Align, Context, Grid, Layout, ScrollArea, Ui, vec2};

use super::method_page::MethodPage;
use crate::app::command::{Command, HelpTopic};
use crate::app::shortcuts::shortcuts;
use crate::app::tab::Tab;
use crate::engine::{Message, msg};
use crate::library;
use crate::puzzles::Kind;
use crate::puzzles::view::{Mode, Page};
use crate::ui::dialog::modal;
use crate::ui::{Surface, arrange, say, text, tr, widgets};

struct Rules(Kind);
struct Keys;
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
        pages.extend([Box::new(Keys) as _, Box::new(About) as _]);
        let techniques = pages.len();
        pages.extend(Kind::ALL.into_iter().flat_map(Kind::pages));
        let first_pages = [tab.kind() as usize, techniques, method, keys, keys + 1];
        Self { pages, techniques, open: first_pages[topic as usize] }
    }

    /// Draws Help, and returns whether it stays open.
    pub(super) fn show(&mut self, ctx: &Context) -> bool {
        let screen = ctx.content_rect().size();
        let mut closed = false;
        let height = (screen.y - if screen.y < 500.0 { 84.0 } else { 120.0 }).min(580.0);
        let escaped = modal(ctx, "help", 1080.0, |ui| {
            let has_list = ui.available_width() > 900.0;
            ui.horizontal(|ui| {
                if has_list {
                    ui.heading(say(&self.pages[self.open].title()));
                } else {
                    let menu = egui::ComboBox::from_id_salt("page")
                        .selected_text(say(&self.pages[self.open].title()));
                    menu.width(260.0)
                        .height(height)
                        .show_ui(ui, |ui| self.contents(ui))
                        .response
                        .accessible_name(tr!("menu-help"));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    closed = ui.add(widgets::button(tr!("close"))).clicked()
                });
            });
            ui.horizontal_top(|ui| {
                let column = |ui: &mut Ui, width: f32, contents: &mut dyn FnMut(&mut Ui)| {
                    ui.allocate_ui_with_layout(
                        vec2(width, height),
                        Layout::top_down(Align::Min),
                        |ui| {
                            ui.set_min_size(vec2(width, height));
                            contents(ui);
                        },
                    );
                };
                if has_list {
                    column(ui, 256.0, &mut |ui| {
                        _ = ScrollArea::vertical().id_salt("pages").show(ui, |ui| self.contents(ui))
                    });
                }
                let width = ui.available_width();
                column(ui, width, &mut |ui| {
                    _ = ui.push_id(self.open, |ui| self.pages[self.open].show(ui))
                });
            });
        });
        !(closed || escaped)
    }

    fn contents(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, page) in self.pages.iter().enumerate() {
            if index == self.techniques {
                ui.add(egui::Separator::default().spacing(12.0));
            }
            if widgets::list_item(ui, index == self.open, &say(&page.title()), "").clicked() {
                self.open = index;
            }
        }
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
            ui.label(tr!("help-modes"));
        });
    }
}

impl Page for Keys {
    fn title(&self) -> Message {
        HelpTopic::Keys.title()
    }

    fn show(&mut self, ui: &mut Ui) {
        let table = |ui: &mut Ui, title: String, rows: Vec<(String, String)>| {
            text::section(ui, &title);
            Grid::new(title)
                .num_columns(2)
                .min_row_height(18.0)
                .min_col_width(120.0)
                .spacing([12.0, 3.0])
                .show(ui, |ui| {
                    for (keys, what) in rows {
                        ui.label(text::bold(keys));
                        ui.add(egui::Label::new(what).wrap());
                        ui.end_row();
                    }
                });
        };
        let mut commands: Vec<_> = shortcuts().map(|(command, ..)| command).collect();
        commands.dedup();
        let row = |command: &Command| Some((command.shortcut(ui.ctx())?, say(&command.label())));
        let everywhere = commands.iter().filter_map(row).collect();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.columns_const(|[left, right]| {
                table(left, tr!("help-keys-everywhere"), everywhere);
                for (kind, mode) in Kind::ALL
                    .into_iter()
                    .flat_map(|kind| [Mode::Watch, Mode::Play, Mode::Edit].map(|mode| (kind, mode)))
                {
                    let title =
                        format!("{} · {}", say(&kind.title()), say(&Command::Mode(mode).label()));
                    let lines = say(&kind.view().keys(mode));
                    let rows = lines.lines().filter_map(|line| line.split_once(": "));
                    table(
                        right,
                        title,
                        rows.map(|(keys, what)| (keys.into(), what.into())).collect(),
                    );
                }
            });
        });
    }
}

impl Page for About {
    fn title(&self) -> Message {
        HelpTopic::About.title()
    }

    fn show(&mut self, ui: &mut Ui) {
        ui.label(text::bold(concat!("Gridfall ", env!("CARGO_PKG_VERSION"))));
        ui.label(tr!("help-about-words"));
    }
}
