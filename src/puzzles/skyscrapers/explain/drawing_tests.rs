//! What the board shows of a step's reason.

use super::tests::{explained, generated};
use super::{Hint, Step};
use crate::engine::{Control, Language, Moment, StatementKind};
use crate::scene::{Palette, Scene, Shape, Stage, vec2};
use crate::skyscrapers::model::{Clue, Side, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::Grade;

fn window() -> Stage {
    Stage::new(vec2(940.0, 672.0), &Palette::LIGHT, Language::English)
}

fn hard_puzzles() -> impl Iterator<Item = Skyscrapers> {
    let kinds = (0..6).flat_map(|variant| [(variant, Grade::Expert), (variant, Grade::Master)]);
    kinds.filter_map(|(variant, grade)| generated(6, variant as u8 % 2, variant, grade))
}

fn listed_candidates(picture: &Picture) -> usize {
    picture
        .puzzle
        .cells()
        .map(|cell| (picture.cells[cell].marks | picture.cells[cell].struck).len())
        .sum()
}

#[test]
fn a_first_hint_shows_only_the_candidate_that_it_strikes() {
    let mut puzzle = Skyscrapers::new(4, 4).unwrap();
    puzzle.set_clue(Clue::new(Side::Left, 1), 2).unwrap();
    let Ok(Hint::Step(step)) = puzzle.hint(&[], &[], &Control::default()) else { panic!() };
    let mut picture = step.picture(&puzzle, 1.0);
    assert_eq!(listed_candidates(&picture), 1);
    picture.list_all_candidates();
    assert_eq!(listed_candidates(&picture), 64);
}

#[test]
fn a_step_in_one_line_lists_that_line_and_no_other() {
    for puzzle in hard_puzzles() {
        for step in explained(&puzzle).steps().iter().filter(|step| step.rule() == "line") {
            let picture = step.picture(&puzzle, 1.0);
            for cell in puzzle.cells().filter(|&cell| step.before.placed(cell).is_none()) {
                let (look, is_in_line) = (
                    picture.cells[cell],
                    step.before.houses_through(cell).contains(step.houses()[0]),
                );
                assert_eq!(look.marks | look.struck == step.before.candidates(cell), is_in_line);
            }
        }
    }
}

#[test]
fn a_what_if_or_a_chain_is_drawn_whole_with_the_numbers_of_its_list() {
    let mut rules = Vec::new();
    for puzzle in hard_puzzles() {
        let run = explained(&puzzle);
        for (index, step) in run.steps().iter().enumerate() {
            let [supposition, consequences @ .., _] = step.proof() else { continue };
            rules.push(step.rule());
            let kinds = Vec::from_iter(step.statements().into_iter().map(|it| it.kind));
            let numbered = (1..=consequences.len()).map(StatementKind::Consequence);
            let listed = Vec::from_iter([StatementKind::Supposition].into_iter().chain(numbered));
            assert!(kinds.starts_with(&listed) && kinds.contains(&StatementKind::Breach));
            assert_eq!(kinds.last(), Some(&StatementKind::Conclusion));

            let picture = step.picture(&puzzle, 1.0);
            assert!(listed.iter().all(|&kind| picture.labels.iter().any(|it| it.1 == kind)));
            for &(cell, value) in consequences.iter().chain([supposition]).flat_map(Step::placed) {
                assert!(picture.cells[cell].supposed && picture.cells[cell].value == Some(value));
            }
            let has_broken_cell = puzzle.cells().any(|cell| picture.cells[cell].broken);
            assert!(has_broken_cell || !picture.broken_houses.is_empty());

            let walk = run.unfolded(index).unwrap();
            let labels = |steps| walk.picture(Moment::after(steps)).labels.len();
            assert!(labels(1) == 1 && labels(step.proof().len()) == picture.labels.len());
        }
    }
    assert!(rules.contains(&"chain") && rules.contains(&"what-if"));
}

#[test]
fn no_arrow_crosses_a_digit() {
    let mut points = 0;
    for puzzle in hard_puzzles() {
        for step in explained(&puzzle).steps() {
            let mut picture = step.picture(&puzzle, 1.0);
            let Scene { shapes, .. } = picture.flat(&window());
            picture.arrows.clear();
            let (board, arrows) = shapes.split_at(picture.flat(&window()).shapes.len());
            for arrow in arrows {
                let Shape::Line { points: line, .. } = arrow else { continue };
                let crosses = |shape: &Shape| match shape {
                    Shape::Text(text) => line.iter().any(|&it| text.bounds().contains(it)),
                    _ => false,
                };
                assert!(!board.iter().any(crosses), "{}", step.sentence());
                points += line.len();
            }
        }
    }
    assert!(points > 1000);
}
