//! `--help` in the user's language.
//!
//! The English stands beside each flag. Other languages have `usage-COMMAND-FLAG` in their
//! catalogue, or `usage-flag-FLAG` where commands share it.

use std::io::Write;
use std::process::ExitCode;

use clap::{Arg, Command, CommandFactory};

use super::Arguments;
use crate::engine::Language;

/// What clap itself writes, and the entries that replace it.
const CLAP_WORDS: [(&str, &str); 6] = [
    ("Usage:", "usage-heading"),
    ("Commands:", "usage-commands"),
    ("Arguments:", "usage-arguments"),
    ("Options:", "usage-options"),
    ("[default:", "usage-default"),
    ("[possible values:", "usage-values"),
];

/// Prints help, the version, or why the arguments are wrong, and returns the exit status.
pub(super) fn answer(refusal: &clap::Error) -> ExitCode {
    let language = asked_language();
    let is_help = refusal.kind() == clap::error::ErrorKind::DisplayHelp
        || refusal.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    let help =
        (is_help && language != Language::English).then(|| command_in(language).try_get_matches());
    let Some(Err(help)) = help else { refusal.exit() };
    let replace = |text: String, (english, id)| {
        text.replace(english, &language.look_up(id).unwrap_or_default())
    };
    let text = CLAP_WORDS.into_iter().fold(help.to_string(), replace);
    let _nobody_reads = match help.use_stderr() {
        true => std::io::stderr().write_all(text.as_bytes()),
        false => std::io::stdout().write_all(text.as_bytes()),
    };
    ExitCode::from(help.exit_code() as u8)
}

/// The language that `--lang` asks for, or the system's. The arguments are scanned by hand, since
/// clap stops at `--help` and `--lang` may come after it.
fn asked_language() -> Language {
    let arguments = Vec::from_iter(std::env::args_os().map(|it| it.to_string_lossy().into_owned()));
    let words = arguments.iter().flat_map(|it| it.splitn(2, '='));
    let asked = words.skip_while(|&word| word != "--lang").nth(1).and_then(Language::from_tag);
    asked.unwrap_or_else(Language::of_system)
}

fn command_in(language: Language) -> Command {
    let mut command = Arguments::command();
    command.build();
    translated(command, language)
}

fn translated(command: Command, language: Language) -> Command {
    let own = format!("usage-{}", command.get_name());
    let flag = |flag: Arg| {
        let name = flag.get_id().as_str().replace('_', "-");
        let ids = [format!("{own}-{name}"), format!("usage-flag-{name}")];
        let help = ids.iter().find_map(|id| language.look_up(id));
        flag.help(help.unwrap_or_default())
    };
    let about = language.look_up(&own).unwrap_or_default();
    command.about(about).mut_args(flag).mut_subcommands(|it| translated(it, language))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_its_help_in_russian() {
        let program = command_in(Language::Russian);
        for command in program.get_subcommands().chain([&program]) {
            let flags = command.get_arguments().map(|it| (it.get_id().as_str(), it.get_help()));
            for (name, help) in flags.chain([("about", command.get_about())]) {
                let help = help.map(ToString::to_string).unwrap_or_default();
                assert!(
                    help.contains(|it| ('а'..='я').contains(&it)),
                    "{} {name}",
                    command.get_name()
                );
            }
        }
    }
}
