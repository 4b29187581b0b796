//! What a paste does.

use egui::{Context, Event};

use super::{Editor, Notice, cancel_widget_edits};
use crate::action::is_typing;
use crate::level::Foreign;
use crate::level::selection::Part;
use crate::pages::Page;

impl Editor {
    /// A field takes pasted text, on one line. With none in focus, it is taken for a piece of a map, or for waves or groups.
    pub(super) fn read_pastes(&mut self, ctx: &Context) {
        let (typing, mut pasted) = (is_typing(ctx), Vec::new());
        ctx.input_mut(|input| {
            for event in &mut input.events {
                match event {
                    Event::Paste(text) if typing => {
                        *text = text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
                    }
                    Event::Paste(text) if self.pages.page == Page::Level => pasted.push(std::mem::take(text)),
                    _ => {}
                }
            }
        });
        for text in pasted {
            if self.panels.map.paste(&text) {
                self.open_level.choose(self.open_level.selection.with(Part::Map), None);
                continue;
            }
            self.notice = self.open_level.paste(&text).err().map(Notice::Failed);
            if self.notice.is_some() && !self.importing.is_asking() {
                self.bring_in(Foreign::Clipboard(text));
            }
            cancel_widget_edits(ctx);
        }
    }
}
