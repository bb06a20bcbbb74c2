//! Shares out independent tasks among threads.

use rayon::ThreadPoolBuilder;
use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

use crate::base::stop::Stop;

/// A search recurses once for each of up to a thousand pieces.
const STACK_BYTES: usize = 16 << 20;

/// The results of `work` for `0..tasks`, in that order. After a failure no more tasks begin.
pub fn share<T: Send>(
    tasks: usize,
    threads: usize,
    work: impl Fn(usize) -> Result<T, Stop> + Sync + Send,
) -> Result<Vec<T>, Stop> {
    let threads = threads.min(tasks);
    // WebAssembly has one thread, and saying so keeps the pool out of its download.
    let pool = (threads > 1 && !cfg!(target_family = "wasm")).then(|| {
        ThreadPoolBuilder::new()
            .num_threads(threads)
            .stack_size(STACK_BYTES)
            .build()
    });
    match pool {
        // Tasks differ greatly in length, so each is handed out by itself.
        Some(Ok(pool)) => pool.install(|| {
            (0..tasks)
                .into_par_iter()
                .with_max_len(1)
                .map(work)
                .collect()
        }),
        _ => (0..tasks).map(work).collect(),
    }
}
