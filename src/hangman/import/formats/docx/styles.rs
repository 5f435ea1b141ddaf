//! What a style makes of a paragraph or a run.

use std::collections::HashMap;
use std::io::Read;

use crate::hangman::import::error::Cause;
use crate::hangman::import::formats::xml::{self, Element, Piece};
use crate::hangman::import::limits::{Budget, PART_OVERHEAD};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Paragraph,
    Item,
    Heading,
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub kind: Kind,
    pub is_hidden: bool,
}

/// Each style, by its id.
#[derive(Default)]
pub struct Styles(HashMap<String, Style>);

impl Styles {
    /// A style's id is in the writer's language, such as `Titre1`, but its name is English.
    pub fn read(source: impl Read, mut budget: Budget) -> Result<Self, Cause> {
        let mut styles = HashMap::<String, Style>::new();
        let mut id = String::new();
        xml::read(source, ".docx", budget, &[], |piece| {
            let Piece::Start(element) = piece else { return Ok(()) };
            match element.name() {
                "style" => id = element.attribute("styleId").unwrap_or_default(),
                "name" => {
                    let name = element.attribute("val").unwrap_or_default();
                    styles.entry(id.clone()).or_default().kind = kind_of(&name);
                }
                "vanish" => styles.entry(id.clone()).or_default().is_hidden = is_on(element),
                _ => return Ok(()),
            }
            budget.spend(id.len() + PART_OVERHEAD)
        })?;
        Ok(Self(styles))
    }

    /// The style that an element such as `pStyle` names.
    pub fn named_by(&self, element: &Element) -> Style {
        let id = element.attribute("val").unwrap_or_default();
        self.0.get(&id).copied().unwrap_or_else(|| Style { kind: kind_of(&id), is_hidden: false })
    }
}

/// `<w:b/>` turns bold on, and `<w:b w:val="0"/>` turns it off.
pub fn is_on(element: &Element) -> bool {
    !matches!(element.attribute("val").as_deref(), Some("0" | "false" | "off"))
}

fn kind_of(style: &str) -> Kind {
    let style = style.to_ascii_lowercase();
    if ["heading", "title", "subtitle"].iter().any(|name| style.starts_with(name)) {
        Kind::Heading
    } else if style.starts_with("list") {
        Kind::Item
    } else {
        Kind::Paragraph
    }
}
