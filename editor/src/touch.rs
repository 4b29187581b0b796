//! What is different for fingers. Sizes follow the device, so that nothing moves under a finger as it lands. Gestures
//! follow whatever pointed last, since a tablet may have a mouse and a laptop a touch screen.

use std::hash::Hash;

use egui::{
    Align2, Button, Context, Event, FontId, Id, LayerId, Painter, Rect, Response, ScrollArea, Sense, TextStyle, Ui,
    Vec2, WidgetText, vec2,
};
use ninefold_ui::{LEAST_TEXT, Pointer, TARGET, icon, theme};

/// The least size of a control among many of its kind, which at the full size would not be in view together.
const DENSE_TARGET: f32 = 36.0;
/// The points that a finger moves before its drag has a direction.
const SWIPE: f32 = 6.0;

#[derive(Clone, Copy, Default)]
struct IsTablet(bool);

/// Marks the id of a widget that is dragged up and down inside a list.
#[derive(Clone, Copy)]
struct Grip;

/// The axis along which the press of this time has set off.
#[derive(Clone, Copy)]
struct Swipe {
    pressed: f64,
    axis: usize,
}

/// Lays a frame out for a tablet or for a desk, and leaves the style as it was for the other screens.
pub(crate) fn fitted<T>(ctx: &Context, is_tablet: bool, frame: impl FnOnce() -> T) -> T {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, IsTablet(is_tablet)));
    if !is_tablet {
        return frame();
    }
    let usual = ctx.style();
    ctx.style_mut(|style| {
        (style.spacing.interact_size, style.spacing.button_padding.x) = (Vec2::splat(TARGET), 12.0);
        (style.spacing.icon_width, style.spacing.combo_height) = (20.0, 8.0 * TARGET);
        style.interaction.resize_grab_radius_side = 8.0;
        style.text_styles.insert(TextStyle::Small, FontId::proportional(LEAST_TEXT));
    });
    let outcome = frame();
    ctx.set_style(usual);
    outcome
}

/// Sizes for the device. Each takes the size for a desk, and leaves that as it is there.
pub(crate) trait Fit {
    fn context(&self) -> &Context;

    fn is_tablet(&self) -> bool {
        self.context().data(|data| data.get_temp::<IsTablet>(Id::NULL)).unwrap_or_default().0
    }

    /// A tablet that has no room for a panel at each side of the board.
    fn is_upright(&self) -> bool {
        self.is_tablet() && self.context().screen_rect().aspect_ratio() < 1.0
    }

    fn is_finger(&self) -> bool {
        Pointer::of(self.context()).is_finger()
    }

    fn either<T>(&self, on_desk: T, on_tablet: T) -> T {
        if self.is_tablet() { on_tablet } else { on_desk }
    }

    fn target(&self, size: f32) -> f32 {
        self.either(size, size.max(TARGET))
    }

    fn dense_target(&self, size: f32) -> f32 {
        self.either(size, size.max(DENSE_TARGET))
    }

    fn text_size(&self, size: f32) -> f32 {
        self.either(size, size.max(LEAST_TEXT))
    }

    /// Of a text field, whose height follows from this alone.
    fn field_margin(&self, above: f32) -> Vec2 {
        vec2(6.0, self.either(above, 12.0))
    }

    /// A button no higher than its text, where there is a mouse to hit it.
    fn slim_button(&self, text: impl Into<WidgetText>) -> Button<'static> {
        Button::new(text).small().min_size(Vec2::splat(self.dense_target(0.0)))
    }
}

impl Fit for Context {
    fn context(&self) -> &Context {
        self
    }
}

impl Fit for Ui {
    fn context(&self) -> &Context {
        self.ctx()
    }
}

impl Fit for Painter {
    fn context(&self) -> &Context {
        self.ctx()
    }
}

/// Whether two fingers are down, which egui hears of as the middle button.
pub(crate) fn has_two_fingers(ctx: &Context) -> bool {
    ctx.is_finger() && ctx.input(|input| input.pointer.middle_down())
}

/// By how much two fingers have spread in this frame. Unlike egui's own figure, it leaves out Ctrl with the wheel.
pub(crate) fn pinch(ctx: &Context) -> f32 {
    let factor = |event: &Event| if let Event::Zoom(factor) = event { *factor } else { 1.0 };
    ctx.input(|input| input.events.iter().map(factor).product())
}

/// A vertical [`scroll_area`].
pub(crate) fn list(ui: &Ui, salt: impl Hash) -> ScrollArea {
    scroll_area(ui, [false, true], salt)
}

/// For the rest of `ui`, with widgets that can be dragged. A mouse only ever drags those. A finger that sets off along
/// one of the `axes` scrolls, whichever widget it has landed on.
pub(crate) fn scroll_area(ui: &Ui, axes: [bool; 2], salt: impl Hash) -> ScrollArea {
    // The id of the widget by which egui's own dragging scrolls, with its momentum.
    let (ctx, surface) = (ui.ctx(), ui.make_persistent_id(Id::new(&salt)).with("area"));
    if ui.is_finger()
        && let Some(held) = ctx.dragged_id().filter(|&held| held != surface)
        && let Some(origin) = ui.input(|input| input.pointer.press_origin())
        && ui.available_rect_before_wrap().intersect(ui.clip_rect()).contains(origin)
        && ctx.layer_id_at(origin).unwrap_or(LayerId::background()) == ui.layer_id()
        && ui.data(|data| data.get_temp::<Grip>(held)).is_none()
        && swipe_axis(ctx).is_some_and(|axis| axes[axis])
    {
        ctx.set_dragged_id(surface);
        ctx.memory_mut(|memory| memory.surrender_focus(held));
    }
    ScrollArea::new(axes).id_salt(salt).drag_to_scroll(ui.is_finger())
}

/// It holds for the whole drag. Two fingers count as going up or down, since they are never meant for a widget.
fn swipe_axis(ctx: &Context) -> Option<usize> {
    let (pressed, moved) = ctx.input(|input| {
        let pointer = &input.pointer;
        Some((pointer.press_start_time()?, (pointer.latest_pos()? - pointer.press_origin()?).abs()))
    })?;
    let axis =
        if has_two_fingers(ctx) { Some(1) } else { (moved.length() >= SWIPE).then(|| usize::from(moved.y > moved.x)) };
    ctx.data_mut(|data| {
        let known = data.get_temp::<Swipe>(Id::NULL).filter(|swipe| swipe.pressed == pressed);
        let swipe = known.or(axis.map(|axis| Swipe { pressed, axis }))?;
        data.insert_temp(Id::NULL, swipe);
        Some(swipe.axis)
    })
}

/// The width of a row's grip.
pub(crate) const GRIP: f32 = DENSE_TARGET;

/// On a tablet, gives a row a grip in its top right corner, by which a finger moves it instead of scrolling its list.
pub(crate) fn with_grip(ui: &Ui, row: &Response, name: impl Fn() -> String) -> Response {
    if !ui.is_tablet() {
        return row.clone();
    }
    let rect = Rect::from_min_size(row.rect.right_top() - vec2(GRIP, 0.0), vec2(GRIP, TARGET));
    let grip = ui.interact(rect, row.id.with("grip"), Sense::CLICK | Sense::DRAG);
    grip.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, name()));
    ui.data_mut(|data| data.insert_temp(grip.id, Grip));
    // A taller row has its second line under the grip.
    let at = rect.center() - vec2(0.0, (row.rect.height() - TARGET) / 2.0);
    ui.painter().text(at, Align2::CENTER_CENTER, icon::ARROWS_DOWN_UP, FontId::proportional(16.0), theme::FAINT);
    row.union(grip)
}
