//! Spells many motions of one puzzle as the cycles of a `state` statement.

use std::cell::OnceCell;
use std::fmt::Write;

use super::speller::{Writer, twist_suffix};
use crate::base::diagnostic::Diagnostics;
use crate::formats::writing::Losses;
use crate::model::{Motion, Puzzle, Slot};

pub struct CycleSpeller<'a> {
    writer: Writer<'a>,
    /// By place, the spellings of its first few slots.
    slots: Vec<[OnceCell<String>; 4]>,
}

impl<'a> CycleSpeller<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut losses = Losses {
            format: "",
            diagnostics: &mut Diagnostics::default(),
        };
        Self {
            writer: Writer::new(puzzle, &mut losses),
            slots: vec![Default::default(); puzzle.places().len()],
        }
    }

    pub fn spell(&self, motion: &Motion) -> String {
        let mut text = String::with_capacity(6 * motion.steps().len());
        for cycle in motion.cycles() {
            let mut index = 0;
            for (at, step) in cycle.0.iter().enumerate() {
                text += if at > 0 {
                    " "
                } else if text.is_empty() {
                    "("
                } else {
                    " ("
                };
                let spell = || {
                    self.writer.slot(Slot {
                        place: step.from,
                        index,
                    })
                };
                match self.slots[step.from.index()].get(index as usize) {
                    Some(known) => text += known.get_or_init(spell),
                    None => text += &spell(),
                }
                index = (index + step.twist) % step.fold;
            }
            // Writing to a string cannot fail.
            _ = write!(text, "){}", twist_suffix(index, cycle.fold()));
        }
        if text.is_empty() {
            "()".to_owned()
        } else {
            text
        }
    }
}
