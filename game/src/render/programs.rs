//! The lean pass's compiled shaders.

use fyrox::{
    core::sparse::AtomicIndex,
    fxhash::FxHashMap,
    material::shader::ShaderResource,
    renderer::{bundle::RenderDataBundleStorage, cache::shader::ShaderCache},
};
use std::sync::Arc;

/// A shader remembers one slot in one cache, and the engine files every shader that loads in a
/// private cache of its own. So our slots are kept here, and lent to the shaders while we draw.
#[derive(Default)]
pub struct Programs {
    /// Never aged, so that no shader is linked twice.
    cache: ShaderCache,
    slots: FxHashMap<u64, (ShaderResource, Arc<AtomicIndex>)>,
}

impl Programs {
    pub fn with_cache<T>(&mut self, bundles: &RenderDataBundleStorage, draw: impl FnOnce(&mut ShaderCache) -> T) -> T {
        for bundle in &bundles.bundles {
            if let Some(shader) = bundle.material.state().data_ref().map(|material| material.shader()) {
                self.slots.entry(shader.key()).or_insert_with(|| (shader.clone(), Arc::default()));
            }
        }
        self.trade_slots();
        let drawn = draw(&mut self.cache);
        self.trade_slots();
        drawn
    }

    fn trade_slots(&mut self) {
        for (shader, slot) in self.slots.values_mut() {
            if let Some(shader) = shader.state().data() {
                std::mem::swap(&mut shader.cache_index, slot);
            }
        }
    }
}
