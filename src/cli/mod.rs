//! The `gridfall-cli` program, one file a command.

mod console;
mod convert;
mod explain;
mod export;
mod generate;
mod inputs;
mod judge;
mod number;
mod origin;
mod reference;
mod solve;
mod timeout;
mod trace;
mod usage;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::document::Format;
use crate::engine::Language;
use console::{CommandError, Console};
use inputs::{Inputs, each_entry};
use number::TypedNumber;
use origin::Origin;
use timeout::Timeout;

/// Solve, explain and convert Skyscrapers, Gravity Bomb and Asteroids puzzles
#[derive(Parser)]
#[command(name = "gridfall-cli", version)]
struct Arguments {
    /// The language of messages and explanations [default: the system's]
    #[arg(long, global = true, value_parser = named(&Language::ALL, Language::code))]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Give each puzzle's answer
    Solve(solve::Solve),
    /// Solve each puzzle step by step, with the reason for every step
    Explain(explain::Explain),
    /// Make new puzzles, one file each
    Generate(generate::Generate),
    /// Print each puzzle in another format
    Convert(convert::Convert),
    /// Make a picture, an animation or a PDF for printing
    Export(export::Export),
    /// Try a learner's program for Asteroids or Gravity Bomb, and find the smallest input that it fails
    Judge(judge::Judge),
    /// Run a learner's program on a puzzle, and give each line with its variables
    Trace(trace::Trace),
    /// Print the script that completes these commands in a shell
    Completions(reference::Completions),
    /// Write the manual pages
    Manual(reference::Manual),
}

/// Runs the command in this process's arguments. The status is 2 if any of it failed, and 1
/// if a program that was judged is wrong.
pub fn run() -> ExitCode {
    crate::judge::enter_if_asked();
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(refusal) => return usage::answer(&refusal),
    };
    let mut console = Console::new(arguments.lang.unwrap_or_else(Language::of_system));
    let outcome = match arguments.command {
        Command::Solve(command) => command.run(&mut console),
        Command::Explain(command) => command.run(&mut console),
        Command::Generate(command) => command.run(&mut console),
        Command::Convert(command) => command.run(&mut console),
        Command::Export(command) => command.run(&mut console),
        Command::Judge(command) => command.run(&mut console),
        Command::Trace(command) => command.run(&mut console),
        Command::Completions(command) => command.run(&mut console),
        Command::Manual(command) => command.run(),
    };
    console.finish(outcome)
}

/// Takes one of the values by its name, and lists the names in help and in completions.
fn named<T: Copy + Send + Sync + 'static>(
    values: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T> {
    let values = values.to_vec();
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        values.iter().copied().find(|&value| name(value) == given).ok_or("no such value")
    })
}

fn format_names() -> impl TypedValueParser<Value = Format> {
    named(Format::ALL, Format::name)
}
