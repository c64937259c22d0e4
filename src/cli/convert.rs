//! `convert`: each puzzle in another format.

use std::io::Write;

use clap::Args;

use super::{CommandError, Console, Inputs, each_entry, format_names};
use crate::document::Format;
use crate::engine::{Control, msg};

#[derive(Args)]
pub(super) struct Convert {
    /// The format to print
    #[arg(long, value_name = "FORMAT", value_parser = format_names())]
    to: Format,
    #[command(flatten)]
    inputs: Inputs,
}

impl Convert {
    pub(super) fn run(self, console: &mut Console) -> Result<(), CommandError> {
        // Whether the puzzle printed last was one of several in its file.
        let mut last_was_entry = None;
        self.inputs.each_file(console, false, |console, file, collection| {
            if self.to == Format::Ron && collection.lone_document().is_none() {
                // Names the bad entries, which the collection is written without.
                each_entry(console, false, file, collection, |_, _, _| Ok(()))?;
                return Ok(console.out.write_all(collection.to_ron()?.as_bytes())?);
            }
            each_entry(console, false, file, collection, |console, origin, document| {
                let solution = match self.to.is_playable() {
                    true => document.puzzle.as_dyn().only_solution(&Control::default())?,
                    false => Ok(Vec::new()),
                };
                let cells = solution.as_deref().unwrap_or_default();
                let text = document.to_text_in(self.to, console.language, cells)?;
                if let Err(flaw) = solution {
                    console
                        .warn(&origin.name(console.language), &msg!("link-no-check", flaw = flaw));
                }
                let is_entry = origin.index.is_some();
                // Files of one puzzle follow each other with no blank line.
                let is_apart = last_was_entry.replace(is_entry).is_some_and(|was| was || is_entry);
                if is_apart && text.trim_end().contains('\n') {
                    writeln!(console.out)?;
                }
                Ok(console.out.write_all(text.as_bytes())?)
            })
        })
    }
}
