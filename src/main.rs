//! The `linkslide` program.

fn main() -> std::process::ExitCode {
    linkslide::run()
}
