//! `gridkit serve`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use crate::folder::Folder;

/// The replies to requests for these paths, and what it printed first.
fn serve<const N: usize>(folder: &Folder, flags: &str, paths: [&str; N]) -> (String, [String; N]) {
    let mut server = folder.command(&format!("serve 第一周 --port 0 {flags}")).spawn().unwrap();
    let mut said = String::new();
    BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut said).unwrap();
    let replies = paths.map(|path| {
        let mut stream = TcpStream::connect(said.split('/').nth(2)?).ok()?;
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").ok()?;
        let mut reply = String::new();
        stream.read_to_string(&mut reply).ok().map(|_| reply)
    });
    server.kill().unwrap();
    server.wait().unwrap();
    (said, replies.map(Option::unwrap))
}

#[test]
fn a_site_is_served_and_nothing_else_in_its_folder() {
    let folder = Folder::new();
    folder.write("第一周/index.html", "start");
    folder.run("serve 第一周 --port 0").says(2, &["is not a built site"]);

    let record = r#"{"format": 1, "files": {"index.html": [0], "code/main.js": [0]}}"#;
    folder.write("第一周/.gridkit-site.json", record);
    for name in ["第一周/code/main.js", "第一周/marks.csv", "secret"] {
        folder.write(name, "text");
    }
    for flags in ["", "--classroom"] {
        let paths = ["/?x=1", "/code/main.js", "/marks.csv", "/..%2fsecret", "/.gridkit-site.json"];
        let (said, [start, script, others @ ..]) = serve(&folder, flags, paths);
        assert!(said.contains("http://127.0.0.1:"), "{said}");
        assert!(start.ends_with("start") && script.contains("Content-Type: text/javascript"));
        assert!(others.iter().all(|reply| reply.contains(" 404 ")), "{others:?}");
    }
}
