//! The store: settings, saves, finished games, and all that can go wrong with a disk.

#[path = "../common/mod.rs"]
mod common;
mod damage;
mod files;
mod history;
mod processes;
mod samples;
mod saves;
mod settings;
mod static_files;
mod stats_command;
