//! `linkslide scan`

use std::{io::Write, path::PathBuf, time::Duration};

use image::ImageFormat;

use super::{Failure, link_args::RuleArgs, tell, write_json};
use crate::{
    Size,
    link::Verdict,
    picture,
    scan::{self, Area, Cells, Known, Scan, ScanError},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A screenshot of a Link game
    picture: PathBuf,
    #[command(flatten)]
    known: KnownArgs,
    /// Save a PNG that shows the grid, the faces' numbers and the next pair
    #[arg(long, value_name = "OUT.png")]
    annotate: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    /// Print the board and its area as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args, Clone, Copy)]
pub(super) struct KnownArgs {
    /// Columns by rows [default: detected]
    #[arg(long, value_name = "WxH")]
    pub grid: Option<Size>,
    /// Where the cells are, in pixels from the top left [default: detected]
    #[arg(long, value_name = "X,Y,W,H")]
    pub area: Option<Area>,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let path = &args.picture;
    let mut picture = picture::open_screenshot(path)
        .map_err(|cause| Failure::Input(format!("cannot use {path:?}: {cause}")))?;
    let scan = Scan::new(&picture, Known { grid: args.known.grid, area: args.known.area })
        .map_err(|cause| match cause {
            ScanError::BadArea => Failure::input(cause),
            _ => Failure::System(format!("{path:?}: {cause}; --grid and --area may help")),
        })?;
    if !scan.settled.is_empty() {
        tell(format_args!(
            "matched by outline alone, as a selected tile must be: {}",
            Cells(&scan.settled)
        ));
    }
    if let Some(target) = &args.annotate {
        let rules = args.rules.rules();
        let pairs = match scan.board.solve(rules, Duration::from_secs(1)) {
            Verdict::Clearable(solution) => solution,
            Verdict::Impossible | Verdict::Unknown => scan.board.moves(rules.border),
        };
        scan::annotate(
            &mut picture,
            &scan,
            pairs.first().and_then(|&pair| scan.board.link(pair, rules.border).ok()),
        );
        let saved = picture.save_with_format(target, ImageFormat::Png);
        saved.map_err(|cause| Failure::System(format!("cannot write {target:?}: {cause}")))?;
    }
    if args.json {
        write_json(
            out,
            &serde_json::json!({ "board": scan.board.rows(), "area": scan.area.rounded() }),
        )?;
    } else {
        writeln!(out, "{}", scan.board)?;
    }
    Ok(())
}
