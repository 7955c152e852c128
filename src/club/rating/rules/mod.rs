pub mod glicko;
