//! `battleship serve`, on loopback.

use std::collections::HashSet;
use std::io::Write;
use std::thread;

use serde_json::{Value, json};

use super::client::{Answer, Server};
use super::{all_cells, battleship, story, sweep};

const CARRIER: &str = r#"{"ship":"carrier","row":1,"column":"A","direction":"across"}"#;

fn log(state: &Value) -> Vec<&str> {
    state["log"].as_array().unwrap().iter().map(|shot| shot["text"].as_str().unwrap()).collect()
}

#[test]
fn a_seed_gives_the_same_game_as_in_line_mode_and_the_fleet_stays_hidden_until_the_end() {
    let server = Server::start();
    for level in ["easy", "medium", "hard"] {
        let game = server.ready_game(&json!({ "seed": 7, "difficulty": level }));
        let mut state = server.state(&game);
        let known = |ship: &Value| !ship["position"].is_null();
        for (turn, cell) in all_cells().enumerate() {
            if state["phase"] == "firing" {
                let ships = state["computer"]["ships"].as_array().unwrap();
                assert!(ships.iter().all(|ship| ship["sunk"] == known(ship)));
                state = server.fire(&game, turn, &cell).state();
            }
        }
        let mut told = log(&state);
        told.push(if state["phase"] == "won" { "You won!" } else { "You lost." });
        assert_eq!(told, story(&sweep(&format!("--seed 7 -d {level}"))));
        assert!(state["computer"]["ships"].as_array().unwrap().iter().all(known));
        server.ask(&format!("DELETE {game}/ships/carrier"), "").is_error(422, "game_over");
    }
}

#[test]
fn ships_are_placed_and_removed_until_the_first_shot() {
    let server = Server::start();
    let game = server.new_game(&json!({}));
    let (place, remove) = (format!("POST {game}/ships"), format!("DELETE {game}/ships/carrier"));
    server.ask(&remove, "").is_error(422, "not_placed");
    let position = &server.ask(&place, CARRIER).state()["player"]["ships"][0]["position"];
    assert_eq!(*position, json!({ "row": 1, "column": "A", "direction": "across" }));
    server.ask(&place, CARRIER).is_error(422, "already_placed");
    server.ask(&place, &CARRIER.replace("carrier", "cruiser")).is_error(422, "overlap");
    server.fire(&game, 0, "A1").is_error(422, "ships_missing");
    server.ask(&format!("POST {game}/ships/random"), "{}").state();
    assert_eq!(server.ask(&remove, "").state()["phase"], "placing");
    for (from, to) in [("1", "0"), ("1", "-1"), ("1", "11"), ("\"A\"", "\"G\""), ("\"A\"", "\"K\"")]
    {
        server.ask(&place, &CARRIER.replace(from, to)).is_error(422, "ship_off_board");
    }
    assert_eq!(server.ask(&place, CARRIER).state()["phase"], "firing");
    assert_eq!(server.fire(&game, 0, "b7").state()["turn"], 1);
    server.ask(&remove, "").is_error(422, "battle_begun");
}

#[test]
fn the_difficulty_belongs_to_the_game_and_holds_from_the_next_shot() {
    let server = Server::start();
    let set = |game: &str, level: &str| {
        server.ask(&format!("PUT {game}/difficulty"), &json!({ "difficulty": level }).to_string())
    };
    let [changed, hard] =
        ["easy", "hard"].map(|level| server.ready_game(&json!({ "seed": 7, "difficulty": level })));
    assert_eq!(set(&changed, "hard").state()["difficulty"], "hard");
    let [one, other] = [&changed, &hard].map(|game| server.fire(game, 0, "A1").state());
    assert_eq!(log(&one), log(&other));

    set(&changed, "medium").state();
    set(&changed, "brutal").is_error(400, "malformed");
    server.ask(&format!("PUT {changed}/difficulty"), "{}").is_error(400, "malformed");
    set("/api/games/0", "easy").is_error(404, "unknown_game");
    let after = server.state(&changed);
    assert_eq!((&after["difficulty"], log(&after)), (&json!("medium"), log(&one)));
}

#[test]
fn bad_requests_get_their_errors_and_change_nothing() {
    let server = Server::start();
    let game = server.ready_game(&json!({}));
    server.fire(&game, 0, "B7").state();
    let before = server.state(&game);
    let (fire, place) = (format!("POST {game}/fire"), format!("POST {game}/ships"));
    for body in [
        "",
        "{",
        r#"[1,1,"A"]"#,
        r#"{"row":1,"column":"A"}"#,
        r#"{"turn":-1,"row":1,"column":"A"}"#,
        r#"{"turn":1,"row":"1","column":"A"}"#,
        r#"{"turn":1,"row":1.5,"column":"A"}"#,
        r#"{"turn":1,"row":1,"column":"A1"}"#,
        r#"{"turn":1,"row":1,"column":"A","depth":3}"#,
    ] {
        server.ask(&fire, body).is_error(400, "malformed");
    }
    for body in [r#"{"difficulty":"brutal"}"#, r#"{"seed":-1}"#, r#"{"seed":"x"}"#, "null"] {
        server.ask("POST /api/games", body).is_error(400, "malformed");
    }
    server.ask(&place, &CARRIER.replace("across", "up")).is_error(400, "malformed");
    server.ask(&place, &CARRIER.replace("carrier", "canoe")).is_error(400, "unknown_ship");
    server.ask(&format!("DELETE {game}/ships/canoe"), "").is_error(400, "unknown_ship");
    server.ask("GET /api/games/%ff", "").is_error(400, "malformed");
    server.fire("/api/games/0", 0, "A1").is_error(404, "unknown_game");
    server.ask("GET /elsewhere", "").is_error(404, "unknown_route");
    server.ask(&format!("GET {game}/fire"), "").is_error(405, "wrong_method");
    for (turn, cell) in [(0, "B7"), (0, "K1"), (2, "A1")] {
        server.fire(&game, turn, cell).is_error(409, "stale_turn");
    }
    server.fire(&game, 1, "B7").is_error(422, "already_shot");
    for cell in ["A0", "A-1", "A11", "A257", "K1"] {
        server.fire(&game, 1, cell).is_error(422, "shot_off_board");
    }
    assert_eq!(server.state(&game), before);
}

#[test]
fn a_body_may_have_16_kib_and_no_more() {
    let server = Server::start();
    let game = server.ready_game(&json!({}));
    let shot = r#"{"turn":0,"row":1,"column":"A"}"#;
    let padded = |length: usize| shot.to_owned() + &" ".repeat(length - shot.len());
    for length in [16 * 1024 + 1, 20_000_000] {
        server.ask(&format!("POST {game}/fire"), &padded(length)).is_error(413, "too_large");
    }
    assert_eq!(server.ask(&format!("POST {game}/fire"), &padded(16 * 1024)).state()["turn"], 1);
}

#[test]
fn a_head_has_room_for_cookies_but_not_without_end() {
    let server = Server::start();
    for (length, status) in [(30_000, 200), (380_000, 431)] {
        let headers = format!("{}\r\nCookie: {}", server.host(), "x".repeat(length));
        assert_eq!(server.ask_with("GET /", &headers, "").status, status);
    }
}

#[test]
fn only_the_servers_own_host_and_origin_are_served() {
    let server = Server::start();
    let game = server.ready_game(&json!({}));
    let (host, port) = (server.host(), server.port);
    let fire = |headers: &str| {
        server.ask_with(&format!("POST {game}/fire"), headers, r#"{"turn":0,"row":1,"column":"A"}"#)
    };
    for headers in [
        format!("Host: other.example:{port}"),
        format!("Host: 127.0.0.1.other.example:{port}"),
        "Host: 127.0.0.1".to_owned(),
        format!("{host}\r\nOrigin: http://other.example:{port}"),
        format!("{host}\r\nOrigin: http://127.0.0.1:1"),
        format!("{host}\r\nOrigin: null"),
    ] {
        fire(&headers).is_error(403, "foreign");
        server.ask_with("GET /", &headers, "").is_error(403, "foreign");
    }
    let own = format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}");
    assert_eq!(fire(&own).state()["turn"], 1);
}

#[test]
fn two_hundred_games_at_once_stay_apart() {
    let server = Server::start();
    let cells: Vec<String> = all_cells().collect();
    let games: Vec<String> = (0..200).map(|_| server.ready_game(&json!({ "seed": 1 }))).collect();
    assert_eq!(games.iter().collect::<HashSet<_>>().len(), 200);
    let target = |game: usize, turn: usize| &cells[(game + turn * (1 + game / 100)) % 100];
    thread::scope(|scope| {
        // Each client has two games, because macOS queues only 128 connections.
        for client in 0..100 {
            let (server, games) = (&server, &games);
            scope.spawn(move || {
                for turn in 0..3 {
                    for number in [client, client + 100] {
                        server.fire(&games[number], turn, target(number, turn)).state();
                    }
                }
            });
        }
    });
    for (number, game) in games.iter().enumerate() {
        let state = server.state(game);
        let fired = log(&state)
            .into_iter()
            .filter_map(|line| line.strip_prefix("You fire at ")?.split(':').next());
        assert!(fired.eq((0..3).map(|turn| target(number, turn))), "{state}");
    }
}

#[test]
fn copies_of_one_shot_fire_once() {
    let server = Server::start();
    let game = server.ready_game(&json!({}));
    let mut statuses = thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| server.fire(&game, 0, "A1").status))
            .map(|shot| shot.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
}

#[test]
fn a_stalled_client_blocks_nobody() {
    let server = Server::start();
    let head = format!("POST /api/games HTTP/1.1\r\n{}\r\nConnection: close\r\n", server.host());
    let [_silent, mut in_head, mut in_body] = [(); 3].map(|()| server.connect());
    write!(in_head, "{head}").unwrap();
    write!(in_body, "{head}Content-Length: 2\r\n\r\n{{").unwrap();
    server.new_game(&json!({}));
    write!(in_body, "}}").unwrap();
    assert_eq!(Answer::read(in_body).status, 201);
}

#[test]
fn the_page_and_all_that_it_names_come_from_the_binary() {
    let server = Server::start();
    let page = server.ask("GET /", "");
    assert!(page.head.contains("content-security-policy: default-src 'self';"));
    assert!(page.body.contains("<title>Battleship</title>") && !page.body.contains("{{"));
    let both = page.body + &server.ask("GET /main.js", "").body.replace("\"./", "\"/");
    let is_file = |part: &&str| part.starts_with('/') && part.contains('.') && !part.contains(' ');
    let named: Vec<&str> = both.split('"').filter(is_file).collect();
    assert!(named.contains(&"/main.js") && named.contains(&"/queue.js"));
    for path in named {
        assert_eq!(server.ask(&format!("GET {path}"), "").status, 200, "{path}");
    }
}

#[test]
fn a_port_in_use_or_no_port_at_all_is_a_clear_error() {
    let server = Server::start();
    let port = server.port;
    let second = battleship(&format!("serve --no-open --port {port}")).without_input();
    second.fails(1, &format!("port {port} is already in use"));
    battleship("serve --port 65536").without_input().is_refused("from 0 to 65535");
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_server_and_sigterm_ends_it() {
    let start = || battleship("serve --port 0 --no-open").in_terminal(80, 24);
    start().shows("Ctrl-C to stop").press("\x03").ends_cleanly();
    let mut server = start();
    let status = server.shows("Listening on").pty().signal("TERM").unwrap().finish().unwrap();
    assert!(status.signal().is_some(), "{status}");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_browser_the_address_is_given_to_open_by_hand() {
    let mut server = battleship("serve --port 0").env("PATH", "/nowhere").in_terminal(100, 24);
    server
        .shows("Could not open a browser. Please open http://127.0.0.1:")
        .press("\x03")
        .ends_cleanly();
}
