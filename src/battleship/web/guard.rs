//! What every request goes through before a route sees it, and every answer after.

use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::PATIENCE;
use super::error::Error;

pub(super) const LONGEST_BODY: usize = 16 * 1024;

const ANSWER_HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub(super) async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match admit(request, port).await {
        Ok(request) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    for (name, value) in ANSWER_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Reads the whole body here, so that its limits hold for every route.
async fn admit(request: Request, port: u16) -> Result<Request, Error> {
    if !is_own(request.headers(), port) {
        return Err(Error::Foreign);
    }
    let (head, body) = request.into_parts();
    let mut limited = Request::new(body);
    DefaultBodyLimit::max(LONGEST_BODY).apply(&mut limited);
    match tokio::time::timeout(PATIENCE, Bytes::from_request(limited, &())).await {
        Ok(Ok(bytes)) => Ok(Request::from_parts(head, Body::from(bytes))),
        Ok(Err(why)) if why.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Error::TooLarge),
        Ok(Err(why)) => Err(Error::Malformed(why.body_text())),
        Err(_) => Err(Error::TooSlow),
    }
}

/// Any site that the player has open can send requests to this port. `Origin` gives such a request
/// away, and `Host` one from a site that has pointed its own name at 127.0.0.1.
fn is_own(headers: &HeaderMap, port: u16) -> bool {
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
        assert!(is_own(&headers, 80));
        assert!(!is_own(&headers, 8080));
        assert!(!is_own(&HeaderMap::new(), 80));
    }
}
