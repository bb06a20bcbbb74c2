//! The linear laws, on one state.

use typed_index_collections::TiVec;

use super::conflict;
use super::reading::Reading;
use super::trial::Trial;
use super::verdict::Evidence;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::reduce::QuantityId;

impl Trial<'_> {
    pub fn readings(&self) -> TiVec<QuantityId, Reading> {
        let reduction = &self.analysis.reduction;
        (reduction.quantities.iter().zip(&self.goal.known))
            .map(|(quantity, &known)| {
                let element = self.elements[quantity.cluster].as_ref();
                let value = element.and_then(|element| {
                    quantity
                        .kind
                        .of(&reduction.clusters[quantity.cluster], element)
                });
                Reading {
                    value: value.unwrap_or(0),
                    known: value.map_or(1, |_| known),
                }
            })
            .collect()
    }

    pub fn check_equations(&mut self, budget: &Budget) -> Result<(), Stop> {
        let readings = self.readings();
        let mut needs_mending = false;
        for (id, equation) in self.analysis.laws.equations() {
            let Reading { value, known } = equation.evaluate(&readings);
            needs_mending |= value != 0;
            if value % known != 0 {
                self.blame(
                    id,
                    Evidence::Value {
                        found: value % known,
                        modulus: known,
                    },
                );
            }
        }
        if needs_mending && self.breaches.is_empty() {
            let conflicting =
                conflict::smallest(self.analysis.laws.equations().collect(), &readings, budget)?;
            self.blame_jointly(conflicting);
        }
        Ok(())
    }
}
