use super::terms::clock_in_words;
use crate::{
    discord::message::Message,
    model::{ServerSettings, Table},
};

pub fn aborted(table: &Table) -> Message {
    Message::public(format!("Game #{} is aborted, with no result.", table.id))
}

pub fn voided(table: &Table) -> Message {
    let ratings = if table.ratings.is_some() {
        " This server's ratings have been worked out again."
    } else {
        ""
    };
    Message::public(format!("The result of game #{} is struck.{ratings}", table.id))
}

pub fn settings(ServerSettings { clock, threads }: ServerSettings) -> Message {
    let place = if threads { "in a thread of their own" } else { "in the channel" };
    Message::private(format!(
        "**This server's settings**\n`clock`: {clock}, which is {}\n`threads`: games between people open {place}",
        clock_in_words(clock)
    ))
}
