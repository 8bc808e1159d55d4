//! The unfinished game that an earlier launch left in the store.

use crate::app::context::Context;
use crate::app::jobs::{self, Task};
use crate::store::{MinesSave, Saved, Store};

#[derive(Default)]
pub struct Offer {
    looking: Option<Task<Option<Saved<MinesSave>>>>,
    saved: Option<Saved<MinesSave>>,
}

impl Offer {
    pub fn look(cx: &mut Context) -> Self {
        Self {
            looking: Some(cx.store(Store::saved_mines)),
            saved: None,
        }
    }

    pub fn poll(&mut self) {
        if let Some(saved) = jobs::finished(&mut self.looking) {
            self.saved = saved;
        }
    }

    pub fn is_there(&self) -> bool {
        self.saved.is_some()
    }

    /// The same offer for someone else, who then polls it.
    pub fn share(&self, cx: &mut Context) -> Self {
        if self.looking.is_some() {
            Self::look(cx)
        } else {
            Self {
                looking: None,
                saved: self.saved.clone(),
            }
        }
    }

    pub fn take(&mut self) -> Option<Saved<MinesSave>> {
        self.saved.take()
    }
}
