//! A copied link's key and checksum. These stay the same in every version.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::error::{Error, Result};

const KEY: &str = "kt=";
const CHECKSUM_LENGTH: usize = 8;

pub fn seal(bytes: &[u8]) -> String {
    let body = URL_SAFE_NO_PAD.encode(bytes);
    format!("{KEY}{body}{}", checksum(&body))
}

/// The bytes of a copied link; `None` if the fragment never was one.
pub fn open(fragment: &str) -> Result<Option<Vec<u8>>> {
    if let Some(sealed) = fragment.strip_prefix(KEY) {
        let body = verified(sealed).ok_or(Error::DamagedLink)?;
        return URL_SAFE_NO_PAD.decode(body).map(Some).map_err(|_| Error::DamagedLink);
    }
    // If the damage is in the key, what follows it still has a good checksum.
    let mut tails =
        fragment.char_indices().take(KEY.len() + 2).filter_map(|(index, _)| fragment.get(index..));
    if may_begin(fragment) || tails.any(|tail| verified(tail).is_some()) {
        return Err(Error::DamagedLink);
    }
    Ok(None)
}

/// Whether a copied link could start with this text, which is not empty.
pub fn may_begin(text: &str) -> bool {
    !text.is_empty() && (text.starts_with(KEY) || KEY.starts_with(text))
}

fn verified(sealed: &str) -> Option<&str> {
    let (body, sum) = sealed.split_at_checked(sealed.len().checked_sub(CHECKSUM_LENGTH)?)?;
    (!body.is_empty() && checksum(body) == sum).then_some(body)
}

fn checksum(body: &str) -> String {
    format!("{:08x}", Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(body.as_bytes()))
}
