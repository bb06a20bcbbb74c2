//! How a command ends.

use crate::Status;

/// Why a command gave up. Whatever the user needs to know has been printed.
pub enum Failure {
    BadInput,
    /// Nobody reads the output any more; this is how things stood.
    ClosedPipe(Status),
}

pub type Finished = Result<Status, Failure>;

pub fn exit_status(finished: &Finished) -> u8 {
    match finished {
        Ok(status) | Err(Failure::ClosedPipe(status)) => match status {
            Status::Fine => 0,
            Status::Failed => 1,
            Status::Undecided => 3,
        },
        Err(Failure::BadInput) => 2,
    }
}
