//! How Penpa+ packs a text into its link: names are abbreviated, then deflated, then in base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

/// The most bytes of a packed text, which is far more than any drawing of a puzzle takes.
pub(super) const MOST_BYTES: usize = 1 << 20;

/// The letters that follow a `z`, each for the name in the same place of [`NAMES`].
const LETTERS: &str = "9QAGMSLEWCNYPBRU81F2T3D05467_";
const NAMES: &str = "qa pu_q pu_a grid edit_mode surface line lineE wall cage number symbol \
    special board command_redo command_undo command_replay numberS freeline freelineE thermo \
    arrows direction squareframe polygon deletelineE killercages nobulbthermo __a";

/// The escapes of the header's texts, each with what it stands for. The site shows those texts as
/// HTML, so a setter's own `<` and `&` are written as entities.
const ESCAPES: [(&str, &str); 11] = [
    ("%2C", ","),
    ("%2D", "\n"),
    ("%2E", "&"),
    ("%2F", "="),
    ("<br>", "\n"),
    ("&#37;", "%"),
    ("&#10;", "\n"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

/// Each abbreviation with its text. The escape of `z` itself is first.
fn abbreviations() -> Vec<(String, String)> {
    let names = LETTERS.chars().zip(NAMES.split(' ').map(|name| format!("\"{name}\"")));
    let all = [('Z', "z".into()), ('O', "null".into())].into_iter().chain(names);
    all.map(|(letter, text)| (format!("z{letter}"), text)).collect()
}

pub(super) fn abbreviated(text: String) -> String {
    abbreviations().iter().fold(text, |text, (short, long)| text.replace(long, short))
}

pub(super) fn expanded(text: String) -> String {
    abbreviations().iter().rfold(text, |text, (short, long)| text.replace(short, long))
}

pub(super) fn packed(text: &str) -> String {
    STANDARD_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 10))
}

/// The text of the link's parameter that starts so, such as `p=`.
pub(super) fn unpacked(link: &str, start: &str) -> Option<String> {
    let packed = link.split(['?', '#', '&']).find_map(|part| part.strip_prefix(start))?;
    let packed = percent_decode_str(packed).decode_utf8().ok()?;
    let deflated = STANDARD_NO_PAD.decode(packed.trim_end_matches(['=', '.'])).ok()?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, MOST_BYTES).ok()?;
    String::from_utf8(bytes).ok()
}

/// A setter's text as a field of the header, where `line_break` stands for each of its own.
pub(super) fn escaped(text: &str, line_break: &str) -> String {
    let html = text.replace('&', "&amp;").replace('<', "&lt;").replace("%2", "&#37;2");
    // Before a space these are text anyway, and other tools show the header as it stands.
    let html = html.replace("&lt; ", "< ").replace("&amp; ", "& ");
    html.replace(',', "%2C").replace('\n', line_break)
}

/// A field of the header as its setter typed it.
pub(super) fn unescaped(field: &str) -> String {
    ESCAPES.iter().fold(field.trim().into(), |text, (escape, meant)| text.replace(escape, meant))
}
