//! A small module that comes before the game's, and unpacks each download as it arrives.
#![cfg(target_arch = "wasm32")]

use lzma_rust2::{Action, Status, XzStream};
use wasm_bindgen::prelude::*;

const STEP: usize = 1 << 16;

#[wasm_bindgen]
pub struct Unpacker(XzStream);

#[wasm_bindgen]
impl Unpacker {
    pub fn open() -> Self {
        Self(XzStream::new(false))
    }

    /// Takes the next part of a file, and returns as much more as can be unpacked.
    pub fn push(&mut self, mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let mut bytes = Vec::new();
        loop {
            let known = bytes.len();
            bytes.resize(known + STEP, 0);
            let step = self.0.process(packed, &mut bytes[known..], Action::Run);
            let step = step.map_err(|_| JsError::new("a download is damaged"))?;
            bytes.truncate(known + step.bytes_produced);
            packed = &packed[step.bytes_consumed..];
            if step.status == Status::StreamEnd || step.bytes_consumed + step.bytes_produced == 0 {
                return Ok(bytes);
            }
        }
    }
}
