//! A running `battleship serve`, and a client for it that can also write what no library would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use super::battleship;

/// Dropping it ends the server.
pub struct Server {
    child: Child,
    pub port: u16,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    pub fn start() -> Self {
        let mut run = battleship("serve --port 0 --no-open");
        let command = run.command.current_dir(std::env::temp_dir()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim_end().strip_prefix("Listening on http://127.0.0.1:").unwrap();
        Self { child, port: port.parse().unwrap() }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        stream
    }

    /// Sends a request such as `GET /`, with exactly these headers beside its length.
    pub fn ask_with(&self, request: &str, headers: &str, body: &str) -> Answer {
        let length = body.len();
        let text = format!(
            "{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}"
        );
        let mut stream = self.connect();
        stream.write_all(text.as_bytes()).unwrap();
        Answer::read(stream)
    }

    pub fn ask(&self, request: &str, body: &str) -> Answer {
        self.ask_with(request, &self.host(), body)
    }

    pub fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}", self.port)
    }

    /// Starts a game, and gives its path.
    pub fn new_game(&self, body: &Value) -> String {
        let answer = self.ask("POST /api/games", &body.to_string());
        assert_eq!(answer.status, 201);
        format!("/api/games/{}", answer.json()["id"].as_str().unwrap())
    }

    /// Starts a game and places its ships at random.
    pub fn ready_game(&self, body: &Value) -> String {
        let game = self.new_game(body);
        assert_eq!(self.ask(&format!("POST {game}/ships/random"), "{}").state()["phase"], "firing");
        game
    }

    pub fn state(&self, game: &str) -> Value {
        self.ask(&format!("GET {game}"), "").state()
    }

    pub fn fire(&self, game: &str, turn: usize, cell: &str) -> Answer {
        let (column, row) = cell.split_at(1);
        let shot = json!({ "turn": turn, "row": row.parse::<i32>().unwrap(), "column": column });
        self.ask(&format!("POST {game}/fire"), &shot.to_string())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // A killed program writes no coverage, so where it can be, it is stopped as by Ctrl-C.
        if cfg!(windows) || testkit::send_signal("INT", self.child.id()).is_err() {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}

impl Answer {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn state(&self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        self.json()
    }

    #[track_caller]
    pub fn is_error(&self, status: u16, code: &str) {
        let error = &self.json()["error"];
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{self:?}");
        assert!(error["message"].as_str().unwrap().ends_with('.'), "{self:?}");
    }
}
