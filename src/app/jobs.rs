//! Work that happens away from the frame, and the handles that its results come back through.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::base::cancel::Cancel;
use crate::store::{Moment, Store};

pub type ComputeJob = Box<dyn FnOnce() + Send>;
/// Gets the store and a way to read the date.
pub type StorageJob = Box<dyn FnOnce(&mut Store, &dyn Fn() -> Moment) + Send>;

pub enum ClipboardRequest {
    /// The reply says whether it worked.
    Copy(String, Reply<bool>),
    Paste(Reply<Option<String>>),
}

/// A result on its way. Dropping the task cancels the work and loses the result, so a game that
/// owns its tasks can never be handed a result meant for an earlier game.
pub struct Task<T> {
    result: Receiver<T>,
    cancel: Cancel,
}

pub struct Reply<T> {
    result: Sender<T>,
    pub(super) cancel: Cancel,
}

pub fn task<T>() -> (Task<T>, Reply<T>) {
    let (sender, receiver) = mpsc::channel();
    let cancel = Cancel::default();
    (
        Task {
            result: receiver,
            cancel: cancel.clone(),
        },
        Reply {
            result: sender,
            cancel,
        },
    )
}

impl<T> Reply<T> {
    pub fn send(self, value: T) {
        let _ = self.result.send(value);
    }
}

impl<T> Task<T> {
    pub fn take(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The result of the task in `slot` once it is there, which empties the slot.
pub fn finished<T>(slot: &mut Option<Task<T>>) -> Option<T> {
    let value = slot.as_ref()?.take()?;
    *slot = None;
    Some(value)
}
