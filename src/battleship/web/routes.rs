//! The routes: each turns a request into a move, and answers with the game's new state.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{delete, get, post, put};
use axum::{Json, Router, middleware};
use serde_json::Value;

use super::error::Error;
use super::games::Games;
use super::guard::{self, Guard};
use super::page;
use super::request::{self, Move};
use super::state::state;
use crate::battleship::flow::Flow;
use crate::battleship::opponent::Opponent;
use crate::rng;

type Answer = Result<Json<Value>, Error>;
/// The variable parts of a path. Their rejection is kept, to be answered like any other error.
type Parts<T> = Result<Path<T>, PathRejection>;

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Games>>);

/// The whole site.
pub(super) fn router(guard: Guard) -> Router {
    Router::new()
        .route("/api/games", post(create))
        .route("/api/games/{id}", get(show))
        .route("/api/games/{id}/difficulty", put(set_level))
        .route("/api/games/{id}/ships", post(place))
        .route("/api/games/{id}/ships/random", post(place_at_random))
        .route("/api/games/{id}/ships/{ship}", delete(remove))
        .route("/api/games/{id}/fire", post(fire))
        .with_state(Shared::default())
        .merge(page::router())
        .fallback(async || Error::UnknownRoute)
        .method_not_allowed_fallback(async || Error::WrongMethod)
        .layer(middleware::from_fn_with_state(guard, guard::check))
}

async fn create(
    State(shared): State<Shared>,
    body: Bytes,
) -> Result<(StatusCode, Json<Value>), Error> {
    let (level, seed) = request::new_game(&body)?;
    let flow = Flow::new(Opponent::Computer, level, rng::seeded(seed));
    let (view, opening) = (flow.view(), flow.opening());
    let id = shared.games().add(flow);
    Ok((StatusCode::CREATED, Json(state(&id, &view, &[opening]))))
}

async fn show(State(shared): State<Shared>, id: Parts<String>) -> Answer {
    let Path(id) = id?;
    let view = shared.games().find(&id).ok_or(Error::UnknownGame)?.view();
    Ok(Json(state(&id, &view, &[])))
}

async fn set_level(State(shared): State<Shared>, id: Parts<String>, body: Bytes) -> Answer {
    shared.play(&id?, request::set_level(&body))
}

async fn place(State(shared): State<Shared>, id: Parts<String>, body: Bytes) -> Answer {
    shared.play(&id?, request::place(&body))
}

async fn place_at_random(State(shared): State<Shared>, id: Parts<String>, body: Bytes) -> Answer {
    shared.play(&id?, request::place_at_random(&body))
}

async fn remove(State(shared): State<Shared>, parts: Parts<(String, String)>) -> Answer {
    let Path((id, ship)) = parts?;
    shared.play(&id, request::remove(&ship))
}

async fn fire(State(shared): State<Shared>, id: Parts<String>, body: Bytes) -> Answer {
    shared.play(&id?, request::fire(&body))
}

impl Shared {
    fn games(&self) -> MutexGuard<'_, Games> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The turn is checked and the move made under one lock, so two copies of a shot fire once.
    fn play(&self, id: &str, request: Result<Move, Error>) -> Answer {
        let mut games = self.games();
        let flow = games.find(id).ok_or(Error::UnknownGame)?;
        let Move { action, turn, given } = request?;
        let current = flow.view().turn();
        if turn.is_some_and(|turn| turn != current as u64) {
            return Err(Error::StaleTurn { current });
        }
        let events = flow.act(action).map_err(|why| Error::Illegal(why, given))?;
        Ok(Json(state(id, &flow.view(), &events)))
    }
}

impl From<PathRejection> for Error {
    fn from(rejection: PathRejection) -> Self {
        Self::syntax(rejection)
    }
}
