//! Running the bot: the real binary, or the same code in this process on a clock that a test drives.

use std::{
    cell::RefCell,
    env,
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus},
    thread::{self, JoinHandle},
};

use bondi::internals::{Clock, Config, Variables, serve};
use tokio::{runtime, sync::oneshot};
use tracing::dispatcher::{self, DefaultGuard};

use super::log;

thread_local! {
    static LOGGING: RefCell<Option<DefaultGuard>> = const { RefCell::new(None) };
}

/// `BONDI_BINARY` points the tests at an installed copy.
fn binary() -> PathBuf {
    env::var_os("BONDI_BINARY").map_or_else(|| env!("CARGO_BIN_EXE_bondi").into(), PathBuf::from)
}

/// The binary in `folder`, with none of this machine's settings.
pub fn command(folder: &Path) -> Command {
    isolated(Command::new(binary()), folder)
}

/// The binary, started by a shell that first runs `prelude`.
pub fn command_after(prelude: &str, folder: &Path) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{prelude}; exec \"$0\" \"$@\"")]).arg(binary());
    isolated(shell, folder)
}

fn isolated(mut command: Command, folder: &Path) -> Command {
    command.current_dir(folder).env_clear().envs(env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
    command
}

pub enum Running {
    Process(Process),
    Thread { stop: oneshot::Sender<()>, thread: JoinHandle<anyhow::Result<()>>, tasks: runtime::Handle },
}

/// Killed when dropped, so that a failed test leaves nothing running.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    pub fn process(folder: &Path, variables: &[(String, String)], prelude: Option<&str>) -> Running {
        let mut command = prelude.map_or_else(|| command(folder), |prelude| command_after(prelude, folder));
        Running::Process(Process(command.envs(variables.iter().cloned()).stderr(log::open(folder)).spawn().unwrap()))
    }

    pub fn thread(folder: &Path, variables: &[(String, String)], clock: Clock) -> Running {
        let variables = variables.iter().cloned().collect::<Variables>();
        let read = if variables.are_for_browsers_alone() { Config::for_serving } else { Config::from };
        let config = read(&variables).unwrap();
        let (stop, stopped) = oneshot::channel();
        let log = log::dispatch(folder);
        let for_tasks = log.clone();
        let runtime = runtime::Builder::new_multi_thread()
            // With more, `catch_up` could overtake a task whose thread the machine has stalled.
            .worker_threads(1)
            .on_thread_start(move || LOGGING.set(Some(dispatcher::set_default(&for_tasks))))
            .on_thread_stop(|| LOGGING.set(None))
            .enable_all()
            .build()
            .unwrap();
        let tasks = runtime.handle().clone();
        let run = move || {
            let _logging = dispatcher::set_default(&log);
            let outcome = runtime.block_on(serve(&config, clock, async { _ = stopped.await }));
            drop(runtime);
            outcome
        };
        Running::Thread { stop, thread: thread::spawn(run), tasks }
    }

    /// Completes once the bot's tasks have done what they can do without waiting.
    pub fn catch_up(&self) -> tokio::task::JoinHandle<()> {
        let Running::Thread { tasks, .. } = self else { panic!("the bot is not in this process") };
        // Each yield lets the other tasks run, and the sockets be polled.
        tasks.spawn(async {
            for _ in 0..20 {
                tokio::task::yield_now().await;
            }
        })
    }

    /// Asks it to stop, as an operator would, and checks that it does so cleanly.
    pub fn stop(self) {
        match self {
            Running::Process(mut process) => assert!(terminate(&mut process.0).is_none_or(|status| status.success())),
            Running::Thread { stop, thread, .. } => {
                drop(stop);
                thread.join().unwrap().unwrap();
            }
        }
    }
}

/// `None` where there is no SIGTERM to send.
fn terminate(child: &mut Child) -> Option<ExitStatus> {
    cfg!(unix).then(|| {
        assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap().success());
        child.wait().unwrap()
    })
}
