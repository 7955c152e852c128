//! A rating, as boards, lists and statistics show it.

use crate::club::rating::Rating;

/// Writes a rating's points, followed by `?` if the rating is provisional.
pub fn points(rating: Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}
