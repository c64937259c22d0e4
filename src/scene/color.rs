//! Colours and their contrast.

/// sRGB with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Color(pub(crate) [u8; 4]);

impl Color {
    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity.clamp(0.0, 1.0)).round() as u8])
    }

    /// Blends this colour with `other`: a `share` of 0 gives this colour, and 1 gives `other`.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let channel = |i: usize| emath::lerp(f32::from(self.0[i])..=f32::from(other.0[i]), share);
        Self(std::array::from_fn(|i| channel(i).round() as u8))
    }

    /// The WCAG ratio between two opaque colours, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Black or white, whichever reads better on this colour.
    pub(crate) fn ink(self) -> Self {
        Self::hex(if self.is_dark() { 0xffffff } else { 0 })
    }

    /// Whether white reads at least as well on this colour as black does.
    pub(crate) fn is_dark(self) -> bool {
        self.contrast(Self::hex(0xffffff)) >= self.contrast(Self::hex(0))
    }

    fn luminance(self) -> f32 {
        let linear = |i: usize| match f32::from(self.0[i]) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }
}
