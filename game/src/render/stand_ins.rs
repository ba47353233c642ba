//! Engine workaround: lit forward materials stand in for its deferred ones, whose own forward pass is unlit.

use super::switches::Switches;
use fyrox::{
    asset::manager::ResourceManager,
    fxhash::FxHashMap,
    material::{Material, MaterialResource, shader::ShaderResource},
};

pub struct StandIns {
    lit: ShaderResource,
    switches: Switches,
    /// By the original's key. Holding the original keeps its key from being reused.
    made: FxHashMap<u64, (MaterialResource, MaterialResource)>,
    /// This frame's answers, by the original's key.
    resolved: FxHashMap<u64, (MaterialResource, bool)>,
}

impl StandIns {
    pub fn new(resources: &ResourceManager) -> Self {
        let lit = resources.request("data/shared/shaders/lit.shader");
        Self {
            lit,
            switches: Switches::default(),
            made: FxHashMap::default(),
            resolved: FxHashMap::default(),
        }
    }

    /// A script or a reload may have changed any material since the last frame.
    pub fn begin_frame(&mut self) {
        self.resolved.clear();
    }

    /// The material to draw with, and whether it blends with what is behind it.
    pub fn resolve(&mut self, material: &MaterialResource) -> (MaterialResource, bool) {
        if !self.resolved.contains_key(&material.key()) {
            let (forward, blends) = self.forward(material);
            self.resolved.insert(
                material.key(),
                (self.switches.fix(&forward).unwrap_or(forward), blends),
            );
        }
        self.resolved[&material.key()].clone()
    }

    fn forward(&mut self, material: &MaterialResource) -> (MaterialResource, bool) {
        let state = material.state();
        let Some(original) = state.data_ref() else {
            return (material.clone(), false);
        };
        let shader = original.shader().state();
        let passes = shader
            .data_ref()
            .map_or(&[][..], |shader| &shader.definition.passes);
        if !passes.iter().any(|pass| pass.name == "GBuffer") {
            return (
                material.clone(),
                passes
                    .iter()
                    .any(|pass| pass.draw_parameters.blend.is_some()),
            );
        }
        let (_, stand_in) = self.made.entry(material.key()).or_insert_with(|| {
            (
                material.clone(),
                MaterialResource::new_embedded(Material::from_shader(self.lit.clone())),
            )
        });
        let mut lit = stand_in.data_ref();
        lit.bind("diffuseTexture", original.texture("diffuseTexture"));
        let properties = original.property_group_ref("properties");
        for name in ["diffuseColor", "texCoordScale"] {
            if let Some(value) = properties.and_then(|group| group.property_ref(name)) {
                lit.set_property(name, value.clone());
            }
        }
        (stand_in.clone(), false)
    }
}
