//! Runs the real program in a scratch folder.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// A working folder, with the data folder `home` in it, and no display.
pub struct Scratch(TempDir);

/// What a command left behind.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names in one of its folders.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let name =
            |path: PathBuf| path.file_name().unwrap().display().to_string();
        super::files_in(&self.path(folder)).into_iter().map(name).collect()
    }

    /// Any program, set up to run here.
    pub fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("ENCORE_HOME", self.path("home"))
            .env(
                "PULSE_SERVER",
                format!("unix:{}", self.path("sound").display()),
            )
            .env("XDG_RUNTIME_DIR", self.path(""))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// `encore` with these space-separated arguments.
    pub fn command(&self, args: &str) -> Command {
        let mut command = self.tool(env!("CARGO_BIN_EXE_encore"));
        command.args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    /// Runs `encore` with `input` on its standard input.
    pub fn feed(&self, args: &str, input: &str) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Ran::of(child)
    }
}

impl Ran {
    /// Waits for a child to end.
    pub fn of(child: Child) -> Self {
        let ran = Self::of_any(child);
        assert!(!ran.err.contains("panicked"), "{}", ran.err);
        ran
    }

    /// The same, for one that may panic.
    pub fn of_any(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (out, err) = (text(&output.stdout), text(&output.stderr));

        Self { code: output.status.code(), out, err }
    }

    /// Insists that it succeeded.
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{self:?}");
        self
    }

    /// Insists that it ended with `code` and said `words` on standard error.
    #[track_caller]
    pub fn says(self, code: i32, words: &str) -> Self {
        assert!(
            self.code == Some(code) && self.err.contains(words),
            "{self:?}"
        );
        self
    }

    /// Its output, a JSON value a line.
    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// Waits until `found` gives something, and fails if that takes a minute.
#[track_caller]
pub fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let begun = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(begun.elapsed().as_secs() < 60, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Sends a child a signal, such as `TERM`.
#[cfg(unix)]
pub fn signal(child: &Child, name: &str) {
    let kill = ["-c", "kill -s \"$0\" \"$1\"", name, &child.id().to_string()];
    assert!(Command::new("sh").args(kill).status().unwrap().success());
}

/// A short run of Halls, with one hop.
pub const TAPE: &str =
    "game: halls\nmode: hunt\nseed: 7\nplayer: Zoë\n50\n50 left\n";

/// A folder with `a.tape`, and `a.replay` made from it.
pub fn recorded() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.tape", TAPE);
    scratch.run("record --out a.replay --tape a.tape").ok();
    scratch
}
