pub mod rerate;
