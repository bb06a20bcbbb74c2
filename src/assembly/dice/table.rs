//! What one cube allows the three runs through it.

/// A set of pairs, as bits.
pub type Pairs = u16;

/// One way to give pairs to the runs along x, y and z.
pub struct Row {
    /// A set of one pair for each run, as [`packed`] makes it.
    pub pairs: u64,
    /// A bit for each way round that the three pairs may then lie.
    pub signs: u8,
}

/// Over F2, with bit `i` for the sign of the run along axis `i` and bit `3 + i` for whether that
/// run takes the greater of two pairs that are open to it.
#[derive(Clone, Copy)]
pub struct Equation {
    pub terms: u8,
    pub is_odd: bool,
}

pub struct Table(pub Vec<Row>);

#[inline]
pub fn packed([x, y, z]: [Pairs; 3]) -> u64 {
    u64::from(x) | u64::from(y) << 16 | u64::from(z) << 32
}

#[inline]
pub fn unpacked(pairs: u64) -> [Pairs; 3] {
    [0, 16, 32].map(|shift| (pairs >> shift) as Pairs)
}

impl Table {
    /// Those of the `open` pairs that some row uses.
    #[inline]
    pub fn supported(&self, open: u64) -> u64 {
        let rows = self.0.iter().map(|row| row.pairs);
        rows.fold(0, |all, row| all | if row & !open == 0 { row } else { 0 })
    }

    /// Equations whose solutions are what the cube allows within the `open` pairs, if there are
    /// such.
    pub fn equations(&self, open: u64) -> Option<Vec<Equation>> {
        let sets = unpacked(open);
        sets.iter().all(|set| set.count_ones() <= 2).then_some(())?;
        let mut allowed = Vec::new();
        for row in self.0.iter().filter(|row| row.pairs & !open == 0) {
            let own = unpacked(row.pairs);
            let is_greater = |axis: usize| sets[axis] & (own[axis] - 1) != 0;
            let choices: u8 = (0..3)
                .map(|axis| u8::from(is_greater(axis)) << (3 + axis))
                .sum();
            let signs = (0..8).filter(|signs| row.signs >> signs & 1 == 1);
            allowed.extend(signs.map(|signs| signs | choices));
        }
        let choices = (0..3).filter(|&axis| sets[axis].count_ones() == 2);
        as_equations(&allowed, choices.fold(0b111, |all, axis| all | 8 << axis))
    }
}

/// Describes a set of vectors on the bits of `unknowns` by equations, if it is affine.
fn as_equations(allowed: &[u8], unknowns: u8) -> Option<Vec<Equation>> {
    let is_odd = |vector: u8, terms: u8| (vector & terms).count_ones() % 2 == 1;
    let (&first, mut equations) = (allowed.first()?, Vec::new());
    for last in (0..6).map(|at| 1u8 << at) {
        let holds = |&terms: &u8| {
            terms & !unknowns == 0 && allowed.iter().all(|&vector| !is_odd(vector ^ first, terms))
        };
        equations.extend((last..2 * last).find(holds).map(|terms| Equation {
            terms,
            is_odd: is_odd(first, terms),
        }));
    }
    let free = unknowns.count_ones() as usize - equations.len();
    (allowed.len() == 1 << free).then_some(equations)
}
