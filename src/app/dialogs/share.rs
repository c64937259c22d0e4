//! Share: a link at which anyone can play the open puzzle, and its QR code.

use egui::{Context, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::CommandDialog;
use crate::app::command::{Command, CommandQueue};
use crate::app::store::Storage;
use crate::app::tab::{Tab, Tabs};
use crate::document::{Document, Format};
use crate::engine::{Control, Job, Language, Message, Problem, Stopped, msg};
use crate::scene::QrCode;
use crate::ui::dialog::{contents_height, guarded_form};
use crate::ui::tokens::CONTROL_HEIGHT;
use crate::ui::{jobs, keys, language, paint, say, text, tr, widgets};

/// The height that the choice of site and two lines of words take from the code.
const WORDS_HEIGHT: f32 = 110.0;
/// A camera cannot tell apart modules of fewer pixels.
const LEAST_MODULE_PIXELS: f32 = 2.0;

pub(crate) struct ShareDialog {
    site: Format,
    job: Option<Job<Result<Shared, Stopped>>>,
    shared: Option<Shared>,
}

struct Shared {
    links: Vec<(Format, Result<Link, Problem>)>,
    /// Why the links have no answer check, if they have none.
    flaw: Option<Message>,
}

struct Link {
    address: String,
    code: Option<QrCode>,
}

impl Shared {
    fn of(document: &Document, language: Language, control: &Control) -> Result<Self, Stopped> {
        let solution = document.puzzle.as_dyn().only_solution(control)?;
        let link = |site| {
            let cells = solution.as_deref().unwrap_or_default();
            let address = document.to_text_in(site, language, cells)?.trim_end().to_owned();
            Ok(Link { code: QrCode::of(&address), address })
        };
        let links = Format::playable(document.puzzle.kind()).map(|it| (it, link(it))).collect();
        Ok(Self { links, flaw: solution.err() })
    }

    fn link(&self, site: Format) -> Option<&Result<Link, Problem>> {
        self.links.iter().find(|(format, _)| *format == site).map(|(_, link)| link)
    }
}

impl ShareDialog {
    /// `None` if no site plays the tab's kind.
    pub(crate) fn new(tab: &Tab, ctx: &Context) -> Option<Self> {
        let site = Format::playable(tab.kind()).next()?;
        let (document, language) = (tab.document_for_sharing(), language());
        let job = jobs::spawn(ctx, move |control| Shared::of(&document, language, control));
        Some(Self { site, job: Some(job), shared: None })
    }

    fn link(&self) -> Option<&Link> {
        self.shared.as_ref()?.link(self.site)?.as_ref().ok()
    }

    fn contents(&mut self, ui: &mut Ui, tab: &Tab) {
        let sites = Vec::from_iter(Format::playable(tab.kind()).map(|it| (it, say(&it.title()))));
        let width = ui.available_width();
        let keys_are_free = keys::is_no_control_focused(ui.ctx());
        let steps = keys::take(ui.ctx(), |press| {
            press.arrow().filter(|_| keys_are_free)?.into_iter().find(|&it| it != 0)
        });
        for step in steps {
            let at = sites.iter().take_while(|(site, _)| *site != self.site).count() as isize;
            self.site = sites[(at + step).rem_euclid(sites.len() as isize) as usize].0;
        }
        // Enter then copies the link, and does not choose the same site again.
        if widgets::segmented(ui, width, &mut self.site, &sites) {
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        // The place keeps its size whatever it shows, so that the buttons stay where they are.
        let side = width.min(contents_height(ui.ctx()) - WORDS_HEIGHT);
        let (place, response) = ui.allocate_exact_size(vec2(width, side), Sense::hover());
        let absence = match self.shared.as_ref().and_then(|it| it.link(self.site)) {
            None => Some(tr!("share-solving")),
            Some(Err(problem)) => Some(say(&problem.message())),
            Some(Ok(Link { code: None, .. })) => Some(tr!("share-too-long")),
            Some(Ok(Link { code: Some(code), .. })) => {
                (!paint_code(ui, place, code)).then(|| tr!("share-no-room"))
            }
        };
        if self.job.as_ref().is_some_and(Job::is_slow) {
            let above_words = place.center() - vec2(0.0, CONTROL_HEIGHT);
            ui.place(Rect::from_center_size(above_words, Vec2::ZERO), egui::Spinner::new());
        }
        match absence {
            Some(words) => _ = ui.put(place, egui::Label::new(words).wrap()),
            None => {
                response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("share-code")))
            }
        }
        let flaw = self.shared.as_ref().and_then(|it| it.flaw.clone());
        text::note(
            ui,
            say(&flaw.map_or(msg!("share-words"), |it| msg!("link-no-check", flaw = it))),
        );
    }
}

/// Paints the code with whole pixels to a module. Returns whether the place is large enough.
fn paint_code(ui: &Ui, place: Rect, code: &QrCode) -> bool {
    let scale = ui.pixels_per_point();
    let pixels = (place.height() * scale / code.modules() as f32).floor();
    if pixels < LEAST_MODULE_PIXELS {
        return false;
    }
    let scene = code.scene(pixels / scale);
    let corner: Vec2 = ((place.center().to_vec2() - scene.size / 2.0) * scale).round() / scale;
    paint(ui, Rect::from_min_size(corner.to_pos2(), scene.size), &scene);
    true
}

impl CommandDialog for ShareDialog {
    fn show(
        &mut self,
        ctx: &Context,
        tabs: &Tabs,
        _: &Storage,
        commands: &mut CommandQueue,
    ) -> bool {
        if let Some(Ok(shared)) = Job::finish(&mut self.job) {
            self.shared = Some(shared);
        }
        let (buttons, is_ready) = ([tr!("share-copy"), tr!("close")], self.link().is_some());
        let contents = |ui: &mut Ui| self.contents(ui, tabs.front());
        let chosen = guarded_form(ctx, &tr!("share-title"), &buttons, is_ready, contents);
        let copied = self.link().filter(|_| chosen == Some(0));
        commands.extend(copied.map(|link| Command::CopyLink(self.site, link.address.clone())));
        chosen.is_none()
    }
}
