//! `battleship serve`: the game as a web page, for this computer alone.

mod connection;
mod error;
mod games;
mod guard;
mod page;
mod request;
mod routes;
mod state;
#[cfg(test)]
mod tests;
mod wording;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};

use self::connection::Timeouts;
use self::error::CannotListen;
use self::guard::Guard;
use crate::cli::Error;
use crate::i18n::msg;
use crate::terminal::{self, Signal};

const TIMEOUT: Duration = Duration::from_secs(10);
/// With the limits on one request, this bounds the memory that unfinished requests can take.
const MAX_CONNECTIONS: usize = 512;

/// Serves until Ctrl-C.
pub(super) fn serve(port: u16, open_browser: bool) -> Result<(), Error> {
    let server = Server::bind(port).map_err(|cause| Error::fault(CannotListen { port, cause }))?;
    let url = format!("http://{}", server.address);
    let (deliver, signals) = mpsc::channel();
    terminal::watch_signals(move |signal| {
        let _ = deliver.send(signal);
    })?;
    server.start(Timeouts { read: TIMEOUT, write: TIMEOUT }, MAX_CONNECTIONS);

    let listening = msg!("battleship-listening", url = url);
    terminal::print(&format!("{listening}\n{}\n", msg!("battleship-how-to-stop")))?;
    if open_browser {
        // Some launchers only return when the browser closes.
        thread::spawn(move || {
            if open::that(&url).is_err() {
                terminal::warn(&msg!("battleship-no-browser", url = url));
            }
        });
    }
    match signals.recv().ok() {
        Some(Signal::End(number)) => Err(terminal::Error::Signal(number).into()),
        // The terminal has echoed `^C`, and the thanks need a line of their own.
        _ => Ok(terminal::print("\n")?),
    }
}

/// A port that is open, and the runtime that will answer on it.
struct Server {
    runtime: Runtime,
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    fn bind(port: u16) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
        Ok(Self { address: listener.local_addr()?, runtime, listener })
    }

    /// Answers from a thread of its own, until the process ends.
    fn start(self, timeouts: Timeouts, max_connections: usize) {
        let Self { runtime, listener, address } = self;
        let router = routes::router(Guard { port: address.port(), timeout: timeouts.read });
        let serving = connection::accept(listener, router, timeouts, max_connections);
        thread::spawn(move || runtime.block_on(serving));
    }
}
