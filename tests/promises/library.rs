//! The library as the docs of a release have shown it. The examples of `docs/library.md` run as
//! doctests; when one of them changes, its released form moves here.

use gridfall::skyscrapers::{Grade, Verdict};
use gridfall::{AnyPuzzle, Control, Document, Language};

#[test]
fn a_game_id_is_read_solved_and_explained() -> Result<(), Box<dyn std::error::Error>> {
    let document = Document::from_bytes(b"4:2//2//1/////3/2///2/2/3,d2k", None)?;
    let AnyPuzzle::Skyscrapers(puzzle) = document.puzzle else { unreachable!() };
    assert!(matches!(puzzle.solve(&Control::default())?, Verdict::Unique(_)));

    let explanation = puzzle.explain(&Control::default())?;
    assert_eq!(explanation.grade(), Some(Grade::Easy));
    assert!(explanation.steps().iter().any(|step| step.rule() == "edge"));
    for step in explanation.steps() {
        assert!(Language::Russian.say(&step.sentence()).contains(|it| ('а'..='я').contains(&it)));
    }
    Ok(())
}
