//! The formats that are zip files: .xlsx, .ods and .docx.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use memchr::memmem;
use zip::ZipArchive;

use super::spreadsheet::{self, Bytes};
use super::xml::{self, Piece};
use super::{docx, ods};
use crate::hangman::import::document::Document;
use crate::hangman::import::error::{Cause, Refused};
use crate::hangman::import::limits::{Budget, MIB, OVERHEAD, PART_OVERHEAD, UNPACKED_LIMIT};
use crate::hangman::import::report::Report;

type Archive<'a> = ZipArchive<Bytes<'a>>;

pub fn document(
    bytes: &[u8],
    budget: Budget,
    report: &mut Report,
) -> Result<Document<'static>, Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Cause::damaged("zip"))?;
    let has = |name| archive.index_for_name(name).is_some();
    if has("collection.anki2") || has("collection.anki21") || has("collection.anki21b") {
        Err(Cause::Refused(Refused::AnkiPackage))
    } else if has("xl/workbook.xml") {
        // calamine holds the shared strings and each cell whole, so less is allowed here.
        check_unpacked_size(&mut archive, 2 * budget.total())?;
        check_tags(&mut archive, budget)?;
        Ok(Document::of_format(".xlsx", spreadsheet::xlsx_parts(bytes, budget)?))
    } else if has("mimetype") || has("META-INF/manifest.xml") {
        open_document(&mut archive, budget)
    } else {
        word_document(&mut archive, budget, report)
    }
}

/// The package's relationships say where the text is, and those of the text where the styles are.
fn word_document(
    archive: &mut Archive,
    budget: Budget,
    report: &mut Report,
) -> Result<Document<'static>, Cause> {
    let main = related(archive, "", "officeDocument", budget)?;
    let main = main.unwrap_or_else(|| "word/document.xml".to_owned());
    // The main part of an .xlsb is no XML.
    if archive.index_for_name(&main).is_none() || !main.to_lowercase().contains(".xml") {
        return Err(Cause::Refused(Refused::Other));
    }
    check_unpacked_size(archive, UNPACKED_LIMIT)?;
    let styles = related(archive, &main, "styles", budget)?;
    let styles = archive.by_name(styles.as_deref().unwrap_or("word/styles.xml")).ok();
    let styles = styles.map(|file| docx::Styles::read(file, budget)).transpose()?;
    let content = archive.by_name(&main).map_err(Cause::damaged(".docx"))?;
    docx::document(content, styles.unwrap_or_default(), budget, report)
}

/// The name of the part that has a relationship of this kind to `part`, or to the package for `""`.
fn related(
    archive: &mut Archive,
    part: &str,
    kind: &str,
    budget: Budget,
) -> Result<Option<String>, Cause> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let Ok(file) = archive.by_name(&format!("{folder}_rels/{name}.rels")) else { return Ok(None) };
    let mut target = None;
    xml::read(file.take(MIB as u64), ".docx", budget, &[], |piece| {
        if let Piece::Start(element) = piece
            && element.attribute("Type").is_some_and(|found| found.rsplit('/').next() == Some(kind))
        {
            target = element.attribute("Target");
        }
        Ok(())
    })?;
    Ok(target.map(|target| match target.strip_prefix('/') {
        Some(absolute) => absolute.to_owned(),
        None => format!("{folder}{target}"),
    }))
}

fn open_document(archive: &mut Archive, budget: Budget) -> Result<Document<'static>, Cause> {
    let mut start_of = |name| {
        let file = archive.by_name(name).ok();
        file.and_then(|file| io::read_to_string(file.take(MIB as u64)).ok()).unwrap_or_default()
    };
    let media_type = start_of("mimetype");
    if start_of("META-INF/manifest.xml").contains("encryption-data") {
        return Err(Cause::Refused(Refused::Password));
    } else if media_type.contains("opendocument.text") {
        return Err(Cause::Refused(Refused::WordProcessor));
    } else if !media_type.contains("opendocument.spreadsheet") {
        return Err(Cause::Refused(Refused::Other));
    }
    check_unpacked_size(archive, UNPACKED_LIMIT)?;
    let content = archive.by_name("content.xml").map_err(Cause::damaged(".ods"))?;
    Ok(Document::of_format(".ods", ods::parts(content, budget)?))
}

/// The stated sizes give a quick refusal. They may be false, so each file is then unpacked once.
fn check_unpacked_size(archive: &mut Archive, limit: usize) -> Result<(), Cause> {
    let too_large = || Cause::UnpacksTooLarge { limit };
    let mut left = limit as u64;
    if archive.decompressed_size().is_some_and(|size| size > u128::from(left)) {
        return Err(too_large());
    }
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(Cause::damaged("zip"))?;
        let size = io::copy(&mut file.take(left + 1), &mut io::sink());
        left = left.checked_sub(size.map_err(Cause::damaged("zip"))?).ok_or_else(too_large)?;
    }
    Ok(())
}

/// calamine keeps a value for each tag of some files, which can be fifty times the tag's size.
fn check_tags(archive: &mut Archive, budget: Budget) -> Result<(), Cause> {
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(Cause::damaged("zip"))?;
        let name = String::from_utf8_lossy(file.name_raw()).to_ascii_lowercase();
        let mut left = budget;
        let mut tags = BufReader::new(file).split(b'<').map_while(Result::ok);
        if name.ends_with("sharedstrings.xml") {
            tags.try_for_each(|_| left.spend(OVERHEAD))?;
        } else if ["styles.xml", "workbook.xml", ".rels"].iter().any(|end| name.ends_with(end)) {
            // Each style has a copy of its font's name and its number format.
            let mut longest_name = 0;
            for tag in tags {
                if [&b" val="[..], b"formatCode"]
                    .iter()
                    .any(|key| memmem::find(&tag, key).is_some())
                {
                    longest_name = longest_name.max(tag.len());
                }
                left.spend(PART_OVERHEAD.max(longest_name / 4))?;
            }
        }
    }
    Ok(())
}
