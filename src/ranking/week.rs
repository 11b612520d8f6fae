use super::{Contender, Order};

/// A week's champion and its Bondi, who head its leaderboard read each way. The Bondi is someone else, and has lost.
pub fn week_honours(shown: &[Contender]) -> Option<(Contender, Option<Contender>)> {
    let first = |order, but: Option<Contender>| {
        let others = shown.iter().filter(|it| but.is_none_or(|but| but.person != it.person && it.totals.losses > 0));
        others.min_by(|one, other| one.compare(other, order).then(one.person.cmp(&other.person))).copied()
    };
    let champion = first(Order::Par, None)?;
    Some((champion, first(Order::Worst, Some(champion))))
}
