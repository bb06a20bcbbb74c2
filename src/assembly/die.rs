//! Recognises a standard die in what an assembly shows.

use super::findings::Die;
use crate::model::assembly::{Assembly, CubeSymmetry, Hand, Label, Side};

/// The spots of 1 to 6 on a 3x3 grid, a row to each octal digit, both ways round where there are
/// two.
const PATTERNS: [[u32; 2]; 6] = [
    [0o020; 2],
    [0o401, 0o104],
    [0o421, 0o124],
    [0o505; 2],
    [0o525; 2],
    [0o555, 0o707],
];

/// The whole outside of a 3x3x3 cube must be given: spots of one label on blank, opposite sides
/// adding up to 7.
pub fn shown_die(assembly: &Assembly) -> Option<Die> {
    let (region, mut spots, mut label) = (&assembly.region, [0; 6], None);
    assembly.optional.is_empty().then_some(())?;
    region.as_box().filter(|&lengths| lengths == [3; 3])?;
    for face in region.outer_faces() {
        let shown = assembly.shown(face)?;
        if shown != Label::BLANK {
            (*label.get_or_insert(shown) == shown).then_some(())?;
            let along =
                |turn: usize| (face.cell - region.cells()[0]).0[(face.side.axis() + turn) % 3];
            spots[face.side.index()] |= 1 << (3 * along(1) + along(2));
        }
    }
    let side_of = |number: usize| {
        Side::ALL
            .into_iter()
            .find(|side| PATTERNS[number - 1].contains(&spots[side.index()]))
    };
    let low = [side_of(1)?, side_of(2)?, side_of(3)?];
    ([side_of(6)?, side_of(5)?, side_of(4)?] == low.map(Side::opposite)).then_some(())?;
    Some(Die {
        hand: if CubeSymmetry(low).is_rotation() {
            Hand::Right
        } else {
            Hand::Left
        },
        label: label?,
    })
}
