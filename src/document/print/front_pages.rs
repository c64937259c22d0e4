//! What a booklet has between its cover and its puzzles: the introduction, the contents and the
//! rules.

use super::{GAP, INK, PrintJob, SMALL_PRINT, block, grouped, in_ranges};
use crate::contract::Puzzle;
use crate::engine::{Message, Problem, Random, msg};
use crate::export::{Flow, Pdf, ProseStyle, cancelled, stacked};
use crate::scene::{Align, Illustrated, PrintRoom, Scene, Stroke, pos2, vec2};

const PROSE: ProseStyle = ProseStyle::regular(11.0, INK.text);
const EXAMPLE_WIDTH: f32 = 116.0;
const EXAMPLE_ATTEMPTS: usize = 100;
/// The usual height of a rule's example, and the smaller ones that may save a page.
const EXAMPLE_HEIGHTS: [f32; 4] = [116.0, 104.0, 92.0, 82.0];

/// A rule as it is printed: its words, and a small puzzle with its solution.
struct ShownRule {
    title: String,
    words: String,
    used_in: String,
    example: Box<dyn Puzzle>,
    solved: Box<dyn Illustrated>,
}

impl PrintJob<'_> {
    /// `authors` are those whom the cover had no room for.
    pub(super) fn add_front_pages(&self, pdf: &mut Pdf, authors: &[&str]) -> Result<(), Problem> {
        let rules = if self.rendering.rules { self.shown_rules()? } else { Vec::new() };
        let add = |pdf: &mut Pdf, height: f32| {
            let mut flow = Flow::new(pdf);
            self.add_prose(&mut flow, msg!("print-introduction"), &self.front.introduction);
            self.add_contents(&mut flow);
            self.add_prose(&mut flow, msg!("print-authors"), &authors.join(", "));
            self.add_rules(&mut flow, &rules, height);
        };
        let height = EXAMPLE_HEIGHTS.into_iter().min_by_key(|&height| {
            let mut proof = Pdf::new(self.rendering.paper, 0);
            add(&mut proof, height);
            proof.page_count()
        });
        add(pdf, height.unwrap_or(EXAMPLE_HEIGHTS[0]));
        Ok(())
    }

    /// Adds a heading and each line of `text` as a paragraph, unless there is no text.
    fn add_prose(&self, flow: &mut Flow, heading: Message, text: &str) {
        let width = flow.width();
        let mut heading = Some(self.spaced_heading(heading, width));
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let gap = if heading.is_some() { 1.5 * GAP } else { GAP / 2.0 };
            let pieces = PROSE.wrap(line, width, usize::MAX).pieces(width);
            flow.add_headed(gap, heading.take().unwrap_or_default(), pieces);
        }
    }

    /// Adds a line for each section that has a heading, with the numbers of its puzzles.
    fn add_contents(&self, flow: &mut Flow) {
        let width = flow.width();
        let headed = self.sections().into_iter().filter(|it| it[0].document.begins_section());
        let lines = Vec::from_iter(headed.map(|items| {
            let numbers = Vec::from_iter(items.iter().map(|item| item.number.unwrap_or(1)));
            let numbers = self.say(msg!("print-number", number = in_ranges(&numbers)));
            let mut line = block(PROSE, &items[0].document.section, width - 7.0 * GAP, 2);
            line.stamp(PROSE.wrap(&numbers, width, 1).piece(width, Align::Max), pos2(0.0, 0.0));
            let under = line.size.y + 2.0;
            line.line([0.0, width].map(|x| pos2(x, under)), Stroke::new(0.3, INK.city.low));
            line.size.y = under + 2.0;
            line
        }));
        if !lines.is_empty() {
            flow.add_headed(1.5 * GAP, self.spaced_heading(msg!("print-sections"), width), lines);
        }
    }

    /// Each rule that some puzzle uses.
    fn shown_rules(&self) -> Result<Vec<ShownRule>, Problem> {
        let uses = (1..).zip(self.items).flat_map(|(number, item)| {
            let rules = item.document.puzzle.as_dyn().printed_rules();
            rules.into_iter().map(move |rule| (rule, number))
        });
        let mut shown = Vec::new();
        for (rule, numbers) in grouped(uses) {
            let user = self.items[numbers[0] - 1].document.puzzle.as_dyn();
            let example = self.unlike_any_puzzle(user.rule_example(rule.name, self.control)?)?;
            let solved = example.trace(0, self.control).map_err(cancelled)?;
            let used_in =
                msg!("print-used-in", count = numbers.len(), numbers = in_ranges(&numbers));
            let used_in =
                if numbers.len() < self.items.len() { self.say(used_in) } else { String::new() };
            let [title, words] = [rule.title, rule.words].map(|it| self.say(it));
            shown.push(ShownRule { title, words, used_in, example, solved });
        }
        Ok(shown)
    }

    /// The example, or another like it if its solution would give away a puzzle of the booklet.
    fn unlike_any_puzzle(&self, mut example: Box<dyn Puzzle>) -> Result<Box<dyn Puzzle>, Problem> {
        let printed =
            Vec::from_iter(self.items.iter().map(|it| it.document.puzzle.as_dyn().likeness()));
        let mut random = Random::new(0);
        for leeway in 0..EXAMPLE_ATTEMPTS {
            if !printed.contains(&example.likeness()) {
                break;
            }
            example = example.similar_task(leeway, &mut random, self.control)?;
        }
        Ok(example)
    }

    /// Adds the rules, with examples of this `height`. The last two stay together, so that no page
    /// holds only the end of the rules.
    fn add_rules(&self, flow: &mut Flow, rules: &[ShownRule], height: f32) {
        let (width, gap) = (flow.width(), height / EXAMPLE_HEIGHTS[0] * 1.5 * GAP);
        let mut rows = Vec::from_iter(rules.iter().map(|rule| rule.row(height, width)));
        let last_two = rows.split_off(rows.len().saturating_sub(2));
        rows.extend((!last_two.is_empty()).then(|| stacked(last_two, gap, Align::Min)));
        let (heading, mut rows) = (self.heading(msg!("print-rules"), width), rows.into_iter());
        let Some(first) = rows.next() else { return };
        flow.add(1.5 * GAP, stacked([heading.clone(), first], GAP, Align::Min));
        flow.running_head = Some(heading);
        rows.for_each(|row| flow.add(gap, row));
    }

    fn spaced_heading(&self, words: Message, width: f32) -> Scene {
        let mut heading = self.heading(words, width);
        heading.size.y += GAP / 2.0;
        heading
    }
}

impl ShownRule {
    /// The words, then the example and an arrow to its solution, each within this `height`.
    fn row(&self, height: f32, page_width: f32) -> Scene {
        let room =
            PrintRoom { size: vec2(EXAMPLE_WIDTH, height), least_text: SMALL_PRINT, cell: 26.0 };
        let width = page_width - 2.0 * EXAMPLE_WIDTH - 3.0 * GAP;
        let words = [
            block(ProseStyle::bold(12.0, INK.text), &self.title, width, 1),
            block(ProseStyle::regular(10.0, INK.text), &self.words, width, 20),
            block(ProseStyle::regular(9.0, INK.muted), &self.used_in, width, 2),
        ];
        let mut row = stacked(words, 2.0, Align::Min);
        let (puzzle, result) = (self.example.printed(room), self.solved.printed_result(room));
        let (right, middle) = (width + GAP + EXAMPLE_WIDTH, puzzle.size.y / 2.0);
        let [from, to] = [right + 2.0, right + GAP + 8.0].map(|x| pos2(x, middle));
        row.arrow(from, to, Stroke::new(1.2, INK.text), false);
        let left = right - puzzle.size.x;
        row.stamp(puzzle, pos2(left, 0.0));
        row.stamp(result, pos2(right + 2.0 * GAP, 0.0));
        row
    }
}
