//! Numbers and bits as bytes.

use crate::error::{Error, Result};

/// Each number in groups of seven bits, lowest first; a set top bit means that more follow.
pub fn pack_numbers(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mut number in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}

/// Each digit in `width` bits, at most 8, lowest bit first.
pub fn pack_bits(digits: impl IntoIterator<Item = usize>, width: usize) -> Vec<u8> {
    let (mut bytes, mut pending, mut pending_bits) = (Vec::new(), 0, 0);
    for digit in digits {
        pending |= digit << pending_bits;
        pending_bits += width;
        if pending_bits >= 8 {
            bytes.push(pending as u8);
            (pending, pending_bits) = (pending >> 8, pending_bits - 8);
        }
    }
    bytes.extend((pending_bits > 0).then_some(pending as u8));
    bytes
}

/// Reads from the front. Running short means that the link is damaged.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or(Error::DamagedLink)
    }

    pub fn number(&mut self) -> Result<u32> {
        let mut number = 0u64;
        for shift in (0..32).step_by(7) {
            let byte = self.take(1)?[0];
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().map_err(|_| Error::DamagedLink);
            }
        }
        Err(Error::DamagedLink)
    }

    pub fn remaining_numbers(&mut self) -> Result<Vec<u32>> {
        std::iter::from_fn(|| (!self.0.is_empty()).then(|| self.number())).collect()
    }

    pub fn remaining_text(&mut self) -> Result<&'a str> {
        str::from_utf8(std::mem::take(&mut self.0)).map_err(|_| Error::DamagedLink)
    }

    /// The inverse of [`pack_bits`].
    pub fn bits(
        &mut self,
        count: usize,
        width: usize,
    ) -> Result<impl Iterator<Item = usize> + use<'a>> {
        let bytes = self.take(count.saturating_mul(width).div_ceil(8))?;
        let bit = |index: usize| usize::from(bytes[index / 8] >> (index % 8) & 1);
        Ok((0..count)
            .map(move |digit| (0..width).map(|place| bit(digit * width + place) << place).sum()))
    }
}
