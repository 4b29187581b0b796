//! What a paste does.

use egui::{Context, Event};

use super::{Editor, Notice, let_go};
use crate::action::is_typing;
use crate::workpiece::Arrival;

impl Notice {
    pub(super) fn of_arrival(arrival: Result<Arrival, String>) -> Self {
        match arrival {
            Ok(Arrival { summary, warnings: None }) => Self::done(summary),
            Ok(Arrival { summary, warnings: Some(warnings) }) => Self::Warned(summary, warnings),
            Err(errors) => Self::Failed(errors),
        }
    }
}

impl Editor {
    /// A field takes pasted text, on one line. With none in focus, it is taken for waves or groups.
    pub(super) fn read_pastes(&mut self, ctx: &Context) {
        let (typing, mut pasted) = (is_typing(ctx), Vec::new());
        ctx.input_mut(|input| {
            for event in &mut input.events {
                match event {
                    Event::Paste(text) if typing => {
                        *text = text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
                    }
                    Event::Paste(text) => pasted.push(std::mem::take(text)),
                    _ => {}
                }
            }
        });
        for text in pasted {
            self.notice = self.work.paste(&text).transpose().map(Notice::of_arrival);
            let_go(ctx);
        }
    }
}
