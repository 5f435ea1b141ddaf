//! The formats that are zip files: .xlsx, .ods and .docx.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use memchr::memmem;
use zip::ZipArchive;

use super::spreadsheet::{self, Bytes};
use super::{docx, ods};
use crate::hangman::import::document::Document;
use crate::hangman::import::error::{Cause, Refused};
use crate::hangman::import::limits::{Allowance, MIB, OVERHEAD, PART_OVERHEAD, UNPACKED_LIMIT};

type Archive<'a> = ZipArchive<Bytes<'a>>;

pub fn document(bytes: &[u8], allowance: Allowance) -> Result<Document<'static>, Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Cause::damaged("zip"))?;
    let has = |name| archive.index_for_name(name).is_some();
    if has("collection.anki2") || has("collection.anki21") || has("collection.anki21b") {
        Err(Cause::Refused(Refused::AnkiPackage))
    } else if has("xl/workbook.xml") {
        // calamine holds the shared strings and each cell whole, so less is allowed here.
        check_unpacked_size(&mut archive, 2 * allowance.total())?;
        check_tags(&mut archive, allowance)?;
        Ok(Document::of_format(".xlsx", spreadsheet::xlsx_parts(bytes, allowance)?))
    } else if has("word/document.xml") {
        check_unpacked_size(&mut archive, UNPACKED_LIMIT)?;
        let styles =
            archive.by_name("word/styles.xml").ok().map(|file| docx::styles(file, allowance));
        let styles = styles.transpose()?.unwrap_or_default();
        let content = archive.by_name("word/document.xml").map_err(Cause::damaged(".docx"))?;
        Ok(Document::of_format(".docx", docx::parts(content, styles, allowance)?))
    } else {
        open_document(&mut archive, allowance)
    }
}

fn open_document(archive: &mut Archive, allowance: Allowance) -> Result<Document<'static>, Cause> {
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
    Ok(Document::of_format(".ods", ods::parts(content, allowance)?))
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
fn check_tags(archive: &mut Archive, allowance: Allowance) -> Result<(), Cause> {
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(Cause::damaged("zip"))?;
        let name = String::from_utf8_lossy(file.name_raw()).to_ascii_lowercase();
        let mut left = allowance;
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
