//! Which of the ways to take a text are worth offering, and in what order.
//!
//! A format says how sure it is of each parse. Where that does not decide, a parse whose puzzles
//! have one solution each is likelier than one whose puzzles have many, or none.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::gather::Gatherer;
use super::left_out::account_for;
use super::reading::Readings;
use super::{Collection, Format, Reading};
use crate::contract::{Confidence, Entry, InputText, MAX_PUZZLES, Parse, Soundness};
use crate::engine::{Order, Problem};
use crate::puzzles::AnyPuzzle;

/// How many of a parse's entries are tried. If none of them is readable, the parse has failed.
const SAMPLED: usize = 64;
/// How many of a parse's puzzles are searched for solutions.
const SEARCHED: usize = 8;
/// The score of a parse whose puzzles have one solution each.
const FULL_SCORE: usize = 300;

pub(super) struct Rival<'a> {
    format: Format,
    /// The parse, without the entries that have gone into the sample.
    parse: Parse<'a, AnyPuzzle>,
    sample: Vec<Entry<'a, AnyPuzzle>>,
    /// The soundness of its first puzzles, once they have been searched.
    soundness: OnceCell<Vec<Option<Soundness>>>,
}

impl<'a> Rival<'a> {
    pub(super) fn new(format: Format, parse: Parse<'a, AnyPuzzle>) -> Self {
        Self { format, parse, sample: Vec::new(), soundness: OnceCell::new() }
    }

    fn len(&self) -> usize {
        self.sample.len() + self.parse.entries.len()
    }

    fn is_readable(&self) -> bool {
        self.sample.iter().any(|entry| entry.import.is_ok())
    }

    fn score(&self) -> usize {
        let imports = self.sample.iter().flat_map(|entry| &entry.import).take(SEARCHED);
        let search = || imports.map(|import| import.puzzle.as_dyn().soundness()).collect();
        let found = self.soundness.get_or_init(search);
        let points = |soundness: &Option<Soundness>| match soundness {
            None | Some(Soundness::NoSolution) => 0,
            Some(Soundness::Unknown) => FULL_SCORE / 3,
            Some(Soundness::Solvable) => 2 * FULL_SCORE / 3,
            Some(Soundness::OneSolution) => FULL_SCORE,
        };
        found.iter().map(points).sum::<usize>() / found.len().max(1)
    }

    fn into_reading(self, text: InputText<'a>) -> Result<Reading, Problem> {
        let score = self.soundness.get().map_or(0, |_| self.score());
        let mut gatherer = Gatherer::new(text.cleaned, self.len())?;
        let Parse { confidence, entries, taken, manner, warning } = self.parse;
        self.sample.into_iter().chain(entries).for_each(|entry| gatherer.add_entry(entry));
        let (collection, mut warnings) = gatherer.finish()?;
        warnings.extend(warning.into_iter().chain(account_for(text, self.format, taken)?));
        let soundness = self.soundness.get().and_then(|found| *found.first()?);
        let reading = Reading::new(self.format, (collection, warnings));
        Ok(Reading { soundness, manner, confidence, score, ..reading })
    }
}

/// Of one or more rivals, the readings that stay, the likeliest first; or why the likeliest fails.
pub(super) fn settle<'a>(text: InputText<'a>, mut rivals: Vec<Rival<'a>>) -> Readings {
    rivals.order_by_key(|rival| rival.parse.confidence);
    let surest = rivals[0].parse.confidence;
    Collection::check_count(rivals.iter().map(Rival::len).min().unwrap_or(0))?;
    if surest.is_decisive() {
        rivals.retain(|it| [surest, Confidence::IfSound].contains(&it.parse.confidence));
    }
    for rival in &mut rivals {
        rival.sample.extend(rival.parse.entries.by_ref().take(SAMPLED));
    }
    // Nothing speaks for a last resort, so the failure of a better claim is the answer.
    let stands = |it: &Rival| it.is_readable() && it.parse.confidence < Confidence::IfSound;
    if !rivals.iter().any(stands) {
        rivals.retain(|it| it.parse.confidence == surest);
    }
    if rivals.iter().any(Rival::is_readable) {
        rivals.retain(Rival::is_readable);
        weigh(&mut rivals);
    }
    let mut readings = vec![rivals.remove(0).into_reading(text)?];
    for other in rivals.into_iter().flat_map(|rival| rival.into_reading(text)) {
        if readings.iter().all(|it| it.collection != other.collection) {
            readings.push(other);
        }
    }
    Ok(readings)
}

/// Drops the rivals that their puzzles speak against, and sorts the rest.
fn weigh(rivals: &mut Vec<Rival>) {
    let is_needless = |it: &Rival, surest: &Rival| {
        it.parse.confidence == Confidence::IfSound
            && (it.score() < FULL_SCORE || surest.score() == FULL_SCORE)
    };
    while let Some(at) = (1..rivals.len()).find(|&at| is_needless(&rivals[at], &rivals[0])) {
        rivals.remove(at);
    }
    if rivals.len() == 1 {
        return;
    }
    let is_unsure = |it: &Rival| !it.parse.confidence.is_decisive();
    // Many puzzles do not have solutions by chance.
    if rivals.iter().any(|it| it.len() > 1 && 3 * it.score() >= 2 * FULL_SCORE) {
        rivals.retain(|it| !is_unsure(it) || 3 * it.score() > FULL_SCORE);
    }
    rivals.order_by_key(|it| (it.len() > MAX_PUZZLES, is_unsure(it), Reverse(it.score())));
}
