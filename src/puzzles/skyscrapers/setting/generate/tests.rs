use super::*;
use crate::skyscrapers::model::{Cell, Variants};
use crate::skyscrapers::rules::grade_within;
use crate::skyscrapers::search::Verdict;

fn batch(request: Request, count: usize, threads: usize) -> Result<Vec<Skyscrapers>, Problem> {
    generate_batch(request, 7, count, threads, &Control::default())
}

fn assert_met(request: Request) {
    let control = Control::default();
    for puzzle in batch(request, 2, 1).unwrap() {
        assert!(matches!(puzzle.solve(&control), Ok(Verdict::Unique(_))), "{puzzle:?}");
        assert_eq!(grade_within(&puzzle, Grade::Master, &control), Ok(Some(request.grade)));
        assert_eq!((puzzle.size(), puzzle.heights()), (request.size, request.heights));
        assert_eq!(puzzle.variants(), request.variants);
        assert!(!request.edge_clues_only || puzzle.givens().next().is_none());
    }
}

#[test]
fn every_grade_is_met_under_every_rule() {
    for plain in Grade::ALL.map(|grade| Request::new(6, grade)) {
        assert_met(plain);
        assert_met(Request { heights: 4, ..plain });
        assert_met(plain.with_variants([Variant::Sums]));
        assert_met(Request { heights: 5, ..plain.with_variants([Variant::Diagonals]) });
        assert_met(Request { size: 5, heights: 4, edge_clues_only: true, ..plain });
        let further = Variants::from_iter([Variant::Regions, Variant::Parity, Variant::Signs]);
        assert_met(Request { heights: 5, ..plain.with_variants(further) });
    }
}

#[test]
fn the_smallest_and_the_largest_size_are_met() {
    assert_met(Request::new(3, Grade::Easy));
    assert_met(Request::new(16, Grade::Easy));
}

#[test]
fn a_batch_depends_on_its_seed_and_not_on_its_threads_or_length() {
    let request = Request::new(5, Grade::Expert);
    let puzzles = batch(request, 12, 1).unwrap();
    assert_eq!(batch(request, 12, 5).unwrap(), puzzles);
    assert_eq!(batch(request, 3, 0).unwrap(), puzzles[..3]);
    assert_eq!(generate(request, 7, &Control::default()).unwrap(), puzzles[0]);
    assert!(!puzzles.contains(&generate(request, 8, &Control::default()).unwrap()));
}

#[test]
fn a_request_that_cannot_be_met_says_what_is_possible() {
    let refusal = |request, count| batch(request, count, 0).unwrap_err().to_string();
    let easy = Request::new(3, Grade::Easy);
    assert!(refusal(Request::new(3, Grade::Master), 1).contains("Ask for easy"));
    assert!(refusal(easy.with_variants([Variant::Diagonals]), 1).contains("4×4"));
    assert!(refusal(Request::new(2, Grade::Easy), 1).contains("from 3 to 16"));
    assert!(refusal(Request { heights: 4, ..easy }, 1).contains("tallest height is 4"));
    assert!(refusal(easy, usize::MAX).contains("at most"));

    let request = Request { edge_clues_only: true, ..easy };
    let order =
        Order { request, draft: &request.rules().unwrap(), known: None, seed: 7, threads: 1 };
    let too_many = order.fill_within(batch::PATIENCE / 50, 50_000, &Control::default());
    assert!(too_many.unwrap_err().to_string().contains("Only "));
}

#[test]
fn a_batch_reports_progress_and_can_be_cancelled() {
    let control = Control::default();
    generate_batch(Request::new(4, Grade::Easy), 1, 3, 2, &control).unwrap();
    assert_eq!(control.fraction(), 1.0);
    control.cancel();
    let stopped = generate(Request::new(16, Grade::Master), 1, &control);
    assert_eq!(stopped.unwrap_err().kind(), crate::ProblemKind::Stopped);
}

#[test]
fn different_requests_give_unrelated_grids() {
    let grids =
        Grade::ALL.into_iter().flat_map(|grade| batch(Request::new(6, grade), 3, 1).unwrap());
    let solved = grids.map(|puzzle| puzzle.solve(&Control::default()).unwrap().solution().cloned());
    assert_eq!(std::collections::HashSet::<_>::from_iter(solved).len(), 15);
}

#[test]
fn a_jigsaw_of_any_size_is_in_whole_pieces_and_has_a_grid() {
    for size in 3..=16 {
        let request =
            Request::new(size, Grade::Easy).with_variants(Variants::only(Variant::Regions));
        let puzzle = batch(request, 1, 1).unwrap().remove(0);
        let regions = puzzle.ruleset().regions().unwrap();
        assert!(
            Cell::all(size).all(|cell| regions.piece_at(cell).len() == usize::from(size)),
            "{regions:?}"
        );
        assert!(matches!(puzzle.solve(&Control::default()), Ok(Verdict::Unique(_))));
    }
}

/// Checks the table of requests that are out of reach, whose only possible fault is to refuse one
/// that can be met.
#[test]
fn what_is_refused_at_once_does_not_turn_up_when_it_is_tried() {
    let mut refused = 0;
    for (size, heights) in [(3, 2), (3, 3), (4, 1), (4, 2), (4, 4), (5, 2)] {
        for (mix, grade) in (0..4).flat_map(|mix| Grade::ALL.map(|grade| (mix, grade))) {
            let (variants, edge_clues_only) = (Variant::Sums.when(mix & 1 == 1), mix & 2 == 2);
            let request =
                Request { heights, variants, edge_clues_only, ..Request::new(size, grade) };
            if request.rules().is_err() {
                let draft = &Request { grade: Grade::Easy, ..request }.rules().unwrap();
                let order = Order { request, draft, known: None, seed: 1, threads: 1 };
                assert_eq!(
                    order.batch(1, 10_000).run(&Control::default(), false),
                    Ok(Vec::new()),
                    "{request:?}"
                );
                refused += 1;
            }
        }
    }
    assert!(refused > 50, "{refused}");
}
