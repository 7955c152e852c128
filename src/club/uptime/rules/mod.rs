pub mod contact;
pub mod shards;
