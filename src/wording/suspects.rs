//! The warning about a move that alone breaks a sum law.

use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::base::text::{grouped, quoted};
use crate::model::Puzzle;
use crate::twisty::{Orbits, Suspect};

pub fn suspect_warning(puzzle: &Puzzle, orbits: &Orbits, suspect: &Suspect) -> Diagnostic {
    let Suspect {
        effect, modulus, ..
    } = *suspect;
    let orbit = &orbits.list[suspect.orbit];
    let (culprit, kind) = (
        puzzle.move_at(effect.generator),
        &puzzle.kind(orbit.kind).name,
    );
    let which = match orbit.places.len() {
        all if all == puzzle.kind(orbit.kind).size => String::new(),
        _ => format!(
            " in the orbit of {}",
            quoted(&puzzle.place(orbit.places[0]).name)
        ),
    };
    let message = format!(
        "{} alone changes the orientation sum of the {} pieces{which}; the other {} moves keep it \
         mod {modulus}",
        quoted(&culprit.name),
        quoted(kind),
        grouped(orbit.effects.len() - 1),
    );
    let cycle = orbit
        .ambiguities
        .iter()
        .find(|each| each.generator == effect.generator && each.twist % modulus != 0);
    let own_site = culprit
        .sites
        .iter()
        .find(|(place, _)| cycle.is_some_and(|cycle| cycle.places.contains(place)));
    let kind_site = || {
        culprit
            .sites
            .iter()
            .find(|&&(place, _)| puzzle.place(place).kind == orbit.kind)
    };
    let span = own_site
        .or_else(kind_site)
        .map_or(culprit.span, |&(_, span)| span);
    let help = format!(
        "look for a slip in its twists; if the puzzle is really like this, {} in a .puzzle file \
         says so",
        quoted(&format!("expect not sum {kind} mod {modulus}")),
    );
    let warning = Diagnostic::warning("suspect-move", message).help(help);
    // A generator made up on the command line stands nowhere in the file.
    if span == Span::default() {
        return warning;
    }
    let twist = own_site
        .and(cycle)
        .map_or(effect.twist, |cycle| cycle.twist)
        % modulus;
    warning.at(
        span,
        format!("these twists add up to {twist} mod {modulus}, not 0"),
    )
}
