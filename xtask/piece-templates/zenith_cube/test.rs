use super::pieces::{puzzle, shoot_column};

#[test]
fn only_a_shot_that_strikes_it_scores() {
    let mut play = puzzle("2 . template_piece", "4 8 16", |_| {});
    shoot_column(&mut play, 4);
    assert_eq!(play.score(), 0);
    shoot_column(&mut play, 2);
    assert_eq!(play.score(), 50);
}
