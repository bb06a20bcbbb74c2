//! Why a state breaks a law: what was found, what is needed, and a change that mends it.

use crate::analysis::law::{Equation, LawId, Rule};
use crate::analysis::measure::Quantity;
use crate::analysis::{Analysis, Evidence, Fault};
use crate::model::{Cycle, Motion, Slot, Step};
use crate::words::{counted, listed};

/// Pieces that a repair names before it counts the rest.
const MOST_NAMED: usize = 24;

/// How a state breaks one law.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Reason {
    /// What the state has, such as "a sum of 1 mod 3".
    pub found: String,
    /// What the law needs, such as "0 mod 3".
    pub needed: String,
    /// A change that mends this law. It has been applied and the result judged.
    pub repair: Option<String>,
    /// Indices of the laws that are broken once the repair is made.
    pub remaining: Vec<LawId>,
}

impl Reason {
    /// What was found and how to mend it, in sentences.
    pub fn finding(&self) -> String {
        let mut text = format!("Found {}; needs {}.", self.found, self.needed);
        if let Some(repair) = &self.repair {
            text += &format!(" To mend it, {repair}");
            let laws = listed(self.remaining.iter().map(|law| law + 1), 6);
            text += &match self.remaining.len() {
                0 => ".".to_owned(),
                1 => format!("; that leaves law {laws} broken."),
                _ => format!("; that leaves laws {laws} broken."),
            };
        }
        text
    }
}

impl Analysis<'_> {
    pub fn reason(&self, Fault { breach, repair }: &Fault) -> Reason {
        let name = |place| &self.puzzle.place(place).name;
        let (found, needed) = match (breach.evidence, &self.laws[breach.law].rule) {
            (Evidence::Stray { place, piece }, _) => (
                format!("the piece from {} at {}", name(piece), name(place)),
                "a piece from the same orbit".to_owned(),
            ),
            (Evidence::Turned { place, others: 0 }, _) => {
                (format!("the piece at {} turned", name(place)), "an orientation that it can take".to_owned())
            }
            (Evidence::Turned { place, others }, _) => (
                format!("the piece at {} and {} turned", name(place), counted(others, "other")),
                "orientations that they can take".to_owned(),
            ),
            (Evidence::Value { found, modulus }, Rule::Equation(equation)) => {
                self.wrong_value(equation, found, modulus)
            }
            (Evidence::Jointly, _) => (
                "that the laws named here cannot all hold, however hidden twists and look-alikes are read"
                    .to_owned(),
                "all of them to hold".to_owned(),
            ),
            (_, Rule::Grouped(_) | Rule::Blocks { .. }) => {
                ("a group broken up".to_owned(), "every group whole".to_owned())
            }
            (_, Rule::Locked(_)) => ("the two out of step".to_owned(), "them in step".to_owned()),
            _ => ("a pattern outside the group".to_owned(), "one that the moves reach".to_owned()),
        };
        let remaining = repair.as_ref().map(|repair| repair.remaining.clone()).unwrap_or_default();
        Reason {
            found,
            needed,
            repair: repair.as_ref().map(|repair| self.instructions(&repair.change)),
            remaining,
        }
    }

    fn wrong_value(&self, equation: &Equation, found: u32, modulus: u32) -> (String, String) {
        let subject = equation.terms[0].0;
        let orbit = &self.orbits.list[self.measured_orbit(subject)];
        let quantity = |id: usize| self.structure.measures[id].quantity;
        let are_parities = equation.terms.iter().all(|&(id, _)| quantity(id) == Quantity::Parity);
        let phrases = self.phrase_count(equation);
        match equation.terms.len() {
            1 if self.is_plain_sum(subject) => {
                let modulus = modulus * orbit.stride();
                (format!("a sum of {} mod {modulus}", found * orbit.stride()), format!("0 mod {modulus}"))
            }
            _ if are_parities && phrases == 1 => ("an odd permutation".to_owned(), "an even one".to_owned()),
            _ if modulus == 2 && phrases == 2 => ("one even and one odd".to_owned(), "both alike".to_owned()),
            _ => (format!("a total of {found} mod {modulus}"), format!("0 mod {modulus}")),
        }
    }

    /// Such as "flip the pieces at UF and UB", or "swap the pieces at A and B".
    fn instructions(&self, change: &Motion) -> String {
        let (mut twists, journeys): (Vec<Cycle>, Vec<Cycle>) =
            change.cycles().into_iter().partition(|cycle| cycle.0.len() == 1);
        let amount = |cycle: &Cycle| (cycle.fold(), cycle.net_twist());
        twists.sort_by_key(amount);
        let twists = twists.chunk_by(|a, b| amount(a) == amount(b)).map(|alike| {
            let places = alike.iter().map(|cycle| &self.puzzle.place(cycle.0[0].from).name);
            let pieces = format!(
                "the piece{} at {}",
                if alike.len() == 1 { "" } else { "s" },
                listed(places, MOST_NAMED)
            );
            twisting(&pieces, alike[0].0[0])
        });
        let mut parts: Vec<String> =
            journeys.iter().take(MOST_NAMED).map(|cycle| self.journey(cycle)).collect();
        parts.extend(
            (journeys.len() > MOST_NAMED).then(|| {
                format!("make {} of that sort", counted(journeys.len() - MOST_NAMED, "more exchange"))
            }),
        );
        parts.extend(twists);
        parts.join(", and ")
    }

    fn journey(&self, cycle: &Cycle) -> String {
        let names = listed(cycle.places().map(|place| &self.puzzle.place(place).name), MOST_NAMED);
        let text = match cycle.0.len() {
            2 => format!("swap the pieces at {names}"),
            _ => format!("move each of the pieces at {names} on to the next of those places"),
        };
        if cycle.0.iter().all(|step| step.twist == 0) {
            return text;
        }
        let mut index = 0;
        let slots = cycle.0.iter().take(MOST_NAMED).map(|step| {
            let slot = Slot { place: step.from, index };
            index = (index + step.twist) % step.fold;
            format!("{}.{}", self.puzzle.place(slot.place).name, self.puzzle.slot_name(slot))
        });
        format!("{text}, so that the slots {} trade faces", listed(slots, MOST_NAMED))
    }
}

/// The shorter way round.
fn twisting(pieces: &str, Step { twist, fold, .. }: Step) -> String {
    let (steps, way) = if 2 * twist < fold { (twist, "clockwise") } else { (fold - twist, "anticlockwise") };
    match steps {
        _ if fold == 2 => format!("flip {pieces}"),
        1 => format!("twist {pieces} {way}"),
        _ => format!("twist {pieces} {steps} steps {way}"),
    }
}
