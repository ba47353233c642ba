//! Copies small pictures and letters onto shared pages as they are drawn, so that they can share a draw call.

use crate::engine::*;
use fyrox::{
    core::{math::Rect, sparse::AtomicIndex},
    fxhash::FxHashMap,
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource, TextureWrapMode,
    },
};
use std::sync::Arc;

/// Of a page, and the most of a picture that it takes, in pixels.
const SIDE: i32 = 1024;
const LARGEST: i32 = 256;
/// A full page starts afresh, but no sooner than so many frames after the last time.
const SHORTEST_LIFE: u32 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Filter {
    #[default]
    Smooth,
    /// For pixel art.
    Sharp,
}

/// Where a copy is, in the page's texture coordinates.
#[derive(Clone, Copy)]
pub struct Place {
    pub filter: Filter,
    pub area: Rect<f32>,
}

impl Place {
    /// Where a point of the original has gone.
    pub fn at(&self, point: Vector2<f32>) -> Vector2<f32> {
        self.area.position + point.component_mul(&self.area.size)
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Original {
    White,
    /// By its slot's address, its revision and a mip level.
    Picture(usize, u64, u32),
    /// By the address of a font's page, and the corners there.
    Letter(usize, [Vector2<i32>; 2]),
}

pub struct Atlas([Page; 2]);

struct Page {
    filter: Filter,
    texture: TextureResource,
    places: FxHashMap<Original, Place>,
    /// Held so that their addresses are not reused. A picture that is reloaded comes with a new one.
    slots: Vec<Arc<AtomicIndex>>,
    /// Copies go in rows. This is where the next one goes, and where the next row would begin.
    pen: Vector2<i32>,
    next_row: i32,
    is_full: bool,
    frames: u32,
}

impl Default for Atlas {
    fn default() -> Self {
        Self([Filter::Smooth, Filter::Sharp].map(Page::new))
    }
}

impl Atlas {
    /// Call it only when nothing that is still to be drawn has a place.
    pub fn make_room(&mut self) {
        for page in &mut self.0 {
            page.frames = page.frames.saturating_add(1);
            if page.is_full && page.frames > SHORTEST_LIFE {
                *page = Page {
                    texture: page.texture.clone(),
                    ..Page::new(page.filter)
                };
            }
        }
    }

    pub fn texture(&self, filter: Filter) -> &TextureResource {
        &self.0[filter as usize].texture
    }

    /// For what has no picture.
    pub fn white(&mut self, filter: Filter) -> Option<Place> {
        let Place { area, .. } =
            self.0[filter as usize].place(Original::White, Vector2::repeat(1), |_| [255; 4])?;
        Some(Place {
            filter,
            area: Rect {
                position: area.center(),
                size: Vector2::zeros(),
            },
        })
    }

    /// A picture with mip levels needs the `width` that all of it is drawn at, in pixels.
    pub fn picture(&mut self, picture: &Texture, width: Option<f32>) -> Option<Place> {
        let size = picture.kind().rectangle_size()?.cast::<i32>();
        let shrunk = || width.map(|width| libm::log2f(size.x as f32 / width) as u32);
        let is_mipped =
            picture.minification_filter().is_using_mip_mapping() && picture.mip_count() > 1;
        let level = if is_mipped {
            shrunk()?.min(picture.mip_count() - 1)
        } else {
            0
        };
        // Engine workaround: its `mip_level_data` panics past the first level.
        let first = (0..level)
            .map(|larger| size.map(|side| side >> larger).product())
            .sum::<i32>() as usize;
        let size = size.map(|side| side >> level);
        (picture.pixel_kind() == TexturePixelKind::RGBA8 && size.min() > 0).then_some(())?;
        let pixels = picture
            .data()
            .as_chunks()
            .0
            .get(first..first + size.product() as usize)?;
        let is_sharp = picture.magnification_filter() == TextureMagnificationFilter::Nearest;
        let page = &mut self.0[if is_sharp {
            Filter::Sharp
        } else {
            Filter::Smooth
        } as usize];
        let inside = |at: i32, side: i32, mode| match mode {
            TextureWrapMode::Repeat => at.rem_euclid(side),
            _ => at.clamp(0, side - 1),
        };
        let pixel = |at: Vector2<i32>| {
            let x = inside(at.x, size.x, picture.s_wrap_mode());
            let y = inside(at.y, size.y, picture.t_wrap_mode());
            pixels[(y * size.x + x) as usize]
        };
        let slot = &picture.cache_index;
        let known = page.places.len();
        let original = Original::Picture(
            Arc::as_ptr(slot).addr(),
            picture.modifications_count(),
            level,
        );
        let place = page.place(original, size, pixel)?;
        page.slots
            .extend((page.places.len() > known).then(|| slot.clone()));
        Some(place)
    }

    /// Copies what lies between two corners of a font's square page. The place is as if all of that page were copied.
    pub fn letter(&mut self, coverage: &[u8], corners: [Vector2<f32>; 2]) -> Option<Place> {
        let side = coverage.len().isqrt() as i32;
        let [low, high] = corners.map(|corner| corner.map(|at| (at * side as f32).round() as i32));
        let pixel = |at: Vector2<i32>| {
            let at = (low + at).map(|at| at.clamp(0, side - 1));
            [255, 255, 255, coverage[(at.y * side + at.x) as usize]]
        };
        let original = Original::Letter(coverage.as_ptr().addr(), [low, high]);
        let Place { filter, area } =
            self.0[Filter::Smooth as usize].place(original, high - low, pixel)?;
        let position = area.position - low.cast() / SIDE as f32;
        Some(Place {
            filter,
            area: Rect {
                position,
                size: Vector2::repeat(side as f32 / SIDE as f32),
            },
        })
    }
}

impl Page {
    fn new(filter: Filter) -> Self {
        let kind = TextureKind::Rectangle {
            width: SIDE as u32,
            height: SIDE as u32,
        };
        let blank = vec![0; (SIDE * SIDE * 4) as usize];
        let mut texture =
            Texture::from_bytes(kind, TexturePixelKind::RGBA8, blank).unwrap_or_default();
        let (smaller, larger) = match filter {
            Filter::Smooth => (
                TextureMinificationFilter::Linear,
                TextureMagnificationFilter::Linear,
            ),
            Filter::Sharp => (
                TextureMinificationFilter::Nearest,
                TextureMagnificationFilter::Nearest,
            ),
        };
        texture.set_minification_filter(smaller);
        texture.set_magnification_filter(larger);
        texture.set_anisotropy_level(1.0);
        let texture = TextureResource::new_embedded(texture);
        let places = FxHashMap::default();
        let slots = Vec::new();
        Self {
            filter,
            texture,
            places,
            slots,
            pen: Vector2::zeros(),
            next_row: 0,
            is_full: false,
            frames: 0,
        }
    }

    /// `pixel` is also asked for a border of one, which keeps a neighbour from bleeding in.
    fn place(
        &mut self,
        original: Original,
        size: Vector2<i32>,
        pixel: impl Fn(Vector2<i32>) -> [u8; 4],
    ) -> Option<Place> {
        if let Some(known) = self.places.get(&original) {
            return Some(*known);
        }
        let corner = self
            .reserve(
                Some(size)
                    .filter(|size| size.max() <= LARGEST)?
                    .add_scalar(2),
            )?
            .add_scalar(1);
        let mut texture = self.texture.data_ref();
        let mut texture = texture.modify();
        let page = texture.data_mut().as_chunks_mut().0;
        for at in (-1..=size.y).flat_map(|y| (-1..=size.x).map(move |x| Vector2::new(x, y))) {
            page[((corner.y + at.y) * SIDE + corner.x + at.x) as usize] = pixel(at);
        }
        let area = Rect {
            position: corner.cast() / SIDE as f32,
            size: size.cast() / SIDE as f32,
        };
        Some(*self.places.entry(original).or_insert(Place {
            filter: self.filter,
            area,
        }))
    }

    fn reserve(&mut self, size: Vector2<i32>) -> Option<Vector2<i32>> {
        let corner = if self.pen.x + size.x > SIDE {
            Vector2::new(0, self.next_row)
        } else {
            self.pen
        };
        if corner.y + size.y > SIDE {
            self.is_full = true;
            return None;
        }
        self.pen = corner + Vector2::x() * size.x;
        self.next_row = self.next_row.max(corner.y + size.y);
        Some(corner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(side: u32, shade: u8) -> Texture {
        let kind = TextureKind::Rectangle {
            width: side,
            height: side,
        };
        let pixels = vec![shade; (side * side * 4) as usize];
        Texture::from_bytes(kind, TexturePixelKind::RGBA8, pixels).unwrap()
    }

    fn shade_at(atlas: &Atlas, place: Place, point: f32) -> u8 {
        let at = place
            .at(Vector2::repeat(point))
            .map(|at| (at * SIDE as f32) as i32);
        atlas.texture(place.filter).data_ref().data()[(at.y * SIDE + at.x) as usize * 4]
    }

    #[test]
    fn copies_keep_apart_until_the_page_is_full_and_then_it_starts_afresh() {
        let mut atlas = Atlas::default();
        let pictures: Vec<_> = (1..=17).map(|shade| picture(250, shade)).collect();
        let places: Vec<_> = pictures
            .iter()
            .map_while(|picture| atlas.picture(picture, None))
            .collect();
        assert_eq!(places.len(), 16);
        for (place, shade) in places.into_iter().zip(1..) {
            assert_eq!(
                [0.0, 1.0].map(|corner| shade_at(&atlas, place, corner)),
                [shade; 2]
            );
        }
        assert!(
            atlas.picture(&pictures[0], None).is_some(),
            "what has a place keeps it"
        );
        (0..=SHORTEST_LIFE).for_each(|_| atlas.make_room());
        let last = atlas.picture(&pictures[16], None).unwrap();
        assert_eq!(shade_at(&atlas, last, 0.5), 17);
        assert!(atlas.picture(&picture(300, 0), None).is_none());
    }

    #[test]
    fn an_icon_is_copied_from_the_mip_level_that_is_just_large_enough() {
        let png = include_bytes!("../../../data/shared/textures/pause.png");
        let mut atlas = Atlas::default();
        let icon = Texture::load_from_memory(png, Default::default()).unwrap();
        let sides = [200.0, 50.0, 20.0]
            .map(|width| atlas.picture(&icon, Some(width)).unwrap().area.w() * SIDE as f32);
        assert_eq!(sides, [96.0, 96.0, 24.0]);
    }

    #[test]
    fn a_picture_that_has_changed_is_copied_again() {
        let mut atlas = Atlas::default();
        let mut picture = picture(4, 1);
        atlas.picture(&picture, None);
        picture.modify().data_mut().fill(2);
        let place = atlas.picture(&picture, None).unwrap();
        assert_eq!(shade_at(&atlas, place, 0.5), 2);
    }
}
