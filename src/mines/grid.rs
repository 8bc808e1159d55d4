//! Rectangles of cells.

use std::fmt;
use std::ops::{Index, IndexMut};

/// The steps to the eight neighbours, in reading order. Direction `d` is the opposite of `7 - d`.
pub const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    pub x: u8,
    pub y: u8,
}

impl Pos {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Whether `other` lies in the 3x3 block around this cell, the cell itself included.
    pub fn is_near(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }
}

/// Width and height, each from 1 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const MAX_SIDE: usize = u8::MAX as usize;

    pub const fn new(width: usize, height: usize) -> Option<Self> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return None;
        }
        Some(Self {
            width: width as u8,
            height: height as u8,
        })
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The cell at these coordinates, if they are on the board.
    pub fn pos(self, x: i32, y: i32) -> Option<Pos> {
        let pos = Pos::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(pos).then_some(pos)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// The cell's place in reading order.
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.y) * self.width() + usize::from(pos.x)
    }

    /// The inverse of [`Size::index`].
    pub fn pos_at(self, index: usize) -> Pos {
        Pos::new((index % self.width()) as u8, (index / self.width()) as u8)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    /// The up to eight cells that touch `pos`, in reading order.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        DIRECTIONS.iter().filter_map(move |&(dx, dy)| {
            self.pos(i32::from(pos.x) + dx as i32, i32::from(pos.y) + dy as i32)
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A value for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            cells: vec![value; size.area()],
        }
    }

    pub fn from_fn(size: Size, value_at: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        cells.extend(size.positions().map(value_at));
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos)]
    }
}
