//! The programs of one kind that the editor holds. Turning to another loses nothing, so it asks
//! nothing: a draft stays on the list until it is saved, or has nothing of the user's in it.

use crate::app::store::{ProgramDraft, Storage};
use crate::code::{CodeLanguage, Listings};
use crate::engine::Message;
use crate::judge::{SourceFile, traced_language};
use crate::puzzles::Kind;
use crate::ui::tr;

pub(super) struct Drafts {
    kind: Kind,
    starters: Listings,
    /// The one on show, and then the others, the latest first.
    all: Vec<ProgramDraft>,
    /// The drafts as they were last handed to the storage.
    kept: Vec<ProgramDraft>,
}

impl Drafts {
    /// The stored drafts, or else an empty function in this language. Also gives what to tell of
    /// damaged files.
    pub(super) fn load(
        kind: Kind,
        starters: Listings,
        language: CodeLanguage,
        storage: &Storage,
    ) -> (Self, Vec<Message>) {
        let (all, notices) = storage.programs(kind);
        let mut drafts = Self { kind, starters, kept: all.clone(), all };
        if drafts.all.is_empty() {
            drafts.begin(language, None);
        }
        (drafts, notices)
    }

    pub(super) fn current(&self) -> &ProgramDraft {
        &self.all[0]
    }

    pub(super) fn current_mut(&mut self) -> &mut ProgramDraft {
        &mut self.all[0]
    }

    pub(super) fn others(&self) -> &[ProgramDraft] {
        &self.all[1..]
    }

    pub(super) fn source(&self) -> SourceFile {
        SourceFile { name: self.current().name.clone(), text: self.current().text.clone() }
    }

    pub(super) fn language(&self) -> Option<CodeLanguage> {
        traced_language(&self.current().name)
    }

    /// Whether the draft has nothing that the user has written.
    pub(super) fn is_blank(&self, draft: &ProgramDraft) -> bool {
        let is_starter = |it: &&str| it.split_whitespace().eq(draft.text.split_whitespace());
        draft.file.is_none()
            && (draft.text.trim().is_empty() || self.starters.0.iter().any(is_starter))
    }

    /// Shows a new draft with this text, or with the empty function.
    pub(super) fn begin(&mut self, language: CodeLanguage, text: Option<&str>) {
        self.drop_current_if_idle();
        let text = match text {
            Some(text) => text.replace("\r\n", "\n"),
            // An indented line to begin typing in.
            None => {
                let (start, rest) =
                    self.starters.0[language as usize].split_once("return").unwrap_or_default();
                format!("{start}\n{}return{rest}", start.rsplit('\n').next().unwrap_or_default())
            }
        };
        let draft = self
            .with_free_name(ProgramDraft::new(format!("solution.{}", language.extension()), text));
        self.all.insert(0, draft);
    }

    /// Shows a draft. One of the same file that has changes stands in for it.
    pub(super) fn turn_to(&mut self, draft: ProgramDraft) {
        self.drop_current_if_idle();
        let same = self.all.iter().position(|it| it.key() == draft.key());
        let draft = same.map_or(draft, |at| self.all.remove(at));
        self.all.insert(0, draft);
    }

    /// Puts a copy of the text on show on the list, and gives its name.
    pub(super) fn set_aside(&mut self) -> String {
        self.all.insert(1, self.with_free_name(self.current().copy_marked(tr!("file-copy-mark"))));
        self.all[1].name.clone()
    }

    /// Gives a draft the file that it was saved to.
    pub(super) fn note_saved(&mut self, key: &str, saved: ProgramDraft) {
        // An older draft of that file keeps its changes under a name of its own.
        if let Some(at) = self.all.iter().position(|it| it.key() == saved.key() && it.key() != key)
        {
            self.all[at] = self.with_free_name(self.all[at].copy_marked(tr!("file-copy-mark")));
        }
        if let Some(draft) = self.all.iter_mut().find(|it| it.key() == key) {
            (draft.name, draft.file) = (saved.name, saved.file);
        }
    }

    fn drop_current_if_idle(&mut self) {
        if self.all.first().is_some_and(|it| it.is_saved() || self.is_blank(it)) {
            self.all.remove(0);
        }
    }

    fn with_free_name(&self, draft: ProgramDraft) -> ProgramDraft {
        let is_free = |it: &ProgramDraft| self.all.iter().all(|other| other.key() != it.key());
        let numbered = (2_usize..).map(|number| draft.copy_marked(number));
        std::iter::once(draft.clone())
            .chain(numbered)
            .find(is_free)
            .expect("the numbers do not end")
    }

    /// Hands what has changed to the storage. A blank draft is not worth a file.
    pub(super) fn keep(&mut self, storage: &Storage) {
        let written = self.all.iter().filter(|it| !self.is_blank(it));
        if written.clone().eq(&self.kept) {
            return;
        }
        let written = Vec::from_iter(written.cloned());
        let same = |all: &[ProgramDraft], draft: &ProgramDraft| {
            all.iter().find(|it| it.key() == draft.key()).cloned()
        };
        for gone in self.kept.iter().filter(|it| same(&written, it).is_none()) {
            storage.keep_program(self.kind, Some(gone.clone()), None);
        }
        for (place, draft) in written.iter().enumerate() {
            let base = same(&self.kept, draft);
            // The latest file is the one that the next start shows.
            if base.as_ref() != Some(draft) || place == 0 && self.kept.first() != Some(draft) {
                storage.keep_program(self.kind, base, Some(draft.clone()));
            }
        }
        self.kept = written;
    }
}
