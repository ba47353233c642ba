//! `cargo xtask`: the project's commands. Each installs what it needs.

mod address;
mod android;
mod assets;
mod bake;
mod bench;
mod dev;
mod extension_checks;
mod hot_reload_check;
mod kit;
mod licences;
mod new_game;
mod new_piece;
mod package;
mod platforms;
mod project_copy;
mod screen;
mod setup;
mod template;
mod test;
mod web;

use address::Address;
use anyhow::Result;
use clap::Parser;
use std::{
    ffi::OsString,
    path::{Path, PathBuf, absolute},
    process::ExitCode,
};
use xshell::Shell;
use xtask_start::{exit_code, play};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and open the arcade
    #[command(disable_help_flag = true)]
    Play {
        /// Passed on to night-arcade
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Run the lints and tests, or else the slower checks that are named
    Test(test::SlowChecks),
    /// Add a small game that plays, to start a new one from
    NewGame {
        /// Such as star-chase
        name: String,
    },
    /// Add a piece that works to a game's levels: its script, prefab and test
    NewPiece {
        #[arg(value_parser = new_piece::GAMES)]
        game: String,
        /// Such as fire-ball
        name: String,
    },
    /// Run the game with hot reload, and rebuild on each save
    Dev {
        /// Run FyroxEd in its place
        #[arg(long)]
        editor: bool,
        /// Passed on to night-arcade
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Build the static site in dist/web
    Web {
        #[command(flatten)]
        serving: Serving,
        /// Keep the last compiled module, and pack only the data and the page again
        #[arg(long)]
        data_only: bool,
        /// Build a larger site in far less time, for trying a change; the data is not checked
        #[arg(long)]
        quick: bool,
        /// The address that SHARE links to, for a site that is shown in a frame
        #[arg(long, value_name = "URL")]
        address: Option<Address>,
    },
    /// Find again which of the web build's code the first frames do without
    WebProfile,
    /// Copy a built site with other data, as the kit's FyroxEd does
    #[command(hide = true)]
    Export {
        built: PathBuf,
        data: PathBuf,
        out: PathBuf,
        #[command(flatten)]
        serving: Serving,
    },
    /// Build an archive in dist for a level designer who has no Rust
    Kit {
        /// The address of the web site that a shared level's link leads to; without it there is only the code
        #[arg(long, value_name = "URL")]
        address: Option<Address>,
    },
    /// Build dist/night-arcade.apk, and the app bundle for Google Play
    Android {
        /// The address of the web site that SHARE links to; without it SHARE sends no link
        #[arg(long, value_name = "URL")]
        address: Option<Address>,
    },
    /// Build an archive of the desktop game in dist
    Package {
        /// The address of the web site that a shared level's link leads to; without it there is only the code
        #[arg(long, value_name = "URL")]
        address: Option<Address>,
    },
    /// Render scores to Ogg files
    Bake {
        /// The scores; without any, all that are in data
        scores: Vec<PathBuf>,
    },
    /// Print the performance tables
    Bench {
        #[arg(default_values = ["ticks", "frames", "levels", "scale", "web", "soak"])]
        parts: Vec<bench::Part>,
    },
}

#[derive(clap::Args)]
struct Serving {
    /// Then serve it on this machine
    #[arg(long)]
    serve: bool,
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
    /// Stop serving when the standard input ends, as it does with the program that started this
    #[arg(long, hide = true, requires = "serve")]
    until_input_ends: bool,
}

impl Serving {
    fn present(&self, site: &Path) -> Result<()> {
        println!("{}", site.display());
        if self.until_input_ends {
            std::thread::spawn(|| {
                std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).ok();
                std::process::exit(0)
            });
        }
        if self.serve {
            web::serve(site, self.port)
        } else {
            Ok(())
        }
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("xtask: {error:#}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match Task::parse() {
        Task::Play { flags } => return Ok(play(&flags)?),
        Task::Dev { editor, flags } => return dev::run(&sh, editor, flags).map(exit_code),
        Task::Test(checks) => test::run(&sh, checks)?,
        Task::NewGame { name } => {
            let id = new_game::run(&root(), &name)?;
            println!("Added {id}. Play it with: cargo xtask play --game {id}");
        }
        Task::NewPiece { game, name } => {
            let script = new_piece::run(&root(), &game, &name)?;
            println!("Added the piece. Edit {script}, and place it from FyroxEd's Pieces panel.");
        }
        Task::Web {
            serving,
            data_only,
            quick,
            address,
        } => {
            let effort = if quick {
                web::Effort::Quick
            } else {
                web::Effort::Smallest
            };
            if !quick {
                assets::check(&sh)?;
            }
            if data_only {
                web::pack(&sh, effort)
            } else {
                web::build(&sh, effort)
            }?;
            address.map_or(Ok(()), |address| web::name_address(&sh, &address))?;
            serving.present(&web::folder())?;
        }
        Task::WebProfile => web::profile(&sh)?,
        Task::Export {
            built,
            data,
            out,
            serving,
        } => {
            let [built, data, out] = [absolute(built)?, absolute(data)?, absolute(out)?];
            web::export(&sh, &built, &data, &out)?;
            serving.present(&out)?;
        }
        Task::Kit { address } => {
            let _address = address.map(|address| sh.push_env(address::VARIABLE, address.as_str()));
            kit::run(&sh)?
        }
        Task::Android { address } => android::run(&sh, address.as_ref())?,
        Task::Package { address } => {
            let _address = address.map(|address| sh.push_env(address::VARIABLE, address.as_str()));
            package::run(&sh)?
        }
        Task::Bake { scores } => bake::run(&root(), scores)?,
        Task::Bench { parts } => bench::run(&sh, &parts)?,
    }
    Ok(ExitCode::SUCCESS)
}
