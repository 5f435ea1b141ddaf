//! The address of the site that plays a homework's link.

use crate::hangman::error::Error;

/// The site's page that plays a link.
pub const PLAYER: &str = "play.html";
/// It stands in Cargo.toml until the project has an address.
const PLACEHOLDER_OWNER: &str = "OWNER";

/// The address of a folder on the web. It ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

impl Site {
    /// Takes the address of the folder, or of one of its two pages, as a browser shows it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(Error::BadSite)?;
        let scheme = scheme.to_ascii_lowercase();
        let pages = ["index.html", PLAYER];
        let folder = match rest.rsplit_once('/') {
            Some((folder, last)) if last.is_empty() || pages.contains(&last) => folder,
            _ => rest,
        };
        let is_web = ["http", "https"].contains(&scheme.as_str());
        let has_host = folder.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[');
        let is_plain = folder.chars().all(|c| c.is_ascii_graphic() && !r#"#?"<>\"#.contains(c));
        let site = (is_web && has_host && is_plain).then(|| Self(format!("{scheme}://{folder}/")));
        site.ok_or(Error::BadSite)
    }

    /// The project's own site, once the project has an address.
    pub fn of_project() -> Option<Self> {
        Self::of_repository(env!("CARGO_PKG_REPOSITORY"))
    }

    /// Where GitHub Pages publishes a repository's site.
    pub fn of_repository(repository: &str) -> Option<Self> {
        let (owner, name) = repository.strip_prefix("https://github.com/")?.split_once('/')?;
        let host = format!("{}.github.io", owner.to_ascii_lowercase());
        let folder = if name.eq_ignore_ascii_case(&host) { host } else { format!("{host}/{name}") };
        (owner != PLACEHOLDER_OWNER).then(|| Self(format!("https://{folder}/")))
    }

    /// The address of the page that plays a link.
    pub fn player(&self) -> String {
        format!("{}{PLAYER}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_is_a_folder_however_its_address_was_copied() {
        for end in ["", "/", "/index.html", "/play.html "] {
            let site = Site::parse(&format!("HTTPS://school.example/Games{end}")).unwrap();
            assert_eq!(site.player(), "https://school.example/Games/play.html");
        }
        for wrong in
            ["school.example", "ftp://a", "https://", "http:///a", "http://a b", "http://a#b"]
        {
            assert!(Site::parse(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn the_projects_site_follows_from_its_repository() {
        let player =
            |name| Site::of_repository(&format!("https://github.com/{name}")).map(|it| it.player());
        assert_eq!(player("Ada/games").unwrap(), "https://ada.github.io/games/play.html");
        assert_eq!(player("Ada/ada.github.io").unwrap(), "https://ada.github.io/play.html");
        assert_eq!(player("OWNER/games"), None);
    }
}
