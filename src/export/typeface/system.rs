//! The system's fonts, for what the embedded one lacks. They are not listed until one is needed.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FamilyId, FontWeight, GenericFamily,
    QueryFamily, QueryStatus, Script, SourceCache,
};
use unicode_script::UnicodeScript;

use super::face::Typeface;
use crate::scene::Weight;

struct SystemFonts {
    collection: Collection,
    files: SourceCache,
    /// Each font that was loaded because it lists a wanted character; `None` if it is damaged.
    loaded: HashMap<(FamilyId, usize), Option<&'static Typeface>>,
    found: HashMap<(char, Weight), Option<&'static Typeface>>,
}

/// A font of the system that can draw the character.
pub(super) fn face_with(character: char, weight: Weight) -> Option<&'static Typeface> {
    static FONTS: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
        Mutex::new(SystemFonts {
            collection: Collection::new(CollectionOptions::default()),
            files: SourceCache::default(),
            loaded: HashMap::new(),
            found: HashMap::new(),
        })
    });
    let mut fonts = FONTS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = fonts.found.get(&(character, weight)) {
        return known;
    }
    let usual = [GenericFamily::SansSerif, GenericFamily::Emoji].map(QueryFamily::from);
    let face = fonts.search(usual.into(), character, weight).or_else(|| {
        let all = fonts.collection.family_ids().map(QueryFamily::from).collect();
        fonts.search(all, character, weight)
    });
    fonts.found.insert((character, weight), face);
    face
}

impl SystemFonts {
    /// Finds a font that can draw the character: among `families`, and then among the system's
    /// fallbacks for the character's script.
    fn search(
        &mut self,
        families: Vec<QueryFamily>,
        character: char,
        weight: Weight,
    ) -> Option<&'static Typeface> {
        let mut query = self.collection.query(&mut self.files);
        let heaviness = if weight == Weight::Bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        query.set_attributes(Attributes { weight: heaviness, ..Attributes::default() });
        query.set_families(families);
        if let Ok(script) = Script::parse(character.script().short_name()) {
            query.set_fallbacks(FallbackKey::new(script, None));
        }
        let mut found = None;
        query.matches_with(|font| {
            if font.charmap().and_then(|charmap| charmap.map(character)).is_some() {
                let face = self.loaded.entry(font.family).or_insert_with(|| {
                    // The file is mapped, not copied, and stays for as long as the program runs.
                    let file: &'static _ = Box::leak(Box::new(font.blob.clone()));
                    Some(&*Box::leak(Box::new(Typeface::load(file.data(), font.index)?)))
                });
                found = face.filter(|face| face.can_draw(character));
            }
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        found
    }
}
