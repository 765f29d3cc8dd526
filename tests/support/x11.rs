//! A private X server, and the real program in a window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use image::{Rgb, RgbImage};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, ImageFormat,
};
use x11rb::rust_connection::RustConnection;

use super::program::{Ran, Scratch, eventually};

/// A child that is killed if the test ends first.
pub struct Owned(pub Option<Child>);

impl Owned {
    pub fn child(&self) -> &Child {
        self.0.as_ref().unwrap()
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            // A server that is asked to stop removes its socket.
            super::program::signal(child, "TERM");
            let _ = child.wait();
        }
    }
}

pub struct Display {
    name: String,
    connection: RustConnection,
    _server: Owned,
}

impl Display {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args(
                "-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp".split(' '),
            )
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        let name = format!(":{}", number.trim());
        let connection = x11rb::connect(Some(&name)).unwrap().0;
        Self { name, connection, _server: Owned(Some(server)) }
    }

    /// Starts the program and waits until its window has a picture and the
    /// keys.
    pub fn open(&self, scratch: &Scratch, args: &str) -> Window<'_> {
        self.open_with(scratch.command(args))
    }

    pub fn open_with(&self, command: Command) -> Window<'_> {
        self.open_titled("Encore", command)
    }

    pub fn open_titled(&self, title: &str, mut command: Command) -> Window<'_> {
        let program =
            Owned(Some(command.env("DISPLAY", &self.name).spawn().unwrap()));
        let id = eventually("a window", || {
            self.xdotool(&format!("search --onlyvisible --name ^{title}"))
                .trim()
                .parse()
                .ok()
        });
        let window = Window { display: self, id, program };
        window.send(&format!("windowfocus --sync {id}"));
        eventually("a picture", || {
            window.shot().iter().any(|&c| c > 0).then_some(())
        });
        window
    }

    /// Starts another program on this display.
    pub fn run(&self, scratch: &Scratch, words: &str) -> Child {
        let (program, args) = words.split_once(' ').unwrap();
        let mut command = scratch.tool(program);
        command.env("DISPLAY", &self.name).env("HOME", scratch.path(""));
        command.args(args.split(' ')).spawn().expect(program)
    }

    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .expect("xdotool is installed");
        String::from_utf8(output.stdout).unwrap()
    }
}

pub struct Window<'a> {
    display: &'a Display,
    id: u32,
    pub program: Owned,
}

impl Window<'_> {
    /// Runs xdotool commands, such as `key Up sleep 0.1 key Up`.
    pub fn send(&self, words: &str) {
        self.display.xdotool(words);
    }

    pub fn point(&self, x: u32, y: u32) {
        self.send(&format!("mousemove --window {} {x} {y}", self.id));
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.send(&format!("windowsize {} {width} {height}", self.id));
    }

    pub fn size(&self) -> (u16, u16) {
        let size = self
            .display
            .connection
            .get_geometry(self.id)
            .unwrap()
            .reply()
            .unwrap();
        (size.width, size.height)
    }

    pub fn minimise(&self) {
        self.send(&format!("windowminimize --sync {}", self.id));
    }

    /// Insists that the program uses under 2% of a core for three seconds.
    #[track_caller]
    pub fn assert_rests(&self) {
        let stat = format!("/proc/{}/stat", self.program.child().id());
        let hundredths = || -> u64 {
            let stat = std::fs::read_to_string(&stat).unwrap();
            stat.split(' ')
                .skip(13)
                .take(2)
                .map(|n| n.parse::<u64>().unwrap())
                .sum()
        };
        let before = hundredths();
        std::thread::sleep(std::time::Duration::from_secs(3));
        let used = hundredths() - before;
        assert!(used < 6, "{used} hundredths of a second");
    }

    /// What the window shows.
    pub fn shot(&self) -> RgbImage {
        let x11 = &self.display.connection;
        let (width, height) = self.size();
        let shot = x11.get_image(
            ImageFormat::Z_PIXMAP,
            self.id,
            0,
            0,
            width,
            height,
            !0,
        );
        let bgrx = shot.unwrap().reply().unwrap().data;
        RgbImage::from_fn(width.into(), height.into(), |x, y| {
            let at = 4 * (y * u32::from(width) + x) as usize;
            Rgb([bgrx[at + 2], bgrx[at + 1], bgrx[at]])
        })
    }

    /// Waits until it shows exactly `picture` at (`x`, `y`), black around it.
    #[track_caller]
    pub fn shows(&self, picture: &RgbImage, x: i64, y: i64) {
        eventually("the expected picture", || {
            let shot = self.shot();
            let mut expected = RgbImage::new(shot.width(), shot.height());
            image::imageops::replace(&mut expected, picture, x, y);
            (shot == expected).then_some(())
        });
    }

    /// Clicks its close button, as a window manager reports that.
    pub fn close(self) -> Ran {
        let x11 = &self.display.connection;
        let atom = |name: &[u8]| {
            x11.intern_atom(false, name).unwrap().reply().unwrap().atom
        };
        let data = [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let event =
            ClientMessageEvent::new(32, self.id, atom(b"WM_PROTOCOLS"), data);
        x11.send_event(false, self.id, EventMask::NO_EVENT, event).unwrap();
        x11.flush().unwrap();
        self.ended()
    }

    /// Waits for the program to end.
    pub fn ended(mut self) -> Ran {
        Ran::of(self.program.0.take().unwrap())
    }
}
