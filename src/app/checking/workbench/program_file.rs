//! A draft's file: reading it, saving it, and seeing that another editor has changed it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::Context;

use crate::app::files::file_name;
use crate::app::store::{ProgramDraft, ProgramFile};
use crate::document::{FileStamp, Fingerprint, read_bytes, write_safely};
use crate::engine::{Job, Message, msg};
use crate::judge::{SourceFile, encoded_source};

const LOOK_EVERY: Duration = Duration::from_millis(250);

fn draft_of(path: &Path, text: &str, has_returns: bool) -> ProgramDraft {
    let mut draft = ProgramDraft::new(file_name(path), text.into());
    draft.file = Some(ProgramFile {
        path: path.into(),
        known: Fingerprint::of(text.as_bytes()),
        has_returns,
    });
    draft
}

pub(super) fn read(path: &Path) -> Result<ProgramDraft, Message> {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let failed = |cause| msg!("open-failed", name = file_name(&path), cause = cause);
    let text = SourceFile::read(&path).map_err(|it| failed(it.message()))?.text;
    let has_returns = std::fs::read(&path).is_ok_and(|bytes| bytes.contains(&b'\r'));
    Ok(draft_of(&path, &text, has_returns))
}

/// Writes the draft to `path`, or to its own file unless another program has changed that. Gives
/// the draft as the file now holds it.
pub(super) fn save(draft: &ProgramDraft, path: Option<PathBuf>) -> Result<ProgramDraft, Message> {
    let own = draft.file.as_ref();
    let is_changed = |own: &ProgramFile| {
        read(&own.path).is_ok_and(|it| it.file.is_some_and(|it| it.known != own.known))
    };
    let path = path.or_else(|| own.filter(|it| !is_changed(it)).map(|it| it.path.clone()));
    let path = path.ok_or(msg!("own-save-changed", name = &*draft.name))?;
    let has_returns = own.is_some_and(|it| it.has_returns);
    let text = draft.text.replace('\n', if has_returns { "\r\n" } else { "\n" });
    let earlier = own.filter(|it| it.path == path).and_then(|it| read_bytes(&it.path).ok());
    let bytes = encoded_source(&file_name(&path), &text, &earlier.unwrap_or_default())?;
    write_safely(&path, &bytes).map_err(|it| it.message())?;
    Ok(draft_of(&path, &draft.text, has_returns))
}

/// Waits for the file to hold another text than it is known to, and gives it as a draft. An idle
/// window runs no frames, so this wakes it.
pub(super) fn watch(ctx: &Context, file: ProgramFile) -> Job<Option<ProgramDraft>> {
    let wait = move |control: &crate::engine::Control| {
        let stamp = || FileStamp::of(&file.path);
        let (mut seen, mut looked_at) = (stamp(), None);
        while control.check().is_ok() {
            std::thread::sleep(LOOK_EVERY);
            // An editor may empty a file before it fills it, so the file must first have come to rest.
            if std::mem::replace(&mut seen, stamp()) == seen && looked_at != seen {
                looked_at = seen;
                let draft = read(&file.path).ok();
                if draft
                    .as_ref()
                    .and_then(|it| it.file.as_ref())
                    .is_some_and(|it| it.known != file.known)
                {
                    return draft;
                }
            }
        }
        None
    };
    let ctx = ctx.clone();
    Job::spawn(wait, move || ctx.request_repaint())
}
