//! Numbers as bits, and bits as letters and digits, which no chat program takes for markup.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// So many bits are written as so many digits.
const BLOCK: (usize, u32) = (53, 9);

/// `value` in base 62.
pub(super) fn digits(value: u64, width: u32) -> impl Iterator<Item = char> {
    (0..width).rev().map(move |place| DIGITS[(value / 62_u64.pow(place) % 62) as usize].into())
}

#[derive(Default)]
pub(super) struct Writer(pub Vec<bool>);

impl Writer {
    pub fn put(&mut self, value: u64, width: u32) {
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    pub fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    /// An exponential Golomb code, which is shortest for values below 2 to the power of `order`.
    pub fn number(&mut self, value: u64, order: u32) {
        let shifted = u128::from(value) + (1 << order);
        self.put(0, shifted.ilog2() - order);
        self.flag(true);
        self.put(shifted as u64, shifted.ilog2());
    }

    /// Writes which of `count` things was chosen, in a truncated binary code.
    pub fn choice(&mut self, index: usize, count: usize) {
        let (width, short) = short_codes(count);
        match index as u64 {
            index if index < short => self.put(index, width),
            index => self.put(index + short, width + 1),
        }
    }

    /// A last 1 marks the end, and zeros fill its block.
    pub fn into_digits(mut self) -> String {
        self.flag(true);
        self.0.resize(self.0.len().next_multiple_of(BLOCK.0), false);
        self.0.chunks(BLOCK.0).flat_map(|block| digits(value_of(block), BLOCK.1)).collect()
    }

    /// The inverse of [`Self::into_digits`].
    pub fn from_digits(text: &str) -> Option<Self> {
        let mut bits = Self::default();
        for block in text.as_bytes().chunks(BLOCK.1 as usize) {
            let value = block.iter().try_fold(0, |value, character| {
                Some(62 * value + DIGITS.iter().position(|digit| digit == character)? as u64)
            })?;
            if block.len() != BLOCK.1 as usize || value >> BLOCK.0 != 0 {
                return None;
            }
            bits.put(value, BLOCK.0 as u32);
        }
        bits.0.truncate(bits.0.iter().rposition(|&bit| bit)?);
        Some(bits)
    }
}

/// The width of the shorter codes for a choice among `count`, and how many of them there are.
fn short_codes(count: usize) -> (u32, u64) {
    (count.ilog2(), (2 << count.ilog2()) - count as u64)
}

fn value_of(bits: &[bool]) -> u64 {
    bits.iter().fold(0, |value, &bit| value << 1 | u64::from(bit))
}

/// Each method gives none if the bits run out.
pub(super) struct Reader<'a>(pub &'a [bool]);

impl Reader<'_> {
    pub fn bits(&mut self, count: usize) -> Option<&[bool]> {
        self.0.split_off(..count)
    }

    pub fn take(&mut self, width: u32) -> Option<u64> {
        self.bits(width as usize).map(value_of)
    }

    pub fn flag(&mut self) -> Option<bool> {
        Some(self.take(1)? == 1)
    }

    pub fn number<T: TryFrom<u128>>(&mut self, order: u32) -> Option<T> {
        let zeros = self.0.iter().take(65 - order as usize).position(|&bit| bit)? as u32;
        self.take(zeros + 1)?;
        let shifted = 1 << (zeros + order) | u128::from(self.take(zeros + order)?);
        (shifted - (1 << order)).try_into().ok()
    }

    pub fn choice(&mut self, count: usize) -> Option<usize> {
        let (width, short) = short_codes(count);
        let first = self.take(width)?;
        Some(if first < short { first } else { 2 * first + self.take(1)? - short } as usize)
    }
}
