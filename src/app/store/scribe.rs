//! Writing the program's own files without making the window wait.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use std::{fs, thread};

use egui::Context;

use crate::document::{write_problem, write_safely};
use crate::engine::Problem;

/// Changes this close together are written as one.
const GATHER: Duration = Duration::from_millis(200);

type Text = Box<dyn FnOnce() -> String + Send>;

enum Order {
    Write(PathBuf, Text),
    /// Dropped once all earlier orders are carried out.
    Flush(Sender<()>),
}

pub(crate) struct Scribe {
    orders: Sender<Order>,
    problems: Receiver<Problem>,
}

impl Scribe {
    pub(crate) fn start(ctx: &Context) -> Self {
        let ((orders, waiting), (report, problems), ctx) = (channel(), channel(), ctx.clone());
        thread::spawn(move || {
            let mut is_failing = false;
            while let Ok(first) = waiting.recv() {
                let problem = write_batch(first, &waiting).err();
                let was_failing = std::mem::replace(&mut is_failing, problem.is_some());
                if problem
                    .filter(|_| !was_failing)
                    .is_some_and(|problem| report.send(problem).is_ok())
                {
                    ctx.request_repaint();
                }
            }
        });
        Self { orders, problems }
    }

    /// The text is made only if no later one for this file overtakes it.
    pub(crate) fn write(&self, path: PathBuf, text: impl FnOnce() -> String + Send + 'static) {
        self.orders.send(Order::Write(path, Box::new(text))).ok();
    }

    pub(crate) fn flush(&self) {
        let (done, wait) = channel();
        self.orders.send(Order::Flush(done)).ok();
        wait.recv().ok();
    }

    /// Why a file could not be written: once, until writing has worked again.
    pub(crate) fn take_problem(&self) -> Option<Problem> {
        self.problems.try_recv().ok()
    }
}

fn write_batch(first: Order, waiting: &Receiver<Order>) -> Result<(), Problem> {
    let (mut texts, mut next, start) = (BTreeMap::new(), Some(first), Instant::now());
    let _flush = loop {
        match next {
            Some(Order::Write(path, text)) => drop(texts.insert(path, text)),
            Some(Order::Flush(done)) => break Some(done),
            None => break None,
        }
        next = GATHER.checked_sub(start.elapsed()).and_then(|left| waiting.recv_timeout(left).ok());
    };
    let write = |(path, text): (PathBuf, Text)| {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .map_err(|error| write_problem(&path, &error))?;
        write_safely(&path, text().as_bytes())
    };
    Vec::from_iter(texts.into_iter().map(write)).into_iter().collect()
}
