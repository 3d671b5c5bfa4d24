//! Figures: one [`Scene`], drawn as text, SVG, PNG or an animated GIF.
//!
//! How they look may change between releases.
//!
//! # Examples
//!
//! ```
//! use hanoikit::picture::Scene;
//! use hanoikit::{Options, Puzzle};
//!
//! let solution = hanoikit::solve(&Puzzle::builder(4).build()?, &Options::new())?;
//! let svg = Scene::phases(&solution)?.names("A,B,C".parse()?)?.to_svg()?;
//! assert!(svg.contains("park disks 1-3 on B"));
//! # Ok::<(), hanoikit::Error>(())
//! ```

#[cfg(feature = "raster")]
mod animation;
mod layout;
mod palette;
mod panel;
#[cfg(feature = "raster")]
mod raster;
mod scene;
mod svg;
pub(crate) mod text;

pub(crate) use panel::{Panel, Tone};
pub use scene::Scene;
