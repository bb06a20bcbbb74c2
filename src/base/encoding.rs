//! Bytes as text. A crate would do this too, but its tables of East Asian encodings would make up
//! an eighth of the web page's engine.

/// The characters of Windows-1252 from 0x80 to 0x9f. All its others are those of Unicode.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and anything else as Windows-1252.
pub fn decode(bytes: Vec<u8>) -> String {
    match &bytes[..] {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        all => match bare_utf16(all) {
            Some(unit) => utf16(all, unit),
            None => String::from_utf8(bytes).unwrap_or_else(|error| windows_1252(error.as_bytes())),
        },
    }
}

/// One of the two orders of bytes.
type Unit = fn([u8; 2]) -> u16;

/// Mostly ASCII text has a zero in every other byte.
fn bare_utf16(bytes: &[u8]) -> Option<Unit> {
    let start = &bytes[..bytes.len().min(256)];
    let zeros = |offset| {
        let alternate = start.iter().skip(offset).step_by(2);
        alternate.filter(|&&byte| byte == 0).count()
    };
    match (zeros(0), zeros(1)) {
        (0, odd) if odd * 4 > start.len() => Some(u16::from_le_bytes),
        (even, 0) if even * 4 > start.len() => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn utf16(bytes: &[u8], unit: Unit) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
        .chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER))
        .collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let extras: Vec<char> = WINDOWS_EXTRAS.chars().collect();
    let character = |&byte: &u8| match byte {
        0x80..=0x9f => extras[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    bytes.iter().map(character).collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

    use super::*;

    #[test]
    fn every_byte_of_windows_1252_is_read_as_browsers_read_it() {
        let bytes: Vec<u8> = (1..=255).collect();
        assert_eq!(decode(bytes.clone()), WINDOWS_1252.decode(&bytes).0);
    }

    #[test]
    fn utf16_is_read_as_browsers_read_it_even_when_broken() {
        for start in ["", "\u{feff}"] {
            let mut units: Vec<u16> = format!("{start}pieces bead 𝐁é").encode_utf16().collect();
            units.extend([0xd835, u16::from(b'x')]);
            let little = units.iter().flat_map(|unit| unit.to_le_bytes());
            let big = units.iter().flat_map(|unit| unit.to_be_bytes());
            let (little, big): (Vec<u8>, Vec<u8>) = (little.chain([7]).collect(), big.collect());
            assert_eq!(decode(little.clone()), UTF_16LE.decode(&little).0);
            assert_eq!(decode(big.clone()), UTF_16BE.decode(&big).0);
        }
    }
}
