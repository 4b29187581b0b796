//! The campaign on a small screen: the map fills it, and a flag opens its level's page.

use egui::{CentralPanel, Context, Frame, TopBottomPanel, Ui, vec2};
use ninefold_content::Library;
use ninefold_ui::theme::{self, Tile};
use ninefold_ui::{Skin, TARGET, icon};

use super::{Campaign, markers, story};
use crate::profile::{Profile, Stars};
use crate::screens::bar::{BACK, bar_ui, is_upright};
use crate::screens::launch::{Launch, Page, Part};
use crate::screens::request::{Destination, Request};

impl Campaign {
    pub(super) fn compact_ui(
        &mut self,
        ctx: &Context,
        library: &Library,
        profile: &mut Profile,
        skin: Skin<'_>,
    ) -> Option<Request> {
        if self.shows_page {
            self.page_ui(ctx, library, profile, skin)
        } else {
            self.country_ui(ctx, library, profile, skin)
        }
    }

    fn country_ui(&mut self, ctx: &Context, library: &Library, profile: &Profile, skin: Skin<'_>) -> Option<Request> {
        let (mut destination, mut opens) = (None, false);
        let words = format!("{} {}. {}", icon::SWORD, self.chosen + 1, self.entries[self.chosen].title);
        let mut level_ui = |ui: &mut Ui, size| opens = ui.add_sized(size, theme::primary(&words).truncate()).clicked();
        let heading = [library.story().name.as_deref().unwrap_or("Campaign"), &standing(library, profile, skin)];
        let goes_back = bar_ui(ctx, heading, |ui| {
            if !is_upright(ctx) {
                level_ui(ui, vec2(200.0, TARGET));
                destination = others_ui(ui);
            }
        });
        if is_upright(ctx) {
            let foot = TopBottomPanel::bottom("next level").frame(theme::panel().inner_margin(6));
            foot.exact_height(TARGET + 12.0).show(ctx, |ui| {
                ui.horizontal(|ui| {
                    destination = others_ui(ui);
                    level_ui(ui, vec2(ui.available_width(), TARGET));
                })
            });
        }
        let (markers, moves) = (markers(&self.entries, &self.stops, library, profile), profile.settings.show.ambient);
        let panel = CentralPanel::default().frame(Frame::NONE.fill(theme::BACKDROP));
        let tapped = panel.show(ctx, |ui| self.map.panned_ui(ui, &markers, self.chosen, moves, library, skin)).inner;
        self.shows_page = opens || tapped.is_some();
        self.choose(tapped.unwrap_or(self.chosen));
        destination.map(Request::Open).or(goes_back.then_some(BACK))
    }

    fn page_ui(&mut self, ctx: &Context, library: &Library, profile: &mut Profile, skin: Skin<'_>) -> Option<Request> {
        let (markers, entry) = (markers(&self.entries, &self.stops, library, profile), &self.entries[self.chosen]);
        let (mut launch, mut request) = (Launch { entry, library, lock: markers[self.chosen].lock, profile }, None);
        let (remark, caption) = (&self.remark(), &launch.chosen_changes());
        let page = Page { title: &entry.title, remark, caption, start_height: Page::START };
        let (preview, goes_back) = page.ui(ctx, |ui, part| match part {
            Part::About => {
                story::passage_ui(ui, library.story(), &markers, self.chosen);
                self.facts_ui(ui, skin);
            }
            Part::Start => request = launch.start_ui(ui).or(request.take()),
            Part::Others => request = launch.others_ui(ui, None, || ()).or(request.take()),
        });
        (self.preview, self.shows_page) = (preview, !goes_back);
        request
    }
}

fn others_ui(ui: &mut Ui) -> Option<Destination> {
    let settings = Tile::new(icon::GEAR, "Settings").ui(ui).clicked().then_some(Destination::Settings);
    Tile::new(icon::BOOK_OPEN, "Guide").ui(ui).clicked().then_some(Destination::Guide(None)).or(settings)
}

/// The player's total of stars, and the hero that the next ones open.
fn standing(library: &Library, profile: &Profile, skin: Skin<'_>) -> String {
    if !library.keeps_stars() {
        return "With a mod, nothing is recorded.".to_owned();
    }
    let (stars, most) = (profile.progress.campaign_stars(library), library.campaign().len() * usize::from(Stars::MOST));
    let next = profile.progress.locked_heroes(library).first().and_then(|lock| {
        let hero = skin.catalog.heroes.find(&lock.hero).ok()?;
        Some(format!("  ·  {} joins at {}", skin.catalog.heroes[hero].name, lock.stars))
    });
    format!("{} {stars} / {most}{}", icon::STAR, next.unwrap_or_default())
}
