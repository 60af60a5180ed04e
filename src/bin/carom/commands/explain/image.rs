//! Turns a picture into a file's bytes.

use std::path::PathBuf;

use anyhow::{Context, Result};
use carom::draw::Picture;
use resvg::{tiny_skia, usvg};

/// A sheet is rendered at twice its nominal size, for sharp screens, unless that makes it wider or taller than this.
const SHARP_PIXELS: f32 = 4000.0;

#[derive(Clone, Copy)]
enum Kind {
    Svg,
    Png,
    Gif,
}

/// A file whose ending says what kind of image it is to hold.
#[derive(Clone)]
pub(super) struct Target {
    pub(super) path: PathBuf,
    kind: Kind,
}

impl Target {
    pub(super) fn new(path: PathBuf) -> Result<Self, &'static str> {
        let kind = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Kind::Svg,
            Some("png") => Kind::Png,
            Some("gif") => Kind::Gif,
            _ => return Err("the name must end in .svg, .png or .gif"),
        };
        Ok(Self { path, kind })
    }

    pub(super) fn encode(&self, picture: &Picture) -> Result<Vec<u8>> {
        match self.kind {
            Kind::Svg => Ok(picture.svg().into_bytes()),
            Kind::Png => Ok(render(&picture.sheet(), 2.0)?.encode_png()?),
            Kind::Gif => gif(picture),
        }
    }
}

fn render(svg: &str, scale: f32) -> Result<tiny_skia::Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = if scale * width.max(height) <= SHARP_PIXELS { scale } else { 1.0 };
    let mut pixels =
        tiny_skia::Pixmap::new((width * scale) as u32, (height * scale) as u32).context("the picture is empty")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

fn gif(picture: &Picture) -> Result<Vec<u8>> {
    let (mut encoder, mut shown) = (None, Vec::new());
    for frame in picture.frames() {
        let pixels = render(&frame.svg, 1.0)?;
        let (width, height) = (pixels.width().try_into()?, pixels.height().try_into()?);
        let encoder = if let Some(encoder) = &mut encoder {
            encoder
        } else {
            let encoder = encoder.insert(gif::Encoder::new(Vec::new(), width, height, &[])?);
            encoder.set_repeat(gif::Repeat::Infinite)?;
            encoder
        };
        // A pixel that has not changed is left transparent. That keeps the file small and the colours steady.
        let mut changes = pixels.data().to_vec();
        for (pixel, _) in changes.chunks_exact_mut(4).zip(shown.chunks_exact(4)).filter(|(new, old)| new == old) {
            pixel.fill(0);
        }
        shown = pixels.take();
        let delay = (frame.milliseconds / 10) as u16;
        let changes = gif::Frame::from_rgba_speed(width, height, &mut changes, 3);
        encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..changes })?;
    }
    Ok(encoder.context("the picture is empty")?.into_inner()?)
}
