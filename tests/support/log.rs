//! Gives a bot in this process what the binary has: a log of its own, with its panics in it.

use std::{
    cell::Cell,
    fs::File,
    io::Write,
    panic::{self, PanicHookInfo},
    path::Path,
    sync::{Arc, Mutex, Once, Weak},
};

use tracing::{Dispatch, dispatcher, subscriber::NoSubscriber};

static IN_USE: Mutex<Vec<Weak<File>>> = Mutex::new(Vec::new());

thread_local! {
    static IS_A_TEST: Cell<bool> = const { Cell::new(false) };
}

pub fn open(folder: &Path) -> File {
    File::options().create(true).append(true).open(folder.join("bot.log")).unwrap()
}

/// What is logged on a thread that has this as its default goes to the folder's log, and so does a panic there.
pub fn dispatch(folder: &Path) -> Dispatch {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            record(panic);
            print(panic);
        }));
    });
    let file = Arc::new(open(folder));
    IN_USE.lock().unwrap().push(Arc::downgrade(&file));
    Dispatch::new(tracing_subscriber::fmt().with_ansi(false).with_writer(file).finish())
}

/// A panic on this thread fails its own test, and is held against no bot.
pub fn excuse_this_thread() {
    IS_A_TEST.set(true);
}

fn record(panic: &PanicHookInfo) {
    if dispatcher::get_default(|log| !log.is::<NoSubscriber>()) {
        tracing::error!("{panic}");
    } else if !IS_A_TEST.get() {
        // A library's own thread, such as sqlx's, could be working for any bot.
        for file in IN_USE.lock().unwrap().iter().filter_map(Weak::upgrade) {
            let _ = writeln!(&*file, "a thread of unknown owner {panic}");
        }
    }
}
