//! The database: its backups, its upgrades and its sharing between processes.

mod backups;
mod fixture;
mod migrating;
mod old_buttons;
mod races;
mod releases;
mod remote_database;
mod restores;
