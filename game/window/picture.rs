//! A screenshot.

pub(crate) struct Picture {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// Top row first.
    rgb: Vec<u8>,
}

impl Picture {
    /// What has been drawn in this frame. The screen's alpha means nothing, and is dropped.
    pub(super) fn of_screen() -> Self {
        let screen = macroquad::texture::get_screen_data();
        let rows = screen.bytes.chunks(usize::from(screen.width.max(1)) * 4).rev();
        let rgb = rows.flat_map(|row| row.chunks(4)).flat_map(|pixel| pixel.iter().take(3)).copied().collect();
        Self { width: screen.width.into(), height: screen.height.into(), rgb }
    }

    pub(crate) fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgb)?;
        writer.finish()?;
        Ok(bytes)
    }
}
