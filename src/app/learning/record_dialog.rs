//! Your record: times, hints, and the games that are kept.

use egui::{Context, Grid, Rect, RichText, Ui, vec2};

use super::practice;
use crate::app::captions;
use crate::app::command::{Command, CommandQueue};
use crate::app::dialogs::CommandDialog;
use crate::app::store::{Game, GameName, Record, Storage, TimeClass};
use crate::app::tab::{Origin, Tabs};
use crate::engine::Order;
use crate::puzzles::skyscrapers::{Grade, Rule};
use crate::puzzles::view::preview;
use crate::ui::arrange::within;
use crate::ui::dialog::{form, form_of_width};
use crate::ui::tokens::{CONTROL_HEIGHT, GAP, SMALL};
use crate::ui::{jobs, palette, say, text, tr, widgets};

/// How many games are laid out beyond each end of the view, for the keyboard to go on to.
const SPARE_ROWS: usize = 8;

#[derive(Default)]
pub(crate) struct RecordDialog {
    /// What waits for the user to confirm it, with the catalogue entry of the question.
    to_confirm: Option<(Command, &'static str)>,
}

impl CommandDialog for RecordDialog {
    fn show(
        &mut self,
        ctx: &Context,
        tabs: &Tabs,
        storage: &Storage,
        commands: &mut CommandQueue,
    ) -> bool {
        if let Some((command, question)) = &self.to_confirm {
            let buttons = [tr!("cancel"), tr!("record-erase")];
            let answer = form(ctx, &tr!("record-sure"), &buttons, |ui| {
                text::announced(ui, tr!(question));
                if let Command::ForgetGame(name) = command
                    && let Some(game) = storage.game(name)
                {
                    preview(ui, game.document.puzzle.as_dyn());
                }
            });
            let answered = self.to_confirm.take_if(|_| answer.is_some());
            commands.extend(answered.filter(|_| answer == Some(1)).map(|(command, _)| command));
            return true;
        }
        let mut chosen = None;
        let answer = form_of_width(ctx, &tr!("record-title"), 560.0, &[tr!("close")], |ui| {
            times(ui, storage.record());
            chosen = hints(ui, storage.record())
                .or(self.games(ui, tabs, storage).map(Command::OpenGame));
            section(ui, &tr!("record-privacy-title"));
            ui.label(tr!("record-privacy"));
            let is_empty = *storage.record() == Record::default();
            if ui.add(widgets::button(tr!("record-clear")).small().enabled(!is_empty)).clicked() {
                self.to_confirm = Some((Command::ClearRecord, "record-clear-words"));
            }
        });
        let closes = answer.is_some() || chosen.is_some();
        commands.extend(chosen);
        !closes
    }
}

impl RecordDialog {
    /// Lists the games that are kept for good. Returns the game to go on with.
    fn games(&mut self, ui: &mut Ui, tabs: &Tabs, storage: &Storage) -> Option<GameName> {
        let games =
            Vec::from_iter(storage.games().into_iter().flatten().filter(|it| it.is_lasting()));
        if games.is_empty() && !storage.is_reading_games() {
            return None;
        }
        section(ui, &tr!("games"));
        if games.is_empty() {
            jobs::waiting(ui, &tr!("games-reading"));
            return None;
        }
        let (width, gap) = (ui.available_width(), ui.spacing().item_spacing.y);
        let pitch = CONTROL_HEIGHT + gap;
        let (_, all) = ui.allocate_space(vec2(width, games.len() as f32 * pitch - gap));
        let row_at = |y: f32| ((y - all.top()) / pitch) as usize;
        let first = row_at(ui.clip_rect().top()).saturating_sub(SPARE_ROWS);
        let end = games.len().min(row_at(ui.clip_rect().bottom()) + 1 + SPARE_ROWS);
        let (mut chosen, shows_time) = (None, storage.settings().aids.show_timer);
        for (index, game) in games.iter().enumerate().take(end).skip(first) {
            let corner = all.min + vec2(0.0, index as f32 * pitch);
            let rect = Rect::from_min_size(corner, vec2(width, CONTROL_HEIGHT));
            if within(ui, &game.name.0, rect, |ui| self.game_row(ui, game, tabs, shows_time)) {
                chosen = Some(game.name.clone());
            }
        }
        chosen
    }

    /// Returns whether the user wants to go on with the game.
    fn game_row(&mut self, ui: &mut Ui, game: &Game, tabs: &Tabs, shows_time: bool) -> bool {
        let (puzzle, progress) = (&game.document.puzzle, &game.document.progress);
        let title = widgets::title_line(&captions::title(&game.document));
        let is_open =
            matches!(tabs[puzzle.kind()].origin(), Origin::Game(open) if *open == game.name);
        // The progress comes first, where a long title cannot cut it off.
        let mut status = captions::status(&game.document, shows_time);
        if shows_time && game.is_under_way() && progress.seconds > 0 {
            status = format!("{status} · {}", text::clock_face(progress.seconds));
        }
        let summary = say(&puzzle.as_dyn().summary());
        let label = captions::without_repeats(&format!("{status} · {title} · {summary}"));
        widgets::field(ui, &label, |ui| {
            let forget = widgets::quiet(tr!("record-forget"))
                .named(tr!("record-forget-game", title = title.as_str()));
            if ui.add(forget.enabled(!is_open)).clicked() {
                self.to_confirm =
                    Some((Command::ForgetGame(game.name.clone()), "record-forget-words"));
            }
            let resume =
                widgets::button(tr!(if progress.solved { "path-open" } else { "play-go-on" }));
            let resume = resume.small().named(tr!("record-resume-game", title = title));
            let resume = ui.add(resume).on_hover_ui(|ui| {
                ui.set_max_width(200.0);
                preview(ui, puzzle.as_dyn())
            });
            resume.clicked()
        })
    }
}

/// Begins a part of the record, under a hairline.
fn section(ui: &mut Ui, title: &str) {
    ui.separator();
    text::card_title(ui, title);
}

fn times(ui: &mut Ui, record: &Record) {
    if record.times.is_empty() {
        return drop(ui.label(tr!("record-empty")));
    }
    let grade = |class: &TimeClass| {
        Grade::ALL.into_iter().find(|it| Some(it.name()) == class.grade.as_deref())
    };
    let mut classes = Vec::from_iter(record.times.keys());
    classes.order_by_key(|class| {
        (class.kind, class.size.as_ref().map(|it| (it.len(), it)), grade(class), class.helped)
    });
    Grid::new("times").spacing([3.0 * GAP, GAP]).min_row_height(18.0).show(ui, |ui| {
        for heading in ["record-puzzles", "record-solved", "record-best", "record-usual"] {
            ui.label(RichText::new(tr!(heading)).size(SMALL).color(palette().muted));
        }
        for (class, (count, best, usual)) in
            classes.into_iter().filter_map(|it| Some((it, record.summary(it)?)))
        {
            ui.end_row();
            let name = class.size.clone().unwrap_or_else(|| say(&class.kind.title()));
            let further = grade(class).map(|grade| say(&grade.title()));
            let further = further.into_iter().chain(class.helped.then(|| tr!("record-helped")));
            ui.label(further.fold(name, |name, part| format!("{name} · {part}")));
            ui.label(count.to_string());
            [best, usual]
                .into_iter()
                .filter(|_| class.size.is_some())
                .for_each(|it| drop(ui.label(text::clock_face(it))));
        }
    });
}

/// Lists the hints by rule. Returns the practice that was asked for.
fn hints(ui: &mut Ui, record: &Record) -> Option<Command> {
    let mut chosen = None;
    let counts = Rule::all().filter_map(|rule| Some((rule, *record.hints.get(rule.name)?)));
    for (index, (rule, count)) in counts.enumerate() {
        if index == 0 {
            section(ui, &tr!("record-hints"));
        }
        widgets::field(ui, &format!("{}: {count}", say(&rule.title())), |ui| {
            let button = ui
                .add(widgets::button(tr!("record-practise")).small().named(practice::label(rule)));
            chosen = chosen.take().or(button.clicked().then_some(Command::Practise(rule.name)));
        });
    }
    chosen
}
