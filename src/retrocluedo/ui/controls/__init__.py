"""The controls that a `Page` is made of. Each draws itself, and lists what it offers."""
