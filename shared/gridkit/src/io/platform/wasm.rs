//! The standard streams of a program on its way to C, where these imports become calls of `<stdio.h>`.

#![allow(unsafe_code)]

mod judge {
    // Unlike a plain `extern`, this is valid in both editions. It needs Rust 1.82, for this target only.
    #[link(wasm_import_module = "judge")]
    unsafe extern "C" {
        pub fn read(buffer: *mut u8, length: usize) -> isize;
        pub fn write(bytes: *const u8, length: usize) -> usize;
        pub fn write_error(bytes: *const u8, length: usize);
        pub fn exit(status: i32) -> !;
    }
}

pub fn read(buffer: &mut [u8]) -> Option<usize> {
    // SAFETY: the import writes only within the buffer.
    usize::try_from(unsafe { judge::read(buffer.as_mut_ptr(), buffer.len()) }).ok()
}

pub fn write(bytes: &[u8]) -> bool {
    // SAFETY: the import only reads the bytes.
    unsafe { judge::write(bytes.as_ptr(), bytes.len()) == bytes.len() }
}

pub fn write_error(bytes: &[u8]) {
    // SAFETY: the import only reads the bytes.
    unsafe { judge::write_error(bytes.as_ptr(), bytes.len()) }
}

pub fn exit(status: i32) -> ! {
    // SAFETY: the import touches no memory and does not return.
    unsafe { judge::exit(status) }
}
