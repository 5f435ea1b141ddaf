//! A SCORM 1.2 package, which a learning platform can open: the page and a manifest, in a zip.

use std::io::{self, Cursor, Write};

use html_escape::encode_text;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const PAGE: &str = "index.html";
/// The schema's limit, in characters.
const LONGEST_TITLE: usize = 200;

/// The zip file. The page itself finds the platform and reports to it: see page/web/scorm.js.
pub fn package(title: &str, page: &str) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("imsmanifest.xml", manifest(title).as_str()), (PAGE, page)] {
        zip.start_file(name, SimpleFileOptions::DEFAULT)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// It has no mastery score, with which a platform would turn "completed" into "failed".
///
/// Its identifiers follow from the title, so a platform keeps the pupils' work when a corrected
/// package replaces this one.
fn manifest(title: &str) -> String {
    let id = crc32fast::hash(title.as_bytes());
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    let title = encode_text(&title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-{id:08x}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="homework" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
