//! Input that a signal can cut short. Opening or reading a pipe may never return, so another thread waits for it.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use crate::Resources;

const CHUNK_BYTES: usize = 1 << 16;
/// How often a waiting read looks for a stop.
const TICK: Duration = Duration::from_millis(20);

/// A read fails once the resources are stopped.
pub(super) struct Inflow {
    chunks: Receiver<io::Result<Vec<u8>>>,
    in_hand: Cursor<Vec<u8>>,
    resources: Resources,
}

impl Inflow {
    pub(super) fn open<R: Read>(
        open: impl FnOnce() -> io::Result<R> + Send + 'static,
        resources: &Resources,
    ) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            if let Err(error) = open().and_then(|source| pass_on(source, &sender)) {
                _ = sender.send(Err(error));
            }
        })?;
        let inflow = Self { chunks, in_hand: Cursor::default(), resources: resources.clone() };
        inflow.next_chunk()?;
        Ok(inflow)
    }

    /// It is empty once the input is open, and at its end.
    fn next_chunk(&self) -> io::Result<Vec<u8>> {
        loop {
            self.resources.check_stop().map_err(io::Error::other)?;
            match self.chunks.recv_timeout(TICK) {
                Ok(chunk) => return chunk,
                Err(RecvTimeoutError::Disconnected) => return Ok(Vec::new()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

/// Ends with the input, or when nobody listens any more.
fn pass_on(mut source: impl Read, sender: &SyncSender<io::Result<Vec<u8>>>) -> io::Result<()> {
    let (mut buffer, mut length) = (vec![0; CHUNK_BYTES], 0);
    while sender.send(Ok(buffer[..length].to_vec())).is_ok() {
        length = source.read(&mut buffer)?;
        if length == 0 {
            break;
        }
    }
    Ok(())
}

impl Read for Inflow {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.in_hand.position() == self.in_hand.get_ref().len() as u64 {
            self.in_hand = Cursor::new(self.next_chunk()?);
        }
        self.in_hand.read(buffer)
    }
}
