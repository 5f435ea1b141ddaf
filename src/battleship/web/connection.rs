//! Accepting connections, and closing those that stall.

use std::io;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio_io_timeout::TimeoutWriter;

/// This leaves room for the cookies that other programs on localhost have set.
const MAX_HEAD_BYTES: usize = 32 * 1024;

/// How long a client may take.
#[derive(Clone, Copy)]
pub(super) struct Timeouts {
    /// To send a request's head, and then again to send its body.
    pub(super) read: Duration,
    /// To make room for more of an answer.
    pub(super) write: Duration,
}

/// Gives each connection a task of its own, so that a stalled one holds up no other.
///
/// `axum::serve` would do, but it has no timeouts and no limits.
pub(super) async fn accept(
    listener: TcpListener,
    router: Router,
    timeouts: Timeouts,
    max_connections: usize,
) {
    let mut connections = JoinSet::new();
    loop {
        // Further clients wait in the system's queue.
        if connections.len() == max_connections {
            connections.join_next().await;
        }
        match listener.accept().await {
            Ok((stream, _)) => drop(connections.spawn(serve(stream, router.clone(), timeouts))),
            // Most likely the process is out of sockets, until some connection times out.
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn serve(mut stream: TcpStream, router: Router, timeouts: Timeouts) {
    let mut limited = TimeoutWriter::new(&mut stream);
    limited.set_timeout(Some(timeouts.write));
    let served = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeouts.read)
        .max_buf_size(MAX_HEAD_BYTES)
        .half_close(true)
        .serve_connection(TokioIo::new(Box::pin(limited)), TowerToHyperService::new(router))
        .await;
    let has_answered = served.err().is_none_or(|error| error.is_parse_too_large());
    if has_answered {
        let _ = tokio::time::timeout(timeouts.read, discard_input(&stream)).await;
    }
}

/// Closing a socket on unread bytes resets it, and a client that is still sending an oversized request
/// would then never see its error.
async fn discard_input(stream: &TcpStream) {
    let mut bytes = vec![0; 16 * 1024];
    while stream.readable().await.is_ok() {
        match stream.try_read(&mut bytes) {
            Ok(1..) => tokio::task::yield_now().await,
            Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => {}
            Ok(0) | Err(_) => return,
        }
    }
}
