//! Limits on work. They count steps, not seconds, so that results repeat.

use crate::base::cancel::Cancel;

/// Why reasoning ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// No layout of mines fits.
    Impossible,
    /// The steps ran out, or the work was cancelled.
    Exhausted,
}

/// A step is a few nanoseconds of work, or at most two bytes of memory held.
pub struct Budget<'a> {
    steps: usize,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub fn new(steps: usize, cancel: &'a Cancel) -> Self {
        Self { steps, cancel }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.steps = self.steps.saturating_sub(steps);
        if self.steps == 0 || self.cancel.is_cancelled() {
            return Err(Halt::Exhausted);
        }
        Ok(())
    }

    /// Lets `work` use at most `steps` of what is left.
    pub fn lend<T>(&mut self, steps: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.steps.saturating_sub(steps);
        self.steps -= kept;
        let result = work(self);
        self.steps += kept;
        result
    }
}
