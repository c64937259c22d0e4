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
    decode_as(bytes, likely_encoding(bytes))
}

/// The encoding that the bytes seem to be in, if they have no byte order mark.
pub(crate) fn likely_encoding(bytes: &[u8]) -> &'static Encoding {
    let sampled = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sampled], sampled == bytes.len());
    // A word or two says little, and Cyrillic is the likeliest among our users.
    detector.guess(Some(b"ru"), Utf8Detection::Allow)
}

/// The text in this encoding, or in that of its byte order mark, with every line ended by `\n`.
pub(crate) fn decode_as<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
) -> Result<Cow<'a, str>, Problem> {
    let (text, ..) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(problem!(UnknownFormat, "text-binary"));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}
