//! Parts of a picture that are painted once, and after that copied.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::panic::Location;

use super::{Canvas, Color};
use crate::engine::sim::{Point, Rect, SCREEN, mix};

/// With more bytes of tiles than this, a thread forgets them all. It is room for
/// every backdrop of any one game.
const MOST_BYTES: usize = 8 << 20;

thread_local! {
    static TILES: RefCell<Tiles> = RefCell::default();
}

#[derive(Default)]
struct Tiles {
    rgba: HashMap<u64, Vec<u8>, BuildHasherDefault<AsItIs>>,
    bytes: usize,
}

/// The keys are hashes already.
#[derive(Default)]
struct AsItIs(u64);

impl Hasher for AsItIs {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("a key is one word");
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = word;
    }
}

impl Canvas<'_> {
    /// Paints something costly that seldom changes, such as a backdrop.
    ///
    /// `paint` draws within `area`, which starts black. Its pixels are kept, and
    /// are copied whenever this call is next made with the same `key`, at any
    /// place. So the key must stand for all that they depend on.
    #[track_caller]
    pub fn tile(
        &mut self,
        area: Rect,
        key: u64,
        paint: impl FnOnce(&mut Canvas),
    ) {
        let fits = (1..=SCREEN.w).contains(&area.w)
            && (1..=SCREEN.h).contains(&area.h);
        if !fits || !self.is_solid() {
            let mut within = self.clipped(area);
            within.clear(Color::hex(0));
            return paint(&mut within);
        }
        // Dithering goes by the place, so there are two forms of each tile.
        let form = (area.w << 9 | area.h) << 1 | (area.x ^ area.y) & 1;
        let caller = std::ptr::from_ref(Location::caller()).addr() as u64;
        let name = mix(mix(caller ^ (form as u64) << 44) ^ key);
        let copy =
            |tiles: &Tiles| tiles.rgba.get(&name).map(|it| self.copy(it, area));
        if TILES.with_borrow(copy).is_some() {
            return;
        }
        let mut rgba = [0, 0, 0, 255].repeat((area.w * area.h) as usize);
        let mut own = Canvas::new(&mut rgba, area.w as usize);
        paint(&mut own.shifted(Point::default() - area.corner()));
        self.copy(&rgba, area);
        TILES.with_borrow_mut(|tiles| {
            if tiles.bytes > MOST_BYTES {
                *tiles = Tiles::default();
            }
            tiles.bytes += rgba.len();
            tiles.rgba.insert(name, rgba);
        });
    }
}
