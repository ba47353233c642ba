//! Compiles a material's `Bool` properties into its shader, wherever that says `if (properties.name)`.
//! A weak GPU pays for both sides of any other branch.

use fyrox::{
    core::{sparse::AtomicIndex, sstorage::ImmutableString},
    fxhash::FxHashMap,
    graphics::gpu_program::{ShaderProperty, ShaderPropertyKind, ShaderResourceKind},
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
};
use std::sync::Arc;

type Setting = Vec<(ImmutableString, bool)>;

#[derive(Default)]
pub struct Switches {
    /// By the original's key, and with its slot. A shader that is reloaded comes with a new slot.
    shaders: FxHashMap<(u64, Setting), (Arc<AtomicIndex>, ShaderResource)>,
    /// By the original's key. Holding the original keeps its key from being reused.
    materials: FxHashMap<u64, (MaterialResource, MaterialResource)>,
}

impl Switches {
    /// A copy of the material that looks the same, or nothing if its shader has no switch.
    pub fn fix(&mut self, material: &MaterialResource) -> Option<MaterialResource> {
        let state = material.state();
        let original = state.data_ref()?;
        let shader_state = original.shader().state();
        let shader = shader_state.data_ref()?;
        let chosen = original.property_group_ref("properties");
        let switches = properties(shader).iter().filter_map(|property| {
            let ShaderPropertyKind::Bool { value } = property.kind else {
                return None;
            };
            let chosen =
                chosen.and_then(|chosen| chosen.property_ref(property.name.clone())?.as_bool());
            Some((property.name.clone(), chosen.unwrap_or(value)))
        });
        let key = (
            original.shader().key(),
            Some(switches.collect::<Setting>()).filter(|all| !all.is_empty())?,
        );
        if self
            .shaders
            .get(&key)
            .is_none_or(|(slot, _)| !Arc::ptr_eq(slot, &shader.cache_index))
        {
            self.shaders.insert(
                key.clone(),
                (shader.cache_index.clone(), compiled_in(shader, &key.1)),
            );
        }
        let mut fixed = Material::from_shader(self.shaders[&key].1.clone());
        original
            .bindings()
            .iter()
            .for_each(|(name, binding)| fixed.bind(name.clone(), binding.clone()));
        let (_, copy) = self.materials.entry(material.key()).or_insert_with(|| {
            (
                material.clone(),
                MaterialResource::new_embedded(fixed.clone()),
            )
        });
        *copy.data_ref() = fixed;
        Some(copy.clone())
    }
}

/// The shader's own, without those that the engine fills in.
pub fn properties(shader: &Shader) -> &[ShaderProperty] {
    let own = shader
        .definition
        .resources
        .iter()
        .find_map(|resource| match &resource.kind {
            ShaderResourceKind::PropertyGroup(group) if resource.name.as_str() == "properties" => {
                Some(group)
            }
            _ => None,
        });
    own.map_or(&[], Vec::as_slice)
}

fn compiled_in(shader: &Shader, setting: &Setting) -> ShaderResource {
    let mut definition = shader.definition.clone();
    for source in definition
        .passes
        .iter_mut()
        .flat_map(|pass| [&mut pass.vertex_shader, &mut pass.fragment_shader])
    {
        for (name, on) in setting {
            source.0 = source
                .0
                .replace(&format!("(properties.{name})"), &format!("({on})"));
        }
    }
    ShaderResource::new_embedded(Shader {
        definition,
        ..Shader::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_switch_is_compiled_in_and_follows_its_material() {
        let sky =
            Shader::from_string(include_str!("../../../data/shared/shaders/sky.shader")).unwrap();
        let material = MaterialResource::new_embedded(Material::from_shader(
            ShaderResource::new_embedded(sky),
        ));
        let mut switches = Switches::default();
        let mut shader = || switches.fix(&material).unwrap().data_ref().shader().clone();
        let says = |shader: &ShaderResource, code| {
            shader.data_ref().definition.passes[0]
                .fragment_shader
                .0
                .contains(code)
        };
        let tiled = shader();
        assert!(says(&tiled, "if (true)"));
        assert_eq!(shader(), tiled);
        material.data_ref().set_property("tiled", false);
        assert!(says(&shader(), "if (false)"));
    }
}
