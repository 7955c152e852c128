//! A relay on loopback between the bot and its PostgreSQL, which can be slow or go silent.

use std::{sync::Arc, time::Duration};

use reqwest::Url;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::{mpsc, watch},
    time::{Instant, sleep_until},
};

use super::Database;

#[derive(Clone, Copy, Default)]
struct Network {
    /// How often the network has gone silent. A connection dies if this rises after it opened.
    silences: u32,
    /// Whether new connections are silent too.
    is_down: bool,
    /// How often the bot has sent something, each of which costs it a round trip.
    trips: usize,
}

pub struct Relay {
    /// The URL that reaches the database through the relay.
    pub url: String,
    network: Arc<watch::Sender<Network>>,
}

impl Relay {
    /// Starts a relay that adds `delay` in each direction.
    pub async fn to(database: &Database, delay: Duration) -> Relay {
        let mut url = Url::parse(&database.url).unwrap();
        let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let network = Arc::new(watch::Sender::new(Network::default()));
        tokio::spawn(accept(listener, server, delay, network.clone()));
        Relay { url: url.into(), network }
    }

    /// From now on every connection, even a new one, stays open and carries nothing.
    pub fn go_silent(&self) {
        self.network.send_modify(|network| {
            network.silences += 1;
            network.is_down = true;
        });
    }

    /// Lets new connections work again. Those that have gone silent stay silent.
    pub fn take_new_connections(&self) {
        self.network.send_modify(|network| network.is_down = false);
    }

    pub fn trips(&self) -> usize {
        self.network.borrow().trips
    }
}

async fn accept(
    listener: TcpListener,
    server: String,
    delay: Duration,
    network: Arc<watch::Sender<Network>>,
) {
    loop {
        let (bot, _) = listener.accept().await.unwrap();
        let server = TcpStream::connect(&server).await.unwrap();
        bot.set_nodelay(true).unwrap();
        server.set_nodelay(true).unwrap();
        let opened = *network.borrow();
        let line = Line { network: network.clone(), opened, delay };
        let (from_bot, to_bot) = bot.into_split();
        let (from_server, to_server) = server.into_split();
        tokio::spawn(line.clone().carry(from_bot, to_server, 1));
        tokio::spawn(line.carry(from_server, to_bot, 0));
    }
}

/// One connection through the relay.
#[derive(Clone)]
struct Line {
    network: Arc<watch::Sender<Network>>,
    /// The state of the network when this connection opened.
    opened: Network,
    delay: Duration,
}

impl Line {
    fn is_silent(&self) -> bool {
        self.opened.is_down || self.network.borrow().silences != self.opened.silences
    }

    /// Carries the bytes that go in one direction. Each read counts as `trips_each` round trips.
    async fn carry(self, mut from: OwnedReadHalf, mut to: OwnedWriteHalf, trips_each: usize) {
        let (on_the_way, mut arriving) = mpsc::unbounded_channel();
        let read = async {
            // Moving the sender in here closes the channel when the reading ends.
            let on_the_way = on_the_way;
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = from.read(&mut buffer).await {
                self.network.send_modify(|network| network.trips += trips_each);
                drop(on_the_way.send((Instant::now() + self.delay, buffer[..length].to_vec())));
            }
        };
        let write = async {
            while let Some((due, bytes)) = arriving.recv().await {
                if !self.delay.is_zero() {
                    sleep_until(due).await;
                }
                if !self.is_silent() {
                    drop(to.write_all(&bytes).await);
                }
            }
        };
        tokio::join!(read, write);
        // Not even the closing of a silent connection gets through.
        if self.is_silent() {
            std::future::pending::<()>().await;
        }
    }
}
