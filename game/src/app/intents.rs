//! Carries out what a player wants of the screen that is up. What needs more than that goes back to the shell.

use super::Host;
use crate::{
    input::Intent,
    menus::{List, SettingsMenu, ShellUi},
    run::{Action, Phase, Run},
    script::Services,
    session::{Session, Stage},
    ui::{Command, Gesture},
};

/// Returns an intent that it cannot carry out, such as one for another screen.
pub fn carry_out(
    intent: Intent,
    session: Option<&mut Session>,
    run: &mut Run,
    ui: &mut ShellUi,
    services: &mut Services,
    host: &mut dyn Host,
    stage: &Stage,
) -> Option<Intent> {
    match (intent, session) {
        (Intent::Play(input), Some(session)) => session.feed(input, run, services, stage),
        (Intent::Start, _) => services.requests.push(Action::Start),
        (Intent::Resume, Some(session)) if run.phase == Phase::Paused => session.resume(run),
        (Intent::Settings, _) => ui.open(List::of(SettingsMenu)),
        (Intent::LevelSelect, Some(session)) => {
            services.saves.flush();
            ui.open_level_select(session, host.today(), &services.saves, stage);
        }
        (Intent::ToggleMute, _) => services.saves.toggle_mute(),
        (Intent::Share, Some(session)) if host.can_share() => {
            session.challenge(run).iter().for_each(|challenge| host.share(challenge));
        }
        (Intent::Button(button, command, gesture), session) => {
            if gesture == Gesture::Click && command != Command::Pause {
                ui.click(run, services);
            }
            let intent = match command {
                Command::Script | Command::Slider if ui.has_list() => ui.press(button, gesture, run, services, stage),
                Command::Script | Command::Slider => {
                    services.gestures.push((button, gesture));
                    None
                }
                command => Intent::of_command(command, run.phase),
            };
            return carry_out(intent?, session, run, ui, services, host, stage);
        }
        (other, _) => return Some(other),
    }
    None
}
