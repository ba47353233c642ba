//! What the buttons around the level do. Most have a key too.

use super::{art::Sound, bench::Bench, inspector, widgets::MakerWidgets};
use crate::ui::Widget;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Choose(&'static str),
    MorePieces,
    Undo,
    Redo,
    NextField,
    Turn(i32),
    Copy,
    Delete,
    SelectSeveral,
    LayAlongTrail,
    SkipLesson,
    Leave(Exit),
}

/// What takes the place of the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Library,
    LevelPage,
    TryHere,
    TryFromStart,
    Share,
}

/// The kinds on the tray's tiles, and whether the last tile turns to more.
pub fn tray(bench: &Bench, tiles: usize) -> (Vec<&'static str>, bool) {
    let all = bench.kit.tray();
    if all.len() <= tiles {
        return (all, false);
    }
    let pages: Vec<_> = all.chunks(tiles.max(2) - 1).collect();
    (
        pages[bench.work.tool.tray_page % pages.len()].to_vec(),
        true,
    )
}

pub fn order_of(button: Widget, widgets: &MakerWidgets, bench: &Bench) -> Option<Order> {
    let MakerWidgets {
        board, inspector, ..
    } = widgets;
    if let Some(index) = board.tray.iter().position(|tile| tile.button == button) {
        let (kinds, _) = tray(bench, board.tray.len());
        return Some(
            kinds
                .get(index)
                .map_or(Order::MorePieces, |kind| Order::Choose(kind)),
        );
    }
    let orders = [
        (board.bar.back, Order::Leave(Exit::Library)),
        (board.bar.level, Order::Leave(Exit::LevelPage)),
        (board.bar.undo, Order::Undo),
        (board.bar.redo, Order::Redo),
        (board.skip, Order::SkipLesson),
        (board.select, Order::SelectSeveral),
        (board.lay, Order::LayAlongTrail),
        (board.play, Order::Leave(Exit::TryFromStart)),
        (board.try_here, Order::Leave(Exit::TryHere)),
        (board.share, Order::Leave(Exit::Share)),
        (inspector.next, Order::NextField),
        (inspector.stepper.less, Order::Turn(-1)),
        (inspector.stepper.more, Order::Turn(1)),
        (inspector.copy, Order::Copy),
        (inspector.delete, Order::Delete),
    ];
    orders
        .into_iter()
        .find(|(own, _)| *own == button)
        .map(|(_, order)| order)
}

pub fn obey(order: Order, bench: &mut Bench) -> Option<Exit> {
    if !matches!(order, Order::Turn(_) | Order::NextField | Order::Delete) {
        bench.put_down();
    }
    if bench.work.is_stale {
        return None;
    }
    bench.work.sound = Some(Sound::Click);
    let tool = &mut bench.work.tool;
    match order {
        Order::Choose(kind) => bench.choose(kind),
        Order::MorePieces => tool.tray_page += 1,
        Order::Undo => bench.work.undo(),
        Order::Redo => bench.work.redo(),
        Order::NextField => tool.field += 1,
        Order::Turn(steps) => inspector::turn(bench, steps),
        Order::Copy => bench.copy(),
        Order::Delete => bench.delete(),
        Order::SelectSeveral if tool.selects_several => tool.let_go(),
        Order::SelectSeveral => {
            tool.brush = None;
            tool.selects_several = true;
        }
        Order::LayAlongTrail => bench.lay_along_trail(),
        Order::SkipLesson => bench.work.lesson = None,
        Order::Leave(exit) => return Some(exit),
    }
    None
}
