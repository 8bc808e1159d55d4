//! The event loop: input goes to the app, and its frames and requests come back out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use super::audio::Audio;
use super::geometry::{Fit, from_physical};
use super::presenter::Presenter;
use super::translate::Translator;
use super::workers::Workers;
use super::{PresenterChoice, WindowError};
use crate::app::{App, Event, Output};
use crate::ui::Input;

/// A gaming mouse reports a thousand moves a second. Moves alone are drawn at most this often.
const MOVE_FRAME_MS: u64 = 6;
/// X11 has no event for minimising, and marks the window only after taking its focus.
const MINIMISED_CHECK_MS: u64 = 200;

struct Surface {
    presenter: Presenter,
    window: Arc<Window>,
    fit: Fit,
}

pub struct Driver {
    app: App,
    workers: Workers,
    audio: Audio,
    translator: Translator,
    presenter_choice: PresenterChoice,
    surface: Option<Surface>,
    launched: Instant,
    drawn_ms: u64,
    draw_at_ms: Option<u64>,
    check_minimised_at_ms: Option<u64>,
    failure: Option<WindowError>,
}

impl Driver {
    pub fn new(app: App, workers: Workers, presenter_choice: PresenterChoice) -> Self {
        Self {
            app,
            workers,
            audio: Audio::default(),
            translator: Translator::default(),
            presenter_choice,
            surface: None,
            launched: Instant::now(),
            drawn_ms: 0,
            draw_at_ms: Some(0),
            check_minimised_at_ms: None,
            failure: None,
        }
    }

    /// Saves what is in progress, however the loop ended.
    pub fn finish(mut self) -> Result<(), WindowError> {
        self.send(Event::Hidden);
        self.serve_outputs();
        self.workers.finish();
        self.failure.map_or(Ok(()), Err)
    }

    fn now_ms(&self) -> u64 {
        self.launched.elapsed().as_millis() as u64
    }

    fn send(&mut self, event: Event) {
        let now = self.now_ms();
        let due = if let Event::Input(Input::Move(_)) = event {
            self.drawn_ms + MOVE_FRAME_MS
        } else {
            now
        };
        self.draw_at_ms = Some(self.draw_at_ms.map_or(due, |planned| planned.min(due)));
        self.app.handle(now, event);
    }

    fn fit(&self, display_scale: f64) -> Fit {
        Fit {
            canvas: self.app.canvas_size(),
            zoom: self.app.settings().zoom,
            display_scale,
        }
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<(), WindowError> {
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let fit = self.fit(
            monitor
                .as_ref()
                .map_or(1.0, |monitor| monitor.scale_factor()),
        );
        let window = event_loop
            .create_window(fit.attributes(monitor))
            .map_err(|error| WindowError::Window(super::cause(&error)))?;
        let window = Arc::new(window);
        self.send(Event::Resized(from_physical(window.inner_size())));
        self.surface = Some(Surface {
            presenter: Presenter::new(window.clone(), self.presenter_choice),
            window,
            fit,
        });
        Ok(())
    }

    /// Makes the window follow a new board, zoom or display scale.
    fn refit(&mut self) {
        let Some(fit) = self
            .surface
            .as_ref()
            .map(|surface| self.fit(surface.window.scale_factor()))
        else {
            return;
        };
        let Some(surface) = self.surface.as_mut().filter(|surface| surface.fit != fit) else {
            return;
        };
        if std::mem::replace(&mut surface.fit, fit).zoom != fit.zoom {
            surface.window.set_maximized(false);
        }
        if let Some(size) = fit.apply(&surface.window) {
            self.send(Event::Resized(size));
        }
    }

    fn draw(&mut self) -> Result<(), WindowError> {
        self.refit();
        self.drawn_ms = self.now_ms();
        if let Some(surface) = &mut self.surface {
            surface.presenter.present(self.app.draw(self.drawn_ms))?;
        }
        self.draw_at_ms = self.app.next_wake_ms();
        if self.draw_at_ms.is_some() {
            self.audio.stay_open();
        }
        Ok(())
    }

    /// Says whether the app asked to quit.
    fn serve_outputs(&mut self) -> bool {
        let mut quit = false;
        for output in self.app.take_outputs() {
            match output {
                Output::Sound(cue) => self.audio.play(cue, self.app.volume()),
                Output::Compute(job) => self.workers.compute(job),
                Output::Storage(job) => self.workers.store(job),
                Output::Clipboard(request) => self.workers.use_clipboard(request),
                Output::Quit => quit = true,
            }
        }
        quit
    }

    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), WindowError>) {
        if let Err(failure) = outcome {
            self.failure.get_or_insert(failure);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Driver {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let outcome = self.open_window(event_loop);
            self.stop_on_failure(event_loop, outcome);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.send(Event::Tick);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        for input in self.translator.inputs(&event, self.app.viewport()) {
            // Most sounds come on a release, so a press is the moment to get the device ready.
            if matches!(input, Input::Down(_) | Input::KeyDown(..)) && self.app.volume() > 0.0 {
                self.audio.get_ready();
            }
            self.send(Event::Input(input));
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) if size.width == 0 || size.height == 0 => {
                self.send(Event::Hidden)
            }
            WindowEvent::Resized(size) => self.send(Event::Resized(from_physical(size))),
            WindowEvent::ScaleFactorChanged { .. } => self.send(Event::Tick),
            WindowEvent::RedrawRequested => self.send(Event::Exposed),
            WindowEvent::Occluded(true) => self.send(Event::Hidden),
            WindowEvent::Focused(false) => {
                self.check_minimised_at_ms = Some(self.now_ms() + MINIMISED_CHECK_MS)
            }
            WindowEvent::DroppedFile(path) => self.send(Event::Dropped(path)),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.now_ms();
        let check_due = self
            .check_minimised_at_ms
            .take_if(|at| *at <= now)
            .is_some();
        if check_due
            && self
                .surface
                .as_ref()
                .is_some_and(|surface| surface.window.is_minimized() == Some(true))
        {
            self.send(Event::Hidden);
        }
        if !event_loop.exiting() && self.draw_at_ms.is_some_and(|at| at <= self.now_ms()) {
            let outcome = self.draw();
            self.stop_on_failure(event_loop, outcome);
        }
        // After the picture, so that starting a thread never delays it.
        if self.serve_outputs() {
            event_loop.exit();
        }
        let next = self
            .draw_at_ms
            .into_iter()
            .chain(self.check_minimised_at_ms)
            .min();
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, |at| {
            ControlFlow::WaitUntil(self.launched + Duration::from_millis(at))
        }));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.surface = None;
    }
}
