//! Rebuilds the program when a file is added to a folder that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=puzzles");
}
