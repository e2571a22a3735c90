//! Turns solved games into Rust or C source, from any build script.
