//! Solving as people do: named techniques, and the grades, hints and exercises that rest on them.
//!
//! A [`Technique`] looks at a position ([`Candidates`]) and finds [`Step`]s, which can be applied,
//! drawn and put into words.

mod candidates;
mod geometry;
mod hint;
mod practice;
mod rating;
mod reason;
mod step;
mod technique;
mod techniques;
mod wording;

pub use candidates::{Candidate, Candidates};
pub use hint::{Focus, Hint, hint};
pub use practice::{Practice, practice};
pub use rating::{Grade, Rating, level_of, rate};
pub use reason::{Contradiction, Escape, Reason};
pub use step::{Link, LinkKind, Role, Step};
pub use technique::{Technique, available_steps, next_step};
