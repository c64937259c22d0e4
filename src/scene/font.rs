//! The typeface of the window and of every export: Inter, cut to Latin, Greek and Cyrillic.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// The height of capitals and digits, as a share of the text's size.
    pub(crate) const CAP_HEIGHT: f32 = 0.727;

    pub(crate) fn font_file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        }
    }
}
