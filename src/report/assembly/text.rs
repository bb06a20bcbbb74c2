//! What was found out about assemblies, in words.

use num_traits::{One, Zero};

use super::{arrangement, grids};
use crate::algebra::integers::on_screen;
use crate::assembly::{
    Colouring, Finding, Findings, Method, Obstacle, ProvedCount, Skeletons, Solution,
};
use crate::base::text::{counted, grouped, listed, printable, quoted};
use crate::model::assembly::{Assemblies, Assembly, Touching};
use crate::report::style::Page;
use crate::wording::describe_die;

/// The items of a list that are named before the rest are counted.
const NAMED: usize = 12;

/// If `verbose`, with an arrangement of each assembly.
pub fn text(model: &Assemblies, findings: &Findings, verbose: bool) -> String {
    let mut page = Page::default();
    if !model.is_empty() {
        solids(&mut page, model);
    }
    for (assembly, finding) in model.assemblies.iter().zip(&findings.assemblies) {
        page.heading(&heading(assembly));
        if let Some(die) = finding.die {
            say(
                &mut page,
                &format!(
                    "It shows {}, and no other mark.",
                    describe_die(model, die.hand, Some(die.label))
                ),
            );
        }
        counts(&mut page, model, assembly, finding);
        if let Some(example) = finding.example.as_ref().filter(|_| verbose) {
            page.line("");
            draw(&mut page, arrangement::lines(model, assembly, example));
        }
    }
    page.finish()
}

pub fn solutions_text(model: &Assemblies, solutions: &[Solution]) -> String {
    let mut page = Page::default();
    for (assembly, solution) in model.assemblies.iter().zip(solutions) {
        page.heading(&heading(assembly));
        match solution {
            Solution::Found(found) => draw(&mut page, arrangement::lines(model, assembly, found)),
            Solution::Impossible(colouring) => {
                impossible(&mut page, model, assembly, colouring.as_ref())
            }
            Solution::Undecided(stopped) => say(&mut page, &format!("Undecided: {stopped}.")),
        }
    }
    page.finish()
}

fn say(page: &mut Page, text: &str) {
    page.paragraph("  ", text);
}

fn draw(page: &mut Page, lines: Vec<String>) {
    lines
        .into_iter()
        .for_each(|line| page.line(format!("  {line}")));
}

fn solids(page: &mut Page, model: &Assemblies) {
    let names = model.solids.iter().map(|solid| match solid.copies {
        1 => printable(&solid.name).into_owned(),
        copies => format!("{} ({} copies)", printable(&solid.name), grouped(copies)),
    });
    let pieces = counted(model.solids.iter().map(|solid| solid.copies).sum(), "piece");
    let colon = if model.solids.is_empty() { "" } else { ": " };
    page.paragraph(
        "",
        &format!(
            "{pieces}, {}{colon}{}",
            counted(model.volume() as usize, "cell"),
            listed(names, NAMED)
        ),
    );
    if model.assemblies.is_empty() {
        page.line("There is no `assembly` to build from them.");
    }
}

fn heading(assembly: &Assembly) -> String {
    let region = match assembly.region.as_box() {
        Some([x, y, z]) => format!("{x}x{y}x{z} box"),
        None => counted(assembly.region.size(), "cell"),
    };
    let rules = [
        Some(region),
        (assembly.touching == Touching::Equal).then(|| "touching faces equal".to_owned()),
        matches!(assembly.touching, Touching::Pairs(_)).then(|| "touching faces paired".to_owned()),
        assembly
            .show
            .as_ref()
            .map(|show| format!("outside {}given", if show.partly { "partly " } else { "" })),
        (!assembly.different.is_empty()).then(|| {
            format!(
                "{} of different faces",
                counted(assembly.different.len(), "set")
            )
        }),
        assembly.flat.then(|| "turning flat".to_owned()),
        (!assembly.puts.is_empty())
            .then(|| format!("{} put", counted(assembly.puts.len(), "piece"))),
    ];
    format!(
        "Assembly {}: {}",
        printable(&assembly.name),
        rules.into_iter().flatten().collect::<Vec<_>>().join(", ")
    )
}

fn counts(page: &mut Page, model: &Assemblies, assembly: &Assembly, finding: &Finding) {
    let ProvedCount {
        arrangements,
        method,
    } = match &finding.count {
        Ok(count) if count.arrangements.is_zero() => {
            return impossible(page, model, assembly, finding.colouring());
        }
        Ok(count) => count,
        Err(stopped) => {
            let lead = if finding.example.is_some() {
                "It can be built, but the count is undecided"
            } else {
                "Undecided"
            };
            return say(page, &format!("{lead}: {stopped}."));
        }
    };
    say(
        page,
        &format!(
            "{} arrangement{}",
            on_screen(arrangements),
            if arrangements.is_one() { "" } else { "s" }
        ),
    );
    let mut symmetries = 1;
    for (classes, up_to) in [
        (&finding.up_to_rotation, "rotation"),
        (&finding.up_to_reflection, "reflection"),
    ] {
        match classes {
            Ok(classes) if classes.symmetries > symmetries => {
                symmetries = classes.symmetries;
                say(
                    page,
                    &format!(
                        "{} up to {up_to}, under {symmetries} symmetries",
                        on_screen(&classes.count)
                    ),
                );
            }
            Ok(_) => {}
            Err(stopped) => say(page, &format!("Undecided up to {up_to}: {stopped}.")),
        }
    }
    match method {
        Method::Skeletons(found) => skeletons(page, found),
        Method::Sweep => say(page, "Counted by a sweep across the region, cell by cell."),
        Method::Search | Method::Colouring(_) => say(page, "Counted by an exhaustive search."),
    }
}

fn skeletons(page: &mut Page, skeletons: &Skeletons) {
    say(
        page,
        "A skeleton gives each straight run of cubes its pair of opposite labels. Which way round \
         the pairs lie is then a linear system over F2.",
    );
    for &(dimension, count) in &skeletons.solvable {
        let each = if count == 1 { "" } else { "each " };
        page.line(format!(
            "    {}, {each}with 2^{dimension} solutions",
            counted(count as usize, "skeleton")
        ));
    }
    let outcome = match skeletons.inconsistent {
        0 => "all are consistent".to_owned(),
        count => format!(
            "{}, whole or begun, had no solution",
            counted(count as usize, "other skeleton")
        ),
    };
    say(page, &format!("Every system was checked: {outcome}."));
}

fn impossible(
    page: &mut Page,
    model: &Assemblies,
    assembly: &Assembly,
    colouring: Option<&Colouring>,
) {
    let Some(colouring) = colouring else {
        return say(page, "No arrangement: an exhaustive search finds none.");
    };
    let Colouring {
        modulus,
        weights,
        region_weight,
        solids_weight,
        ..
    } = colouring;
    let (name, region) = (
        |solid: usize| quoted(&model.solids[solid].name),
        &assembly.region,
    );
    let by_rules = if colouring.uses_rules {
        " within the rules"
    } else {
        ""
    };
    if let Some(obstacle) = colouring.plainly {
        let reason = match obstacle {
            Obstacle::Volume => {
                let cells = counted(model.volume() as usize, "cell");
                format!(
                    "the pieces have {cells}, but the region has {}",
                    grouped(region.size())
                )
            }
            Obstacle::FitsNowhere(solid) => format!("{} fits nowhere{by_rules}", name(solid)),
            Obstacle::Uncovered(cell) => format!("no piece can cover {cell}{by_rules}"),
        };
        return say(page, &format!("No arrangement: {reason}."));
    }
    say(
        page,
        &format!("No arrangement. Weigh the cells like this, mod {modulus}:"),
    );
    if grids::can_draw(region) {
        draw(
            page,
            grids::layers(region, |cell| {
                region
                    .position(cell)
                    .map(|at| weights[at].1.to_string())
                    .unwrap_or_default()
            }),
        );
    } else {
        say(
            page,
            "(The region is too large to draw; --json lists the weights.)",
        );
    }
    let each = colouring
        .solids
        .iter()
        .map(|&(solid, weight)| format!("{} weighs {weight}", name(solid)));
    let (each, totals) = (
        listed(each, NAMED),
        format!("the pieces weigh {solids_weight} in all, but the region weighs {region_weight}"),
    );
    say(
        page,
        &format!("Wherever it lies{by_rules}, {each}, so {totals}."),
    );
}
