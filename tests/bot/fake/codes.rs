//! The error codes with which the fake refuses a request.
//!
//! <https://discord.com/developers/docs/topics/opcodes-and-status-codes#json-json-error-codes>

/// The fake sends this one as a bare 401.
pub const UNAUTHORIZED: u32 = 0;
/// This is no code of Discord's. It answers a route that the fake does not have.
pub const NO_SUCH_ROUTE: u32 = 404;
pub const UNKNOWN_CHANNEL: u32 = 10003;
pub const UNKNOWN_MESSAGE: u32 = 10008;
pub const UNKNOWN_WEBHOOK: u32 = 10015;
pub const UNKNOWN_INTERACTION: u32 = 10062;
pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
pub const MISSING_ACCESS: u32 = 50001;
pub const CANNOT_MESSAGE_USER: u32 = 50007;
pub const MISSING_PERMISSIONS: u32 = 50013;
pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
pub const CANNOT_REMOVE_ENTRY_POINT: u32 = 50240;
pub const THREAD_ALREADY_CREATED: u32 = 160004;
