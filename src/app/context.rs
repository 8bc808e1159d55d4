//! What every screen may use: the time, settings, words, chance, and requests to the outside.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::Sender;

use rand::Rng;

use super::jobs::{self, ClipboardRequest, ComputeJob, StorageJob, Task};
use super::screen::{Dialog, Screen, Screens};
use super::text::Catalogue;
use crate::base::cancel::Cancel;
use crate::base::random::{self, Random};
use crate::store::{Moment, Notice, Settings, Store};

/// The time between the frames of an animation.
pub const FRAME_MS: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Open,
    Flood,
    Flag,
    Unflag,
    Chord,
    Explosion,
    Win,
    Button,
}

impl Cue {
    pub const ALL: [Self; 8] = [
        Self::Open,
        Self::Flood,
        Self::Flag,
        Self::Unflag,
        Self::Chord,
        Self::Explosion,
        Self::Win,
        Self::Button,
    ];
}

/// What the app asks of whoever drives it.
pub enum Output {
    Sound(Cue),
    Compute(ComputeJob),
    Storage(StorageJob),
    Clipboard(ClipboardRequest),
    Quit,
}

/// Says whether it has run. One that waits for a task is tried again until it has.
pub(super) type Deferred = Box<dyn FnMut(&mut Screens, &mut Context) -> bool>;

pub struct Context {
    /// Milliseconds since launch.
    pub now_ms: u64,
    /// Whatever a screen changes here is saved.
    pub settings: Settings,
    pub text: Rc<Catalogue>,
    pub random: Random,
    /// Where the file dialog was last.
    pub(super) last_folder: Option<PathBuf>,
    pub(super) outputs: Vec<Output>,
    pub(super) deferred: Vec<Deferred>,
    pub(super) wake_ms: Option<u64>,
    pub(super) notices: Sender<Notice>,
}

impl Context {
    pub fn sound(&mut self, cue: Cue) {
        self.outputs.push(Output::Sound(cue));
    }

    /// Asks for another frame after this long. Without such a request the program sleeps until the
    /// next input, so whatever moves asks again in every pass.
    pub fn wake_in(&mut self, delay_ms: u64) {
        let at = self.now_ms + delay_ms;
        self.wake_ms = Some(self.wake_ms.map_or(at, |earlier| earlier.min(at)));
    }

    /// A generator for a job to take with it.
    pub fn fork_random(&mut self) -> Random {
        random::seeded(self.random.next_u64())
    }

    /// Runs `work` on another thread.
    pub fn compute<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, reply) = jobs::task();
        self.outputs.push(Output::Compute(Box::new(move || {
            if !reply.cancel.is_cancelled() {
                let value = work(&reply.cancel);
                reply.send(value);
            }
        })));
        task
    }

    /// Runs `work` on the storage thread, in turn. It runs even if the task is dropped.
    pub fn store<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Task<T> {
        self.store_with_calendar(|store, _| work(store))
    }

    /// Like [`Context::store`], for work that needs the date.
    pub fn store_dated<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store, Moment) -> T + Send + 'static,
    ) -> Task<T> {
        self.store_with_calendar(|store, now| work(store, now()))
    }

    fn store_with_calendar<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store, &dyn Fn() -> Moment) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, reply) = jobs::task();
        let notices = self.notices.clone();
        self.outputs
            .push(Output::Storage(Box::new(move |store, now| {
                reply.send(work(store, now));
                for notice in store.take_notices() {
                    let _ = notices.send(notice);
                }
            })));
        task
    }

    pub(super) fn set_clipboard(&mut self, text: String) -> Task<bool> {
        let (task, reply) = jobs::task();
        self.outputs
            .push(Output::Clipboard(ClipboardRequest::Copy(text, reply)));
        task
    }

    pub(super) fn get_clipboard(&mut self) -> Task<Option<String>> {
        let (task, reply) = jobs::task();
        self.outputs
            .push(Output::Clipboard(ClipboardRequest::Paste(reply)));
        task
    }

    /// Runs `action` after this pass, when it can reach every screen.
    pub fn later(&mut self, action: impl FnOnce(&mut Screens, &mut Context) + 'static) {
        let mut action = Some(action);
        self.deferred.push(Box::new(move |screens, cx| {
            action.take().map(|action| action(screens, cx)).is_some()
        }));
    }

    /// Runs `action` with the task's result, whichever screen is in front by then.
    pub fn when_done<T: 'static>(
        &mut self,
        task: Task<T>,
        action: impl FnOnce(T, &mut Screens, &mut Context) + 'static,
    ) {
        let mut action = Some(action);
        self.deferred.push(Box::new(move |screens, cx| {
            let Some(value) = task.take() else {
                return false;
            };
            action
                .take()
                .map(|action| action(value, screens, cx))
                .is_some()
        }));
    }

    pub fn open_dialog(&mut self, dialog: impl Dialog + 'static) {
        self.later(|screens, _| screens.push_dialog(Box::new(dialog)));
    }

    /// Puts a page, such as statistics or a replay, in front of the current screen.
    pub fn open_page(&mut self, page: impl Screen + 'static) {
        self.later(|screens, cx| screens.push_page(Box::new(page), cx));
    }

    /// Closes the page in front.
    pub fn back(&mut self) {
        self.later(Screens::pop_page);
    }
}
