//! `data/`, among the APK's assets.

use fyrox::{asset::io::ResourceIoFuture, platform::android::activity::AndroidApp};
use night_arcade::platform::Files;
use std::{ffi::CString, future::ready, io, path::Path};

pub struct Assets(pub AndroidApp);

impl Assets {
    pub fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        let name = CString::new(path.as_os_str().as_encoded_bytes())?;
        Ok(self
            .0
            .asset_manager()
            .open(&name)
            .ok_or(io::ErrorKind::NotFound)?
            .buffer()?
            .to_vec())
    }
}

impl Files for Assets {
    fn read<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, io::Result<Vec<u8>>> {
        Box::pin(ready(self.bytes(path)))
    }
}
