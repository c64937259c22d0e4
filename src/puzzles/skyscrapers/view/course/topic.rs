//! The lessons, and their order: the whole classic puzzle, then parks, then the further rules.

use std::sync::LazyLock;

use crate::engine::{Message, Order, msg};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::rules::{Grade, Rule};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Clues,
    Candidates,
    Parks,
    /// The beginner's method, whose example has parks.
    Method,
    Rule(&'static Rule),
}

/// A part of the course. The parts come in the order in which they are declared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Section {
    FirstSteps,
    ClassicRules(Grade),
    Parks,
    FurtherRules,
}

/// Every lesson with its section, in the order of the course.
pub(super) static SYLLABUS: LazyLock<Vec<(Section, Topic)>> = LazyLock::new(|| {
    let openings = [
        (Section::FirstSteps, Topic::Clues),
        (Section::FirstSteps, Topic::Candidates),
        (Section::Parks, Topic::Parks),
    ];
    let rules = Rule::all().map(|rule| (Section::of(rule), Topic::Rule(rule)));
    let method = (Section::Parks, Topic::Method);
    let mut lessons = Vec::from_iter(openings.into_iter().chain(rules).chain([method]));
    lessons.order_by_key(|&(section, _)| section);
    lessons
});

impl Section {
    fn of(rule: &Rule) -> Self {
        let applies_with =
            |heights| Skyscrapers::new(5, heights).is_ok_and(|it| rule.applies(it.ruleset()));
        match (applies_with(5), applies_with(4)) {
            (true, _) => Self::ClassicRules(rule.grade),
            (false, true) => Self::Parks,
            (false, false) => Self::FurtherRules,
        }
    }

    pub(super) fn title(self) -> Message {
        match self {
            Self::FirstSteps => msg!("course-basics"),
            Self::ClassicRules(grade) => msg!("course-graded", grade = grade.title()),
            Self::Parks => msg!("course-with-parks"),
            Self::FurtherRules => msg!("variants-title"),
        }
    }
}

impl Topic {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        SYLLABUS.iter().map(|&(_, topic)| topic)
    }

    /// The name under which the learner's progress in this topic is stored.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Clues => "clues",
            Self::Candidates => "candidates",
            Self::Parks => "parks",
            Self::Method => "nine-moves",
            Self::Rule(rule) => rule.name,
        }
    }

    pub(super) fn title(self) -> Message {
        match self {
            Self::Rule(rule) => rule.title(),
            other => msg!("lesson-title", lesson = other.name()),
        }
    }
}
