//! Making files, and reading them.

use std::fmt::Write as _;
use std::io::{Cursor, Write as _};
use std::path::Path;

use zip::write::SimpleFileOptions;

use crate::hangman::game::Letters;
use crate::hangman::import::{Error, Loaded};
use crate::hangman::settings::{Settings, options};

/// `arguments` are the file's name and then any options.
pub fn try_read(arguments: &str, bytes: impl AsRef<[u8]>) -> Result<Loaded, Error> {
    let mut words = arguments.split([' ', '=']);
    let path = Path::new(words.next().unwrap());
    let mut settings = Settings::default();
    while let Some(name) = words.next() {
        let setting = options::all().find(|setting| name == format!("--{}", setting.name)).unwrap();
        settings = setting.set(&settings, words.next()).unwrap();
    }
    let options = settings.words.reading;
    Loaded::parse(path, bytes.as_ref().to_vec().into(), &options, Letters::default())
}

pub fn read(bytes: impl AsRef<[u8]>) -> Loaded {
    try_read("f", bytes).unwrap()
}

/// Each entry as `word|topic|clue`.
pub fn entries(Loaded { list, .. }: &Loaded) -> String {
    let entries = list.offsets().map(|place| list.entry(place));
    let lines: Vec<_> =
        entries.map(|entry| [entry.word, entry.topic, entry.clue].join("|")).collect();
    lines.join("\n")
}

pub fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in files {
        writer.start_file(*name, stored).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A workbook with these texts in these cells.
pub fn xlsx(cells: &[(impl AsRef<str>, impl AsRef<str>)]) -> Vec<u8> {
    let mut sheet = "<worksheet><sheetData>".to_owned();
    for (place, text) in cells {
        let (place, text) = (place.as_ref(), text.as_ref());
        write!(sheet, r#"<row><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
            .unwrap();
    }
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |name, target| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}/{name}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/s.xml")),
        ("xl/worksheets/s.xml", &(sheet + "</sheetData></worksheet>")),
    ])
}

/// A workbook of one cell, repeated down and across.
pub fn ods(rows: usize, columns: usize, text: &str) -> Vec<u8> {
    let content = format!(
        r#"<table:table table:name="S"><table:table-row table:number-rows-repeated="{rows}"><table:table-cell
        office:value-type="string" table:number-columns-repeated="{columns}"><text:p>{text}</text:p>
        </table:table-cell></table:table-row></table:table>"#
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &content),
    ])
}
