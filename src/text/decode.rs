//! Bytes to text, in whichever encoding they were saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::engine::{Problem, problem};

/// How many bytes past the leading ASCII the encoding detector sees. It would take seconds over a
/// whole large file.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text, without a byte order mark, and with every line ended by `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let sampled = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sampled], sampled == bytes.len());
    // A word or two says little, and Cyrillic is the likeliest among our users.
    let (text, ..) = detector.guess(Some(b"ru"), Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err(problem!(UnknownFormat, "text-binary"));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}
