//! Runs the browser table with no bot, or its peer.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

/// A server's process, which is killed when dropped.
pub struct Server {
    pub process: Child,
    pub port: u16,
}

impl Server {
    /// Port 0 asks for any free port.
    pub fn start(folder: &Path, port: u16) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bondi"));
        command.arg("serve").current_dir(folder).env_clear().stdout(Stdio::piped());
        command.env("BONDI_WEB", port.to_string()).env("BONDI_PROXY", "127.0.0.0/8").env("RUST_LOG", "warn");
        if let Ok(durable) = env::var("BONDI_DURABLE") {
            command.env("BONDI_DURABLE", durable);
        }
        Server::spawn(&mut command)
    }

    /// For a command whose output is piped, and whose first line of it ends with the site's link.
    pub fn spawn(command: &mut Command) -> Server {
        let mut process = command.spawn().unwrap();
        let first_line = BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let (_, port) = first_line.trim_end_matches('/').rsplit_once(':').unwrap();
        Server { process, port: port.parse().unwrap() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
