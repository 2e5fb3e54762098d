use base64::Engine;
use proptest::prelude::*;
use turagapada::board::Naming;
use turagapada::format::link::{Link, Settings, View};
use turagapada::{Board, Error, Square};

use crate::generated::{board, config};

/// The envelope, as docs/links.md describes it.
fn sealed(bytes: &[u8]) -> String {
    let body = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes);
    format!(
        "kt={body}{:08x}",
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body.as_bytes())
    )
}

#[test]
fn a_later_release_s_sections_are_skipped_or_refused() {
    let with = |rest: &[u8]| Link::decode(&sealed(&[&[1, 0, 2, 8, 8], rest].concat()));
    let plain = Ok(Link::new(Board::new(8, 8).unwrap()));
    assert_eq!(with(&[]), plain);
    assert_eq!(with(&[101, 2, 0xff, 0xff]), plain);
    assert_eq!(with(&[100, 2, 0xff, 0xff]), Err(Error::NewerLink));
    assert_eq!(with(&[&[12, 12][..], b"r2-8-8-0-0-0"].concat()), Err(Error::NewerLink));
    assert_eq!(Link::decode(&sealed(&[2, 0, 2, 8, 8])), Err(Error::NewerLink));
    assert_eq!(with(&[101, 3, 0]), Err(Error::DamagedLink));
}

fn link() -> impl Strategy<Value = Link> {
    let settings = (
        any::<Option<bool>>(),
        any::<Option<String>>(),
        prop::option::of(0..1u64 << 53),
        any::<bool>(),
    );
    (board(12, 0.6), prop::collection::vec(any::<u32>(), 0..40), 0..4, settings).prop_map(
        |(board, choices, kind, (closed, mode, seed, is_zoomed))| {
            let first = board.squares().last().unwrap();
            let walk = choices.iter().scan(first, |square, choice| {
                *square = board
                    .moves_from(*square)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .cycle()
                    .nth(*choice as usize % 8)?;
                Some(board.cell(*square))
            });
            let on_board = choices.iter().map(|cell| cell % board.area().size() as u32);
            let path =
                [None, Some(walk.collect()), Some(on_board.collect()), Some(choices.clone())]
                    [kind as usize]
                    .clone();
            let view = is_zoomed.then_some(View { centre: Square::new(3, 4), span: 5 });
            let settings = Settings {
                closed,
                mode,
                seed,
                view,
                names: closed.map(|_| Naming::Numbers),
                ..Settings::default()
            };
            Link {
                path,
                start: seed.map(|_| first),
                end: closed.map(|_| first),
                settings,
                ..Link::new(board)
            }
        },
    )
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn links_round_trip(link in link()) {
        let text = link.clone().encode().unwrap();
        prop_assert!(text.ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert_eq!(Link::decode(&format!("https://example.org/a/#{text}")), Ok(link));
    }

    #[test]
    fn bytes_with_a_good_checksum_are_read_or_refused(link in link(), place: usize, byte: u8) {
        let text = link.encode().unwrap();
        let mut bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(&text[3..text.len() - 8]).unwrap();
        let place = place % bytes.len();
        bytes[place] = byte;
        if let Ok(read) = Link::decode(&sealed(&bytes)) {
            prop_assert_eq!(Link::decode(&read.clone().encode().unwrap()), Ok(read));
        }
    }

    #[test]
    fn typed_text_is_read_or_refused_with_a_message(text in "((size|start|holes|leaper|view|closed|é)=?[0-9a-z×,%()é]{0,12}&?){0,4}") {
        if let Err(error) = Link::decode(&text) {
            prop_assert!(error.to_string().ends_with('.'));
        }
    }
}
