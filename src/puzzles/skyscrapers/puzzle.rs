//! What the shell asks of this kind.

use super::formats::features;
use super::model::{Skyscrapers, Variant};
use super::picture::{Picture, thumbnail};
use super::play::{PlayerCell, PlayerGrid};
use super::report;
use super::rules::{Grade, grade_within};
use super::search::Search;
use super::setting::{Request, generate_batch};
use crate::contract::{Feature, KindNames, Method, Puzzle, Report, Soundness};
use crate::engine::{Control, Message, PlayerSheet, Problem, Progress, Stopped, msg};
use crate::scene::{Illustrated, Scene, Stage, Vec2};

/// In dead ends and not in seconds, so that a text is read alike on every machine.
const SOUNDNESS_EFFORT: u64 = 3000;

/// The index of the beginner's method among the methods.
const NINE_MOVES: usize = 1;

impl Puzzle for Skyscrapers {
    fn names() -> KindNames {
        KindNames { name: "skyscrapers", title: "kind-skyscrapers" }
    }

    fn report(&self, analyse: bool, control: &Control) -> Box<dyn Report> {
        report::of(self, analyse, control)
    }

    fn soundness(&self) -> Option<Soundness> {
        let searched = Search::new(self).attempt(2, SOUNDNESS_EFFORT, &Control::default()).ok()?;
        Some(match (searched.solutions.len(), searched.finished) {
            (0, true) => Soundness::NoSolution,
            (0, false) => Soundness::Unknown,
            (1, true) => Soundness::OneSolution,
            _ => Soundness::Solvable,
        })
    }

    fn features(&self) -> Vec<Feature> {
        features::of(self)
    }

    fn methods(&self) -> &'static [Method] {
        &[
            Method { name: "rules", label: "sky-method-rules", analysis: None },
            Method { name: "nine-moves", label: "sky-method-nine-moves", analysis: None },
        ]
    }

    fn own_method(&self) -> Option<usize> {
        self.is_nine_moves_example().then_some(NINE_MOVES)
    }

    fn trace(&self, method: usize, control: &Control) -> Result<Box<dyn Illustrated>, Stopped> {
        Ok(Box::new(match method {
            NINE_MOVES => self.explain_by_nine_moves(control)?,
            _ => self.explain(control)?,
        }))
    }

    fn scene(&self, stage: &Stage) -> Scene {
        Picture::new(self).flat(stage)
    }

    fn thumbnail(&self, progress: &Progress, stage: &Stage) -> Scene {
        thumbnail(self, progress, stage)
    }

    fn picture_size(&self) -> Vec2 {
        let side = (f32::from(self.size()) * 56.0 + 200.0).min(960.0);
        // The sky of a small grid must be as wide as an animation's caption.
        Vec2::new(side.max(560.0), side)
    }

    fn dimensions(&self) -> Message {
        msg!("dimensions-grid", rows = self.size(), columns = self.size())
    }

    fn summary(&self) -> Message {
        self.described("sky-summary")
    }

    fn rules(&self) -> Message {
        self.described("sky-rules")
    }

    fn slots(&self) -> usize {
        PlayerGrid::slots(self.size())
    }

    fn filled(&self, sheet: &PlayerSheet) -> Option<[usize; 2]> {
        let player = PlayerGrid { puzzle: self, sheet };
        let open = self.cells().filter(|&cell| self.given(cell).is_none());
        Some([open.clone().filter(|&cell| player.value(cell).is_some()).count(), open.count()])
    }

    fn entries_since(&self, earlier: &PlayerSheet, sheet: &PlayerSheet) -> usize {
        let player = PlayerGrid { puzzle: self, sheet };
        self.cells().filter(|&cell| player.is_entered_since(earlier, cell)).count()
    }

    fn is_won_by(&self, sheet: &PlayerSheet) -> Option<bool> {
        Some(PlayerGrid { puzzle: self, sheet }.is_solved())
    }

    fn grade_title(&self, name: &str) -> Option<Message> {
        Grade::ALL.into_iter().find(|grade| grade.name() == name).map(Grade::title)
    }

    fn grade_rank(&self, name: &str) -> Option<usize> {
        Grade::ALL.into_iter().position(|grade| grade.name() == name)
    }

    fn grade(&self, control: &Control) -> Result<Option<&'static str>, Stopped> {
        Ok(self.sure_grade(control)?.map(Grade::name))
    }

    fn size_class(&self) -> Option<String> {
        Some(format!("{0}×{0}", self.size()))
    }

    fn another(&self, seed: u64, control: &Control) -> Result<Self, Problem> {
        let mut request = Request::like(self, self.sure_grade(control)?.unwrap_or(Grade::Easy));
        request.size = self.size().max(Request::MIN_SIZE);
        request.heights = request.size - self.parks();
        Ok(generate_batch(request, seed, 1, 0, control)?.swap_remove(0))
    }
}

impl Skyscrapers {
    /// A player's sheet with a solution entered, if there is one.
    pub(crate) fn solved_sheet(&self) -> Option<PlayerSheet> {
        let solution = self.solve(&Control::default()).ok()?.solution()?.clone();
        let (blank, mut sheet) = (PlayerSheet::default(), PlayerSheet::default());
        let entered = |cell| PlayerCell { entry: Some(solution[cell]), ..PlayerCell::default() };
        let player = PlayerGrid { puzzle: self, sheet: &blank };
        sheet.set_all(self.cells().map(|cell| player.write(cell, entered(cell))).collect());
        Some(sheet)
    }

    /// `None` unless a short search shows that it has one solution.
    fn sure_grade(&self, control: &Control) -> Result<Option<Grade>, Stopped> {
        if self.soundness() != Some(Soundness::OneSolution) {
            return Ok(None);
        }
        Ok(grade_within(self, Grade::Expert, control)?.or(Some(Grade::Master)))
    }

    fn described(&self, id: &'static str) -> Message {
        let mut message =
            msg!(id, size = self.size(), heights = self.heights(), parks = self.parks());
        let flag = |&variant: &Variant| (variant.name(), self.variants().contains(variant).into());
        message.arguments.extend(Variant::ALL.iter().map(flag));
        message
    }
}

#[test]
fn the_summary_and_the_rules_mention_every_variant_in_both_languages() {
    use crate::engine::Language;
    let plain = Skyscrapers::new(4, 4).unwrap();
    for &variant in Variant::ALL {
        let request = Request::new(4, Grade::Easy).with_variants([variant]);
        let varied = super::generate(request, 1, &Control::default()).unwrap();
        for language in Language::ALL {
            assert_ne!(language.say(&varied.summary()), language.say(&plain.summary()));
            assert_ne!(language.say(&varied.rules()), language.say(&plain.rules()));
        }
    }
}
