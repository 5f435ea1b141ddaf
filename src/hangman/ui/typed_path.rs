//! A path as a player types it, or as a terminal writes it when a file is dragged in.

use std::env;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// The file that `typed` names. If there is one of exactly that name, it is that one.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim();
    if Path::new(typed).exists() {
        return typed.into();
    }
    let text = unquoted(typed, cfg!(windows));
    let path = PathBuf::from(from_address(&text, cfg!(windows)).unwrap_or(text));
    let in_home = path.strip_prefix("~").ok().zip(env::home_dir());
    in_home.map(|(rest, home)| home.join(rest)).unwrap_or(path)
}

/// The name of a file that is to be written.
pub fn typed_path_ending_in(typed: &str, ending: &str) -> PathBuf {
    let path = typed_path(typed);
    let has_it = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ending));
    if has_it { path } else { path.with_added_extension(ending) }
}

fn unquoted(typed: &str, is_windows: bool) -> String {
    if is_windows {
        // A backslash is no escape here, and PowerShell writes `& 'it''s.txt'`.
        let typed = typed.strip_prefix("& ").unwrap_or(typed);
        let inside = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
        return match inside('\'') {
            Some(text) => text.replace("''", "'"),
            None => inside('"').unwrap_or(typed).to_owned(),
        };
    }
    // What is typed by hand, such as `Ann's words.txt`, is not one word of a shell.
    let is_escaped = typed.starts_with(['\'', '"']) || typed.contains('\\');
    match shell_words::split(typed).as_deref() {
        Ok([word]) if is_escaped => word.clone(),
        _ => typed.to_owned(),
    }
}

/// The path of an address such as `file:///home/ann/two%20words.txt`.
fn from_address(address: &str, is_windows: bool) -> Option<String> {
    let rest = address.strip_prefix("file://")?;
    let (host, path) = rest.split_at(rest.find('/')?);
    let path = percent_decode_str(path).decode_utf8_lossy();
    Some(match host {
        "" | "localhost" if is_windows => path[1..].to_owned(),
        _ if is_windows => format!("//{host}{path}"),
        _ => path.into_owned(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str, is_windows: bool) -> String {
        let text = unquoted(typed, is_windows);
        from_address(&text, is_windows).unwrap_or(text)
    }

    #[test]
    fn a_dragged_path_is_read_as_unix_terminals_write_it() {
        for typed in [
            r"/a/Ann\'s\ été.txt",
            r"'/a/Ann'\''s été.txt'",
            r#""/a/Ann's été.txt""#,
            "/a/Ann's été.txt",
            "file:///a/Ann's%20%C3%A9t%C3%A9.txt",
            "file://localhost/a/Ann%27s%20été.txt",
        ] {
            assert_eq!(read(typed, false), "/a/Ann's été.txt", "{typed}");
        }
    }

    #[test]
    fn a_dragged_path_is_read_as_windows_terminals_write_it() {
        for typed in [r#""C:\a\Ann's b.txt""#, r"& 'C:\a\Ann''s b.txt'", r"C:\a\Ann's b.txt"] {
            assert_eq!(read(typed, true), r"C:\a\Ann's b.txt", "{typed}");
        }
        assert_eq!(read("file:///C:/a%20b.txt", true), "C:/a b.txt");
        assert_eq!(read("file://school/lists/a.txt", true), "//school/lists/a.txt");
    }

    #[test]
    fn a_name_to_save_under_ends_in_csv() {
        let names = ["week 1.2", "a.CSV"].map(|name| typed_path_ending_in(name, "csv"));
        assert_eq!(names, ["week 1.2.csv", "a.CSV"].map(PathBuf::from));
    }
}
