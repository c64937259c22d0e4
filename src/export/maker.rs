//! The mark by which Gridfall knows a file as its own export.
//!
//! A mark counts only at the very place where it was written. An editor that saves the file again
//! may keep the mark, but moves it or writes after it, and that file is then someone's work.

/// The name written in a PDF's `Creator`, a PNG's `Software` and a GIF's comment.
pub(super) const MAKER: &str = "Gridfall";
/// The second line of an SVG.
pub(super) const SVG_COMMENT: &str = "<!-- Created with Gridfall -->";

/// The bytes that a PNG's signature, its header chunk and the next chunk's length take.
const PNG_HEAD_BYTES: usize = 37;

/// The extension of the file's format, if Gridfall exported it.
pub(crate) fn own_export_extension(file: &[u8]) -> Option<&'static str> {
    let count = |part: &str| file.windows(part.len()).filter(|it| *it == part.as_bytes()).count();
    let (extension, is_marked) = match file {
        [b'%', b'P', b'D', b'F', ..] => {
            let creator = format!(" obj\n<<\n  /Creator ({MAKER})\n");
            ("pdf", count(&creator) == 1 && count("startxref") == 1)
        }
        [0x89, b'P', b'N', b'G', ..] => {
            let chunk = format!("tEXtSoftware\0{MAKER}");
            ("png", file.get(PNG_HEAD_BYTES..)?.starts_with(chunk.as_bytes()))
        }
        [b'G', b'I', b'F', ..] => ("gif", file.ends_with(format!("{MAKER}\0;").as_bytes())),
        [b'<', b's', b'v', b'g', ..] => {
            ("svg", file.split(|&byte| byte == b'\n').nth(1)? == SVG_COMMENT.as_bytes())
        }
        _ => return None,
    };
    is_marked.then_some(extension)
}
