//! A web server for a built site.

mod record;

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::Path;
use std::thread;

use anyhow::{anyhow, ensure, Context, Result};
use common::files::shown;
use common::tell;
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response};

pub use record::Record;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    ThisComputer,
    Classroom,
}

pub struct Server {
    listener: tiny_http::Server,
    audience: Audience,
}

impl Server {
    pub fn bind(port: u16, audience: Audience) -> Result<Self> {
        let address = match audience {
            Audience::ThisComputer => Ipv4Addr::LOCALHOST,
            Audience::Classroom => Ipv4Addr::UNSPECIFIED,
        };
        let listener = tiny_http::Server::http((address, port)).map_err(|error| {
            anyhow!("cannot serve on port {port}: {error}. Choose another with `--port`")
        })?;
        Ok(Self { listener, audience })
    }

    /// It sends only the files that the site's record names, so nothing else in the folder leaks.
    pub fn serve(self, folder: &Path) -> Result<()> {
        ensure!(
            folder.join(Record::FILE).exists(),
            "{} is not a built site, as it has no {}",
            shown(folder),
            Record::FILE
        );
        Record::read(folder)?;
        let port = self.listener.server_addr().to_ip().context("it has no port")?.port();
        tell!("Serving it at http://127.0.0.1:{port}/ until Ctrl-C.")?;
        if self.audience == Audience::Classroom {
            let addresses = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
            for address in addresses.filter(|it| it.is_ipv4() && !it.is_loopback()) {
                tell!("Students open http://{address}:{port}/")?;
            }
        }
        thread::scope(|scope| {
            for request in self.listener.incoming_requests() {
                scope.spawn(|| respond(folder, request));
            }
        });
        Ok(())
    }
}

fn respond(folder: &Path, request: Request) {
    let address = request.url().split('?').next().unwrap_or_default();
    let mut path = percent_decode_str(address).decode_utf8_lossy().into_owned();
    if path.ends_with('/') {
        path += "index.html";
    }
    let name = path.trim_start_matches('/');
    // The site may have been replaced since the last request.
    let is_listed = Record::read(folder).is_ok_and(|record| record.files.contains_key(name));
    let kind = Header::from_bytes("Content-Type", media_type(name)).expect("it is ASCII");
    // A browser may leave before it has all.
    let _ = match is_listed.then(|| File::open(folder.join(name))) {
        Some(Ok(file)) => request.respond(Response::from_file(file).with_header(kind)),
        _ => {
            request.respond(Response::from_string("There is no such page.\n").with_status_code(404))
        }
    };
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "txt" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_computers_reach_it_only_when_that_is_asked_for() {
        let address = |audience| {
            Server::bind(0, audience).unwrap().listener.server_addr().to_ip().unwrap().ip()
        };
        assert!(address(Audience::ThisComputer).is_loopback());
        assert!(address(Audience::Classroom).is_unspecified());
    }
}
