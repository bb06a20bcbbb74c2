//! Labels the faces that no assembly shows, by backtracking over `touching` and `different`.

use rustc_hash::FxHashMap;

use super::brief::{Brief, Plan};
use super::sites::Marks;
use crate::base::random::Random;
use crate::base::stop::Stop;
use crate::model::assembly::{Assemblies, CellFace, Label, Touching};

pub struct Filling<'a> {
    brief: Brief<'a>,
    plan: &'a Plan<'a>,
    /// The faces of all the pieces, one after another.
    settled: Marks,
    /// For each face, the faces that it must touch by a rule, or else differ from.
    links: Vec<Vec<(usize, Option<&'a Touching>)>>,
    /// Whether any labelling was left untried.
    pub was_cut: bool,
}

impl<'a> Filling<'a> {
    pub fn new(brief: Brief<'a>, plan: &'a Plan<'a>, settled: Marks) -> Self {
        let mut links = vec![Vec::new(); settled.len()];
        for (target, layings) in brief
            .targets
            .iter()
            .zip(plan)
            .filter(|(target, _)| target.has_links())
        {
            let faces = layings.iter().enumerate().flat_map(|(piece, laying)| {
                brief
                    .shapes
                    .body(piece)
                    .faces()
                    .map(move |(face, _)| (laying.motion.face(face), piece))
            });
            let faces: Vec<(CellFace, usize)> = faces.collect();
            let numbers: FxHashMap<CellFace, usize> =
                faces.iter().map(|&(face, _)| face).zip(0..).collect();
            for (own, &(face, piece)) in links.iter_mut().zip(&faces) {
                let met = numbers
                    .get(&face.across())
                    .filter(|&&other| faces[other].1 != piece);
                own.extend(met.map(|&other| (other, Some(&target.assembly.touching))));
                let rivals = target
                    .assembly
                    .different
                    .iter()
                    .filter(|group| group.contains(&face))
                    .flatten();
                own.extend(
                    rivals
                        .filter(|&&other| other != face)
                        .map(|other| (numbers[other], None)),
                );
            }
        }
        Self {
            brief,
            plan,
            settled,
            links,
            was_cut: false,
        }
    }

    /// Tries the labellings with the most blanks first. Marks on hidden faces keep those faces
    /// hidden, so wider rounds go on to scatter them when an assembly must be unique.
    pub fn run(&mut self, width: usize, random: &mut Random) -> Result<Option<Assemblies>, Stop> {
        let fits = |face: usize| {
            self.settled[face].is_none_or(|label| self.fits(&self.settled, face, label))
        };
        if !(0..self.settled.len()).all(fits) {
            return Ok(None);
        }
        let mut found = self.backtrack(&vec![0; self.settled.len()], width, width)?;
        let marks = self.brief.blank.labels.len() - 1;
        for attempt in 1..width {
            if found.is_some() || !self.was_cut {
                break;
            }
            // One label everywhere keeps pieces alike that could otherwise change places.
            let first = |_| {
                if attempt <= marks {
                    attempt
                } else {
                    1 + random.below(marks)
                }
            };
            let firsts: Vec<usize> = self.settled.iter().map(first).collect();
            found = self.backtrack(&firsts, 1, 1)?;
        }
        Ok(found)
    }

    fn fits(&self, marks: &Marks, face: usize, label: Label) -> bool {
        let palette = (0..self.brief.blank.labels.len() as u32).map(Label);
        self.links[face].iter().all(|&(other, rule)| {
            let allows = |met| rule.map_or(met != label, |touching| touching.allows(label, met));
            marks[other].map_or_else(|| palette.clone().any(allows), allows)
        })
    }

    /// Each free face runs through all the labels, starting from its own entry in `firsts`.
    fn backtrack(
        &mut self,
        firsts: &[usize],
        mut labellings: usize,
        effort: usize,
    ) -> Result<Option<Assemblies>, Stop> {
        let (mut marks, palette) = (self.settled.clone(), self.brief.blank.labels.len());
        let free: Vec<usize> = (0..marks.len())
            .filter(|&face| marks[face].is_none())
            .collect();
        let (mut tried, mut steps) = (vec![0], (16 * free.len() + 16).saturating_mul(effort));
        while let Some(depth) = tried.len().checked_sub(1) {
            self.brief.budget.check()?;
            let Some(&face) = free.get(depth) else {
                let labels: Vec<Label> = marks.iter().flatten().copied().collect();
                if let Some(design) = self.brief.accept(self.plan, &labels)? {
                    return Ok(Some(design));
                }
                labellings -= 1;
                tried.pop();
                continue;
            };
            let label = |nth: usize| Label(((firsts[face] + nth) % palette) as u32);
            let next = (tried[depth]..palette).find(|&nth| self.fits(&marks, face, label(nth)));
            marks[face] = next.map(label);
            match next {
                None => drop(tried.pop()),
                Some(_) if labellings == 0 || steps == 0 => {
                    self.was_cut = true;
                    break;
                }
                Some(nth) => {
                    (tried[depth], steps) = (nth + 1, steps - 1);
                    tried.push(0);
                }
            }
        }
        Ok(None)
    }
}
