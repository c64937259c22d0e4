//! The ways to fill one line.
//!
//! Heights go in from the tallest down. A new building is seen from an end exactly if no cell
//! between them is in use, so a state is the set of used cells and what each clue still lacks.
//! Many orders pass through one state, so whether it can be finished is remembered. The walk only
//! has to meet each candidate in some filling, and leaves a branch that could show it no new one.
//!
//! The search has a filter of its own by the same method, so that each solver tests the other.

use std::cell::RefCell;

use super::{LineCells, LineState};
use crate::skyscrapers::model::{MAX_SIZE, Measure, Values, ones};

/// The value that stands for a missing clue in a walk. It is never counted down.
const NO_CLUE: usize = 255;
const STATE_BITS: u32 = 16;
const ANSWER_BITS: u32 = 12;

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::new(Memory {
        states: vec![0; 1 << STATE_BITS],
        answers: vec![Remembered::default(); 1 << ANSWER_BITS],
        walks: 0,
    });
}

/// Two tables that forget on a collision, which costs time and changes no result.
struct Memory {
    /// Visited states. An entry packs the walk's number, the state, and whether the line can be
    /// finished from it.
    states: Vec<u64>,
    /// Cached results, since assumptions and the generator ask about the same lines again and
    /// again.
    answers: Vec<Remembered>,
    walks: u64,
}

#[derive(Clone, Default)]
struct Remembered {
    rules: u32,
    cells: LineCells,
    supported: LineCells,
}

/// The candidates that some filling uses, under these two clues (0 is none).
pub(crate) fn supported(line: &LineState, clues: [usize; 2]) -> LineCells {
    let rules = [clues[0], clues[1], line.size, line.heights << 1 | line.measure as usize];
    let rules = u32::from_le_bytes(rules.map(|byte| byte as u8));
    let hash = line.cells[..line.size].iter().fold(u64::from(rules), |hash, values| {
        (hash.rotate_left(23) ^ u64::from(values.bits())).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    });
    MEMORY.with_borrow_mut(|memory| {
        let answer = &mut memory.answers[(hash >> (64 - ANSWER_BITS)) as usize];
        if answer.rules != rules || answer.cells != line.cells {
            memory.walks += 1;
            if memory.walks == 1 << 31 {
                memory.states.fill(0);
                memory.walks = 1;
            }
            let supported = Walk::run(line, clues, &mut memory.states, memory.walks);
            *answer = Remembered { rules, cells: line.cells, supported };
        }
        answer.supported
    })
}

/// The first `most` fillings under these two clues, the nearest cell first.
pub(crate) fn fillings(line: &LineState, clues: [usize; 2], most: usize) -> Vec<Vec<u8>> {
    let (mut found, mut waiting) = (Vec::new(), vec![line.cells]);
    while let Some(cells) = waiting.pop().filter(|_| found.len() < most) {
        let cells = supported(&LineState { cells, ..line.clone() }, clues);
        if let Some(place) = cells.iter().position(|values| values.has_several()) {
            let lowest = cells[place].iter().take(1).collect::<Values>();
            for values in [cells[place] - lowest, lowest] {
                let mut branch = cells;
                branch[place] = values;
                waiting.push(branch);
            }
        } else if !cells[0].is_empty() {
            found.push(cells.iter().filter_map(|values| values.single()).collect());
        }
    }
    found
}

/// One search through the fillings of a line. Sets of places are bit masks, and the arrays are
/// indexed by value.
struct Walk<'a> {
    size: usize,
    parks: usize,
    measure: Measure,
    places: [u32; MAX_SIZE + 1],
    /// For each value, the cells that have no candidate up to that value.
    need_taller: [u32; MAX_SIZE + 1],
    /// For each value, the places where no filling has put it yet.
    unproved: [u32; MAX_SIZE + 1],
    /// For each value, the union of `unproved` for that value and all below it.
    unproved_up_to: [u32; MAX_SIZE + 1],
    states: &'a mut [u64],
    state_bits: u32,
    number: u64,
}

impl Walk<'_> {
    fn run(line: &LineState, clues: [usize; 2], states: &mut [u64], number: u64) -> LineCells {
        let mut places = [0; MAX_SIZE + 1];
        for (place, values) in line.cells[..line.size].iter().enumerate() {
            values.iter().for_each(|value| places[usize::from(value)] |= 1 << place);
        }
        let mut reached = 0;
        let reached = places.map(|places| {
            reached |= places;
            reached
        });
        let mut walk = Walk {
            size: line.size,
            parks: line.parks(),
            measure: line.measure,
            places,
            need_taller: reached.map(|reached| !reached),
            unproved: places,
            unproved_up_to: reached,
            states,
            // A small table stays in the processor's cache.
            state_bits: if line.size <= 9 { 11 } else { STATE_BITS },
            number,
        };
        let [near, far] = clues.map(|clue| if clue == 0 { NO_CLUE } else { clue });
        if !walk.finishes(line.heights, 0, near, far) {
            return [Values::NONE; MAX_SIZE];
        }
        let mut cells = line.cells;
        for value in 0..=line.heights {
            for place in ones(walk.unproved[value]) {
                cells[place] -= Values::only(value as u8);
            }
        }
        cells
    }

    /// Whether the heights up to `height` can go in, adding `near` and `far` to the readings.
    fn finishes(&mut self, height: usize, used: u32, near: usize, far: usize) -> bool {
        let free = ((1 << self.size) - 1) & !used;
        if free & self.need_taller[height] != 0 {
            return false;
        }
        let before = (used | 1 << self.size).trailing_zeros() as usize;
        let after = self.size + used.leading_zeros() as usize - 32;
        if !self.can_read(near, before, height) || !self.can_read(far, after, height) {
            return false;
        }
        if height == 0 {
            self.prove(0, free);
            return true;
        }
        let worth = self.measure.worth(height);
        let (seen_near, seen_far) = ((1 << before) - 1, u32::MAX << (self.size - after));
        let mut options = self.places[height] & free;
        options &= if near < worth { !seen_near } else { u32::MAX };
        options &= if far < worth { !seen_far } else { u32::MAX };
        if options == 0 {
            return false;
        }

        let state = used << 16 | (near as u32) << 8 | far as u32;
        let slot = (state.wrapping_mul(0x9E37_79B1) >> (32 - self.state_bits)) as usize;
        let key = self.number << 32 | u64::from(state);
        if self.states[slot] >> 1 == key {
            return self.states[slot] & 1 == 1;
        }
        let mut finishes = false;
        while options != 0 {
            let place = options & options.wrapping_neg();
            options ^= place;
            let to_prove =
                self.unproved[height] & place | self.unproved_up_to[height - 1] & free & !place;
            if finishes && to_prove == 0 {
                continue;
            }
            let lacks = |lack: usize, seen: u32| {
                if lack != NO_CLUE && place & seen != 0 { lack - worth } else { lack }
            };
            if self.finishes(height - 1, used | place, lacks(near, seen_near), lacks(far, seen_far))
            {
                finishes = true;
                self.prove(height, place);
            }
        }
        self.states[slot] = key << 1 | u64::from(finishes);
        finishes
    }

    /// Whether `room` free cells at an end could add `lack` with heights up to `height`.
    fn can_read(&self, lack: usize, room: usize, height: usize) -> bool {
        match lack {
            NO_CLUE => true,
            0 => room <= self.parks,
            _ => lack <= self.measure.most(room, height),
        }
    }

    fn prove(&mut self, value: usize, places: u32) {
        if self.unproved[value] & places == 0 {
            return;
        }
        self.unproved[value] &= !places;
        let mut union = if value == 0 { 0 } else { self.unproved_up_to[value - 1] };
        for value in value..=self.size - self.parks {
            union |= self.unproved[value];
            self.unproved_up_to[value] = union;
        }
    }
}
