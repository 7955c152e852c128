//! The latest tap on each analysis board. Only its search is worth finishing.

use hashlink::LruCache;
use lockable::LockPool;
use parking_lot::Mutex;

use super::queue::Requester;
use crate::engine::Cancel;

/// This is more boards than can have taps waiting at once.
const BOARDS_KEPT: usize = 2_000;

/// A message that one person turns by tapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TappedBoard {
    pub requester: Requester,
    pub message: i64,
}

pub struct LatestTaps {
    /// A tap stays here after it is answered, so that it outdates an older one that comes late.
    latest: Mutex<LruCache<TappedBoard, Latest>>,
    /// A board's lock is held while an edit of it is on its way to Discord.
    edits: LockPool<TappedBoard>,
}

struct Latest {
    made_at: i64,
    cancel: Cancel,
}

/// A tap that is being answered.
pub struct Tap<'a> {
    taps: &'a LatestTaps,
    board: TappedBoard,
    /// It is called off as soon as a newer tap outdates this one.
    pub outdated: Cancel,
}

impl Default for LatestTaps {
    fn default() -> LatestTaps {
        LatestTaps { latest: Mutex::new(LruCache::new(BOARDS_KEPT)), edits: LockPool::new() }
    }
}

impl LatestTaps {
    /// Outdates the board's earlier tap. A tap that a newer one has overtaken is outdated itself.
    pub fn begin(&self, board: TappedBoard, made_at: i64) -> Tap<'_> {
        let outdated = Cancel::default();
        let mut taps = self.latest.lock();
        if taps.get(&board).is_some_and(|latest| latest.made_at > made_at) {
            outdated.cancel();
        } else if let Some(earlier) =
            taps.insert(board, Latest { made_at, cancel: outdated.clone() })
        {
            earlier.cancel.cancel();
        }
        Tap { taps: self, board, outdated }
    }
}

impl Tap<'_> {
    /// Waits for any earlier edit of the board to arrive, and then sends this one, so that no edit
    /// overwrites a newer one. Returns false, and sends nothing, if this tap is outdated by then.
    pub async fn edit(&self, send: impl Future<Output = ()>) -> bool {
        let _turn = self.taps.edits.async_lock(self.board).await;
        let is_latest = !self.outdated.is_cancelled();
        if is_latest {
            send.await;
        }
        is_latest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_newest_tap_on_a_board_stands_in_whatever_order_they_come() {
        let taps = LatestTaps::default();
        let board = |message| TappedBoard { requester: Requester(1), message };
        let all = [(1, 10), (1, 30), (1, 20), (2, 5)]
            .map(|(message, made_at)| taps.begin(board(message), made_at));
        let outdated = all.each_ref().map(|tap| tap.outdated.is_cancelled());
        assert_eq!(outdated, [true, false, true, false]);
        drop(all);
        assert!(taps.begin(board(1), 25).outdated.is_cancelled());
    }

    #[tokio::test]
    async fn an_edit_that_is_on_its_way_arrives_before_the_newest_taps() {
        let taps = LatestTaps::default();
        let board = TappedBoard { requester: Requester(1), message: 1 };
        let arrived = Mutex::new(Vec::new());
        let edit = async |made_at| {
            let send = async {
                // Each edit takes less time to arrive than the one before it.
                for _ in made_at..10 {
                    tokio::task::yield_now().await;
                }
                arrived.lock().push(made_at);
            };
            taps.begin(board, made_at).edit(send).await
        };
        assert_eq!(tokio::join!(biased; edit(1), edit(5), edit(9)), (true, false, true));
        assert_eq!(*arrived.lock(), [1, 9]);
    }
}
