//! What every request goes through before a route sees it, and every answer after.

use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::error::{Error, Explanation};
use super::page;

const MAX_BODY_BYTES: usize = 16 * 1024;

const RESPONSE_HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

#[derive(Clone, Copy)]
pub(super) struct Guard {
    /// The port that the server listens on.
    pub(super) port: u16,
    /// How long a body may take to arrive.
    pub(super) timeout: Duration,
}

pub(super) async fn check(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let is_visit = asks_for_a_page(request.headers());
    let mut response = match admit(request, guard).await {
        Ok(request) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    if let Some(Explanation(message)) = response.extensions_mut().remove().filter(|_| is_visit) {
        response = (response.status(), page::error(message)).into_response();
    }
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A browser says so when it goes to an address, and the answer is then read by a person.
fn asks_for_a_page(headers: &HeaderMap) -> bool {
    headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"))
}

/// Reads the whole body here, so that its limits hold for every route.
async fn admit(request: Request, Guard { port, timeout }: Guard) -> Result<Request, Error> {
    if !is_same_origin(request.headers(), port) {
        return Err(Error::Foreign);
    }
    let (head, body) = request.into_parts();
    let mut limited = Request::new(body);
    DefaultBodyLimit::max(MAX_BODY_BYTES).apply(&mut limited);
    match tokio::time::timeout(timeout, Bytes::from_request(limited, &())).await {
        Ok(Ok(bytes)) => Ok(Request::from_parts(head, Body::from(bytes))),
        Ok(Err(why)) if why.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            Err(Error::TooLarge { max_bytes: MAX_BODY_BYTES })
        }
        Ok(Err(why)) => Err(Error::syntax(why)),
        Err(_) => Err(Error::TooSlow),
    }
}

/// Any site that the player has open can send requests to this port. `Origin` gives such a request
/// away, and `Host` one from a site that has pointed its own name at 127.0.0.1.
fn is_same_origin(headers: &HeaderMap, port: u16) -> bool {
    let names_us = |value: &HeaderValue, scheme: &str| {
        let authority = value.to_str().ok().and_then(|text| text.strip_prefix(scheme));
        authority.is_some_and(|authority| {
            let (host, given_port) = authority.split_once(':').unwrap_or((authority, "80"));
            (host == "127.0.0.1" || host.eq_ignore_ascii_case("localhost"))
                && given_port == port.to_string()
        })
    };
    headers.contains_key(header::HOST)
        && headers.get_all(header::HOST).iter().all(|host| names_us(host, ""))
        && headers.get_all(header::ORIGIN).iter().all(|origin| names_us(origin, "http://"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_without_a_port_means_port_80() {
        let headers = HeaderMap::from_iter([(header::HOST, HeaderValue::from_static("localhost"))]);
        assert!(is_same_origin(&headers, 80));
        assert!(!is_same_origin(&headers, 8080));
        assert!(!is_same_origin(&HeaderMap::new(), 80));
    }
}
