use super::{
    BASKET, calm,
    pieces::{drop_in, let_all_fall},
};

#[test]
fn it_scores_if_the_basket_is_under_where_it_was_placed() {
    for (x, score) in [(BASKET.x, 1), (BASKET.x + 150.0, 0)] {
        let mut play = calm();
        drop_in(&mut play, "template_piece", x, 0.0);
        let_all_fall(&mut play);
        assert_eq!(play.score(), score);
    }
}
