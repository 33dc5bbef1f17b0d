//! Input that a signal can cut short. A read from a pipe or a terminal may never return, so another thread waits for it.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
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
    pub(super) fn new(mut source: impl Read + Send + 'static, resources: &Resources) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            loop {
                let chunk = source.read(&mut buffer).map(|length| buffer[..length].to_vec());
                let is_last = !chunk.as_ref().is_ok_and(|bytes| !bytes.is_empty());
                if sender.send(chunk).is_err() || is_last {
                    return;
                }
            }
        })?;
        Ok(Self { chunks, in_hand: Cursor::default(), resources: resources.clone() })
    }

    /// It is empty at the end of the input.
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

impl Read for Inflow {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.in_hand.position() == self.in_hand.get_ref().len() as u64 {
            self.in_hand = Cursor::new(self.next_chunk()?);
        }
        self.in_hand.read(buffer)
    }
}
