//! The numbered objects of a PDF file.

use pdf_writer::{Filter, Name, Ref, Stream};

use crate::scene::Bitmap;

pub(super) struct Objects {
    pub(super) file: pdf_writer::Pdf,
    next: Ref,
}

impl Objects {
    pub(super) fn new() -> Self {
        Self { file: pdf_writer::Pdf::new(), next: Ref::new(1) }
    }

    pub(super) fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Writes compressed data, with the entries that `describe` adds.
    pub(super) fn stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let id = self.reserve();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(data, 6);
        describe(self.file.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }

    pub(super) fn image(&mut self, bitmap: &Bitmap) -> Ref {
        let describe = |stream: &mut Stream, space: &[u8]| {
            stream
                .pair(Name(b"Subtype"), Name(b"Image"))
                .pair(Name(b"Width"), bitmap.columns as i32)
                .pair(Name(b"Height"), bitmap.rows() as i32)
                .pair(Name(b"ColorSpace"), Name(space))
                .pair(Name(b"BitsPerComponent"), 8);
        };
        let opacity: Vec<u8> = bitmap.pixels.iter().map(|pixel| pixel.0[3]).collect();
        let mask = (opacity.iter().any(|&alpha| alpha < u8::MAX))
            .then(|| self.stream(&opacity, |stream| describe(stream, b"DeviceGray")));
        let samples: Vec<u8> = bitmap.pixels.iter().flat_map(|it| &it.0[..3]).copied().collect();
        self.stream(&samples, |stream| {
            describe(stream, b"DeviceRGB");
            stream.pairs(mask.map(|mask| (Name(b"SMask"), mask)));
        })
    }
}
