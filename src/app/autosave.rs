//! When a game in progress is due for another save.

use super::jobs::{self, Task};

/// `Progress` sums a game up so that it differs after every move and every second.
#[derive(Default)]
pub struct Autosave<Progress> {
    saved: Option<Progress>,
    saving: Option<Task<bool>>,
}

impl<Progress: PartialEq> Autosave<Progress> {
    /// One save at a time, so that a slow disk cannot build up a queue.
    pub fn is_due(&mut self, progress: Progress) -> bool {
        jobs::finished(&mut self.saving);
        self.saving.is_none() && self.saved != Some(progress)
    }

    pub fn begun(&mut self, progress: Progress, saving: Task<bool>) {
        (self.saved, self.saving) = (Some(progress), Some(saving));
    }
}
