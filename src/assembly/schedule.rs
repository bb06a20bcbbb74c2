//! Shares the time among the assemblies of a file, so that a hard one cannot starve the others.

use std::time::Duration;

use crate::base::budget::Budget;

/// In the first round all the assemblies together have one part in this many of the time.
const FIRST_ROUND: usize = 8;

/// Calls `work` for each of the `tasks`, and again with more time for those that ran out of it,
/// which `work` says by returning false.
pub fn in_turns(
    mut tasks: Vec<usize>,
    budget: &Budget,
    mut work: impl FnMut(usize, &Budget) -> bool,
) {
    let mut time_had = vec![None::<Duration>; tasks.iter().max().map_or(0, |last| last + 1)];
    for parts_each in [FIRST_ROUND, 1, 1] {
        let mut waiting = tasks.len();
        let parts_each = if waiting == 1 { 1 } else { parts_each };
        tasks.retain(|&task| {
            let share = budget.share(parts_each * waiting);
            waiting -= 1;
            let time = share.time_left();
            if time_had[task].is_some() && time <= time_had[task] {
                return true;
            }
            time_had[task] = time.or(Some(Duration::MAX));
            !work(task, &share)
        });
    }
}
