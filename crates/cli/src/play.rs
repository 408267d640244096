//! `linkslide play`. Everything is checked here, before a window opens.

use std::path::PathBuf;

use linkslide_core::{
    begin::Shared,
    import,
    link::Preset,
    picture::{Framing, Photo, Picture},
    rng::fresh_seed,
    round,
    round::{Limits, Link, Opening, Slide},
    slide,
};

use super::{
    Failure,
    link_args::{DealArgs, TextArgs, read_board},
    slide_shuffle, slide_solve, tell,
    window::{OpenWindow, open_window},
};

#[derive(clap::Args, Default)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Args {
    /// A puzzle code or a challenge, or a link that ends in one
    code: Option<String>,
    #[command(subcommand)]
    puzzle: Option<Puzzle>,
}

#[derive(clap::Subcommand)]
enum Puzzle {
    /// Join equal tiles by a path of at most two turns
    Link(LinkArgs),
    /// Slide the pieces until the picture is whole
    Slide(SlideArgs),
}

#[derive(clap::Args)]
#[command(mut_arg("padded", |arg| arg.requires("board")), mut_arg("empty", |arg| arg.requires("board")))]
struct LinkArgs {
    #[command(flatten)]
    deal: DealArgs,
    /// Play this board text instead of a deal; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["preset", "size", "faces", "difficulty", "stones", "ice", "locks", "seed"])]
    board: Option<PathBuf>,
    #[command(flatten)]
    text: TextArgs,
}

#[derive(clap::Args)]
struct SlideArgs {
    #[command(flatten)]
    shuffle: slide_shuffle::ShuffleArgs,
    /// A JPEG, PNG, WebP, GIF or BMP to cut into pieces
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Play this state instead of a shuffle, such as "8 2 0/4 6 1/3 7 5"
    #[arg(long, value_name = "STATE", conflicts_with = "shuffle", value_parser = slide_solve::state)]
    board: Option<slide::PinnedBoard>,
}

pub(super) fn run(args: Args, window: Option<OpenWindow>) -> Result<(), Failure> {
    #[cfg(windows)]
    if window.is_none() {
        super::window::hand_over()?;
    }
    if let Some(text) = args.code {
        return open_code(&text, window);
    }
    let opening = match args.puzzle {
        None => Opening::Title,
        Some(Puzzle::Link(args)) => open_link(&args)?,
        Some(Puzzle::Slide(args)) => open_slide(args)?,
    };
    open_window(window, opening)
}

/// Someone who followed a bad code may see no terminal, so the title says what is wrong too.
fn open_code(text: &str, window: Option<OpenWindow>) -> Result<(), Failure> {
    let opening = Opening::Code(text.to_owned());
    match Shared::open(text) {
        Ok(_) => open_window(window, opening),
        Err(error) => {
            tell(error);
            let _ = open_window(window, opening);
            Err(Failure::InputAlreadyTold)
        }
    }
}

fn open_link(args: &LinkArgs) -> Result<Opening, Failure> {
    use round::link::Start;

    let options = args.deal.options();
    let start = match &args.board {
        None => Start::Dealt(options, args.deal.seed.unwrap_or_else(fresh_seed)),
        Some(path) => {
            let reading = read_board(path, &args.text)?;
            import::check_link(&reading).map_err(Failure::input)?;
            let rules = args.deal.rules.over(reading.rules);
            Start::Given(Box::new(reading.board), rules)
        }
    };
    let round = Link::round(start).map_err(Failure::input)?;
    let limits = Limits { strict: args.deal.preset == Some(Preset::Shisen), ..Limits::default() };
    Ok(Opening::Round(round.with_limits(limits).into(), None))
}

fn open_slide(args: SlideArgs) -> Result<Opening, Failure> {
    use round::slide::{Start, Unplayable};

    let slide_shuffle::ShuffleArgs { size, seed, moves } = args.shuffle;
    let start = match args.board {
        Some(state) if state.pinned.is_empty() => Start::Given(state.board),
        Some(state) => {
            let riddle = slide::riddles::with_state(&state);
            let riddle = riddle.ok_or(Failure::input(Unplayable::NoRiddle))?;
            return Ok(Opening::Round(riddle.round().into(), None));
        }
        None => Start::Shuffled { size, seed: seed.unwrap_or_else(fresh_seed), moves },
    };
    let round = Slide::round(start, Picture::Scene(0)).map_err(Failure::input)?;
    let photo = args.picture.map(|path| {
        Photo::open(&path).map_err(|cause| Failure::Input(format!("cannot use {path:?}: {cause}")))
    });
    let photo = photo.transpose()?;
    let mut look = round.puzzle().look;
    if let Some(photo) = &photo {
        look.picture = Picture::Photo(photo.id());
        look.framing = Framing::first_for(photo.pixels.dimensions());
    }
    Ok(Opening::Round(round.with_look(look).into(), photo))
}
