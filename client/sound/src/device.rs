//! The system's default sound output. No other module knows the library that reaches it.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// Left out are the null backend, which would have us mix for nobody, and JACK, whose library prints when it has no
/// server.
const BACKENDS: [Backend; 8] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Audio4,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Oss,
];

/// Short enough for a click to feel immediate, and long enough to outlast a busy frame.
const PERIOD_MILLISECONDS: u32 = 15;

const _: () = assert!(crate::synth::RATE == 48_000.0, "the device is opened at this rate");

/// Dropping it closes the output.
pub(crate) struct Device(maudio::device::Device<f32>);

impl Device {
    /// `fill` is asked for interleaved stereo samples, but not before [`Self::start`].
    pub(crate) fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        #[cfg(target_os = "linux")]
        silence_alsa_messages();
        let context = ContextBuilder::new().preferred_backends(BACKENDS).build().ok()?;
        DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Sr48000)
            .period_size_millis(PERIOD_MILLISECONDS)
            .with_callback(move |_, samples| fill(samples))
            .ok()
            .map(Self)
    }

    pub(crate) fn start(&mut self) -> Option<()> {
        self.0.device_start().ok()
    }
}

/// ALSA writes its errors to standard error unless it is given a handler.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "ALSA is loaded at run time, so that building needs no development package")]
fn silence_alsa_messages() {
    use std::ffi::{c_char, c_int};

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}

    // SAFETY: the backend loads this same system library, so its initialisers would run anyway.
    let Ok(alsa) = (unsafe { libloading::Library::new("libasound.so.2") }) else { return };
    // SAFETY: this is the function's signature, but for the handler's variadic tail, which stable Rust cannot
    // define. On Linux the caller clears away its arguments, so a handler that reads none may leave the tail out.
    unsafe {
        if let Ok(set) = alsa.get::<unsafe extern "C" fn(Handler) -> c_int>(b"snd_lib_error_set_handler\0") {
            set(ignore);
        }
    }
    // Unloaded, the library would forget the handler.
    std::mem::forget(alsa);
}
