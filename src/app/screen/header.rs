//! The header: the menu, the tabs, the title, New, Open and Save, and the modes.

use egui::{Align, Context, Id, Popup, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::command::{Command, CommandQueue};
use crate::app::menus::{self, Menus};
use crate::app::store::Settings;
use crate::app::tab::{Tab, Tabs};
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;
use crate::scene::{Icon, Weight};
use crate::ui::arrange::within;
use crate::ui::tokens::{BODY, CONTROL_HEIGHT, GAP, ICON_SIDE, RADIUS, REASON};
use crate::ui::widgets::{self, Button, Segment, focus_ring, line_of, paint_icon, put_line};
use crate::ui::{palette, say, tr};

/// The width of a button that is only an icon.
const ICON_BUTTON: f32 = 38.0;
/// Labels give way to icons until the title has this width.
const TITLE_WIDTH: f32 = 180.0;

fn menu_id() -> Id {
    Id::unique("main menu")
}

/// Opens the menu with the keyboard on its first row, or closes it.
pub(crate) fn toggle_menu(ctx: &Context) {
    Popup::toggle_id(ctx, menu_id());
    ctx.data_mut(|data| data.insert_temp(menu_id().with("takes focus"), true));
}

/// Which parts of the header have the room for their labels.
#[derive(Clone, Copy)]
struct Labels {
    tabs: bool,
    files: bool,
}

pub(super) fn show(ui: &mut Ui, tabs: &mut Tabs, settings: &Settings, commands: &mut CommandQueue) {
    let whole = ui.max_rect();
    let is_tight = whole.width() < 640.0;
    let modes = Mode::ALL.map(|mode| {
        let command = Command::Mode(mode);
        Segment::with_keys(say(&command.label()), &command.shortcut(ui.ctx()))
    });
    let padding = if is_tight {
        10.0
    } else if whole.width() < 1000.0 {
        24.0
    } else {
        38.0
    };
    let modes_width = modes.iter().map(|it| it.width(ui, BODY) + padding).sum::<f32>().round();
    let (icon_width, margin) =
        if is_tight { (CONTROL_HEIGHT, GAP / 2.0) } else { (ICON_BUTTON, GAP) };

    let tab_widths = |labels: Labels| {
        Kind::ALL.map(|kind| if labels.tabs { tab_width(ui, kind) } else { icon_width })
    };
    let files = |labels: Labels| file_buttons(ui.ctx(), labels.files);
    let file_widths = |labels: Labels| {
        files(labels).map(|(_, it)| if labels.files { it.natural_width(ui) } else { icon_width })
    };
    let spare = |labels: Labels| {
        let taken: f32 = tab_widths(labels).into_iter().chain(file_widths(labels)).sum();
        whole.width() - taken - modes_width - icon_width - 3.5 * margin
    };
    let choices = [Labels { tabs: true, files: true }, Labels { tabs: true, files: false }];
    let labels = choices
        .into_iter()
        .find(|&it| spare(it) >= TITLE_WIDTH)
        .unwrap_or(Labels { tabs: false, files: false });
    // In the narrowest window, the menu alone has New, Open and Save.
    let has_files = spare(labels) >= icon_width;
    let (tab_widths, file_widths, files) = (tab_widths(labels), file_widths(labels), files(labels));

    let mut left = whole.left() + margin;
    let mut next = |width: f32| {
        left += width;
        Rect::from_x_y_ranges(left - width..=left, whole.y_range())
    };
    menu(ui, next(icon_width), tabs.front(), settings, commands);
    for (kind, width) in Kind::ALL.into_iter().zip(tab_widths) {
        commands.extend(
            tab_button(ui, next(width), kind, tabs, labels.tabs).then_some(Command::Tab(kind)),
        );
    }
    let files_width = if has_files { file_widths.iter().sum() } else { 0.0 };
    let title_width = whole.width()
        - tab_widths.iter().sum::<f32>()
        - files_width
        - modes_width
        - icon_width
        - 3.5 * margin;
    let tab = tabs.front_mut();
    title(ui, next(title_width), tab, commands);
    for ((command, button), width) in files.into_iter().zip(file_widths).filter(|_| has_files) {
        let is_idle = command == Command::Save && tab.is_at_home && !tab.is_unsaved();
        let button = button.enabled(commands.accepts(&command, tab) && !is_idle);
        commands.extend(put(ui, next(width), button).clicked().then_some(command));
    }
    next(margin);
    let rect = next(modes_width).shrink2(vec2(0.0, (whole.height() * 0.14).round()));
    let chosen = Some(tab.mode as usize).filter(|_| !tab.is_at_home);
    let clicked =
        within(ui, "modes", rect, |ui| widgets::segments(ui, rect.size(), chosen, &modes));
    commands.extend(clicked.map(|index| Command::Mode(Mode::ALL[index])));
}

/// Adds a button in the middle of the rectangle's height.
fn put(ui: &mut Ui, rect: Rect, button: Button) -> egui::Response {
    let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), CONTROL_HEIGHT));
    ui.put(rect, button.sized(rect.size()))
}

fn file_buttons(ctx: &Context, has_labels: bool) -> [(Command, Button); 3] {
    let files = [
        (Command::New, "header-new", Icon::Plus),
        (Command::Open, "header-open", Icon::Folder),
        (Command::Save, "command-save", Icon::Save),
    ];
    files.map(|(command, label, icon)| {
        let button = widgets::quiet(tr!(label)).keys(command.shortcut(ctx));
        (command, if has_labels { button.icon(icon) } else { button.icon_alone(icon) })
    })
}

fn menu(ui: &mut Ui, rect: Rect, tab: &Tab, settings: &Settings, commands: &mut CommandQueue) {
    let keys = Command::Menu.shortcut(ui.ctx());
    let opener = put(ui, rect, widgets::quiet(tr!("menu")).icon_alone(Icon::Menu).keys(keys));
    let (menus, takes_focus) =
        (Menus { ctx: ui.ctx().clone(), tab, settings }, menu_id().with("takes focus"));
    if opener.clicked() {
        let is_by_key = opener.has_focus();
        ui.data_mut(|data| data.insert_temp(takes_focus, is_by_key));
    }
    widgets::menu_of(Popup::menu(&opener).id(menu_id()).width(220.0), |ui| {
        let first = menus::show(ui, menus.main(), tab, commands);
        if ui.is_enabled() && ui.data_mut(|data| data.remove_temp(takes_focus)) == Some(true) {
            first.iter().for_each(egui::Response::request_focus);
        }
    });
}

fn tab_title(kind: Kind) -> String {
    tr!("tab-short", kind = kind.name(), title = kind.title())
}

fn tab_width(ui: &Ui, kind: Kind) -> f32 {
    let title = line_of(ui, &tab_title(kind), (BODY, Weight::Bold), palette().text, f32::INFINITY);
    title.size().x.ceil() + 52.0
}

/// Draws a tab, and returns whether it was clicked.
fn tab_button(ui: &mut Ui, rect: Rect, kind: Kind, tabs: &Tabs, has_label: bool) -> bool {
    let (is_open, is_unsaved, title) =
        (kind == tabs.front().kind(), tabs[kind].is_unsaved(), say(&kind.title()));
    let response = ui.interact(rect, ui.scope_id().with(kind), Sense::click());
    let name = if is_unsaved { tr!("tab-unsaved", title = title) } else { title };
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_open, &name));
    let ink = if is_open || response.hovered() { palette().text } else { palette().muted };
    let icon = if has_label { rect.left_center() + vec2(22.0, 0.0) } else { rect.center() };
    paint_icon(ui, kind.icon(), icon, ICON_SIDE, ink);
    if has_label {
        let weight = if is_open { Weight::Bold } else { Weight::Regular };
        let line = line_of(ui, &tab_title(kind), (BODY, weight), ink, f32::INFINITY);
        put_line(ui, line, rect, rect.left() + 39.0, Align::Min);
    }
    if is_open {
        ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 2.0), 0, ink);
    }
    if is_unsaved {
        ui.painter().circle_filled(icon + vec2(10.0, -10.0), 3.0, palette().entry.ink);
    }
    focus_ring(ui, &response, rect.shrink2(vec2(0.0, 5.0)));
    let keys = Command::Tab(kind).shortcut(ui.ctx());
    response.on_hover_text(format!("{name} · {keys}")).clicked()
}

/// The puzzle's title, which leads to Home. A collection has buttons for its neighbours too.
fn title(ui: &mut Ui, mut room: Rect, tab: &mut Tab, commands: &mut CommandQueue) {
    let middle = ui.max_rect().center().x;
    let centred = |room: Rect, width: f32| {
        let left = (middle - width / 2.0).min(room.right() - width).max(room.left()).round();
        Rect::from_min_size(
            pos2(left, room.center().y - CONTROL_HEIGHT / 2.0),
            vec2(width, CONTROL_HEIGHT),
        )
    };
    if tab.is_at_home {
        let name = line_of(ui, "Gridfall", (REASON, Weight::Bold), palette().text, f32::INFINITY);
        if name.size().x + GAP < room.width() {
            let rect = centred(
                room.shrink2(vec2((room.width() - name.size().x).min(120.0) / 2.0, 0.0)),
                name.size().x,
            );
            put_line(ui, name, rect, rect.left(), Align::Min);
        }
        return;
    }
    let turns = tab.bookmark().is_some() && room.width() > TITLE_WIDTH;
    if turns {
        room = room.shrink2(vec2(CONTROL_HEIGHT, 0.0));
    }
    let (name, aside) = title_and_aside(tab, ui.ctx());
    let words = room.width() - 46.0;
    let name_line = line_of(ui, &name, (BODY, Weight::Bold), palette().text, words);
    let aside_line = widgets::parts_of(ui, &aside, words - name_line.size().x - GAP);
    let (has_name, has_aside) = (words > 40.0, !aside.is_empty() && !aside_line.elided);
    let name_width = if has_name { name_line.size().x + 46.0 } else { CONTROL_HEIGHT };
    let rect = centred(room, name_width + if has_aside { aside_line.size().x + GAP } else { 0.0 });

    let mut turn = |ui: &mut Ui, forward: bool, at: f32| {
        let (command, icon) =
            (Command::Turn { forward }, if forward { Icon::Right } else { Icon::Left });
        let button =
            widgets::quiet(say(&command.label())).icon_alone(icon).keys(command.shortcut(ui.ctx()));
        let rect = Rect::from_center_size(pos2(at, room.center().y), Vec2::splat(CONTROL_HEIGHT));
        let clicked = put(ui, rect, button.enabled(commands.accepts(&command, tab))).clicked();
        commands.extend(clicked.then_some(command));
    };
    // They stand at the ends of the room, so that no title moves them.
    if turns {
        turn(ui, false, room.left() - CONTROL_HEIGHT / 2.0);
    }
    let response = ui.interact(rect, ui.scope_id().with("title"), Sense::click());
    if turns {
        turn(ui, true, room.right() + CONTROL_HEIGHT / 2.0);
    }
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{}: {name} · {aside}", tr!("home")))
    });
    if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, palette().keys);
    }
    paint_icon(
        ui,
        Icon::Home,
        rect.left_center() + vec2(CONTROL_HEIGHT / 2.0 + f32::from(has_name) * 2.0, 0.0),
        15.0,
        palette().muted,
    );
    if has_aside {
        put_line(ui, aside_line, rect, rect.left() + name_width - 12.0 + GAP, Align::Min);
    }
    if has_name {
        put_line(ui, name_line, rect, rect.left() + 34.0, Align::Min);
    }
    focus_ring(ui, &response, rect);
    let keys = Command::Home.shortcut(ui.ctx());
    let tip = format!("{} · {keys}\n{name} · {aside}", tr!("home"));
    commands.extend(response.on_hover_text(tip).clicked().then_some(Command::Home));
}

/// The puzzle's name, and a few words on it that the name does not already have.
fn title_and_aside(tab: &mut Tab, ctx: &Context) -> (String, String) {
    let name = tab.headline();
    // The editor's verdict has the grade, which changes with every stroke.
    let about = match tab.mode {
        Mode::Edit => say(&tab.document().puzzle.as_dyn().dimensions()),
        _ => tab.description(ctx),
    };
    let place = tab
        .bookmark()
        .map(|it| tr!("header-place", number = it.index + 1, count = it.collection.len()));
    let news =
        about.split(" · ").filter(|part| name.split(" · ").all(|it| it != *part)).map(String::from);
    let parts =
        place.into_iter().chain(tab.is_unsaved().then(|| tr!("header-unsaved"))).chain(news);
    let aside = Vec::from_iter(parts).join(" · ");
    (name, aside)
}
