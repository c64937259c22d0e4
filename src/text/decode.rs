//! Bytes to text, in whichever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::engine::{Problem, problem};

/// How many bytes from the start are looked at to tell UTF-16 without a byte order mark.
const SAMPLE: usize = 4096;

/// The text, without a byte order mark, and with every line ended by `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        return Err(problem!(UnknownFormat, "text-binary"));
    }
    Ok(if text.contains('\r') { unix_line_ends(&text).into() } else { text })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The high byte of a UTF-16 unit is 0 for Latin and 4 for Cyrillic; 8-bit text has neither.
    let high_bytes = |first: usize| {
        let sample = bytes.iter().take(SAMPLE).skip(first).step_by(2);
        sample.filter(|byte| matches!(byte, 0 | 4)).count()
    };
    let (even, odd) = (high_bytes(0), high_bytes(1));
    if 4 * even.max(odd) > bytes.len().min(SAMPLE) {
        return if odd >= even { UTF_16LE } else { UTF_16BE };
    }
    // The detector would say the same, far more slowly.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A word or two says little, and Cyrillic is the likeliest among our users.
    detector.guess(Some(b"ru"), Utf8Detection::Deny)
}

fn unix_line_ends(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut after_return = false;
    for symbol in text.chars() {
        match symbol {
            '\r' => result.push('\n'),
            '\n' if after_return => {}
            _ => result.push(symbol),
        }
        after_return = symbol == '\r';
    }
    result
}
