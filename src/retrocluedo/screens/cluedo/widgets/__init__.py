"""The pictures, frames and lists that Cluedo's screens are built from."""
