//! How the page's worker calls `answer`: it writes a request into the buffer, and reads the reply from it.

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Returns where the buffer is, once it has this length.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Returns the reply's length.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    let reply = super::answer(&BUFFER.take());
    let length = reply.len();
    BUFFER.set(reply.into_bytes());
    length
}
