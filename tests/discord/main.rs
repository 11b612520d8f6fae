//! The bot against the stand-in Discord, as its users meet it.

#[path = "../support/mod.rs"]
mod support;

mod absence;
mod backups;
mod browsers;
mod chance;
mod coaching;
mod daily;
mod faults;
mod flooding;
mod hands;
mod house_rules;
mod invitations;
mod languages;
mod latecomers;
mod leaderboard;
mod lesson;
mod lobby;
mod matches;
mod moderation;
mod motions;
mod operating;
mod panics;
mod personal_data;
mod pictures;
mod preferences;
mod presses;
mod public_table;
mod releases;
mod results;
mod seasons;
mod solo_games;
mod start_up;
mod stopping;
mod tournaments;
mod unloading;
mod variants;
