//! The level that is being built, with its scene among the engine's.

use super::{
    bench::Bench,
    draft::Draft,
    editor::Editor,
    files::{Files, Source},
    mistakes,
    work::Work,
};
use crate::{blueprint::Kit, engine::*, menus::Download, records::MadeLevels, script::Services};
use anyhow::Result;
use fyrox::scene::SceneContainer;

pub struct OpenLevel {
    pub work: Work,
    pub editor: Editor,
    /// There is none during a try, or until the level's scenery has loaded.
    pub scene: Handle<Scene>,
}

impl OpenLevel {
    pub fn new(draft: Draft) -> Self {
        Self {
            work: Work::new(draft),
            editor: Editor::default(),
            scene: Handle::NONE,
        }
    }

    /// Nothing while the scene is not the blueprint's.
    pub fn bench<'a>(
        &'a mut self,
        kit: &'a Kit,
        scenes: &'a mut SceneContainer,
        point: f32,
    ) -> Option<(&'a mut Editor, Bench<'a>)> {
        let scene = scenes
            .try_get_mut(self.scene)
            .ok()
            .filter(|_| !self.work.is_stale)?;
        Some((
            &mut self.editor,
            Bench {
                work: &mut self.work,
                kit,
                scene,
                point,
            },
        ))
    }

    /// Builds the scene anew if it has to be. Says how far the scenery has come, if that is still awaited.
    pub fn refresh(
        &mut self,
        kit: &Kit,
        files: &mut Files,
        source: &mut Source,
        screen: Vector2<f32>,
        scenes: &mut SceneContainer,
    ) -> Result<Option<Download>> {
        if !self.work.is_stale {
            return Ok(None);
        }
        let blueprint = self.work.draft.blueprint();
        if let Some(download) = files.fetch(&kit.scenery_files(blueprint)?, source)? {
            return Ok(Some(download));
        }
        self.work.mistakes = mistakes::find(blueprint, kit)?;
        let mut scene = kit.build(blueprint)?.scene;
        self.work.view.adopt(&mut scene, kit);
        self.work.view.aim(&mut scene.graph, kit, screen);
        self.remove_scene(scenes);
        self.scene = scenes.add(scene);
        self.work.is_stale = false;
        Ok(None)
    }

    pub fn remove_scene(&mut self, scenes: &mut SceneContainer) {
        if self.scene.is_some() {
            scenes.remove(std::mem::take(&mut self.scene));
        }
        self.editor.let_go();
        self.work.rebuild();
    }

    /// Writes the level if it has changed, and tells the player of anything unusual.
    pub fn save(&mut self, store: &mut MadeLevels, services: &Services) {
        let draft = &mut self.work.draft;
        if !std::mem::take(&mut draft.is_due) {
            return;
        }
        let storage = services.saves.storage();
        let name = draft.name.clone();
        let written = store.write(&mut draft.name, &mut draft.level, storage);
        if draft.name != name {
            self.work.remark =
                Some("Another window has changed this level. Yours goes on as a copy".to_owned());
        }
        self.work.trouble = written
            .err()
            .map(|error| format!("Not saved: {error}. Delete a level to make room"));
    }
}
