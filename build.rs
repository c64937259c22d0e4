//! Watches the folders that the programs embed, and gives Windows programs their icon and version.

const WINDOWS_ICON: &str = "packaging/windows/gridfall.ico";

fn main() {
    for path in ["assets", "puzzles", WINDOWS_ICON] {
        println!("cargo::rerun-if-changed={path}");
    }
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let compiled = winresource::WindowsResource::new()
            .set_icon(WINDOWS_ICON)
            .set("ProductName", "Gridfall")
            .set("FileDescription", "Gridfall")
            .set("LegalCopyright", "The Gridfall authors, under the MIT licence")
            .compile();
        // A machine with no resource compiler can still build working programs.
        if let Err(error) = compiled {
            println!("cargo::warning=the programs will have no icon or version: {error}");
        }
    }
}
