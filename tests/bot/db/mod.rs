//! The database: its backups, its upgrades and its sharing between processes.

mod backups;
mod migrating;
mod races;
mod releases;
mod remote_database;
mod restores;
