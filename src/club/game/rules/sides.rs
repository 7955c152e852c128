//! A pair of values, indexed by colour.

use std::ops::{Index, IndexMut};

use crate::reversi::Color;

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Sides<T> {
    pub dark: T,
    pub light: T,
}

impl<T> Sides<T> {
    /// `own` for `color`, and `other` for the other side.
    pub fn seen_by(color: Color, own: T, other: T) -> Sides<T> {
        match color {
            Color::Dark => Sides { dark: own, light: other },
            Color::Light => Sides { dark: other, light: own },
        }
    }

    pub fn from_fn(mut value: impl FnMut(Color) -> T) -> Sides<T> {
        Sides { dark: value(Color::Dark), light: value(Color::Light) }
    }
}

impl<T> Index<Color> for Sides<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        match color {
            Color::Dark => &self.dark,
            Color::Light => &self.light,
        }
    }
}

impl<T> IndexMut<Color> for Sides<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        match color {
            Color::Dark => &mut self.dark,
            Color::Light => &mut self.light,
        }
    }
}
