//! Times whole processes, some of which run too long to be sampled many times.

use std::time::{Duration, Instant};

/// The least time of as many runs as fit in three seconds, and the last result. Noise only ever
/// adds time.
pub fn fastest<T>(mut work: impl FnMut() -> T) -> (Duration, T) {
    let (first_start, mut best) = (Instant::now(), Duration::MAX);
    loop {
        let start = Instant::now();
        let result = work();
        best = best.min(start.elapsed());
        if first_start.elapsed() > Duration::from_secs(3) {
            return (best, result);
        }
    }
}

pub fn millis(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}
