//! Who is at a table, and the claims to its seats, in words.

use super::names::{full_name, participants};
use crate::{
    app::PresenceView,
    people::Person,
    room::{Approval, LeftBehind, NamedClaim},
    text::{Words, say},
    wire::{ApprovedClaim, OwnClaim, Presence, SeatClaim},
};

pub fn presence(words: Words, view: &PresenceView) -> Presence {
    let claims = &view.claims;
    Presence {
        absent: view.absent.iter().map(|person| person.0).collect(),
        deal_question: view.left_behind.as_ref().and_then(|left_behind| deal_question(words, left_behind)),
        claimable: participants(&claims.claimable),
        own_claim: claims.own.as_ref().map(|own| own_claim(words, own)),
        claims: claims.to_answer.iter().map(|named| claim_to_answer(words, named)).collect(),
        approvals: claims.approvals.iter().map(|approval| announcement(words, approval)).collect(),
    }
}

/// `None` if a deal would leave nobody behind.
fn deal_question(words: Words, left_behind: &LeftBehind) -> Option<String> {
    let LeftBehind { absent, unseated, has_newcomer } = left_behind;
    let names = |people: &[Person]| words.list(participants(people).into_iter().map(|participant| participant.name));

    let sentences = [
        (!absent.is_empty()).then(|| say!(words, "deal-absent", names = names(absent))),
        (!unseated.is_empty()).then(|| say!(words, "deal-unseated", names = names(unseated))),
        has_newcomer.then(|| say!(words, "deal-newcomer")),
    ];
    let sentences = Vec::from_iter(sentences.into_iter().flatten());
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn own_claim(words: Words, NamedClaim { claim, member }: &NamedClaim) -> OwnClaim {
    let name = full_name(&member.name);
    let text = if claim.is_declined {
        say!(words, "claim-declined", name = name)
    } else {
        say!(words, "claim-waiting", name = name, number = claim.number)
    };
    OwnClaim { text, is_declined: claim.is_declined }
}

fn claim_to_answer(words: Words, NamedClaim { claim, member }: &NamedClaim) -> SeatClaim {
    let text = say!(words, "claim-question", name = full_name(&member.name), number = claim.number);
    SeatClaim { claimant: claim.claimant.0, text }
}

fn announcement(words: Words, approval: &Approval) -> ApprovedClaim {
    let mut text = if approval.may_undo {
        say!(words, "claim-approved-own")
    } else {
        say!(words, "claim-approved", name = full_name(&approval.member.name))
    };
    if let Some(approver) = &approval.approver {
        text = format!("{text} {}", say!(words, "claim-approver", name = full_name(&approver.name)));
    }
    ApprovedClaim { text, approved_at: approval.at.0, may_undo: approval.may_undo }
}
