//! The default sound output on Windows, in place of `device.rs`.
//!
//! A stream ends when the default changes, as it does when headphones are plugged in. A thread then opens the new one.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, Stream, StreamConfig};

/// Windows converts it to what the output plays.
const FORMAT: StreamConfig =
    StreamConfig { channels: 2, sample_rate: crate::synth::RATE as u32, buffer_size: BufferSize::Default };

/// How often to look for an output while there is none.
const RETRY: Duration = Duration::from_secs(2);

/// Each stream in turn borrows it.
type Fill = Arc<Mutex<dyn FnMut(&mut [f32]) + Send>>;

enum Order {
    Open,
    Close,
}

/// Dropping it closes the output.
pub(crate) struct Device(Sender<Order>);

impl Device {
    /// `fill` is asked for interleaved stereo samples, but not before [`Self::start`].
    pub(crate) fn open(fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        cpal::default_host().default_output_device()?;
        let (sender, orders) = mpsc::channel();
        let (fill, device): (Fill, _) = (Arc::new(Mutex::new(fill)), Self(sender.clone()));
        thread::Builder::new().name("sound output".into()).spawn(move || serve(&fill, &sender, &orders)).ok()?;
        Some(device)
    }

    pub(crate) fn start(&mut self) -> Option<()> {
        self.0.send(Order::Open).ok()
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        let _ = self.0.send(Order::Close);
    }
}

fn serve(fill: &Fill, sender: &Sender<Order>, orders: &Receiver<Order>) {
    let mut order = orders.recv().ok();
    while let Some(Order::Open) = order {
        order = match play(Arc::clone(fill), sender.clone()) {
            Some(_playing) => orders.recv().ok(),
            None => Some(orders.recv_timeout(RETRY).unwrap_or(Order::Open)),
        };
    }
}

fn play(fill: Fill, sender: Sender<Order>) -> Option<Stream> {
    let write = move |samples: &mut [f32], _: &_| match fill.try_lock() {
        Ok(mut fill) => fill(samples),
        Err(_) => samples.fill(0.0),
    };
    // Only once, so that the errors of a stream that has ended do not end the next.
    let mut sender = Some(sender);
    let reopen = move |error: cpal::Error| {
        if let Some(sender) = sender.take_if(|_| error.kind() != ErrorKind::Xrun) {
            let _ = sender.send(Order::Open);
        }
    };
    let stream = cpal::default_host().default_output_device()?.build_output_stream(FORMAT, write, reopen, None).ok()?;
    stream.play().ok().map(|()| stream)
}
