//! The limits on connections, with small ones handed in. The routes are tested through the real program.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use super::*;

const SHORT: Duration = Duration::from_millis(20);
/// Longer than a test's own limit, so that it cannot be what closes a connection.
const NEVER: Duration = Duration::from_hours(1);

/// A client that has sent `start` before the server looks, and the `Host` line that it needs.
fn client(timeouts: Timeouts, start: impl Fn(&str) -> String) -> (TcpStream, String) {
    let server = Server::bind(0).unwrap();
    let host = format!("Host: {}\r\n", server.address);
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
    stream.set_write_timeout(Some(Duration::from_mins(1))).unwrap();
    stream.write_all(start(&host).as_bytes()).unwrap();
    server.start(timeouts, MAX_CONNECTIONS);
    (stream, host)
}

fn answer_to(start: impl Fn(&str) -> String) -> String {
    let mut answer = String::new();
    client(Timeouts { read: SHORT, write: NEVER }, start).0.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_head_that_never_ends_has_its_connection_closed() {
    assert_eq!(answer_to(|_| String::new()), "");
    assert_eq!(answer_to(|host| format!("GET / HTTP/1.1\r\n{host}")), "");
}

#[test]
fn a_body_that_never_ends_is_answered_with_408() {
    let answer =
        answer_to(|host| format!("POST /api/games HTTP/1.1\r\n{host}Content-Length: 2\r\n\r\n{{"));
    assert!(answer.starts_with("HTTP/1.1 408 ") && answer.contains("too_slow"), "{answer}");
}

#[test]
fn a_client_that_never_reads_its_answers_has_its_connection_closed() {
    let (mut stream, host) = client(Timeouts { read: NEVER, write: SHORT }, |_| String::new());
    let requests = format!("GET / HTTP/1.1\r\n{host}\r\n").repeat(100);
    let error = (0..100_000).find_map(|_| stream.write_all(requests.as_bytes()).err()).unwrap();
    let closed = [ErrorKind::ConnectionReset, ErrorKind::ConnectionAborted, ErrorKind::BrokenPipe];
    assert!(closed.contains(&error.kind()), "{error}");
}

#[test]
fn a_client_beyond_the_limit_is_served_once_another_has_gone() {
    let server = Server::bind(0).unwrap();
    let [mut silent, mut waiting] = [(); 2].map(|()| TcpStream::connect(server.address).unwrap());
    write!(waiting, "GET / HTTP/1.1\r\nHost: {}\r\n\r\n", server.address).unwrap();
    server.start(Timeouts { read: 10 * SHORT, write: NEVER }, 1);

    let mut status = [0; 12];
    waiting.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
    waiting.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
    silent.set_nonblocking(true).unwrap();
    assert_eq!(silent.read(&mut status).unwrap(), 0, "the first connection is closed");
}
