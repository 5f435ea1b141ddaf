//! Making files, and reading them.

use std::fmt::Write as _;
use std::io::{Cursor, Write as _};
use std::path::Path;

pub use crate::hangman::import::fuzzing::zipped;
use crate::hangman::import::{Charset, Error, File, Loaded, Options, RowSeparator, Separator};
use crate::hangman::words::Language;

/// `arguments` are the file's name and then any options, each with a value.
pub fn try_read(arguments: &str, bytes: impl AsRef<[u8]>) -> Result<Loaded, Error> {
    let mut arguments = arguments.split(' ');
    let file = File::new(Path::new(arguments.next().unwrap()), bytes.as_ref().to_vec());
    let mut options = Options::default();
    let mut language = Language::english();
    while let (Some(name), Some(value)) = (arguments.next(), arguments.next()) {
        match name {
            "--columns" => {
                options.columns = value.split(',').map(|role| role.parse().unwrap()).collect();
            }
            "--separator" => options.separator = Separator::named(value),
            "--row-separator" => options.row_separator = RowSeparator::named(value),
            "--header-rows" => options.header_rows = value.parse().ok(),
            "--sheet" => options.sheet = Some(value.to_owned()),
            "--encoding" => options.encoding = Charset::named(value),
            "--borrow-clues" => options.borrow_clues = true,
            "--language" => language = Language::of(value).unwrap(),
            _ => panic!("{name} is no option"),
        }
    }
    Loaded::read(&file, &options, &language)
}

pub fn read(bytes: impl AsRef<[u8]>) -> Loaded {
    try_read("f", bytes).unwrap()
}

/// Each entry as `word|topic|clue`.
pub fn entries(Loaded { list, .. }: &Loaded) -> String {
    let entries = list.entries().iter();
    let lines: Vec<_> =
        entries.map(|entry| [entry.word(), entry.topic(), entry.clue()].join("|")).collect();
    lines.join("\n")
}

pub fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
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
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_str()),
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
    ods_of(&content)
}

/// A Word document with this body. The style `Titre1` is a heading, as in French.
pub fn docx(body: &str) -> Vec<u8> {
    let styles =
        r#"<w:styles><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style></w:styles>"#;
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    zipped(&[("word/styles.xml", styles), ("word/document.xml", &document)])
}

/// A paragraph with these properties, whose runs are separated by `|`.
pub fn paragraph(properties: &str, runs: &str) -> String {
    let runs = runs.replace('|', "</w:t></w:r><w:r><w:t>").replace('\t', "</w:t><w:tab/><w:t>");
    format!("<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{runs}</w:t></w:r></w:p>")
}

/// An .ods file with this content.
pub fn ods_of(content: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", content),
    ])
}

/// An old Office file with one stream.
pub fn compound(name: &str, content: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(content).unwrap();
    file.into_inner().into_inner()
}

/// An .xls file whose cells all name its second shared string, which has `length` letters.
pub fn xls(cells: u16, length: u16) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes(), &u16::try_from(data.len()).unwrap().to_le_bytes(), data].concat()
    };
    let begin = |kind| record(0x0809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    // The first string has a run of formatting, and the second goes on in another record.
    let first = [2, 0, 8, 1, 0, b'o', b'x', 0, 0, 0, 0];
    let strings = [&[2, 0, 0, 0, 2, 0, 0, 0][..], &first, &length.to_le_bytes(), b"\0a"].concat();
    let rest = [vec![0], vec![b'b'; usize::from(length) - 1]].concat();
    let globals = |offset: u32| {
        let sheet = record(0x85, &[&offset.to_le_bytes()[..], b"\0\0\x01\0S"].concat());
        [begin(5), sheet, record(0xfc, &strings), record(0x3c, &rest), record(0x0a, &[])].concat()
    };
    let mut stream = globals(globals(0).len().try_into().unwrap());
    stream.extend(begin(0x10));
    for row in 0..cells {
        stream.extend(record(0xfd, &[&row.to_le_bytes()[..], &[0, 0, 0, 0, 1, 0, 0, 0]].concat()));
    }
    stream.extend(record(0x0a, &[]));
    compound("Workbook", &stream)
}
