//! The names that a code has a number for. Any other is spelled out, so a new piece needs no entry.

/// Part of the stored format: never change this list, even when one of its names goes out of use.
pub const WORDS: &str = "\
    moon-flap gem-catcher zenith-cube bomb bomb_shot charm cube diamond emerald geode glass \
    great_skull heart hunter lantern moth owl portcullis ramp rising_towers roost ruby sapphire \
    shot skull stone tower_pair wave wild_cube wild_shot wind wing_gem base_speed bursts_at \
    drift first_interval fuse gap gems gives_up goal_is_glass goal_value lasts leftwards length \
    most_held patrol_time period phase pressing radius reach shots_per_row shut_gap speed \
    speed_per_point step.x step.y swing swoop travel value warning widens width \
    chapter_1/aqueduct.rgs chapter_1/chapel.rgs chapter_1/clock_tower.rgs chapter_1/cottages.rgs \
    chapter_1/great_tree.rgs chapter_1/stair_tower.rgs chapter_1/theme.rgs \
    chapter_1/windmill.rgs chapter_2/cave_mouth.rgs chapter_2/crystal_spires.rgs \
    chapter_2/mine_head.rgs chapter_2/mushrooms.rgs chapter_2/standing_stones.rgs \
    chapter_2/stilt_houses.rgs chapter_2/theme.rgs chapter_2/waterfall.rgs chapter_2/willow.rgs \
    chapter_3/abbey.rgs chapter_3/citadel.rgs chapter_3/dead_oak.rgs chapter_3/gate.rgs \
    chapter_3/mausoleum.rgs chapter_3/theme.rgs chapter_3/throne.rgs chapter_3/viaduct.rgs \
    chapter_3/volcano.rgs";
