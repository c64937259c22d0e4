//! `convert`: each puzzle in another format.

use std::io::Write;

use clap::Args;

use super::{CommandError, Console, Inputs, format_names};
use crate::document::Format;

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
        self.inputs.each(console, false, |console, _, document| {
            Ok(console.out.write_all(document.to_text(self.to)?.as_bytes())?)
        })
    }
}
