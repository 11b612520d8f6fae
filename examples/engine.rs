//! The page's engine, built natively: a request on each line in, and its reply on a line out. A browser test compares
//! the two.

fn main() -> std::io::Result<()> {
    for request in std::io::stdin().lines() {
        println!("{}", bondi::internals::answer_offline(request?.as_bytes()));
    }
    Ok(())
}
