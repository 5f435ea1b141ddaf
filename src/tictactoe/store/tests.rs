use std::{fs, io};

use super::*;
use crate::tictactoe::testing::{email, store_of, username};

fn totals(store: &Store) -> Vec<String> {
    let line = |account: &Account| format!("{} {}", account.username.as_str(), account.wins());
    store.accounts().unwrap().iter().map(line).collect()
}

fn elsewhere(name: &str, called: &str, wins: i64) -> BTreeMap<String, Elsewhere> {
    let other = Elsewhere { email: email(name), username: Username::parse(called).ok(), wins };
    [(other.email.key(), other)].into()
}

#[test]
fn reading_makes_no_file() {
    let (store, folder) = store_of(&[]);
    assert!(store.accounts().unwrap().is_empty() && store.link().unwrap().is_none());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn usernames_and_addresses_are_unique_whatever_their_case() {
    let (store, _folder) = store_of(&["Émile"]);
    assert_eq!(store.add(&username("éMILE"), &email("other")), Ok(Err(Taken::Username)));
    let shouted = Email::parse("ÉMILE@EXAMPLE.COM").unwrap();
    assert_eq!(store.add(&username("Other"), &shouted), Ok(Err(Taken::Email)));
    assert_eq!(totals(&store), ["Émile 0"]);
}

#[test]
fn a_total_is_the_wins_here_and_those_elsewhere_as_last_synced() {
    let (store, _folder) = store_of(&["bob", "Ada", "Cy"]);
    store.merge(&elsewhere("Ada", "Lovelace", 5)).unwrap();
    assert_eq!(store.record_win(&email("Ada")).unwrap().unwrap().wins(), 6);
    store.merge(&elsewhere("Di", "Di", 2)).unwrap();
    store.merge(&elsewhere("Ed", "no name!", 2)).unwrap();
    assert_eq!(totals(&store), ["Ada 1", "bob 0", "Cy 0", "Di 0"]);
}

#[test]
fn a_removed_account_stays_removed_until_it_is_added_again() {
    let (store, _folder) = store_of(&["Ada"]);
    assert_eq!([store.remove(&email("Ada")), store.remove(&email("Bob"))], [Ok(true), Ok(false)]);
    assert_eq!(store.record_win(&email("Ada")), Ok(None));
    let ledger = store.merge(&elsewhere("Ada", "Ada", 5)).unwrap();
    // From `sha256sum`. Stores keep this, so it must never change.
    let hash = "b5fc85e55755f9e0d030a10ab4429b6b2944855f9a0d60077fe832becbc41d72";
    assert_eq!((ledger.accounts.len(), ledger.removed), (0, Removed::from_iter([hash.to_owned()])));
    store.add(&username("Ada"), &email("Ada")).unwrap().unwrap();
    assert_eq!(store.merge(&elsewhere("Ada", "Ada", 5)).unwrap().removed, Removed::default());
    assert_eq!(totals(&store), ["Ada 5"]);
}

#[test]
fn an_account_that_an_earlier_release_removed_stays_removed_until_it_is_added_again() {
    let (store, _folder) = store_of(&[]);
    let key = email("Ada").key();
    store.write(|store| store.execute("INSERT INTO removed VALUES (?)", [&key])).unwrap();
    assert!(store.merge(&elsewhere("Ada", "Ada", 5)).unwrap().accounts.is_empty());
    store.add(&username("Ada"), &email("Ada")).unwrap().unwrap();
    assert_eq!(store.merge(&BTreeMap::new()).unwrap().removed, Removed::default());
}

#[test]
fn a_removed_account_leaves_no_name_or_address_in_the_file() {
    let (store, folder) = store_of(&["Lovelace"]);
    assert_eq!(store.remove(&email("Lovelace")), Ok(true));
    let bytes = fs::read(folder.path().join(FILE_NAME)).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).to_lowercase().contains("lovelace"));
}

#[test]
fn disconnecting_wipes_the_key_from_the_file() {
    let (store, folder) = store_of(&[]);
    let link = Link { sheet_id: "id".to_owned(), key: "SECRET".repeat(900) };
    store.set_link(Some(&link)).unwrap();
    assert!(store.link().unwrap() == Some(link));
    store.set_link(None).unwrap();
    let bytes = fs::read(folder.path().join(FILE_NAME)).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("SECRET"));
}

#[test]
fn each_store_has_an_id_of_its_own_that_lasts() {
    let ((one, _here), (other, _there)) = (store_of(&[]), store_of(&[]));
    assert_eq!(one.computer_id(), one.computer_id());
    assert_ne!(one.computer_id(), other.computer_id());
}

#[test]
fn a_change_that_runs_out_of_room_is_undone_whole() {
    let (store, _folder) = store_of(&["Ada"]);
    let overflow = "PRAGMA max_page_count = 1; UPDATE accounts SET wins_here = 9;
                    UPDATE computer SET sheet_key = hex(zeroblob(99999))";
    let error = store.write(|store| store.execute_batch(overflow)).unwrap_err();
    assert_eq!(error.cause, Cause::Full);
    assert_eq!(totals(&store), ["Ada 0"]);
}

#[test]
fn a_store_that_was_tampered_with_is_damaged() {
    for change in ["DROP TABLE accounts", "UPDATE accounts SET username = char(27, 27)"] {
        let (store, _folder) = store_of(&["Ada"]);
        store.write(|store| store.execute_batch(change)).unwrap();
        assert_eq!(store.accounts().unwrap_err().cause, Cause::Damaged, "{change}");
    }
}

#[test]
fn faults_of_the_system_are_told_apart() {
    let cause = |kind| Cause::from(io::Error::from(kind));
    assert_eq!(cause(io::ErrorKind::ReadOnlyFilesystem), Cause::ReadOnly);
    assert_eq!(cause(io::ErrorKind::StorageFull), Cause::Full);
    assert_eq!(Store { path: None }.accounts().unwrap_err().cause, Cause::NoFolder);
}
