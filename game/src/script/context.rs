//! What a script is handed in each hook.

use super::{Services, required};
use crate::{
    audio::{Cue, Music},
    effects::{Burst, Emitter},
    engine::*,
    run::{Phase, Run},
};
use fyrox::{
    core::dyntype::DynType,
    gui::{UiContainer, UserInterface},
    resource::model::ModelResourceExtension,
    script::ScriptMessageSender,
};

/// What presentation gets: the run and the scene, and with them the mixer, the HUD and the save.
pub struct Context<'a, S = &'a mut Services, U = &'a mut UiContainer> {
    /// The node that the script is on.
    pub node: Handle<Node>,
    pub scene: &'a mut Scene,
    pub run: &'a mut Run,
    pub services: S,
    pub(crate) interfaces: U,
    pub(super) sender: &'a ScriptMessageSender,
}

/// What a rule gets: the run and the scene, and nothing that differs from one player or device to the next.
pub type RuleContext<'a> = Context<'a, (), ()>;

impl<S, U> Context<'_, S, U> {
    /// Tells every listener in the scene.
    pub fn send(&self, message: impl ScriptMessagePayload) {
        self.sender.send_global(message);
    }

    pub fn playing(&self) -> bool {
        self.run.phase == Phase::Playing
    }

    pub fn get(&mut self, node: Handle<Node>) -> Result<&mut Node, GameError> {
        Ok(self.scene.graph.try_get_node_mut(node)?)
    }

    /// The position of the script's own node, relative to its parent.
    pub fn position(&self) -> Vector3<f32> {
        **self.scene.graph[self.node].local_transform().position()
    }

    /// Moves the script's own node, keeping its depth.
    pub fn move_to(&mut self, place: Vector2<f32>) {
        let depth = self.position().z;
        self.scene.graph[self.node].set_position(place.push(depth));
    }

    /// Instantiates a prefab as a child of `parent`.
    pub fn spawn(
        &mut self,
        prefab: &Option<ModelResource>,
        parent: Handle<Node>,
        place: Vector2<f32>,
    ) -> Result<Handle<Node>, GameError> {
        spawn(self.scene, prefab, parent, place)
    }
}

/// Instantiates a prefab as a child of `parent`.
pub fn spawn(
    scene: &mut Scene,
    prefab: &Option<ModelResource>,
    parent: Handle<Node>,
    place: Vector2<f32>,
) -> Result<Handle<Node>, GameError> {
    let instance = required(prefab, "a prefab")?
        .begin_instantiation(scene)
        .with_position(place.push(0.0))
        .finish();
    scene.graph.link_nodes(instance, parent);
    Ok(instance)
}

impl Context<'_> {
    /// Plays an effect, `semitones` above its own pitch. An empty cue is silent.
    pub fn play(&mut self, cue: &Cue, semitones: f32) {
        if let Some(sound) = cue.as_ref().filter(|_| self.services.is_seen()) {
            self.services
                .mixer
                .play(sound, libm::exp2f(semitones / 12.0));
        }
    }

    pub fn set_music(&mut self, piece: Option<&Music>) {
        if self.services.presenting {
            self.services.mixer.set_music(piece);
        }
    }

    /// Fires the [`Emitter`] node `emitter`.
    pub fn emit(&mut self, emitter: Handle<Node>, burst: Burst) -> GameResult {
        if self.services.is_seen() {
            self.scene
                .graph
                .try_get_mut_of_type::<Emitter>(emitter)?
                .emit(burst, &mut self.run.decoration);
        }
        Ok(())
    }

    /// The game's `hud.ui`, the list of widgets in its user data, and the run to show in them.
    pub fn hud<W: DynType + Clone>(&mut self) -> Result<(&mut UserInterface, W, &Run), GameError> {
        let ui = self.interfaces.try_get_mut(self.services.hud)?;
        let widgets = ui.user_data.data_ref::<W>()?.clone();
        Ok((ui, widgets, self.run))
    }

    /// Lends the HUD's widgets, where [`Self::hud`] would copy their lists. Meanwhile the interface is without them.
    pub fn with_hud<W: DynType, T>(
        &mut self,
        use_them: impl FnOnce(&W, &mut Self) -> Result<T, GameError>,
    ) -> Result<T, GameError> {
        let lent = std::mem::take(&mut self.interfaces.try_get_mut(self.services.hud)?.user_data);
        let outcome = lent
            .data_ref()
            .map_err(GameError::from)
            .and_then(|widgets| use_them(widgets, self));
        self.interfaces.try_get_mut(self.services.hud)?.user_data = lent;
        outcome
    }

    pub(super) fn for_rules(&mut self) -> RuleContext<'_> {
        Context {
            node: self.node,
            scene: self.scene,
            run: self.run,
            services: (),
            interfaces: (),
            sender: self.sender,
        }
    }
}
