use super::{
    terms::invitation,
    words::{disc, mention, relative},
};
use crate::{
    discord::{
        action::Action,
        message::{Button, Message},
    },
    model::{Challenge, ChallengeStatus},
};

pub fn challenge(challenge: &Challenge) -> Message {
    let challenger = mention(challenge.challenger);
    let opponent = challenge.opponent.map_or("Someone".to_owned(), mention);
    Message::public(match challenge.status {
        ChallengeStatus::Open => return open(challenge),
        ChallengeStatus::Accepted => format!("{opponent} accepted {challenger}'s challenge."),
        ChallengeStatus::Declined => format!("{opponent} declined {challenger}'s challenge."),
        ChallengeStatus::Withdrawn => format!("{challenger} withdrew this challenge."),
        ChallengeStatus::Expired => format!("{challenger}'s challenge expired without an answer."),
    })
}

fn open(challenge: &Challenge) -> Message {
    let (challenger, id, terms) = (mention(challenge.challenger), challenge.id, &challenge.terms);
    let headline = match (challenge.opponent.map(mention), terms.rematch_of) {
        (Some(opponent), Some(game)) => {
            format!("{opponent}, {challenger} wants a **rematch** of game #{game}.")
        }
        (Some(opponent), None) => {
            format!("{opponent}, {challenger} **challenges you** to Reversi.")
        }
        (None, _) => format!("{challenger} wants a game of Reversi. **Anyone can accept.**"),
    };
    let colors = terms.color.map_or("Colours are drawn at random.".to_owned(), |color| {
        format!("You would play {} {}.", disc(!color), !color)
    });
    let accept = Button::new("Accept", Action::Accept(id)).success();
    let decline = challenge.opponent.map(|_| Button::new("Decline", Action::Decline(id)));
    Message::public(format!(
        "{headline}\n{colors}\n{}\n-# Expires {}.",
        invitation(terms),
        relative(challenge.expire_at)
    ))
    .buttons(
        [Some(accept), decline, Some(Button::new("Withdraw", Action::Withdraw(id)))]
            .into_iter()
            .flatten(),
    )
    .pinging(challenge.opponent)
}
