//! Aligns the library for phones whose memory pages have 16 KB, whichever NDK links it.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        println!(
            "cargo::rustc-link-arg-cdylib=-z\ncargo::rustc-link-arg-cdylib=max-page-size=16384"
        );
    }
    println!("cargo::rerun-if-changed=build.rs");
}
