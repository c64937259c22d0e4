//! The user's choices, and what was open.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use egui::ThemePreference;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::paths::StoragePaths;
use crate::document::read_or_set_aside;
use crate::engine::{Language, Message, SPEEDS};
use crate::puzzles::Kind;
use crate::puzzles::view::{Aids, Choices, Mode};
use crate::ui::CodeOptions;

const VERSION: u32 = 1;
const MOST_RECENT: usize = 20;
const ZOOMS: [f32; 9] = [0.5, 0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) window: WindowGeometry,
    pub(crate) theme: ThemeChoice,
    /// The chosen language; `None` follows the system's.
    pub(crate) language: Option<Language>,
    pub(crate) zoom: f32,
    pub(crate) motion: bool,

    pub(crate) speed: f32,
    pub(crate) aids: Aids,
    pub(crate) code: CodeOptions,
    /// The tab that is in front.
    pub(crate) tab: Kind,
    pub(crate) open: BTreeMap<Kind, (LastOpen, Mode)>,
    /// The tabs that show their Home. That is all of them at the first start, and none in a file that
    /// does not say.
    #[serde(default)]
    pub(crate) at_home: BTreeSet<Kind>,
    /// What each kind's form for a new puzzle was last set to.
    pub(crate) choices: BTreeMap<Kind, Choices>,
    /// Which puzzle of its collection each tab last had open.
    pub(crate) places: BTreeMap<Kind, usize>,
    /// The files that were opened or saved, the latest first.
    pub(crate) recent: Vec<(Kind, PathBuf)>,
    pub(crate) folder: Option<PathBuf>,
}

/// The window's size and place, in points at a zoom of 100%.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WindowGeometry {
    pub(crate) size: [f32; 2],
    pub(crate) position: Option<[f32; 2]>,
    pub(crate) maximized: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ThemeChoice {
    System,
    Light,
    Dark,
}

/// Where a tab's puzzle is to be found at the next start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LastOpen {
    Bundled(String),
    File(PathBuf),
    Game(String),
    Kept,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            window: WindowGeometry { size: [1280.0, 800.0], position: None, maximized: false },
            theme: ThemeChoice::System,
            language: None,
            zoom: 1.0,
            motion: true,

            speed: 1.0,
            aids: Aids::default(),
            code: CodeOptions::default(),
            tab: Kind::ALL[0],
            open: BTreeMap::new(),
            at_home: Kind::ALL.into(),
            choices: BTreeMap::new(),
            places: BTreeMap::new(),
            recent: Vec::new(),
            folder: None,
        }
    }
}

/// The next of these rising values in a direction, or the last that way.
fn stepped(values: &[f32], now: f32, up: bool) -> f32 {
    let next =
        if up { values.iter().find(|&&it| it > now) } else { values.iter().rfind(|&&it| it < now) };
    next.copied().unwrap_or(now)
}

/// Takes each field from `stored` unless it has changed since `base`.
fn merged_fields(now: Value, base: &Value, stored: Value) -> Value {
    match (now, stored) {
        (Value::Object(now), Value::Object(mut stored)) => {
            for (name, ours) in now {
                let merged = match stored.remove(&name) {
                    Some(theirs) => merged_fields(ours, &base[&name], theirs),
                    None => ours,
                };
                stored.insert(name, merged);
            }
            Value::Object(stored)
        }
        (now, stored) if now == *base => stored,
        (now, _) => now,
    }
}

impl Settings {
    /// Reads the settings. Also gives what to tell the user if the file was damaged.
    pub(crate) fn load(paths: &StoragePaths) -> (Self, Option<Message>) {
        let (settings, notice) = read_or_set_aside(&paths.settings()).with_notice();
        (settings.map(Self::within_reason).unwrap_or_default(), notice)
    }

    /// A file edited by hand must not leave the window unusable.
    fn within_reason(mut self) -> Self {
        let usual = Self::default();
        let is_on_screen =
            |position: &[f32; 2]| position.iter().all(|at| (-64.0..16384.0).contains(at));
        self.window.position = self.window.position.filter(is_on_screen);
        if !self.window.size.iter().all(|side| (200.0..16384.0).contains(side)) {
            self.window = usual.window;
        }
        self.zoom = ZOOMS.into_iter().find(|&zoom| zoom == self.zoom).unwrap_or(usual.zoom);
        self.speed = SPEEDS.into_iter().find(|&speed| speed == self.speed).unwrap_or(usual.speed);
        Self { version: VERSION, ..self }
    }

    pub(crate) fn to_ron(&self) -> String {
        ron::ser::to_string_pretty(&self.storable(), Default::default())
            .expect("settings hold only plain values")
    }

    /// RON cannot hold a path that is not Unicode, so such a one is not remembered.
    fn storable(&self) -> Self {
        let mut settings = self.clone();
        let is_text = |path: &PathBuf| path.to_str().is_some();
        settings.recent.retain(|(_, path)| is_text(path));
        settings
            .open
            .retain(|_, (opened, _)| !matches!(opened, LastOpen::File(path) if !is_text(path)));
        settings.folder = settings.folder.filter(is_text);
        settings
    }

    /// `stored`, which another running copy may have changed, with what has changed here since `base`.
    pub(super) fn merged(&self, base: &Self, stored: &Self) -> Self {
        let [now, before, theirs] =
            [self, base, stored].map(|it| serde_json::to_value(it.storable()).unwrap_or_default());
        let merged = serde_json::from_value(merged_fields(now, &before, theirs));
        let mut merged = Self { version: VERSION, ..merged.unwrap_or_else(|_| self.clone()) };
        let is_new = |file: &&_| !base.recent.contains(file) && !merged.recent.contains(file);
        let opened_there: Vec<_> = stored.recent.iter().filter(is_new).cloned().collect();
        let after_latest = merged.recent.len().min(1);
        merged.recent.splice(after_latest..after_latest, opened_there);
        merged.recent.truncate(MOST_RECENT);
        merged
    }

    pub(crate) fn step_zoom(&mut self, up: bool) {
        self.zoom = stepped(&ZOOMS, self.zoom, up);
    }

    pub(crate) fn step_speed(&mut self, up: bool) {
        self.speed = stepped(&SPEEDS, self.speed, up);
    }

    pub(crate) fn add_recent(&mut self, kind: Kind, path: &Path) {
        self.recent.retain(|(_, other)| other != path);
        self.recent.insert(0, (kind, path.into()));
        self.recent.truncate(MOST_RECENT);
        self.folder = path.parent().map(Path::to_owned);
    }
}

impl ThemeChoice {
    pub(crate) fn preference(self) -> ThemePreference {
        match self {
            Self::System => ThemePreference::System,
            Self::Light => ThemePreference::Light,
            Self::Dark => ThemePreference::Dark,
        }
    }
}
