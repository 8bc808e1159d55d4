//! The list of games, of which only the pages near the view are held.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::app::context::Context;
use crate::app::jobs::{self, Task};
use crate::store::{Filter, MinesRow};

const PAGE_ROWS: usize = 100;

#[derive(Default)]
pub struct History {
    pages: BTreeMap<usize, Vec<MinesRow>>,
    /// One page at a time, so that a drag of the scrollbar cannot queue up work for the store.
    loading: Option<Task<(usize, Vec<MinesRow>)>>,
}

impl History {
    /// Counted from the newest. `None` until its page has arrived.
    pub fn row(&self, index: usize) -> Option<&MinesRow> {
        self.pages.get(&(index / PAGE_ROWS))?.get(index % PAGE_ROWS)
    }

    /// Loads the rows in view, and then half a page on either side for scrolling to come.
    pub fn follow(&mut self, filter: Filter, in_view: Range<usize>, cx: &mut Context) {
        self.pages.extend(jobs::finished(&mut self.loading));
        let wanted = [
            in_view.start,
            in_view.end,
            in_view.end + PAGE_ROWS / 2,
            in_view.start.saturating_sub(PAGE_ROWS / 2),
        ]
        .map(|row| row / PAGE_ROWS);
        self.pages.retain(|page, _| wanted.contains(page));
        let missing = wanted
            .into_iter()
            .find(|page| !self.pages.contains_key(page));
        if let (Some(page), None) = (missing, &self.loading) {
            let skip = (page * PAGE_ROWS) as u32;
            self.loading =
                Some(cx.store(move |store| {
                    (page, store.mines_history(filter, skip, PAGE_ROWS as u32))
                }));
        }
    }
}
