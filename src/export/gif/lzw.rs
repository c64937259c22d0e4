//! GIF's compression, LZW, with a short cut for runs of unchanged pixels.
//!
//! The longest phrase that the dictionary knows is written as its code, and that phrase with one
//! more pixel becomes known. The `gif` crate finds a phrase pixel by pixel, but most of a frame is
//! unchanged, and the phrase for such a run follows from its length.

use super::colours::UNCHANGED;

const MOST_CODE_BITS: u32 = 12;
const MOST_CODES: u32 = 1 << MOST_CODE_BITS;
/// The dictionary has four slots to a code, so that few phrases collide.
const SLOT_BITS: u32 = MOST_CODE_BITS + 2;

/// The image data of a frame with these palette entries, before it is cut into blocks.
pub(super) fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let used_bits = pixels.iter().fold(0b11, |bits, pixel| bits | pixel);
    let pixel_bits = used_bits.ilog2() + 1;
    let (clear, end) = (1 << pixel_bits, (1 << pixel_bits) + 1);
    let mut output = BitWriter { bytes: vec![pixel_bits as u8], pending: 0, pending_bits: 0 };
    let mut dictionary = Dictionary::new(end);
    output.write(clear, dictionary.code_bits());
    while !pixels.is_empty() {
        let bits = dictionary.code_bits();
        let (code, length) = dictionary.take_phrase(pixels);
        output.write(code, bits);
        pixels = &pixels[length..];
        if dictionary.last_code == MOST_CODES {
            output.write(clear, MOST_CODE_BITS);
            dictionary = Dictionary::new(end);
        }
    }
    output.write(end, dictionary.code_bits());
    output.finish()
}

struct Dictionary {
    /// A hash table of phrases. A slot holds, from its high bits down, the code of a phrase without
    /// its last pixel, that pixel, and the phrase's own code. A free slot is 0.
    slots: Vec<u32>,
    /// The codes of one unchanged pixel, of two, and so on.
    unchanged_runs: Vec<u32>,
    last_code: u32,
}

impl Dictionary {
    fn new(last_code: u32) -> Self {
        Self { slots: vec![0; 1 << SLOT_BITS], unchanged_runs: vec![UNCHANGED.into()], last_code }
    }

    fn code_bits(&self) -> u32 {
        self.last_code.ilog2() + 1
    }

    /// The code and the length of the longest known phrase that `pixels` start with. The phrase
    /// that is one pixel longer gets the next code.
    fn take_phrase(&mut self, pixels: &[u8]) -> (u32, usize) {
        let run = unchanged_start(&pixels[..pixels.len().min(self.unchanged_runs.len())]);
        let (mut code, mut length) = match run {
            0 => (pixels[0].into(), 1),
            _ => (self.unchanged_runs[run - 1], run),
        };
        // A decoder counts a code even for the last phrase, which has no pixel after it.
        self.last_code += 1;
        while let Some(&pixel) = pixels.get(length) {
            let phrase = code << u8::BITS | u32::from(pixel);
            let slot = self.slot_of(phrase);
            if self.slots[slot] == 0 {
                self.slots[slot] = (phrase << MOST_CODE_BITS) | (self.last_code % MOST_CODES);
                if length == run && pixel == UNCHANGED {
                    self.unchanged_runs.push(self.last_code);
                }
                break;
            }
            (code, length) = (self.slots[slot] % MOST_CODES, length + 1);
        }
        (code, length)
    }

    /// The slot that holds the phrase, or else the free one where it belongs.
    fn slot_of(&self, phrase: u32) -> usize {
        let mut slot = (phrase.wrapping_mul(0x9e37_79b1) >> (u32::BITS - SLOT_BITS)) as usize;
        while self.slots[slot] != 0 && self.slots[slot] >> MOST_CODE_BITS != phrase {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        slot
    }
}

/// How many of the first pixels are unchanged.
fn unchanged_start(pixels: &[u8]) -> usize {
    let whole = 8 * pixels.as_chunks().0.iter().take_while(|&&it| it == [UNCHANGED; 8]).count();
    whole + pixels[whole..].iter().take_while(|&&it| it == UNCHANGED).count()
}

/// Packs codes into bytes, the low bits first.
struct BitWriter {
    bytes: Vec<u8>,
    pending: u32,
    pending_bits: u32,
}

impl BitWriter {
    fn write(&mut self, code: u32, bits: u32) {
        self.pending |= code << self.pending_bits;
        self.pending_bits += bits;
        while self.pending_bits >= u8::BITS {
            self.bytes.push(self.pending as u8);
            self.pending >>= u8::BITS;
            self.pending_bits -= u8::BITS;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.write(0, u8::BITS - 1);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use gif::{DecodeOptions, Encoder, Frame};

    use super::*;
    use crate::engine::Random;

    fn decompress(data: &[u8], pixel_count: usize) -> Vec<u8> {
        let width = pixel_count.try_into().unwrap();
        let frame = Frame { width, height: 1, buffer: data.into(), ..Frame::default() };
        let mut encoder = Encoder::new(Vec::new(), width, 1, &[0; 3 * 256]).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut options = DecodeOptions::new();
        options.check_lzw_end_code(true);
        options.read_info(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn the_gif_crate_reads_the_pixels_back_and_packs_them_no_smaller() {
        let mut random = Random::new(1);
        for round in 0..400 {
            let (colours, longest_run) = (2 << (round % 8), [1, 6, 300][round % 3]);
            let mut pixels = Vec::new();
            for _ in 0..=random.below([10, 300, 9000][round / 3 % 3]) {
                let pixel = [UNCHANGED, random.below(colours) as u8][random.below(2)];
                let most = if pixel == UNCHANGED { longest_run } else { 3 };
                pixels.extend(std::iter::repeat_n(pixel, 1 + random.below(most)));
            }
            pixels.truncate(u16::MAX.into());
            let data = compress(&pixels);
            assert!(decompress(&data, pixels.len()) == pixels, "round {round}");
            let mut theirs = Frame { buffer: pixels.into(), ..Frame::default() };
            theirs.make_lzw_pre_encoded();
            assert!(data.len() <= theirs.buffer.len() * 101 / 100, "round {round}");
        }
    }
}
