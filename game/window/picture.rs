//! A screenshot, still or moving.

use ninefold_content::Ticks;

use super::frame::Window;

/// From one frame of an animation to the next.
const STEP: Ticks = Ticks::ONE.times(2);

pub(crate) struct Picture {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) png: Vec<u8>,
}

impl Picture {
    pub(super) async fn take(window: &mut Window, frames: u16) -> Result<Self, png::EncodingError> {
        window.frame();
        let (mut screen, mut png) = (macroquad::texture::get_screen_data(), Vec::new());
        let (width, height) = (screen.width.into(), screen.height.into());
        let mut encoder = png::Encoder::new(&mut png, width, height);
        encoder.set_color(png::ColorType::Rgb);
        if frames > 1 {
            encoder.set_animated(frames.into(), 0)?;
            encoder.set_frame_delay(STEP.raw() as u16, Ticks::PER_SECOND as u16)?;
        }
        let mut writer = encoder.write_header()?;
        for frame in 0..frames {
            if frame > 0 {
                macroquad::window::next_frame().await;
                window.app.roll(STEP);
                window.frame();
                screen = macroquad::texture::get_screen_data();
            }
            // The screen's rows run upwards, and its alpha means nothing.
            let rows = screen.bytes.chunks(usize::from(screen.width.max(1)) * 4).rev();
            let rgb: Vec<_> =
                rows.flat_map(|row| row.chunks(4)).flat_map(|pixel| pixel.iter().take(3)).copied().collect();
            writer.write_image_data(&rgb)?;
        }
        writer.finish()?;
        Ok(Self { width, height, png })
    }
}
