//! What a host should know about their set-up. The start logs it, and `outflank check` prints it.

use std::fmt;

use crate::discord::rest::application::{Application, PORTAL};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Fine,
    /// It is worth mending, but people can play.
    Warning,
    /// It would stop play, or a board.
    Failure,
}

pub struct Finding {
    pub severity: Severity,
    pub subject: &'static str,
    /// What was found and, unless that is fine, what to do about it.
    pub text: String,
}

impl Finding {
    pub fn fine(subject: &'static str, text: impl Into<String>) -> Finding {
        Finding { severity: Severity::Fine, subject, text: text.into() }
    }

    pub fn warning(subject: &'static str, text: impl Into<String>) -> Finding {
        Finding { severity: Severity::Warning, subject, text: text.into() }
    }

    pub fn failure(subject: &'static str, text: impl Into<String>) -> Finding {
        Finding { severity: Severity::Failure, subject, text: text.into() }
    }

    /// Logs it, unless it is fine.
    pub(super) fn log(&self) {
        let Finding { subject, text, .. } = self;
        match self.severity {
            Severity::Fine => {}
            Severity::Warning => tracing::warn!("{subject}: {text}"),
            Severity::Failure => tracing::error!("{subject}: {text}"),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = match self.severity {
            Severity::Fine => "ok",
            Severity::Warning => "warn",
            Severity::Failure => "FAIL",
        };
        write!(f, "{mark:<5}{}: {}", self.subject, self.text)
    }
}

/// Discord's terms require a privacy policy and a way to report problems, both inside the bot.
pub fn about_application(application: &Application, contact: Option<&str>) -> Vec<Finding> {
    let endpoint = if application.has_interactions_endpoint() {
        Finding::failure(
            "Interactions endpoint",
            format!(
                "this application has an Interactions Endpoint URL, so Discord sends every command and tap there and none \
                 to the bot; clear it under General Information at {PORTAL}"
            ),
        )
    } else {
        Finding::fine("Interactions endpoint", "none is set, so commands and taps come to the bot")
    };
    let user_installs = if application.allows_user_install() {
        Finding::fine("User installs", "people can add the bot to their accounts")
    } else {
        Finding::warning(
            "User installs",
            format!(
                "people cannot add the bot to their accounts; to let them play anywhere, tick User Install under \
                 Installation at {PORTAL}, and start the bot again"
            ),
        )
    };
    let link = |subject, address: Option<&str>, advice: &str| match address {
        Some(_) => Finding::fine(subject, "/help links to it"),
        None => Finding::warning(subject, format!("it is missing from /help; {advice}")),
    };
    let in_portal = format!("set its URL under General Information at {PORTAL}");
    vec![
        endpoint,
        user_installs,
        link(
            "Privacy policy",
            application.privacy_policy(),
            &format!("Discord requires one, so {in_portal}"),
        ),
        link("Terms of service", application.terms(), &in_portal),
        link(
            "Contact",
            contact,
            "Discord requires a way to report problems, so set CONTACT to a URL at which players can reach you",
        ),
    ]
}
