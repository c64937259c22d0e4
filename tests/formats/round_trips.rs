//! Whatever a writer accepts, its reader gives back.

use fastrand::Rng;
use gridfall::asteroids::Asteroids;
use gridfall::gravity_bomb::GravityBomb;
use gridfall::skyscrapers::{Cell, Clue, Side, Skyscrapers};
use gridfall::{AnyPuzzle, Document, Format};

fn grid(random: &mut Rng) -> AnyPuzzle {
    let size = random.u8(1..=16);
    let heights = if random.u8(..4) == 0 { random.u8(1..=size) } else { size };
    let mut puzzle = Skyscrapers::new(size.into(), heights.into()).unwrap();
    puzzle.set_diagonals(random.u8(..8) == 0);
    puzzle.set_sums(random.u8(..8) == 0);
    let most = u16::from(size) * if puzzle.sums() { 4 } else { 1 };
    let [clues, givens] = [[0, 50, 100], [0, 0, 30]].map(|shares| shares[random.usize(..3)]);
    for index in 0..size {
        for side in [Side::Top, Side::Bottom, Side::Left, Side::Right] {
            let value = if random.u8(..100) < clues { random.u16(1..=most) } else { 0 };
            puzzle.set_clue(Clue::new(side, index), value).unwrap();
        }
        for column in 0..size {
            let value =
                (random.u8(..100) < givens).then(|| random.u8(u8::from(heights == size)..=heights));
            puzzle.set_given(Cell::new(index, column), value).unwrap();
        }
    }
    puzzle.into()
}

fn board(random: &mut Rng) -> AnyPuzzle {
    let (rows, columns) = (random.usize(1..6), random.usize(1..6));
    let mut row = |_| (0..columns).map(|_| if random.bool() { 'X' } else { '.' }).collect();
    GravityBomb::from_rows(&(0..rows).map(&mut row).collect::<Vec<String>>()).unwrap().into()
}

fn row(random: &mut Rng) -> AnyPuzzle {
    let range = [1..=3, -9..=9, i32::MIN..=i32::MAX][random.usize(..3)].clone();
    let values = (0..random.usize(..20)).map(|_| random.i32(range.clone()));
    Asteroids::new(values.filter(|&value| value != 0).collect()).unwrap().into()
}

#[test]
fn every_writer_round_trips_through_its_reader() {
    let mut random = Rng::with_seed(1);
    let mut written = vec![0; Format::ALL.len()];
    for make in [grid, grid, board, row].into_iter().cycle().take(2000) {
        let mut document = Document::new(make(&mut random));
        document.author = "\"Аня\" \\ <b>\nsize 3\nend".into();
        for (&format, count) in Format::ALL.iter().zip(&mut written) {
            let Ok(text) = document.to_text(format) else { continue };
            // A bare list of clues does not say in which order they stand.
            let named = matches!(format, Format::Codewars | Format::Rush01).then_some(format);
            let back = Document::from_bytes(text.as_bytes(), named).map(|back| back.puzzle);
            assert_eq!(back.as_ref(), Ok(&document.puzzle), "{format:?}\n{text}");
            *count += 1;
        }
    }
    assert!(written.iter().all(|&count| count > 50), "{written:?}");
}
