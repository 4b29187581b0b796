//! Telling that a file is of another format than the one asked for, such as a plan in a level's place.

use crate::catalog::ContentRecord;
use crate::level::LevelRecord;
use crate::map::MapRecord;
use crate::plan::PlanRecord;
use crate::problem::{Report, Severity};
use crate::read::{Place, Record};

impl Place<'_> {
    /// Refuses a file of another format with that one message, in place of one for each of its keys.
    pub(crate) fn is_mix_up<Wanted: Record>(&self, report: &mut Report) -> bool {
        if self.has_shape_of::<Wanted>() {
            return false;
        }
        // Each has its advice for the command line, and for the window.
        let formats = [
            (
                self.is_whole::<LevelRecord>(),
                LevelRecord::NOUN,
                "a level goes in a mod's `waves/`, or is given as LEVEL",
                "a level is opened with Open in the editor, or under More levels",
            ),
            (
                self.is_whole::<PlanRecord>(),
                PlanRecord::NOUN,
                "a plan is given as `ninefold sim LEVEL --plan FILE`",
                "open its level in the editor, and choose the plan in the menu under the board",
            ),
            (
                self.is_whole::<MapRecord>(),
                MapRecord::NOUN,
                "a map goes in a mod's `data/maps/`, or in a level's `map`",
                "a map goes in a level's `map`",
            ),
            (
                self.is_whole::<ContentRecord>(),
                "a table",
                "a mod's tables are checked by `ninefold check --data DIR`",
                "tables go in a level's `content`",
            ),
        ];
        let Some((_, found, advice, in_window)) = formats.into_iter().find(|(fits, ..)| *fits) else { return false };
        let needs: Vec<_> = Wanted::REQUIRED.iter().map(|key| format!("`{key}`")).collect();
        let message = format!("this looks like {found}, but {} needs {}", Wanted::NOUN, needs.join(", "));
        let problem = self.opening().problem(Severity::Error, message);
        report.merge(problem.suggesting(advice).suggesting_in_window(in_window).into());
        true
    }

    fn is_whole<R: Record>(&self) -> bool {
        self.has_shape_of::<R>() && R::REQUIRED.iter().all(|key| self.field(key).is_some())
    }
}
