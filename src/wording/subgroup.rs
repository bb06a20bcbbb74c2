//! Subgroup laws and ties through figures, each with its test.

use super::names::Names;
use crate::algebra::count::Count;
use crate::base::text::{grouped, listed};
use crate::model::PlaceId;
use crate::twisty::{Aspect, Figure, OrbitId, Test};

/// A longer list of figures is of no use to a person, who gets the forcing pieces instead.
const FIGURES_WIDTH: usize = 1000;
/// Matches, or forcing pieces, that a sentence spells out.
const MOST_SHOWN: usize = 16;

/// The numbers of a subgroup law.
pub struct Share<'a> {
    pub reached: &'a Count,
    /// By the other laws.
    pub allowed: Count,
    pub order: &'a Count,
}

pub fn subgroup(
    names: Names,
    subject: &Aspect,
    given: &[Aspect],
    share: &Share,
    test: &Test,
) -> String {
    let (own, partners) = (aspect(names, subject), aspects(names, given));
    let part = format!("{} of the {}", share.reached.brief(), share.allowed.brief());
    let order = format!("the group on them has order {}", share.order.brief());
    let name = test
        .name
        .as_ref()
        .map(|name| format!(", and form the group {name}"));
    let (claim, forced) = match (given, subject, share.reached.is_one()) {
        ([], Aspect::Places(_), _) => (
            format!(
                "{own} reach only {part} arrangements that the other laws allow{}",
                name.unwrap_or_default()
            ),
            "The places",
        ),
        ([], ..) if !test.are_places_given => (
            format!("{own} reach only {part} states that the other laws allow"),
            "The places",
        ),
        ([], _, true) => return format!("the places of {own} dictate their twists ({order})"),
        ([], _, false) => (
            format!(
                "in any one arrangement, {own} reach only {part} patterns of twists that the other \
                 laws allow ({order})"
            ),
            "There the twists",
        ),
        (_, _, true) => return format!("the state of {partners} dictates {own} ({order})"),
        (_, _, false) => (
            format!(
                "given the state of {partners}, only {part} states that the other laws allow are \
                 left to {own} ({order})"
            ),
            "Then the states",
        ),
    };
    let (figures, is_whole) = kept_figures(names, &test.figures);
    match &test.forcing[..] {
        forcing if is_whole || forcing.is_empty() => format!("{claim}{figures}"),
        [only] => format!(
            "{claim}{figures}. {} of the piece from {} forces those of all the others",
            forced.trim_end_matches('s'),
            names.place(*only)
        ),
        forcing => format!(
            "{claim}{figures}. {forced} of the pieces from {} force those of all the others",
            listed(forcing.iter().map(|&place| names.place(place)), MOST_SHOWN)
        ),
    }
}

pub fn aspects(names: Names, aspects: &[Aspect]) -> String {
    listed(aspects.iter().map(|each| aspect(names, each)), 4)
}

fn aspect(names: Names, aspect: &Aspect) -> String {
    match aspect {
        Aspect::State(pieces) | Aspect::Places(pieces) => names.pieces_or_groups(*pieces),
        Aspect::Value(pieces, value) => names.value(*pieces, value).to_string(),
    }
}

/// A further sentence, and whether it lists every figure.
fn kept_figures(names: Names, figures: &[Figure]) -> (String, bool) {
    let Some(first) = figures.first() else {
        return (String::new(), false);
    };
    let (count, noun) = (grouped(figures.len()), figure_noun(first));
    let list = |prefix| {
        listed(
            figures.iter().map(|each| spelled(names, each, prefix)),
            figures.len(),
        )
    };
    let test = format!(". The pieces from each of these {count} {noun}s must lie on one of them");
    // Foreign files call their places after the kind, which need not be said every time.
    let prefix = format!("{}_", names.puzzle.kind_of(first[0][0]).name);
    let mut places = figures.iter().flatten().flatten();
    let shares_prefix = places.all(|&place| names.place(place).starts_with(&prefix));
    let (prefix, aside) = match shares_prefix {
        true => (&prefix[..], format!(" (with {prefix} left off)")),
        false => ("", String::new()),
    };
    match list(prefix) {
        list if list.chars().count() <= FIGURES_WIDTH => (format!("{test}{aside}: {list}"), true),
        _ => {
            let example = figure(names, first);
            let text = format!(
                ". They are the arrangements that permute {count} {noun}s such as {example}, \
                 which the law's data lists"
            );
            (text, false)
        }
    }
}

fn figure_noun(figure: &Figure) -> &'static str {
    match &figure[..] {
        [only] if only.len() == 1 => "place",
        [_] => "set",
        _ if figure[0].len() == 2 => "pairing",
        _ => "grouping",
    }
}

/// Such as "{A B | C D}".
pub fn figure(names: Names, figure: &Figure) -> String {
    spelled(names, figure, "")
}

fn spelled(names: Names, figure: &Figure, prefix: &str) -> String {
    let name = |&place: &PlaceId| &names.place(place)[prefix.len()..];
    let cell = |cell: &Vec<PlaceId>| cell.iter().map(name).collect::<Vec<_>>().join(" ");
    match &figure[..] {
        [only] if only.len() == 1 => cell(only),
        _ => format!(
            "{{{}}}",
            figure.iter().map(cell).collect::<Vec<_>>().join(" | ")
        ),
    }
}

pub fn matched(
    names: Names,
    leader: OrbitId,
    follower: OrbitId,
    matches: &[(Figure, Figure)],
) -> String {
    let (leader, follower) = (names.pieces(&[leader]), names.pieces(&[follower]));
    let claim = match (figure_noun(&matches[0].0), figure_noun(&matches[0].1)) {
        ("pairing", "pairing") => format!("{leader} are paired up in step with {follower}"),
        (own, theirs) => {
            format!("the {own}s of {leader} move in step with the {theirs}s of {follower}")
        }
    };
    let each = |(own, theirs): &(Figure, Figure)| {
        format!("{} with {}", figure(names, own), figure(names, theirs))
    };
    format!(
        "{claim}. The pieces from each of these matches must lie on one match, both sides on the \
         same: {}",
        listed(matches.iter().map(each), MOST_SHOWN)
    )
}
