//! Takes the steps of `trim` and `blank` in turn, and prints what each saves. One that saves under 30 kB is not worth
//! its risk.

use super::{Effort, blank, packs, trim};
use anyhow::{Context, Result};
use walrus::ModuleConfig;
use xshell::Shell;

/// The build's own takes far longer, and gives figures that are about a tenth lower.
const XZ_PRESET: u32 = 1;

pub fn run(sh: &Shell, mut module: Vec<u8>, effort: Effort) -> Result<Vec<u8>> {
    if effort == Effort::Quick {
        return Ok(module);
    }
    let mut size = packed_size(&module)?;
    let mut report = |name: &str, module: &[u8]| {
        let before = std::mem::replace(&mut size, packed_size(module)?);
        println!(
            "{:>5} kB less without {name}",
            before.saturating_sub(size) / 1000
        );
        anyhow::Ok(())
    };
    for (name, beginnings) in trim::STEPS {
        module = trim::empty_functions(&module, beginnings)
            .with_context(|| format!("trimming {name}"))?;
        report(name, &module)?;
    }
    let crates = blank::Crates::find(sh)?;
    for (name, step) in blank::STEPS {
        step(&crates, &mut module).with_context(|| format!("blanking {name}"))?;
        report(name, &module)?;
    }
    Ok(module)
}

/// Without the names of its functions, which are not shipped.
fn packed_size(module: &[u8]) -> Result<usize> {
    let nameless = ModuleConfig::new()
        .generate_name_section(false)
        .parse(module)?
        .emit_wasm();
    Ok(packs::xz(&nameless, XZ_PRESET)?.len())
}
