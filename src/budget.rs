//! Limits on the time and memory of a search, and a way for it to report progress.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::limits;

/// Why a computation ended without an answer. It never means "impossible".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stopped {
    /// The time limit passed.
    Time,
    /// The tables would not fit in the memory limit.
    Memory,
    /// The method does not reach this far, for the reason given.
    Beyond(&'static str),
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "the time limit was reached (see --timeout)",
            Self::Memory => "the memory limit was reached (see --memory)",
            Self::Beyond(reason) => reason,
        })
    }
}

impl std::error::Error for Stopped {}

/// Receives the name of the running task and, if known, the fraction done.
type Observer = Arc<dyn Fn(&str, Option<f64>) + Send + Sync>;

/// How much time and memory the searches may use. The clock starts when the budget is made.
#[derive(Clone)]
pub struct Budget {
    deadline: Option<Instant>,
    memory: usize,
    threads: Option<NonZeroUsize>,
    observer: Option<Observer>,
    gauge: Option<Gauge>,
    /// Work that is left, for a search whose result must not depend on the machine.
    steps: Option<Arc<AtomicUsize>>,
}

/// Reads the bytes that the whole process holds.
#[derive(Clone, Copy)]
struct Gauge {
    read: fn() -> usize,
    /// What was held before any search began.
    at_start: usize,
}

impl Default for Budget {
    /// One minute and one gibibyte.
    fn default() -> Self {
        Self::unlimited_time().with_timeout(Duration::from_secs(limits::DEFAULT_SECONDS))
    }
}

impl Budget {
    /// No time limit, and the default memory limit.
    pub fn unlimited_time() -> Self {
        Self {
            deadline: None,
            memory: limits::DEFAULT_MEMORY_MIB << 20,
            threads: None,
            observer: None,
            gauge: None,
            steps: None,
        }
    }

    /// Ends searches once `timeout` has passed from now.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(timeout), ..self }
    }

    /// Caps the tables of any one search at about this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    pub(crate) fn with_threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads, ..self }
    }

    pub(crate) fn with_observer(self, observer: Observer) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// Makes the memory limit hold for all that `read` counts, and not only for each search by itself.
    pub(crate) fn with_memory_gauge(self, read: fn() -> usize) -> Self {
        Self { gauge: Some(Gauge { read, at_start: read() }), ..self }
    }

    pub(crate) fn with_steps(self, steps: usize) -> Self {
        Self { steps: Some(Arc::new(steps.into())), ..self }
    }

    /// Reads the clock, so hot loops call it once in many steps.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stopped::Time)
        } else if self.gauge.is_some_and(|gauge| (gauge.read)() > self.memory) {
            Err(Stopped::Memory)
        } else {
            Ok(())
        }
    }

    /// Like [`Self::check`], and counts work done against any limit on steps.
    pub(crate) fn spend(&self, steps: usize) -> Result<(), Stopped> {
        if let Some(left) = &self.steps
            && left.fetch_update(Relaxed, Relaxed, |left| Some(left.saturating_sub(steps))).unwrap_or(0)
                <= steps
        {
            return Err(Stopped::Time);
        }
        self.check()
    }

    /// Like [`Self::check`], and tells the observer what is going on.
    pub(crate) fn progress(&self, task: &str, fraction_done: Option<f64>) -> Result<(), Stopped> {
        if let Some(observer) = &self.observer {
            observer(task, fraction_done);
        }
        self.check()
    }

    /// Whether one search may hold `bytes` in all.
    pub(crate) fn afford(&self, bytes: usize) -> Result<(), Stopped> {
        if bytes > self.memory() { Err(Stopped::Memory) } else { Ok(()) }
    }

    /// The bytes that are left for searches.
    pub(crate) fn memory(&self) -> usize {
        self.memory.saturating_sub(self.gauge.map_or(0, |gauge| gauge.at_start))
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}
