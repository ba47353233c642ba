//! What the session and the engine's calls to scripts tell each other.

#[derive(Default)]
pub struct ScriptStatus {
    /// Every script in the scene has started.
    pub ready: bool,
    /// Scripts ran in this tick. They do not while the engine waits for resources.
    pub stepped: bool,
    /// The scripts have just been reloaded, and the engine starts them a second time.
    pub reloaded: bool,
    /// The run is paused or counting down, so scripts show and do not tick.
    pub held: bool,
    /// An unfinished run is being played again behind the loading screen.
    pub catching_up: bool,
    /// The first error that a script has returned in this tick.
    pub fault: Option<String>,
}
