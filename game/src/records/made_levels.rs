//! The levels that a player has made or been sent. Each is a file of its own beside the save, so damage costs only one.

use crate::{
    GAMES,
    blueprint::Blueprint,
    code::{SharedLevel, WinningRun},
    levels::StarMarks,
    replay::read_replay,
    ron_file::{Format, NewerVersion},
    run::{Ending, Record},
    save::Storage,
};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FORMAT: Format = Format {
    version: 1,
    max_bytes: 4 << 20,
};
const PREFIX: &str = "made-";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MadeLevel {
    version: u32,
    /// Drawn anew for each write, so that two open copies of the arcade notice each other's.
    revision: u32,
    pub blueprint: Blueprint,
    pub clear: Option<Clear>,
    /// For a level that was sent, the code with the best run that it came with. Such a level is played, and only its copies change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sent: Option<String>,
}

/// The maker's winning run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clear {
    /// Of the blueprint that was won.
    pub play_hash: u64,
    pub marks: StarMarks,
    /// A replay, in its own format.
    pub replay: String,
}

impl MadeLevel {
    pub fn new(blueprint: Blueprint) -> Self {
        Self {
            version: FORMAT.version,
            revision: 0,
            blueprint,
            clear: None,
            sent: None,
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        FORMAT.open(bytes)?.parse()
    }

    fn to_ron(&self) -> Result<String> {
        let layout = ron::ser::PrettyConfig::new().depth_limit(3);
        FORMAT.readable(ron::ser::to_string_pretty(self, layout)? + "\n")
    }

    /// With the star marks of the maker's run, once there is one.
    pub fn marked(&self) -> Blueprint {
        let clear = self.clear.as_ref().filter(|_| self.is_cleared());
        Blueprint {
            marks: clear.map_or(self.blueprint.marks, |clear| clear.marks),
            ..self.blueprint.clone()
        }
    }

    /// With the maker's run, for a level that is cleared.
    pub fn shared(&self) -> Result<SharedLevel> {
        let clear = self.clear.as_ref().filter(|_| self.is_cleared());
        let replay = read_replay(clear.context("it has to be won first")?.replay.as_bytes())?;
        let mut run = WinningRun::of(&replay);
        // It was played for earlier marks, and has set these.
        run.outcome.ending = Ending::Won { stars: 3 };
        SharedLevel::new(&self.marked(), &run)
    }

    /// Whether it has been won as it is now.
    pub fn is_cleared(&self) -> bool {
        let hash = self.blueprint.play_hash();
        self.clear
            .as_ref()
            .is_some_and(|clear| clear.play_hash == hash)
    }
}

/// Names sort by age.
pub fn new_level_name(game: &str) -> String {
    level_name(game, &format!("{:04x}", fyrox::rand::random::<u16>()))
}

fn level_name(game: &str, last_digits: &str) -> String {
    let now = chrono::Utc::now().timestamp_millis();
    format!("{PREFIX}{game}-{now:012x}{last_digits}.ron")
}

fn last_digits(name: &str) -> Option<&str> {
    name.get(name.len().checked_sub(4)?..)
}

fn is_name_in(game: &str, name: &str) -> bool {
    let id = name.strip_prefix(&format!("{PREFIX}{game}-"));
    let id = id.and_then(|rest| rest.strip_suffix(".ron"));
    id.is_some_and(|id| id.len() == 16 && id.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn is_level_name(name: &str) -> bool {
    GAMES.iter().any(|game| is_name_in(game.id, name))
}

fn deleted_name(game: &str) -> String {
    format!("deleted-level-{game}.ron")
}

/// Storage, together with the levels that it had no room for.
#[derive(Default)]
pub struct MadeLevels {
    unsaved: BTreeMap<String, MadeLevel>,
    /// The level of each game that was deleted last, by the name of the file that also has it.
    deleted: BTreeMap<String, MadeLevel>,
}

impl MadeLevels {
    /// The newest first. No level is read for it.
    pub fn names(&self, game: &str, storage: &dyn Storage) -> Vec<String> {
        let mut names = storage.names();
        names.extend(self.unsaved.keys().cloned());
        names.retain(|name| is_name_in(game, name));
        names.sort_by(|a, b| b.cmp(a));
        names.dedup();
        names
    }

    /// The level that was sent under this `SharedLevel::name`, with its file's name. Both names end alike, so few
    /// others are read.
    pub fn find_sent(
        &self,
        game: &str,
        shared_name: &str,
        storage: &dyn Storage,
    ) -> Option<(String, MadeLevel, SharedLevel)> {
        let ending = format!("{}.ron", last_digits(shared_name)?);
        let mut names = self.names(game, storage);
        names.retain(|name| name.ends_with(&ending));
        names.into_iter().find_map(|name| {
            let level = self.read(&name, storage).ok()?;
            let shared = SharedLevel::read(level.sent.as_ref()?).ok()?;
            (shared.name() == shared_name).then_some((name, level, shared))
        })
    }

    /// The player's own result, if they made this level and it has come with somebody else's run.
    pub fn makers_result(&self, shared: &SharedLevel, storage: &dyn Storage) -> Option<Record> {
        let names = self.names(shared.game.id, storage);
        let mut levels = names
            .iter()
            .filter_map(|name| self.read(name, storage).ok());
        let own = levels
            .find(|level| level.is_cleared() && level.marked() == shared.blueprint)?
            .shared()
            .ok()?;
        (own != *shared).then(|| own.run.outcome.record())
    }

    /// Lists a level that was sent. One that is listed already keeps the better of the two runs.
    pub fn receive(&mut self, shared: &SharedLevel, storage: &dyn Storage) -> Result<()> {
        let game = shared.game.id;
        let (mut name, mut level) = match self.find_sent(game, shared.name(), storage) {
            Some((.., listed))
                if !shared
                    .run
                    .outcome
                    .record()
                    .beats(listed.run.outcome.record()) =>
            {
                return Ok(());
            }
            Some((name, level, _)) => (name, level),
            None => {
                let name = level_name(game, last_digits(shared.name()).unwrap_or_default());
                (name, MadeLevel::new(shared.blueprint.clone()))
            }
        };
        level.sent = Some(shared.code().to_owned());
        self.write(&mut name, &mut level, storage)
    }

    /// Whether the player has made no level in any game.
    pub fn has_none_made(&self, storage: &dyn Storage) -> bool {
        let mut names = GAMES.iter().flat_map(|game| self.names(game.id, storage));
        names.all(|name| {
            self.read(&name, storage)
                .is_ok_and(|level| level.sent.is_some())
        })
    }

    pub fn is_unsaved(&self, name: &str) -> bool {
        self.unsaved.contains_key(name)
    }

    pub fn read(&self, name: &str, storage: &dyn Storage) -> Result<MadeLevel> {
        match self.unsaved.get(name) {
            Some(level) => Ok(level.clone()),
            None => MadeLevel::parse(&storage.read(name)?.context("it has been deleted")?),
        }
    }

    /// A level that another copy of the arcade has changed meanwhile stays as it is, and this one gets a new `name`.
    pub fn write(
        &mut self,
        name: &mut String,
        level: &mut MadeLevel,
        storage: &dyn Storage,
    ) -> Result<()> {
        self.unsaved.remove(name);
        let written = write(name, level, storage).or_else(|_| {
            GAMES
                .iter()
                .try_for_each(|game| storage.remove(&deleted_name(game.id)))?;
            write(name, level, storage)
        });
        if written.is_err() {
            self.unsaved.insert(name.clone(), level.clone());
        }
        written
    }

    /// It can be restored until the game's next is deleted.
    pub fn delete(&mut self, name: &str, level: MadeLevel, storage: &dyn Storage) -> Result<()> {
        self.remove(name, storage)?;
        let kept = deleted_name(&level.blueprint.game);
        // With no room for it, it lasts for as long as the arcade is open.
        storage.write(&kept, level.to_ron()?.as_bytes()).ok();
        self.deleted.insert(kept, level);
        Ok(())
    }

    pub fn can_restore(&self, game: &str, storage: &dyn Storage) -> bool {
        let kept = deleted_name(game);
        self.deleted.contains_key(&kept) || storage.names().contains(&kept)
    }

    /// Brings back the level that was deleted last, as the newest.
    pub fn restore(&mut self, game: &str, storage: &dyn Storage) -> Result<()> {
        let kept = deleted_name(game);
        let mut level = self
            .deleted
            .remove(&kept)
            .map_or_else(|| self.read(&kept, storage), Ok)?;
        match &level.sent {
            Some(code) => self.receive(&SharedLevel::read(code)?, storage)?,
            None => self.write(&mut new_level_name(game), &mut level, storage)?,
        }
        Ok(storage.remove(&kept)?)
    }

    /// The room that this frees goes to the levels that had none.
    fn remove(&mut self, name: &str, storage: &dyn Storage) -> Result<()> {
        self.unsaved.remove(name);
        storage.remove(name)?;
        for (mut name, mut level) in std::mem::take(&mut self.unsaved) {
            // One that still has no room is noted again.
            self.write(&mut name, &mut level, storage).ok();
        }
        Ok(())
    }

    /// Takes a level that cannot be read off the list, and keeps its file. One from a newer release stays listed.
    pub fn set_aside(
        &mut self,
        name: &str,
        cause: &anyhow::Error,
        storage: &dyn Storage,
    ) -> Result<()> {
        if cause.is::<NewerVersion>() {
            return Ok(());
        }
        storage.copy(name, &name.replace(".ron", ".damaged.ron"))?;
        self.remove(name, storage)
    }
}

fn write(name: &mut String, level: &mut MadeLevel, storage: &dyn Storage) -> Result<()> {
    let _turn = storage.lock();
    let is_ours = |bytes: Vec<u8>| {
        MadeLevel::parse(&bytes).is_ok_and(|stored| stored.revision == level.revision)
    };
    if !storage.read(name)?.is_none_or(is_ours) {
        *name = new_level_name(&level.blueprint.game);
    }
    let written = MadeLevel {
        revision: fyrox::rand::random(),
        ..level.clone()
    };
    storage.write(name, written.to_ron()?.as_bytes())?;
    *level = written;
    Ok(())
}

/// The text of each level that can be read, by its name, for a progress file.
pub(super) fn export(storage: &dyn Storage) -> BTreeMap<String, String> {
    let text = |name: &str| {
        MadeLevel::parse(&storage.read(name).ok()??)
            .ok()?
            .to_ron()
            .ok()
    };
    let names = storage
        .names()
        .into_iter()
        .filter(|name| is_level_name(name));
    names
        .filter_map(|name| Some((name.clone(), text(&name)?)))
        .collect()
}

/// One level of a progress file.
pub(super) fn unpack((name, text): (String, String)) -> Result<(String, MadeLevel)> {
    let level = MadeLevel::parse(text.as_bytes())?;
    ensure!(
        is_level_name(&name) && is_name_in(&level.blueprint.game, &name),
        "no level is kept as {name:?}"
    );
    Ok((name, level))
}

/// Adds the levels of a progress file. One that differs from its namesake here is kept beside that.
pub(super) fn merge(levels: &[(String, MadeLevel)], storage: &dyn Storage) -> Result<()> {
    let own: Vec<_> = export(storage)
        .into_iter()
        .filter_map(|named| unpack(named).ok())
        .collect();
    for (name, level) in levels {
        let is_twin = |own: &MadeLevel| {
            own.blueprint == level.blueprint && own.sent.is_some() == level.sent.is_some()
        };
        let twin = own.iter().find(|(_, own)| is_twin(own));
        let name = match twin {
            Some((name, twin)) if level.is_cleared() && !twin.is_cleared() => name.clone(),
            Some(_) => continue,
            None if storage.read(name)?.is_some() => new_level_name(&level.blueprint.game),
            None => name.clone(),
        };
        storage.write(&name, level.to_ron()?.as_bytes())?;
    }
    Ok(())
}
