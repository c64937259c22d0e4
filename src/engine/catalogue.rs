//! The Fluent catalogues of `assets/locales`, one folder a language.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::{Argument, Message};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

type Bundle = FluentBundle<FluentResource>;

/// A language that Gridfall speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English, also the fallback for other locales.
    #[default]
    English,
    /// Russian.
    Russian,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// The system's language, or English.
    pub(crate) fn of_system() -> Self {
        let chosen = if cfg!(all(unix, not(target_vendor = "apple"))) {
            // `sys_locale` lists every variable, though the first that is set hides the rest.
            Self::of_environment(|name| std::env::var(name).ok())
        } else {
            sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag))
        };
        chosen.unwrap_or_default()
    }

    /// The language that gettext would choose: by the list in `LANGUAGE`, then by the one locale
    /// that is in force.
    fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        // This is how a script asks for untranslated messages.
        if set("LC_ALL").is_some_and(|it| matches!(it.split('.').next(), Some("C" | "POSIX"))) {
            return None;
        }
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let preferred = set("LANGUAGE").unwrap_or_default();
        preferred.split(':').chain(locale.as_deref()).find_map(Self::from_tag)
    }

    /// Reads `ru`, `ru-RU` or `ru_RU.UTF-8`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }

    /// Words the message in this language.
    pub fn say(self, message: &Message) -> String {
        let mut arguments = FluentArgs::with_capacity(message.arguments.len());
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Number(number) => arguments.set(*name, FluentValue::from(*number)),
                other => arguments.set(*name, self.spell(other)),
            }
        }
        let text = self.format(message.id, &arguments);
        debug_assert!(text.is_some(), "{self:?} has no message {}", message.id);
        text.unwrap_or_else(|| message.id.to_owned())
    }

    /// How many words the message has in this language.
    pub(crate) fn word_count(self, message: &Message) -> usize {
        self.say(message).split_whitespace().count()
    }

    /// The entry `id`, for names that are known only at run time.
    pub(crate) fn look_up(self, id: &str) -> Option<String> {
        self.format(id, &FluentArgs::new())
    }

    fn format(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle().get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{self:?} message {id}: {errors:?}");
        Some(text.into_owned())
    }

    fn spell(self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Message(message) => self.say(message),
            Argument::Sentences(all) => Vec::from_iter(all.iter().map(|it| self.say(it))).join(" "),
            Argument::List(items, conjunction) => {
                let mut words: Vec<String> = items.iter().map(|item| self.spell(item)).collect();
                let last = words.pop().unwrap_or_default();
                if words.is_empty() {
                    return last;
                }
                format!("{} {} {last}", words.join(", "), self.say(conjunction))
            }
        }
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::English.load());
        static RUSSIAN: LazyLock<Bundle> = LazyLock::new(|| Language::Russian.load());
        match self {
            Self::English => &ENGLISH,
            Self::Russian => &RUSSIAN,
        }
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // Both languages run left to right, and the marks would show as boxes.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let parsed = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::English.say(self))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;
    use crate::engine::msg;

    fn ids(language: Language) -> Vec<&'static str> {
        let entries = language.sources().flat_map(str::lines);
        let entries = entries.filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
        entries.filter_map(|line| Some(line.split_once('=')?.0.trim())).collect()
    }

    fn source_under(folder: &Path) -> String {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        let read = |path: &Path| std::fs::read_to_string(path).unwrap();
        paths.map(|path| if path.is_dir() { source_under(&path) } else { read(&path) }).collect()
    }

    fn source() -> String {
        source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
    }

    #[test]
    fn catalogues_parse_and_define_each_message_once() {
        for language in Language::ALL {
            for source in language.sources() {
                let errors = FluentResource::try_new(source.to_owned()).err().map(|(_, e)| e);
                assert_eq!(errors, None, "{}", &source[..source.find('\n').unwrap()]);
            }
            let mut seen = BTreeSet::new();
            let twice: Vec<_> = ids(language).into_iter().filter(|id| !seen.insert(*id)).collect();
            assert_eq!(twice, [""; 0], "{language:?}");
        }
    }

    #[test]
    fn neither_catalogue_lacks_a_message() {
        let [english, russian] = Language::ALL.map(|language| BTreeSet::from_iter(ids(language)));
        // The English of `--help` stands in the source.
        let lacking = english.symmetric_difference(&russian).filter(|id| !id.starts_with("usage-"));
        assert_eq!(lacking.collect::<Vec<_>>(), [&""; 0]);
    }

    #[test]
    fn every_message_in_the_source_is_in_the_catalogues() {
        let (source, known) = (source(), ids(Language::English));
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = code.map(str::trim).collect::<String>().replace("include_str!", "");
        let named = [concat!("msg", "!(\""), concat!("tr", "!(\"")]
            .into_iter()
            .flat_map(|call| code.split(call).skip(1))
            .filter_map(|rest| rest.split('"').next());
        let problems = code.split(concat!("problem", "!(")).skip(1);
        let named = named.chain(problems.filter_map(|rest| rest.split('"').nth(1)));
        assert_eq!(named.filter(|id| !known.contains(id)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn every_message_in_the_catalogues_is_used() {
        let (source, english) = (source(), Language::English.sources().collect::<String>());
        let quoted = BTreeSet::from_iter(source.split('"'));
        let used = |id: &str| {
            // A bundled puzzle's title is looked up by the name of its file.
            id.starts_with("title-")
                || quoted.contains(id)
                || english.contains(&format!("{{ {id} }}"))
        };
        let unused: Vec<_> = ids(Language::English).into_iter().filter(|id| !used(id)).collect();
        assert_eq!(unused, [""; 0]);
    }

    #[test]
    fn lists_take_the_conjunction_of_the_language() {
        assert_eq!(Language::English.spell(&Argument::all_of([1, 2, 3])), "1, 2 and 3");
        assert_eq!(Language::Russian.spell(&Argument::one_of([1, 2])), "1 или 2");
        assert_eq!(Language::Russian.spell(&Argument::all_of([7])), "7");
    }

    #[test]
    fn russian_has_its_three_plurals() {
        let steps = [1, 2, 5, 21].map(|n| Language::Russian.say(&msg!("step-count", count = n)));
        assert_eq!(steps, ["1 шаг", "2 шага", "5 шагов", "21 шаг"]);
    }

    #[test]
    fn the_first_locale_variable_that_is_set_hides_the_rest() {
        for (environment, code) in [
            ("LANG=ru_RU.UTF-8", "ru"),
            ("LC_ALL= LC_MESSAGES= LANG=ru_RU", "ru"),
            ("LC_ALL=ru_RU LC_MESSAGES=en_US LANG=en_US", "ru"),
            ("LC_ALL=C LC_MESSAGES=ru_RU LANG=ru_RU", "en"),
            ("LC_ALL=de_DE LC_MESSAGES=ru_RU LANG=ru_RU", "en"),
            ("LC_MESSAGES=POSIX LANG=ru_RU", "en"),
            ("LC_MESSAGES=ru_RU LANG=en_US", "ru"),
            ("LANGUAGE=uk:ru:en LANG=uk_UA", "ru"),
            ("LANGUAGE=ru LC_ALL=C.UTF-8", "en"),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
            };
            let chosen = Language::of_environment(variable).unwrap_or_default();
            assert_eq!(chosen.code(), code, "{environment}");
        }
    }

    #[test]
    fn locale_tags_name_their_language() {
        assert_eq!(Language::from_tag("ru_RU.UTF-8"), Some(Language::Russian));
        assert_eq!(Language::from_tag("en-GB"), Some(Language::English));
        assert_eq!(Language::from_tag("fr"), None);
    }
}
