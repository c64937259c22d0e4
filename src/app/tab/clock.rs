//! The player's time.

#[derive(Default)]
pub(crate) struct Clock {
    /// The board is hidden while the clock is paused.
    pub(crate) is_paused: bool,
    /// Up to when the time has been counted, while it runs.
    counted: Option<f64>,
}

impl Clock {
    /// The whole seconds that have passed since it was last asked.
    pub(crate) fn advance(&mut self, now: f64, may_run: bool) -> u32 {
        let seconds = self.counted.map_or(0.0, |counted| (now - counted).floor());
        self.counted = (may_run && !self.is_paused).then(|| self.counted.unwrap_or(now) + seconds);
        seconds as u32
    }

    /// The seconds until the clock next ticks, if it runs.
    pub(crate) fn until_next_second(&self, now: f64) -> Option<f32> {
        self.counted.map(|counted| (counted + 1.02 - now) as f32)
    }
}
