//! The user, the two copies and their disk, with the moves that are still owed to the user.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use egui::Context;
use fastrand::Rng;
use tempfile::TempDir;

use super::moves::{self, IN_A_SLOT, Moves};
use crate::app::App;
use crate::app::command::Command;
use crate::app::files::{Answer, PathPurpose, Question};
use crate::app::store::{Settings, StoragePaths};
use crate::document::Document;
use crate::library;
use crate::puzzles::view::{Action, Mode};
use crate::puzzles::{AnyPuzzle, Kind};
use crate::ui::jobs;

const GRID: &str = "Skyscrapers(size: 4)";
const BOARD: &str = "GravityBomb(board: [\"X.\", \".X\"])";
/// Three files that are there at the start, and one that is not.
const FILES: [&str; 4] = ["lone.ron", "book.ron", "damaged.ron", "new.ron"];
/// The home's `progress` is a link to one of these: a folder, and a file in its way.
const PROGRESS: &str = "real-progress";
const BLOCKAGE: &str = "blockage";

pub(super) struct World {
    /// Dropped before their home is.
    copies: Vec<App>,
    home: TempDir,
    ctx: Context,
    random: Rng,
    is_blocked: bool,
    /// How many moves each title has had.
    made: HashMap<String, usize>,
    owed: Moves,
    log: Vec<String>,
}

pub(super) struct Ending {
    pub(super) lost: Moves,
    pub(super) kept: usize,
    pub(super) log: String,
}

fn entry(title: &str, puzzle: &str) -> String {
    format!("(title: {title:?}, puzzle: {puzzle})")
}

fn book(name: &str, third: &str) -> String {
    let puzzles = [GRID, GRID, third].into_iter().enumerate();
    let entries: Vec<_> = puzzles.map(|(at, it)| entry(&format!("{name} {at}"), it)).collect();
    format!("(puzzles: [{}])", entries.join(", "))
}

fn resized(kind: Kind, side: usize) -> AnyPuzzle {
    let puzzle = match kind {
        Kind::Skyscrapers => format!("Skyscrapers(size: {side})"),
        Kind::GravityBomb => format!("GravityBomb(board: {:?})", vec!["X".repeat(40); side]),
        Kind::Asteroids => format!("Asteroids(asteroids: {:?})", vec![1; 40 * side]),
    };
    Document::from_ron(&entry("", &puzzle)).unwrap().puzzle
}

impl World {
    pub(super) fn new(random: Rng) -> Self {
        let mut world = Self {
            copies: Vec::new(),
            home: tempfile::tempdir().unwrap(),
            ctx: Context::default(),
            random,
            is_blocked: false,
            made: HashMap::new(),
            owed: Moves::new(),
            log: Vec::new(),
        };
        ["files", PROGRESS].iter().for_each(|it| fs::create_dir(world.path(it)).unwrap());
        fs::write(world.path(BLOCKAGE), "").unwrap();
        world.block_progress(false);
        let lone = format!("// Typed by hand\n{}", entry("lone", GRID));
        for (name, text) in FILES.iter().zip([lone, book("book", BOARD), book("damaged", "Oops")]) {
            fs::write(world.path("files").join(name), text).unwrap();
        }
        world.copies = vec![world.start(), world.start()];
        world
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn any_file(&mut self) -> PathBuf {
        self.path("files").join(FILES[self.random.usize(..FILES.len())])
    }

    fn start(&self) -> App {
        let paths = StoragePaths::within(self.home.path());
        App::new(&self.ctx, paths.clone(), Settings::load(&paths), Vec::new())
    }

    /// Lets every job and write end, with no result landing yet.
    fn wait_for_disk(&mut self) {
        while jobs::any_running() {
            std::thread::yield_now();
        }
        self.copies.iter_mut().for_each(App::keep_everything);
    }

    fn block_progress(&mut self, is_blocked: bool) {
        self.wait_for_disk();
        let target = if is_blocked { BLOCKAGE } else { PROGRESS };
        std::os::unix::fs::symlink(target, self.path("link")).unwrap();
        fs::rename(self.path("link"), self.path("progress")).unwrap();
        self.is_blocked = is_blocked;
    }

    fn saved_moves(&mut self) -> Moves {
        self.wait_for_disk();
        &moves::on_disk(&self.path("files")) | &moves::on_disk(&self.path(PROGRESS))
    }

    /// Giving up what a program holds does not give up what was saved before.
    fn give_up_unsaved(&mut self, held: Moves) {
        let unsaved = &held - &self.saved_moves();
        self.owed = &self.owed - &unsaved;
    }

    fn library_moves(&mut self) -> Moves {
        self.wait_for_disk();
        let library = self.copies[0].storage.library();
        let games = self.copies[0].storage.games().iter().map(|game| &game.document);
        moves::in_documents((0..library.len()).filter_map(|index| library.get(index)).chain(games))
    }

    /// The user is at the first of the copies.
    pub(super) fn step(&mut self) {
        if self.copies[0].files.is_asking() && self.random.u8(..10) > 0 {
            self.answer();
        } else {
            self.act();
        }
        while jobs::any_running() {
            std::thread::yield_now();
        }
        if self.random.u8(..3) > 0 {
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        self.copies[0].catch_up(&self.ctx);
        if self.copies[0].files.may_close() {
            self.restart("quit");
        }
    }

    fn restart(&mut self, why: &str) {
        self.log.push(format!("{why}, and start again"));
        self.wait_for_disk();
        self.copies.remove(0);
        self.copies.insert(0, self.start());
    }

    fn act(&mut self) {
        let is_covered = self.copies[0].files.is_asking();
        match self.random.u8(..if is_covered { 14 } else { 100 }) {
            0..8 => {
                self.log.push("go to the other copy".into());
                self.copies.swap(0, 1);
            }
            8..10 => self.crash(),
            10..12 => {
                self.log.push(format!("progress can be written: {}", self.is_blocked));
                self.block_progress(!self.is_blocked);
            }
            12..14 => self.perform(Command::Quit),
            14..50 => self.make_move(),
            50..56 => self.resize(),
            _ => {
                let command = self.any_command();
                self.perform(command);
            }
        }
    }

    /// No question can come before a crash, so it takes the moves that have nowhere to be written:
    /// those set aside by a change of size, and the library's while its folder is blocked.
    fn crash(&mut self) {
        let mut held: Moves = self.copies[0].tabs.iter().flat_map(moves::set_aside_in).collect();
        if self.is_blocked {
            held.extend(self.library_moves());
        }
        self.give_up_unsaved(held);
        self.restart("crash");
    }

    fn any_command(&mut self) -> Command {
        let kind = self.copies[0].tabs.front().kind();
        match self.random.u8(..22) {
            0..4 => Command::OpenBundled(&library::entries(kind)[self.random.usize(..2)]),
            4..7 => Command::OpenFile(self.any_file()),
            7 => Command::Open,
            8 => Command::Pasted(entry("pasted", GRID)),
            9 => Command::Pasted(book("pasted", BOARD)),
            10..14 => Command::Turn { forward: self.random.bool() },
            14 => Command::OpenEntry(self.random.usize(..3)),
            15..18 => Command::Save,
            18 => Command::SaveAs,
            19 => Command::SavePuzzleOnly,
            20 => Command::Checkpoint,
            _ => Command::Tab(Kind::ALL[self.random.usize(..Kind::ALL.len())]),
        }
    }

    fn perform(&mut self, command: Command) {
        self.log.push(format!("{command:?}"));
        self.copies[0].perform(command, &self.ctx);
    }

    fn make_move(&mut self) {
        let tab = self.copies[0].tabs.front_mut();
        let Document { title, puzzle, progress, .. } = tab.document();
        let made = self.made.entry(title.clone()).or_default();
        let (number, slot) = (*made, *made / IN_A_SLOT);
        if slot >= puzzle.shared().slots() {
            return;
        }
        *made += 1;
        self.log.push(format!("move {number} in {title}"));
        self.owed.insert((title.clone(), number));
        let writes = vec![(slot, progress.sheet.get(slot) | 1 << (number % IN_A_SLOT))];
        tab.mode = Mode::Play;
        tab.apply(Action::Write { writes, extends_last: false }, &self.ctx);
    }

    /// To another size, and then perhaps back, by Undo or by a second edit.
    fn resize(&mut self) {
        let tab = self.copies[0].tabs.front_mut();
        let before = tab.document().puzzle.clone();
        let (side, way_back) = (self.random.usize(6..8), self.random.u8(..3));
        self.log.push(format!("resize to {side}, way back {way_back}"));
        let edit = |puzzle| Action::Edit { puzzle, extends_last: false };
        tab.mode = Mode::Edit;
        tab.apply(edit(resized(tab.kind(), side)), &self.ctx);
        match way_back {
            0 => tab.apply(edit(before), &self.ctx),
            1 => tab.step(false),
            _ => {}
        }
    }

    fn answer(&mut self) {
        let typed_now = self.any_file().display().to_string();
        let App { files, tabs, .. } = &mut self.copies[0];
        let (none, on_disk) = (Moves::new(), |path: &PathBuf| moves::on_disk(path));
        // Its name, its answers beside Cancel, and what Discard or Replace would give up.
        let (name, answers, at_stake): (_, &[Answer], _) = match files.question().unwrap() {
            Question::Notice(_) => ("notice", &[], none),
            Question::Which(_) => ("which", &[Answer::Reading(0)], none),
            Question::AnswerOrPuzzle(..) => ("pasted", &[Answer::OpenPuzzle], none),
            Question::Copy(_) => ("copy", &[Answer::Play(None)], none),
            Question::Unsaved(kind) => {
                let answers = &[Answer::Save, Answer::Save, Answer::Discard];
                ("unsaved", answers, moves::in_tab(&tabs[*kind]))
            }
            Question::SetAside(kind) => {
                ("set aside", &[Answer::Discard], moves::set_aside_in(&tabs[*kind]))
            }
            Question::Unkept(_) => {
                ("unkept", &[Answer::TryAgain, Answer::Discard], self.library_moves())
            }
            Question::HasComments(..) => ("comments", &[Answer::SaveAs, Answer::Replace], none),
            Question::ChangedOnDisk(kind, path)
            | Question::Replace(PathPurpose::Save(kind), path) => {
                let others = &on_disk(path) - &moves::in_tab(&tabs[*kind]);
                ("save over", &[Answer::SaveAs, Answer::Replace], others)
            }
            Question::Replace(_, path) => ("export over", &[Answer::Replace], on_disk(path)),
            Question::TypePath(_, typed) => {
                self.log.push(format!("type {typed_now}"));
                *typed = typed_now;
                ("path", &[Answer::UsePath; 4], none)
            }
            Question::Recover(abandoned) => {
                let held = moves::in_documents(abandoned.copy.work.documents());
                ("recover", &[Answer::Restore, Answer::Restore, Answer::Discard], held)
            }
        };
        let answer = *answers.get(self.random.usize(..=answers.len())).unwrap_or(&Answer::Dismiss);
        self.log.push(format!("{name}: {answer:?}"));
        match answer {
            Answer::Discard => self.give_up_unsaved(at_stake),
            Answer::Replace => self.owed = &self.owed - &at_stake,
            _ => {}
        }
        let App { files, tabs, storage, .. } = &mut self.copies[0];
        files.answer(answer, tabs, storage);
        self.catch_up();
    }

    pub(super) fn end(mut self) -> Ending {
        self.block_progress(false);
        for _ in 0..self.copies.len() {
            self.crash();
            self.copies.swap(0, 1);
        }
        let found = &self.saved_moves() | &moves::on_disk(&self.path("recovery"));
        Ending { lost: &self.owed - &found, kept: self.owed.len(), log: self.log.join("\n") }
    }
}
