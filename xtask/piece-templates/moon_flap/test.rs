use super::pieces::{fate, with};

#[test]
fn it_ends_the_run_of_a_bat_that_flies_into_it() {
    let cause = fate(with("template_piece", |_| {}), 0.0);
    assert_eq!(cause.as_deref(), Some("the template piece"));
}

#[test]
fn a_bat_can_fly_over_it() {
    assert_eq!(fate(with("template_piece", |_| {}), 3.0), None);
}
