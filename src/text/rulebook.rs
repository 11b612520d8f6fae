//! Explains one ruleset: only what is in force, in that preset's words.

use super::{Markup, Words, say};
use crate::rules::{CutDraw, Direction, Draw, FirstTrick, Opening, Ruleset, Scoring, Take, Trump};

pub struct Rulebook {
    pub words: Words,
    pub rules: Ruleset,
    /// A server's own word for the loser, already safe to show.
    pub loser_word: Option<String>,
}

pub struct Section {
    pub heading: String,
    pub text: Option<String>,
    pub items: Vec<String>,
}

/// One option of a ruleset that is worth telling.
#[derive(Clone, Copy)]
enum Rule {
    AnyOpening,
    AceOpens,
    MarkedAceOpens,
    Clockwise,
    Anticlockwise,
    TwoDecks,
    SafeFirstTrick,
    ForcedTrump,
    OptionalTrump,
    LeaderTakes,
    AnyoneTakes,
    NoDraw,
    DrawInDuel,
    DrawAlways,
    CutDrawLoses,
    CutDrawIsPickedUp,
    Handicap,
}

impl Rulebook {
    /// The rules as short phrases, for a lobby.
    pub fn summary(&self) -> Vec<String> {
        let words = self.words;
        let scoring = match self.rules.scoring {
            Scoring::Losses { rounds } => say!(words, "brief-losses", rounds = rounds),
            Scoring::Penalty { target, round_limit } => {
                say!(words, "brief-penalty", target = target, limit = round_limit.unwrap_or(0))
            }
        };
        [scoring].into_iter().chain(self.rules_in_force().filter_map(|rule| rule.in_brief(words))).collect()
    }

    pub fn paragraphs(&self, markup: &dyn Markup) -> Vec<String> {
        let paragraph = |Section { heading, text, items }| {
            let items = items.into_iter().map(|item| markup.bullet(item));
            [markup.strong(heading)].into_iter().chain(text).chain(items).collect::<Vec<_>>().join("\n")
        };
        self.sections(markup).map(paragraph).into()
    }

    /// The rules in full, then a worked trick and tips.
    pub fn sections(&self, markup: &dyn Markup) -> [Section; 4] {
        let words = self.words;
        let preset = self.rules.preset.vocabulary().name();
        let cut = say!(words, "cut-name", preset = preset);
        let loser = self.loser_word.clone().unwrap_or_else(|| say!(words, "loser-name", preset = preset));
        let section = |heading, text, items| Section { heading, text, items };
        let title = say!(words, "rules-title", title = words.preset_title(self.rules.preset));

        let penalty = markup.strong(say!(words, "rules-cut-penalty"));
        let has_forced_trump = self.rules.trump == Trump::Forced;
        let cannot_follow = if has_forced_trump {
            say!(words, "rules-trump-or-cut", cut = &cut, penalty = penalty)
        } else {
            say!(words, "rules-cut", cut = &cut, penalty = penalty)
        };
        let example = if has_forced_trump {
            say!(words, "rules-example-trump", cut = &cut, led = "5♣", trump = "2♥", cutter = "A♦")
        } else {
            say!(words, "rules-example", cut = &cut, led = "5♣", highest = "Q♣", cutter = "A♦")
        };

        let basics =
            vec![say!(words, "rules-follow"), say!(words, "rules-clean"), cannot_follow, say!(words, "rules-out")];
        let tips = vec![
            say!(words, "rules-tip-shed"),
            say!(words, "rules-tip-duck"),
            say!(words, "rules-tip-empty"),
            say!(words, "rules-tip-remember"),
        ];
        [
            section(title, Some(say!(words, "rules-aim", loser = loser)), basics),
            section(say!(words, "rules-this-table"), None, self.at_this_table()),
            section(say!(words, "rules-example-title"), Some(example), Vec::new()),
            section(say!(words, "rules-tips-title"), None, tips),
        ]
    }

    fn at_this_table(&self) -> Vec<String> {
        let words = self.words;
        let mut items: Vec<_> = self.rules_in_force().map(|rule| rule.in_full(words)).collect();
        items.push(match self.rules.scoring {
            Scoring::Losses { rounds } => say!(words, "rule-losses", rounds = rounds),
            Scoring::Penalty { target, round_limit } => {
                say!(words, "rule-penalty", target = target, limit = round_limit.unwrap_or(0))
            }
        });
        items.push(say!(words, "rule-ties"));
        items
    }

    fn rules_in_force(&self) -> impl Iterator<Item = Rule> {
        let rules = self.rules;
        let opening = match rules.opening {
            Opening::Any => Rule::AnyOpening,
            Opening::Ace if rules.decks == 2 => Rule::MarkedAceOpens,
            Opening::Ace => Rule::AceOpens,
        };
        let direction = match rules.direction {
            Direction::Clockwise => Rule::Clockwise,
            Direction::Anticlockwise => Rule::Anticlockwise,
        };
        let trump = match rules.trump {
            Trump::Off => None,
            Trump::Forced => Some(Rule::ForcedTrump),
            Trump::Optional => Some(Rule::OptionalTrump),
        };
        let take = match rules.take {
            Take::Off => None,
            Take::Leader => Some(Rule::LeaderTakes),
            Take::Anyone => Some(Rule::AnyoneTakes),
        };
        let draw = match rules.draw {
            Draw::Never => Rule::NoDraw,
            Draw::Duel => Rule::DrawInDuel,
            Draw::Always => Rule::DrawAlways,
        };
        let cut_draw = match rules.cut_draw {
            CutDraw::Loses => Rule::CutDrawLoses,
            CutDraw::PicksUp => Rule::CutDrawIsPickedUp,
        };

        let in_force = [
            Some(opening),
            Some(direction),
            (rules.decks == 2).then_some(Rule::TwoDecks),
            (rules.first_trick == FirstTrick::Safe).then_some(Rule::SafeFirstTrick),
            trump,
            take,
            Some(draw),
            (rules.draw != Draw::Never).then_some(cut_draw),
            rules.handicap.then_some(Rule::Handicap),
        ];
        in_force.into_iter().flatten()
    }
}

impl Rule {
    /// `None` for what goes without saying.
    fn in_brief(self, words: Words) -> Option<String> {
        Some(match self {
            Rule::NoDraw | Rule::CutDrawLoses => return None,
            Rule::CutDrawIsPickedUp => say!(words, "brief-cut-draw-picks-up"),
            Rule::AnyOpening => say!(words, "brief-opening-any"),
            Rule::AceOpens => say!(words, "brief-opening-ace"),
            Rule::MarkedAceOpens => say!(words, "brief-opening-marked"),
            Rule::Clockwise => say!(words, "brief-direction-clockwise"),
            Rule::Anticlockwise => say!(words, "brief-direction-anticlockwise"),
            Rule::TwoDecks => say!(words, "brief-two-decks"),
            Rule::SafeFirstTrick => say!(words, "brief-safe-first-trick"),
            Rule::ForcedTrump => say!(words, "brief-trump-forced"),
            Rule::OptionalTrump => say!(words, "brief-trump"),
            Rule::LeaderTakes => say!(words, "brief-take-leader"),
            Rule::AnyoneTakes => say!(words, "brief-take-anyone"),
            Rule::DrawInDuel => say!(words, "brief-draw-duel"),
            Rule::DrawAlways => say!(words, "brief-draw-always"),
            Rule::Handicap => say!(words, "brief-handicap"),
        })
    }

    fn in_full(self, words: Words) -> String {
        match self {
            Rule::AnyOpening => say!(words, "rule-opening-any"),
            Rule::AceOpens => say!(words, "rule-opening-ace"),
            Rule::MarkedAceOpens => say!(words, "rule-opening-marked"),
            Rule::Clockwise => say!(words, "rule-direction-clockwise"),
            Rule::Anticlockwise => say!(words, "rule-direction-anticlockwise"),
            Rule::TwoDecks => say!(words, "rule-two-decks"),
            Rule::SafeFirstTrick => say!(words, "rule-safe-first-trick"),
            Rule::ForcedTrump => say!(words, "rule-trump-forced"),
            Rule::OptionalTrump => say!(words, "rule-trump"),
            Rule::LeaderTakes => say!(words, "rule-take-leader"),
            Rule::AnyoneTakes => say!(words, "rule-take-anyone"),
            Rule::DrawInDuel => say!(words, "rule-draw-duel"),
            Rule::DrawAlways => say!(words, "rule-draw-always"),
            Rule::NoDraw => say!(words, "rule-draw-never"),
            Rule::CutDrawLoses => say!(words, "rule-cut-draw-loses"),
            Rule::CutDrawIsPickedUp => say!(words, "rule-cut-draw-picks-up"),
            Rule::Handicap => say!(words, "rule-handicap"),
        }
    }
}
