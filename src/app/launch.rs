//! Opening the window, or saying why that cannot be done.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use egui::{Context, Theme, Ui, ViewportBuilder};

use super::files::NativeDialogs;
use super::store::{Settings, StoragePaths};
use super::{App, crash};
use crate::engine::{Language, msg};

/// Solve, play and set Skyscrapers, Gravity Bomb and Asteroids puzzles
#[derive(Parser)]
#[command(name = "gridfall", version)]
struct Arguments {
    /// Puzzles to open, in any format that Gridfall reads
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// The app in a real window. A bare [`App`] that is dropped does not wind up, which makes that a
/// true crash for the tests.
struct Running(App);

impl eframe::App for Running {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.0.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }

    /// On macOS, Quit comes here with no close request, and nothing is dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.0.wind_up();
    }
}

/// A panic drops the app too, so its work is still written.
impl Drop for Running {
    fn drop(&mut self) {
        self.0.wind_up();
    }
}

/// Opens the window with the files in this process's arguments, and returns when it is closed.
pub fn run() -> ExitCode {
    crate::judge::enter_if_asked();
    let Arguments { files } = Arguments::parse();
    let paths = StoragePaths::of_user();
    let (settings, notice) = Settings::load(&paths);
    let language = settings.language.unwrap_or_else(Language::of_system);
    crash::report_panics(&paths, language);
    let ctx = Context::default();
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
    // Asked while the window is being made, so that the first frame has the answer.
    #[cfg(target_os = "linux")]
    super::portal::follow_theme(ctx.clone());
    let options = eframe::NativeOptions { viewport: viewport(&settings), ..Default::default() };
    let mut has_opened = false;
    let start = |context: &eframe::CreationContext| {
        has_opened = true;
        let mut app = App::new(&context.egui_ctx, paths, (settings, notice), files);
        app.files.use_native_dialogs(NativeDialogs::over(context));
        Ok(Box::new(Running(app)) as _)
    };
    let Err(error) = eframe::run_native_ext("Gridfall", options, Some(ctx), Box::new(start)) else {
        return ExitCode::SUCCESS;
    };
    let id = match error {
        eframe::Error::WinitEventLoop(_) if has_opened => "display-lost",
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => "launch-no-display",
        _ => "launch-no-graphics",
    };
    crash::complain(&msg!(id, detail = error.to_string()), language);
    ExitCode::FAILURE
}

fn viewport(settings: &Settings) -> ViewportBuilder {
    let window = settings.window;
    let viewport = ViewportBuilder::default().with_app_id("gridfall").with_title("Gridfall");
    let viewport = viewport.with_inner_size(window.size).with_min_inner_size([640.0, 480.0]);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    ViewportBuilder {
        position: window.position.map(Into::into),
        icon: icon.ok().map(Into::into),
        ..viewport.with_maximized(window.maximized).with_drag_and_drop(true)
    }
}
