//! The laws that only a stabiliser chain can test, on one state.

use super::trial::Trial;
use super::verdict::Evidence;
use crate::base::budget::Budget;
use crate::base::stop::Stop;
use crate::twisty::analysis::Analysis;
use crate::twisty::laws::{LawId, Subgroup};
use crate::twisty::reduce::ClusterId;

impl Trial<'_> {
    pub fn check_subgroups(&mut self, budget: &Budget) -> Result<(), Stop> {
        let Analysis {
            laws, reduction, ..
        } = self.analysis;
        let Some(quotient) = &laws.quotient else {
            return Ok(());
        };
        if self.is_settled_by_other_laws() {
            return Ok(());
        }
        if self.breaches.is_empty() {
            let whole = self.goal.whole(reduction, quotient, budget)?;
            if whole.find(reduction, &self.elements, budget)?.is_some() {
                return Ok(());
            }
        }
        for (id, subgroup) in laws.subgroups() {
            self.check_subgroup(id, subgroup, budget)?;
        }
        if self.breaches.is_empty() {
            let every_cluster: Vec<ClusterId> = reduction.clusters.keys().collect();
            self.blame_jointly(laws.within(reduction, &every_cluster));
        }
        Ok(())
    }

    /// Look-alike pieces hide blocks, so in a cluster that is not full they need the chain even
    /// with no such law.
    fn is_settled_by_other_laws(&self) -> bool {
        let mut clusters = self
            .analysis
            .reduction
            .clusters
            .iter()
            .zip(&self.goal.clusters);
        self.analysis.laws.subgroups().next().is_none()
            && clusters.all(|(cluster, looks)| cluster.is_full || looks.is_none())
    }

    fn check_subgroup(
        &mut self,
        id: LawId,
        subgroup: &Subgroup,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let Analysis {
            laws, reduction, ..
        } = self.analysis;
        let clusters: Vec<ClusterId> = subgroup
            .scope
            .iter()
            .map(|part| part.cluster(reduction))
            .collect();
        let within = laws.within(reduction, &clusters);
        let is_explained = self
            .breaches
            .iter()
            .any(|breach| within.contains(&breach.law));
        if is_explained
            || clusters
                .iter()
                .any(|&cluster| self.elements[cluster].is_none())
        {
            return Ok(());
        }
        let matcher = self.goal.scope(reduction, id, &subgroup.scope, budget)?;
        if matcher.find(reduction, &self.elements, budget)?.is_some() {
            return Ok(());
        }
        if within == [id]
            || clusters
                .iter()
                .all(|&cluster| self.goal.clusters[cluster].is_none())
        {
            self.blame(id, Evidence::Pattern);
        } else {
            self.blame_jointly(within);
        }
        Ok(())
    }
}
