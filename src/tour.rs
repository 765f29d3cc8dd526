//! A tour of the source: one key press, to a pixel and to the replay file.
//!
//! 1. You press Left. winit tells `hosts/desktop/mod.rs`, which hands the
//!    cabinet a `Signal::Press`. That is all that a host knows of a key.
//! 2. `cabinet/machine/controls.rs` looks up the button that the key is bound
//!    to, and reads the top screen's description. That screen is `Play`
//!    (`cabinet/screens/play/`), which says that a game has the buttons. So it
//!    is given this one, and queues it, so that a tap between two ticks counts.
//! 3. The host calls `Cabinet::advance` with its clock, and a tick is due.
//!    `Play` takes one [`Input`](crate::Input) from the queue, and passes it to
//!    its `Recording` (`engine/session/`), and so to a `Run`. From here on a
//!    replay, a tape, a bot and a test all go the same way.
//! 4. `Sim::step` (`engine/game/sim.rs`) calls
//!    [`Game::tick`](crate::make::Game::tick), such as the one in
//!    `games/eater/rules.rs`. The eater moves two pixels, as its edition's
//!    parameters say. If it meets a stone, it emits an event.
//! 5. The input and a fingerprint of the new state go to
//!    `engine/replay/writer.rs`. Every 45 ticks that makes a block of bytes,
//!    which `hosts/store/run_file.rs` appends to the file.
//! 6. The host asks for a picture. `Cabinet::draw` reaches
//!    [`Game::draw`](crate::make::Game::draw) (`games/eater/draw.rs`), which
//!    paints the state and the last three seconds of events. The eater is a
//!    [`pie`](crate::make::Canvas::pie), which `engine/raster/arc.rs` cuts into
//!    spans. One of those is your pixel, which `hosts/desktop/presenter.rs`
//!    shows. `engine/audio/` makes the same events into sound.
//!
//! To watch the run, a `Playback` feeds the file's inputs into step 4, and
//! compares the fingerprints. `docs/development/architecture.md` says where new things go.
