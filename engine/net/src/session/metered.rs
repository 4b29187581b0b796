//! A socket that never blocks, and gives only so many bytes to each update.

use std::io::{self, Read, Write};
use std::net::TcpStream;

/// tungstenite reads until a message is whole, so without a meter an endless run of empty fragments would hold it for ever.
pub(super) struct Metered {
    stream: TcpStream,
    ration: usize,
    left: usize,
}

impl Metered {
    pub(super) fn new(stream: TcpStream, ration: usize) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, ration, left: ration })
    }

    pub(super) fn refill(&mut self) {
        self.left = self.ration;
    }
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        let most = buffer.len().min(self.left);
        let count = self.stream.read(&mut buffer[..most])?;
        self.left -= count;
        Ok(count)
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
