//! Finding a source's functions by name, and the classes that they stand in.

use std::ops::Range;

use super::parameters::{Argument, arguments};
use super::{PARAMETERS, Source};
use crate::code::pattern;

/// The most functions of the wanted name that are outlined. A file with more is no learner's, and
/// would be slow to outline.
const MOST_FUNCTIONS: usize = 64;

#[derive(Clone)]
pub(in crate::judge) struct Function {
    pub(in crate::judge) name: String,
    /// The classes and namespaces that the function stands in, the outermost first.
    pub(in crate::judge) owners: Vec<Owner>,
    /// An argument for each parameter that has no default value.
    pub(in crate::judge) arguments: Vec<Argument>,
    /// What stands before the function's name, such as the type that it returns.
    pub(in crate::judge) prefix: String,
    pub(in crate::judge) line: usize,
    /// How many solutions the file has, including this function.
    pub(in crate::judge) solutions: usize,
    /// The byte range of the function's definition, if its body is in braces.
    extent: Option<Range<usize>>,
}

/// A class, a namespace or the like.
#[derive(Clone)]
pub(in crate::judge) struct Owner {
    pub(in crate::judge) name: String,
    /// Whether the owner is a class or another type, rather than only a name to qualify with.
    pub(in crate::judge) is_class: bool,
    /// The byte range of the owner's definition, if its body is in braces.
    extent: Option<Range<usize>>,
}

impl Function {
    /// The names of the function's owners, with `joint` between them.
    pub(in crate::judge) fn owner_path(&self, joint: &str) -> String {
        Vec::from_iter(self.owners.iter().map(|it| &*it.name)).join(joint)
    }

    /// The function's qualified name: its owners' names and its own, with `joint` between them.
    pub(in crate::judge) fn path(&self, joint: &str) -> String {
        let joint_before_name = if self.owners.is_empty() { "" } else { joint };
        [&self.owner_path(joint), joint_before_name, &self.name].concat()
    }

    pub(super) fn class_start(&self) -> Option<usize> {
        Some(self.owners.last()?.extent.as_ref()?.start)
    }

    /// The byte range to remove, of this function or of its class, so that `chosen` is the only
    /// function of its name. `None` if the two do not clash.
    pub(super) fn clash_with(&self, chosen: &Self) -> Option<Range<usize>> {
        if self.extent == chosen.extent || self.owner_path(".") != chosen.owner_path(".") {
            return None;
        }
        let class = |it: &Self| it.owners.last().filter(|it| it.is_class)?.extent.clone();
        let types = |it: &Self| Vec::from_iter(it.arguments.iter().map(Argument::plain_type));
        match (class(self), class(chosen)) {
            (Some(own), Some(other)) if own != other => Some(own),
            _ => self
                .extent
                .clone()
                .filter(|_| self.name == chosen.name && types(self) == types(chosen)),
        }
    }
}

impl Source {
    /// The functions whose name matches the pattern `name`, and that can be reached from outside.
    pub(in crate::judge) fn functions(&self, name: &str) -> Vec<Function> {
        let Some(heading) = self.syntax.heading else { return Vec::new() };
        let heading = pattern(&heading.replace("NAME", name).replace("PARAMETERS", PARAMETERS));
        let function = |found: regex_lite::Captures| {
            let (name, end) = (found.name("name")?, found.get(0)?.end());
            let mut owners = match self.syntax.has_braces {
                true => self.owners_by_braces(name.start())?,
                false => self.owners_by_indent(name.start())?,
            };
            let mut path =
                Vec::from_iter(name.as_str().split(['.', ':']).filter(|it| !it.is_empty()));
            let own_name = path.pop()?.to_owned();
            owners.extend(path.into_iter().map(|it| Owner {
                name: it.into(),
                is_class: true,
                extent: None,
            }));
            let start = self.heading_start(name.start());
            let has_body = self.code[..end].ends_with('{');
            Some(Function {
                name: own_name,
                owners,
                arguments: arguments(&found["parameters"], self.syntax.has_types),
                prefix: self.code[start..name.start()].trim().into(),
                line: self.line_at(name.start()),
                solutions: 1,
                extent: has_body.then(|| start..self.block_end(end - 1)),
            })
        };
        heading.captures_iter(&self.code).take(MOST_FUNCTIONS).filter_map(function).collect()
    }

    /// The classes and namespaces whose braces enclose `offset`, the outermost first. `None` if it
    /// is inside a function.
    fn owners_by_braces(&self, offset: usize) -> Option<Vec<Owner>> {
        let mut open = Vec::new();
        for (at, brace) in self.code[..offset].match_indices(['{', '}']) {
            if brace == "{" { open.push(at) } else { _ = open.pop() }
        }
        // The last two are a Rust type's methods, and a JavaScript object.
        let naming = pattern(concat!(
            r"\b(?:class|struct|interface|enum|record)\s+([^\s:<(]+)[^=]*$|\b(?:namespace|mod)\s+(\w+)\s*$",
            r"|\bimpl\b.*\b(\w+)\s*$|([\w$.]+)\s*=\s*$"
        ));
        let owner = |brace: usize| {
            let statement = self.code[..brace].rfind([';', '{', '}']).map_or(0, |it| it + 1);
            let found = naming.captures(&self.code[statement..brace])?;
            let (group, name) = (1..found.len()).find_map(|it| Some((it, found.get(it)?)))?;
            let extent = self.heading_start(statement + name.start())..self.block_end(brace);
            Some(Owner {
                name: name.as_str().into(),
                is_class: group % 2 == 1,
                extent: Some(extent),
            })
        };
        open.into_iter().map(owner).collect()
    }

    /// The classes that enclose `offset` by indentation, the outermost first. `None` if it is
    /// inside a function.
    fn owners_by_indent(&self, offset: usize) -> Option<Vec<Owner>> {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut lines = self.code[..offset].lines().rev().filter(|it| !it.trim().is_empty());
        let (mut depth, mut owners) = (indent(lines.next()?), Vec::new());
        for line in lines {
            let mut words = line
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .filter(|it| !it.is_empty());
            let Some(first) = words.next().filter(|_| indent(line) < depth) else { continue };
            depth = indent(line);
            match first {
                "class" => owners
                    .insert(0, Owner { name: words.next()?.into(), is_class: true, extent: None }),
                "def" => return None,
                _ => {}
            }
        }
        Some(owners)
    }

    /// Where the definition begins that has its name at this offset.
    fn heading_start(&self, name: usize) -> usize {
        let before = self.code[..name].trim_end();
        let start = before.rfind([';', '{', '}', '\n']).map_or(0, |it| it + 1);
        let label = pattern(r"^\s*(?:public|private|protected)\s*:").find(&before[start..]);
        start + label.map_or(0, |it| it.end())
    }

    /// The offset just past the brace that closes the one at `brace`, or else the end of the text.
    fn block_end(&self, brace: usize) -> usize {
        let mut depth = 0;
        let mut braces = self.code[brace..].match_indices(['{', '}']);
        let closing = braces.find(|(_, brace)| {
            depth += if *brace == "{" { 1 } else { -1 };
            depth == 0
        });
        closing.map_or(self.code.len(), |(at, _)| brace + at + 1)
    }
}
