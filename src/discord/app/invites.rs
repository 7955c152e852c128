//! The links that add the bot to a server, or to someone's own account. Their form is given at
//! <https://discord.com/developers/docs/topics/oauth2#bot-authorization-flow>.

use serenity::all::ApplicationId;

use super::permissions::INVITED;

pub struct Invites {
    pub server: String,
    /// This is `None` unless the application's owner has switched user installs on.
    pub account: Option<String>,
}

impl Invites {
    pub fn new(application: ApplicationId, allows_user_install: bool) -> Invites {
        let start = format!("https://discord.com/oauth2/authorize?client_id={application}");
        Invites {
            server: format!(
                "{start}&scope=bot+applications.commands&permissions={}",
                INVITED.bits()
            ),
            account: allows_user_install
                .then(|| format!("{start}&scope=applications.commands&integration_type=1")),
        }
    }
}
