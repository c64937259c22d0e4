use super::*;
use crate::puzzles::Kind;

const CONTROLS: [Role; 6] =
    [Role::Button, Role::Tab, Role::RadioButton, Role::CheckBox, Role::SpinButton, Role::Slider];

fn tab_keys() -> Vec<String> {
    (1..=Kind::ALL.len()).map(|number| format!("^{number}")).collect()
}

/// The harness also fails on a missing glyph, and on an input with no name.
#[test]
fn every_control_is_named_and_within_the_window_in_both_languages() {
    let mut user = User::new();
    for (size, language) in [vec2(800.0, 600.0), vec2(640.0, 400.0)]
        .into_iter()
        .flat_map(|size| Language::ALL.map(|it| (size, it)))
    {
        user.harness.set_size(size);
        user.app().storage.settings_mut().language = Some(language);
        for tab in &tab_keys() {
            let dialogs = [
                "^N",
                "Escape ^P",
                "Escape ^T",
                "Escape F1",
                "Escape ^J",
                "Escape ^!B ^B",
                "Enter",
                "Escape",
                "Escape ^D",
                "Escape F6",
                "Escape F11 PageDown",
                "Escape",
            ];
            for keys in ["F5 End", "F3 H H H", "F4"].into_iter().chain(dialogs) {
                // The presenter view has a zoom of its own.
                let size = user.keys(&format!("{tab} {keys}")).harness.ctx.content_rect().size();
                for control in user.harness.query_all_by(|node| CONTROLS.contains(&node.role())) {
                    let (name, rect) =
                        (control.accesskit_node().label().unwrap_or_default(), control.rect());
                    assert!(!name.is_empty(), "{control:?}");
                    assert!(
                        rect.left() >= 0.0 && rect.right() <= size.x,
                        "{name} at {rect} after {tab} {keys} in {size}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_tab_key_reaches_every_control() {
    let mut user = User::new();
    user.keys("F3");
    let name = |node: Node| node.accesskit_node().label().unwrap_or_default();
    let controls =
        user.harness.query_all_by(|node| CONTROLS.contains(&node.role()) && !node.is_disabled());
    let mut unreached: Vec<String> = controls.map(name).collect();
    assert!(unreached.len() > 20);
    for _ in 0..unreached.len() + 3 {
        let focused =
            user.keys("Tab").harness.query_all_by(|node| node.is_focused()).last().map(name);
        unreached.retain(|control| Some(control) != focused.as_ref());
    }
    assert_eq!(unreached, [""; 0]);
}

#[test]
fn a_control_that_the_tab_key_reaches_is_scrolled_into_view() {
    let mut user = User::new();
    user.harness.set_size(vec2(640.0, 300.0));
    for (keys, presses) in [("F4", 40), ("^N", 25)] {
        user.keys(keys);
        for _ in 0..presses {
            user.keys("Tab").wait(0.4);
            let ctx = &user.harness.ctx;
            let focused = ctx.memory(|memory| memory.focused());
            if let Some(control) = focused.and_then(|id| ctx.read_response(id)) {
                assert!(control.interact_rect.contains(control.rect.center()), "{control:?}");
            }
        }
    }
}

/// 800×600 at 200%.
#[test]
fn the_smallest_window_has_a_slider_a_clear_board_and_room_to_read() {
    let mut user = User::new();
    user.harness.set_size(vec2(400.0, 300.0));
    for tab in &tab_keys() {
        user.keys(&format!("{tab} F5 Home Right Right"));
        let slider = user.harness.get_by_role(Role::Slider).rect();
        assert!(slider.width() > 120.0 && !user.shows("Zoom in"), "{tab}: {slider}");
        assert!(user.find("Board").rect().height() > 150.0, "{tab}");
        let sentence = user.tab().replay.as_ref().unwrap().trace().sentence(1).to_string();
        let is_first = |words: String| !words.is_empty() && sentence.starts_with(&words);
        let said = user.harness.get_by(|node| {
            node.role() == Role::Label
                && node.value().is_some_and(|it| it.len() > 15 && is_first(it))
        });
        assert!(said.rect().top() + 100.0 < slider.top(), "{tab}: {}", said.rect());
    }
}
