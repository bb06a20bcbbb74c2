//! A hash table from keys to counts, both a fixed number of words wide, stored without a pointer
//! each.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use num_bigint::BigUint;

pub struct States {
    key_words: usize,
    count_words: usize,
    /// Each key, followed by its count with the low word first.
    records: Vec<u64>,
    /// The number of each record.
    index: HashTable<u32>,
}

/// Neighbouring states differ in few bits, so each word is mixed by a full-width multiplication.
pub fn hash(key: &[u64]) -> u64 {
    let fold = |value: u64| {
        let product = u128::from(value) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    fold(key.iter().fold(1, |hash, &word| fold(hash ^ word)))
}

impl States {
    pub fn new(key_words: usize, count_words: usize) -> Self {
        Self {
            key_words,
            count_words,
            records: Vec::new(),
            index: HashTable::new(),
        }
    }

    /// Gives every count one more word.
    pub fn widen(&mut self) {
        let records = self.records.chunks_exact(self.key_words + self.count_words);
        self.records = records
            .flat_map(|record| record.iter().copied().chain([0]))
            .collect();
        self.count_words += 1;
    }

    /// An allowance for one record, its share of the index, and room to grow.
    pub fn bytes_each(key_words: usize, count_words: usize) -> usize {
        12 * (key_words + count_words) + 16
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    /// Each key and its count, in the order of insertion.
    pub fn iter(&self) -> impl Iterator<Item = (&[u64], &[u64])> {
        self.records
            .chunks_exact(self.key_words + self.count_words)
            .map(|record| record.split_at(self.key_words))
    }

    /// The sum of the counts of the keys that `counts` picks out.
    pub fn total(&self, counts: impl Fn(&[u64]) -> bool) -> BigUint {
        let value = |words: &[u64]| {
            words
                .iter()
                .rfold(BigUint::ZERO, |high, &word| (high << 64) + word)
        };
        let picked = self.iter().filter(|(key, _)| counts(key));
        picked.map(|(_, count)| value(count)).sum()
    }

    pub fn contains(&self, key: &[u64]) -> bool {
        let stride = self.key_words + self.count_words;
        let is_key = |&record: &u32| {
            self.records[record as usize * stride..][..key.len()]
                .iter()
                .eq(key)
        };
        self.index.find(hash(key), is_key).is_some()
    }

    /// Adds `weight` times `count` to the count of `key`. The sum must fit. Returns whether the key
    /// is new.
    pub fn add(&mut self, key: &[u64], count: &[u64], weight: u32) -> bool {
        let stride = self.key_words + self.count_words;
        let next = self.index.len();
        let key_of = |&record: &u32| &self.records[record as usize * stride..][..key.len()];
        let record = match self.index.entry(
            hash(key),
            |record| key_of(record).iter().eq(key),
            |record| hash(key_of(record)),
        ) {
            Entry::Occupied(entry) => *entry.get() as usize,
            Entry::Vacant(entry) => {
                entry.insert(next as u32);
                self.records.extend_from_slice(key);
                self.records.resize((next + 1) * stride, 0);
                next
            }
        };
        let mut carry = 0u128;
        for (at, word) in self.records[record * stride..][self.key_words..stride]
            .iter_mut()
            .enumerate()
        {
            carry += u128::from(*word)
                + u128::from(count.get(at).copied().unwrap_or(0)) * u128::from(weight);
            (*word, carry) = (carry as u64, carry >> 64);
        }
        record == next
    }
}
