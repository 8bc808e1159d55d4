//! Made-up games, played by a player who sees the mines and still makes mistakes.

use ninemines::base::random::{self, Random};
use ninemines::mines::Button::{Left, Middle, Right};
use ninemines::mines::EventKind::{Act, Cancel, Move, Press, Release, ShiftPress};
use ninemines::mines::{Action, Board, Cell, Event, EventKind, FirstClick, Game, Point, Pos};
use ninemines::mines::{Recording, Rules, Spec};
use rand::RngExt;
use rand::seq::IndexedRandom;

const OPEN: &[EventKind] = &[Press(Left), Release(Left)];
const FLAG: &[EventKind] = &[Press(Right), Release(Right)];
const CHORD: &[EventKind] = &[Press(Left), Press(Right), Release(Left), Release(Right)];
const MIDDLE_CHORD: &[EventKind] = &[Press(Middle), Release(Middle)];

const ANY_EVENT: [EventKind; 12] = [
    Move,
    Press(Left),
    Press(Right),
    Press(Middle),
    ShiftPress,
    Release(Left),
    Release(Right),
    Release(Middle),
    Cancel,
    Act(Action::Open),
    Act(Action::Flag),
    Act(Action::Chord),
];

struct Player {
    game: Game,
    board: Board,
    random: Random,
    now_ms: u32,
}

/// A won game on an 8x8 board that every format can hold: whole clicks, on a grid of 10 ms.
pub fn classic(seed: u64) -> Recording {
    let spec = Spec::new(8, 8, 10).unwrap();
    let mut player = Player::new(spec, Rules::default(), random::seeded(seed));
    player.click(Pos::new(0, 0), OPEN);
    while !player.game.phase().is_over() {
        player.play_well();
    }
    player.game.recording().unwrap()
}

/// A game under any rules, with every kind of event in any order. It is won, lost or unfinished.
pub fn wild(seed: u64) -> Recording {
    let mut random = random::seeded(seed);
    let (width, height) = (random.random_range(2..10), random.random_range(2..10));
    let spec = Spec::new(width, height, random.random_range(0..=width * height / 4)).unwrap();
    let rules = Rules {
        question_marks: random.random(),
        auto_flag: random.random(),
        left_click_chords: random.random(),
    };
    let mut player = Player::new(spec, rules, random);
    for _ in 0..player.random.random_range(0..150) {
        if player.random.random_bool(0.5) {
            player.play_well();
        } else {
            player.fumble();
        }
    }
    player.game.recording().unwrap()
}

impl Player {
    fn new(spec: Spec, rules: Rules, mut random: Random) -> Self {
        let board = Board::random(spec, Pos::new(0, 0), FirstClick::Safe, &mut random);
        let game = Game::with_board(board.clone(), rules);
        Self {
            game,
            board,
            random,
            now_ms: 0,
        }
    }

    fn play_well(&mut self) {
        let size = self.board.size();
        let pos = size.pos_at(self.random.random_range(0..size.area()));
        let chord = *[CHORD, MIDDLE_CHORD].choose(&mut self.random).unwrap();
        match (self.game.field().cells()[pos], self.board.is_mine(pos)) {
            (Cell::Closed | Cell::Questioned, true) | (Cell::Flagged, false) => {
                self.click(pos, FLAG)
            }
            (Cell::Closed | Cell::Questioned, false) => self.click(pos, OPEN),
            (Cell::Open(1..), _) if self.random.random_bool(0.2) => self.click(pos, chord),
            _ => {}
        }
    }

    /// A few events of any kind, on the board or beside it, which seldom lose the game.
    fn fumble(&mut self) {
        let size = self.board.size();
        for _ in 0..self.random.random_range(1..5) {
            let mut pixels = |cells: usize| self.random.random_range(-6..16 * cells as i32 + 6);
            let at = Point {
                x: pixels(size.width()),
                y: pixels(size.height()),
            };
            let kind = *ANY_EVENT.choose(&mut self.random).unwrap();
            self.now_ms += [0, 7, 255, 256, 70_000].choose(&mut self.random).unwrap();
            let event = Event {
                time_ms: self.now_ms,
                at,
                kind,
            };
            let targets = self.game.cells_opened_by(event);
            if targets.iter().all(|&pos| !self.board.is_mine(pos)) || self.random.random_bool(0.2) {
                self.game.apply(event);
            }
        }
    }

    fn click(&mut self, pos: Pos, kinds: &[EventKind]) {
        let centre = Point::centre_of(pos);
        let beside = Point {
            x: centre.x - 3,
            y: centre.y + 5,
        };
        let clicks = kinds.iter().map(|&kind| (centre, kind));
        for (at, kind) in clicks.chain([(beside, Move)]) {
            self.game.apply(Event {
                time_ms: self.now_ms,
                at,
                kind,
            });
            self.now_ms += 10 * self.random.random_range(1..20);
        }
    }
}
