//! The tab of each kind, and which is in front.

use std::ops::{Index, IndexMut};
use std::time::Instant;

use egui::Context;

use super::Tab;
use crate::puzzles::Kind;

pub(crate) struct Tabs {
    /// One tab for each kind, in the order of `Kind::ALL`.
    tabs: [Tab; Kind::ALL.len()],
    front: Kind,
    /// When the clocks were last advanced, in egui's time and in the system's.
    last_advance: (f64, Instant),
}

impl Tabs {
    pub(super) fn new(front: Kind, tab_of: impl FnMut(Kind) -> Tab) -> Self {
        Self { tabs: Kind::ALL.map(tab_of), front, last_advance: (0.0, Instant::now()) }
    }

    pub(crate) fn front(&self) -> &Tab {
        &self[self.front]
    }

    pub(crate) fn front_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.front as usize]
    }

    pub(crate) fn bring_forward(&mut self, kind: Kind) {
        self.front = kind;
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Tab> {
        self.tabs.iter()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.tabs.iter_mut()
    }

    pub(crate) fn finish_solving(&mut self) {
        self.tabs.iter_mut().for_each(Tab::finish_solving);
    }

    /// Runs the front tab's clock, unless `is_covered` says that something hides the board.
    pub(crate) fn advance_clocks(&mut self, ctx: &Context, is_covered: bool, shows_timer: bool) {
        let now = ctx.input(|input| input.time);
        self.last_advance = (now, Instant::now());
        let is_attended = ctx.input(|input| input.focused) && !is_covered && !is_hidden(ctx);
        for tab in &mut self.tabs {
            tab.advance_clock(now, is_attended && tab.kind() == self.front);
            if let Some(wait) = tab.clock.until_next_second(now).filter(|_| shows_timer) {
                ctx.request_repaint_after_secs(wait);
            }
        }
    }

    /// Stops the clocks while the window is minimised. It runs no frames then, so egui's time stands
    /// still, and the next frame would count the whole gap.
    pub(crate) fn stop_clocks_if_hidden(&mut self, ctx: &Context) {
        if is_hidden(ctx) {
            let now = self.last_advance.0 + self.last_advance.1.elapsed().as_secs_f64();
            self.tabs.iter_mut().for_each(|tab| tab.advance_clock(now, false));
        }
    }
}

fn is_hidden(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().visible() == Some(false))
}

impl Index<Kind> for Tabs {
    type Output = Tab;

    fn index(&self, kind: Kind) -> &Tab {
        &self.tabs[kind as usize]
    }
}

impl IndexMut<Kind> for Tabs {
    fn index_mut(&mut self, kind: Kind) -> &mut Tab {
        &mut self.tabs[kind as usize]
    }
}
