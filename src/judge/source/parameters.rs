//! What each parameter of a learner's function is to be given.

use super::Function;
use crate::code::pattern;

const NUMBER_TYPE: &str = r"\b(?:int|long|short|unsigned|size_t|Integer|[iu](?:32|64|size))\b";
const LIST_TYPE: &str = r"[\[<*]|\.\.\.";
const COUNT_NAME: &str =
    r"(?i)^(?:[nmkrchw]|cols|columns|width|height|.*(?:size|len|length|count|cnt|num))$";

#[derive(Clone)]
pub(in crate::judge) struct Argument {
    /// By this letter the drivers know what to pass: `i` the items, `n` their number, `w` a board's
    /// width, `o` a place for the answer's length, and `s` the object itself.
    pub(in crate::judge) role: char,
    /// The parameter as it is written.
    pub(in crate::judge) declaration: String,
}

impl Argument {
    /// The parameter's declaration without its name, and without what does not tell overloads
    /// apart.
    pub(super) fn plain_type(&self) -> String {
        let name = pattern(r"^\w+\s*:[^:]|\w+\s*$|\bconst\b|[&\s]");
        name.replace_all(&self.declaration, "").into()
    }
}

impl Function {
    pub(in crate::judge) fn roles(&self) -> String {
        self.arguments.iter().map(|it| it.role).collect()
    }

    pub(super) fn takes_input(&self, most_counts: usize) -> bool {
        let count = |role| self.roles().matches(role).count();
        count('i') == 1 && count('o') <= 1 && count('n') + count('w') <= most_counts
    }
}

pub(super) fn arguments(parameters: &str, has_types: bool) -> Vec<Argument> {
    let mut depth = 0;
    let list = parameters.trim().strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    let declarations = list.unwrap_or(parameters).split(|symbol| {
        depth += i32::from("<[({".contains(symbol)) - i32::from(">])}".contains(symbol));
        symbol == ',' && depth == 0
    });
    let is_required =
        |it: &&str| !it.is_empty() && !it.contains('=') && !it.starts_with(['*', '/']);
    let declarations = declarations.map(str::trim).filter(is_required);
    let receiver = pattern(r"^(?:&\s*)?(?:mut\s+)?(?:self|cls)\b");
    let (own, declarations): (Vec<_>, Vec<_>) = declarations.partition(|it| receiver.is_match(it));

    let [number, list, count] = [NUMBER_TYPE, LIST_TYPE, COUNT_NAME].map(pattern);
    let is_count = |it: &&str| match has_types || it.contains(':') {
        true => number.is_match(it) && !list.is_match(it),
        false => count.is_match(it),
    };
    let lists = Vec::from_iter((0..declarations.len()).filter(|&at| !is_count(&declarations[at])));
    // Where neither types nor names tell, the counts come first.
    let items = match lists[..] {
        [first, ..] if has_types => Some(first),
        [only] => Some(only),
        _ => declarations.len().checked_sub(1).filter(|_| !has_types),
    };
    let mut counts = ['n'].into_iter().chain(std::iter::repeat('w'));
    let role = |(at, declaration): (usize, &str)| match has_types && lists.contains(&at) {
        _ if Some(at) == items => ('i', declaration.to_owned()),
        true if number.is_match(declaration) && declaration.contains('*') => {
            ('o', declaration.to_owned())
        }
        true => ('i', declaration.to_owned()),
        false => (counts.next().unwrap_or('w'), declaration.to_owned()),
    };
    let own = own.into_iter().map(|it| ('s', it.to_owned()));
    let all = own.chain(declarations.into_iter().enumerate().map(role));
    all.map(|(role, declaration)| Argument { role, declaration }).collect()
}
