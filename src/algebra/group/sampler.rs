//! Well-mixed elements of a group, by product replacement (Celler and others, 1995).
//!
//! The pool is small however many generators there are: a generator is stirred in at every step.
//! Products of many small generators can fall into a subgroup, so from time to time all of them are
//! stirred in again.

use crate::base::random::Random;

const POOL: usize = 5;
const DRAWS_BETWEEN_STIRS: usize = 12;
/// This many are stirred in often enough one at a time.
const FEW_GENERATORS: usize = 24;

pub struct Sampler<'a, T, Product> {
    generators: Vec<&'a T>,
    pool: Vec<T>,
    product: Product,
    random: Random,
    draws: usize,
}

impl<'a, T: Clone, Product: Fn(&T, &T) -> T> Sampler<'a, T, Product> {
    /// There must be at least one generator.
    pub fn new(generators: impl IntoIterator<Item = &'a T>, seed: u64, product: Product) -> Self {
        let (mut generators, mut random): (Vec<&T>, _) =
            (generators.into_iter().collect(), Random::new(seed));
        random.shuffle(&mut generators);
        let pool = generators
            .iter()
            .cycle()
            .take(POOL)
            .map(|&generator| generator.clone())
            .collect();
        let mut sampler = Self {
            generators,
            pool,
            product,
            random,
            draws: 0,
        };
        sampler.stir_in_from(POOL);
        for _ in 0..2 * POOL {
            sampler.draw();
        }
        sampler
    }

    fn stir_in_from(&mut self, first: usize) {
        for generator in self.generators.iter().skip(first) {
            let at = self.random.below(POOL);
            self.pool[at] = (self.product)(&self.pool[at], generator);
        }
    }

    pub fn draw(&mut self) -> &T {
        self.draws += 1;
        if self.draws.is_multiple_of(DRAWS_BETWEEN_STIRS) && self.generators.len() > FEW_GENERATORS
        {
            self.stir_in_from(0);
        }
        let at = self.random.below(POOL);
        let other = (at + 1 + self.random.below(POOL - 1)) % POOL;
        let mixed = (self.product)(&self.pool[at], &self.pool[other]);
        self.pool[at] = match self.random.below(4) {
            0 => mixed,
            _ => (self.product)(
                &mixed,
                self.generators[self.random.below(self.generators.len())],
            ),
        };
        &self.pool[at]
    }
}
