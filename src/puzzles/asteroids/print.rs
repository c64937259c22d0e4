//! The row on paper, and the places for a pupil's answer.

use super::Asteroids;
use super::flight::Flight;
use super::run::signed;
use super::solve::run_stack;
use crate::contract::{KindNames, Printable, PrintedRule, Puzzle, least_hash};
use crate::engine::{Control, Language, Message, Problem, Random, Stopped, Trace, msg};
use crate::scene::{Align, Palette, PrintRoom, Rect, Scene, Stroke, Text, pos2, vec2};

const INK: &Palette = &Palette::PRINT;
/// The height of a line to write on, in points.
const WRITING_LINE: f32 = 22.0;
/// The width of a digit or a minus, in ems.
const DIGIT: f32 = 0.66;
/// How many random rows are compared to choose each variant of a task.
const ROWS_COMPARED: usize = 60;
/// The most asteroids that are laid out on paper. No page holds more.
const MOST_PRINTED: usize = 2000;
/// The most asteroids from the top of a stack that a key lists. A pupil's line holds no more.
const DEEPEST_IN_KEY: usize = 30;

/// The width of the widest value, in ems.
fn widest(values: &[i32]) -> f32 {
    values.iter().map(|value| value.to_string().len()).max().unwrap_or(1).max(2) as f32 * DIGIT
}

/// Each value in an outline, under an arrow, in as many lines as the room asks for.
pub(super) fn row(values: &[i32], room: PrintRoom) -> Scene {
    if values.len() > MOST_PRINTED {
        return Scene::new(vec2(room.size.x, f32::INFINITY));
    }
    // The room for each value, in ems.
    let pitch = vec2(widest(values) + 1.3, 3.1);
    let shape = |size: f32| {
        let per_line = ((room.size.x / (pitch.x * size)) as usize).clamp(1, values.len().max(1));
        (
            per_line,
            vec2(per_line as f32, values.len().div_ceil(per_line).max(1) as f32) * pitch * size,
        )
    };
    let mut size = (room.cell * 0.42).min(18.0).floor();
    while size > room.least_text && shape(size).1.y > room.size.y {
        size -= 1.0;
    }
    let size = size.max(room.least_text);
    let (per_line, whole) = shape(size);
    let mut scene = Scene::new(whole);
    let pen = Stroke::new(size * 0.06, INK.text);
    if values.is_empty() {
        scene.text(Text::new("[ ]", (whole / 2.0).to_pos2(), size, INK.text));
    }
    for (index, &value) in values.iter().enumerate() {
        let place = vec2((index % per_line) as f32 + 0.5, (index / per_line) as f32 + 0.58);
        let center = (place * pitch * size).to_pos2();
        let outline = Rect::from_center_size(center, vec2(pitch.x - 0.5, 1.8) * size);
        scene.outline_rect(outline, 0.9 * size, pen);
        scene.text(Text::new(signed(value), center, size, INK.text));
        let (above, reach) = (center - vec2(0.0, 1.35 * size), vec2(0.65 * size, 0.0));
        let reach = reach * value.signum() as f32;
        scene.arrow(above - reach, above + reach, Stroke::new(size * 0.1, INK.text), false);
    }
    scene
}

/// The row between two steps, if it is short enough to be taken in at a glance.
pub(super) fn short_row(values: &[i32], room: PrintRoom) -> Option<Scene> {
    let scene = row(values, PrintRoom { size: vec2(room.size.x, 0.0), ..room });
    (!values.is_empty() && scene.size.y < 7.0 * room.least_text).then_some(scene)
}

impl Asteroids {
    /// A table for the pupil's working, as a scene a line. Each asteroid has a line, with room for
    /// the stack once it is dealt with.
    fn stack_table(&self, room: PrintRoom, language: Language) -> Vec<Scene> {
        let (size, width) = (room.least_text, room.size.x);
        let divide = (widest(self.values()) + 2.0).max(7.0) * size;
        let line = |first: String, second: String, height: f32| {
            let mut scene = Scene::new(vec2(width, height));
            for (words, left, right) in [(first, 0.0, divide), (second, divide, width)] {
                let cell = Rect::from_x_y_ranges(left..=right, 0.0..=height);
                scene.outline_rect(cell, 0.0, Stroke::new(0.5, INK.border));
                let at = cell.left_center() + vec2(6.0, 0.0);
                scene.text(Text::new(words, at, size, INK.text).aligned(Align::Min));
            }
            scene
        };
        let [first, second] =
            [msg!("print-asteroid"), msg!("print-stack")].map(|it| language.say(&it));
        let mut head = line(first, second, 16.0);
        let mut lines = self.values().iter().map(|&value| line(signed(value), String::new(), 18.0));
        // The head of a table must not be left alone at the foot of a page.
        lines.next().into_iter().for_each(|first| head.stamp(first, pos2(0.0, 16.0)));
        [head].into_iter().chain(lines).collect()
    }
}

impl Printable for Asteroids {
    fn printed(&self, room: PrintRoom) -> Scene {
        row(self.values(), room)
    }

    /// The lines to write the answer on, after the stack's table if `with_working`. There are
    /// enough lines for the whole row, so that their number gives nothing away.
    fn answer_place(&self, room: PrintRoom, with_working: bool, language: Language) -> Vec<Scene> {
        let written = self.len() as f32 * (widest(self.values()) + 1.0) * 12.0;
        let lines = (0..=(written / room.size.x) as usize).map(|index| {
            let (mut scene, base) =
                (Scene::new(vec2(room.size.x, WRITING_LINE + 2.0)), WRITING_LINE);
            let mut start = 0.0;
            if index == 0 {
                let label = language.say(&msg!("print-answer"));
                start = label.chars().count() as f32 * DIGIT * room.least_text;
                let at = pos2(0.0, base - room.least_text / 2.0);
                scene.text(Text::new(label, at, room.least_text, INK.text).aligned(Align::Min));
            }
            scene.line([pos2(start, base), pos2(room.size.x, base)], Stroke::new(0.5, INK.border));
            scene
        });
        let table = with_working.then(|| self.stack_table(room, language));
        table.into_iter().flatten().chain(lines).collect()
    }

    fn has_working(&self) -> bool {
        true
    }

    fn filled_working(&self, language: Language) -> Vec<[String; 2]> {
        let values = self.values();
        let written = |stack: &[u32]| {
            let hidden = stack.len().saturating_sub(DEEPEST_IN_KEY);
            let top = stack[hidden..].iter().map(|&index| signed(values[index as usize]));
            let all = (hidden > 0).then(|| "…".into()).into_iter().chain(top);
            format!("[{}]", Vec::from_iter(all).join(", "))
        };
        // The stack that one asteroid leaves is the stack that the next one first meets.
        let mut stacks = Vec::new();
        let survivors = run_stack(values, |_, index, stack| {
            stacks.extend((index > stacks.len()).then(|| written(stack)));
        });
        stacks.push(written(&survivors));
        let head = [msg!("print-asteroid"), msg!("print-key-stack")].map(|it| language.say(&it));
        let rows = values.iter().zip(stacks).map(|(&value, stack)| [signed(value), stack]);
        [head].into_iter().chain(rows).collect()
    }

    /// A random row with as many asteroids of each direction as this one, and about as many
    /// survivors, but at least one: empty answers are all the same. Leeway allows larger sizes.
    fn similar_task(
        &self,
        leeway: usize,
        random: &mut Random,
        _: &Control,
    ) -> Result<Box<dyn Puzzle>, Problem> {
        let usual = self.largest().max(9) as usize;
        let largest = usual.saturating_add(leeway * leeway / 16).min(i32::MAX as usize);
        let make = |_| {
            self.changed(|values| {
                random.shuffle(values);
                for value in values {
                    *value = value.signum() * (1 + random.below(largest) as i32);
                }
            })
        };
        let survivors = self.solve().len();
        let rows = (0..ROWS_COMPARED).map(make);
        let nearest = rows.min_by_key(|row| match row.solve().len() {
            0 => usize::MAX,
            count => count.abs_diff(survivors),
        });
        Ok(Box::new(nearest.expect("some rows are made")))
    }

    fn key(&self, _: &Control) -> Result<String, Stopped> {
        Ok(format!("{:?}", self.solve()).replace('-', "−"))
    }

    fn key_legend(&self) -> Message {
        msg!("print-key-asteroids")
    }

    fn first_hint(&self, _: &Control) -> Result<Message, Problem> {
        Ok(Flight::of(self).sentence(0))
    }

    fn printed_rules(&self) -> Vec<PrintedRule> {
        let KindNames { name, title } = Self::names();
        vec![PrintedRule { name, title: msg!(title), words: self.rules() }]
    }

    fn rule_example(&self, _: &str, _: &Control) -> Result<Box<dyn Puzzle>, Problem> {
        Ok(Box::new(Self::new(vec![-2, 7, 3, -5])?))
    }

    fn likeness(&self) -> u64 {
        let values = || self.values().iter().map(|&value| i64::from(value));
        least_hash([Vec::from_iter(values()), values().rev().map(|value| -value).collect()])
    }
}
