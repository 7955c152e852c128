//! The host's own pages, which `/help` links to.

use crate::discord::rest::application::Application;

/// Discord refuses a whole message if one of its link buttons has a longer address.
pub const LONGEST_LINK: usize = 512;

#[derive(Default)]
pub struct HostLinks {
    pub privacy_policy: Option<String>,
    pub terms: Option<String>,
    pub contact: Option<String>,
}

impl HostLinks {
    pub fn new(application: &Application, contact: Option<&str>) -> HostLinks {
        let usable =
            |link: Option<&str>| link.filter(|link| link.len() <= LONGEST_LINK).map(str::to_owned);
        HostLinks {
            privacy_policy: usable(application.privacy_policy()),
            terms: usable(application.terms()),
            contact: usable(contact),
        }
    }
}
