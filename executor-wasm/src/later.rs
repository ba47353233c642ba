//! The way to the code that is downloaded after the first frame. `xtask/src/web/split.rs` writes the calls to it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./later.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadNow)]
    fn load_now();
}

#[wasm_bindgen]
pub fn load_later() {
    load_now();
}
