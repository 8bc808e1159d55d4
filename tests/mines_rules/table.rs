//! A game driven one event at a time, and shown as text.

use ninemines::mines::Button::{self, Left, Right};
use ninemines::mines::{Cell, Event, EventKind, Game, Point, Pos, Rules};

/// Its numbers are `*2*1/1211/0000`. A chord on the 1 at (0, 1) needs a flag in the corner.
pub const BOARD: &str = "*.*.\n....\n....";

pub struct Table {
    pub game: Game,
    pub at: Point,
    pub now_ms: u32,
}

impl Table {
    pub fn new(board: &str) -> Self {
        Self::with_rules(board, Rules::default())
    }

    pub fn with_rules(board: &str, rules: Rules) -> Self {
        let game = Game::with_board(board.parse().unwrap(), rules);
        Self {
            game,
            at: Point::default(),
            now_ms: 0,
        }
    }

    pub fn send(&mut self, kind: EventKind) -> &mut Self {
        self.game.apply(Event {
            time_ms: self.now_ms,
            at: self.at,
            kind,
        });
        self
    }

    pub fn to(&mut self, x: u8, y: u8) -> &mut Self {
        self.at = Point::centre_of(Pos::new(x, y));
        self.send(EventKind::Move)
    }

    pub fn down(&mut self, button: Button) -> &mut Self {
        self.send(EventKind::Press(button))
    }

    pub fn up(&mut self, button: Button) -> &mut Self {
        self.send(EventKind::Release(button))
    }

    pub fn open(&mut self, x: u8, y: u8) -> &mut Self {
        self.to(x, y).down(Left).up(Left)
    }

    pub fn flag(&mut self, x: u8, y: u8) -> &mut Self {
        self.to(x, y).down(Right).up(Right)
    }

    pub fn chord(&mut self, x: u8, y: u8) -> &mut Self {
        self.to(x, y).down(Left).down(Right).up(Left).up(Right)
    }

    /// Rows joined by `/`: `#` closed, `_` pressed, `F`, `?`, `X` exploded, or the number.
    pub fn shown(&self) -> String {
        let mut text = String::new();
        for (pos, cell) in self.game.field().cells().iter() {
            if pos.x == 0 && pos.y > 0 {
                text.push('/');
            }
            text.push(match *cell {
                _ if self.game.looks_pressed(pos) => '_',
                Cell::Closed => '#',
                Cell::Flagged => 'F',
                Cell::Questioned => '?',
                Cell::Exploded => 'X',
                Cell::Open(number) => char::from(b'0' + number),
            });
        }
        text
    }

    /// Left, right and double clicks.
    pub fn clicks(&self) -> [u32; 3] {
        let clicks = self.game.clicks();
        [clicks.left, clicks.right, clicks.double]
    }
}
