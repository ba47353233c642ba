//! `cargo xtask web --serve`: the site, for this machine only.

use crate::assets;
use anyhow::{Result, anyhow};
use std::{fs::File, io::Write, path::Path};
use tiny_http::{HTTPVersion, Header, Response, Server};

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("port {port}: {error}; try --port"))?;
    println!("Night Arcade is at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let wanted = request
            .url()
            .split('?')
            .next()
            .unwrap_or_default()
            .trim_start_matches('/');
        let wanted = if wanted.is_empty() {
            "index.html"
        } else {
            wanted
        };
        // Only what is listed is served, so no path can lead out of the folder.
        let found = assets::files(site)?
            .into_iter()
            .find(|file| assets::relative(file, site).is_ok_and(|name| name == wanted));
        let response = match found {
            Some(file) => {
                let kind = Header::from_bytes(
                    "Content-Type",
                    mime_guess::from_path(&file)
                        .first_or_octet_stream()
                        .as_ref(),
                );
                Response::from_file(File::open(file)?)
                    .with_header(kind.map_err(|()| anyhow!("bad content type"))?)
                    .boxed()
            }
            None => Response::empty(404).boxed(),
        };
        // As HTTP/1.0, so that the browser hangs up: tiny_http leaves some of a burst of connections waiting for another
        // to close. A browser that has gone away is no reason to stop.
        let mut out = request.into_writer();
        response
            .raw_print(&mut out, HTTPVersion(1, 0), &[], false, None)
            .and_then(|()| out.flush())
            .ok();
    }
    Ok(())
}
