//! What the engine needs from the browser: a clock, and someone to tell.

use std::cell::Cell;
use std::time::Duration;

use invariant::Budget;
use wasm_bindgen::prelude::wasm_bindgen;

const MILLISECONDS_BETWEEN_REPORTS: f64 = 100.0;
/// Half the program's default, as a phone ends a page that takes much more.
const MEMORY: usize = Budget::DEFAULT_MEMORY / 2;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_namespace = host)]
    fn progress(task: &str, done: Option<f64>);

    #[wasm_bindgen(js_namespace = host)]
    fn panicked(message: &str);
}

thread_local! {
    static NEXT_REPORT: Cell<f64> = const { Cell::new(0.0) };
}

pub fn budget(seconds: f64) -> Budget {
    Budget::unlimited_time()
        .with_clock(|| Duration::from_secs_f64(now() / 1000.0))
        .with_timeout(Duration::try_from_secs_f64(seconds).unwrap_or(Budget::DEFAULT_TIMEOUT))
        .with_memory(MEMORY)
        .with_progress(|task, done| {
            let time = now();
            if time >= NEXT_REPORT.get() {
                NEXT_REPORT.set(time + MILLISECONDS_BETWEEN_REPORTS);
                progress(task, done);
            }
        })
}

/// Without this, JavaScript would learn only that the module trapped.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}
