//! The `encore` program.

fn main() -> std::process::ExitCode {
    encore::make::run(encore::internal::GAMES)
}
