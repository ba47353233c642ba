//! Which actions a run takes in each phase.

use super::{RunRequest, tuning};
use crate::{
    run::{Action, Phase, Run},
    save::Saves,
};

/// Lets an action into a run if the phase allows it, and applies those that are the session's own.
pub fn admit(
    action: &Action,
    is_held: bool,
    request: &RunRequest,
    run: &mut Run,
    saves: &mut Saves,
) -> bool {
    match (action, run.phase) {
        (Action::Start, Phase::Menu) => run.phase = Phase::Playing,
        (Action::PlayOn, Phase::Over) if run.may_play_on => run.phase = Phase::Playing,
        (Action::Start | Action::PlayOn | Action::Restore(_), _) => return false,
        (Action::Tune(name, value), _) => tuning::change(request, name, Some(*value), run, saves),
        (Action::Untune(name), _) => tuning::change(request, name, None, run, saves),
        (_, phase) => return phase == Phase::Playing && !is_held,
    }
    true
}
