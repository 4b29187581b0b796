//! What each screen sounds like.

use ninefold_sound::{Cue, Cues, Mood, Speaker};

use super::{App, Screen};

impl App {
    /// Call it once a frame.
    pub(crate) fn sound(&mut self, speaker: &mut Speaker, has_clicked: bool) {
        let mut volumes = self.profile.settings.volumes();
        let (mut cues, mood) = match self.screens.last_mut() {
            Some(Screen::Play(play)) => {
                let level = play.level();
                speaker.set_theme(level.catalog().themes.name(level.map.theme));
                (play.take_cues(), play.mood())
            }
            // A designer works for hours, and would hear the same tune.
            Some(Screen::Editor(_)) => {
                (volumes.music, volumes.effects) = (0.0, 0.0);
                (Cues::default(), Mood::Calm)
            }
            Some(Screen::Lobby(_)) | None => (Cues::default(), Mood::Title),
        };
        if has_clicked {
            cues.add(Cue::Click);
        }
        speaker.set_volumes(volumes);
        speaker.set_mood(mood);
        speaker.play(cues, self.catalog());
    }
}
