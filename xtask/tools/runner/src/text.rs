//! Bytes as text, however a user's editor, archiver or compiler wrote them.

use chardetng::EncodingDetector;

/// UTF-8, UTF-16 with its byte order mark, or a legacy code page, of which GBK is the likeliest.
/// The line ends become `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new();
    // The bytes may be only the start of a stream, and end within a character.
    detector.feed(bytes, false);
    let (text, ..) = detector.guess(Some(b"cn"), true).decode(bytes);
    with_unix_line_ends(text.trim_end_matches('\u{1a}'))
}

pub fn with_unix_line_ends(text: &str) -> String {
    // Looking for one byte is far quicker than replacing, in a build that is not optimised.
    if text.as_bytes().contains(&b'\r') {
        text.replace("\r\n", "\n")
    } else {
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::GBK;

    use super::decode;

    #[test]
    fn every_way_to_save_a_text_reads_alike() {
        for text in ["张三", "李四", "王伟", "刘洋_1429", "int a；\n", "// 广搜\nint n;\n", "1 2\n"]
        {
            let windows = text.replace('\n', "\r\n");
            let marked = format!("\u{feff}{windows}");
            for bytes in [
                text.into(),
                format!("{marked}\u{1a}").into_bytes(),
                GBK.encode(&windows).0.into_owned(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ] {
                assert_eq!(decode(&bytes), text, "{bytes:x?}");
            }
        }
    }

    #[test]
    fn a_text_may_be_cut_within_a_character() {
        assert!(decode(&"调试输出".as_bytes()[..10]).starts_with("调试输"));
    }
}
