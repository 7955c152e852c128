//! Undos and draws, which the other side has to grant.

use super::{Caller, Club, Outcome, Refusal, Target, play::Seat, tables};
use crate::{
    model::{
        Ending, GameId, Offer, OfferId, OfferKind, OfferStatus, Subject, Table, Timestamp, Via,
    },
    store::Db,
};

pub enum Offered {
    /// The opponent is being asked.
    Asked(OfferId),
    /// The bot granted an undo, or the opponent had offered a draw too.
    Granted(GameId),
}

impl Club {
    /// Each kind can be offered once between moves, so that nobody can be pestered.
    pub async fn offer(
        &self,
        caller: &Caller,
        target: Target,
        kind: OfferKind,
    ) -> Outcome<Offered> {
        let Seat { mut db, mut table, color } = self.seat(caller, target).await?;
        if table.bot().is_some() {
            Refusal::BotPlaysOn.when(kind == OfferKind::Draw)?;
            tables::take_back(&mut db, &mut table, color, caller.now).await?;
            table.helped = true;
            return Ok(Offered::Granted(self.conclude(db, table, caller, target).await?.id));
        }
        if kind == OfferKind::Undo {
            Refusal::NoUndo.when(!table.terms.allows_undo())?;
            tables::before_last_move(&table, color)?;
        }
        let mut alike = db.current_offers(table.id).await?;
        alike.retain(|offer| offer.kind == kind);
        if let Some(theirs) = alike.iter_mut().find(|offer| {
            kind == OfferKind::Draw && offer.by != color && offer.status == OfferStatus::Open
        }) {
            grant(&mut db, &mut table, theirs, None, caller.now).await?;
            return Ok(Offered::Granted(self.conclude(db, table, caller, target).await?.id));
        }
        Refusal::AlreadyOffered(kind).when(alike.iter().any(|offer| offer.by == color))?;
        let offer = Offer {
            id: db.next_offer_id().await?,
            game: table.id,
            kind,
            by: color,
            status: OfferStatus::Open,
        };
        table.has_offers = true;
        tables::save_quietly(&mut db, &table, caller.now).await?;
        db.save_offer(&offer).await?;
        db.touch_post(Subject::Offer(offer.id), table.place, Some(&caller.via_reply()), caller.now)
            .await?;
        self.finish(db, caller).await?;
        Ok(Offered::Asked(offer.id))
    }

    /// Accepts or declines an offer. Whoever made it can only decline, which withdraws it.
    pub async fn answer_offer(&self, caller: &Caller, id: OfferId, accepted: bool) -> Outcome<()> {
        let game = self.store.read().await?.offer(id).await?.ok_or(Refusal::OfferClosed)?.game;
        let Seat { mut db, mut table, color } = self.seat(caller, Target::Confirmed(game)).await?;
        let mut offer = db
            .offer(id)
            .await?
            .filter(|offer| offer.status == OfferStatus::Open)
            .ok_or(Refusal::OfferClosed)?;
        if accepted {
            Refusal::OwnOffer.when(offer.by == color)?;
            grant(&mut db, &mut table, &mut offer, Some(&caller.via_tap()), caller.now).await?;
            tables::publish(&mut db, &mut table, None, caller.now).await?;
        } else {
            offer.status =
                if offer.by == color { OfferStatus::Withdrawn } else { OfferStatus::Declined };
            db.save_offer(&offer).await?;
            db.touch_post(Subject::Offer(id), table.place, Some(&caller.via_tap()), caller.now)
                .await?;
        }
        Ok(self.finish(db, caller).await?)
    }
}

async fn grant(
    db: &mut Db,
    table: &mut Table,
    offer: &mut Offer,
    via: Option<&Via>,
    now: Timestamp,
) -> Outcome<()> {
    offer.status = OfferStatus::Accepted;
    db.save_offer(offer).await?;
    db.touch_post(Subject::Offer(offer.id), table.place, via, now).await?;
    match offer.kind {
        OfferKind::Undo => tables::take_back(db, table, offer.by, now).await,
        OfferKind::Draw => Ok(tables::end(db, table, Ending::AgreedDraw, now).await?),
    }
}
