//! Reading a frame's keys, and its pointer over the board.

use egui::{Context, Event, Key, Order, PointerButton, Pos2, Rect, Response, Vec2};
use ninefold_sim::Command;

use super::intent::{Dialog, Drag, Intent, MatchIntent, ScreenIntent};
use super::keys::{Action, Keys};
use crate::Pointer;

/// What buys a structure's upgrades: the next level or the first branch, and the second branch.
pub const UPGRADE_ACTIONS: [Action; 2] = [Action::Upgrade, Action::Branch];

const ZOOM_STEP: f32 = 1.5;
/// The points of scrolling that zoom by a factor of e.
const SCROLL_PER_ZOOM: f32 = 240.0;
const SKIP_SECONDS: i64 = 5;

#[derive(Default)]
pub struct Controls {
    /// A key has been pressed since the pointer moved.
    is_on_keys: bool,
    /// The primary button went down on the board to draw a line.
    is_drawing: bool,
    /// What stands on the board, and takes the pointer from it.
    covered: Vec<Rect>,
    /// The pointer stays where a finger has tapped, which is no long press.
    tapped: Option<Pos2>,
}

impl Controls {
    /// Call it once a frame, with the panels and buttons that stand on the board.
    pub fn cover(&mut self, covered: Vec<Rect>) {
        self.covered = covered;
    }

    fn is_uncovered(&self, at: Pos2, board: Rect) -> bool {
        board.contains(at) && !self.covered.iter().any(|rect| rect.contains(at))
    }

    pub fn read_keys(&mut self, ctx: &Context, keys: &Keys) -> Vec<Intent> {
        let (is_focused, mut intents) = (ctx.wants_keyboard_input(), Vec::new());
        for event in ctx.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
            let action = keys.action(key).or((key == Key::Delete).then_some(Action::Sell));
            let may_repeat = matches!(action, Some(Action::Left | Action::Right | Action::Up | Action::Down));
            // With a button in focus, these keys are its own.
            let is_the_buttons = is_focused
                && matches!(
                    key,
                    Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown | Key::Enter | Key::Space
                );
            if modifiers.command && key == Key::S && !repeat {
                intents.push(ScreenIntent::Save.into());
            } else if !modifiers.command && !modifiers.alt && !is_the_buttons && (may_repeat || !repeat) {
                self.is_on_keys = true;
                intents.extend(of_fixed_key(key, modifiers.shift).or_else(|| of_action(action?, modifiers.shift)));
            }
        }
        intents
    }

    /// Call it before the keys, with the last frame's board, so that a key acts where the pointer has just moved.
    pub fn read_motion(&self, ctx: &Context, board: Rect) -> Option<MatchIntent> {
        let at = ctx.input(|input| input.pointer.latest_pos().filter(|_| input.pointer.delta() != Vec2::ZERO));
        at.filter(|&at| self.is_uncovered(at, board) && !Pointer::of(ctx).is_finger())
            .map(|at| MatchIntent::Hover { at: Some(at), has_moved: true })
    }

    /// Call it after the panels. `board` is absent while a dialog covers it.
    /// If what is in hand `draws_lines`, the primary button draws one, and neither clicks nor pans.
    pub fn read_pointer(&mut self, ctx: &Context, board: Option<Rect>, draws_lines: bool) -> Vec<MatchIntent> {
        let (pointer, scroll, keep_in_hand) =
            ctx.input(|input| (input.pointer.clone(), input.raw_scroll_delta.y, input.modifiers.shift));
        let has_moved = pointer.delta() != Vec2::ZERO;
        self.is_on_keys &= !has_moved;
        let is_on_board = |at| board.is_some_and(|board| self.is_uncovered(at, board));
        let began_on_board = pointer.press_origin().is_some_and(|at| is_on_board(at) && is_free(ctx, at));
        let at = pointer.latest_pos().filter(|&at| is_on_board(at) && !ctx.is_pointer_over_area());
        if Pointer::of(ctx).is_finger() {
            self.is_on_keys = false;
            return self.read_fingers(ctx, at, began_on_board, board, draws_lines);
        }
        let mut intents = vec![MatchIntent::Hover { at, has_moved }];
        let was_drawing = self.is_drawing;
        let drags = self.read_drags(ctx, board, draws_lines);
        let is_drawing = was_drawing || !drags.is_empty();
        intents.extend(drags.into_iter().map(MatchIntent::Drag));
        if at.is_none() || ctx.dragged_id().is_some() {
            return intents;
        }
        if scroll != 0.0 {
            intents.push(MatchIntent::Zoom { factor: (scroll / SCROLL_PER_ZOOM).exp(), around: at });
        }
        if is_drawing {
            return intents;
        }
        // On the press, since a hand in a hurry is still moving, which would make a drag of the click.
        intents.extend(at.filter(|_| pointer.secondary_pressed()).map(MatchIntent::PutDownOrSendHero));
        if pointer.is_decidedly_dragging() && !pointer.secondary_down() && began_on_board {
            intents.push(MatchIntent::Pan(pointer.delta()));
        }
        let buttons = [
            (PointerButton::Primary, MatchIntent::Use { at, keep_in_hand }),
            (PointerButton::Middle, MatchIntent::Ping),
        ];
        intents.extend(buttons.into_iter().find(|(button, _)| pointer.button_clicked(*button)).map(|(_, it)| it));
        intents
    }

    /// `at` is where the pointer is, if that is on the board. With two fingers the middle button is down.
    fn read_fingers(
        &mut self,
        ctx: &Context,
        at: Option<Pos2>,
        began_on_board: bool,
        board: Option<Rect>,
        draws_lines: bool,
    ) -> Vec<MatchIntent> {
        let (pointer, factor) = ctx.input(|input| (input.pointer.clone(), input.zoom_delta()));
        if pointer.any_click() {
            self.tapped = pointer.latest_pos();
            let intent = |at| if pointer.primary_clicked() { MatchIntent::Tap(at) } else { MatchIntent::PutDown };
            return Vec::from_iter(at.map(intent));
        }
        let drags = self.read_drags(ctx, board, draws_lines).into_iter().flat_map(|drag| match drag {
            Drag::Start(_) => vec![Drag::Cancel, drag],
            Drag::Finish => vec![Drag::Hold],
            _ => vec![drag],
        });
        let mut intents: Vec<_> = drags.map(MatchIntent::Drag).collect();
        if self.is_drawing || !intents.is_empty() {
            return intents;
        }
        let has_moved = ctx.input(|input| input.events.iter().any(|it| matches!(it, Event::PointerMoved(_))));
        match at.filter(|&at| Some(at) != self.tapped && !pointer.any_down() && !pointer.any_released()) {
            Some(at) => intents.extend(has_moved.then_some(MatchIntent::Look(at))),
            None => intents.push(MatchIntent::Lift),
        }
        if began_on_board && ctx.dragged_id().is_none() && !pointer.any_pressed() {
            intents.extend([
                MatchIntent::Pan(pointer.delta()),
                MatchIntent::Zoom { factor, around: pointer.latest_pos() },
            ]);
        }
        intents
    }

    /// From the events themselves, since a slow frame may hold a press, a move and a release.
    fn read_drags(&mut self, ctx: &Context, board: Option<Rect>, draws_lines: bool) -> Vec<Drag> {
        let Some(board) = board else {
            return Vec::from_iter(std::mem::take(&mut self.is_drawing).then_some(Drag::Cancel));
        };

        let mut drags = Vec::new();
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                    self.is_drawing = draws_lines && self.is_uncovered(pos, board) && is_free(ctx, pos);
                    drags.extend(self.is_drawing.then_some(Drag::Start(pos)));
                }
                _ if !self.is_drawing => {}
                Event::PointerMoved(pos) => drags.push(Drag::To(pos)),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                    self.is_drawing = false;
                    drags.extend([Drag::To(pos), Drag::Finish]);
                }
                Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
                    drags.push(Drag::Cancel)
                }
                _ => {}
            }
        }
        drags
    }

    /// Whether the player is looking at a widget. A pointer that merely rests there while keys are used does not count.
    pub fn is_looking_at(&self, widget: &Response) -> bool {
        widget.has_focus() || (widget.hovered() && !self.is_on_keys)
    }
}

/// Whether no card or dialog lies there.
fn is_free(ctx: &Context, at: Pos2) -> bool {
    ctx.layer_id_at(at).is_none_or(|it| it.order == Order::Background)
}

fn of_fixed_key(key: Key, shift: bool) -> Option<Intent> {
    Some(match key {
        Key::F2 => ScreenIntent::Edit.into(),
        Key::F5 => ScreenIntent::EndPlaytest.into(),
        Key::Escape => ScreenIntent::Cancel.into(),
        Key::Enter => MatchIntent::Use { at: None, keep_in_hand: shift }.into(),
        _ => return None,
    })
}

fn of_action(action: Action, shift: bool) -> Option<Intent> {
    let step = |x, y| if shift { MatchIntent::Dodge { x, y } } else { MatchIntent::StepCursor { x, y } };
    Some(match action {
        Action::Left => step(-1, 0).into(),
        Action::Right => step(1, 0).into(),
        Action::Up => step(0, -1).into(),
        Action::Down => step(0, 1).into(),
        Action::Hero => MatchIntent::PickHero.into(),
        Action::SendHero => MatchIntent::SendHero(None).into(),
        Action::Ability => MatchIntent::Ability.into(),
        Action::ChooseHero => ScreenIntent::Show(Dialog::Heroes).into(),
        Action::Rally => MatchIntent::PickRally.into(),
        Action::TakeRune => MatchIntent::TakeRune.into(),
        Action::Waves => ScreenIntent::Show(Dialog::Waves).into(),
        Action::Boons => ScreenIntent::Show(Dialog::Boons).into(),
        Action::NextTower => MatchIntent::PickNextTower(if shift { -1 } else { 1 }).into(),
        Action::Wall => MatchIntent::PickWall.into(),
        Action::Call => Command::CallWave.into(),
        Action::Pause => MatchIntent::TogglePause.into(),
        Action::Faster => MatchIntent::ShiftSpeed(1).into(),
        Action::Slower => MatchIntent::ShiftSpeed(-1).into(),
        Action::Upgrade | Action::Branch => {
            MatchIntent::Upgrade(UPGRADE_ACTIONS.iter().position(|&other| other == action)?).into()
        }
        Action::Target => MatchIntent::NextTarget.into(),
        Action::Sell => MatchIntent::Sell.into(),
        Action::Loot => MatchIntent::PickNextItem.into(),
        Action::Zoom => {
            MatchIntent::Zoom { factor: if shift { 1.0 / ZOOM_STEP } else { ZOOM_STEP }, around: None }.into()
        }
        Action::Guide => ScreenIntent::OpenGuide.into(),
        Action::Rewind => ScreenIntent::Show(Dialog::Rewind).into(),
        Action::Ping => MatchIntent::Ping.into(),
        Action::Timings => ScreenIntent::ToggleTimings.into(),
        Action::SkipBack => MatchIntent::Skip { seconds: -SKIP_SECONDS }.into(),
        Action::SkipOn => MatchIntent::Skip { seconds: SKIP_SECONDS }.into(),
        Action::TakeOver => ScreenIntent::TakeOver.into(),
        Action::Power(place) => MatchIntent::PickPower(place).into(),
        Action::Tower(place) => MatchIntent::PickTower(place).into(),
        // It works on every screen, so the window reads it.
        Action::Mute => return None,
    })
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, RawInput, pos2};

    use super::*;

    const BOARD: Rect = Rect { min: Pos2::ZERO, max: pos2(100.0, 100.0) };

    fn in_frame<T>(ctx: &Context, events: Vec<Event>, mut read: impl FnMut(&Context) -> Vec<T>) -> Vec<T> {
        let mut intents = Vec::new();
        let _ = ctx.run(RawInput { events, ..RawInput::default() }, |ctx| intents = read(ctx));
        intents
    }

    fn press(key: Key, modifiers: Modifiers) -> Event {
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    }

    fn pressed(keys: &Keys, events: Vec<Event>) -> Vec<Intent> {
        in_frame(&Context::default(), events, |ctx| Controls::default().read_keys(ctx, keys))
    }

    #[test]
    fn an_intent_follows_its_action_to_the_key_that_it_is_bound_to() {
        let mut keys = Keys::default();
        keys.bind(Action::Tower(2), Key::P);
        let intents = pressed(&keys, [Key::Num3, Key::P].map(|key| press(key, Modifiers::NONE)).into());
        assert!(matches!(intents[..], [Intent::Match(MatchIntent::PickTower(2))]), "{intents:?}");
    }

    #[test]
    fn a_shortcut_does_not_also_do_what_its_letter_does() {
        let events = vec![press(Key::S, Modifiers::COMMAND), press(Key::X, Modifiers::COMMAND)];
        let intents = pressed(&Keys::default(), events);
        assert!(matches!(intents[..], [Intent::Screen(ScreenIntent::Save)]), "{intents:?}");
    }

    #[test]
    fn a_held_key_repeats_only_a_step_of_the_cursor() {
        let held = |key| pressed(&Keys::default(), vec![press(key, Modifiers::NONE); 3]).len();
        assert_eq!([Key::ArrowLeft, Key::X, Key::Enter].map(held), [3, 1, 1]);
    }

    #[test]
    fn a_click_uses_the_hand_only_on_a_board_that_nothing_covers() {
        let uses = |pos, board| {
            let (ctx, modifiers) = (Context::default(), Modifiers::NONE);
            let button = |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers };
            let events = vec![Event::PointerMoved(pos), button(true), button(false)];
            let mut controls = Controls::default();
            controls.cover(vec![Rect::from_min_size(Pos2::ZERO, Vec2::splat(20.0))]);
            let intents = in_frame(&ctx, events, |ctx| controls.read_pointer(ctx, board, false));
            intents.iter().any(|it| matches!(it, MatchIntent::Use { at, .. } if *at == Some(pos)))
        };
        let (inside, outside) = (pos2(50.0, 50.0), pos2(150.0, 50.0));
        assert_eq!([uses(inside, Some(BOARD)), uses(outside, Some(BOARD)), uses(inside, None)], [true, false, false]);
        assert!(!uses(pos2(10.0, 10.0), Some(BOARD)));
    }
}
