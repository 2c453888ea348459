use std::fs;

use crate::{root, Folder};

#[test]
fn one_bundle_is_printed_as_it_is_written() {
    let folder = Folder::new();
    let text = folder.bundle("HDU-3766").expect(0, &[]);
    folder.bundle("hdu3766 hdu1429 --out out").expect(0, &["2 of 2 bundles within budget"]);
    assert_eq!(folder.read("out/hdu3766.rs"), text);

    let solver = fs::read_to_string(root().join("crates/hdu3766/src/main.rs")).unwrap();
    assert!(text.starts_with(&solver.replace("\r\n", "\n")));
    for absent in [root().to_str().unwrap(), "bitvec", "gcc_eh", "rustc_hash", "cfg(test)"] {
        assert!(!text.contains(absent), "{absent}");
    }
}

#[test]
fn a_bundle_is_readable_unless_it_is_too_large_or_minified() {
    let is_readable = |text: String| text.contains("const BYTE_ORDER_MARK");
    let folder = Folder::new();
    assert!(is_readable(folder.bundle("hdu3766").expect(0, &[])));
    assert!(!is_readable(folder.bundle("hdu3766 --minify").expect(0, &[])));
    folder.bundle("hdu3766 --minify --readable").expect(2, &["cannot be used with"]);

    let main = "fn main() { gridkit::io::run(gridkit::io::Cases::Single, |_, _| Ok(())) }\n";
    let folder = Folder::with_crate(main);
    let call = "--manifest-path Cargo.toml";
    let room = 50_000 - folder.bundle(call).expect(0, &[]).len();
    let pad =
        |size: usize| folder.write("src/main.rs", &format!("//{}\n{main}", "x".repeat(size - 3)));
    pad(room);
    assert!(is_readable(folder.bundle(call).expect(0, &[])));
    pad(room + 1);
    assert!(!is_readable(folder.bundle(call).expect(0, &[])));
    folder.bundle(&format!("{call} --readable")).expect(1, &["50001 bytes is over the budget"]);
}

#[test]
fn only_an_untouched_bundle_is_overwritten() {
    let folder = Folder::new();
    let readable = folder.bundle("hdu3766 --readable").expect(0, &[]);
    for own in
        ["fn main() {}\n", &format!("// My note.\n{readable}"), &format!("{readable}// Mine.\n")]
    {
        folder.write("hdu3766.rs", own);
        folder.bundle("hdu1429 hdu3766 --out .").expect(2, &["has been edited"]);
        assert_eq!(folder.read("hdu3766.rs"), own);
        assert!(!folder.path("hdu1429.rs").exists());
    }
    folder.write("hdu3766.rs", &readable.replace('\n', "\r\n"));
    folder.bundle("hdu3766 --minify --out .").expect(0, &[]);
    assert!(folder.read("hdu3766.rs").len() < readable.len());
}

#[test]
fn a_wrong_call_says_what_to_do() {
    let folder = Folder::new();
    folder.bundle("hdu1492").expect(2, &["did you mean `hdu1429`"]);
    folder.bundle("hdu1429 --check --compiler no-such-compiler").expect(2, &["cannot start"]);
    folder.bundle("--manifest-path Cargo.toml").expect(2, &["there is no file Cargo.toml"]);
}

#[cfg(unix)]
#[test]
fn without_the_wasm_target_the_message_says_how_to_install_it() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    folder.write("rustc", "#!/bin/sh\necho sysroot; echo sysroot/missing\n");
    fs::set_permissions(folder.path("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    let advice = "rustup target add wasm32-unknown-unknown";
    folder.bundle("hdu1429 --lang c --rustc ./rustc").expect(2, &[advice]);
}
