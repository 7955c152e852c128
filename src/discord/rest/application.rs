//! The application's settings in Discord's developer portal.

use serde::Deserialize;
use serde_json::{Map, Value};
use serenity::all::ApplicationId;

pub const PORTAL: &str = "https://discord.com/developers/applications";
/// Its key in `integration_types_config`.
const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    /// It has a key for each way in which the application can be installed.
    integration_types_config: Option<Map<String, Value>>,
    privacy_policy_url: Option<String>,
    terms_of_service_url: Option<String>,
}

impl Application {
    pub fn allows_user_install(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|ways| ways.contains_key(USER_INSTALL))
    }

    pub fn has_interactions_endpoint(&self) -> bool {
        filled_in(&self.interactions_endpoint_url).is_some()
    }

    pub fn privacy_policy(&self) -> Option<&str> {
        filled_in(&self.privacy_policy_url)
    }

    pub fn terms(&self) -> Option<&str> {
        filled_in(&self.terms_of_service_url)
    }
}

fn filled_in(setting: &Option<String>) -> Option<&str> {
    setting.as_deref().filter(|text| !text.is_empty())
}
