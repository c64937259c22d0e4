//! How the screens look. `UPDATE_SNAPSHOTS=1 cargo test --lib looks` renews the pictures in
//! `tests/snapshots`; look at each one that changes.

use egui::epaint::Shape;
use egui::{Rect, Vec2};
use egui_kittest::SnapshotOptions;

use super::super::store::ThemeChoice;
use super::*;

const RIVERSIDE: &str = "riverside";
const USUAL: Vec2 = vec2(1280.0, 800.0);
const NARROW: Vec2 = vec2(720.0, 800.0);
const SMALL: Vec2 = vec2(1024.0, 700.0);
const LARGE: Vec2 = vec2(1920.0, 1080.0);

/// A window of this size in pixels.
#[derive(Clone, Copy, Debug)]
struct Look {
    size: Vec2,
    zoom: f32,
    theme: ThemeChoice,
    language: Language,
}

const DAY: Look =
    Look { size: USUAL, zoom: 1.0, theme: ThemeChoice::Light, language: Language::English };
const NIGHT: Look = Look { theme: ThemeChoice::Dark, ..DAY };
const RUSSIAN: Look = Look { language: Language::Russian, ..DAY };
const RUSSIAN_NIGHT: Look = Look { language: Language::Russian, ..NIGHT };

impl User {
    /// A newcomer at Home, with no animation.
    fn looking(look: Look) -> Self {
        let mut user = Self::welcomed(Rc::new(tempfile::tempdir().unwrap()));
        let settings = user.app().storage.settings_mut();
        (settings.motion, settings.theme, settings.language) =
            (false, look.theme, Some(look.language));
        // The harness counts its size in points, so a smaller window stands for a larger interface.
        user.harness.set_size((look.size / look.zoom).round());
        user.settle();
        user
    }

    fn open(&mut self, name: &str) -> &mut Self {
        let entry = crate::library::named(self.tab().kind(), name).unwrap();
        self.app().files.open_bundled(entry);
        self.settle();
        self
    }

    /// Stops the clock at a time that does not depend on how many frames the jobs have taken.
    fn at_time(&mut self, seconds: u32) -> &mut Self {
        self.harness.input_mut().focused = false;
        self.step();
        self.app().tabs.front_mut().set_seconds(seconds);
        self.settle();
        self
    }

    /// In the builder, once the toasts of two added puzzles have gone.
    fn with_two_collected(&mut self) -> &mut Self {
        self.keys("^!B ^2 ^!B").wait(15.0);
        self.keys("^B")
    }

    /// Part way through a game, with marks, colours and a trial.
    fn in_a_game(&mut self) -> &mut Self {
        self.open(RIVERSIDE).keys("F3 S 1 Escape Right Right Right X Right Right Right X X T");
        self.keys("Down Down Down Left Left 2 Down 3 Down 1 Right")
    }

    #[track_caller]
    fn looks_like(&mut self, name: &str) {
        self.harness.input_mut().events.push(Event::PointerGone);
        self.wait(0.6);
        self.settle();
        // Machines differ in the last bit of a sine, which moves an edge by a shade.
        self.harness
            .snapshot_options(name, &SnapshotOptions::new().threshold(3.0).max_failed_pixels(40));
    }
}

/// Makes a test for each picture: its name, its look, and the way to its screen.
macro_rules! snapshots {
    ($($name:ident, $look:expr, $way:expr;)*) => {$(
        #[test]
        fn $name() {
            let way: fn(&mut User) -> &mut User = $way;
            way(&mut User::looking($look)).looks_like(stringify!($name));
        }
    )*};
}

snapshots! {
    home_first_start, DAY, |user| user;
    home_under_way, RUSSIAN_NIGHT, |user| user.keys("F3 S 4").at_time(65).in_a_game().at_time(372).keys("^L");
    home_narrow, Look { size: NARROW, ..RUSSIAN }, |user| user;
    home_asteroids, Look { size: SMALL, ..DAY }, |user| user.keys("^3");
    home_gravity_bomb, NIGHT, |user| user.keys("^2");
    play_hint, DAY, |user| user.in_a_game().keys("!T").keys(&["H"; 4 * 6 + 3].join(" ")).at_time(372);
    play_trial_menu, RUSSIAN_NIGHT, |user| user.in_a_game().at_time(372).click("Ещё");
    play_narrow, Look { size: NARROW, ..DAY }, |user| user.in_a_game().keys("Y 3 Up 3").at_time(460);
    play_narrow_zoomed, Look { size: NARROW, zoom: 1.5, ..RUSSIAN }, |user| user.open("one-park").keys("F3 H H H");
    play_mistake, Look { size: SMALL, ..NIGHT }, |user| user.open("one-park").keys("F3 Right 1 K K K").at_time(9);
    finish, NIGHT, |user| user.open(RIVERSIDE).keys("F3 S 4").at_time(522);
    finish_narrow, Look { size: NARROW, ..RUSSIAN }, |user| user.open("one-park").keys("F3 S 4").at_time(95);
    edit, DAY, |user| user.open(RIVERSIDE).keys("F4").click("Show the cells that the clues force").click("Clue right of row 2").keys("Delete");
    edit_tools, Look { size: SMALL, ..RUSSIAN_NIGHT }, |user| user.open(RIVERSIDE).keys("F4").click("Инструменты");
    edit_narrow, Look { size: NARROW, ..RUSSIAN }, |user| user.open("crossroads").keys("F4 Right");
    watch, DAY, |user| user.open("central-station").keys("F5").at_key_step();
    nine_moves, DAY, |user| user.open("nine-moves").keys("F5 Home Right Right");
    what_if, RUSSIAN_NIGHT, |user| user.open("blind-corner").keys("F5").at_key_step();
    code_zoomed, Look { size: SMALL, zoom: 1.5, ..RUSSIAN }, |user| user.keys("^2 F5 Home Right C");
    watch_list, Look { size: LARGE, zoom: 1.5, ..RUSSIAN_NIGHT }, |user| user.open(RIVERSIDE).keys("F5 Home Right Right Right").click("Все шаги");
    watch_narrow, Look { size: NARROW, ..DAY }, |user| user.open(RIVERSIDE).keys("F5 Home Right Right Right");
    gravity_bomb, DAY, |user| user.keys("^2 F5").click("Counting").keys("Home").keys(&["Right"; 11].join(" "));
    asteroids_code, RUSSIAN, |user| user.keys("^3 F5 Home Right Right Right C");
    menu_formats, DAY, |user| user.open("one-park").menu(&["Clipboard", "Copy as"]);
    command_list, RUSSIAN_NIGHT, |user| user.open(RIVERSIDE).keys("F3 ^K");
    new_puzzle_list, DAY, |user| user.keys("^N Escape ^N").click("Grade");
    calendar, RUSSIAN, |user| user.keys("^D");
    export, NIGHT, |user| user.open(RIVERSIDE).keys("^P");
    share, RUSSIAN_NIGHT, |user| user.open("one-park").keys("^!L");
    help, Look { size: SMALL, ..DAY }, |user| user.keys("F1");
    course, DAY, |user| user.keys("F6");
    collection, Look { size: NARROW, ..RUSSIAN }, |user| user.with_two_collected().fill("Новый раздел", "Блоки").keys("Tab");
    presenter_problem, RUSSIAN, |user| user.keys("^2 F11");
    presenter, NIGHT, |user| user.keys("^3 F11 PageDown PageDown");
}

// `scripts/test` installs Python only on Linux.
#[cfg(target_os = "linux")]
snapshots! {
    own_stack, DAY, |user| user.keys("^3 ^E").paste(workbench::ONE_CHECK).keys("F5");
    own_board, RUSSIAN_NIGHT, |user| user.keys("^2 ^E").paste(workbench::SHARED_ROWS).keys("F5");
    own_counts, DAY, |user| user.keys("^2 ^E").paste(workbench::ONE_ROW).keys("F5");
    own_narrow, Look { size: NARROW, ..RUSSIAN }, |user| user.keys("^3 ^E").paste(workbench::ONE_CHECK).keys("F5");
    own_zoomed, Look { size: SMALL, zoom: 1.5, ..DAY }, |user| user.keys("^2 ^E").paste(workbench::SHARED_ROWS).keys("F5 Home Right Right");
    own_presenter, NIGHT, |user| user.keys("^3 ^E").paste(workbench::ONE_CHECK).keys("F11");
}

fn texts(shape: &Shape, found: &mut Vec<(String, Rect)>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| texts(shape, found)),
        Shape::Text(text) if !text.galley.is_empty() => {
            found.push((text.galley.text().into(), text.visual_bounding_rect()))
        }
        _ => {}
    }
}

impl User {
    /// Whether the last frame has drawn this very text, on the board or anywhere else.
    #[cfg(target_os = "linux")]
    pub(super) fn has_drawn(&self, text: &str) -> bool {
        let mut found = Vec::new();
        self.harness.output().shapes.iter().for_each(|it| texts(&it.shape, &mut found));
        found.iter().any(|it| it.0 == text)
    }

    /// The texts that are cut at their sides, and the controls that are cut or lie on one another.
    fn flaws(&self) -> Vec<String> {
        let (mut flaws, window) = (Vec::new(), self.harness.ctx.content_rect());
        for shape in &self.harness.output().shapes {
            let (mut found, clip) = (Vec::new(), shape.clip_rect.intersect(window).expand(1.0));
            texts(&shape.shape, &mut found);
            found.retain(|(_, rect)| {
                clip.intersects(*rect) && (rect.left() < clip.left() || rect.right() > clip.right())
            });
            flaws.extend(found.into_iter().map(|(words, _)| format!("“{words}” is cut")));
        }
        let roles = [
            Role::Button,
            Role::Tab,
            Role::RadioButton,
            Role::CheckBox,
            Role::Slider,
            Role::ComboBox,
        ];
        let controls = self.harness.query_all_by(|node| roles.contains(&node.role()));
        let ctx = &self.harness.ctx;
        let names: std::collections::HashMap<_, _> = controls
            .map(|it| (it.accesskit_node().locate().0, it.accesskit_node().label()))
            .collect();
        let widgets = ctx.viewport(|it| {
            Vec::from_iter(it.prev_pass.widgets.layers().flat_map(|(_, all)| all).copied())
        });
        let named =
            widgets.iter().filter_map(|it| Some((names.get(&it.id.accesskit_id())?.clone()?, it)));
        let shown = Vec::from_iter(named.filter(|(_, it)| it.interact_rect.is_positive()));
        for (index, (name, control)) in shown.iter().enumerate() {
            if control.interact_rect.intersect(window).width() < control.rect.width() - 1.0 {
                flaws.push(format!("the control “{name}” is cut"));
            }
            let beside =
                shown[..index].iter().filter(|(_, other)| other.layer_id == control.layer_id);
            let under = beside.filter(|(_, other)| {
                other.interact_rect.shrink(1.0).intersect(control.interact_rect).size().min_elem()
                    > 0.0
            });
            flaws.extend(under.map(|(other, _)| format!("“{name}” lies on “{other}”")));
        }
        flaws
    }
}

fn assert_no_flaws(size: Vec2) {
    let grid = [
        "",
        "F2",
        "F5 Home Right Right",
        "End",
        "F3",
        "Right 1 T H H H",
        "Escape K K K",
        "Escape W",
        "Escape L Down",
        "Escape ^Z S 4",
        "F4",
        "R",
        "^K",
        "Escape F10",
    ];
    let others = ["", "F2", "F5 Home Right Right", "C", "C F3", "H K", "F4", "^E", "F5", "^E"];
    let dialogs = ["^N", "^P", "^!L", "^T", "F1", "^D", "^!B ^B", "F6", "^3 ^J"]
        .map(|keys| format!("Escape {keys}"));
    let mut flaws = Vec::new();
    for (zoom, language) in
        [1.0, 1.5].into_iter().flat_map(|zoom| Language::ALL.map(|it| (zoom, it)))
    {
        let mut user = User::looking(Look { size, zoom, language, ..DAY });
        let of_tabs =
            ["^2", "^3"].into_iter().flat_map(|tab| others.map(|keys| format!("{tab} {keys}")));
        for keys in grid
            .map(|keys| format!("^1 {keys}"))
            .into_iter()
            .chain(dialogs.clone())
            .chain(["Escape".into()])
            .chain(of_tabs)
        {
            let found = user.keys(keys.trim()).flaws();
            flaws.extend(found.into_iter().map(|flaw| format!("{flaw} after {keys} at {zoom}")));
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn nothing_is_clipped_in_a_narrow_window() {
    assert_no_flaws(NARROW);
}

#[test]
fn nothing_is_clipped_in_a_small_window() {
    assert_no_flaws(SMALL);
}

#[test]
fn nothing_is_clipped_in_a_large_window() {
    assert_no_flaws(LARGE);
}

#[test]
fn a_screen_that_is_left_alone_asks_for_no_frame() {
    let mut user = User::welcomed(Rc::new(tempfile::tempdir().unwrap()));
    for keys in
        ["^1", "F5 Home Right", "F3 H", "S 4", "F4", "^2", "F5 Home Right C", "^3", "F3", "^K"]
    {
        user.keys(keys).wait(3.0);
        user.settle();
        let delay = user.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert!(delay.as_secs() > 3600, "after {keys}: {:?}", user.harness.ctx.repaint_causes());
    }
}
