mod bake;
use std::path::*;
fn root() -> PathBuf { PathBuf::from("/work/main") }
fn main() -> anyhow::Result<()> { bake::run(&root(), std::env::args().skip(1).map(PathBuf::from).collect()) }
