//! Turns fingers into the events of a mouse, so that every screen works by touch with no code of its own.
//!
//! | Fingers | Mouse |
//! |---|---|
//! | A tap, even one that slides a little | A click. On something that takes no click, it then hovers |
//! | A long press | It hovers, until the next touch |
//! | A drag | A drag |
//! | Two fingers | A drag with the middle button, and a zoom |
//! | A tap with two fingers | A right click |
//!
//! A pinch often begins as a drag, since one finger lands first. [`Fingers::has_broken_off`] tells of that.

use std::collections::VecDeque;

use egui::{Context, Event, Id, Modifiers, PointerButton, Pos2, TouchPhase, Vec2};

use crate::Pointer;

/// How far a tap may slide, in points.
const SLIDE: f32 = 12.0;
/// In seconds.
const LONG_PRESS: f64 = 0.45;

#[derive(Default)]
pub struct Fingers {
    /// Those on the glass, in the order in which they came.
    down: Vec<Finger>,
    gesture: Gesture,
    /// egui finds the widget under the pointer once in a frame, so a press and the move after it need a frame each.
    steps: VecDeque<Step>,
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    from: Pos2,
    at: Pos2,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    /// One finger that has stayed in its place, since the frame that first saw it.
    Resting(Option<f64>),
    Hovering,
    Dragging,
    /// Two fingers that have stayed in their places.
    Pair,
    /// With the distance between the fingers.
    Pinching(f32),
    /// The rest of the fingers have still to lift, and mean nothing.
    Spent,
}

#[derive(Clone, Copy)]
enum Step {
    Leave,
    Hover(Pos2),
    Click(PointerButton, Pos2),
    AfterTap(Pos2),
    Press(PointerButton, Pos2),
    Move { to: Pos2, zoom: f32 },
    Release(PointerButton, Pos2),
    BreakOff,
}

/// The pass after a drag that was not meant.
#[derive(Clone, Copy, PartialEq)]
struct BrokenOff(u64);

impl Fingers {
    /// `at` is in points.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Pos2) {
        let known = self.down.iter().position(|finger| finger.id == id);
        match (phase, known) {
            (TouchPhase::Start, None) => self.land(Finger { id, from: at, at }),
            (TouchPhase::Move, Some(place)) => {
                self.down[place].at = at;
                self.slide();
            }
            (TouchPhase::End | TouchPhase::Cancel, Some(place)) => {
                self.finish(phase == TouchPhase::End);
                self.down.remove(place);
                self.gesture = if self.down.is_empty() { Gesture::None } else { Gesture::Spent };
            }
            // Its end was lost, as when the page was hidden under it.
            (TouchPhase::Start, Some(_)) => {
                self.finish(false);
                self.down.clear();
                self.touch(id, phase, at);
            }
            (_, None) => {}
        }
    }

    /// Whether the next frame is needed.
    pub fn is_busy(&self) -> bool {
        !self.down.is_empty() || !self.steps.is_empty()
    }

    /// Whether the drag that has just ended was not meant, since a second finger has landed or the system has taken the
    /// touch. It is so for one pass.
    pub fn has_broken_off(ctx: &Context) -> bool {
        ctx.data(|data| data.get_temp(Id::NULL)) == Some(BrokenOff(ctx.cumulative_pass_nr()))
    }

    /// Call it once a frame, before egui's pass. `now` is in seconds.
    pub fn events(&mut self, ctx: &Context, now: f64) -> Vec<Event> {
        match (self.gesture, &self.down[..]) {
            (Gesture::Resting(None), _) => self.gesture = Gesture::Resting(Some(now)),
            (Gesture::Resting(Some(since)), [finger]) if now - since >= LONG_PRESS => {
                self.gesture = Gesture::Hovering;
                self.steps.push_back(Step::Hover(finger.at));
            }
            _ => {}
        }
        // Where there is more to do, leaving takes no frame of its own.
        while self.steps.len() > 1 && matches!(self.steps[0], Step::Leave | Step::AfterTap(_)) {
            self.steps.pop_front();
        }
        let Some(step) = self.steps.pop_front() else { return Vec::new() };
        Pointer::Finger.apply(ctx);
        step.events(ctx)
    }

    fn land(&mut self, finger: Finger) {
        let is_pair = self.down.len() == 1 && self.gesture != Gesture::Spent;
        let has_dragged = self.gesture == Gesture::Dragging;
        self.finish(false);
        self.down.push(finger);
        self.gesture = match self.down.len() {
            1 => Gesture::Resting(None),
            _ if is_pair => Gesture::Pair,
            _ => Gesture::Spent,
        };
        self.steps.push_back(Step::Leave);
        if is_pair && has_dragged {
            self.down.iter_mut().for_each(|finger| finger.from = finger.at);
            self.begin_pinch();
        }
    }

    fn slide(&mut self) {
        let has_left = self.down.iter().any(|finger| finger.from.distance(finger.at) > SLIDE);
        match self.gesture {
            Gesture::Resting(_) if has_left => {
                self.gesture = Gesture::Dragging;
                self.steps.push_back(Step::Press(PointerButton::Primary, self.middle(|finger| finger.from)));
            }
            Gesture::Pair if has_left => self.begin_pinch(),
            _ => {}
        }
        let zoom = match self.gesture {
            Gesture::Hovering | Gesture::Dragging => 1.0,
            Gesture::Pinching(before) => {
                let span = self.span(|finger| finger.at);
                self.gesture = Gesture::Pinching(span);
                span / before
            }
            _ => return,
        };
        let to = self.middle(|finger| finger.at);
        match self.steps.back_mut() {
            Some(Step::Move { to: last, zoom: so_far }) => (*last, *so_far) = (to, *so_far * zoom),
            _ => self.steps.push_back(Step::Move { to, zoom }),
        }
    }

    fn begin_pinch(&mut self) {
        self.gesture = Gesture::Pinching(self.span(|finger| finger.from));
        self.steps.push_back(Step::Press(PointerButton::Middle, self.middle(|finger| finger.from)));
    }

    /// Ends the gesture. Only one that `is_meant` may click.
    fn finish(&mut self, is_meant: bool) {
        let (from, at) = (self.middle(|finger| finger.from), self.middle(|finger| finger.at));
        self.steps.extend(match self.gesture {
            Gesture::Resting(_) if is_meant => [Step::Click(PointerButton::Primary, from), Step::AfterTap(from)],
            Gesture::Pair if is_meant => [Step::Click(PointerButton::Secondary, from), Step::Leave],
            Gesture::Dragging if is_meant => [Step::Release(PointerButton::Primary, at), Step::Leave],
            Gesture::Dragging => [Step::Release(PointerButton::Primary, at), Step::BreakOff],
            Gesture::Pinching(_) => [Step::Release(PointerButton::Middle, at), Step::Leave],
            _ => return,
        });
        self.gesture = Gesture::Spent;
    }

    fn middle(&self, place: fn(&Finger) -> Pos2) -> Pos2 {
        let sum = self.down.iter().fold(Vec2::ZERO, |sum, finger| sum + place(finger).to_vec2());
        (sum / self.down.len().max(1) as f32).to_pos2()
    }

    fn span(&self, place: fn(&Finger) -> Pos2) -> f32 {
        let [one, other] = &self.down[..] else { return SLIDE };
        place(one).distance(place(other)).max(SLIDE)
    }
}

impl Step {
    fn events(self, ctx: &Context) -> Vec<Event> {
        let button = |button, pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        match self {
            Self::Leave => vec![Event::PointerGone],
            Self::BreakOff => {
                let mark = BrokenOff(ctx.cumulative_pass_nr());
                ctx.data_mut(|data| data.insert_temp(Id::NULL, mark));
                vec![Event::PointerGone]
            }
            Self::AfterTap(_) if ctx.interaction_snapshot(|last| last.clicked.is_some()) => vec![Event::PointerGone],
            Self::Hover(at) | Self::AfterTap(at) => {
                // egui shows no tooltip after a click until the pointer has travelled, which a finger never does.
                ctx.input_mut(|input| input.pointer = egui::PointerState::default());
                vec![Event::PointerMoved(at)]
            }
            Self::Click(it, at) => vec![Event::PointerMoved(at), button(it, at, true), button(it, at, false)],
            Self::Press(it, at) => vec![Event::PointerMoved(at), button(it, at, true)],
            Self::Move { to, zoom } => {
                [Event::PointerMoved(to)].into_iter().chain((zoom != 1.0).then_some(Event::Zoom(zoom))).collect()
            }
            // A pinch may end where it began. The detour tells egui that it was no click.
            Self::Release(it, at) => {
                let detour = (it == PointerButton::Middle).then_some([at + Vec2::splat(2.0 * SLIDE), at]);
                detour.into_iter().flatten().map(Event::PointerMoved).chain([button(it, at, false)]).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests;
