//! Ctrl-C ends the process at once, unless something has asked for time to finish.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

pub const STATUS: u8 = 130;

/// One key press can arrive twice, from the terminal and from a parent that passes it on.
const ECHO: Duration = Duration::from_secs(1);

static HANDLER: Once = Once::new();
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);
static FIRST_REQUEST: OnceLock<Instant> = OnceLock::new();

/// Whether Ctrl-C was pressed while it was deferred.
pub fn requested() -> bool {
    FIRST_REQUEST.get().is_some()
}

/// While this lives, Ctrl-C only sets [`requested`]. Pressing it again still ends the process.
pub struct Deferral(());

impl Deferral {
    pub fn new() -> Deferral {
        DEFERRALS.fetch_add(1, Ordering::SeqCst);
        // Without a handler Ctrl-C keeps its usual effect, which is no reason to refuse the work.
        HANDLER.call_once(|| drop(ctrlc::set_handler(handle)));
        Deferral(())
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        DEFERRALS.fetch_sub(1, Ordering::SeqCst);
    }
}

fn handle() {
    let exit = match FIRST_REQUEST.get() {
        Some(first) => first.elapsed() > ECHO,
        None => FIRST_REQUEST.set(Instant::now()).is_ok() && DEFERRALS.load(Ordering::SeqCst) == 0,
    };
    if exit {
        std::process::exit(STATUS.into());
    }
}
