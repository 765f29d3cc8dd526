//! The `encore` program.

fn main() -> std::process::ExitCode {
    encore::internal::main()
}
