//! The links between Markdown files.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::tools;

/// Checks that each link in these files leads to a file under `root`, and to a heading if it names one.
pub fn check(root: &Path, files: &[PathBuf]) -> Result<String> {
    let (mut count, mut broken) = (0, Vec::new());
    for file in files.iter().filter(|file| is_markdown(file)) {
        for link in local_links(&tools::read(root.join(file))?) {
            count += 1;
            let (path, heading) = resolve(file, &link);
            let full = root.join(&path);
            let has_heading =
                || tools::read(&full).is_ok_and(|text| anchors(&text).iter().any(|a| a == heading));
            let needs_heading = !heading.is_empty() && is_markdown(&path);
            if path.starts_with("..") || !full.exists() || (needs_heading && !has_heading()) {
                broken.push(format!("{link} in {}", file.display()));
            }
        }
    }
    ensure!(broken.is_empty(), "these links lead nowhere: {}", broken.join(", "));
    Ok(format!("{count} links"))
}

/// Points each link to a file of the checkout that is not shipped at its copy under `address`.
pub fn redirect(file: &Path, text: &str, shipped: &[PathBuf], address: &str) -> String {
    local_links(text).iter().fold(text.to_owned(), |text, link| {
        let (path, heading) = resolve(file, link);
        if shipped.iter().any(|file| file.starts_with(&path)) || !tools::root().join(&path).exists()
        {
            return text;
        }
        let path = path.to_string_lossy().replace('\\', "/");
        let url = format!("{address}/{path}#{heading}");
        text.replace(&format!("]({link})"), &format!("]({})", url.trim_end_matches('#')))
    })
}

pub fn is_markdown(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "md")
}

fn local_links(text: &str) -> Vec<String> {
    let links = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    links.filter(|link| !link.contains(':')).map(|link| link.to_string()).collect()
}

/// The file that a link in `file` leads to, and the heading that it names.
fn resolve<'link>(file: &Path, link: &'link str) -> (PathBuf, &'link str) {
    let (relative, heading) = link.split_once('#').unwrap_or((link, ""));
    let mut path = if relative.is_empty() { file.to_owned() } else { file.with_file_name("") };
    for part in Path::new(relative).components().filter(|part| *part != Component::CurDir) {
        if part != Component::ParentDir || path.ends_with("..") || !path.pop() {
            path.push(part);
        }
    }
    (path, heading)
}

/// The names that GitHub gives to a page's headings.
fn anchors(text: &str) -> Vec<String> {
    let (mut anchors, mut words) = (Vec::new(), String::new());
    for event in Parser::new(text) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words.push_str(&text),
            Event::End(TagEnd::Heading(_)) => {
                words.retain(|c| c.is_alphanumeric() || " -_".contains(c));
                anchors.push(words.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_needs_its_file_and_its_heading() {
        let root = tempfile::tempdir().unwrap();
        tools::write(root.path().join("README.md"), "# The other `name`?\n").unwrap();
        let works = |link: &str| {
            tools::write(root.path().join("docs/a.md"), format!("# Top\n[text]({link})")).unwrap();
            check(root.path(), &["docs/a.md".into()]).is_ok()
        };
        for link in ["../README.md#the-other-name", "#top", "./a.md", "https://example.com/x"] {
            assert!(works(link), "{link}");
        }
        for link in ["README.md", "../README.md#other", "#bottom", "../.."] {
            assert!(!works(link), "{link}");
        }
    }

    #[test]
    fn only_links_to_files_left_behind_are_redirected() {
        let text = "[a](../Cargo.toml#L2) [b](../README.md) [c](missing.md)";
        assert_eq!(
            redirect("docs/a.md".as_ref(), text, &["README.md".into()], "https://host"),
            "[a](https://host/Cargo.toml#L2) [b](../README.md) [c](missing.md)"
        );
    }
}
