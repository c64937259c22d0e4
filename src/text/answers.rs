//! Telling the answers in a text from its puzzles.

use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use super::clean::clean;
use super::label::{LONGEST_LEAD, Label};

/// Words that name an answer even beside an unknown word.
const NAMES: &str = "output outputs returns expected answer answers solution solutions solved \
    result results outcome outcomes want equal equals be explanation survivors stdout \
    вывод вывода выхода выходные выходных ответ ответы ответа решение решения результат \
    результаты пояснение объяснение";
/// Words that name an answer, but begin titles too, as in "After school".
const WEAK_NAMES: &str = "after afterwards out final end remaining surviving resulting becomes \
    gives ans res выход выходе после стало станет итог итоге итоговое итоговый конечное \
    получится ожидается выжившие уцелевшие оставшиеся осталось остались останется останутся";
/// Words that a longer name of an answer is made of.
const COMPANIONS: &str = "a the all is are of for to in sample example test case correct standard \
    data state position board grid row array list asteroids collision collisions explosion blast \
    bomb fall falling gravity пример примеры примера для к на в всех тест теста данные данных \
    верный правильный ожидаемый стандартный состояние поле ряд массив астероиды столкновения \
    столкновений взрыва падения";
/// What may stand between a puzzle and its answer.
pub(crate) const ARROWS: [&str; 5] = ["==", "->", "=>", "→", "↓"];

#[derive(Clone, Copy)]
enum Role {
    Name,
    WeakName,
    Companion,
}

static ROLES: LazyLock<BTreeMap<String, Role>> = LazyLock::new(|| {
    let lists = [(NAMES, Role::Name), (WEAK_NAMES, Role::WeakName), (COMPANIONS, Role::Companion)];
    let each = |(words, role): (&'static str, Role)| {
        words.split(' ').map(move |word| (clean(word).into(), role))
    };
    lists.into_iter().flat_map(each).collect()
});

impl Label<'_> {
    /// Whether the label names a puzzle's answer. A longer phrase that merely has such a word is a
    /// title.
    pub(crate) fn is_answer(self) -> bool {
        let (mut is_named, mut is_hinted, mut has_unknown) = (false, false, false);
        for (index, word) in self.words().enumerate() {
            match ROLES.get(&word) {
                Some(Role::Name) => is_named = true,
                Some(Role::WeakName) => is_hinted = true,
                Some(Role::Companion) => {}
                None => has_unknown = true,
            }
            if has_unknown && index >= 2 {
                return false;
            }
        }
        is_named || is_hinted && !has_unknown
    }
}

/// Whether the line gives or explains an answer, as "Output: [5]" does.
pub(crate) fn is_answer_line(line: &str) -> bool {
    let start = &line[..line.floor_char_boundary(LONGEST_LEAD)];
    start.split_once(':').is_some_and(|(name, _)| {
        !name.contains(['"', '\'']) && !name.contains("class") && Label(name).is_answer()
    })
}

/// How many puzzles have passed since the last answer.
#[derive(Default)]
pub(crate) struct Unanswered(usize);

impl Unanswered {
    pub(crate) fn add(&mut self, puzzles: usize) {
        self.0 += puzzles;
    }

    /// Whether the `under_heading` items below an answer's heading can all be answers, and resets
    /// the count. If they outnumber the unanswered puzzles, further puzzles follow the first
    /// answer.
    pub(crate) fn settle(&mut self, under_heading: usize) -> bool {
        under_heading <= std::mem::take(&mut self.0)
    }
}

/// Which items are the answers to earlier ones, if at least half of the puzzles have theirs. Each
/// answer follows its puzzle, or all follow the last puzzle. `solve` is `None` where no answer is
/// due.
pub(crate) fn unnamed_answers<P: PartialEq>(
    items: impl Iterator<Item = Option<P>>,
    solve: impl Fn(&P) -> Option<P>,
) -> Option<Vec<bool>> {
    let mut due = VecDeque::new();
    let is_answer = |item: Option<P>| {
        let Some(item) = item else { return false };
        let found =
            due.pop_front_if(|it| *it == item).or_else(|| due.pop_back_if(|it| *it == item));
        if found.is_none() {
            due.extend(solve(&item));
        }
        found.is_some()
    };
    let answers: Vec<bool> = items.map(is_answer).collect();
    (answers.iter().filter(|&&it| it).count() >= due.len().max(1)).then_some(answers)
}
