//! Games that are generated with no dialog: the day's, a lesson's, or one like the last.

use chrono::NaiveDate;

use super::{FileActivity, FileFlows, FileOutcome, FileTask};
use crate::app::daily;
use crate::app::tab::IncomingPuzzle;
use crate::document::Document;
use crate::engine::{Control, Message, Problem, Random};
use crate::puzzles::AnyPuzzle;
use crate::puzzles::skyscrapers::{Request, generate};
use crate::puzzles::view::Mode;
use crate::ui::tr;

type Maker = Box<dyn FnOnce(&Control) -> Result<AnyPuzzle, Problem> + Send>;

pub(crate) struct NewGame {
    title: String,
    occasion: Option<String>,
    make: Maker,
}

fn maker(request: Request, seed: u64) -> Maker {
    Box::new(move |control| generate(request, seed, control).map(Into::into))
}

impl NewGame {
    pub(crate) fn like(last: AnyPuzzle) -> Self {
        let seed = Random::fresh_seed();
        let title = tr!("new-name", seed = seed.to_string());
        Self { title, occasion: None, make: Box::new(move |control| last.another(seed, control)) }
    }

    pub(crate) fn of_day(date: NaiveDate) -> Self {
        let (request, seed) = daily::request(date);
        let title = tr!("daily-name", date = date.to_string());
        Self { title, occasion: Some(date.to_string()), make: maker(request, seed) }
    }

    pub(crate) fn of_lesson((name, title): (&str, Message), request: Request) -> Self {
        let title = tr!("course-game", lesson = title);
        Self { title, occasion: Some(name.into()), make: maker(request, Random::fresh_seed()) }
    }
}

impl FileFlows {
    pub(crate) fn play(&mut self, game: NewGame) {
        self.tasks.push_back(FileTask::Make(game));
    }

    pub(super) fn make(&mut self, NewGame { title, occasion, make }: NewGame) {
        self.start(FileActivity::Making, move |control| match make(control) {
            Ok(puzzle) => {
                FileOutcome::Made(Document { title, ..Document::new(puzzle) }.into(), occasion)
            }
            Err(problem) => FileOutcome::Failed(problem),
        });
    }

    pub(super) fn play_made(&mut self, document: Document, occasion: Option<String>) {
        let game = IncomingPuzzle::generated(document, occasion.as_deref());
        self.tasks.push_front(FileTask::Replace(
            IncomingPuzzle { mode: Some(Mode::Play), ..game }.into(),
        ));
    }
}
