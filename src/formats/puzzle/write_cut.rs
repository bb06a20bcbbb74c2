//! Writes what a `cut` makes in plain statements, and the polygons of any face.

use super::syntax::{spell_name, spell_string, spell_turn};
use crate::formats::writing::{row, wrapped};
use crate::geometry::{Action, Turn};
use crate::model::{Face, Role, to_net_precision};

/// The slices and blocks, each as an alg. Other spellings of a name are left out.
pub fn products(turns: &[Turn]) -> String {
    let mut text = String::new();
    for Turn { name, action } in turns {
        if let Action::Product {
            factors,
            is_variant: false,
            ..
        } = action
        {
            let keyword = match action.role() {
                Role::Alias => "alias",
                _ => "notation",
            };
            let spelled = |(name, power): &(String, i64)| spell_turn(name, *power, |_| false);
            let alg = spell_string(&row(factors.iter().map(spelled), " "));
            text += &format!("{keyword} {} = {alg}\n", spell_name(name));
        }
    }
    text
}

/// What follows the stickers in a `face` statement.
pub fn polygons(face: &Face) -> String {
    if face.polygons.is_empty() {
        return String::new();
    }
    let polygons = face.polygons.iter().map(|polygon| {
        let points = polygon.iter().map(|point| point.map(to_net_precision));
        let points = points.map(|[x, y]| format!("({x}, {y})"));
        format!("[{}]", row(points, " "))
    });
    format!("{} }}\n", wrapped("  polygons {", polygons, " ").trim_end())
}
