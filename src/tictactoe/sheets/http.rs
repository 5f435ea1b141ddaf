//! One HTTP exchange, with a time limit and a size limit.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use ureq::http::Response;
use ureq::tls::TlsConfig;
use ureq::{Agent, Body};

use super::address::is_loopback;
use super::error::SheetError;

const LARGEST_REPLY: u64 = 8 << 20;
const LONGEST_MESSAGE: usize = 300;

pub(super) struct Reply {
    pub(super) code: u16,
    /// `Null` if it was not JSON.
    pub(super) body: Value,
}

/// An agent for requests to `url`, each of which gives up after `timeout`.
pub(super) fn agent(url: &str, timeout: Duration) -> Agent {
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange, but builds for every target"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = Agent::config_builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
        .timeout_global(Some(timeout))
        .http_status_as_error(false)
        // A redirect could lead a token anywhere.
        .max_redirects(0)
        .user_agent(concat!("tictactoe/", env!("CARGO_PKG_VERSION")));
    // The environment's proxy is how a school's network reaches Google, but it cannot reach this computer.
    if is_loopback(url) { config.proxy(None) } else { config }.build().new_agent()
}

impl Reply {
    pub(super) fn read(sent: Result<Response<Body>, ureq::Error>) -> Result<Self, SheetError> {
        let mut response = sent?;
        let bytes = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec()?;
        let body = serde_json::from_slice(&bytes).unwrap_or_default();
        Ok(Self { code: response.status().as_u16(), body })
    }

    /// What an error says, whether it is the API's, the token endpoint's or a proxy's.
    pub(super) fn message(&self) -> String {
        let Self { code, body } = self;
        let said = [&body["error"]["message"], &body["error_description"], &body["error"]];
        let standard = || ureq::http::StatusCode::from_u16(*code).ok()?.canonical_reason();
        let message = said.into_iter().find_map(Value::as_str).or_else(standard);
        message.unwrap_or_default().trim_end_matches('.').chars().take(LONGEST_MESSAGE).collect()
    }

    /// The body of a success.
    pub(super) fn into_json(self) -> Result<Value, SheetError> {
        match self.code {
            200 if self.body.is_object() => Ok(self.body),
            200 => Err(SheetError::InvalidReply),
            code => Err(SheetError::Status { code, message: self.message() }),
        }
    }
}

impl From<ureq::Error> for SheetError {
    fn from(error: ureq::Error) -> Self {
        use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
        match error {
            ureq::Error::Timeout(_) => Self::TimedOut,
            ureq::Error::BodyExceedsLimit(_) => Self::TooLarge,
            ureq::Error::Io(cause) => match cause.kind() {
                BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof => Self::Dropped,
                _ => Self::Unreachable(cause.to_string()),
            },
            other => Self::Unreachable(other.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpListener;
    use std::sync::mpsc;
    use std::thread;

    use serde_json::json;

    use super::*;
    use crate::tictactoe::testing::NEVER;

    fn get(url: &str, timeout: Duration) -> SheetError {
        Reply::read(agent(url, timeout).get(url).call()).and_then(Reply::into_json).unwrap_err()
    }

    #[test]
    fn a_server_that_never_answers_is_given_up_on() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", silent.local_addr().unwrap());
        assert_eq!(get(&url, Duration::from_millis(1)), SheetError::TimedOut);
    }

    #[test]
    fn https_starts_a_handshake_and_takes_no_plain_answer() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("https://{}", listener.local_addr().unwrap());
        let (report, reported) = mpsc::channel();
        thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}").unwrap();
            let mut record_type = [0];
            stream.read_exact(&mut record_type).unwrap();
            report.send((record_type, stream))
        });
        assert!(matches!(get(&url, NEVER), SheetError::Unreachable(_)));
        assert_eq!(reported.recv_timeout(NEVER).unwrap().0, [22]);
    }

    /// Without its feature for SOCKS, ureq goes round such a proxy and says nothing.
    #[test]
    fn a_socks_proxy_is_used() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let proxy = ureq::Proxy::new(&format!("socks5://{address}")).unwrap();
        let agent = Agent::config_builder().proxy(Some(proxy)).build().new_agent();
        thread::spawn(move || agent.get(format!("http://{address}")).call().is_ok());
        let mut version = [0];
        listener.accept().unwrap().0.read_exact(&mut version).unwrap();
        assert_eq!(version, [5]);
    }

    #[test]
    fn an_error_is_read_in_each_of_its_shapes() {
        for (body, message) in [
            (json!({ "error": { "code": 502, "message": "Nested." } }), "Nested"),
            (json!({ "error": "invalid_grant", "error_description": "Flat" }), "Flat"),
            (json!({ "error": "invalid_grant" }), "invalid_grant"),
            (Value::Null, "Bad Gateway"),
        ] {
            assert_eq!(Reply { code: 502, body }.message(), message);
        }
        assert_eq!(
            Reply { code: 200, body: Value::Null }.into_json(),
            Err(SheetError::InvalidReply)
        );
    }
}
