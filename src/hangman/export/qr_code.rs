//! A link as a QR code to print.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use html_escape::encode_quoted_attribute as escape;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::i18n::msg;

/// The empty squares that the standard wants on each side.
const MARGIN: i32 = 4;
/// An office printer and a phone's camera manage squares of half a millimetre.
const SQUARES_IN_MILLIMETRE: i32 = 2;
const LEAST_MILLIMETRES: i32 = 35;
/// With fewer, a printer that smooths pictures would blur the squares.
const PIXELS_IN_SQUARE: i32 = 4;

/// The code with a caption, as HTML. `None` if it must be wider than `most_millimetres` to scan.
pub fn figure(link: &str, most_millimetres: i32) -> Option<String> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * MARGIN;
    let width = (side / SQUARES_IN_MILLIMETRE + 1).max(LEAST_MILLIMETRES);
    if width > most_millimetres {
        return None;
    }
    let square = |pixel| pixel / PIXELS_IN_SQUARE - MARGIN;
    let picture = png(side * PIXELS_IN_SQUARE, |x, y| !code.get_module(square(x), square(y)))?;
    Some(format!(
        r#"<figure class="code"><img alt="" style="width: {width}mm" src="data:image/png;base64,{}"><figcaption>{}</figcaption></figure>"#,
        STANDARD.encode(picture),
        escape(&msg!("link-scan")),
    ))
}

/// A square picture in black and white. As SVG, a code would take five times the bytes.
fn png(side: i32, is_white: impl Fn(i32, i32) -> bool) -> Option<Vec<u8>> {
    let mut rows = Vec::new();
    for y in 0..side {
        let byte = |left| (left..left + 8).fold(0, |bits, x| bits << 1 | u8::from(is_white(x, y)));
        // The row has no filter.
        rows.push(0);
        rows.extend((0..side).step_by(8).map(byte));
    }
    let mut pixels = Vec::new();
    ZlibEncoder::new(rows.as_slice(), Compression::best()).read_to_end(&mut pixels).ok()?;
    // One bit of grey for each pixel.
    let header = [&side.to_be_bytes()[..], &side.to_be_bytes(), &[1, 0, 0, 0, 0]].concat();

    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in [("IHDR", header), ("IDAT", pixels), ("IEND", Vec::new())] {
        let chunk = [name.as_bytes(), &data].concat();
        file.extend(u32::try_from(data.len()).ok()?.to_be_bytes());
        file.extend(&chunk);
        file.extend(crc32fast::hash(&chunk).to_be_bytes());
    }
    Some(file)
}
