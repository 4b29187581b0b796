//! The game's handle on sound, and the thread that keeps the device open for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::{mem, thread};

use ninefold_content::Catalog;

use crate::device::Device;
use crate::effects::Cues;
use crate::mixer::{Mixer, Settings, Volumes};
use crate::music::{Mood, Theme};

/// Plays until it is dropped.
pub struct Speaker {
    /// The thread owns it, so it is gone if there is no device.
    mailbox: Weak<Mutex<Mailbox>>,
    /// Nothing is ever sent: dropping it wakes the thread, which closes the device.
    _open: Sender<()>,
}

/// What the game has asked for since the audio callback last looked.
#[derive(Default)]
pub(crate) struct Mailbox {
    pub(crate) settings: Settings,
    pub(crate) cues: Cues,
}

impl Speaker {
    /// Returns at once, while another thread looks for a device. Without one, the speaker is silent.
    pub fn open() -> Self {
        let mailbox = Arc::default();
        let (open, closed) = mpsc::channel();
        let speaker = Self { mailbox: Arc::downgrade(&mailbox), _open: open };
        // A thread that cannot start drops the mailbox, just as a missing device does.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(mailbox, &closed));
        speaker
    }

    pub fn play(&mut self, mut cues: Cues, catalog: &Catalog) {
        self.post(|mailbox| {
            cues.classify(catalog);
            mailbox.cues.merge(&cues);
        });
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.post(|mailbox| mailbox.settings.volumes = volumes);
    }

    pub fn set_mood(&mut self, mood: Mood) {
        self.post(|mailbox| mailbox.settings.mood = mood);
    }

    /// Takes the id of a map's theme. A different theme starts the music afresh.
    pub fn set_theme(&mut self, id: &str) {
        self.post(|mailbox| mailbox.settings.theme = Theme::of(id));
    }

    fn post(&self, write: impl FnOnce(&mut Mailbox)) {
        if let Some(mailbox) = self.mailbox.upgrade()
            && let Ok(mut mailbox) = mailbox.lock()
        {
            write(&mut mailbox);
        }
    }

    #[cfg(test)]
    pub(crate) fn has_given_up(&self) -> bool {
        self.mailbox.strong_count() == 0
    }
}

fn serve(mailbox: Arc<Mutex<Mailbox>>, closed: &Receiver<()>) -> Option<()> {
    let mut device = Device::open(callback(Arc::downgrade(&mailbox)))?;
    Mixer::prepare();
    // What was cued while the device opened is stale by now.
    mailbox.lock().ok()?.cues = Cues::default();
    device.start()?;
    closed.recv().ok()
}

/// It never waits for the game: what it cannot collect now, it collects on its next call.
/// It must not own the mailbox, since maudio never drops the callback of a device that fails to open.
pub(crate) fn callback(mailbox: Weak<Mutex<Mailbox>>) -> impl FnMut(&mut [f32]) + Send + 'static {
    let mut mixer = Box::new(Mixer::new());
    move |samples| {
        let collect =
            |mailbox: Arc<Mutex<Mailbox>>| mailbox.try_lock().ok().map(|mut it| (it.settings, mem::take(&mut it.cues)));
        let post = mailbox.upgrade().and_then(collect);
        if let Some((settings, cues)) = post {
            mixer.set(settings);
            mixer.play(&cues);
        }
        mixer.render(samples);
    }
}
