//! The window. It passes the player's doings to the cabinet and the cabinet's
//! pixels to the display, and decides nothing.

mod frame;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
mod keyboard;
mod mouse;
mod panics;
mod presenter;
mod sharing;
mod speaker;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Window, WindowId};

use crate::cabinet::host::Request;
use crate::cabinet::input::{Key, Keyboard, Signal, Viewport};
use crate::cabinet::machine::Cabinet;
use crate::engine::raster::{Frame, Scale};
use crate::hosts::store::{DataFolder, rescue};
use crate::hosts::system::files::replay_file;
use crate::hosts::system::{console, signals};
use frame::Wish;
use mouse::Mouse;
use panics::catching;
use presenter::Presenter;
use sharing::{Sharing, told};
use speaker::Speaker;

/// X11 does not tell when a window is minimised, so that is looked up this often.
const LOOK: Duration = Duration::from_millis(250);

/// How the window starts.
pub struct Options {
    /// Whether to try `pixels` before the software presenter.
    pub gpu: bool,
    pub scale: Option<Scale>,
    /// Where screenshots go.
    pub folder: DataFolder,
}

/// Shows the cabinet in a window until that is closed.
pub fn show(cabinet: Cabinet, options: Options) -> Result<()> {
    let events = catching(|| Ok(EventLoop::with_user_event().build()?))
        .map_err(no_window)?;
    let waker = events.create_proxy();
    signals::on_stop(move || _ = waker.send_event(None))?;
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    {
        let waker = events.create_proxy();
        gamepad::listen(move |signal| _ = waker.send_event(Some(signal)));
    }
    let mut app = App {
        cabinet,
        options,
        epoch: Instant::now(),
        view: None,
        keyboard: Keyboard::default(),
        sharing: Sharing::default(),
        speaker: Speaker::open(),
        hidden: false,
        minimised: None,
        failure: None,
    };
    let ran = events.run_app(&mut app);
    app.failure.map_or(ran.context("the window failed"), Err)
}

fn no_window(cause: anyhow::Error) -> anyhow::Error {
    let cause = format!("{cause:#}");
    // winit puts the place in its own source first.
    let cause = cause.rsplit_once(".rs:").map_or(&*cause, |(_, rest)| {
        rest.trim_start_matches(|c: char| !c.is_alphabetic())
    });
    anyhow!(
        "cannot open a window on this display ({cause}). The commands that \
         --help lists, such as export and verify, work without one"
    )
}

struct View {
    window: Arc<Window>,
    presenter: Presenter,
    mouse: Mouse,
}

impl View {
    fn viewport(&self) -> Option<Viewport> {
        let size = self.window.inner_size();
        Viewport::of(size.width, size.height)
    }
}

struct App {
    cabinet: Cabinet,
    options: Options,
    epoch: Instant,
    view: Option<View>,
    keyboard: Keyboard<PhysicalKey>,
    sharing: Sharing,
    speaker: Speaker,
    hidden: bool,
    /// Whether it is minimised, and when that was looked up.
    minimised: Option<(bool, Instant)>,
    failure: Option<anyhow::Error>,
}

impl App {
    fn open(&self, events: &ActiveEventLoop) -> Result<View> {
        let setting = Wish::Setting(self.cabinet.settings().scale);
        let wish = self.options.scale.map_or(setting, Wish::Exactly);
        let monitor =
            events.primary_monitor().or(events.available_monitors().next());
        let attributes = Window::default_attributes()
            .with_title(self.cabinet.games().title)
            .with_inner_size(wish.size_on(monitor.clone()))
            .with_min_inner_size(Wish::Exactly(Scale::ONE).size_on(monitor));
        let window = Arc::new(events.create_window(attributes)?);
        let presenter = Presenter::new(&window, self.options.gpu)?;
        Ok(View { window, presenter, mouse: Mouse::new(events) })
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        self.failure = Some(error);
        events.exit();
    }

    fn serve_requests(&mut self, events: &ActiveEventLoop) {
        for request in self.cabinet.requests() {
            match (request, self.view.as_ref().map(|it| &*it.window)) {
                (Request::Fullscreen(on), Some(window)) => {
                    frame::set_fullscreen(window, events, on)
                }
                (Request::ToggleFullscreen, Some(window)) => {
                    let on = !frame::is_fullscreen(window, events);
                    frame::set_fullscreen(window, events, on);
                }
                (Request::Resize(scale), Some(window)) => {
                    let monitor = window.current_monitor();
                    let _ = window.request_inner_size(
                        Wish::Setting(scale).size_on(monitor),
                    );
                }
                (Request::Screenshot(name, picture), _) => {
                    self.save_screenshot(&name, &picture)
                }
                (Request::SavePage(name), _) => self.save_page(&name),
                (Request::Share(message), _) => {
                    let said =
                        self.sharing.share(message, &self.options.folder);
                    self.tell(said);
                }
                (Request::Paste, _) => {
                    self.sharing.paste(&mut self.cabinet);
                    self.redraw();
                }
                (Request::SaveBackup(file), _) => self.tell(told(
                    self.options.folder.save_backup(&file),
                    "No backup",
                )),
                // Only a touch screen is asked for it.
                (Request::Vibrate, _) => {}
                (Request::Rescue(replay), _) => {
                    console::warn(rescue(self.cabinet.games(), &replay));
                    self.failure = Some(anyhow!("a run could not be saved"));
                }
                (Request::Say(text), _) => _ = console::say(text),
                (Request::Warn(text), _) => console::warn(text),
                (Request::Fail(text), _) => self.failure = Some(anyhow!(text)),
                (Request::Quit, _) => events.exit(),
                (_, None) => {}
            }
        }
    }

    fn save_page(&mut self, name: &str) {
        let Some(shown) = self.cabinet.shown() else { return };
        let saved =
            self.options.folder.save_page(name, self.cabinet.games(), &shown);
        self.tell(told(saved, "No page"));
    }

    fn tell(&mut self, text: String) {
        self.cabinet.tell(text);
        self.redraw();
    }

    /// Also wakes a cabinet that had gone to sleep.
    fn redraw(&self) {
        if let Some(view) = &self.view {
            view.window.request_redraw();
        }
    }

    fn save_screenshot(&mut self, name: &str, picture: &Frame) {
        match self.options.folder.save_screenshot(name, picture) {
            Ok(path) => {
                self.cabinet.tell("Screenshot saved");
                let _ = console::say(format!("Saved {}", path.display()));
            }
            Err(error) => self.cabinet.tell(format!("No screenshot: {error}")),
        }
    }
}

impl ApplicationHandler<Option<Signal>> for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.view.is_none() {
            match self.open(events) {
                Ok(view) => self.view = Some(view),
                Err(error) => self.fail(events, no_window(error)),
            }
        }
    }

    /// A gamepad's signal; or without one, Ctrl-C or a request to terminate.
    fn user_event(&mut self, events: &ActiveEventLoop, signal: Option<Signal>) {
        match (signal, &self.view) {
            (None, _) => events.exit(),
            (Some(signal), Some(view)) if view.window.has_focus() => {
                self.cabinet.signal(signal);
                view.window.request_redraw();
            }
            _ => {}
        }
    }

    fn window_event(
        &mut self,
        events: &ActiveEventLoop,
        _: WindowId,
        event: WindowEvent,
    ) {
        let Some(view) = &mut self.view else { return };
        let moved = matches!(event, WindowEvent::CursorMoved { .. });
        let signal = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                return events.exit();
            }
            WindowEvent::RedrawRequested => {
                let Some(viewport) = view.viewport() else { return };
                let shown =
                    view.presenter.show(&view.window, viewport, &self.cabinet);
                return shown.unwrap_or_else(|error| self.fail(events, error));
            }
            WindowEvent::Resized(_) => {
                view.viewport().is_none().then_some(Signal::Away)
            }
            WindowEvent::Occluded(hidden) => {
                (self.hidden, self.minimised) = (hidden, None);
                hidden.then_some(Signal::Away)
            }
            WindowEvent::DroppedFile(path) => {
                Some(Signal::Dropped(replay_file(path)))
            }
            WindowEvent::Focused(false) => Some(Signal::Away),
            WindowEvent::Focused(true) => {
                self.cabinet.reread();
                None
            }
            WindowEvent::KeyboardInput {
                event, is_synthetic: false, ..
            } => {
                let keymap = &self.cabinet.settings().keymap;
                Some(keyboard::signal(&event, &mut self.keyboard, keymap))
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => Some(match state.is_pressed() {
                true => Signal::Press { key: Key::Click, letter: None },
                false => Signal::Release(Key::Click),
            }),
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Right,
                ..
            } => state.is_pressed().then_some(Signal::RightClick),
            WindowEvent::CursorMoved { position, .. } => {
                let at = view
                    .viewport()
                    .and_then(|it| view.mouse.moved_to(position, it));
                at.map(Signal::Mouse)
            }
            _ => return,
        };
        if let Some(signal) = signal {
            self.cabinet.signal(signal);
        }
        // A mouse reports far more often than a moving picture is redrawn
        // anyway.
        if !(self.cabinet.wake_at().is_some() && moved) {
            view.window.request_redraw();
        }
    }

    fn device_event(
        &mut self,
        _: &ActiveEventLoop,
        _: DeviceId,
        event: DeviceEvent,
    ) {
        if let (DeviceEvent::MouseMotion { delta }, Some(view)) =
            (event, &mut self.view)
            && let Some(viewport) = view.viewport()
            && let Some(at) =
                view.mouse.moved_by(delta, view.window.scale_factor(), viewport)
        {
            self.cabinet.signal(Signal::Mouse(at));
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(view) = &mut self.view else { return };
        let look =
            || (view.window.is_minimized() == Some(true), Instant::now());
        let known = self.minimised.filter(|it| it.1.elapsed() < LOOK);
        self.minimised = Some(known.unwrap_or_else(look));
        let minimised = self.minimised.filter(|it| it.0);
        let visible =
            !self.hidden && minimised.is_none() && view.viewport().is_some();
        if visible && self.cabinet.advance(|| self.epoch.elapsed()) {
            view.window.request_redraw();
        }
        self.speaker.add(&self.cabinet.sound());
        view.mouse.hold(&view.window, self.cabinet.holds_mouse());
        self.serve_requests(events);
        events.set_control_flow(match (self.cabinet.wake_at(), minimised) {
            (_, Some((_, looked))) => ControlFlow::WaitUntil(looked + LOOK),
            (Some(at), _) if visible => ControlFlow::WaitUntil(self.epoch + at),
            _ => ControlFlow::Wait,
        });
    }

    /// Every way out comes through here, even Cmd+Q on macOS.
    fn exiting(&mut self, events: &ActiveEventLoop) {
        if self.view.is_some() {
            self.cabinet.close();
        }
        self.serve_requests(events);
        self.view = None;
    }
}
