//! What a player might learn next, from the rules for which they have taken hints.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use egui::Ui;

use crate::app::command::{Command, CommandQueue};
use crate::app::store::Record;
use crate::app::tab::Tab;
use crate::engine::{Argument, Order, msg};
use crate::puzzles::skyscrapers::{Course, Rule};
use crate::ui::{text, tr, widgets};

const MOST_RULES_NAMED: usize = 2;

/// The rule with the most hints that exercises have not made up for; of equals, the simplest.
pub(crate) fn weakest_rule(record: &Record) -> Option<&'static Rule> {
    let count =
        |counts: &BTreeMap<String, u32>, rule: &Rule| counts.get(rule.name).copied().unwrap_or(0);
    let debt =
        |rule: &Rule| count(&record.hints, rule).saturating_sub(count(&record.exercises, rule));
    Rule::all().filter(|rule| debt(rule) > 0).min_by_key(|rule| Reverse(debt(rule)))
}

/// The label of a button that starts the exercises of a rule.
pub(super) fn label(rule: &Rule) -> String {
    tr!("command-practise", rule = rule.title())
}

/// Names the hints that this win took, and offers practice.
pub(crate) fn show_after_win(ui: &mut Ui, tab: &Tab, record: &Record, commands: &mut CommandQueue) {
    let count = |rule: &Rule| tab.hints().iter().filter(|&&name| name == rule.name).count();
    let mut hinted = Vec::from_iter(Rule::all().filter(|rule| count(rule) > 0));
    hinted.order_by_key(|rule| Reverse(count(rule)));
    let has_more = hinted.len() > MOST_RULES_NAMED;
    hinted.truncate(MOST_RULES_NAMED);
    if !hinted.is_empty() {
        let rules =
            Argument::all_of(hinted.iter().map(|rule| msg!("finish-rule", rule = rule.title())));
        text::note(
            ui,
            tr!("finish-hints", count = tab.hints().len(), rules = rules, has_more = has_more),
        );
    }
    if let Some(rule) = weakest_rule(record).filter(|_| super::teaches(tab.kind())) {
        let button = widgets::wide(ui, widgets::button(label(rule)));
        commands.extend(button.clicked().then_some(Command::Practise(rule.name)));
    }
}

/// Whether the tab's game ends a lesson, so that the course comes next.
pub(crate) fn ends_lesson(tab: &Tab) -> bool {
    tab.occasion().is_some_and(Course::has_lesson)
}
