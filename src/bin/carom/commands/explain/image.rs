//! Turns a picture into a file's bytes.

use std::path::PathBuf;

use anyhow::{Context, Result};
use carom::draw::Picture;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::film::Film;
use crate::language::tr;
use crate::memory::Memory;

/// A sheet is rendered at twice its nominal size, for sharp screens, unless that makes it wider or taller than this.
const SHARP_PIXELS: f32 = 4000.0;
/// The most that the renderer was seen to take for each byte of a document, and with the encoder for each pixel.
const TREE_BYTES: u64 = 36;
const PIXEL_BYTES: u64 = 13;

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
    pub(super) fn new(path: PathBuf) -> Result<Self, String> {
        let kind = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Kind::Svg,
            Some("png") => Kind::Png,
            Some("gif") => Kind::Gif,
            _ => return Err(tr!("bad-picture-name")),
        };
        Ok(Self { path, kind })
    }

    pub(super) fn encode(&self, picture: &Picture, memory: &Memory) -> Result<Vec<u8>> {
        memory.afford_picture(picture.memory())?;
        match self.kind {
            Kind::Svg => Ok(picture.svg().into_bytes()),
            Kind::Png => Ok(render(&picture.sheet(), 2.0, None, memory)?.encode_png()?),
            Kind::Gif => {
                let (backdrop, frames) = picture.layers();
                let (backdrop, mut film) = (render(&backdrop, 1.0, None, memory)?, Film::default());
                for frame in frames {
                    film.push(render(&frame.svg, 1.0, Some(&backdrop), memory)?, frame.milliseconds)?;
                }
                film.finish()
            }
        }
    }
}

fn render(svg: &str, scale: f32, backdrop: Option<&Pixmap>, memory: &Memory) -> Result<Pixmap> {
    let tree_bytes = svg.len() as u64 * TREE_BYTES;
    memory.afford_picture(tree_bytes)?;
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = if scale * width.max(height) <= SHARP_PIXELS { scale } else { 1.0 };
    let (width, height) = ((width * scale) as u32, (height * scale) as u32);
    memory.afford_picture(tree_bytes + u64::from(width) * u64::from(height) * PIXEL_BYTES)?;
    let mut pixels = backdrop.cloned().or_else(|| Pixmap::new(width, height)).context("the picture is empty")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}
