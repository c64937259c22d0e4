//! Reading all the stored games off the window's thread, and clearing old ones away.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::own_files::lock_folder_of;
use super::paths::{StoragePaths, last_change, stored_files};
use super::{Game, GameName};
use crate::document::Document;
use crate::engine::{Control, Stopped};
use crate::puzzles::Kind;

/// How many generated games of each kind are kept once they are solved, or if they were never begun.
const MOST_IDLE: usize = 30;

#[derive(Default)]
pub(super) struct StoredGames {
    /// The games of each kind in turn, the latest first.
    pub(super) games: Vec<Game>,
    /// The files that could not be read. They stay in place until the user can be told of them.
    pub(super) damaged: Vec<PathBuf>,
}

/// Removes a game, unless some running copy has written it since it was listed. Returns whether it
/// was left unchanged.
fn clear_away(path: &Path, listed: Option<SystemTime>) -> bool {
    let _lock = lock_folder_of(path);
    let is_unchanged = last_change(path) == listed;
    if is_unchanged {
        let _tried_again_next_time = fs::remove_file(path);
    }
    is_unchanged
}

impl StoredGames {
    /// Reads every game. Those that are `in_use` are never cleared away.
    pub(super) fn read(
        paths: &StoragePaths,
        in_use: &[GameName],
        control: &Control,
    ) -> Result<Self, Stopped> {
        let mut stored = Self::default();
        for kind in Kind::ALL {
            let mut idle = 0;
            for (changed, path) in stored_files(&paths.games(kind)) {
                control.check()?;
                let Some(document) = Document::read_if_sound(&path) else {
                    stored.damaged.push(path);
                    continue;
                };
                if document.puzzle.kind() != kind {
                    continue;
                }
                let name = GameName(path.file_stem().unwrap_or_default().to_string_lossy().into());
                let game = Game::new(name, document);
                idle += usize::from(!game.is_lasting());
                let is_kept = game.is_lasting() || idle <= MOST_IDLE || in_use.contains(&game.name);
                if is_kept || !clear_away(&path, changed) {
                    stored.games.push(game);
                }
            }
        }
        Ok(stored)
    }
}

#[test]
fn a_game_that_was_written_since_it_was_listed_is_not_cleared_away() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("seed-1.ron");
    fs::write(&path, "").unwrap();
    assert!(!clear_away(&path, Some(SystemTime::UNIX_EPOCH)) && path.exists());
    assert!(clear_away(&path, last_change(&path)) && !path.exists());
}
