//! A player's pencil marks, in the styles of other programs.

use super::*;
use crate::scene::Color;

const PENCIL: Color = Color::hex(0x7070e0);

#[derive(Clone, Copy, Debug)]
enum Arrangement {
    /// Each height has its own place in a pattern of three by three.
    Slots,
    /// The marks fill rows of three from the top left, as in Towers.
    Packed,
    InMiddle,
    AlongTop,
    /// The marks go round the corners, and so are in no order of reading.
    Corners,
}

fn write_marks(page: &mut Page, cell: Cell, marks: Values, arrangement: Arrangement, ink: Color) {
    let row = String::from_iter(marks.iter().map(|it| char::from(b'0' + it)));
    let slot = |index: u8| vec2((index % 3).into(), (index / 3).into()) * 0.29 - Vec2::splat(0.29);
    let corners = [vec2(0.3, 0.3), vec2(-0.3, 0.3), vec2(-0.3, -0.3), vec2(0.3, -0.3)];
    for (rank, mark) in (0..).zip(marks.iter()) {
        let offset = match arrangement {
            Arrangement::Slots => slot(mark - 1),
            Arrangement::Packed => slot(rank),
            Arrangement::Corners => corners[usize::from(rank)],
            Arrangement::InMiddle => return page.write(cell, Vec2::ZERO, &row, 8.0, ink),
            Arrangement::AlongTop => return page.write(cell, vec2(0.0, -0.3), &row, 7.5, ink),
        };
        page.write(cell, offset, &mark.to_string(), 8.0, ink);
    }
}

/// From one to four marks for each open cell, among which is the solution's height.
fn some_marks(puzzle: &Skyscrapers, solution: &Solution) -> BTreeMap<Cell, Values> {
    let mut random = Rng::with_seed(1);
    let marks = |cell: Cell| {
        let others = (0..random.u8(..4)).map(|_| random.u8(1..=puzzle.heights()));
        (cell, others.chain([solution[cell]]).collect())
    };
    open_cells(puzzle).map(marks).collect()
}

fn packed_page(puzzle: &Skyscrapers, marks: &BTreeMap<Cell, Values>) -> Page {
    let mut page = Page::of(puzzle, Style::Ruled, false);
    for (&cell, &marks) in marks {
        write_marks(&mut page, cell, marks, Arrangement::Packed, PENCIL);
    }
    page
}

#[test]
fn marks_are_read_in_every_arrangement_light_and_dark() {
    use Arrangement::*;
    for (turn, arrangement) in
        [Slots, Packed, InMiddle, AlongTop, Corners].repeat(2).into_iter().enumerate()
    {
        let (puzzle, solution) = puzzle(4 + turn as u8 % 4, false);
        let mut page = Page::of(&puzzle, Style::Ruled, turn >= 5);
        let marks = some_marks(&puzzle, &solution);
        let ink = [PENCIL, Color::hex(0x858585)][turn % 2];
        marks.iter().for_each(|(&cell, &it)| write_marks(&mut page, cell, it, arrangement, ink));
        let grids = grids_on(&page.image());
        assert_eq!(grids[0].marks, marks, "{arrangement:?} {turn}");
        assert_plainly(&grids, &[&puzzle]);
    }
}

#[test]
fn marks_that_lack_the_solution_are_read_as_they_stand() {
    let (puzzle, solution) = puzzle(5, false);
    let mut marks = some_marks(&puzzle, &solution);
    let cell = open_cells(&puzzle).nth(3).unwrap();
    marks.insert(cell, puzzle.values().toggled(solution[cell]));
    assert_eq!(grids_on(&packed_page(&puzzle, &marks).image())[0].marks, marks);
}

#[test]
fn a_cell_with_anything_but_marks_in_it_is_left_unmarked_and_flagged() {
    let (puzzle, solution) = puzzle(5, false);
    for stray in ["●", "9", "K"] {
        let mut marks = some_marks(&puzzle, &solution);
        let mut page = packed_page(&puzzle, &marks);
        let (cell, _) = marks.pop_last().unwrap();
        page.write(cell, vec2(0.2, 0.27), stray, 8.0, PENCIL);
        let grid = &grids_on(&page.image())[0];
        assert_eq!(grid.marks, marks, "{stray}");
        assert_eq!(grid.doubts, BTreeMap::from([(Constraint::Given(cell), Doubt::Marks)]));
        assert!(grid.warnings()[0].to_string().ends_with(&format!("left out at {cell}.")));
    }
}

#[test]
fn a_cursor_under_the_marks_hides_none() {
    let (puzzle, solution) = puzzle(5, false);
    let marks = some_marks(&puzzle, &solution);
    let mut page = Page::of(&puzzle, Style::Ruled, false);
    for (&cell, &marks) in &marks {
        if cell.row == cell.column + 1 {
            page.shade_corner(cell);
        }
        write_marks(&mut page, cell, marks, Arrangement::Packed, PENCIL);
    }
    assert_eq!(grids_on(&page.image())[0].marks, marks);
}

#[test]
fn the_marks_make_a_sheet() {
    let (puzzle, solution) = puzzle(4, false);
    let marks = some_marks(&puzzle, &solution);
    let bytes = encoded(&packed_page(&puzzle, &marks).image(), ImageFormat::Png);
    let sheet = grids_in(&bytes)[0].sheet_of_marks();
    let player = crate::skyscrapers::play::PlayerGrid { puzzle: &puzzle, sheet: &sheet };
    assert!(marks.iter().all(|(&cell, &marks)| player.written(cell).marks == marks));
}
