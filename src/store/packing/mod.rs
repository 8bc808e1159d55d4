//! The compact bytes in which recordings and saves are stored: a version, the value and a
//! checksum, since SQLite does not notice a changed byte inside a row.

mod mines;
mod sudoku;

const VERSION: u8 = 1;

pub trait Pack: Sized {
    fn put(&self, out: &mut Vec<u8>);
    /// Reads a value from the front of `input`, and moves past it.
    fn take(input: &mut &[u8]) -> Option<Self>;
}

pub fn pack(value: &impl Pack) -> Vec<u8> {
    let mut out = vec![VERSION];
    value.put(&mut out);
    out.extend(crc32fast::hash(&out).to_le_bytes());
    out
}

pub fn unpack<T: Pack>(bytes: &[u8]) -> Option<T> {
    let (checked, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(checked).to_le_bytes() != *checksum {
        return None;
    }
    let mut input = checked.strip_prefix(&[VERSION])?;
    T::take(&mut input).filter(|_| input.is_empty())
}

/// Packs a struct as its fields, in the order given.
macro_rules! pack_fields {
    ($type:ty: $($field:ident),+) => {
        impl Pack for $type {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)+
            }

            fn take(input: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Pack::take(input)?),+ })
            }
        }
    };
}
use pack_fields;

/// Packs a value as its place in a list.
macro_rules! pack_choice {
    ($type:ty: $choices:expr) => {
        impl Pack for $type {
            fn put(&self, out: &mut Vec<u8>) {
                out.push($choices.iter().take_while(|choice| *choice != self).count() as u8);
            }

            fn take(input: &mut &[u8]) -> Option<Self> {
                $choices.get(usize::from(u8::take(input)?)).copied()
            }
        }
    };
}
use pack_choice;

pack_choice!(bool: [false, true]);

impl Pack for u8 {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(*self);
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        input.split_off_first().copied()
    }
}

/// Seven bits to a byte, lowest first. The top bit says that more follow.
impl Pack for u32 {
    fn put(&self, out: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 0x80 {
            out.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        out.push(rest as u8);
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        let mut value = 0;
        for shift in (0..Self::BITS).step_by(7) {
            let byte = u8::take(input)?;
            value |= Self::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }
}

impl<T: Pack> Pack for Option<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_some().put(out);
        self.iter().for_each(|value| value.put(out));
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        if bool::take(input)? {
            T::take(input).map(Some)
        } else {
            Some(None)
        }
    }
}

impl<T: Pack> Pack for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        put_all(self, out);
    }

    fn take(input: &mut &[u8]) -> Option<Self> {
        (0..u32::take(input)?).map(|_| T::take(input)).collect()
    }
}

/// Packs a slice as a `Vec` is packed.
fn put_all<T: Pack>(items: &[T], out: &mut Vec<u8>) {
    (items.len() as u32).put(out);
    items.iter().for_each(|item| item.put(out));
}
