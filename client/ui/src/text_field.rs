//! The text field that has the focus, as a web page must know it to show an on-screen keyboard.

use egui::{Context, Id, Rect, Response};
use ninefold_platform::{IS_BROWSER, page};

use crate::Pointer;

/// The number field that has last had the focus.
#[derive(Clone, Copy, PartialEq)]
struct NumberField(Id);

/// Call it with a field that takes a number, which then gets a keyboard of digits.
pub fn ask_for_digits(field: &Response) {
    if field.has_focus() {
        field.ctx.data_mut(|data| data.insert_temp(Id::NULL, NumberField(field.id)));
    }
}

/// Call it after the screens of a frame.
pub fn report_text_field(ctx: &Context) {
    if !IS_BROWSER {
        return;
    }
    // The focus flickers under a press: a swipe may start on a field, and a button may take the focus and hand it back.
    let is_pressed = ctx.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if is_pressed && Pointer::of(ctx).is_finger() {
        return ctx.request_repaint();
    }
    page::follow_text_field(&described(ctx).unwrap_or_default());
}

fn described(ctx: &Context) -> Option<String> {
    let (field, screen) = (ctx.output(|output| output.ime)?, ctx.screen_rect().size());
    let id = ctx.memory(|memory| memory.focused()).unwrap_or(Id::NULL);
    let is_number = ctx.data(|data| data.get_temp(Id::NULL)) == Some(NumberField(id));
    let shares = |Rect { min, max }| [min.x / screen.x, min.y / screen.y, max.x / screen.x, max.y / screen.y];
    // egui gives the field without its margins.
    let (bounds, caret) = (shares(field.rect.expand(12.0)), shares(field.cursor_rect));
    let is_placed = bounds.iter().chain(&caret).all(|share| share.is_finite());
    is_placed
        .then(|| format!(r#"{{"id":"{}","isNumber":{is_number},"bounds":{bounds:?},"caret":{caret:?}}}"#, id.value()))
}
