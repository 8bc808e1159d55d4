//! The menu bar and the menu that drops from it.

use super::menu::{Item, Mark, Menu};
use super::{Align, Input, Key, Menus, MouseButton, Ui};
use crate::gfx::sprites::Icon;
use crate::gfx::{Bevel, Colour, Rect, font};

pub const MENU_BAR_HEIGHT: i32 = 15;
const ITEM_HEIGHT: i32 = 12;
const SEPARATOR_HEIGHT: i32 = 5;
const MARK_WIDTH: i32 = 15;
const PADDING: i32 = 5;
const BORDER: i32 = 3;

#[derive(Debug, Default)]
pub struct MenuBar {
    open: Option<usize>,
    highlighted: Option<usize>,
    /// Alt is down and nothing else has happened since, so its release opens the first menu.
    lone_alt: bool,
}

impl MenuBar {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// Returns the name of the item chosen. An open menu takes all input.
    pub fn handle(&mut self, ui: &mut Ui, menus: &Menus) -> Option<&'static str> {
        let shown = menus.shown();
        let titles = title_rects(ui, &shown);
        let pointed_title = titles.iter().position(|&title| ui.hovers(title));
        let input = ui.input();
        let lone_alt = self.lone_alt;
        if input.is_some() {
            self.lone_alt = matches!(input, Some(Input::KeyDown(Key::Alt, _)));
        }
        let toggled = ui.key(Key::F(10)) || (lone_alt && input == Some(Input::KeyUp(Key::Alt)));
        let by_shortcut = shown.iter().flat_map(|menu| &menu.items).find(|item| {
            item.enabled && item.shortcut.is_some_and(|shortcut| ui.shortcut(shortcut))
        });
        let direct = menus.direct.filter(|item| {
            ui.touch_by_mouse(item.name, direct_rect(ui, item))
                .activated
        });
        if let Some(item) = by_shortcut.copied().or(direct) {
            self.close();
            return Some(item.name);
        }

        let Some(open) = self.open.filter(|&open| open < shown.len() && ui.is_live()) else {
            (self.open, self.highlighted) = (None, None);
            if toggled {
                self.open_by_key(0, &shown);
            } else if ui
                .take(|input| pointed_title.filter(|_| input == Input::Down(MouseButton::Left)))
                .is_some()
            {
                self.open = pointed_title;
            }
            return None;
        };
        let items = &shown[open].items;
        let (frame, rows) = layout(ui, shown[open], titles[open]);
        let pointed_item = rows.iter().position(|&row| ui.hovers(row));
        let mut chosen = None;
        match ui.take(Some) {
            _ if toggled => self.close(),
            Some(Input::Move(_)) => {
                (self.open, self.highlighted) = (pointed_title.or(self.open), pointed_item)
            }
            Some(Input::Down(_)) if !ui.hovers(frame) => {
                (self.open, self.highlighted) = (pointed_title.filter(|&title| title != open), None)
            }
            Some(Input::Up(MouseButton::Left)) => chosen = pointed_item,
            Some(Input::KeyDown(Key::Enter | Key::Space, _)) => chosen = self.highlighted,
            Some(Input::KeyDown(Key::Escape, _) | Input::Blur) => self.close(),
            Some(Input::KeyDown(Key::Left, _)) => self.open_by_key(open + shown.len() - 1, &shown),
            Some(Input::KeyDown(Key::Right, _)) => self.open_by_key(open + 1, &shown),
            Some(Input::KeyDown(Key::Up, _)) => self.step(items, items.len() - 1),
            Some(Input::KeyDown(Key::Down, _)) => self.step(items, 1),
            _ => {}
        }
        let item = items.get(chosen?).filter(|item| item.enabled)?;
        self.close();
        Some(item.name)
    }

    fn open_by_key(&mut self, index: usize, shown: &[&Menu]) {
        self.open = index.checked_rem(shown.len());
        self.highlighted = self
            .open
            .and_then(|open| shown[open].items.iter().position(|item| item.enabled));
    }

    /// Highlights the next enabled item, going round in strides of `stride`.
    fn step(&mut self, items: &[Item], stride: usize) {
        let from = self
            .highlighted
            .unwrap_or(if stride == 1 { items.len() - 1 } else { 0 });
        self.highlighted = (1..=items.len())
            .map(|count| (from + count * stride) % items.len())
            .find(|&index| items[index].enabled);
    }

    pub fn draw(&self, ui: &mut Ui, menus: &Menus) {
        let theme = ui.theme;
        let shown = menus.shown();
        let titles = title_rects(ui, &shown);
        for (index, (menu, &title)) in shown.iter().zip(&titles).enumerate() {
            let open = self.open == Some(index);
            if open {
                ui.canvas.fill(title, theme.accent);
            }
            ui.name_area(menu.name, title);
            ui.text(
                &ui.label(menu.name),
                title,
                Align::Centre,
                if open { theme.on_accent } else { theme.ink },
            );
        }
        if let Some(item) = &menus.direct {
            let mut rect = direct_rect(ui, item);
            ui.note_fit(
                "the menu bar",
                titles.last().is_none_or(|last| last.right() <= rect.x),
            );
            ui.canvas
                .stamp_centred(Icon::Right.sprite(), rect.cut_right(11), theme.heading);
            ui.text(&ui.label(item.name), rect, Align::Right, theme.heading);
        }
        let Some(open) = self.open.filter(|&open| open < shown.len()) else {
            return;
        };
        let (frame, rows) = layout(ui, shown[open], titles[open]);
        ui.note_fit(
            "the menu",
            frame.intersection(ui.canvas.size().rect()) == frame,
        );
        ui.canvas.tint(frame.moved(2, 2), Colour::BLACK, 35);
        ui.canvas.fill(frame, theme.face);
        ui.canvas.bevel(frame, Bevel::Button, theme);
        for (index, (item, row)) in shown[open].items.iter().zip(rows).enumerate() {
            draw_item(
                ui,
                item,
                row,
                self.highlighted == Some(index) && item.enabled,
            );
        }
    }
}

fn title_rects(ui: &Ui, shown: &[&Menu]) -> Vec<Rect> {
    let mut bar = Rect::new(1, 1, ui.canvas.size().w, MENU_BAR_HEIGHT - 2);
    shown
        .iter()
        .map(|menu| bar.cut_left(font::width(&ui.label(menu.name)) + 2 * PADDING))
        .collect()
}

fn direct_rect(ui: &Ui, item: &Item) -> Rect {
    Rect::new(0, 1, ui.canvas.size().w - 1, MENU_BAR_HEIGHT - 2)
        .cut_right(font::width(&ui.label(item.name)) + 11 + PADDING)
}

fn shortcut_text(item: &Item) -> String {
    item.shortcut
        .map(|shortcut| shortcut.to_string())
        .unwrap_or_default()
}

/// The frame of an open menu, and the row of each item.
fn layout(ui: &Ui, menu: &Menu, title: Rect) -> (Rect, Vec<Rect>) {
    let needs = |item: &Item| {
        font::width(&ui.label(item.name))
            + item
                .shortcut
                .map_or(0, |_| 12 + font::width(&shortcut_text(item)))
    };
    let above = |item: &Item| {
        if item.starts_group {
            SEPARATOR_HEIGHT
        } else {
            0
        }
    };
    let width = MARK_WIDTH + menu.items.iter().map(needs).max().unwrap_or(0) + PADDING + 2 * BORDER;
    let height = menu
        .items
        .iter()
        .map(|item| above(item) + ITEM_HEIGHT)
        .sum::<i32>()
        + 2 * BORDER;
    let frame = Rect::new(
        title.x.min(ui.canvas.size().w - width),
        title.bottom(),
        width,
        height,
    );
    let mut rest = frame.inset(BORDER);
    let rows = menu.items.iter().map(|item| {
        rest.cut_top(above(item));
        rest.cut_top(ITEM_HEIGHT)
    });
    (frame, rows.collect())
}

fn draw_item(ui: &mut Ui, item: &Item, mut row: Rect, highlighted: bool) {
    let theme = ui.theme;
    ui.name_area(item.name, row);
    if item.starts_group {
        ui.canvas.groove(
            Rect::new(
                row.x + 1,
                row.y - SEPARATOR_HEIGHT + 1,
                row.w - 2,
                SEPARATOR_HEIGHT - 1,
            ),
            theme,
        );
    }
    if highlighted {
        ui.canvas.fill(row, theme.accent);
    }
    let ink = match (highlighted, item.enabled) {
        (true, _) => theme.on_accent,
        (false, true) => theme.ink,
        (false, false) => theme.faint_ink,
    };
    let mark = row.cut_left(MARK_WIDTH);
    match item.mark {
        Mark::Tick => ui.canvas.stamp_centred(Icon::Check.sprite(), mark, ink),
        Mark::Dot => ui.canvas.stamp_centred(Icon::Dot.sprite(), mark, ink),
        Mark::Nothing => {}
    }
    row.cut_right(PADDING);
    ui.text(&ui.label(item.name), row, Align::Left, ink);
    ui.text(&shortcut_text(item), row, Align::Right, ink);
}
