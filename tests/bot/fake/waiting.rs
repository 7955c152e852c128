//! Waiting for the bot to do something. Each wait fails its test after `PATIENCE`.

use std::time::Duration;

use super::{FakeDiscord, Message, PATIENCE, Pending, World};

impl FakeDiscord {
    /// Waits until `look` finds something.
    pub async fn until<T>(&self, what: &str, look: impl FnMut(&World) -> Option<T>) -> T {
        tokio::time::timeout(PATIENCE, self.hub.until(look))
            .await
            .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
    }

    /// Waits until at least this many sessions have an open socket.
    pub async fn until_connected(&self, sessions: usize) {
        let open =
            |world: &World| world.sessions.iter().filter(|session| session.is_open()).count();
        self.until("the bot to connect", |world| (open(world) >= sessions).then_some(())).await;
    }

    /// Waits for a message that is as wanted, and returns the newest such message.
    pub async fn find(&self, wanted: impl Fn(&Message) -> bool) -> Message {
        self.until("a message", |world| {
            world.messages.values().rev().find(|message| wanted(message)).cloned()
        })
        .await
    }

    pub async fn find_text(&self, text: &str) -> Message {
        self.until(text, |world| {
            world.messages.values().rev().find(|message| message.says(text)).cloned()
        })
        .await
    }

    /// Waits until `message` says `text`.
    pub async fn until_it_says(&self, message: &Message, text: &str) -> Message {
        self.until(text, |world| {
            world.messages.get(&message.id).filter(|message| message.says(text)).cloned()
        })
        .await
    }

    pub async fn until_deleted(&self, message: &Message) {
        self.until("a deletion", |world| world.deleted.contains_key(&message.id).then_some(()))
            .await;
    }

    /// Waits until the bot has nothing left to send, and returns what everyone sees in a channel.
    pub async fn settled(&self, channel: u64) -> Vec<Message> {
        self.database.until_all_is_shown().await;
        self.messages(|message| message.channel == channel && !message.private)
    }

    /// Waits until each fault that was planned with `fail` has met its request.
    pub async fn until_faults_are_hit(&self) {
        self.until("a request to fail", |world| world.faults.is_empty().then_some(())).await;
    }

    /// Waits for an interaction's answer, past any "thinking".
    pub async fn answer(&self, pending: Pending) -> Message {
        self.until("an answer", |world| world.answer(pending).cloned()).await
    }

    /// Waits until `/healthz` or `/metrics` says `text`. The bot needs `METRICS_ADDR` for this.
    pub async fn until_page_says(&mut self, path: &str, text: &str) {
        self.until_page(path, text, |page| page.contains(text)).await;
    }

    /// Waits until a figure in `/metrics` is `least` or more.
    pub async fn until_metric_reaches(&mut self, name: &str, least: u64) {
        let is_enough = |page: &str| {
            let mut figures = page.lines().filter_map(|line| line.strip_prefix(name));
            figures.any(|figure| figure.trim().parse().is_ok_and(|figure: u64| figure >= least))
        };
        self.until_page("/metrics", &format!("{name} {least} or more"), is_enough).await;
    }

    async fn until_page(&mut self, path: &str, what: &str, is_wanted: impl Fn(&str) -> bool) {
        let url = format!("http://{}{path}", self.bot().logged("/metrics on ").await);
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let says_it = async {
            let mut polls = tokio::time::interval(Duration::from_millis(50));
            loop {
                polls.tick().await;
                let page = client.get(&url).send().await.unwrap().text().await.unwrap();
                if is_wanted(&page) {
                    break;
                }
            }
        };
        tokio::time::timeout(PATIENCE, says_it)
            .await
            .unwrap_or_else(|_| panic!("{path} never said {what}"));
    }

    pub async fn until_more_heartbeats(&self, session: usize, more: usize) {
        let count = |world: &World| world.sessions[session].heartbeats.len();
        let wanted = self.hub.read(count) + more;
        self.until("heartbeats", |world| (count(world) >= wanted).then_some(())).await;
    }
}
