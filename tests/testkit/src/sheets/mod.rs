//! A stand-in for Google Sheets on loopback: its token endpoint, and one spreadsheet.
//!
//! `cargo lab sheets` keeps it honest, by having Google's own libraries sign in and read from it.

mod api;
mod auth;
mod grid;
mod http;
mod server;

use std::io::Read;
use std::net::TcpStream;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::Value;

pub use self::api::SHEET_ID;
pub use self::auth::ACCOUNT;
pub use self::grid::Rows;
pub use self::http::Request;
use self::http::Response;
use self::server::{Server, TIMEOUT};

const TAB: &str = "players";

/// A way for a request to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is refused with this status, and an error in Google's form.
    Status(u16),
    /// It is refused with this status and a page of HTML, as a proxy would.
    Html(u16),
    /// It is carried out, and then the connection is closed with no reply.
    ReplyLost,
    /// It is never answered.
    Silence,
}

struct State {
    auth: auth::Auth,
    spreadsheet: api::Spreadsheet,
    requests: Vec<Request>,
    /// Each waits for a request whose path has its text.
    faults: Vec<(String, Fault)>,
    outage: Option<Fault>,
    /// The time that tests say has passed, and the time until which the quota is used up.
    now: Duration,
    quota_refills_at: Duration,
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

/// A running stand-in. It serves until it is dropped.
pub struct StandIn {
    server: Server,
    shared: Arc<Shared>,
}

impl StandIn {
    /// Starts on a free port of 127.0.0.1, with a spreadsheet that has no `players` tab yet.
    pub fn start() -> Result<Self> {
        let server = Server::bind()?;
        let state = State {
            auth: auth::Auth::new(server.url())?,
            spreadsheet: api::Spreadsheet::new(),
            requests: Vec::new(),
            faults: Vec::new(),
            outage: None,
            now: Duration::ZERO,
            quota_refills_at: Duration::ZERO,
        };
        let shared = Arc::new(Shared { state: Mutex::new(state), changed: Condvar::new() });
        let serving = Arc::clone(&shared);
        server.serve(move |stream| serving.serve(stream))?;
        Ok(Self { server, shared })
    }

    /// A second address for the same spreadsheet, where each request first waits for `hold` to
    /// return. With one for each client, a test decides the order of their requests.
    pub fn with_gate(&self, hold: impl Fn() + Send + Sync + 'static) -> Result<Self> {
        let (server, shared) = (Server::bind()?, Arc::clone(&self.shared));
        server.serve(move |stream| {
            hold();
            shared.serve(stream)
        })?;
        Ok(Self { server, shared: Arc::clone(&self.shared) })
    }

    /// The value for `TICTACTOE_SHEETS_URL`.
    #[must_use]
    pub fn url(&self) -> &str {
        self.server.url()
    }

    /// A service account's key file, which signs in here.
    #[must_use]
    pub fn key_file(&self) -> String {
        self.shared.lock().auth.key_file.to_string()
    }

    /// The cells of the `players` tab, as the API would give them unformatted.
    #[must_use]
    pub fn rows(&self) -> Rows {
        self.shared.lock().spreadsheet.trimmed(TAB)
    }

    /// Changes the `players` tab, as its owner could.
    pub fn edit(&self, change: impl FnOnce(&mut Rows)) {
        change(self.shared.lock().spreadsheet.tabs.entry(TAB.to_owned()).or_default());
    }

    /// Gives the name `players` to a range of another tab, which has these cells.
    pub fn name_a_range_players(&self, rows: Rows) {
        self.shared.lock().spreadsheet.named_ranges.insert(TAB.to_owned(), rows);
    }

    /// Answers 429 for a minute, as [`Self::pass_time`] counts it.
    pub fn use_up_quota(&self) {
        let mut state = self.shared.lock();
        state.quota_refills_at = state.now + Duration::from_mins(1);
    }

    /// Moves the stand-in's clock on, in place of waiting.
    pub fn pass_time(&self, time: Duration) {
        self.shared.lock().now += time;
    }

    /// Waits until a row of the `players` tab starts with these cells.
    pub fn wait_for_row(&self, wanted: &[Value]) -> Result<()> {
        let missing = |state: &mut State| {
            !state.spreadsheet.trimmed(TAB).iter().any(|row| row.starts_with(wanted))
        };
        let outcome = self.shared.changed.wait_timeout_while(self.shared.lock(), TIMEOUT, missing);
        ensure!(outcome.is_ok_and(|(_, wait)| !wait.timed_out()), "no row came to be {wanted:?}");
        Ok(())
    }

    /// Every request so far.
    #[must_use]
    pub fn requests(&self) -> Vec<Request> {
        self.shared.lock().requests.clone()
    }

    /// Spoils the next request whose path has `text` in it.
    pub fn fail_once(&self, text: &str, fault: Fault) {
        self.shared.lock().faults.push((text.to_owned(), fault));
    }

    /// Spoils every request but those for a token, or with `None` stops doing so.
    pub fn fail_always(&self, fault: Option<Fault>) {
        self.shared.lock().outage = fault;
    }

    /// Makes new tokens claim to last this long.
    pub fn set_token_lifetime(&self, seconds: u64) {
        self.shared.lock().auth.lifetime = seconds;
    }

    /// Checks signatures against another key from now on.
    pub fn replace_key(&self) {
        self.shared.lock().auth.replace_key();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn serve(&self, mut stream: &TcpStream) -> Result<()> {
        let request = Request::read(stream)?;
        let (response, fault) = self.lock().answer(&request);
        self.changed.notify_all();
        match fault {
            Some(Fault::ReplyLost) => {}
            // The connection stays open until the client gives up, or the time limit.
            Some(Fault::Silence) => drop(stream.read(&mut [0])?),
            _ => response.write(stream)?,
        }
        Ok(())
    }
}

impl State {
    fn answer(&mut self, request: &Request) -> (Response, Option<Fault>) {
        self.requests.push(request.clone());
        let for_token = request.path == auth::TOKEN_PATH;
        let due = self.faults.iter().position(|(text, _)| request.path.contains(text));
        let fault = due.map(|due| self.faults.remove(due).1).or(self.outage.filter(|_| !for_token));
        let response = match fault {
            Some(Fault::Status(code)) => Response::error(code, "The stand-in was told to fail."),
            Some(Fault::Html(code)) => Response { code, body: "<html>Try later</html>".to_owned() },
            Some(Fault::Silence) => Response::error(504, "This is never sent."),
            _ if for_token => self.auth.grant(request),
            _ if !self.auth.accepts(request) => Response::error(401, "Invalid credentials."),
            _ if self.now < self.quota_refills_at => Response::error(429, "Quota exceeded."),
            _ => self.spreadsheet.answer(request),
        };
        (response, fault)
    }
}
