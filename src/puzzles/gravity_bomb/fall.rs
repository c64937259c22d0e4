//! How blocks fall: all gather speed together, and each stops where it lands.

/// The phase by which the last block has landed. The rest of the step is its time to settle.
const LANDED_BY: f32 = 0.78;

/// A block that falls between two rows, which may be the same.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The row that it has in the puzzle. That chooses its lit windows, so the eye can follow it.
    pub(super) start: u16,
    pub(super) from: u16,
    pub(super) to: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Fall {
    /// The most rows by which a block falls.
    furthest: f32,
    phase: f32,
    /// How much the blocks look landed before they land, from 0 to 1.
    pub(super) settled_before: f32,
}

impl Fall {
    pub(super) const NOT_BEGUN: Self = Self { furthest: 1.0, phase: 0.0, settled_before: 0.0 };

    pub(super) fn new(furthest: usize, phase: f32) -> Self {
        Self { furthest: furthest.max(1) as f32, phase, settled_before: 0.0 }
    }

    /// The same fall, of blocks that have landed before and look so by this share.
    pub(super) fn settled(self, settled_before: f32) -> Self {
        Self { settled_before, ..self }
    }

    /// How many seconds a fall by this many rows takes.
    pub(super) fn seconds(furthest: usize) -> f32 {
        (0.15 + 0.4 * (furthest as f32).sqrt()).clamp(0.3, 2.2)
    }

    /// How many rows a block has fallen, unless it has landed.
    pub(super) fn distance(self) -> f32 {
        self.furthest * emath::easing::quadratic_in((self.phase / LANDED_BY).min(1.0))
    }

    /// How far the block has come to rest: 0 until it lands, and 1 once it is still.
    pub(super) fn rest(self, block: Block) -> f32 {
        if block.from == block.to {
            return 1.0;
        }
        let lands_at = LANDED_BY * (f32::from(block.to - block.from) / self.furthest).sqrt();
        ((self.phase - lands_at) / (1.0 - LANDED_BY)).clamp(0.0, 1.0)
    }
}
