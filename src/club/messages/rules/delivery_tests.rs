//! Tests of how each event changes a message's delivery.

use std::time::Duration;

use itertools::iproduct;
use proptest::prelude::*;

use super::{
    delivery::{Answer, Delivery, DeliveryEvent, Route, SendAttempt, State},
    token::InteractionToken,
};
use crate::{club::MessageId, db::Timestamp, reversi::testing::seeded};

const NOW: Timestamp = Timestamp(1_000_000);
const OLD: MessageId = MessageId(1);
const NEW: MessageId = MessageId(2);
const STATES: [State; 5] = [
    State::Current,
    State::Answering { until: Timestamp(1_002_000) },
    State::Behind { due: Timestamp(1_000_500), failures: 2 },
    State::Blocked,
    State::Final,
];

fn token(secret: &str) -> InteractionToken {
    InteractionToken { secret: secret.to_owned(), issued_at: NOW }
}

fn in_state(state: State) -> Delivery {
    Delivery {
        state,
        version: 5,
        token: Some(token("known")),
        answer: Some(token("tap")),
        ..Delivery::new(Some(OLD), None)
    }
}

fn attempt(answer: Answer) -> SendAttempt {
    SendAttempt { version: 5, interaction: Some(token("tap")), is_last: false, answer }
}

fn answers() -> [Answer; 8] {
    [
        Answer::Shown(NEW, Some(token("tap"))),
        Answer::Found(NEW),
        Answer::Unconfirmed,
        Answer::TokenRefused(token("tap")),
        Answer::Uneditable { nonce: "n".to_owned() },
        Answer::try_again_in(Duration::from_secs(30)),
        Answer::Refused,
        Answer::Deleted,
    ]
}

#[test]
fn every_answer_leads_from_every_state_to_the_right_state_and_route() {
    let known = token("known");
    let tap = token("tap");
    for state in STATES {
        let failures = state.failures();
        let again = State::Behind { due: NOW, failures };
        let later = State::Behind { due: NOW + Duration::from_secs(30), failures: failures + 1 };
        let expected = [
            (State::Current, Route::Token(&tap), Some(NEW)),
            (again, Route::Edit(NEW), Some(NEW)),
            (again, Route::Token(&tap), Some(OLD)),
            (again, Route::Token(&known), Some(OLD)),
            (again, Route::Post, None),
            (later, Route::Token(&tap), Some(OLD)),
            (State::Blocked, Route::Token(&known), Some(OLD)),
            (State::Final, Route::Post, None),
        ];
        for (answer, expected) in answers().into_iter().zip(expected) {
            let next = in_state(state).next(DeliveryEvent::Sent(&attempt(answer.clone())), NOW);
            assert_eq!(
                (next.state, next.route(NOW), next.message),
                expected,
                "{state:?}, {answer:?}"
            );
        }
    }
}

#[test]
fn a_change_during_a_send_stays_due_whatever_the_answer() {
    for (state, answer) in iproduct!(STATES, answers()) {
        let last = SendAttempt { is_last: true, ..attempt(answer) };
        let next = in_state(state)
            .next(DeliveryEvent::Changed(NOW), NOW)
            .next(DeliveryEvent::Sent(&last), NOW);
        assert!(next.state.due().is_some(), "{state:?}, {last:?}");
    }
}

#[test]
fn a_newer_interaction_keeps_its_turn_and_its_token_whatever_the_answer() {
    for (state, answer) in iproduct!(STATES, answers()) {
        let tapped = in_state(state).next(DeliveryEvent::Answering(&token("newer")), NOW);
        let next = tapped.clone().next(DeliveryEvent::Sent(&attempt(answer)), NOW);
        assert_eq!((next.state, &next.answer), (tapped.state, &tapped.answer));
        assert!(next.message.is_some());
    }
}

#[test]
fn other_events_move_only_the_states_that_they_concern() {
    let after = |event: fn() -> DeliveryEvent<'static>| {
        STATES.map(|state| in_state(state).next(event(), NOW).state)
    };
    let [current, answering, behind, blocked, last] = STATES;
    let now = |failures| State::Behind { due: NOW, failures };
    assert_eq!(after(|| DeliveryEvent::Changed(NOW)), [now(0), answering, now(2), now(0), now(0)]);
    assert_eq!(after(|| DeliveryEvent::Restarted), [current, now(0), behind, blocked, last]);
    assert_eq!(after(|| DeliveryEvent::Unblocked), [current, answering, behind, now(0), last]);
    assert_eq!(after(|| DeliveryEvent::Held), [blocked; 5]);
    assert_eq!(after(|| DeliveryEvent::GivenToken(None)), STATES);
    assert_eq!(after(|| DeliveryEvent::Located(NEW, None)), STATES);
}

#[test]
fn a_restart_leaves_a_post_unconfirmed_only_if_it_may_have_been_due() {
    let is_unconfirmed = |message, due| {
        let owed = Delivery::new(message, None).next(DeliveryEvent::Changed(due), NOW);
        assert!(!owed.is_post_unconfirmed);
        owed.next(DeliveryEvent::Restarted, NOW).is_post_unconfirmed
    };
    assert!(is_unconfirmed(None, NOW));
    assert!(is_unconfirmed(None, NOW + Duration::from_secs(1)), "the new clock may lag");
    assert!(!is_unconfirmed(None, NOW + Duration::from_secs(4)));
    assert!(!is_unconfirmed(Some(OLD), NOW));
}

#[test]
fn a_post_is_unconfirmed_from_a_lost_answer_until_its_message_is_known() {
    let after = |answers: &[Answer]| {
        let sent = |delivery: Delivery, answer: &Answer| {
            delivery.next(DeliveryEvent::Sent(&attempt(answer.clone())), NOW)
        };
        let unposted = Delivery { version: 5, ..Delivery::new(None, None) };
        answers.iter().fold(unposted, sent).is_post_unconfirmed
    };
    let lost = || Answer::Unavailable { wait: Duration::ZERO, may_have_posted: true };
    let rate_limited = || Answer::try_again_in(Duration::from_secs(8));
    assert!(!after(&[rate_limited(), rate_limited()]));
    assert!(after(&[lost(), rate_limited()]));
    assert!(!after(&[lost(), Answer::Found(NEW)]));
    assert!(!after(&[lost(), Answer::Refused]));
    assert!(!after(&[lost(), Answer::Shown(NEW, None)]));
}

#[test]
fn a_message_that_changed_while_it_was_being_deleted_starts_afresh() {
    let found = Delivery { nonce: Some("used".to_owned()), ..in_state(STATES[2]) };
    let next = found
        .next(DeliveryEvent::Changed(NOW), NOW)
        .next(DeliveryEvent::Sent(&attempt(Answer::Deleted)), NOW);
    assert_eq!((next.route(NOW), &next.nonce), (Route::Post, &None));
    assert!(!next.is_post_unconfirmed);
}

#[test]
fn a_change_never_puts_off_a_send_that_is_owed() {
    let later = DeliveryEvent::Changed(NOW + Duration::from_secs(3));
    assert_eq!(in_state(STATES[2]).next(later, NOW).state, STATES[2]);
}

#[test]
fn a_last_state_keeps_no_token() {
    let last = SendAttempt { is_last: true, ..attempt(Answer::Shown(OLD, Some(token("tap")))) };
    let next = in_state(STATES[1]).next(DeliveryEvent::Sent(&last), NOW);
    assert_eq!((next.state, next.token, next.answer), (State::Final, None, None));
}

#[test]
fn pauses_double_up_to_a_minute_and_old_tokens_are_passed_over() {
    let mut delivery = in_state(State::Current);
    let pauses = [(); 10].map(|()| {
        delivery = delivery
            .clone()
            .next(DeliveryEvent::Sent(&attempt(Answer::try_again_in(Duration::ZERO))), NOW);
        delivery.state.due().unwrap().since(NOW).as_millis()
    });
    assert_eq!(pauses, [250, 500, 1000, 2000, 4000, 8000, 16000, 32000, 60000, 60000]);
    assert_eq!(delivery.route(NOW + Duration::from_secs(15 * 60)), Route::Edit(OLD));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_message_is_current_only_after_its_latest_version_was_shown(steps in prop::collection::vec(0..13usize, 0..40)) {
        let mut delivery = Delivery::new(None, Some("n".to_owned()));
        // Steps 0 to 7 are Discord's answers to what was last drawn, and step 12 draws the message.
        let mut drawn = delivery.clone();
        let mut shown = 0;
        for (number, step) in steps.into_iter().enumerate() {
            let tap = token(&number.to_string());
            let sent = |answer| SendAttempt { version: drawn.version, interaction: drawn.answer.clone(), is_last: false, answer };
            delivery = match step {
                0..8 => delivery.next(DeliveryEvent::Sent(&sent(answers()[step].clone())), NOW),
                8 => delivery.next(DeliveryEvent::Changed(NOW), NOW),
                9 => delivery.next(DeliveryEvent::Answering(&tap), NOW),
                10 => delivery.next(DeliveryEvent::Restarted, NOW),
                11 => delivery.next(DeliveryEvent::Unblocked, NOW),
                _ => delivery,
            };
            if step == 0 {
                shown = drawn.version;
            } else if step == 12 {
                drawn = delivery.clone();
            }
            prop_assert!(delivery.state != State::Current || shown == delivery.version);
        }
    }
}
