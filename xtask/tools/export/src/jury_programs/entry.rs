// Compiled for WebAssembly after a problem's `jury.rs`, which is the module `problem`. It reads what
// `host.c` supplies, writes its complaint if it has one, and returns 0 only if it has none.

#[link(wasm_import_module = "judge")]
unsafe extern "C" {
    fn read(buffer: *mut u8, length: usize) -> isize;
    fn write(bytes: *const u8, length: usize) -> usize;
}

const LONGEST_COMPLAINT: usize = 500;

#[unsafe(export_name = "start")]
extern "C" fn start() -> i32 {
    let Err(complaint) = judge() else { return 0 };
    let complaint: String = complaint.chars().take(LONGEST_COMPLAINT).chain(['\n']).collect();
    // SAFETY: the import only reads the bytes.
    unsafe { write(complaint.as_ptr(), complaint.len()) };
    1
}

#[cfg(KATTIS_VALIDATOR)]
fn judge() -> Result<(), String> {
    (problem::file_jury().validate)(&next_file("input")?).map(drop).map_err(|refusal| refusal.to_string())
}

#[cfg(not(KATTIS_VALIDATOR))]
fn judge() -> Result<(), String> {
    let (input, answer, output) = (next_file("input")?, next_file("answer")?, next_file("output")?);
    (problem::file_jury().check)(&input, &answer, &output).map_err(|refusal| refusal.to_string())
}

/// After the end of one file, the host goes on with the next.
fn next_file(name: &str) -> Result<String, String> {
    const LONGEST_MB: usize = if cfg!(KATTIS_VALIDATOR) { 16 } else { 8 };
    let (mut bytes, mut buffer) = (Vec::new(), [0; 1 << 14]);
    loop {
        // SAFETY: the import writes only within the buffer.
        match unsafe { read(buffer.as_mut_ptr(), buffer.len()) } {
            0 => return String::from_utf8(bytes).map_err(|_| format!("the {name} is not text")),
            ..0 => return Err(format!("the {name} cannot be read")),
            count => bytes.extend(&buffer[..count as usize]),
        }
        if bytes.len() > LONGEST_MB << 20 {
            return Err(format!("the {name} is over {LONGEST_MB} MB"));
        }
    }
}
