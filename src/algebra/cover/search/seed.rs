//! A partial solution from which a search starts.

#[derive(Clone, Debug)]
pub struct Seed {
    pub classes: Vec<u32>,
    /// Each rules out the classes of a kind, up to this class. That keeps the copies of a kind from
    /// being chosen in every order.
    pub floors: Vec<u32>,
    /// How many seeds with equally many solutions this one stands for.
    pub times: u64,
}

impl Seed {
    pub fn root() -> Self {
        Self {
            classes: Vec::new(),
            floors: Vec::new(),
            times: 1,
        }
    }

    pub fn with(&self, class: u32, times: u64) -> Self {
        Self {
            classes: [&self.classes[..], &[class]].concat(),
            floors: self.floors.clone(),
            times: self.times * times,
        }
    }
}
