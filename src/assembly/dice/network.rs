//! Cubes and the runs through them, with the geometry left out.

use super::table::Table;

pub struct Crossing {
    /// Along x, y and z. A symmetry can make two of them the same run.
    pub runs: [u32; 3],
    pub table: u32,
}

pub struct Network {
    /// In the order of visiting.
    pub cubes: Vec<Crossing>,
    pub tables: Vec<Table>,
    /// The runs along each axis.
    pub along: [Vec<u32>; 3],
    /// For each run, a bit for each axis along which it lies.
    axes: Vec<u8>,
    cubes_of: Vec<Vec<u32>>,
}

impl Network {
    pub fn new(cubes: Vec<Crossing>, tables: Vec<Table>, runs: usize) -> Self {
        let (mut axes, mut cubes_of) = (vec![0u8; runs], vec![Vec::new(); runs]);
        for (number, cube) in (0..).zip(&cubes) {
            for (axis, &run) in cube.runs.iter().enumerate() {
                axes[run as usize] |= 1 << axis;
                cubes_of[run as usize].push(number);
            }
        }
        let along = [0, 1, 2].map(|axis| {
            let lies_along = |&run: &u32| axes[run as usize] >> axis & 1 == 1;
            (0..runs as u32).filter(lies_along).collect()
        });
        Self {
            cubes,
            tables,
            along,
            axes,
            cubes_of,
        }
    }

    pub fn runs(&self) -> usize {
        self.axes.len()
    }

    pub fn axes_of(&self, run: u32) -> impl Iterator<Item = usize> + use<> {
        let axes = self.axes[run as usize];
        (0..3).filter(move |axis| axes >> axis & 1 == 1)
    }

    pub fn cubes_of(&self, run: u32) -> &[u32] {
        &self.cubes_of[run as usize]
    }
}
