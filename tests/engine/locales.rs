//! Checks that every language's Fluent files match the English ones, fit Discord's length limits and hold no markup.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use regex::Regex;

use crate::architecture::Sources;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Discord shows command descriptions only in its own locales.
const LANGUAGES_WITH_COMMANDS: [&str; 2] = ["en", "hi"];

/// A pattern for message keys, and the length limit of the messages that match it. The first match counts.
const LIMITS: [(&str, usize); 7] = [
    ("^button-", 80),
    ("^setting-.*-help$|^value-|^command-|^thread-name$|^board-(period|rules|company|order)-", 100),
    // These are also a form's title and label.
    ("^setting-", 45),
    ("^editor-pick-", 150),
    ("-description$", 1024),
    ("^rule-", 400),
    ("", 2000),
];
/// The length allowed for a variable's value. A display name, the longest kind, has 32 characters.
const VARIABLE_LENGTH: usize = 34;

/// Markdown, Discord's mentions and timestamps, HTML, and commands, which come in as arguments.
static MARKUP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)[*_`~|<>\\]|\]\(|/bondi|^\s*(-#|[-+•]|#+|\d+\.)\s").unwrap());

/// What a translation has to keep of a message.
#[derive(Debug, Default, PartialEq)]
struct Shape {
    shown_variables: BTreeSet<String>,
    /// Each variable that picks a variant, with the variants other than plural forms.
    choices: BTreeSet<(String, String)>,
}

#[derive(Default)]
struct Message {
    shape: Shape,
    /// The variables that pick a plural form.
    plural_variables: BTreeSet<String>,
    /// The length of the message's longest variant.
    longest: usize,
    /// The message's text, with each variant on a line of its own, and a letter for each variable.
    text: String,
}

impl Message {
    /// Adds a pattern's text and variables to the message. Returns the length of its longest variant.
    fn read(&mut self, pattern: &Pattern<&str>) -> usize {
        let lengths = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => {
                self.text += value;
                value.encode_utf16().count()
            }
            PatternElement::Placeable { expression } => self.read_placeable(expression),
        });
        lengths.sum()
    }

    fn read_placeable(&mut self, expression: &Expression<&str>) -> usize {
        use InlineExpression::{StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => {
                self.text += value;
                value.len()
            }
            Expression::Inline(VariableReference { id }) => {
                self.shape.shown_variables.insert(id.name.into());
                self.text += "x";
                VARIABLE_LENGTH
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    if PLURAL_FORMS.contains(&key) {
                        self.plural_variables.insert(id.name.into());
                    } else {
                        self.shape.choices.insert((id.name.into(), key.into()));
                    }
                }

                let lengths = variants.iter().map(|variant| {
                    self.text += "\n";
                    self.read(&variant.value)
                });
                lengths.max().unwrap_or(0)
            }
            other => panic!("only variables, strings and selects are used, not {other:?}"),
        }
    }
}

fn parse(source: &str) -> BTreeMap<String, Message> {
    let resource = parser::parse(source).unwrap_or_else(|(_, errors)| {
        panic!("can't read: {}", source[errors[0].slice.clone().unwrap_or_default()].trim());
    });

    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(source) = entry else { continue };
        let mut message = Message::default();
        message.longest = message.read(&source.value.expect("a message has a value"));
        let duplicate = messages.insert(source.id.name.into(), message);
        assert!(duplicate.is_none(), "{} is there twice", source.id.name);
    }
    messages
}

/// Describes each message of a translation that is unknown, missing, too long or unlike the English one.
fn faults(english: &BTreeMap<String, Message>, translation: &BTreeMap<String, Message>) -> Vec<String> {
    let limits = LIMITS.map(|(keys, limit)| (Regex::new(keys).unwrap(), limit));
    let unknown = translation.keys().filter(|key| !english.contains_key(*key)).map(|key| format!("{key} is unknown"));

    let wrong = english.iter().filter_map(|(key, original)| {
        let Some(message) = translation.get(key) else { return Some(format!("{key} is missing")) };
        let (_, limit) = *limits.iter().find(|(keys, _)| keys.is_match(key))?;
        let given = |name| original.plural_variables.contains(name) || original.shape.shown_variables.contains(name);

        if let Some(markup) = MARKUP.find(&message.text) {
            Some(format!("{key} holds the markup {:?}", markup.as_str()))
        } else if message.shape != original.shape {
            Some(format!("{key} has {:?}, not {:?}", message.shape, original.shape))
        } else if !message.plural_variables.iter().all(given) {
            Some(format!("{key} counts a variable that it is not given"))
        } else {
            (message.longest > limit).then(|| format!("{key} is over {limit} characters"))
        }
    });

    unknown.chain(wrong).collect()
}

fn root() -> &'static Path {
    Path::new(env!("BONDI_ROOT"))
}

fn messages(language: &str) -> BTreeMap<String, Message> {
    let read = |file| fs::read_to_string(root().join("locales").join(language).join(file)).unwrap();
    parse(&["bondi.ftl", "web.ftl"].map(read).concat())
}

#[test]
fn every_language_has_every_message_and_variable_within_discords_limits_and_no_markup() {
    for language in ["en", "dv", "hi", "ur"] {
        let mut english = messages("en");
        english.retain(|key, _| LANGUAGES_WITH_COMMANDS.contains(&language) || !key.starts_with("command-"));
        let faults = faults(&english, &messages(language));
        assert!(faults.is_empty(), "in locales/{language}:\n{}", faults.join("\n"));
    }
}

#[test]
fn each_kind_of_fault_is_caught() {
    let original = "button-a = { $name } to { $preset ->\n [donkey] a\n *[bondi] b\n}\n";
    let faults_after = |old: &str, new: &str| faults(&parse(original), &parse(&original.replace(old, new))).len();
    assert_eq!(faults_after(" b\n", " c\n"), 0);
    assert_eq!(faults_after("button-a", "button-b"), 2);

    let long = format!(" {}\n", "b".repeat(80));
    let counted = " { $count ->\n *[other] b\n }\n";
    let changes = [("{ $name }", "x"), ("$name", "$nam"), ("[donkey]", "[ass]")];
    for (old, new) in changes.into_iter().chain([(" b\n", &*long), (" b\n", counted)]) {
        assert_eq!(faults_after(old, new), 1, "{old} as {new}");
    }

    for markup in ["**a**", "`a`", "-# a", "- a", "# a", "a\n - b", r#"{""}- a"#, r#"{"*"}a"#, "<b>a</b>", "/bondi"] {
        assert_eq!(faults_after("= ", &format!("= {markup} ")), 1, "{markup}");
    }
}

fn typescript_in(folder: &Path) -> String {
    let read = |path: PathBuf| if path.is_dir() { typescript_in(&path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// The compiler and the page's build check the other way round: that each key in the code has a message.
#[test]
fn every_message_is_used() {
    let key_in_code = Regex::new(r#"(?:(?:say|refuse)!\(\s*[\w.]+,|\bsay\()\s*"([\w-]+)""#).unwrap();
    let sources = Sources::of_the_crate();
    let old_browser_notice = fs::read_to_string(root().join("client/old-browser-plugin.ts")).unwrap();
    let page = typescript_in(&root().join("client/src")) + &old_browser_notice;
    let code: Vec<String> = sources.shipped_code().map(|(_, code)| code.to_string()).chain([page]).collect();

    let used: BTreeSet<&str> = code
        .iter()
        .flat_map(|code| key_in_code.captures_iter(code))
        .map(|found| found.get(1).unwrap().as_str())
        .collect();

    let unused: Vec<_> = messages("en").into_keys().filter(|key| !used.contains(key.as_str())).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
