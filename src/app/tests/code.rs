use super::*;

#[test]
fn the_program_is_stepped_by_event_or_by_line_in_each_language_and_copied() {
    let mut user = User::new();
    user.paste("[5, 10, -15]").keys("F5 Home C Right Right Right");
    user.sees("Current line: stack.pop()").sees("i = 2").sees("stack[0:1] = [5]");
    user.sees("Pushes: 2").sees("Pops: 1").sees("Comparisons: 5");
    user.click("Java").keys("L Right").sees("Current line: i--;").sees("i = 1").sees("Step 4 of");
    user.keys("Left Left")
        .sees("Current line: } else if (stack.peek() + a[i] == 0)")
        .sees("Pops: 0");
    user.keys("End Right Right Right Right").sees("Current line: out[k] = stack.pop();");
    user.click("Copy the program");
    assert!(user.clipboard.starts_with("import java") && !user.clipboard.contains('@'));
    assert!(!user.keys("C").shows("Current line"));
    user.restarted().keys("F5 Home C").sees("Current line: public int[] asteroidCollision");
}

#[test]
fn a_long_run_goes_to_an_asteroid_and_its_whole_stack_can_be_read() {
    let mut user = User::new();
    user.paste(&format!("{:?}", Vec::from_iter(1..=5000))).keys("F5 Home C ^G");
    user.send(Event::Text("3999".into())).keys("Enter").sees("Step 4000 of").sees("3999, 4000]");
    let slider = user.find("Scroll through stack").rect().left_center();
    user.harness.hover_at(slider);
    user.harness.drag_at(slider);
    user.harness.drop_at(slider);
    user.settle();
    user.sees("stack[0:");
}

#[test]
fn each_method_has_a_page_on_which_it_beats_the_naive_way() {
    let mut user = User::new();
    user.keys("^3 F5").click("Why it works").sees("Method: Stack").sees("fewer than 2n steps");
    for kind in ["^2", "^3"] {
        let puzzle = user.keys("Escape").keys(kind).tab().document().puzzle.clone();
        for method in puzzle.as_dyn().methods() {
            let largest = *method.analysis.unwrap()().measurements.last().unwrap();
            assert!(0 < largest.method && largest.method < largest.other, "{largest:?}");
            user.keys("F1").click(&format!("Method: {}", crate::engine::msg!(method.label)));
            user.sees(&format!("is {} and", largest.method)).keys("Escape");
        }
    }
}

#[test]
fn the_presenter_view_follows_a_clicker_and_hides_what_comes_later() {
    let mut user = User::new();
    user.harness.set_size(vec2(1024.0, 768.0));
    user.paste("[5, 10, -5, -15]").keys("F3 F11 F5 C").wait(3.0);
    user.sees("Which survive?").keys("PageDown PageDown PageDown PageUp").sees("Step 2");
    user.sees("Current line: stack.append(a[i])");
    assert!(["survives", "6 steps", "Drop"].iter().all(|later| !user.shows(later)));
    assert!(!user.keys("L PageDown").sees("the next line").shows("Step 3"));
    assert!(!user.keys("^1 PageDown").sees("Step 1").shows("One solution"));
    user.keys("Escape").sees("One solution");
    assert!(!user.keys("Space F11 Escape").tab().replay.as_ref().unwrap().playback().is_playing());
    assert_eq!(user.harness.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_low_projector_shows_the_first_array_whole() {
    let mut user = User::new();
    // The harness counts in points, and the presenter zooms 1366×768 by a quarter.
    user.harness.set_size(vec2(1093.0, 614.0));
    user.paste("[5, 10, -5]").keys("F5 Home C F11").wait(1.0);
    let bottom = user.harness.ctx.content_rect().bottom();
    assert!(user.harness.get_by_label_contains("a[0:3]").rect().bottom() <= bottom);
}

#[test]
fn a_bundled_title_is_edited_in_the_language_of_the_window() {
    let mut user = User::new();
    user.app().storage.settings_mut().language = Some(Language::Russian);
    user.keys("^3 F4").click("Название и автор").sees_in("Название", "Пояс астероидов");
    assert!(!user.tab().is_unsaved());
    assert_eq!(user.fill("Название", "Пояс").tab().document().title, "Пояс");
}
