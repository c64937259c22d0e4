//! The workbench's code pane: the program's name and Run, over its text or the lines of its run.

use egui::{Align, Event, Key, Layout, Modifiers, Popup, Ui, UiBuilder, vec2};

use super::Workbench;
use crate::app::command::{Command, CommandQueue};
use crate::app::store::ProgramDraft;
use crate::code::{CodeLanguage, Listing};
use crate::engine::Trace;
use crate::judge::{language_name, language_of_text};
use crate::scene::Icon;
use crate::ui::arrange::within;
use crate::ui::code_pane::{self, Editor};
use crate::ui::tokens::{CONTROL_HEIGHT, GAP, HEADER_HEIGHT};
use crate::ui::widgets::{self, MenuItem};
use crate::ui::{keys, palette, tr};

/// In a narrower pane, the buttons are only icons.
const LEAST_FOR_LABELS: f32 = 440.0;

impl Workbench {
    /// Fills the available space.
    pub(crate) fn show_pane(&mut self, ui: &mut Ui, commands: &mut CommandQueue) {
        let whole = ui.max_rect();
        let height = if whole.height() < 300.0 { CONTROL_HEIGHT + GAP } else { HEADER_HEIGHT };
        let (header, rest) = whole.split_top_bottom_at_y(whole.top() + height);
        let row = UiBuilder::new().id_salt("header").max_rect(header.shrink2(vec2(GAP, 0.0)));
        // A request for the keyboard waits until a dialog has gone, and one from the header waits a
        // frame. Its click would take the keyboard away again, and its Enter would be typed.
        let is_uncovered = ui.memory(|memory| memory.top_modal_layer().is_none());
        let go_to = self.go_to.take_if(|_| is_uncovered);
        let takes_keyboard = is_uncovered && std::mem::take(&mut self.takes_keyboard);
        self.show_header(&mut ui.new_child(row), commands);
        if is_uncovered && self.go_to.is_some() {
            ui.ctx().request_repaint();
        }
        ui.painter().hline(rest.x_range(), rest.top(), (1.0, palette().border));
        let is_asked =
            keys::are_free(ui.ctx()) && keys::take_key(ui.ctx(), Modifiers::NONE, Key::E);
        let clicked = within(ui, "program", rest.with_min_y(rest.top() + 1.0), |ui| {
            if !self.is_editing {
                return self.show_lines(ui);
            }
            self.show_editor(ui, go_to, takes_keyboard);
            None
        });
        // The editor takes the keyboard a frame later, so the key does not type its letter.
        match clicked {
            None if is_asked && self.is_editing => self.takes_keyboard = true,
            None if !is_asked => return,
            line => self.edit(line.unwrap_or_else(|| self.lit_line())),
        }
        ui.ctx().request_repaint();
    }

    /// Draws the lines of the run with its variables, or the bare text if it has none. Gives the line,
    /// from 0, that is clicked.
    pub(crate) fn show_lines(&self, ui: &mut Ui) -> Option<usize> {
        let attempt = self.attempt.as_ref().filter(|_| self.is_fresh());
        let snapshot = attempt.and_then(|it| Some(it.run.as_ref()?.snapshot(it.steps())));
        code_pane::program(
            ui,
            &Listing::of_source(self.text(), self.language()),
            &snapshot.unwrap_or_default(),
            true,
        )
    }

    /// The line, from 0, that the run is at.
    fn lit_line(&self) -> usize {
        let line = |it: &super::Attempt| it.run.as_ref()?.snapshot(it.steps()).line;
        self.attempt.as_ref().and_then(line).unwrap_or(0)
    }

    fn show_editor(&mut self, ui: &mut Ui, go_to: Option<usize>, takes_keyboard: bool) {
        let pasted = |it: &Event| {
            if let Event::Paste(text) = it { Some(text.replace("\r\n", "\n")) } else { None }
        };
        let pasted = ui.input(|input| input.events.iter().find_map(pasted));
        let was_blank = self.drafts.is_blank(self.drafts.current());
        let before = pasted.is_some().then(|| self.text().to_owned());
        let run = self.attempt.as_ref().filter(|_| self.is_fresh()).and_then(|it| it.run.as_ref());
        let fault = run.and_then(|it| Some(it.snapshot(it.len()).fault?.0));
        let name = format!("{} {}", self.judge.signature.method, self.drafts.current().key());
        let language = self.language();
        let response = Editor {
            name: &name,
            text: &mut self.drafts.current_mut().text,
            language,
            fault,
            go_to,
        }
        .show(ui);
        if takes_keyboard {
            response.request_focus();
        }
        let is_key =
            |it: &Event| matches!(it, Event::Key { key, pressed: true, .. } if *key != Key::F5);
        if response.is_pointer_button_down_on()
            || response.clicked()
            || response.has_focus() && ui.input(|it| it.events.iter().any(is_key))
        {
            self.awaits_lines = false;
        }
        // A whole program takes the empty function's place, and one in another language is a new draft.
        if let Some((pasted, before)) = pasted.zip(before).filter(|_| response.changed()) {
            let is_whole = was_blank && pasted.contains(self.judge.signature.method)
                || pasted.trim() == self.text().trim();
            if language_of_text(&pasted).is_some_and(|it| {
                Some(it) != language && (was_blank || is_whole) || was_blank && is_whole
            }) {
                self.drafts.current_mut().text = before;
                self.take_pasted(&pasted);
                ui.ctx().request_repaint();
            }
        }
        let has_left = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
        if has_left && self.replay().is_some() {
            self.is_editing = false;
        }
    }

    fn show_header(&mut self, ui: &mut Ui, commands: &mut CommandQueue) {
        let (ctx, has_labels) = (&ui.ctx().clone(), ui.available_width() >= LEAST_FOR_LABELS);

        let with_icon = |button: widgets::Button, icon| {
            if has_labels { button.icon(icon) } else { button.icon_alone(icon) }.small()
        };
        let run = match self.is_fresh() {
            true => with_icon(widgets::button(tr!("own-run-again")), Icon::Restart),
            false => with_icon(widgets::primary(tr!("own-run")), Icon::Play),
        };
        let leave = widgets::quiet(tr!("own-leave")).icon_alone(Icon::Cross).small();
        let widths = run.natural_width(ui) + CONTROL_HEIGHT + 2.0 * GAP;
        let (names, buttons) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - widths);
        let part =
            |rect| UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
        let ui_of_names = &mut ui.new_child(part(names).id_salt("names"));
        self.show_drafts(ui_of_names, commands);
        let edit = widgets::quiet(tr!("own-edit")).small().keys("E");
        if !self.is_editing
            && ui_of_names.available_width() > edit.natural_width(ui)
            && ui_of_names.add(edit).clicked()
        {
            self.edit(self.lit_line());
        }
        let ui =
            &mut ui.new_child(part(buttons.with_min_x(buttons.left() + GAP)).id_salt("buttons"));
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        commands.extend(
            ui.add(run.keys(Command::Solve.shortcut(ctx))).clicked().then_some(Command::Solve),
        );
        commands.extend(
            ui.add(leave.keys(Command::WriteProgram.shortcut(ctx)))
                .clicked()
                .then_some(Command::WriteProgram),
        );
    }

    /// Draws the program's name, which opens the menu of the others, of new ones and of files.
    fn show_drafts(&mut self, ui: &mut Ui, commands: &mut CommandQueue) {
        let title = |draft: &ProgramDraft| {
            let mark = if draft.file.is_some() && !draft.is_saved() { " •" } else { "" };
            format!("{}{mark}", crate::text::excerpt_of(&draft.title(), 24))
        };
        let current = self.drafts.current();
        let opener = widgets::quiet(title(current)).icon_after(Icon::Down).small();
        let size = vec2(opener.natural_width(ui).min(ui.available_width()), CONTROL_HEIGHT);
        let opener = ui.add(opener.sized(size).named(tr!("own-programs", name = title(current))));
        let (mut other, mut new) = (None, None);
        widgets::menu_of(Popup::menu(&opener).width(260.0), |ui| {
            for draft in self.drafts.others() {
                let item = MenuItem::new(title(draft))
                    .keys(language_name(&draft.name).unwrap_or_default());
                other = other.take().or(ui.add(item).clicked().then(|| draft.clone()));
            }
            if !self.drafts.others().is_empty() {
                widgets::menu_gap(ui);
            }
            for language in CodeLanguage::ALL {
                let item = MenuItem::new(tr!("own-new", language = language.name()));
                new = new.or(ui.add(item).clicked().then_some(language));
            }
            widgets::menu_gap(ui);
            for (label, command) in [
                ("own-open", Command::OpenProgram),
                ("own-save", Command::Save),
                ("own-save-as", Command::SaveAs),
                ("command-check-program", Command::CheckProgram),
            ] {
                let item = MenuItem::new(tr!(label)).keys(command.shortcut(ui.ctx()));
                commands.extend(ui.add(item).clicked().then_some(command));
            }
        });
        match (other, new) {
            (Some(draft), _) => self.drafts.turn_to(draft),
            (_, Some(language)) => self.drafts.begin(language, None),
            _ => return,
        }
        self.begin_anew();
    }
}
