//! Gives a bot that runs in the test's process what the binary has: a log file of its own, which includes its panics.

use std::{
    cell::Cell,
    fs::File,
    io::Write,
    panic::{self, PanicHookInfo},
    path::Path,
    sync::{Arc, Mutex, Once, Weak},
};

use tracing::{Dispatch, dispatcher, subscriber::NoSubscriber};

/// The log file of each bot in this process. An entry dies with its bot.
static OPEN_LOGS: Mutex<Vec<Weak<File>>> = Mutex::new(Vec::new());

thread_local! {
    static IS_TEST_THREAD: Cell<bool> = const { Cell::new(false) };
}

/// Opens the folder's log file for appending.
pub fn open(folder: &Path) -> File {
    File::options().create(true).append(true).open(folder.join("bot.log")).unwrap()
}

/// A logger that writes to the folder's log file. A panic on a thread that uses this logger is written there too.
pub fn logger(folder: &Path) -> Dispatch {
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let default_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            log_panic(panic);
            default_hook(panic);
        }));
    });

    let file = Arc::new(open(folder));
    OPEN_LOGS.lock().unwrap().push(Arc::downgrade(&file));
    Dispatch::new(tracing_subscriber::fmt().with_ansi(false).with_writer(file).finish())
}

/// Marks this thread as a test's. A panic on it fails that test, and goes into no bot's log.
pub fn mark_test_thread() {
    IS_TEST_THREAD.set(true);
}

fn log_panic(panic: &PanicHookInfo) {
    let is_bot_thread = dispatcher::get_default(|logger| !logger.is::<NoSubscriber>());
    if is_bot_thread {
        tracing::error!("{panic}");
    } else if !IS_TEST_THREAD.get() {
        // A library's own thread, such as sqlx's, could be working for any bot.
        let open_logs = OPEN_LOGS.lock().unwrap();
        for file in open_logs.iter().filter_map(Weak::upgrade) {
            let _ = writeln!(&*file, "a thread of unknown owner {panic}");
        }
    }
}
