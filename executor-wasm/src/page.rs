//! What the page's JavaScript does for the arcade. `site/app` has the other side.

use fyrox::asset::io::ResourceIoFuture;
use night_arcade::platform::Files;
use std::{io, path::Path};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    HtmlCanvasElement,
    js_sys::{Promise, Uint8Array},
};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, js_name = readFile)]
    fn read_file(page: &Page, path: &str) -> Promise;
    #[wasm_bindgen(method, js_name = lateFiles)]
    pub fn late_files(page: &Page) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub fn download(page: &Page, folder: &str, file: &str) -> Option<f64>;
    #[wasm_bindgen(method, js_name = newCanvas)]
    pub fn new_canvas(page: &Page) -> HtmlCanvasElement;
    #[wasm_bindgen(method, js_name = linkAtOnce)]
    pub fn link_at_once(page: &Page, is_wanted: bool);

    #[wasm_bindgen(method)]
    pub fn ready(page: &Page);
    #[wasm_bindgen(method)]
    pub fn fail(page: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub fn share(page: &Page, query: &str, text: &str);
    #[wasm_bindgen(method, js_name = publicAddress)]
    pub fn public_address(page: &Page) -> Option<String>;

    #[wasm_bindgen(method, js_name = hasShareSheet)]
    pub fn has_share_sheet(page: &Page) -> bool;

    #[wasm_bindgen(method)]
    pub fn send(page: &Page, text: &str, link: Option<&str>);

    #[wasm_bindgen(method)]
    pub fn copy(page: &Page, text: &str);

    #[wasm_bindgen(method, js_name = askForPaste)]
    pub fn ask_for_paste(page: &Page);

    #[wasm_bindgen(method, js_name = takePasted)]
    pub fn take_pasted(page: &Page, most_letters: usize) -> Option<String>;

    #[wasm_bindgen(method)]
    pub fn link(page: &Page) -> String;

    #[wasm_bindgen(method, js_name = reducedMotion)]
    pub fn reduced_motion(page: &Page) -> bool;
    #[wasm_bindgen(method, js_name = hasKeyboard)]
    pub fn has_keyboard(page: &Page) -> bool;
    #[wasm_bindgen(method, js_name = setAddress)]
    pub fn set_address(page: &Page, query: &str, code: &str, is_new_page: bool);
    #[wasm_bindgen(method, js_name = takeMove)]
    pub fn take_move(page: &Page) -> bool;

    #[wasm_bindgen(method, js_name = setCovered)]
    pub fn set_covered(page: &Page, is_covered: bool);

    #[wasm_bindgen(method, js_name = takeBack)]
    pub fn take_back(page: &Page) -> bool;

    #[wasm_bindgen(method, js_name = followUpdate)]
    pub fn follow_update(page: &Page);

    #[wasm_bindgen(method, js_name = keepStorage)]
    pub fn keep_storage(page: &Page);

    #[wasm_bindgen(method, js_name = giveFile)]
    pub fn give_file(page: &Page, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = askForFile)]
    pub fn ask_for_file(page: &Page, most_bytes: usize);

    #[wasm_bindgen(method, js_name = takeFile)]
    pub fn take_file(page: &Page) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = showTextFields)]
    pub fn show_text_fields(page: &Page, json: &str);

    #[wasm_bindgen(method, js_name = editText)]
    pub fn edit_text(page: &Page, index: usize);

    #[wasm_bindgen(method, js_name = takeText)]
    pub fn take_text(page: &Page, index: usize) -> Option<String>;
}

impl Files for Page {
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(async move {
            let found = JsFuture::from(self.read_file(&path.to_string_lossy())).await;
            let found = found.map_err(|_| io::Error::other("its pack is damaged"))?;
            Ok(found
                .dyn_into::<Uint8Array>()
                .map_err(|_| io::ErrorKind::NotFound)?
                .to_vec())
        })
    }
}
