//! The binary. Everything that it does is in the library.

/// Under load, the system's allocator would take a quarter of the CPU time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    bondi::main()
}
