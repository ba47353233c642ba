//! Keys and gamepads on the level. They work a cursor, which does what a tap does.

use super::{
    bench::Bench,
    board_buttons::{Exit, Order},
};
use crate::{engine::*, input::KeyCode};

#[derive(Default)]
pub struct Cursor {
    /// In the level. It is hidden until a key is pressed, and again by a tap.
    pub place: Option<Vector2<f32>>,
    /// The keys work the buttons, and not the level.
    pub is_on_buttons: bool,
}

fn heading(key: KeyCode) -> Option<Vector2<f32>> {
    match key {
        KeyCode::ArrowLeft | KeyCode::KeyA => Some(-Vector2::x()),
        KeyCode::ArrowRight | KeyCode::KeyD => Some(Vector2::x()),
        KeyCode::ArrowUp | KeyCode::KeyW => Some(Vector2::y()),
        KeyCode::ArrowDown | KeyCode::KeyS => Some(-Vector2::y()),
        _ => None,
    }
}

/// Whether holding the key does its work again and again.
pub fn repeats(key: KeyCode) -> bool {
    heading(key).is_some()
        || matches!(
            key,
            KeyCode::Minus | KeyCode::Equal | KeyCode::KeyZ | KeyCode::KeyY
        )
}

/// The kind that is so many steps along the tray from the one in hand.
fn next_kind(bench: &Bench, steps: isize) -> Option<Order> {
    let kinds = bench.kit.tray();
    let in_hand = bench.work.tool.brush.as_ref();
    let now = in_hand.and_then(|brush| kinds.iter().position(|kind| *kind == brush.kind));
    let next = now.map_or(steps.min(0), |now| now as isize + steps);
    Some(Order::Choose(
        kinds[next.checked_rem_euclid(kinds.len() as isize)? as usize],
    ))
}

/// The keys that work wherever the focus is. A gamepad's buttons arrive as 1, 2, 3 and P.
pub fn shortcut(key: KeyCode, bench: &Bench) -> Option<Order> {
    use KeyCode::*;
    let has_selection = !bench.work.tool.selection.is_empty();
    match key {
        KeyQ | Digit1 => next_kind(bench, -1),
        KeyE | Digit3 => next_kind(bench, 1),
        KeyZ | Digit2 => Some(Order::Undo),
        KeyY => Some(Order::Redo),
        KeyF => Some(Order::NextField),
        Minus | NumpadSubtract => Some(Order::Turn(-1)),
        Equal | NumpadAdd => Some(Order::Turn(1)),
        KeyC if has_selection => Some(Order::Copy),
        KeyX | Delete | Backspace if has_selection => Some(Order::Delete),
        KeyV => Some(Order::SelectSeveral),
        KeyT => Some(Order::Leave(Exit::TryHere)),
        KeyP => Some(Order::Leave(Exit::TryFromStart)),
        _ => None,
    }
}

impl Cursor {
    /// Shows it, in the part of the level that is on screen.
    pub fn wake(&mut self, bench: &mut Bench) -> Vector2<f32> {
        let workspace = &bench.kit.workspace;
        let camera = &mut bench.work.view.camera;
        if self.place.is_none() && camera.scroll == 0.0 {
            camera.reveal(workspace.first_place, workspace);
            return *self.place.insert(workspace.first_place);
        }
        let middle = camera.place(camera.area.center());
        let strides = (middle - workspace.first_place)
            .component_div(&workspace.stride)
            .map(f32::round);
        *self
            .place
            .get_or_insert(workspace.first_place + strides.component_mul(&workspace.stride))
    }

    fn move_by(&mut self, way: Vector2<f32>, bench: &mut Bench) {
        let bounds = bench.kit.workspace.bounds;
        let now = self.wake(bench);
        let next = now + way;
        let place = if bounds.inflate(0.1, 0.1).contains(next) || !bounds.contains(now) {
            next
        } else {
            now
        };
        self.place = Some(place);
        bench.work.view.camera.reveal(place, &bench.kit.workspace);
        bench.carry_to(place);
    }

    /// A key while the focus is on the level.
    pub fn press(&mut self, key: KeyCode, bench: &mut Bench) -> Option<Exit> {
        let tool = &mut bench.work.tool;
        match (key, heading(key)) {
            (_, Some(way)) => self.move_by(way.component_mul(&bench.kit.workspace.stride), bench),
            (KeyCode::Space, _) => self.act(bench),
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Tab, _) => {
                bench.put_down();
                self.is_on_buttons = true;
            }
            (KeyCode::Escape, _) if tool.carry.is_some() => bench.work.rebuild(),
            (KeyCode::Escape, _) if !tool.is_empty() => tool.let_go(),
            (KeyCode::Escape | KeyCode::BrowserBack, _) => return Some(Exit::Library),
            _ => {}
        }
        None
    }

    /// Places the piece in hand, or picks up the one that is there, or puts that down.
    fn act(&mut self, bench: &mut Bench) {
        let place = self.wake(bench);
        let tool = &bench.work.tool;
        if tool.carry.is_some() {
            return bench.put_down();
        }
        if bench.tap(place) {
            return self.move_by(bench.kit.workspace.spacing, bench);
        }
        if let (&[piece], false) = (
            &bench.work.tool.selection[..],
            bench.work.tool.selects_several,
        ) {
            self.place = Some(bench.place_of(piece));
            bench.pick_up(piece);
        }
    }

    /// Picks up several pieces, once they have been chosen.
    pub fn carry_selection(&mut self, bench: &mut Bench) {
        if let Some(&lead) = bench.work.tool.selection.first() {
            bench.work.tool.selects_several = false;
            self.place = Some(bench.place_of(lead));
            bench.pick_up(lead);
        }
    }
}
