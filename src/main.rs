fn main() -> std::process::ExitCode {
    ninemines::run()
}
