//! All the asteroids flying at once, with their collisions in the order of time.
//!
//! They start one place apart and fly half a place in a unit of time, so two that are `n` places
//! apart and face each other meet at time `n`.
//!
//! Only neighbours can meet, so time need not be stepped through. The asteroids that still fly form
//! a linked list, and a heap has the meetings that are due. Each meeting unlinks one or both, which
//! makes at most one new pair of neighbours. No meeting in the heap goes stale: nothing overtakes
//! two that face each other. A million asteroids thus take O(n log n).

use std::cell::Cell;
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::heap_log::HeapLog;
use super::run::{Fates, NEVER, RowRun, signed};
use super::write_log::WriteLog;
use super::{Asteroids, figure, layout, outline, picture, print};
use crate::code::Listed;
use crate::engine::{Heading, Message, Moment, Outcome, Outline, Pace, Stops, Trace, msg};
use crate::scene::{Illustrated, Lens, PrintRoom, Rect, Scene, Stage};

/// How long before their centres would meet two rocks touch, in units of flight time.
const CONTACT: f64 = 0.72;
/// How long the flight goes on after the last collision.
const DRIFT: f64 = 1.5;
const MOST_TOLD: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// The indices of the two asteroids that meet.
    pub(super) pair: [u32; 2],
    /// The indices of the two asteroids that are neighbours afterwards. Either may be one place
    /// outside the row.
    pub(super) outer: [i32; 2],
    /// How many meetings had been pushed on the heap once this one was over.
    pub(super) pushes: u32,
}

pub(super) struct Flight {
    /// Every meeting, ordered by time and then from the left.
    pub(super) meetings: Vec<Meeting>,
    /// The index in `meetings` at which each step begins, and then their number. A step is all the
    /// meetings of one time.
    pub(super) starts: Vec<u32>,
    /// Which meetings gave each asteroid a new neighbour on its left, and which on its right.
    pub(super) links: [WriteLog; 2],
    /// Which meetings were due at any time.
    pub(super) heap: HeapLog,
    /// The places that survivors need beyond each end of the row.
    margins: [usize; 2],
    fates: Fates,
    outline: Outline,
    first_number: usize,
}

impl Flight {
    pub(super) fn of(row: &Asteroids) -> Self {
        let values = row.values();
        let count = row.len() as u32;
        let pushes = Cell::new(0);
        let meeting = |left: u32, right: u32| {
            let faces = *values.get(left as usize)? > 0 && *values.get(right as usize)? < 0;
            faces.then(|| Reverse((right - left, left, pushes.replace(pushes.get() + 1))))
        };
        // Each asteroid's nearest neighbours that still fly.
        let mut neighbours: Vec<[u32; 2]> =
            (0..count).map(|at| [at.wrapping_sub(1), at + 1]).collect();
        let mut due: BinaryHeap<_> = (1..count).filter_map(|at| meeting(at - 1, at)).collect();
        let (mut meetings, mut serials) = (Vec::new(), Vec::new());
        let mut starts = Vec::new();
        let mut ends = vec![NEVER; values.len()];
        let mut now = 0;
        while let Some(Reverse((time, left, serial))) = due.pop() {
            if std::mem::replace(&mut now, time) != time {
                starts.push(meetings.len() as u32);
            }
            let met = [left, left + time];
            let mut pair = met;
            let sizes = pair.map(|at| values[at as usize].unsigned_abs());
            // An asteroid that explodes gives its place in the pair to its outer neighbour.
            for side in (0..2).filter(|&side| sizes[side] <= sizes[1 - side]) {
                ends[pair[side] as usize] = starts.len() as u32 - 1;
                pair[side] = neighbours[pair[side] as usize][side];
            }
            for side in 0..2 {
                if let Some(links) = neighbours.get_mut(pair[side] as usize) {
                    links[1 - side] = pair[1 - side];
                }
            }
            due.extend(meeting(pair[0], pair[1]));
            let outer = pair.map(u32::cast_signed);
            meetings.push(Meeting { pair: met, outer, pushes: pushes.get() });
            serials.push(serial);
        }
        drop((neighbours, due));
        starts.push(meetings.len() as u32);
        let reach = ((f64::from(now) + DRIFT) / 2.0).ceil() as usize;
        let survives = |way: i32| {
            let ends = &ends;
            move |&at: &usize| ends[at] == NEVER && values[at].signum() == way
        };
        let from_left = (0..values.len()).find(survives(-1));
        let from_right = (0..values.len()).rfind(survives(1)).map(|at| values.len() - 1 - at);
        let margins =
            [from_left, from_right].map(|room| room.map_or(0, |room| reach.saturating_sub(room)));
        let outline = outline_of(row, &meetings, &starts);
        let links = [1, 0].map(|side| {
            let linked = |meeting: usize| meetings[meeting].outer[side] as usize;
            WriteLog::new(row.len(), meetings.len(), &|it| {
                Some(linked(it)).filter(|&at| at < row.len())
            })
        });
        let (heap, fates) = (HeapLog::new(serials), Fates::new(row, ends));
        Self { meetings, starts, links, heap, margins, outline, fates, first_number: 1 }
    }

    pub(super) fn meetings(&self, step: usize) -> &[Meeting] {
        self.starts
            .get(step + 1)
            .map_or(&[], |&end| &self.meetings[self.starts[step] as usize..end as usize])
    }

    /// The flight time after `steps` steps.
    fn time_after(&self, steps: usize) -> f64 {
        let Some(step) = steps.checked_sub(1) else { return 0.0 };
        match self.meetings(step).first() {
            Some(Meeting { pair: [left, right], .. }) => f64::from(right - left) - CONTACT,
            None => self.time_after(step) + DRIFT,
        }
    }

    pub(super) fn time(&self, moment: Moment) -> f64 {
        let [from, to] =
            [moment.begun.saturating_sub(1), moment.begun].map(|steps| self.time_after(steps));
        emath::lerp(from..=to, f64::from(moment.phase))
    }

    /// What to add to the index of an asteroid that flies `way` to get its place at `time` in the
    /// picture, which includes the margins.
    pub(super) fn shift(&self, way: i32, time: f64) -> f64 {
        self.margins[0] as f64 + f64::from(way) * time / 2.0
    }

    pub(super) fn explodes_at(&self, index: usize) -> f64 {
        match self.fates.ends[index] {
            NEVER => f64::INFINITY,
            step => self.time_after(step as usize + 1),
        }
    }

    /// The place in the row that a view of a long row follows: from one step's collision to the
    /// next step's. Of several it takes the first, as the words do, but beside the code the last,
    /// whose values the variables are left with.
    pub(super) fn focus(&self, moment: Moment) -> f64 {
        let site = |steps: usize| {
            let meetings = self.meetings(steps.clamp(1, (self.len() - 1).max(1)) - 1);
            let is_beside_code = self.first_number == 0 && steps > 0;
            let followed = if is_beside_code { meetings.last() } else { meetings.first() };
            followed.map_or(0.0, |it| f64::from(it.pair[0] + it.pair[1] + 1) / 2.0)
        };
        let [from, to] = [moment.begun.saturating_sub(1), moment.begun].map(site);
        emath::lerp(from..=to, f64::from(moment.eased()))
    }

    /// How many places the row and its margins take.
    pub(super) fn places(&self) -> usize {
        self.margins[0] + self.fates.row.len() + self.margins[1]
    }

    fn tell(&self, pair: [u32; 2]) -> Message {
        let [left, right] = pair.map(|at| self.fates.row.values()[at as usize]);
        let (id, larger, smaller) = match left.unsigned_abs().cmp(&right.unsigned_abs()) {
            Ordering::Less => ("rocks-destroys", right, left),
            Ordering::Equal => ("rocks-tie", left, right),
            Ordering::Greater => ("rocks-destroys", left, right),
        };
        msg!(id, larger = signed(larger), smaller = signed(smaller))
    }
}

fn outline_of(row: &Asteroids, meetings: &[Meeting], starts: &[u32]) -> Outline {
    let last = starts.len() - 1;
    let chapters = [
        (0, msg!("rocks-chapter-neighbours")),
        (last.min(1), msg!("rocks-chapter-afar")),
        (last, msg!("rocks-chapter-clear")),
    ];
    let collisions = starts.windows(2).enumerate().flat_map(|(step, ends)| {
        meetings[ends[0] as usize..ends[1] as usize].iter().map(move |it| (step, it.pair))
    });
    outline::of_run(row, starts.len(), chapters, collisions)
}

impl Trace for Flight {
    fn outline(&self) -> Outline {
        self.outline.clone()
    }

    fn len(&self) -> usize {
        self.starts.len()
    }

    fn heading(&self, index: usize) -> Heading {
        let meetings = self.meetings(index);
        let Some(Meeting { pair: [left, right], .. }) = meetings.first() else {
            return Heading { rule: "fly-on", title: msg!("rocks-fly-on"), place: String::new() };
        };
        let title = msg!("rocks-collisions", count = meetings.len());
        Heading { rule: "collide", title, place: format!("t = {}", right - left) }
    }

    fn sentence(&self, index: usize) -> Message {
        let meetings = self.meetings(index);
        let told = meetings.iter().take(MOST_TOLD).map(|it| self.tell(it.pair));
        let untold = meetings.len().checked_sub(MOST_TOLD).filter(|&count| count > 0);
        let all = told.chain(untold.map(|count| msg!("rocks-more-collisions", count = count)));
        let all = all.reduce(|first, rest| msg!("rocks-and", first = first, rest = rest));
        all.unwrap_or_else(|| msg!("rocks-why-fly-on", count = self.fates.survivors.len()))
    }

    fn opening(&self) -> Message {
        msg!("rocks-flight-opening")
    }

    fn outcome(&self) -> Outcome {
        self.fates.outcome(None)
    }

    fn answer(&self) -> Option<String> {
        Some(self.fates.answer())
    }

    fn stops(&self) -> Option<Stops> {
        Some(self.fates.stops())
    }

    /// The step in which the asteroid at `index` explodes, or else the last step.
    fn step_of_stop(&self, index: usize) -> usize {
        (self.fates.ends[index] as usize).min(self.len() - 1)
    }

    fn weight(&self, index: usize) -> f32 {
        let meetings = self.meetings(index).len() as f32;
        meetings / (meetings + 1.0)
    }

    fn pace(&self, index: usize) -> Pace {
        let time = self.time_after(index + 1) - self.time_after(index);
        Pace { motion: (time as f32 * 1.2).min(4.0), rest: 0.0 }
    }
}

impl Illustrated for Flight {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        self.draw(moment, stage)
    }

    fn figure(&self, moment: Moment, stage: &Stage) -> Option<Scene> {
        let [left, right] = self.meetings(moment.step()?).first()?.pair.map(|at| at as usize);
        figure::pair(&self.fates.row, Some(left), right, stage)
    }

    fn result_scene(&self, stage: &Stage) -> Scene {
        picture::still(&self.fates.survivors, stage)
    }

    fn printed_result(&self, room: PrintRoom) -> Scene {
        print::row(self.fates.survivors.values(), room)
    }

    /// The asteroids that fly on after step `index`, unless they are the result or too many to take
    /// in.
    fn printed_step(&self, index: usize, room: PrintRoom) -> Option<Scene> {
        let fates = self.fates.row.values().iter().zip(&self.fates.ends);
        let left = fates.filter(|&(_, &end)| end as usize > index).map(|(&value, _)| value);
        print::short_row(&Vec::from_iter(left), room).filter(|_| index + 2 < self.len())
    }

    fn code(&self) -> Option<&dyn Listed> {
        Some(self)
    }

    fn count_from_zero(&mut self, is_on: bool) {
        self.first_number = usize::from(!is_on);
    }
}

impl RowRun for Flight {
    fn fates(&self) -> &Fates {
        &self.fates
    }

    fn first_number(&self) -> usize {
        self.first_number
    }

    fn lens(&self, moment: Moment, stage: &Stage) -> Lens {
        let places = self.places();
        // A short row is shown whole, and the view widens as the survivors leave it.
        let still_to_fly = (self.time_after(self.len()) - self.time(moment)) / 2.0;
        let [left, right] = self.margins.map(|margin| (margin as f64).min(still_to_fly));
        let (shown, middle) = (places as f64 - left - right, (places as f64 + left - right) / 2.0);
        let is_long = places > layout::SHORT_ROW;
        let focus = if is_long { self.focus(moment) + self.margins[0] as f64 } else { middle };
        layout::lens(places, shown as f32, focus, layout::parts(stage)[1], stage)
    }

    fn place(&self, index: usize, moment: Moment, stage: &Stage) -> Rect {
        let (lens, way) = (self.lens(moment, stage), self.fates.row.values()[index].signum());
        let shift = self.shift(way, self.time(moment).min(self.explodes_at(index)));
        let cell = lens.cell_rect([0, 0]);
        Rect::from_center_size(
            emath::pos2(lens.x(index as f64 + 0.5 + shift), cell.center().y),
            cell.size(),
        )
    }
}
