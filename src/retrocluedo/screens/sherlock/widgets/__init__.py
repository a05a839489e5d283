"""What Sherlock's menus and editors are all built from."""
