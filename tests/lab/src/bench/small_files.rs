//! Word lists under 1 MB that stand for much more. Each must be read or refused under a memory cap.

use std::io::{Cursor, Write as _};
use std::path::Path;

use anyhow::Result;
use xtask::report::Report;
use xtask::tools::{self, cmd};
use zip::write::{SimpleFileOptions, ZipWriter};

const SIZE: usize = 999_000;
const CAP_MB: usize = 100;
const CAT: &str = r#"<row><c r="A1" t="inlineStr"><is><t>cat</t></is></c></row>"#;

pub(super) fn run(hangman: &Path, report: &mut Report) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let files = [workbooks()?, texts()].concat();
    let mut failed = Vec::new();
    for (name, bytes) in &files {
        let path = folder.path().join(name);
        tools::write(&path, bytes)?;
        // Past the cap an allocation fails, and the program aborts.
        let capped =
            format!("ulimit -d {} && exec \"$0\" --words \"$1\"", CAP_MB * 1_000_000 / 1024);
        let status =
            cmd!("sh -c {capped} {hangman} {path}").stdin("").ignore_status().output()?.status;
        if bytes.len() > SIZE || !matches!(status.code(), Some(0 | 2)) {
            failed.push(*name);
        }
    }
    report.target(
        format!("{} files under 1 MB: each is read or refused within {CAP_MB} MB", files.len()),
        if failed.is_empty() { "all".to_owned() } else { format!("not {}", failed.join(", ")) },
        failed.is_empty(),
    );
    Ok(())
}

fn texts() -> Vec<(&'static str, Vec<u8>)> {
    let filled = |start: &str, unit: &str, end: &str| {
        let count = (SIZE - start.len() - end.len()) / unit.len();
        [start, &unit.repeat(count), end].concat().into_bytes()
    };
    let aliases = (1..30).map(|level| format!("- &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1));
    vec![
        ("numbers.json", filled("[\"cat\",", "0,", "0]")),
        ("lists.json", filled("{", "\"a\":[\"ab\"],", "\"b\":[]}")),
        ("deep.json", filled("", "[", "")),
        ("aliases.yaml", ("- &a0 [ha]\n".to_owned() + &aliases.collect::<String>()).into_bytes()),
        ("one-line.yaml", filled("[", "a,", "cat]")),
        ("long-line.yaml", filled("[", "seventy,", "cat]")),
        ("marks.md", filled("- ", "*a", "")),
        ("tables.md", filled("", "a|\n-|\nb|\n\n", "")),
        ("quotes.csv", filled("", "a\",\"\n", "\"x")),
        ("fields.txt", filled("#separator:tab\n", "a\t", "")),
        ("deep.kvtml", filled("<kvtml>", "<a>", "")),
    ]
}

fn workbooks() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let ods = |rows: &str| {
        let media_type = "application/vnd.oasis.opendocument.spreadsheet";
        zipped(&[("mimetype", media_type), ("content.xml", &format!("<table>{rows}</table>"))])
    };
    let row = |repeats: usize, cells: &str| {
        format!(r#"<table-row number-rows-repeated="{repeats}">{cells}</table-row>"#)
    };
    let cat = "<table-cell><p>cat</p></table-cell>";
    let far = [row(1, cat), row(1_048_574, ""), row(1, &("<table-cell/>".repeat(2) + cat))];
    let docx = |body: &str| zipped(&[("word/document.xml", &format!("<w:body>{body}</w:body>"))]);
    let font = format!(r#"<fonts><font><name val="{}"/></font></fonts>"#, "a".repeat(100_000));
    let styles = format!("{font}<cellXfs>{}</cellXfs>", r#"<xf fontId="0"/>"#.repeat(6000));
    Ok(vec![
        ("far-cell.ods", ods(&far.concat())?),
        ("repeated.ods", ods(&row(760_000, cat))?),
        ("long-cell.xlsx", xlsx(&CAT.replace("cat", &"a".repeat(16_000_000)), "", "")?),
        ("strings.xlsx", xlsx(CAT, &"<si/>".repeat(1_000_000), "")?),
        ("styles.xlsx", xlsx(CAT, "", &styles)?),
        ("long-text.docx", docx(&format!("<w:p><w:t>{}</w:t></w:p>", "a,".repeat(4_000_000)))?),
        (
            "cells.docx",
            docx(&format!("<w:tbl><w:tr>{}</w:tr></w:tbl>", "<w:tc/>".repeat(1_000_000)))?,
        ),
        ("shared-string.xls", xls(60_000, 32_000)?),
    ])
}

/// A workbook of one sheet.
pub(super) fn xlsx(rows: &str, strings: &str, styles: &str) -> Result<Vec<u8>> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>"#),
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/sharedStrings.xml", &format!("<sst>{strings}</sst>")),
        ("xl/styles.xml", &format!("<styleSheet>{styles}</styleSheet>")),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

/// An .xls file whose cells all name one shared string of `length` letters.
fn xls(cells: u16, length: u16) -> Result<Vec<u8>> {
    let record = |kind: u16, data: &[u8]| {
        let size = u16::try_from(data.len()).expect("a record here is short");
        [&kind.to_le_bytes(), &size.to_le_bytes(), data].concat()
    };
    let begin = |kind| record(0x0809, &[[0, 6, kind, 0], [0; 4], [0; 4], [0; 4]].concat());
    let letters = vec![b'a'; length.into()];
    let strings = [&[1, 0, 0, 0, 1, 0, 0, 0][..], &length.to_le_bytes(), &[0], &letters].concat();
    let globals = |offset: u32| {
        let sheet = record(0x85, &[&offset.to_le_bytes()[..], b"\0\0\x01\0S"].concat());
        [begin(5), sheet, record(0xfc, &strings), record(0x0a, &[])].concat()
    };
    let mut stream = [globals(globals(0).len().try_into()?), begin(0x10)].concat();
    for row in 0..cells {
        stream.extend(record(0xfd, &[&row.to_le_bytes()[..], &[0; 8]].concat()));
    }
    stream.extend(record(0x0a, &[]));
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new()))?;
    file.create_stream("Workbook")?.write_all(&stream)?;
    Ok(file.into_inner().into_inner())
}

fn zipped(files: &[(&str, &str)]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default())?;
        archive.write_all(content.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
