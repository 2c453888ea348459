//! Where the pictures are kept, and how they are replaced.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::draw::{Figure, SIGNATURE};

pub fn path_of(figure: &Figure) -> PathBuf {
    // Cargo's value at run time is right even if the build came from another checkout.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&package).join(format!("../../docs/techniques/images/{}.svg", figure.slug))
}

/// Writes a picture, unless that would destroy a file from another source.
pub fn replace(path: &Path, svg: &str) -> io::Result<()> {
    match fs::read(path) {
        Ok(old) if !old.starts_with(SIGNATURE.as_bytes()) => {
            Err(io::Error::other("this program did not write the file, so it is left as it is"))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => fs::write(path, svg),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::techniques;

    #[test]
    fn committed_pictures_are_fresh() {
        for figure in techniques::all() {
            let committed = fs::read_to_string(path_of(&figure)).unwrap_or_default();
            assert!(committed == figure.svg(), "{} is stale: cargo run -p figures", figure.slug);
        }
    }

    #[test]
    fn only_our_own_files_are_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("picture.svg");
        replace(&path, SIGNATURE).unwrap();
        replace(&path, "<svg/>").unwrap();
        assert!(replace(&path, SIGNATURE).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "<svg/>");
    }
}
