//! A file that is not valid JSON, shown as text until it is.

use egui::text::{LayoutJob, TextFormat};
use egui::{CentralPanel, Context, FontId, RichText, ScrollArea, TextEdit, Ui};
use ninefold_content::{Document, Report};
use ninefold_ui::theme;

pub(crate) struct RawText {
    pub(crate) text: String,
    /// The text as it is on disk.
    pub(crate) saved: String,
    /// Counts the changes to the text.
    pub(crate) revision: u64,
    file: String,
    /// The field keeps its undo history under this, and must not be handed another file's.
    id: egui::Id,
    parsed: Result<Document, Report>,
}

impl RawText {
    pub(crate) fn new(file: &str, text: &str) -> Self {
        let text = text.to_owned();
        Self {
            id: egui::Id::new((file, &text)),
            parsed: Document::parse(file, text.as_bytes()),
            saved: text.clone(),
            text,
            revision: 0,
            file: file.to_owned(),
        }
    }

    /// Text that is in no file.
    pub(crate) fn unsaved(file: &str, text: &str) -> Self {
        Self { saved: String::new(), ..Self::new(file, text) }
    }

    /// Returns the document once the text parses and the designer moves on.
    pub(crate) fn ui(&mut self, ctx: &Context) -> Option<Document> {
        let mut mended = None;
        CentralPanel::default().frame(theme::panel().inner_margin(20)).show(ctx, |ui| {
            ui.heading(if self.parsed.is_ok() { "The JSON is mended" } else { "This file is not valid JSON" });
            ui.label(theme::faint("Mend it here, then go on to the editor."));
            // Of one height whatever it holds, so that the text below does not jump as one types.
            theme::card().show(ui, |ui| {
                ui.set_min_size(egui::vec2(ui.available_width(), 72.0));
                match &self.parsed {
                    Ok(document) if ui.add(theme::primary("It parses: go on")).clicked() => {
                        mended = Some(document.clone())
                    }
                    Ok(_) => {}
                    Err(report) => {
                        drop(ui.label(RichText::new(report.for_window().to_string()).monospace().color(theme::BAD)))
                    }
                }
            });
            ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                let faulty = self.parsed.as_ref().err().and_then(|report| report.problems().first()?.line());
                let mut layouter =
                    |ui: &Ui, text: &str, _| ui.fonts(|fonts| fonts.layout_job(with_line_marked(text, faulty)));
                let field = TextEdit::multiline(&mut self.text)
                    .layouter(&mut layouter)
                    .id(self.id)
                    .code_editor()
                    .desired_width(f32::INFINITY);
                if ui.add(field.desired_rows(24)).changed() {
                    self.revision += 1;
                    self.parsed = Document::parse(&self.file, self.text.as_bytes());
                }
            });
        });
        mended
    }
}

fn with_line_marked(text: &str, line: Option<usize>) -> LayoutJob {
    let plain = TextFormat::simple(FontId::monospace(13.0), theme::TEXT);
    let marked = TextFormat { background: theme::BAD.gamma_multiply(0.3), ..plain.clone() };
    let offset = |lines| text.split_inclusive('\n').take(lines).map(str::len).sum::<usize>();
    let (start, end) = line.map_or((0, 0), |line| (offset(line - 1), offset(line)));
    let mut job = LayoutJob::default();
    for (part, format) in [(&text[..start], &plain), (&text[start..end], &marked), (&text[end..], &plain)] {
        job.append(part, 0.0, format.clone());
    }
    job
}
