//! Levels in the compact layouts: the rows of a list, and the page of the one that is chosen.

use egui::text::LayoutJob;
use egui::{
    Align, Context, FontId, Frame, Label, LayerId, Layout, Rect, RichText, Sense, SidePanel, StrokeKind,
    TopBottomPanel, Ui, UiBuilder, Vec2, vec2,
};
use ninefold_content::Level;
use ninefold_ui::{Skin, Sprites, TARGET, icon, paint_map, theme};

use crate::screens::bar::{bar_ui, is_upright, list_ui};

/// Of the column with the preview and the buttons, on a screen on its side.
const SIDE: f32 = 310.0;
/// From this height, a screen on its side has the preview across its whole width.
const TALL: f32 = 480.0;
const THUMBNAIL: Vec2 = vec2(84.0, 52.0);

/// What a [`Page`] asks its screen to fill.
pub(in crate::screens) enum Part {
    /// The words, which scroll.
    About,
    /// What starts the level. It is always in sight.
    Start,
    /// A row of tiles.
    Others,
}

pub(in crate::screens) struct Page<'a> {
    pub(in crate::screens) title: &'a str,
    pub(in crate::screens) remark: &'a str,
    /// Written over the foot of the preview.
    pub(in crate::screens) caption: &'a str,
    /// Of [`Part::Start`].
    pub(in crate::screens) start_height: f32,
}

impl Page<'_> {
    /// For the difficulties and Play.
    pub(in crate::screens) const START: f32 = 103.0;

    /// Returns where the board shows through, and whether Back was tapped.
    pub(in crate::screens) fn ui(self, ctx: &Context, mut fill: impl FnMut(&mut Ui, Part)) -> (Rect, bool) {
        let (is_upright, screen) = (is_upright(ctx), ctx.screen_rect());
        let goes_back = bar_ui(ctx, [self.title, self.remark], |ui| {
            if !is_upright {
                let place = vec2(SIDE - 12.0, TARGET);
                ui.allocate_ui_with_layout(place, Layout::top_down(Align::Min), |ui| fill(ui, Part::Others));
            }
        });
        let frame = theme::panel().inner_margin(6);
        let foot = TopBottomPanel::bottom("start").frame(frame).show_separator_line(false);
        let preview = if is_upright {
            foot.exact_height(self.start_height + TARGET + 17.0).show(ctx, |ui| {
                fill(ui, Part::Others);
                fill(ui, Part::Start);
            });
            let height = (screen.height() * 0.29).min(screen.width() * 0.56).round();
            TopBottomPanel::top("preview").frame(Frame::NONE).exact_height(height).show(ctx, |ui| ui.max_rect()).inner
        } else if screen.height() >= TALL {
            let top = TopBottomPanel::top("preview").frame(Frame::NONE).exact_height(screen.height() - 250.0);
            let preview = top.show(ctx, |ui| ui.max_rect()).inner;
            let side =
                SidePanel::right("beneath").frame(theme::panel().inner_margin(0)).resizable(false).exact_width(SIDE);
            side.show(ctx, |ui| {
                foot.exact_height(self.start_height + 12.0).show_inside(ui, |ui| fill(ui, Part::Start))
            });
            preview
        } else {
            let side = SidePanel::right("preview").frame(Frame::NONE).resizable(false).exact_width(SIDE);
            let shown = side.show(ctx, |ui| {
                foot.exact_height(self.start_height + 12.0).show_inside(ui, |ui| fill(ui, Part::Start));
                ui.available_rect_before_wrap()
            });
            shown.inner
        };
        list_ui(ctx, self.title, |ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            fill(ui, Part::About);
        });
        self.frame_preview(ctx, preview);
        (preview, goes_back)
    }

    fn frame_preview(&self, ctx: &Context, preview: Rect) {
        let painter = ctx.layer_painter(LayerId::background());
        let mut job = LayoutJob::simple(
            self.caption.trim().into(),
            FontId::proportional(12.5),
            theme::TEXT,
            preview.width() - 16.0,
        );
        job.wrap.max_rows = (preview.height() / 20.0) as usize;
        let words = painter.layout_job(job);
        if !self.caption.is_empty() {
            let band = preview.with_min_y(preview.bottom() - words.size().y - 6.0);
            painter.rect_filled(band, 0, theme::BACKDROP.gamma_multiply(0.85));
            painter.galley(band.min + vec2(8.0, 2.0), words, theme::TEXT);
        }
        painter.rect_stroke(preview, 0, (2.0, theme::TRIM), StrokeKind::Inside);
    }
}

/// Rows that each lead to a page, in as many columns as fit. Each has a level to picture or none, a title, and lines
/// beneath that. Returns the place of the one that was tapped.
pub(in crate::screens) fn rows_ui<'a>(
    ui: &mut Ui,
    sprites: &Sprites,
    rows: impl IntoIterator<Item = (Option<&'a Level>, String, Vec<RichText>)>,
) -> Option<usize> {
    let mut titles = Vec::new();
    let places = theme::cards_ui(ui, theme::fitting(ui, 2, 300.0), rows, |ui, (level, title, lines)| {
        ui.set_min_height(TARGET);
        ui.horizontal_top(|ui| {
            if let Some(level) = level {
                let (_, picture) = ui.allocate_space(THUMBNAIL);
                if ui.is_rect_visible(picture) {
                    paint_map(&ui.painter_at(picture), picture, &level.map, Skin { sprites, catalog: level.catalog() });
                }
            }
            let room = ui.available_rect_before_wrap();
            let mut arrow = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::right_to_left(Align::Center)));
            arrow.label(RichText::new(icon::CARET_RIGHT).size(16.0).color(theme::TRIM));
            ui.vertical(|ui| {
                ui.set_width(room.width() - 20.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(Label::new(theme::bold(&title, 16.0)).wrap());
                lines.into_iter().for_each(|line| _ = ui.add(Label::new(line).wrap()));
            });
        });
        titles.push(title);
    });
    let is_tapped = |(place, (rect, title)): (usize, (Rect, String))| {
        let response = ui.interact(rect, ui.next_auto_id().with(place), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &title));
        response.clicked().then_some(place)
    };
    places.into_iter().zip(titles).enumerate().fold(None, |tapped, row| is_tapped(row).or(tapped))
}
