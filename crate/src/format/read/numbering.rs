//! Putting numbered squares in order, and finding the one whose number is wrong.

use super::moves::{leap, usual_leap};
use super::tokens::Place;

/// What keeps numbers from counting one by one.
#[derive(Clone)]
pub struct Misnumbering {
    /// How many steps there are before the first number that is missing.
    pub sound: usize,
    pub repeated: Option<(i32, [Place; 2])>,
    pub missing: Option<i32>,
    /// The squares whose numbers have no place in the count.
    pub strays: Vec<Place>,
}

impl Misnumbering {
    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        self.repeated.iter_mut().flat_map(|repeated| &mut repeated.1).chain(&mut self.strays)
    }
}

/// How many of these numbers differ and lie where a count from 0 or 1 would have them.
pub fn step_count(numbers: impl Iterator<Item = i32> + Clone) -> usize {
    let mut is_met = vec![false; numbers.clone().count() + 2];
    let is_new = |&number: &i32| {
        is_met.get_mut(number as usize).is_some_and(|met| !std::mem::replace(met, true))
    };
    numbers.filter(is_new).count()
}

pub fn could_be_steps(numbers: impl Iterator<Item = i32> + Clone) -> bool {
    4 * step_count(numbers.clone()) >= 3 * numbers.count()
}

/// The squares by their numbers from `first` on, and then the strays. Of squares with one number,
/// the one that its neighbours in the count can reach is the step.
pub fn in_order(mut steps: Vec<(i32, Place)>, first: i32) -> (Vec<Place>, Option<Misnumbering>) {
    steps.sort_unstable();
    let mut places: Vec<Place> = steps.iter().map(|step| step.1).collect();
    if steps.iter().zip(first..).all(|(step, number)| step.0 == number) {
        return (places, None);
    }
    let (usual, last) = (usual_leap(&places), first + steps.len() as i32 - 1);
    let (mut strays, mut repeated, mut gap) = (Vec::new(), None, None);
    places.clear();
    let mut groups = steps.chunk_by(|a, b| a.0 == b.0).peekable();
    while let Some(group) = groups.next() {
        let number = group[0].0;
        let next = groups.peek().map_or(&[][..], |next| &next[..next.len().min(2)]);
        let fit = |&place: &Place| {
            let reaches = |other: &Place| leap(place, *other) == usual;
            usize::from(places.last().is_some_and(reaches))
                + usize::from(next.iter().any(|step| reaches(&step.1)))
        };
        let best = group.iter().rev().map(|step| step.1).max_by_key(fit);
        let kept = best.filter(|_| (first..=last).contains(&number));
        if let [a, b, ..] = group {
            repeated.get_or_insert((number, [a.1, b.1]));
        }
        if kept.is_some() && number != first + places.len() as i32 {
            gap.get_or_insert(places.len());
        }
        strays.extend(group.iter().map(|step| step.1).filter(|&place| Some(place) != kept));
        places.extend(kept);
    }
    let sound = gap.unwrap_or(places.len());
    let missing = Some(first + sound as i32).filter(|&number| number <= last);
    places.extend(&strays);
    (places, Some(Misnumbering { sound, repeated, missing, strays }))
}
