//! Breaks text, which may be anything that a user typed, into lines.

use super::typeface::ShapedText;
use crate::engine::Order;
use crate::scene::{Align, Color, Pos2, Scene, Text, Weight, pos2, vec2};

/// The most characters of a text that are laid out. No page has room for more, so the rest of a
/// longer text is not even measured.
const MOST_CHARACTERS: usize = 12_000;
const LEADING: f32 = 1.3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ProseStyle {
    pub(super) size: f32,
    pub(super) weight: Weight,
    pub(super) color: Color,
    /// The distance from one line to the next, in ems.
    leading: f32,
}

#[derive(Debug)]
pub(crate) struct Paragraph {
    pub(super) style: ProseStyle,
    pub(super) lines: Vec<String>,
}

impl ProseStyle {
    pub(crate) const fn regular(size: f32, color: Color) -> Self {
        Self { size, weight: Weight::Regular, color, leading: LEADING }
    }

    pub(crate) const fn bold(size: f32, color: Color) -> Self {
        Self { size, weight: Weight::Bold, color, leading: LEADING }
    }

    /// This style with tighter line spacing, for a list that must keep to its page.
    pub(crate) const fn close_set(self) -> Self {
        Self { leading: 1.2, ..self }
    }

    pub(super) fn line_height(self) -> f32 {
        self.size * self.leading
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        ShapedText::new(text, self.weight).width * self.size
    }

    /// Wraps `text` to at most `most_lines` lines, ending in an ellipsis if it needs more.
    pub(crate) fn wrap(self, text: &str, width: f32, most_lines: usize) -> Paragraph {
        let text = printable(text);
        let mut lines = Vec::new();
        for mut rest in text.trim().lines().map(str::trim_end) {
            while lines.len() <= most_lines {
                let (line, after) = rest.split_at(self.line_end(rest, width));
                lines.push(line.trim_end().to_owned());
                rest = after.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        let overflows = lines.len() > most_lines;
        lines.truncate(most_lines);
        if overflows && let Some(last) = lines.last_mut() {
            last.truncate(self.fitting(last, width - self.width("…")));
            last.push('…');
        }
        Paragraph { style: self, lines }
    }

    /// Where the first line ends: at a space if there is one, else inside the word.
    fn line_end(self, text: &str, width: f32) -> usize {
        let fitting = self.fitting(text, width);
        if fitting == text.len() || text[fitting..].starts_with(' ') && fitting > 0 {
            return fitting;
        }
        let space = text[..fitting].rfind(' ').filter(|&space| space > 0);
        space.unwrap_or(fitting).max(text.ceil_char_boundary(1))
    }

    /// How many bytes of the text fit the width.
    fn fitting(self, text: &str, width: f32) -> usize {
        // No line holds more, and shaping all the rest for each line would take quadratic time.
        let most = (width / self.size * 8.0) as usize + 1;
        let text = &text[..text.char_indices().nth(most).map_or(text.len(), |(at, _)| at)];
        let mut glyphs = ShapedText::new(text, self.weight).glyphs;
        glyphs.order_by_key(|glyph| glyph.source);
        let mut end = 0.0;
        let over = glyphs.iter().find(|glyph| {
            end += glyph.advance * self.size;
            end > width
        });
        over.map_or(text.len(), |glyph| glyph.source)
    }
}

impl Paragraph {
    pub(crate) fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.line_height()
    }

    /// Draws the paragraph. `top` is the start, the middle or the end of its first line's upper
    /// edge, as `align` says.
    pub(super) fn write(&self, scene: &mut Scene, top: Pos2, align: Align) {
        let ProseStyle { size, weight, color, .. } = self.style;
        for (index, line) in self.lines.iter().enumerate() {
            let at = top + vec2(0.0, (index as f32 + 0.5) * self.style.line_height());
            scene.text(Text { weight, align, ..Text::new(line, at, size, color) });
        }
    }

    /// The paragraph as a scene of the given `width`, to be placed on a page.
    pub(crate) fn piece(&self, width: f32, align: Align) -> Scene {
        let mut scene = Scene::new(vec2(width, self.height()));
        self.write(&mut scene, pos2(width * align.to_factor(), 0.0), align);
        scene
    }

    /// The paragraph as scenes of a few lines each, between which a page may end. The last line is
    /// never left alone.
    pub(crate) fn pieces(&self, width: f32) -> Vec<Scene> {
        let mut parts = Vec::from_iter(self.lines.chunks(2).map(<[_]>::to_vec));
        if let [.., before, last] = &mut parts[..]
            && last.len() == 1
        {
            before.append(last);
        }
        let parts = parts.into_iter().filter(|lines| !lines.is_empty());
        parts.map(|lines| Self { lines, ..*self }.piece(width, Align::Min)).collect()
    }
}

pub(super) fn height_of(paragraphs: &[Paragraph]) -> f32 {
    paragraphs.iter().map(Paragraph::height).sum()
}

/// The text with no control character but the line feed, and cut short if it is absurdly long.
pub(super) fn printable(text: &str) -> String {
    let mut kept = text.chars().filter_map(|character| match character {
        '\n' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(' '),
        // XML forbids these two.
        '\u{fffe}' | '\u{ffff}' => None,
        _ => (!character.is_control()).then_some(character),
    });
    let mut text: String = kept.by_ref().take(MOST_CHARACTERS).collect();
    text.extend(kept.next().map(|_| '…'));
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Random;

    const STYLE: ProseStyle = ProseStyle::regular(10.0, Color::hex(0));

    #[test]
    fn lines_break_at_spaces_and_line_feeds() {
        let width = STYLE.width("один два") + 1.0;
        let lines = STYLE.wrap("один два три\r\n\r\nпять\u{7}\tа", width, 9).lines;
        assert_eq!(lines, ["один два", "три", "", "пять а"]);
        assert_eq!(STYLE.wrap(" \n", width, 9).lines, [""; 0]);
    }

    #[test]
    fn lines_fit_and_lose_no_character() {
        let alphabet: Vec<char> = "Wi ж  AV.\n塔🙂\u{306}\u{200b}שׁ".chars().collect();
        let mut random = Random::new(1);
        for _ in 0..300 {
            let text: String = (0..60).map(|_| alphabet[random.below(alphabet.len())]).collect();
            let width = 60.0 + random.below(100) as f32;
            let lines = STYLE.wrap(&text, width, 100).lines;
            // A line's last letter loses its kerning against the next.
            assert!(lines.iter().all(|line| STYLE.width(line) <= width + 2.0), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }

    #[test]
    fn too_long_a_text_ends_in_an_ellipsis() {
        let lines = STYLE.wrap(&"W".repeat(1_000_000), 100.0, 2).lines;
        assert!(lines.len() == 2 && lines[1].ends_with("W…") && STYLE.width(&lines[1]) <= 101.0);
    }
}
