//! The encoding of a source file. A saved program must still run with its owner's own tools, so it
//! is written in the encoding that those expect.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::traced_language;
use crate::code::{CodeLanguage, pattern};
use crate::engine::{Message, msg};
use crate::text::likely_encoding;

fn is_python(name: &str) -> bool {
    traced_language(name) == Some(CodeLanguage::Python)
}

/// The encoding that a Python file names in one of its first two lines.
fn declared(name: &str, text: &str) -> Option<&'static Encoding> {
    let declaration = pattern(r"\A(?:[ \t]*(?:#.*)?\r?\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)");
    let label = declaration.captures(text).filter(|_| is_python(name))?[1].replace('_', "-");
    let named = |label: &str| Some(Encoding::for_label(label.as_bytes())?.output_encoding());
    named(&label).or_else(|| named(&label.replace('-', "")))
}

/// The encoding in which to read a file of this name, unless it has a byte order mark.
pub(super) fn encoding_of(name: &str, bytes: &[u8]) -> &'static Encoding {
    match likely_encoding(bytes) {
        likely if likely == UTF_8 => UTF_8,
        likely => declared(name, &String::from_utf8_lossy(bytes)).unwrap_or(likely),
    }
}

/// The bytes of a program whose file has held `earlier`. Python reads the encoding that a file
/// declares, or else UTF-8, and any other file keeps the one that it had. Fails if that lacks one of
/// the text's characters.
pub(crate) fn encoded_source(name: &str, text: &str, earlier: &[u8]) -> Result<Vec<u8>, Message> {
    let (encoding, mark_length) = match (declared(name, text), Encoding::for_bom(earlier)) {
        (Some(declared), _) if declared != UTF_8 => (declared, 0),
        (_, Some(marked)) => marked,
        _ if is_python(name) => (UTF_8, 0),
        _ => (likely_encoding(earlier), 0),
    };
    let mut bytes = earlier[..mark_length].to_vec();
    if encoding == UTF_8 {
        bytes.extend_from_slice(text.as_bytes());
    } else if encoding == UTF_16LE || encoding == UTF_16BE {
        for unit in text.encode_utf16() {
            let unit = if encoding == UTF_16BE { unit.swap_bytes() } else { unit };
            bytes.extend_from_slice(&unit.to_le_bytes());
        }
    } else {
        let alphabet = alphabet_of(encoding);
        for (at, symbol) in text.char_indices() {
            let Some((_, code)) = alphabet.iter().find(|it| it.0 == symbol) else {
                return Err(msg!(
                    "own-save-unfit",
                    name = name,
                    encoding = encoding.name(),
                    symbol = symbol.to_string(),
                    line = text[..at].matches('\n').count() + 1
                ));
            };
            bytes.extend_from_slice(bytes_of(&code.to_be_bytes()));
        }
    }
    Ok(bytes)
}

/// Each character of a legacy encoding, with its code of one or two bytes. The table comes from the
/// decoder, since the library's encoders would add much to the program's size.
fn alphabet_of(encoding: &'static Encoding) -> Vec<(char, u16)> {
    let last = if encoding.is_single_byte() { 0xFF } else { u16::MAX };
    let entry = |code: u16| {
        let pair = code.to_be_bytes();
        let (text, has_errors) = encoding.decode_without_bom_handling(bytes_of(&pair));
        Some((text.parse().ok().filter(|_| !has_errors)?, code))
    };
    (0..=last).filter_map(entry).collect()
}

fn bytes_of(code: &[u8; 2]) -> &[u8] {
    &code[usize::from(code[0] == 0)..]
}

#[cfg(test)]
mod tests {
    use encoding_rs::{IBM866, SHIFT_JIS, WINDOWS_1251};

    use super::*;
    use crate::text::decode_as;

    #[test]
    fn a_file_is_written_back_byte_for_byte() {
        let pascal = "begin writeln('Введите число астероидов') end.\n";
        let marked = format!("\u{feff}{pascal}");
        let files: [(&str, Vec<u8>); 8] = [
            ("a.py", WINDOWS_1251.encode("# -*- coding: cp1251 -*-\nстек = []\n").0.into()),
            ("a.py", IBM866.encode("#!/bin/python\n# coding=cp866\nя = 1\n").0.into()),
            ("a.pas", WINDOWS_1251.encode(pascal).0.into()),
            ("a.pas", IBM866.encode(pascal).0.into()),
            ("a.c", SHIFT_JIS.encode("// これは日本語のコメントです。\n").0.into()),
            ("a.pas", marked.as_bytes().into()),
            ("a.cpp", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            ("a.cpp", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ];
        for (name, bytes) in files {
            let text = decode_as(&bytes, encoding_of(name, &bytes)).unwrap();
            assert_eq!(encoded_source(name, &text, &bytes).unwrap(), bytes, "{text}");
        }
    }

    #[test]
    fn python_is_written_as_its_text_now_declares() {
        let earlier = WINDOWS_1251.encode("# coding: cp1251\nстек = []").0;
        for text in ["# coding: utf-8\nя = '✓'", "я = 1\n# coding: cp1251"] {
            assert_eq!(encoded_source("a.py", text, &earlier).unwrap(), text.as_bytes());
        }
        assert!(encoded_source("a.py", "# coding: cp1251\nя", b"").unwrap().ends_with(b"\n\xff"));
    }
}
