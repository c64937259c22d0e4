//! The fields for regions, marks, signs and a setter's theme. They are written only where used.

use serde_json::Value;

use crate::engine::{Argument, Problem, problem};
use crate::skyscrapers::model::{Cell, Constraint, Inequality, Parity, Regions, Site};
use crate::skyscrapers::model::{Skyscrapers, Symmetry};
use crate::text::{FieldProblem, clean, excerpt};

/// The most names on one line of a file.
const NAMES_A_LINE: usize = 6;

/// The fields that are lists of names, in the order of [`Names`].
const LISTS: [&str; 4] = ["odd", "even", "less", "locked"];

pub(super) type Names = [Vec<String>; LISTS.len()];

/// Sets the regions from rows of region numbers, which count from 1. An error comes with the index
/// of the row at fault.
pub(super) fn set_regions(
    puzzle: &mut Skyscrapers,
    numbers: &[Vec<u16>],
) -> Result<(), (usize, Problem)> {
    let size = numbers.len();
    let mut regions = Regions::from_fn(size as u8, |_| 0);
    for cell in Cell::all(size as u8) {
        let number = numbers[usize::from(cell.row)][usize::from(cell.column)];
        if !(1..=size).contains(&number.into()) {
            let place = cell.to_string();
            let cause = problem!(
                InvalidPuzzle,
                "fields-bad-region",
                found = number,
                place = place,
                size = size
            );
            return Err((cell.row.into(), cause));
        }
        regions[cell] = number as u8 - 1;
    }
    let first_uneven = regions.uneven().find_map(|(region, _)| regions.cells_of(region).next());
    puzzle
        .set_regions(&regions)
        .map_err(|cause| (first_uneven.unwrap_or_default().row.into(), cause))
}

pub(super) fn read_names(puzzle: &mut Skyscrapers, lists: Names) -> Result<(), FieldProblem> {
    for (field, names) in LISTS.into_iter().zip(lists) {
        for (item, written) in names.iter().enumerate() {
            read_name(puzzle, field, written)
                .map_err(|cause| FieldProblem::in_item(field, item, cause))?;
        }
    }
    Ok(())
}

fn read_name(puzzle: &mut Skyscrapers, field: &str, written: &str) -> Result<(), Problem> {
    let name: String = clean(written).to_lowercase().split_whitespace().collect();
    let unreadable =
        || problem!(Syntax, "fields-bad-name", field = field, found = excerpt(written));
    let parity = Parity::BOTH.into_iter().find(|parity| parity.name() == field);
    let unless_contrary = |puzzle: &Skyscrapers, constraint: Constraint| {
        let [first, second] = [constraint.opposite(), constraint].map(|it| it.to_string());
        match puzzle.value_of(constraint.opposite()) {
            Some(_) => {
                Err(problem!(InvalidPuzzle, "fields-contrary", first = first, second = second))
            }
            None => Ok(()),
        }
    };
    if let Some(parity) = parity {
        let cell = Cell::named(&name).ok_or_else(unreadable)?;
        unless_contrary(puzzle, (cell, parity).into())?;
        puzzle.set_parity(cell, Some(parity))
    } else if field == "less" {
        let sign = inequality(&name).ok_or_else(unreadable)?;
        unless_contrary(puzzle, sign.into())?;
        puzzle.set_inequality(sign, true)
    } else {
        let (site, size) = (Site::named(&name).ok_or_else(unreadable)?, puzzle.size());
        if !site.is_within(size) {
            return Err(problem!(InvalidPuzzle, "sky-outside", place = name, size = size));
        }
        puzzle.theme.locked.insert(site);
        Ok(())
    }
}

/// Parses a sign such as `r1c1<r1c2`, which may also be written `r1c2>r1c1`.
fn inequality(name: &str) -> Option<Inequality> {
    let (first, second) = name.split_once(['<', '>'])?;
    let sign = Inequality { lower: Cell::named(first)?, higher: Cell::named(second)? };
    Some(if name.contains('<') { sign } else { sign.reversed() })
}

pub(super) fn symmetry(name: &str) -> Result<Symmetry, FieldProblem> {
    Symmetry::ALL.into_iter().find(|symmetry| symmetry.name() == name).ok_or_else(|| {
        let valid = Argument::one_of(Symmetry::ALL.map(Symmetry::name));
        let cause = problem!(Syntax, "fields-bad-symmetry", found = excerpt(name), valid = valid);
        FieldProblem::new("symmetry", cause)
    })
}

fn lists(puzzle: &Skyscrapers) -> impl Iterator<Item = (&'static str, Vec<String>)> {
    let ruleset = puzzle.ruleset();
    let [odd, even] = Parity::BOTH.map(|parity| {
        let marks = ruleset.parities().iter().filter(|&&(_, mark)| mark == parity);
        marks.map(|(cell, _)| cell.to_string()).collect()
    });
    let less = ruleset.inequalities().iter().map(Inequality::to_string).collect();
    let names: Names = [odd, even, less, puzzle.theme.locked.iter().map(Site::to_string).collect()];
    LISTS.into_iter().zip(names).filter(|(_, names)| !names.is_empty())
}

fn region_numbers(puzzle: &Skyscrapers) -> Option<Vec<Vec<u8>>> {
    let regions = puzzle.ruleset().regions()?;
    Some(regions.rows().map(|row| row.iter().map(|region| region + 1).collect()).collect())
}

fn symmetry_name(puzzle: &Skyscrapers) -> Option<&'static str> {
    Some(puzzle.theme.symmetry).filter(|&it| it != Symmetry::None).map(Symmetry::name)
}

/// A field whose value is a list, with these lines between its brackets.
pub(super) fn ron_block(field: &str, inside: impl Iterator<Item = String>) -> Vec<String> {
    let inside = inside.map(|line| format!("    {line},"));
    [format!("{field}: [")].into_iter().chain(inside).chain(["],".into()]).collect()
}

pub(super) fn ron_lines(puzzle: &Skyscrapers) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(rows) = region_numbers(puzzle) {
        let width = puzzle.size().to_string().len();
        let words = |row: Vec<u8>| Vec::from_iter(row.iter().map(|it| format!("{it:>width$}")));
        lines.extend(ron_block(
            "regions",
            rows.into_iter().map(|row| format!("{:?}", words(row).join(" "))),
        ));
    }
    for (field, names) in lists(puzzle) {
        let line = |names: &[String]| format!("\"{}\"", names.join("\", \""));
        if names.len() <= NAMES_A_LINE {
            lines.push(format!("{field}: [{}],", line(&names)));
        } else {
            lines.extend(ron_block(field, names.chunks(NAMES_A_LINE).map(line)));
        }
    }
    lines.extend(symmetry_name(puzzle).map(|name| format!("symmetry: {name:?},")));
    lines
}

pub(super) fn add_json(puzzle: &Skyscrapers, object: &mut Value) {
    if let Some(rows) = region_numbers(puzzle) {
        object["regions"] = rows.into();
    }
    lists(puzzle).for_each(|(field, names)| object[field] = names.into());
    if let Some(name) = symmetry_name(puzzle) {
        object["symmetry"] = name.into();
    }
}
