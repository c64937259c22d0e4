//! The user, the two copies and their disk, with the work that is still owed to the user.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use egui::{ColorImage, Context};
use fastrand::Rng;
use tempfile::TempDir;

use super::tokens::{self, Token, Tokens};
use crate::app::App;
use crate::app::command::Command;
use crate::app::copying::{CopyingAnswer, CopyingStage};
use crate::app::files::{Answer, PathPurpose, Question};
use crate::app::store::{Settings, StoragePaths};
use crate::app::tests::copying::{CLUES, picture};
use crate::library;
use crate::puzzles::Kind;
use crate::ui::jobs;

const GRID: &str = "Skyscrapers(size: 4)";
const BOARD: &str = "GravityBomb(board: [\"X.\", \".X\"])";
/// Three files that are there at the start, and one that is not.
const FILES: [&str; 4] = ["lone.ron", "book.ron", "damaged.ron", "new.ron"];
/// The home's `progress` is a link to one of these: a folder, and a file in its way. The collection
/// that is being built lies behind the same link.
const PROGRESS: &str = "real-progress";
const BLOCKAGE: &str = "blockage";

pub(super) struct World {
    /// Dropped before their home is.
    pub(super) copies: Vec<App>,
    home: TempDir,
    pub(super) ctx: Context,
    pub(super) random: Rng,
    is_blocked: bool,
    /// How many moves each title has had, and how much there has been of each other kind of work.
    pub(super) counts: HashMap<String, usize>,
    pub(super) owed: Tokens,
    pub(super) log: Vec<String>,
}

pub(super) struct Ending {
    pub(super) lost: Tokens,
    pub(super) kept: Tokens,
    pub(super) log: String,
}

pub(super) fn entry(title: &str, puzzle: &str) -> String {
    format!("(title: {title:?}, puzzle: {puzzle})")
}

fn book(name: &str, third: &str) -> String {
    let puzzles = [GRID, GRID, third].into_iter().enumerate();
    let entries: Vec<_> = puzzles.map(|(at, it)| entry(&format!("{name} {at}"), it)).collect();
    format!("(puzzles: [{}])", entries.join(", "))
}

fn screenshot() -> Arc<ColorImage> {
    static IMAGE: LazyLock<Arc<ColorImage>> = LazyLock::new(|| {
        let image = image::imageops::thumbnail(&picture(CLUES), 240, 240);
        ColorImage::from_rgb([240, 240], &image).into()
    });
    Arc::clone(&IMAGE)
}

impl World {
    pub(super) fn new(random: Rng) -> Self {
        let mut world = Self {
            copies: Vec::new(),
            home: tempfile::tempdir().unwrap(),
            ctx: Context::default(),
            random,
            is_blocked: false,
            counts: HashMap::new(),
            owed: Tokens::new(),
            log: Vec::new(),
        };
        ["files", PROGRESS].iter().for_each(|it| fs::create_dir(world.path(it)).unwrap());
        fs::write(world.path(BLOCKAGE), "").unwrap();
        world.block_progress(false);
        std::os::unix::fs::symlink("progress/collection.ron", world.path("collection.ron"))
            .unwrap();
        let lone = format!("// Typed by hand\n{}", entry("lone", GRID));
        for (name, text) in FILES.iter().zip([lone, book("book", BOARD), book("damaged", "Oops")]) {
            fs::write(world.path("files").join(name), text).unwrap();
        }
        // The games are read only after a first frame.
        world.ctx.run_ui(Default::default(), |_| ()).textures_delta.clear();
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

    /// Lets every job end, and every write that has been asked for, with no result landing yet.
    fn wait_for_disk(&mut self) {
        wait_for_jobs();
        self.copies.iter().for_each(|copy| copy.storage.flush());
    }

    fn block_progress(&mut self, is_blocked: bool) {
        self.wait_for_disk();
        let target = if is_blocked { BLOCKAGE } else { PROGRESS };
        std::os::unix::fs::symlink(target, self.path("link")).unwrap();
        fs::rename(self.path("link"), self.path("progress")).unwrap();
        self.is_blocked = is_blocked;
    }

    fn saved(&mut self) -> Tokens {
        self.wait_for_disk();
        &tokens::on_disk(&self.path("files")) | &tokens::on_disk(&self.path(PROGRESS))
    }

    /// Giving up what a program holds does not give up what was saved before.
    fn give_up_unsaved(&mut self, held: Tokens) {
        let unsaved = &held - &self.saved();
        self.owed = &self.owed - &unsaved;
    }

    /// The work that lies behind the link, or is on its way there.
    fn kept_unasked(&mut self) -> Tokens {
        self.wait_for_disk();
        let library = self.copies[0].storage.library();
        let games = self.copies[0].storage.games().into_iter().flatten().map(|game| &game.document);
        let documents = (0..library.len()).filter_map(|index| library.get(index)).chain(games);
        let collected = self.owed.iter().filter(|it| matches!(it, Token::Collected(_))).cloned();
        tokens::in_documents(documents).into_iter().chain(collected).collect()
    }

    /// The user is at the first of the copies.
    pub(super) fn step(&mut self) {
        let app = &mut self.copies[0];
        let is_copying = app.is_copying() && !app.files.is_asking();
        let is_editing = matches!(app.copying.current(), Some((_, CopyingStage::Editing)));
        if is_copying && is_editing && self.random.u8(..3) == 0 {
            self.type_or_mend();
        } else if is_copying && self.random.u8(..if is_editing { 3 } else { 10 }) > 0 {
            self.answer_copying();
        } else if self.copies[0].files.is_asking() && self.random.u8(..10) > 0 {
            self.answer();
        } else {
            self.act();
        }
        wait_for_jobs();
        // Every frame ends by keeping its changes, whether or not a job's result has landed.
        match self.random.u8(..3) {
            0 => self.copies[0].keep_changes(),
            _ => self.catch_up(),
        }
    }

    fn catch_up(&mut self) {
        self.copies[0].catch_up(&self.ctx);
        if self.copies[0].files.may_close() {
            self.copies[0].wind_up();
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
        let is_covered = self.copies[0].is_covered();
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
            14..40 => self.make_move(),
            40..47 => self.resize(),
            47..51 => self.set_clue(),
            51..54 => self.make_stroke(),
            54..58 => self.collect(),
            58..62 => self.perform(Command::TypeIn),
            62 => self.perform(Command::PastedPicture(screenshot())),
            63 if self.random.u8(..3) == 0 => self.generate_many_games(),
            _ => {
                let command = self.any_command();
                self.perform(command);
            }
        }
    }

    /// No question can come before a crash, so it takes what is kept unasked while that cannot be
    /// written.
    fn crash(&mut self) {
        if self.is_blocked {
            let held = self.kept_unasked();
            self.give_up_unsaved(held);
        }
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
            20 => Command::Trial,
            _ => Command::Tab(Kind::ALL[self.random.usize(..Kind::ALL.len())]),
        }
    }

    fn perform(&mut self, command: Command) {
        self.log.push(format!("{command:?}").chars().take(120).collect());
        self.copies[0].perform(command, &self.ctx);
    }

    fn answer_copying(&mut self) {
        let (copied, stage) = self.copies[0].copying.current().unwrap();
        let answers = [CopyingAnswer::Play(None), CopyingAnswer::Cancel, CopyingAnswer::Discard];
        let offered = if *stage == CopyingStage::AskingAboutMends { 3 } else { 2 };
        let answer = answers[self.random.usize(..offered)];
        let at_stake = tokens::in_copies(&copied.unsaved_work());
        self.log.push(format!("copying: {answer:?}"));
        if matches!(answer, CopyingAnswer::Discard) {
            self.give_up_unsaved(at_stake);
        }
        let App { copying, files, .. } = &mut self.copies[0];
        copying.answer(answer, files);
        self.catch_up();
    }

    fn answer(&mut self) {
        let typed_now = self.any_file().display().to_string();
        let App { files, tabs, copying, .. } = &mut self.copies[0];
        let copied = tokens::in_copies(&copying.unsaved_work());
        let (none, on_disk) = (Tokens::new(), |path: &PathBuf| tokens::on_disk(path));
        // Its name, its answers beside Cancel, and what Discard or Replace would give up.
        let (name, answers, at_stake): (_, &[Answer], _) = match files.question().unwrap() {
            Question::Notice(_) => ("notice", &[], none),
            Question::TypeInstead(_) => ("type instead", &[Answer::TypeIn], none),
            Question::Which(_) => ("which", &[Answer::Reading(0)], none),
            Question::Unsaved(kind) => {
                let answers = &[Answer::Save, Answer::Save, Answer::Discard];
                ("unsaved", answers, tokens::in_tab(&tabs[*kind]))
            }
            Question::StillCopying(_) => {
                ("still copying", &[Answer::Keep, Answer::Discard], copied)
            }
            Question::Unkept(_) => {
                ("unkept", &[Answer::TryAgain, Answer::Discard], self.kept_unasked())
            }
            Question::HasComments(..) => ("comments", &[Answer::SaveAs, Answer::Replace], none),
            Question::ChangedOnDisk(kind, path)
            | Question::Replace(PathPurpose::Save(kind), path) => {
                let others = &on_disk(path) - &tokens::in_tab(&tabs[*kind]);
                ("save over", &[Answer::SaveAs, Answer::Replace], others)
            }
            Question::Replace(_, path) => ("export over", &[Answer::Replace], on_disk(path)),
            Question::TypePath(_, typed) => {
                self.log.push(format!("type {typed_now}"));
                *typed = typed_now;
                ("path", &[Answer::UsePath; 4], none)
            }
            Question::Recover(abandoned) => {
                let held = tokens::in_copies([&abandoned.copy]);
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
        let found = &self.saved() | &tokens::on_disk(&self.path("recovery"));
        Ending { lost: &self.owed - &found, kept: self.owed.clone(), log: self.log.join("\n") }
    }
}

fn wait_for_jobs() {
    while jobs::any_running() {
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
}
