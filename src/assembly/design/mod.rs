//! Marks blank solids so that every assembly can be built.
//!
//! Each assembly is first tiled with the blank shapes. A site in a tiling demands labels of the
//! faces that it shows, so pieces are matched to the sites of one tiling after another, gathering
//! demands; a bipartite matching rules out most tilings at once. The faces that nothing shows are
//! filled in last. Each round looks wider than the one before, and only a round that left nothing
//! out proves that there is no design.

mod brief;
mod filling;
mod matching;
mod sites;

use self::brief::Brief;
use self::matching::{MOST_PIECES, Round};
use self::sites::{Shapes, Target};
use super::colouring;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::model::assembly::Assemblies;

/// The marked solids with the same assemblies, or `None` if the file's labels allow no design. If
/// `unique`, each assembly must have exactly one arrangement. Precondition: the solids are blank,
/// and every assembly fills its whole region with a fixed number of each, with no colours.
pub fn design(
    blank: &Assemblies,
    unique: bool,
    budget: &Budget,
) -> Result<Option<Assemblies>, Stop> {
    if blank
        .assemblies
        .iter()
        .any(|assembly| colouring::by_volume(blank, assembly).is_some())
    {
        return Ok(None);
    } else if blank
        .solids
        .iter()
        .map(|solid| solid.copies.least)
        .sum::<u64>()
        > MOST_PIECES as u64
    {
        return Err(Stop::Limit("a design has a limit of 128 pieces"));
    }
    let (shapes, mut targets) = (Shapes::new(blank), Vec::<Target>::new());
    let mut width: usize = 1;
    loop {
        if targets.is_empty() || targets.iter().any(|target| !target.is_complete) {
            targets.clear();
            for assembly in &blank.assemblies {
                targets.push(Target::new(blank, assembly, &shapes, width, budget)?);
            }
        }
        if targets.iter().any(|target| target.tilings.is_empty()) {
            return Ok(None);
        }
        let mut round = Round::new(
            Brief {
                blank,
                shapes: &shapes,
                targets: &targets,
                unique,
                budget,
            },
            width,
        );
        let found = round.run()?;
        if found.is_some() || !round.was_cut {
            return Ok(found);
        }
        width = (width * 4).min(1 << 24);
    }
}
