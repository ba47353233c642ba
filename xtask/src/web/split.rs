//! Splits the module in two: the first starts the game, and the later one follows the first frame.
//!
//! A function that has moved leaves a stub, which calls it through a table that the later module fills. A stub that
//! finds the table empty has the page load that module on the spot, so a wrong guess costs time and nothing else.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind,
    GlobalKind, ImportedFunction, Module, ModuleConfig, RefType, TableId, ir::Value, passes::gc,
};

/// The name under which the later module imports from the first.
const FIRST: &str = "first";
/// Smaller functions would save no more than their stubs cost.
pub const LEAST_INSTRUCTIONS: u64 = 24;
/// In bytes. Chromium will not make a page wait for a larger module.
const LARGEST_LATER: usize = 8_000_000;

/// Each half starts as a copy of the whole, and in both copies everything has the same index.
struct Half {
    module: Module,
    moved: Vec<FunctionId>,
    table: TableId,
}

pub fn split(whole: &[u8], is_later: impl Fn(&str) -> bool) -> Result<[Vec<u8>; 2]> {
    let mut later = Half::new(whole, &is_later)?.into_later();
    let wanted = later
        .imports
        .iter()
        .map(|import| import.name.clone())
        .collect();
    let first = Half::new(whole, &is_later)?
        .into_first(&wanted)?
        .emit_wasm();
    let later = later.emit_wasm();
    ensure!(
        later.len() <= LARGEST_LATER,
        "the later module has {} bytes, of {LARGEST_LATER} at most",
        later.len()
    );
    Ok([first, later])
}

impl Half {
    fn new(whole: &[u8], is_later: impl Fn(&str) -> bool) -> Result<Self> {
        let mut config = ModuleConfig::new();
        let mut module = config
            .generate_name_section(false)
            .generate_producers_section(false)
            .parse(whole)?;
        let large = module
            .funcs
            .iter_local()
            .filter(|(_, code)| code.size() >= LEAST_INSTRUCTIONS)
            .map(|(id, _)| id);
        let moved: Vec<_> = large
            .filter(|id| module.funcs.get(*id).name.as_deref().is_some_and(&is_later))
            .collect();
        let table = module
            .tables
            .add_local(false, moved.len() as u64, None, RefType::FUNCREF);
        Ok(Self {
            module,
            moved,
            table,
        })
    }

    /// Imports everything but the moved functions, and then drops what they do not use.
    fn into_later(self) -> Module {
        let Self {
            mut module,
            moved,
            table,
        } = self;
        (module.imports, module.exports, module.start) = Default::default();
        (module.data, module.elements, module.customs) = Default::default();
        let imports = &mut module.imports;
        let own: BTreeSet<_> = moved.iter().copied().collect();
        for function in module
            .funcs
            .iter_mut()
            .filter(|function| !own.contains(&function.id()))
        {
            let import = imports.add(FIRST, &name('f', function.id().index()), function.id());
            function.kind = FunctionKind::Import(ImportedFunction {
                import,
                ty: function.ty(),
            });
        }
        for memory in module.memories.iter_mut() {
            memory.import = Some(imports.add(FIRST, &name('m', memory.id().index()), memory.id()));
            memory.data_segments.clear();
        }
        for table in module.tables.iter_mut() {
            table.import = Some(imports.add(FIRST, &name('t', table.id().index()), table.id()));
            table.elem_segments.clear();
        }
        for id in module
            .globals
            .iter()
            .map(|global| global.id())
            .collect::<Vec<_>>()
        {
            module.globals.get_mut(id).kind =
                GlobalKind::Import(imports.add(FIRST, &name('g', id.index()), id));
        }
        let offset = ConstExpr::Value(Value::I32(0));
        module.elements.add(
            ElementKind::Active { table, offset },
            ElementItems::Functions(moved),
        );
        gc::run(&mut module);
        module
    }

    /// Leaves stubs, and exports what the later module has `wanted`.
    fn into_first(self, wanted: &BTreeSet<String>) -> Result<Module> {
        let Self {
            mut module,
            moved,
            table,
        } = self;
        let load = module
            .exports
            .get_func("load_later")
            .context("the module cannot load later code")?;
        let mut fill = FunctionBuilder::new(&mut module.types, &[], &[]);
        fill.func_body()
            .i32_const(0)
            .table_get(table)
            .ref_is_null()
            .if_else(None, |empty| _ = empty.call(load), |_| ());
        let fill = fill.finish(Vec::new(), &mut module.funcs);
        for (slot, id) in (0..).zip(moved) {
            let code = module.funcs.get_mut(id).kind.unwrap_local_mut();
            let arguments = code.args.clone();
            let signature = code.ty();
            let mut stub = code.builder_mut().func_body();
            stub.instrs_mut().clear();
            stub.call(fill);
            arguments
                .into_iter()
                .for_each(|argument| _ = stub.local_get(argument));
            stub.i32_const(slot).call_indirect(signature, table);
        }
        let items: Vec<(String, ExportItem)> = (module
            .funcs
            .iter()
            .map(|it| (name('f', it.id().index()), it.id().into())))
        .chain(
            module
                .memories
                .iter()
                .map(|it| (name('m', it.id().index()), it.id().into())),
        )
        .chain(
            module
                .tables
                .iter()
                .map(|it| (name('t', it.id().index()), it.id().into())),
        )
        .chain(
            module
                .globals
                .iter()
                .map(|it| (name('g', it.id().index()), it.id().into())),
        )
        .collect();
        for (name, item) in items.into_iter().filter(|(name, _)| wanted.contains(name)) {
            module.exports.add(&name, item);
        }
        gc::run(&mut module);
        Ok(module)
    }
}

fn name(kind: char, index: usize) -> String {
    format!("{kind}{index}")
}
