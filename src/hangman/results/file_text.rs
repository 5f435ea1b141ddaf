//! The text in a file: a plain one, an e-mail, a mailbox, a web page, a spreadsheet or a document.

use std::path::Path;

use mail_parser::HeaderName::MimeVersion;
use mail_parser::decoders::html::html_to_text;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{GetHeader, Message, MessageParser, MimeHeaders};

use crate::hangman::import;

/// `None` if it is of a kind that cannot be read. Of `path`, only the extension is used.
pub fn texts(path: &Path, bytes: &[u8]) -> Option<Vec<String>> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str().unwrap_or_default() {
        "xlsx" | "xlsm" | "xls" | "ods" | "docx" | "odt" => Some(vec![import::all_text(bytes)?]),
        "pdf" | "rtf" | "doc" | "msg" | "zip" => None,
        "html" | "htm" => Some(vec![html_to_text(&import::decode(bytes))]),
        "mbox" => {
            let messages = MessageIterator::new(bytes).flatten();
            Some(messages.flat_map(|message| mail_or_plain(message.contents())).collect())
        }
        _ => Some(mail_or_plain(bytes)),
    }
}

/// Whether an e-mail follows another with nothing to part them, as after `cat *.eml`.
/// The parser would then pass over it.
pub fn has_joined_mails(path: &Path, bytes: &[u8]) -> bool {
    const HEADER: &[u8] = b"mime-version:";
    fn count_parsed(message: &Message) -> usize {
        let own =
            message.parts.iter().filter(|part| part.headers.header_value(&MimeVersion).is_some());
        let forwarded = message.parts.iter().filter_map(|part| part.message());
        own.count() + forwarded.map(count_parsed).sum::<usize>()
    }
    let starts = bytes.split(|&byte| byte == b'\n').filter_map(|line| line.get(..HEADER.len()));
    let written = starts.filter(|start| start.eq_ignore_ascii_case(HEADER)).count();
    let is_mailbox =
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mbox"));
    let parsed = || MessageParser::new().parse(bytes).as_ref().map_or(0, count_parsed);
    written > 0 && !is_mailbox && written > parsed()
}

/// An e-mail is told by its header, since standard input has no extension.
fn mail_or_plain(bytes: &[u8]) -> Vec<String> {
    let message = MessageParser::new().parse(bytes);
    let is_encoded = |message: &Message| {
        message.content_type().is_some() || message.content_transfer_encoding().is_some()
    };
    match message.filter(is_encoded) {
        Some(message) => mail(&message),
        None => vec![import::decode(bytes).into_owned()],
    }
}

/// Its text, and that of each attachment.
fn mail(message: &Message) -> Vec<String> {
    let bodies = (0..message.text_body_count()).filter_map(|index| message.body_text(index));
    let attachments = message.attachments().flat_map(|part| {
        if let Some(forwarded) = part.message() {
            return mail(forwarded);
        }
        let name = Path::new(part.attachment_name().unwrap_or_default());
        texts(name, part.contents()).unwrap_or_default()
    });
    bodies.map(String::from).chain(attachments).collect()
}
