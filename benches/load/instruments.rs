//! Measures a process's memory and CPU time, summarises latencies, and slows the machine down.

use std::{fmt, fs, hint, sync::Arc, thread, time::Duration};

/// Reads the figures of one process from `/proc`.
pub struct ProcessStats {
    pub pid: u32,
}

impl ProcessStats {
    pub fn megabytes(&self) -> f64 {
        self.kilobytes("VmRSS:") * 1024.0 / 1e6
    }

    pub fn peak_megabytes(&self) -> f64 {
        self.kilobytes("VmHWM:") * 1024.0 / 1e6
    }

    fn kilobytes(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid)).unwrap();
        let (_, after_field) = status.split_once(field).unwrap();
        after_field.split_whitespace().next().unwrap().parse().unwrap()
    }

    /// User and system time, which the kernel reports in hundredths of a second.
    pub fn cpu(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.pid)).unwrap();
        let (_, after_name) = stat.rsplit_once(')').unwrap();
        let user_and_system = after_name.split_whitespace().skip(11).take(2);
        let ticks: u64 = user_and_system.map(|ticks| ticks.parse::<u64>().unwrap()).sum();
        Duration::from_millis(10 * ticks)
    }
}

/// Measured times, which display as their median, 99th percentile and maximum.
pub struct Latencies(pub Vec<Duration>);

impl fmt::Display for Latencies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort();

        let percentile = |percent: usize| sorted[(sorted.len() * percent).div_ceil(100) - 1];
        let median = percentile(50);
        let p99 = percentile(99);
        let slowest = percentile(100);
        write!(f, "median {median:.1?}, 99% within {p99:.1?}, slowest {slowest:.1?} (of {})", sorted.len())
    }
}

/// Threads that spin until this is dropped.
pub struct BusyThreads {
    _keep_spinning: Arc<()>,
}

impl BusyThreads {
    pub fn start(count: usize) -> BusyThreads {
        let keep_spinning = Arc::new(());
        for _ in 0..count {
            let watched = Arc::downgrade(&keep_spinning);
            thread::spawn(move || {
                while watched.strong_count() > 0 {
                    hint::spin_loop();
                }
            });
        }
        BusyThreads { _keep_spinning: keep_spinning }
    }
}
