//! The lean pass's compiled shaders, and the memory for their uniforms.

use fyrox::{
    core::sparse::AtomicIndex,
    fxhash::{FxHashMap, FxHashSet},
    graphics::server::GraphicsServer,
    material::{MaterialResource, shader::ShaderResource},
    renderer::cache::{shader::ShaderCache, uniform::UniformMemoryAllocator},
};
use std::sync::Arc;

/// Each page of uniforms is allocated whole, and some AMD drivers allow one of 2 GB. The engine's own limit is the same.
const LARGEST_UNIFORM_PAGE: usize = 1 << 20;

pub fn uniform_pages(server: &dyn GraphicsServer) -> UniformMemoryAllocator {
    let limits = server.capabilities();
    UniformMemoryAllocator::new(
        limits.max_uniform_block_size.min(LARGEST_UNIFORM_PAGE),
        limits.uniform_buffer_offset_alignment,
    )
}

/// Engine workaround: a shader remembers one slot in one cache, and the engine files every shader that loads in a
/// private cache of its own. So our slots are kept here, and lent to the shaders while we draw.
#[derive(Default)]
pub struct Programs {
    /// Never aged, so that no shader is linked twice.
    cache: ShaderCache,
    slots: FxHashMap<u64, Slot>,
    /// Those that did not link. The engine would try each again in every frame, and log every try.
    pub broken: FxHashSet<u64>,
}

struct Slot {
    shader: ShaderResource,
    lent: Arc<AtomicIndex>,
    /// The engine's own. A shader that is reloaded comes with a new one.
    theirs: Arc<AtomicIndex>,
}

impl Programs {
    /// Links a material's shader, unless that is done.
    pub fn prepare(&mut self, server: &dyn GraphicsServer, material: &MaterialResource) {
        let Some(shader) = material
            .state()
            .data_ref()
            .map(|material| material.shader().clone())
        else {
            return;
        };
        let Some(theirs) = shader
            .state()
            .data_ref()
            .map(|shader| shader.cache_index.clone())
        else {
            return;
        };
        if self
            .slots
            .get(&shader.key())
            .is_none_or(|slot| !Arc::ptr_eq(&slot.theirs, &theirs))
        {
            self.slots.insert(
                shader.key(),
                Slot {
                    shader: shader.clone(),
                    lent: Arc::default(),
                    theirs,
                },
            );
            match self.with_cache(|cache| cache.get(server, &shader).is_some()) {
                true => self.broken.remove(&shader.key()),
                false => self.broken.insert(shader.key()),
            };
        }
    }

    pub fn with_cache<T>(&mut self, draw: impl FnOnce(&mut ShaderCache) -> T) -> T {
        self.trade_slots();
        let drawn = draw(&mut self.cache);
        self.trade_slots();
        drawn
    }

    fn trade_slots(&mut self) {
        for Slot { shader, lent, .. } in self.slots.values_mut() {
            if let Some(shader) = shader.state().data() {
                std::mem::swap(&mut shader.cache_index, lent);
            }
        }
    }
}
