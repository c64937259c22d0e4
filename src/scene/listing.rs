//! A method's pseudo-code, with the current line lit.

use super::{Align, Rect, Scene, Stage, Text, pos2, vec2};
use crate::engine::Message;

const MARGIN: f32 = 20.0;
/// A generous mean width of a letter, as a share of the text's size.
const LETTER: f32 = 0.56;

impl Scene {
    /// The lines of the message, indented as in the catalogue, as wide as the stage.
    pub(crate) fn listing(code: &Message, current: Option<usize>, stage: &Stage) -> Self {
        let (code, palette) = (stage.language.say(code), stage.palette);
        let longest = code.lines().map(|line| line.chars().count()).max().unwrap_or(1);
        let size = ((stage.size.x - MARGIN) / (longest as f32 * LETTER)).clamp(8.0, 13.0);
        let size = (size * 2.0).floor() / 2.0;
        let line_size = vec2(stage.size.x, (size * 1.5).round());
        let mut scene = Self::new(vec2(line_size.x, line_size.y * code.lines().count() as f32));
        for (index, line) in code.lines().enumerate() {
            let rect = Rect::from_min_size(pos2(0.0, line_size.y * index as f32), line_size);
            let (words, middle) = (line.trim_start(), rect.center().y);
            let at = pos2(MARGIN + (line.len() - words.len()) as f32 * size * LETTER / 1.4, middle);
            let mut color = palette.muted;
            if current == Some(index) {
                color = palette.text;
                scene.fill_rect(rect, 5.0, palette.lit);
                let pointer =
                    [pos2(6.0, middle - 4.5), pos2(14.0, middle), pos2(6.0, middle + 4.5)];
                scene.polygon(pointer, color);
            }
            scene.text(Text::new(words, at, size, color).aligned(Align::Min));
        }
        scene
    }
}
