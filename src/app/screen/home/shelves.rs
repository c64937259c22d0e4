//! Home's shelves: the choice of one, its filter and search, and its tiles.

use egui::{Align, Key, Layout, Modifiers, Rect, TextEdit, Ui, vec2};

use super::shelf::{Shelf, ShelfName};
use super::thumbnails::Thumbnails;
use super::tile;
use crate::app::command::CommandQueue;
use crate::app::dialogs::shown_part;
use crate::app::store::Storage;
use crate::app::tab::Tab;
use crate::document::Collection;
use crate::engine::{Language, Message};
use crate::scene::Icon;
use crate::ui::tokens::{BODY, GAP};
use crate::ui::widgets::{self, Segment};
use crate::ui::{jobs, keys, language, palette, say, text, tr};

const CONTROLS_HEIGHT: f32 = 36.0;
const SEARCH_WIDTH: f32 = 220.0;

#[derive(Default)]
pub(super) struct Shelves {
    /// The shelf that the user has chosen; with none, the first is shown.
    chosen: Option<ShelfName>,
    /// The address of the collection that the tab held when Home was last shown, and which of its
    /// puzzles was open.
    collection: Option<(usize, usize)>,
    grade: Option<&'static Message>,
    /// What is typed into the search field, while that is open.
    typed: Option<String>,
    /// Whether the search has just been asked for, and is still to be scrolled to.
    has_opened_search: bool,
    is_introduction_open: bool,
    /// The places that the filter and the search have last left, and what they were asked.
    found: Option<(Query, Vec<usize>)>,
}

#[derive(PartialEq)]
struct Query {
    shelf: ShelfName,
    count: usize,
    games_revision: u64,
    language: Language,
    grade: Option<&'static Message>,
    words: String,
}

impl Query {
    /// The places whose titles hold the words. The place that has them as its number comes first.
    fn places(&self, shelf: &Shelf, tab: &Tab) -> Vec<usize> {
        let numbered = self.words.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        let numbered =
            numbered.filter(|&it| it < self.count && self.shelf == ShelfName::Collection);
        let fits = |&index: &usize| {
            self.grade.is_none_or(|grade| shelf.grade(index) == Some(grade))
                && Some(index) != numbered
                && shelf.own_title(index, tab).to_lowercase().contains(&self.words)
        };
        numbered.into_iter().chain((0..self.count).filter(fits)).collect()
    }
}

impl Shelves {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        tab: &Tab,
        storage: &Storage,
        thumbnails: &mut Thumbnails,
        commands: &mut CommandQueue,
    ) {
        let collection = tab
            .bookmark()
            .map(|it| (std::ptr::from_ref(it.collection.original()).addr(), it.index));
        let earlier = std::mem::replace(&mut self.collection, collection);
        if earlier.map(|it| it.0) != collection.map(|it| it.0) {
            // A collection that has just been opened comes up by itself.
            *self = Self { collection, ..Self::default() };
        }
        // However few are found, the search field can stay at the top of the window.
        if self.typed.is_some() {
            ui.set_min_height(ui.clip_rect().height() - 3.0 * GAP);
        }
        let shelves = Shelf::all(tab, storage);
        let shown = shelves.iter().position(|it| Some(it.name()) == self.chosen).unwrap_or(0);
        let shelf = &shelves[shown];
        let is_entered = self.controls(ui, &shelves, shown, tab);
        if let Shelf::Collection(bookmark) = shelf {
            self.introduce(ui, bookmark.collection.original());
        }

        let words = self.typed.as_deref().unwrap_or_default().trim().to_lowercase();
        let grade = self.grade.filter(|_| shelf.name() == ShelfName::Library);
        let (count, games_revision) = (shelf.len(), storage.games_revision());
        let query = Query {
            shelf: shelf.name(),
            count,
            games_revision,
            language: language(),
            grade,
            words,
        };
        // The recent files reorder with no sign of it, and are few enough to search in every frame.
        self.found.take_if(|(asked, _)| *asked != query || asked.shelf == ShelfName::Recent);
        if self.found.is_none() && (query.grade.is_some() || !query.words.is_empty()) {
            let places = query.places(shelf, tab);
            self.found = Some((query, places));
        }
        let found = self.found.as_ref().map(|(_, places)| &places[..]);
        let first = found.filter(|_| is_entered).and_then(<[_]>::first);
        let mut picked = first.map(|&index| shelf.tile(index, tab).command);
        if count == 0 {
            jobs::waiting(ui, &tr!("games-reading"));
        } else if found.is_some_and(<[_]>::is_empty) {
            text::announced(ui, tr!("search-nothing"));
        }
        let is_moved =
            earlier != collection && found.is_none() && shelf.name() == ShelfName::Collection;
        let revealed = collection.map(|(_, index)| index).filter(|_| is_moved);
        let shows_time = storage.settings().aids.show_timer;
        tiles(ui, found.map_or(shelf.len(), <[_]>::len), revealed, |ui, place, rect| {
            let index = found.map_or(place, |places| places[place]);
            let (tile, id) = (shelf.tile(index, tab), ui.scope_id().with((shelf.name(), index)));
            if tile.show(ui, rect, id, shows_time, thumbnails) {
                picked = Some(tile.command);
            }
        });
        // A search that has found its puzzle is over.
        self.typed.take_if(|_| picked.is_some());
        commands.extend(picked);
    }

    /// Draws a row that opens the collection's introduction, if it has one.
    fn introduce(&mut self, ui: &mut Ui, collection: &Collection) {
        let (introduction, editor) = (collection.introduction.trim(), collection.editor.trim());
        if introduction.is_empty() {
            return;
        }
        let (title, editor) = (tr!("collection-introduction"), widgets::one_line(editor));
        self.is_introduction_open ^=
            widgets::fold_row(ui, self.is_introduction_open, &title, &editor).clicked();
        if self.is_introduction_open {
            ui.label(shown_part(introduction));
            ui.add_space(GAP);
        }
    }

    /// Draws the row over the tiles. Returns whether Enter was pressed in the search field.
    fn controls(&mut self, ui: &mut Ui, shelves: &[Shelf], shown: usize, tab: &Tab) -> bool {
        let shelf = &shelves[shown];
        let mut grades = Vec::from_iter((0..shelf.len()).map_while(|index| shelf.grade(index)));
        grades.dedup();
        let names = Vec::from_iter(shelves.iter().map(|it| Segment::new(it.name().title())));
        let capital = |grade: &&Message| {
            let title = say(grade);
            title
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(title.chars().skip(1))
                .collect()
        };
        let filters = Vec::from_iter(
            [tr!("home-all")].into_iter().chain(grades.iter().map(capital)).map(Segment::new),
        );
        let natural = |ui: &Ui, all: &[Segment]| {
            all.iter().map(|it| it.width(ui, BODY) + 32.0).sum::<f32>().round()
        };
        let (whole, names_width, filters_width) =
            (ui.available_width(), natural(ui, &names), natural(ui, &filters));
        let is_searching = self.typed.is_some() || shelf.name() == ShelfName::Collection;
        let search_width = if is_searching {
            SEARCH_WIDTH.min(whole - names_width - GAP).max(120.0)
        } else {
            CONTROLS_HEIGHT
        };
        let has_one_row = names_width + 170.0 + filters_width + search_width < whole;

        let filter = |ui: &mut Ui, grade: &mut Option<_>, width: f32| {
            let chosen =
                grades.iter().position(|it| Some(*it) == *grade).map_or(0, |index| index + 1);
            if let Some(index) =
                widgets::segments(ui, vec2(width, CONTROLS_HEIGHT), Some(chosen), &filters)
            {
                *grade = index.checked_sub(1).map(|index| grades[index]);
            }
        };
        let row = ui.allocate_ui_with_layout(
            vec2(whole, CONTROLS_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                if shelves.len() == 1 {
                    text::title(ui, &shelf.name().title());
                } else {
                    let size = vec2(names_width.min(whole - search_width - GAP), CONTROLS_HEIGHT);
                    let clicked = widgets::segments(ui, size, Some(shown), &names);
                    self.chosen = clicked.map(|index| shelves[index].name()).or(self.chosen);
                }
                let has_filter = has_one_row && !grades.is_empty();
                let spare = ui.available_width()
                    - search_width
                    - GAP
                    - if has_filter { filters_width + GAP } else { 0.0 };
                if spare > 0.0 {
                    ui.allocate_ui(vec2(spare, CONTROLS_HEIGHT), |ui| {
                        ui.set_width(spare);
                        if spare > 100.0 {
                            count_solved(ui, shelf, tab);
                        }
                    });
                }
                if has_filter {
                    filter(ui, &mut self.grade, filters_width);
                }
                self.search(ui, search_width, is_searching, shelf.name())
            },
        );
        if !has_one_row && !grades.is_empty() {
            filter(ui, &mut self.grade, whole.min(filters_width * 1.3));
        }
        ui.add_space(GAP / 2.0);
        row.inner
    }

    /// The search field, or the button that opens it. Returns whether Enter was pressed in it.
    fn search(&mut self, ui: &mut Ui, width: f32, is_open: bool, shelf: ShelfName) -> bool {
        let (id, size) = (ui.scope_id().with("search"), vec2(width, CONTROLS_HEIGHT));
        let shortcut = |press: keys::Press| {
            [Key::F, Key::G].into_iter().find(|&it| press.is(Modifiers::COMMAND, it))
        };
        let mut is_asked = keys::are_free(ui.ctx()) && !keys::take(ui.ctx(), shortcut).is_empty();
        let name = if shelf == ShelfName::Collection {
            tr!("home-search-number")
        } else {
            tr!("home-search")
        };
        let mut is_entered = false;
        if is_open {
            let field = TextEdit::singleline(self.typed.get_or_insert_default())
                .id(id)
                .hint_text(&name)
                .char_limit(80);
            let field = ui
                .add_sized(size, field.margin(vec2(10.0, 4.0)).align(egui::Align2::LEFT_CENTER))
                .accessible_name(&name);
            is_entered = widgets::is_entered(&field);
            if std::mem::take(&mut self.has_opened_search) || field.changed() {
                ui.scroll_to_rect(field.rect.expand(2.0 * GAP), Some(Align::Min));
            }
            self.typed.take_if(|typed| typed.is_empty() && !field.has_focus());
        } else {
            is_asked |= ui
                .add(widgets::button(name).icon_alone(Icon::Search).keys("Ctrl+F").sized(size))
                .clicked();
        }
        if is_asked {
            self.has_opened_search = true;
            self.typed.get_or_insert_default();
            ui.memory_mut(|memory| memory.request_focus(id));
            ui.ctx().request_repaint();
        }
        is_entered
    }
}

/// Says how many of the shelf's puzzles are solved, after a collection's title.
fn count_solved(ui: &mut Ui, shelf: &Shelf, tab: &Tab) {
    let Some(solved) = shelf.solved(tab) else { return };
    let mut words = tr!("list-solved", solved = solved, count = shelf.len());
    if shelf.name() == ShelfName::Collection {
        let own = tab.bookmark().map(|it| widgets::one_line(&it.collection.original().title));
        words = format!(
            "{words} · {}",
            own.filter(|it| !it.trim().is_empty()).unwrap_or_else(|| tab.name())
        );
    }
    ui.add_space(GAP / 2.0);
    ui.add(egui::Label::new(egui::RichText::new(words).color(palette().muted)).truncate());
}

/// Lays out `count` tiles, and draws those in view and a row more each way, for the keyboard to go
/// on to. It scrolls to the place `revealed`, unless that is in the first row.
fn tiles(
    ui: &mut Ui,
    count: usize,
    revealed: Option<usize>,
    mut draw: impl FnMut(&mut Ui, usize, Rect),
) {
    let (whole, gap) = (ui.available_width(), 14.0);
    let columns = (((whole + gap) / (tile::LEAST_WIDTH + gap)) as usize).clamp(1, 7);
    let width = ((whole + gap) / columns as f32 - gap).floor();
    let (size, pitch) = (
        vec2(width, tile::height(width)),
        vec2((whole + gap) / columns as f32, tile::height(width) + gap),
    );
    let (_, all) = ui.allocate_space(vec2(whole, count.div_ceil(columns) as f32 * pitch.y));
    let rect_of = |place: usize| {
        Rect::from_min_size(
            (all.min + pitch * vec2((place % columns) as f32, (place / columns) as f32)).round(),
            size,
        )
    };
    if let Some(place) = revealed.filter(|&place| place >= columns) {
        ui.scroll_to_rect_animation(
            rect_of(place),
            Some(Align::Center),
            egui::style::ScrollAnimation::none(),
        );
    }
    let row_at = |y: f32| ((y - all.top()) / pitch.y) as usize;
    let (first, last) =
        (row_at(ui.clip_rect().top()).saturating_sub(1), row_at(ui.clip_rect().bottom()) + 1);
    (first * columns..count.min((last + 1) * columns))
        .for_each(|place| draw(ui, place, rect_of(place)));
}
