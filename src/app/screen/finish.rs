//! What the panel says once a puzzle is solved: the time against the player's others, and what next.

use egui::Ui;

use super::buttons::command_row;
use super::clock_face;
use crate::app::command::{Command, CommandQueue};
use crate::app::store::Record;
use crate::app::tab::Tab;
use crate::engine::{Argument, Tone, msg};
use crate::puzzles::skyscrapers::{Course, Rule};
use crate::ui::{say, text, tr, widgets};

pub(super) fn show(
    ui: &mut Ui,
    tab: &Tab,
    record: &Record,
    shows_time: bool,
    commands: &mut CommandQueue,
) {
    let (progress, class) = (&tab.document().progress, tab.class());
    let (seconds, is_timed) = (progress.seconds, class.size.is_some());
    let timed = shows_time && seconds > 0 && !progress.solved_before;
    text::verdict(ui, Tone::Good, &msg!("play-won", timed = timed, time = clock_face(seconds)));
    if is_timed && progress.solved_before {
        ui.label(tr!("finish-solved-before"));
    } else if class.helped {
        ui.label(tr!("finish-helped"));
    } else if let Some((count, best, usual)) = record.summary(&class).filter(|_| is_timed) {
        let [is_best, timed] = [seconds == best, timed && count > 1];
        let (best, usual) = (clock_face(best), clock_face(usual));
        ui.label(tr!(
            "finish-count",
            count = count,
            timed = timed,
            is_best = is_best,
            best = best,
            usual = usual
        ));
    }
    let hinted = Vec::from_iter(Rule::all().filter(|rule| tab.hints().contains(&rule.name)));
    if !hinted.is_empty() {
        let rules =
            Argument::all_of(hinted.iter().map(|rule| msg!("finish-rule", rule = rule.title())));
        ui.label(tr!("finish-hints", count = tab.hints().len(), rules = rules));
    }
    if !tab.occasion().is_some_and(Course::has_lesson) {
        command_row(ui, true, &[Command::Next], tab, commands);
    } else if widgets::wide(ui, true, widgets::primary(tr!("finish-next-lesson"))).clicked() {
        commands.push(Command::Course);
    }
    if let Some(rule) = record.weakest_rule().filter(|_| is_timed) {
        let practise = widgets::button(say(&Command::Practise(rule).label())).wrap();
        commands
            .extend(widgets::wide(ui, true, practise).clicked().then_some(Command::Practise(rule)));
    }
}
