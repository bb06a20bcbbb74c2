//! Cubes in four dimensions, as loose stickers.

/// The cell of a piece, and the axis that the sticker faces along.
type Sticker = ([usize; 4], usize);

/// A GAP file. The middle layers stay still.
pub fn stickers(size: usize) -> String {
    let cells = (0..size.pow(4)).map(|at| [0, 1, 2, 3].map(|axis| at / size.pow(axis) % size));
    let stickers: Vec<Sticker> = cells
        .flat_map(|cell| (0..4).map(move |axis| (cell, axis)))
        .filter(|&(cell, axis)| cell[axis] == 0 || cell[axis] == size - 1)
        .collect();
    let mut moves = Vec::new();
    for (axis, from, to) in
        (0..4).flat_map(|axis| [1, 2].map(|at| (axis, axis + at, axis + at + 1)))
    {
        for layer in (0..size).filter(|layer| 2 * layer + 1 != size) {
            let image = |&sticker: &Sticker| {
                let image = match sticker.0[axis] == layer {
                    true => turned(sticker, from % 4, to % 4, size),
                    false => sticker,
                };
                1 + stickers
                    .iter()
                    .position(|&each| each == image)
                    .expect("a sticker")
            };
            moves.push(format!(
                "PermList({:?})",
                stickers.iter().map(image).collect::<Vec<_>>()
            ));
        }
    }
    format!("g := Group({});\n", moves.join(",\n"))
}

/// By the quarter turn that takes one axis to another.
fn turned((cell, facing): Sticker, from: usize, to: usize, size: usize) -> Sticker {
    let mut image = cell;
    (image[to], image[from]) = (cell[from], size - 1 - cell[to]);
    match facing {
        _ if facing == from => (image, to),
        _ if facing == to => (image, from),
        _ => (image, facing),
    }
}
