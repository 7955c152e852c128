//! The positions that the bot teaches with; the words are in the catalogue. Tests check every diagram's claim.

mod diagram;

pub mod coaching;
pub mod lessons;
pub mod puzzle;
pub mod reason;
pub mod rules;
pub mod search;
pub mod shapes;
pub mod strategy;

pub use diagram::Diagram;

/// One subject: a few sentences and a picture.
#[derive(Debug)]
pub struct Page {
    /// Names the page in the catalogue and in button ids, so it never changes.
    pub key: &'static str,
    pub diagram: Diagram,
}

impl Page {
    /// The page called `key`, and all the pages of its chapter.
    pub fn find(key: &str) -> Option<(&'static Page, &'static [Page])> {
        [&rules::PAGES[..], &strategy::PAGES[..]]
            .into_iter()
            .find_map(|chapter| Some((chapter.iter().find(|page| page.key == key)?, chapter)))
    }
}
