use std::{fmt, fs, time::Duration};

/// Of the process with this id.
pub struct Gauges(pub u32);

impl Gauges {
    pub fn megabytes(&self) -> f64 {
        self.status("VmRSS:") * 1024.0 / 1e6
    }

    pub fn peak_megabytes(&self) -> f64 {
        self.status("VmHWM:") * 1024.0 / 1e6
    }

    fn status(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0)).unwrap();
        status.split_once(field).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    }

    /// User and system time, which the kernel reports in hundredths of a second.
    pub fn cpu(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0)).unwrap();
        let fields = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
        Duration::from_millis(10 * fields.map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>())
    }
}

pub struct Latencies(pub Vec<Duration>);

impl fmt::Display for Latencies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort();
        let [median, p99, most] = [50, 99, 100].map(|percent| sorted[(sorted.len() * percent).div_ceil(100) - 1]);
        write!(f, "median {median:.1?}, 99% within {p99:.1?}, slowest {most:.1?} (of {})", sorted.len())
    }
}
