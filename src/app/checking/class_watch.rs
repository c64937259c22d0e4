//! Dropping the verdicts of a class's table whose files have changed, whoever has changed them.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use egui::Context;

use super::class_check::{ClassState, locked};
use crate::document::{FileStamp, Fingerprint};
use crate::engine::{Control, Job};

const LOOK_EVERY: Duration = Duration::from_millis(500);

/// Watches the table's files until the job is dropped. An idle window runs no frames, so this wakes
/// it. A file that cannot be read keeps its verdict, since its drive may only have been taken out.
pub(super) fn watch(ctx: &Context, state: Arc<Mutex<ClassState>>) -> Job<()> {
    let (ctx, table) = (ctx.clone(), locked(&state).table.clone());
    let look = move |control: &Control| {
        let Some(table) = table else { return };
        let mut stamps = vec![None; table.rows.len()];
        while control.check().is_ok() {
            for (index, (row, seen)) in table.rows.iter().zip(&mut stamps).enumerate() {
                let path = table.path_of(row);
                if row.fingerprint.is_none()
                    || std::mem::replace(seen, FileStamp::of(&path)) == *seen
                {
                    continue;
                }
                let now = Fingerprint::on_disk(&path).map(Fingerprint::name);
                let mut state = locked(&state);
                // Once the watch is dropped, the table may be another.
                let shown = state.table.as_mut().filter(|_| control.check().is_ok());
                if let Some(shown) = shown.and_then(|it| it.rows.get_mut(index))
                    && now.is_some()
                    && now != row.fingerprint
                    && shown.finding.take().is_some()
                {
                    shown.is_outdated = true;
                    ctx.request_repaint();
                }
            }
            std::thread::sleep(LOOK_EVERY);
        }
    };
    Job::spawn(look, || ())
}
