//! The real world: the window, the sound device, threads and clocks.

mod audio;
mod geometry;
mod keys;
mod presenter;
mod translate;
mod window;
mod workers;

use winit::event_loop::EventLoop;

pub use presenter::PresenterChoice;

use crate::app::App;
use crate::store::{Language, Location};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display for the window ({0}); run this in a desktop session")]
    NoDisplay(String),
    #[error("cannot open the window: {0}")]
    Window(String),
    #[error("the pixels presenter cannot run here ({0}); try --presenter cpu")]
    Gpu(String),
    #[error("cannot draw in the window: {0}")]
    Cpu(#[from] softbuffer::SoftBufferError),
}

/// Shows `app` in a window until the player closes it.
pub fn run(app: App, location: Location, presenter: PresenterChoice) -> Result<(), WindowError> {
    let event_loop = EventLoop::new().map_err(|error| WindowError::NoDisplay(cause(&error)))?;
    let proxy = event_loop.create_proxy();
    // Sending fails only once the loop has ended, when nobody waits for the job any more.
    let workers = workers::Workers::new(location, move || proxy.send_event(()).unwrap_or(()));
    let mut driver = window::Driver::new(app, workers, presenter);
    let outcome = event_loop.run_app(&mut driver);
    driver.finish()?;
    outcome.map_err(|error| WindowError::Window(cause(&error)))
}

/// winit's message, without the place in its source that it starts with.
fn cause(error: &impl ToString) -> String {
    let message = error.to_string();
    let placed = message
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "));
    placed.map_or(&*message, |(_, cause)| cause).to_owned()
}

pub fn system_language() -> Language {
    let russian = sys_locale::get_locale()
        .is_some_and(|locale| locale.split(['-', '_']).next() == Some("ru"));
    if russian {
        Language::Russian
    } else {
        Language::English
    }
}
