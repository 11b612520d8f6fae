//! What differs between two views, in the form that `docs/api.md` describes.
//!
//! A JSON merge patch would not do, since it can neither set a null nor change one item of a list.

use serde::{Serialize, Serializer};

/// Serialises as what turns `old` into `new`.
pub struct Changes<'a, T> {
    pub old: &'a T,
    pub new: &'a T,
}

/// A value whose changes can be sent. Unless it says otherwise, it is sent whole.
pub trait Diff: Serialize + PartialEq {
    fn serialize_changes<S: Serializer>(&self, _old: &Self, serializer: S) -> Result<S::Ok, S::Error> {
        self.serialize(serializer)
    }
}

impl<T: Diff> Changes<'_, T> {
    pub(super) fn is_empty(&self) -> bool {
        self.old == self.new
    }
}

impl<T: Diff> Serialize for Changes<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.new.serialize_changes(self.old, serializer)
    }
}

impl<T: Serialize + PartialEq> Diff for Option<T> {}

/// A list that has kept its length is sent as the changes of its items, by index.
impl Diff for Vec<super::SeatInfo> {
    fn serialize_changes<S: Serializer>(&self, old: &Self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.len() != old.len() {
            return self.serialize(serializer);
        }
        let items = old.iter().zip(self).map(|(old, new)| Changes { old, new });
        serializer.collect_map(items.enumerate().filter(|(_, item)| !item.is_empty()))
    }
}

macro_rules! sent_whole {
    ($($type:ty),+) => {$(
        impl $crate::wire::changes::Diff for $type {}
    )+};
}
pub(super) use sent_whole;

sent_whole!(bool, u8, u32, usize, String, Vec<i64>, Vec<String>);

/// Declares structs as `wire!` does. The changes of each are an object with the changes of the fields that have any.
macro_rules! changes_by_field {
    ($($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)+ })+) => {$(
        $crate::wire::wire! { Serialize:
            $(#[$meta])*
            #[derive(PartialEq)]
            pub struct $name { $($(#[$field_meta])* pub $field: $type,)+ }
        }

        impl $crate::wire::changes::Diff for $name {
            fn serialize_changes<S: serde::Serializer>(&self, old: &Self, serializer: S) -> Result<S::Ok, S::Error> {
                use $crate::wire::changes::Changes;

                #[derive(serde::Serialize)]
                struct Fields<'a> {
                    $($(#[$field_meta])* #[serde(skip_serializing_if = "Changes::is_empty")] $field: Changes<'a, $type>,)+
                }

                let fields = Fields { $($field: Changes { old: &old.$field, new: &self.$field },)+ };
                serde::Serialize::serialize(&fields, serializer)
            }
        }
    )+};
}
pub(super) use changes_by_field;

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::wire::{SeatHolder, SeatInfo, TableView, TrickCards};

    fn seat(cards: u8) -> SeatInfo {
        SeatInfo {
            name: "Aisha".into(),
            person: None,
            computer: None,
            holder: SeatHolder::Person,
            is_guest: false,
            cards,
            score: 0,
            place: None,
            voids: String::new(),
        }
    }

    fn view() -> TableView {
        TableView {
            seats: vec![seat(2), seat(2)],
            me: Some(0),
            is_clockwise: true,
            to_move: Some(0),
            trick: TrickCards { number: 1, plays: Vec::new(), best: None },
            trump: None,
            prospect: None,
            hand: vec!["2S".parse().unwrap(), "3S".parse().unwrap()],
            playable: Vec::new(),
            task: None,
        }
    }

    fn changes_after(change: impl FnOnce(&mut TableView)) -> Value {
        let mut new = view();
        change(&mut new);
        json!(Changes { old: &view(), new: &new })
    }

    #[test]
    fn only_what_differs_is_sent() {
        assert_eq!(changes_after(|_| {}), json!({}));
        assert_eq!(changes_after(|view| view.to_move = None), json!({ "to_move": null }));
        assert_eq!(changes_after(|view| view.trick.number = 2), json!({ "trick": { "number": 2 } }));
        assert_eq!(changes_after(|view| view.hand.truncate(1)), json!({ "hand": ["2S"] }));
        assert_eq!(changes_after(|view| view.seats[1].cards = 1), json!({ "seats": { "1": { "cards": 1 } } }));
        assert_eq!(changes_after(|view| view.seats.truncate(1)), json!({ "seats": [seat(2)] }));
    }
}
