//! Starts and stops the bot: either the real binary, or the same code in this process on a clock that the test moves.

use std::{
    cell::RefCell,
    env,
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::mpsc,
    thread::{self, JoinHandle},
};

use bondi::internals::{Clock, Config, Variables, serve};
use tokio::{runtime, sync::oneshot};
use tracing::dispatcher::{self, DefaultGuard};

use super::log;

thread_local! {
    /// While this guard lives, a thread of the bot's runtime logs to that bot's own file.
    static LOG_GUARD: RefCell<Option<DefaultGuard>> = const { RefCell::new(None) };
}

/// The binary under test. `BONDI_BINARY` points the tests at an installed copy.
fn binary() -> PathBuf {
    env::var_os("BONDI_BINARY").map_or_else(|| env!("CARGO_BIN_EXE_bondi").into(), PathBuf::from)
}

/// A command that runs the binary in `folder`, with an empty environment.
pub fn command(folder: &Path) -> Command {
    isolated(Command::new(binary()), folder)
}

/// Like [`command`], but through a shell that first runs `shell_prelude`.
pub fn command_after(shell_prelude: &str, folder: &Path) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{shell_prelude}; exec \"$0\" \"$@\"")]).arg(binary());
    isolated(shell, folder)
}

fn isolated(mut command: Command, folder: &Path) -> Command {
    command.current_dir(folder).env_clear();
    // Windows programs need this one.
    if let Some(root) = env::var_os("SYSTEMROOT") {
        command.env("SYSTEMROOT", root);
    }
    command
}

pub enum RunningBot {
    /// The real binary.
    Process(Process),
    /// The bot on a thread of the test's process. Dropping `stop` tells it to stop.
    Thread { stop: oneshot::Sender<()>, thread: JoinHandle<anyhow::Result<()>>, runtime: runtime::Handle },
}

/// A child process that is killed when dropped, so that a failed test leaves nothing running.
pub struct Process(pub Child);

impl Process {
    /// Sends SIGTERM and checks for a clean exit. Where there are no signals, the process is just killed.
    fn terminate(mut self) {
        if cfg!(unix) {
            let kill = format!("kill -TERM {}", self.0.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            assert!(self.0.wait().unwrap().success());
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl RunningBot {
    pub fn spawn_process(folder: &Path, variables: &[(String, String)], shell_prelude: Option<&str>) -> RunningBot {
        let mut bot = match shell_prelude {
            Some(shell_prelude) => command_after(shell_prelude, folder),
            None => command(folder),
        };
        bot.envs(variables.iter().cloned()).stderr(log::open(folder));
        RunningBot::Process(Process(bot.spawn().unwrap()))
    }

    pub fn spawn_thread(
        folder: &Path,
        variables: &[(String, String)],
        clock: Clock,
        gateway: Option<runtime::Handle>,
    ) -> RunningBot {
        let variables = variables.iter().cloned().collect::<Variables>();
        let config = Config::for_running(&variables).unwrap();

        let logger = log::logger(folder);
        let runtime_logger = logger.clone();
        let runtime = runtime::Builder::new_multi_thread()
            // With more threads, `catch_up` could overtake a task whose thread the machine has stalled.
            .worker_threads(1)
            .on_thread_start(move || LOG_GUARD.set(Some(dispatcher::set_default(&runtime_logger))))
            .on_thread_stop(|| LOG_GUARD.set(None))
            .enable_all()
            .build()
            .unwrap();
        let handle = runtime.handle().clone();

        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            let _log_guard = dispatcher::set_default(&logger);
            // By default the gateway shares the one thread, so that `catch_up` covers it too.
            let gateway = gateway.unwrap_or_else(|| runtime.handle().clone());
            let outcome = runtime.block_on(serve(&config, clock, &gateway, async { _ = stopped.await }));
            drop(runtime);
            outcome
        });
        RunningBot::Thread { stop, thread, runtime: handle }
    }

    /// Returns a task that ends once the bot's tasks have done all that they can do without waiting.
    pub fn catch_up(&self) -> tokio::task::JoinHandle<()> {
        let RunningBot::Thread { runtime, .. } = self else { panic!("the bot is not in this process") };
        // Each yield lets the other tasks run, and the sockets be polled.
        runtime.spawn(async {
            for _ in 0..20 {
                tokio::task::yield_now().await;
            }
        })
    }

    /// Keeps the bot's one thread busy until the result is dropped.
    pub fn stall(&self) -> mpsc::Sender<()> {
        let RunningBot::Thread { runtime, .. } = self else { panic!("the bot is not in this process") };
        let (stalled, has_stalled) = mpsc::channel();
        let (release, released) = mpsc::channel();
        runtime.spawn(async move {
            stalled.send(()).unwrap();
            let _: Result<(), _> = released.recv();
        });
        has_stalled.recv().unwrap();
        release
    }

    /// Asks the bot to stop, as an operator would, and checks that it stops cleanly.
    pub fn stop(self) {
        match self {
            RunningBot::Process(process) => process.terminate(),
            RunningBot::Thread { stop, thread, .. } => {
                drop(stop);
                thread.join().unwrap().unwrap();
            }
        }
    }
}
